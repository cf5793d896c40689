//! Moves as a tape measure carries them out: a distance, and something on the table to aim at.
//!
//! Points and lengths here are in millimetres, so that a move of so many inches loses nothing to rounding.

use super::{Ground, Measure, PlaceId, Point, TableEdge, Terrain};
use serde::{Deserialize, Serialize};
use std::ops::{Add, Sub};

/// Millimetres to the player's right, and away from them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offset {
    pub x: i16,
    pub y: i16,
}

/// What a move is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Heading {
    /// The middle of a piece of terrain.
    Toward(PlaceId),
    /// An edge, by the shortest way.
    Square(TableEdge),
    /// A point on an edge, so many inches or centimetres from its left-hand or its near end.
    Along(TableEdge, u16),
}

/// One straight stretch of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leg {
    /// In whole inches or centimetres.
    pub length: u16,
    pub heading: Heading,
    /// A piece of terrain that it goes close by, and whether that is on the mover's left.
    pub passes: Option<(PlaceId, bool)>,
    /// What it comes to, if it is carried out to the letter.
    pub shift: Offset,
}

/// A table, and what its player's tape is marked in.
#[derive(Clone, Copy)]
pub struct Tape<'a> {
    pub ground: &'a Ground,
    pub measure: Measure,
}

impl Tape<'_> {
    /// Where a unit in a place is taken to stand, from the player's left-hand corner.
    pub fn middle(self, place: PlaceId) -> Offset {
        Offset::of(self.ground.stand(place))
    }

    /// The longest move in whole inches or centimetres that is within so many centimetres.
    pub fn within(self, centimetres: u16) -> u32 {
        let mark = self.measure.millimetres(10);
        self.measure.millimetres(((100 * u32::from(centimetres) + 50) / mark).max(1))
    }

    /// The simplest leg that goes from a point toward a place, and no further than `most`.
    pub fn leg(self, from: Offset, to: PlaceId, most: u32) -> Leg {
        let (goal, measure) = (self.middle(to), self.measure);
        let wanted = (goal - from).length().min(most);
        let mark = measure.millimetres(10);
        let length = ((10 * wanted + mark / 2) / mark).max(1);
        let reach = measure.millimetres(length);
        let ideal = (goal - from).with_length(reach);
        let leg = |heading| {
            let way = self.aim(from, heading) - from;
            let shift = way.with_length(reach);
            // Nobody can go further toward something than it is, unless it is where they are going.
            let is_ahead = way.length() >= reach || heading == Heading::Toward(to);
            is_ahead.then_some(Leg { length: length as u16, heading, passes: None, shift })
        };
        let miss = |it: &Leg| (it.shift - ideal).length();
        let allowed = self.ground.grid().map_or(reach / 5, |it| (10 * it.slack()).min(reach / 3));
        let best = |headings: &mut dyn Iterator<Item = Heading>| {
            headings.filter_map(leg).filter(|it| miss(it) <= allowed).min_by_key(miss)
        };
        let own = Some(self.ground.whole(to)).filter(|&it| self.ground[it].rank.is_a_landmark());
        let edges = [TableEdge::Near, TableEdge::Far, TableEdge::Left, TableEdge::Right];
        let found = best(&mut own.into_iter().map(Heading::Toward))
            .or_else(|| best(&mut self.features().map(Heading::Toward)))
            .or_else(|| best(&mut edges.into_iter().map(Heading::Square)));
        let leg = found.unwrap_or_else(|| {
            let round_figure = if measure == Measure::Inches { 6 } else { 10 };
            let rough = best(&mut [self.edge_ahead(from, ideal, round_figure)].into_iter());
            let heading = self.edge_ahead(from, ideal, 1);
            rough.unwrap_or(Leg { length: length as u16, heading, passes: None, shift: ideal })
        });
        Leg { passes: self.passed(from, leg, to), ..leg }
    }

    /// The places that can be picked out on the cloth.
    fn features(self) -> impl Iterator<Item = PlaceId> {
        self.ground.landmarks().filter(move |&it| self.ground[it].terrain != Terrain::Open)
    }

    fn aim(self, from: Offset, heading: Heading) -> Offset {
        let size = Offset::of(self.ground.drawing().size);
        let (edge, along) = match heading {
            Heading::Toward(place) => return Offset::of(self.ground[place].centre),
            Heading::Square(edge) => (edge, from),
            Heading::Along(edge, along) => {
                let along = self.measure.millimetres(along.into()) as i16;
                (edge, Offset { x: along, y: along })
            }
        };
        match edge {
            TableEdge::Near => Offset { y: 0, ..along },
            TableEdge::Far => Offset { y: size.y, ..along },
            TableEdge::Left => Offset { x: 0, ..along },
            TableEdge::Right => Offset { x: size.x, ..along },
        }
    }

    /// Where a line would leave the table, to the nearest so many inches or centimetres.
    fn edge_ahead(self, from: Offset, way: Offset, step: u32) -> Heading {
        let size = Offset::of(self.ground.drawing().size);
        let room = |at: i16, way: i16, side: i16| {
            i64::from(if way < 0 { at } else { side.saturating_sub(at) })
        };
        let (across, away) = (room(from.x, way.x, size.x), room(from.y, way.y, size.y));
        let (x, y) = (i64::from(way.x), i64::from(way.y));
        let (edge, along, side) = if y != 0 && away * x.abs() <= across * y.abs() {
            let edge = if y < 0 { TableEdge::Near } else { TableEdge::Far };
            (edge, i64::from(from.x) + x * away / y.abs(), size.x)
        } else {
            let edge = if x < 0 { TableEdge::Left } else { TableEdge::Right };
            (edge, i64::from(from.y) + y * across / x.abs().max(1), size.y)
        };
        let (mark, along) = (self.measure.millimetres(10 * step), along.max(0) as u32);
        let whole = self.measure.of(side as u32 / 10);
        Heading::Along(edge, ((10 * along + mark / 2) / mark * step).min(whole) as u16)
    }

    /// The feature that a leg goes closest by, if it goes near enough for the side to matter.
    fn passed(self, from: Offset, leg: Leg, to: PlaceId) -> Option<(PlaceId, bool)> {
        let length = i64::from(leg.shift.length().max(1));
        let beside = |place: PlaceId| {
            let (there, size) =
                (Offset::of(self.ground[place].centre) - from, self.ground[place].size);
            let radius = 5 * i64::from(size.x.max(size.y));
            let (along, left) = (leg.shift.dot(there) / length, leg.shift.cross(there) / length);
            let clearance = left.abs() - 5 * i64::from(size.x.min(size.y));
            let is_abreast = along > 0 && along < length + radius / 2;
            (is_abreast && (0..length * 2 / 3).contains(&clearance)).then_some((
                clearance,
                place,
                left > 0,
            ))
        };
        let is_other =
            |&it: &PlaceId| it != self.ground.whole(to) && leg.heading != Heading::Toward(it);
        self.features().filter(is_other).filter_map(beside).min().map(|it| (it.1, it.2))
    }
}

