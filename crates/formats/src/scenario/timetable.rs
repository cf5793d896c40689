//! A team's keys `arrives`, `enters` and `returns`.

use super::draft::MOST_ROUNDS;
use super::goals::{Listed, all_of};
use super::{Draft, Placed, Problem, TeamDraft};
use crate::reader::shapes::{Flag, Names, Number, Shape};
use crate::reader::{Kind, Named, Section, Value};
use foeman_engine::battle::MOST_NAMED;
use foeman_engine::forces::{Arrival, MOST_RETURNS, Side, Timetable};
use foeman_engine::ground::Ground;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct TimetableDraft {
    pub arrives: Option<Placed<Arrival>>,
    pub enters: Listed,
    pub returns: u8,
}

/// A round, or `{ from = 2, on = 4, one-by-one = true }`.
struct Arrives;

impl Shape<Arrival> for Arrives {
    fn kind(&self) -> Kind {
        Kind::Arrival(MOST_ROUNDS.into())
    }

    fn read(&self, value: Value) -> Option<Arrival> {
        if !value.is_a_section() {
            return value.number(1, MOST_ROUNDS).map(Arrival::in_round);
        }
        let mut keys = value.section()?;
        let round = keys.unlisted("from").or(1, Number(1, MOST_ROUNDS));
        let needs = keys.unlisted("on").get(Number(1, 6));
        let one_by_one = keys.unlisted("one-by-one").or(false, Flag);
        Some(Arrival { round, needs: needs.filter(|&it| it > 1), one_by_one })
    }
}

impl TimetableDraft {
    /// A team that is told only where to come on does so in round 1. One that arrives `at` a place
    /// comes on there, and so gives that up as its start.
    #[rustfmt::skip]
    pub(super) fn read(entry: &mut Section, at: &mut Option<Placed<String>>) -> TimetableDraft {
        let arrives = entry.key(6, "arrives", "Comes on in round").placed(Arrives);
        let ways = entry.key(6, "enters", "Where it comes on, if not along its own edge");
        let mut enters = ways.get(Names(Named::Ways, MOST_NAMED)).unwrap_or_default();
        let returns = entry.key(6, "returns", "Times that it comes on again when lost").or(0, Number(0, MOST_RETURNS));
        let first = enters.first().filter(|_| returns == 0);
        let arrives = arrives.or(first.map(|it| it.origin.of(Arrival::in_round(1))));
        match at.take_if(|_| arrives.is_some()) {
            Some(at) if enters.is_empty() => enters.push(at),
            Some(at) => entry.report(at.origin.problem("This team both starts on the table and comes on later.", "Give it either a start or a way on.")),
            None => {}
        }
        TimetableDraft { arrives, enters, returns }
    }
}

impl Draft {
    /// Whether any team arrives during the battle, or may come back.
    pub fn has_a_timetable(&self) -> bool {
        let mut teams =
            [&self.player, &self.enemy, &self.spares].into_iter().flat_map(|it| &it.value);
        teams.any(|it| it.timetable != TimetableDraft::default())
    }

    pub(super) fn find_timetable(
        &self,
        team: &TeamDraft,
        side: Side,
        ground: &Ground,
        problems: &mut Vec<Problem>,
    ) -> Timetable {
        let TimetableDraft { arrives, enters, returns } = &team.timetable;
        let enters = all_of(enters, |name| self.find_location(name, side, ground, problems));
        Timetable {
            arrives: arrives.as_ref().map(|it| it.value),
            enters: enters.unwrap_or_default(),
            returns: *returns,
        }
    }
}
