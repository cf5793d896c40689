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

use crate::doctrine::{Decision, Doctrine};
use foeman_base::dice::Face;
use foeman_base::referee::ForUnit;
use foeman_base::umpire::Ruling;
use foeman_kernel::course::Notice;
use foeman_kernel::field::{Action, SideView};
use foeman_model::forces::UnitId;
use foeman_model::ground::{Column, PlaceId, Sector};
use foeman_model::scenario::Stance;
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

/// A referee that has words for this doctrine's dice and doings.
pub trait Referee:
    foeman_base::referee::Referee<
        Question: From<Question>,
        Reply: From<Option<Position>>,
        Event: From<Event>,
    >
{
}

impl<
    R: foeman_base::referee::Referee<
            Question: From<Question>,
            Reply: From<Option<Position>>,
            Event: From<Event>,
        >,
> Referee for R
{
}

/// Whether a side holds its ground, by our house rule. As printed, the envelopment always advances.
fn defends(view: SideView) -> bool {
    view.stance() == Stance::Defend && !view.scenario.as_printed
}

impl Plan {
    /// Where a team comes on by its timetable: as near its column as it can. The reserve goes by the centre's.
    pub fn entry(&self, view: SideView, unit: UnitId, entries: &[Action]) -> Action {
        let column = self.teams[unit].position.column().unwrap_or(Column::Centre);
        deployment::entry(view, unit, column, entries)
    }
}

impl<R: Referee> Doctrine<R> for Plan {
    type Reason = Reason;

    fn deploy(&mut self, view: SideView, referee: &mut R) -> Ruling<Vec<(UnitId, PlaceId)>> {
        deployment::assign_positions(self, view, referee)?;
        deployment::deploy(self, view, referee)
    }

    fn deployed_in_strips(&mut self, view: SideView, referee: &mut R) -> Ruling<()> {
        formal::assign_positions(self, view, referee);
        Ok(())
    }

    fn order(
        &mut self,
        view: SideView,
        unit: UnitId,
        legal: &[Action],
        referee: &mut ForUnit<R>,
    ) -> Ruling<Option<Decision<Reason>>> {
        activation::activate(self, view, unit, legal, referee)
    }

    #[inline]
    fn hear(&mut self, view: SideView, notice: Notice, referee: &mut R) -> Ruling<()> {
        match notice {
            Notice::Activates(unit, _) => self.teams[unit].throws = plan::Throws::default(),
            Notice::Rota(_) | Notice::Round(_) => {}
            Notice::Observe => reaction::observe(self, view, referee)?,
            Notice::Acting(unit, action) => self.teams[unit].note(view, unit, action),
            Notice::FiredOn { unit, .. } if view.team(unit).is_medic() => {}
            Notice::FiredOn { unit, by } => {
                self.teams[unit].keep_up(view, unit, referee);
                reaction::to_fire(&mut self.teams[unit], view, unit, by, referee)?;
            }
            Notice::RoundEnds => {
                self.teams.0.iter_mut().for_each(|team| team.throws = plan::Throws::default());
                deployment::arrivals(self, view, referee)?;
            }
        }
        Ok(())
    }
}
