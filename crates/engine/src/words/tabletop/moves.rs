//! Moves as a tape measure carries them out: a distance, and something on the table to aim at.

use crate::battle::{Card, PlayerView};
use crate::forces::{Side, UnitId};
use crate::ground::{Heading, Leg, PlaceId, TableEdge};
use crate::keyword::Keyword;
use crate::rulebook::Scale;
use crate::words::Words;

impl PlayerView<'_> {
    /// "Advance 6 in toward the Village", or "Advance to C4" on a mat.
    pub(in crate::words) fn move_order(&self, card: &Card, to: PlaceId) -> String {
        let (ground, words, unit) = (&self.scenario.ground, self.words(), card.unit);
        let forward = if self.scenario.roster.side(unit) == Side::Player { 1 } else { -1 };
        let advance =
            |from| forward * (i32::from(ground.stand(to).y) - i32::from(ground.stand(from).y));
        let is_sideways = |from| {
            u32::from(ground.stand(to).x.abs_diff(ground.stand(from).x))
                > 2 * advance(from).unsigned_abs()
        };
        let verb = match self.place(unit).map_or(1, advance).signum() {
            1 => "Advance",
            -1 if !self.nears_a_foe(unit, to) && !self.place(unit).is_some_and(is_sideways) => {
                "Retire"
            }
            _ => "Move",
        };
        format!(
            "{verb} {}",
            self.way_to(card, to).unwrap_or_else(|| format!("to {}", words.place(to)))
        )
    }

    /// It is none if the place's own name says all that is needed.
    pub(in crate::words) fn way_to(&self, card: &Card, to: PlaceId) -> Option<String> {
        let (ground, words, from) = (&self.scenario.ground, self.words(), self.place(card.unit)?);
        let Some(legs) = self.measured(card) else {
            // Sectors, and the cells of a mat that the rulebook does not count, may be further apart than a move.
            let run = u32::from(self.scenario.roster[card.unit].line?.stride.run);
            let is_far = ground.distance(from, to) > run + ground.slack()
                && self.scenario.book().scale != Scale::Cells;
            return is_far
                .then(|| format!("{} toward {}", self.scenario.length(run), words.place(to)));
        };
        let (start, end) = (ground.whole(from), ground.whole(to));
        let is_alone = card.guide.is_none() || from == to;
        let enters = is_alone && card.should_arrive && end != start && !words.is_unnamed(to);
        let straight = legs.chunk_by(|one, other| one.heading == other.heading);
        let last = straight.clone().count().saturating_sub(1);
        let stretch = |(index, legs): (usize, &[Leg])| {
            let length = legs.iter().map(|it| u32::from(it.length)).sum::<u32>();
            let length = format!("{length} {}", self.scenario.measure().word());
            match legs[0].heading {
                Heading::Toward(it) if it == end && enters && index == last => {
                    format!("{length}, to {}", words.place(it))
                }
                Heading::Toward(it) if it == start => {
                    format!("{length} toward the middle of {}", words.place(it))
                }
                heading if enters && index == last => {
                    format!("{length} {}, ending {}", words.heading(heading), words.at(end))
                }
                heading => format!("{length} {}", words.heading(heading)),
            }
        };
        Some(straight.enumerate().map(stretch).collect::<Vec<_>>().join(", then "))
    }

    /// The legs of a move that is told by its distance. Where every place has a name, it need not be.
    pub(in crate::words) fn measured<'c>(&self, card: &'c Card) -> Option<&'c [Leg]> {
        let needs_a_tape = self.scenario.ground.places().any(|it| self.words().is_unnamed(it));
        card.course
            .as_ref()
            .filter(|_| needs_a_tape || self.scenario.rules().stacking)
            .map(|it| &*it.legs)
    }

    /// ", keeping the Wood on their left", or nothing.
    pub(in crate::words) fn passing(&self, card: &Card) -> String {
        let passed = self.measured(card).and_then(|legs| legs.iter().find_map(|it| it.passes));
        let told = |(place, is_left)| {
            format!(
                ", keeping {} on their {}",
                self.words().place(place),
                if is_left { "left" } else { "right" }
            )
        };
        passed.filter(|_| card.guide.is_none()).map(told).unwrap_or_default()
    }

    /// For the button that reports a move: "Orchard", or "6 in toward the Village".
    pub(in crate::words) fn move_label(&self, unit: UnitId, to: PlaceId) -> String {
        let (ground, words) = (&self.scenario.ground, self.words());
        let is_plain = words.is_unnamed(to) || ground.whole(to) != to;
        let Some((tape, from)) = self.scenario.tape().zip(self.place(unit)).filter(|_| is_plain)
        else {
            return words.place_label(to);
        };
        let Leg { length, heading, .. } = tape.leg(tape.middle(from), to, u32::MAX);
        format!("{length} {} {}", tape.measure.word(), words.heading(heading))
    }

    fn nears_a_foe(&self, unit: UnitId, to: PlaceId) -> bool {
        let gap =
            |place| self.foes_of(unit).map(|it| self.scenario.ground.distance(place, it.1)).min();
        self.place(unit).is_some_and(|from| gap(to) < gap(from))
    }
}

impl Words<'_> {
    fn heading(self, heading: Heading) -> String {
        let (measure, size) = (self.0.measure(), self.0.ground.drawing().size);
        let (edge, along) = match heading {
            Heading::Toward(place) => return format!("toward {}", self.place(place)),
            Heading::Square(edge) => return format!("straight toward {}", edge_name(edge)),
            Heading::Along(edge, along) => (edge, u32::from(along)),
        };
        let is_an_end = matches!(edge, TableEdge::Near | TableEdge::Far);
        let whole = measure.of(if is_an_end { size.x } else { size.y }.into());
        let (is_past_half, name) = (2 * along > whole, edge_name(edge));
        let gap = if is_past_half { whole.saturating_sub(along) } else { along };
        let ends = if is_an_end {
            [TableEdge::Left, TableEdge::Right]
        } else {
            [TableEdge::Near, TableEdge::Far]
        };
        let end = ends[usize::from(is_past_half)];
        match (gap, is_an_end) {
            (0, true) => format!("toward the {} {} corner", edge.word(), end.word()),
            (0, false) => format!("toward the {} {} corner", end.word(), edge.word()),
            _ if 2 * along == whole => format!("toward the middle of {name}"),
            _ => format!(
                "toward a point on {name}, {gap} {} from its {} end",
                measure.word(),
                end.word()
            ),
        }
    }
}

fn edge_name(edge: TableEdge) -> String {
    if edge == TableEdge::Near { "your edge".into() } else { format!("the {} edge", edge.word()) }
}
