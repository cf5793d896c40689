//! The mission: what each side must do, how things stand, and whether the battle is over.
//!
//! Nothing else decides who wins. The articles leave that to the host rules, so nearly all of it is ours.

mod aim;
mod armies;
mod ending;
mod objective;
mod skirmish;

use crate::field::{Field, Intel, Losses, SideView};
use foeman_model::forces::{Side, Team, UnitId};
use foeman_model::ground::PlaceId;
use foeman_model::scenario::{Scenario, Stance};

pub use aim::{Aim, dominates};
pub use armies::{camp_taken, stormer};
pub use ending::{Cause, Ending, Verdict};
pub use objective::{Claim, Worth, claims, holder, score};
pub use skirmish::last_standing;

/// The kinds of mission.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mission {
    /// Hold the objective when time is up, if there is one, or else do the other side more harm.
    Skirmish,
    /// Break the other army, or take its camp.
    Armies,
}

/// What a side's teams must make for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Objective(PlaceId),
    Storm(PlaceId),
    Guard(PlaceId),
    Foes,
}

impl Mission {
    #[inline]
    pub fn of(scenario: &Scenario) -> Mission {
        if scenario.armies.is_some() { Mission::Armies } else { Mission::Skirmish }
    }

    /// The ending, if losses have decided the battle. A side that `has_others` has troops whom
    /// Foeman does not know of, and `aim` is any objective that the enemy has kept to itself.
    pub fn decided(
        scenario: &Scenario,
        field: &Field,
        has_others: impl Fn(Side) -> bool,
        aim: Option<Aim>,
    ) -> Option<Ending> {
        match Mission::of(scenario) {
            Mission::Skirmish => skirmish::decided(scenario, field, has_others)
                .map(|it| aim::allow_for(aim, scenario, field, it)),
            Mission::Armies => armies::decided(scenario, field),
        }
    }

    /// The ending when time is up, where Foeman gives the verdict.
    pub fn at_time_up(scenario: &Scenario, field: &Field, aim: Option<Aim>) -> Ending {
        let ending = match Mission::of(scenario) {
            Mission::Skirmish => skirmish::at_time_up(scenario, field),
            Mission::Armies => armies::at_time_up(scenario, field),
        };
        aim::allow_for(aim, scenario, field, ending)
    }

    /// What a side has truly lost, in the measure that the mission goes by.
    pub fn losses(scenario: &Scenario, field: &Field, side: Side) -> Losses {
        match Mission::of(scenario) {
            Mission::Skirmish => field.losses(scenario, side),
            Mission::Armies => field.points_lost(scenario, side),
        }
    }

    /// The same for any teams, given each one's figures and whether it is gone.
    pub fn losses_of<'a>(
        scenario: &Scenario,
        teams: impl Iterator<Item = (&'a Team, u16, bool)>,
    ) -> Losses {
        match Mission::of(scenario) {
            Mission::Skirmish => Losses::in_strength(teams),
            Mission::Armies => Losses::in_points(teams),
        }
    }
}

impl<'a> SideView<'a> {
    #[inline]
    pub fn mission(self) -> Mission {
        Mission::of(self.scenario)
    }

    #[inline]
    pub fn goal(self, side: Side) -> Goal {
        match (self.scenario.objective, self.camp()) {
            (Some(objective), _) => Goal::Objective(objective),
            (None, Some(camp)) if side == self.scenario.defender() => Goal::Guard(camp),
            (None, Some(camp)) => Goal::Storm(camp),
            (None, None) => Goal::Foes,
        }
    }

    /// What a side has lost, as far as this one knows.
    pub fn known_losses(self, side: Side) -> Losses {
        let known = |(id, team): (UnitId, &'a Team)| match (self.unit(id), self.intel(id)) {
            _ if team.is_medic() => None,
            (Some(unit), _) => {
                unit.at.is_fielded().then_some((team, unit.figures, unit.at.is_lost()))
            }
            (None, Intel::None) => None,
            (None, Intel::Seen(last)) => Some((team, last.figures, false)),
            (None, intel) => {
                Some((team, team.figures, matches!(intel, Intel::Routed | Intel::Destroyed)))
            }
        };
        let teams = self.scenario.roster.teams(side).filter_map(known);
        Mission::losses_of(self.scenario, teams)
    }

    /// Those of some places that a team may start in. Only a defender starts where it would score
    /// for an objective in the middle of the table, unless there is nowhere else.
    pub fn fair_starts(self, places: impl Iterator<Item = PlaceId>) -> Vec<PlaceId> {
        let (scoring, clear): (Vec<_>, Vec<_>) =
            places.partition(|&place| self.is_a_head_start(place));
        if clear.is_empty() { scoring } else { clear }
    }

    /// Whether a team that started in a place would be scoring before the race for the middle had begun.
    pub fn is_a_head_start(self, place: PlaceId) -> bool {
        let is_a_race =
            self.stance() == Stance::Attack && self.scenario.has_objective_in_the_middle();
        is_a_race && self.scenario.is_by_objective(place)
    }
}
