//! Gives a team its numbers by a rulebook, on one table.

use crate::forces::{Gait, Role, Team};
use crate::ground::{Drawing, Grid, Ground, Mat, Mobility};
use crate::rulebook::{
    Length, Line, MOST_VALUES, Rating, Rulebook, Scale, Stats, Stride, TroopType,
};

/// The numbers that a unit brings with it, in place of its troop type's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Own {
    pub moves: Option<Length>,
    pub range: Option<Length>,
    pub hits: Option<u8>,
    pub values: [Option<i8>; MOST_VALUES],
}

impl Rulebook {
    /// Gives a function that makes a team one of a troop type's. A body of elements keeps its points,
    /// and any other team's figures become its hits.
    pub fn enroller<'a>(&'a self, ground: &'a Ground) -> impl Fn(&mut Team, usize, Own) + 'a {
        let rate = self.rater();
        move |team, troop, own| {
            let kind = &self.troops[troop];
            let values = std::array::from_fn(|it| own.values[it].unwrap_or(kind.stats.values[it]));
            let stats = Stats { values, hits: own.hits.unwrap_or(kind.stats.hits), ..kind.stats };
            let range = if team.is_baggage() { Length(0) } else { own.range.unwrap_or(kind.range) };
            let (stride, pace) = self.stride(kind, own.moves, team.role, ground);
            let rating =
                if team.is_baggage() { Rating::default() } else { rate(stats, range.0 > 0) };
            (team.range, team.pace) = (self.scale.centimetres(range, place_size(ground)), pace);
            team.figures = if team.body.is_some() { team.figures } else { stats.hits.into() };
            team.line =
                Some(Line { troop: troop as u8, stats, stride, rating, is_formed: self.formed });
        }
    }

    /// The troops that a unit's name speaks of, as "Third Hussars" does.
    pub fn troop_in_name(&self, name: &str) -> Option<usize> {
        let words = name.split(|it: char| !it.is_alphabetic()).rev();
        words.filter(|it| it.len() > 2).find_map(|it| self.troop(it))
    }

    /// Its troops that are most like a team of the quick rules': in speed, in reach and in role.
    pub fn most_like(&self, team: &Team) -> usize {
        let slowest = self.slowest_ordinary_move().unwrap_or_default();
        let shortest =
            self.troops.iter().map(|it| it.range).filter(|it| it.0 > 0).min().unwrap_or_default();
        let is_fast = team.profile().gait != Gait::Foot;
        let unlikeness = |troop: &TroopType| {
            let reaches_far =
                troop.role == Role::Support || u32::from(troop.range.0) > 2 * u32::from(shortest.0);
            let differences = [
                (4, is_fast != (troop.moves.0 > slowest.0 + slowest.0 / 2)),
                (3, (team.range > 0) != (troop.range.0 > 0)),
                (2, (team.role == Role::Support) != (reaches_far && troop.role != Role::Vehicle)),
                (1, team.role != troop.role),
                (9, troop.role == Role::Baggage && team.role != Role::Baggage),
            ];
            differences.into_iter().filter(|it| it.1).map(|it| it.0).sum::<u32>()
        };
        (0..self.troops.len()).min_by_key(|&it| unlikeness(&self.troops[it])).unwrap_or(0)
    }

    /// The cells that its moves are measured on, on a table with no grid of its own.
    pub fn grid(&self, drawing: &Drawing) -> Grid {
        /// In centimetres, for a rulebook in which nothing moves.
        const USUAL_MOVE: u16 = 15;
        if self.scale == Scale::Cells {
            return Grid::marked(Mat::usual(drawing.size), drawing.size);
        }
        let moves =
            self.slowest_ordinary_move().map_or(USUAL_MOVE, |it| self.scale.centimetres(it, 0));
        Grid::for_moves_of(moves, drawing)
    }

    /// How troops get about, and how many moves they take to change place. A unit with a move of its
    /// own runs and charges in proportion.
    fn stride(
        &self,
        kind: &TroopType,
        own: Option<Length>,
        role: Role,
        ground: &Ground,
    ) -> (Stride, u16) {
        let size = place_size(ground);
        let centimetres = |length: Length| {
            let scaled = own.map(|own| match kind.moves.0 {
                0 => own.0,
                usual => (u32::from(length.0) * u32::from(own.0) / u32::from(usual))
                    .min(u16::MAX.into()) as u16,
            });
            self.scale.centimetres(scaled.map_or(length, Length), size)
        };
        let (moves, run) = (centimetres(kind.moves), centimetres(kind.run));
        let reach = run.saturating_add(size / 4).max(1);
        let mobility = match role {
            // Foeman knows nothing of a bare sector's terrain, but it may be closed to vehicles.
            Role::Vehicle if ground.is_bare() => Mobility::Vehicle,
            _ => kind.mobility,
        };
        let charge = kind.charge.map_or(0, centimetres);
        let stride = Stride {
            moves,
            run,
            charge,
            places: (reach / size).max(1),
            mobility,
            slowed: kind.slowed,
        };
        (stride, size.div_ceil(reach).min(MOST_PACE))
    }
}

/// The most moves that a team takes to change place.
const MOST_PACE: u16 = 9;

/// Centimetres from one cell to the next or, with no grid, from one sector to the next.
fn place_size(ground: &Ground) -> u16 {
    ground.grid().map_or(ground.drawing().size.y / 3, |grid| grid.spacing).max(1)
}
