//! What a battle came to, as a series takes it.

use super::MemberId;
use crate::battle::{self, Scenario, Verdict, Whereabouts};
use crate::forces::UnitId;
use crate::situation::Situation;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub title: String,
    /// It is none if its goals are like those of no situation.
    pub situation: Option<Situation>,
    pub verdict: Verdict,
    /// One for each unit that took the field, or was on its way.
    pub fates: Vec<Fate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fate {
    pub member: MemberId,
    /// Its strength at the end. Troops who ran are not lost by that.
    pub left: u16,
    /// It came on to the table in time.
    pub fought: bool,
    /// It fought, and was neither routed nor destroyed.
    pub stood: bool,
    /// It ended in a place that its side fought for, or got away where that was the goal.
    pub excelled: bool,
}

impl Fate {
    /// It is none for a unit that took no part.
    pub fn of(
        member: MemberId,
        unit: UnitId,
        scenario: &Scenario,
        state: &battle::State,
    ) -> Option<Fate> {
        let (at, figures) =
            (state.world.field.units[unit].at, state.world.field.units[unit].figures);
        let is_a_prize = |place| {
            let mut goals = scenario.mission.goals.iter();
            scenario.objective == Some(place) || goals.any(|it| it.places().contains(&place))
        };
        let excelled = match at {
            Whereabouts::Unfielded | Whereabouts::Attached | Whereabouts::Concealed => return None,
            Whereabouts::Awaited => false,
            Whereabouts::At(place) => is_a_prize(place),
            Whereabouts::Exited => {
                let mut goals = scenario.mission.goals.iter().filter(|it| !it.exits().is_empty());
                goals.any(|it| it.teams(&scenario.roster).any(|it| it == unit))
            }
            Whereabouts::OffTable | Whereabouts::Routed | Whereabouts::Destroyed => false,
        };
        let left = if at == Whereabouts::Destroyed { 0 } else { figures };
        let fought = at != Whereabouts::Awaited;
        Some(Fate { member, left, fought, stood: fought && !at.is_lost(), excelled })
    }
}