impl Offset {
    pub fn of(point: Point) -> Offset {
        let Point { x, y } = point.in_millimetres();
        Offset { x: x.min(i16::MAX as u16) as i16, y: y.min(i16::MAX as u16) as i16 }
    }

    pub fn is_none(&self) -> bool {
        *self == Offset::default()
    }

    pub fn length(self) -> u32 {
        self.dot(self).isqrt() as u32
    }

    pub fn dot(self, other: Offset) -> i64 {
        i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }

    /// It is positive if the other points to the left of this.
    pub fn cross(self, other: Offset) -> i64 {
        i64::from(self.x) * i64::from(other.y) - i64::from(self.y) * i64::from(other.x)
    }

    /// The same way, for some other distance.
    pub fn with_length(self, length: u32) -> Offset {
        let whole = i64::from(self.length().max(1));
        let part = |it: i16| {
            let doubled = 2 * i64::from(it) * i64::from(length) / whole;
            ((doubled + doubled.signum()) / 2).clamp(i16::MIN.into(), i16::MAX.into()) as i16
        };
        Offset { x: part(self.x), y: part(self.y) }
    }

    /// The nearest point that is not to the left of the table, or on the player's side of it.
    pub fn point(self) -> Point {
        let centimetres = |it: i16| (it.max(0) as u16 + 5) / 10;
        Point { x: centimetres(self.x), y: centimetres(self.y) }
    }
}

impl Add for Offset {
    type Output = Offset;

    fn add(self, other: Offset) -> Offset {
        Offset { x: self.x.saturating_add(other.x), y: self.y.saturating_add(other.y) }
    }
}

impl Sub for Offset {
    type Output = Offset;

    fn sub(self, other: Offset) -> Offset {
        Offset { x: self.x.saturating_sub(other.x), y: self.y.saturating_sub(other.y) }
    }
}
