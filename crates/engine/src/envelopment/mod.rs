//! The envelopment: an enemy that advances in three columns to a hidden plan.
//!
//! After "HOF Fire-Team: Singularis" by Bob Minadeo. The manual lists its rules, E1 to E18.

mod activation;
mod charts;
mod command;
mod deployment;
mod formal;
mod march;
mod plan;
mod reaction;
mod route;

use crate::battle::{self, Action, Decision, Doctrine, Scenario, SideView, Stance};
use crate::dice::Face;
use crate::forces::UnitId;
use crate::ground::{Column, PlaceId, Sector};
use crate::leaders::Rating;
use crate::play::RefereeOf;
use crate::umpire::Ruling;
use serde::{Deserialize, Serialize};

pub use foeman_model::options::envelopment::{Options, Position, Reaction, Tables};
pub use formal::Drill;
pub use plan::{Assignment, Plan};
pub use route::route;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Position(UnitId),
    Strike { unit: UnitId, target: UnitId, crowded: bool },
    Rally { unit: UnitId, team: UnitId },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Assigned {
        unit: UnitId,
        position: Position,
    },
    /// The team could not travel the column that it was given.
    Diverted {
        unit: UnitId,
        from: Column,
        to: Column,
    },
    /// With no sector, the position starts off the table.
    Deploys {
        position: Position,
        sector: Option<Sector>,
    },
    /// With no column, the position is still to come.
    Arrives {
        position: Position,
        column: Option<Column>,
    },
    StrikeTest {
        unit: UnitId,
        crowded: bool,
        called: bool,
    },
    RallyTest {
        unit: UnitId,
        team: UnitId,
        attempts: bool,
    },
    Reacts {
        unit: UnitId,
        to: UnitId,
        fired_on: bool,
        reaction: Reaction,
    },
    /// The player has denied the line of sight that a reaction test rested on.
    NeverSaw {
        unit: UnitId,
        team: UnitId,
    },
    /// The team has changed column, by reaching A2 or by ending a pursuit.
    Joins {
        unit: UnitId,
        column: Column,
    },
}

/// One step on the way to an order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    Arrival,
    Medic,
    Medevac,
    StrikeTest {
        face: Face,
        crowded: bool,
        called: bool,
    },
    RallyTest {
        face: Face,
        attempts: bool,
    },
    Exposed {
        to: UnitId,
    },
    NoCoverInReach,
    Protected,
    /// Stands for a route and a pursuit alike, since telling them apart would betray a waypoint.
    NoTarget,
    Shaken,
    MedicsRound,
    Formal(Drill),
}

impl From<Event> for battle::Event {
    fn from(event: Event) -> battle::Event {
        battle::Event::Envelopment(event)
    }
}

impl From<Reason> for battle::Reason {
    fn from(reason: Reason) -> battle::Reason {
        battle::Reason::Envelopment(reason)
    }
}

impl From<Question> for battle::Question {
    fn from(question: Question) -> battle::Question {
        battle::Question::Envelopment(question)
    }
}

/// Whether a side holds its ground, by our house rule. As printed, the envelopment always advances.
fn defends(view: SideView) -> bool {
    view.stance() == Stance::Defend && !view.scenario.as_printed
}

impl Doctrine for Plan {
    fn deploy(
        &mut self,
        view: SideView,
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<Vec<(UnitId, PlaceId)>> {
        deployment::assign_positions(self, view, referee)?;
        deployment::deploy(self, view, referee)
    }

    fn deployed_in_strips(
        &mut self,
        view: SideView,
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<()> {
        formal::assign_positions(self, view, referee);
        Ok(())
    }

    fn activates(&mut self, unit: UnitId, _: Rating) {
        self.teams[unit].throws = plan::Throws::default();
    }

    fn observe(&mut self, view: SideView, referee: &mut impl RefereeOf<Scenario>) -> Ruling<()> {
        let spotted = reaction::spotted(view);
        for (unit, _) in plan::teams(view) {
            self.teams[unit].keep_up(view, unit, referee);
            reaction::to_sightings(&mut self.teams[unit], view, unit, &spotted, referee)?;
        }
        Ok(())
    }

    fn fired_on(
        &mut self,
        view: SideView,
        unit: UnitId,
        by: UnitId,
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<()> {
        if view.team(unit).is_medic() {
            return Ok(());
        }
        self.teams[unit].keep_up(view, unit, referee);
        reaction::to_fire(&mut self.teams[unit], view, unit, by, referee)
    }

    fn order(
        &mut self,
        view: SideView,
        unit: UnitId,
        legal: &[Action],
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<Option<Decision>> {
        activation::activate(self, view, unit, legal, referee)
    }

    fn acting(
        &mut self,
        view: SideView,
        unit: UnitId,
        action: Action,
        _: &mut impl RefereeOf<Scenario>,
    ) {
        let (part, Some(here)) = (&mut self.teams[unit], view.place(unit)) else { return };
        if matches!(action, Action::TakeCover(_)) && part.may_duck_from(view, here) {
            part.ducked_from.push(here);
        }
        if action.destination().is_some_and(|to| to != here) {
            part.came_from = Some(here);
        }
    }

    fn end_round(&mut self, view: SideView, referee: &mut impl RefereeOf<Scenario>) -> Ruling<()> {
        self.teams.0.iter_mut().for_each(|team| team.throws = plan::Throws::default());
        deployment::arrivals(self, view, referee)
    }
}
