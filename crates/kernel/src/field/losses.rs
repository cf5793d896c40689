//! What a side has lost: in strength, or in points if it is an army.

use super::{Field, Whereabouts};
use foeman_model::forces::{Side, Team};
use foeman_model::scenario::Scenario;
use serde::{Deserialize, Serialize};

/// How much of the strength that a side brought it has lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Losses {
    pub lost: u32,
    pub fielded: u32,
}

impl Losses {
    /// The points of a side's elements that are gone, given each body's figures and whether it is.
    pub fn in_points<'a>(bodies: impl Iterator<Item = (&'a Team, u16, bool)>) -> Losses {
        bodies.fold(Losses::default(), |sum, (team, figures, is_lost)| {
            let left = if is_lost {
                0
            } else {
                u32::from(team.elements(figures)) * u32::from(team.casualty())
            };
            let full = u32::from(team.figures);
            Losses { lost: sum.lost + full.saturating_sub(left), fielded: sum.fielded + full }
        })
    }

    /// The hits that some teams have taken, given each one's figures and whether it is gone.
    pub fn in_strength<'a>(teams: impl Iterator<Item = (&'a Team, u16, bool)>) -> Losses {
        teams.fold(Losses::default(), |sum, (team, figures, is_lost)| {
            let full = u32::from(team.full_strength());
            let left = if is_lost { 0 } else { team.strength(figures).into() };
            Losses { lost: sum.lost + full - left, fielded: sum.fielded + full }
        })
    }

    pub fn percent(self) -> u32 {
        (u64::from(self.lost) * 100 / u64::from(self.fielded.max(1))).min(100) as u32
    }
}

impl Field {
    /// Q14: a team that is routed or destroyed is lost whole. Medics do not count.
    pub fn losses(&self, scenario: &Scenario, side: Side) -> Losses {
        let teams = scenario.roster.teams(side).map(|(id, team)| (team, &self.units[id]));
        let fielded =
            teams.filter(|(team, unit)| !team.is_medic() && unit.at != Whereabouts::Unfielded);
        Losses::in_strength(fielded.map(|(team, unit)| (team, unit.figures, unit.at.is_lost())))
    }

    pub fn points_lost(&self, scenario: &Scenario, side: Side) -> Losses {
        let body = |(id, team)| (team, self.units[id].figures, self.units[id].at.is_lost());
        Losses::in_points(scenario.roster.teams(side).map(body))
    }
}
