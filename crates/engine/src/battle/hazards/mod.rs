//! S7 to S9: the man-eating plants, the wizard and the gate, on the table and on screen.

mod attack;
mod gate;

use super::{Effect, Scenario, State};
use crate::dice::Face;
use crate::forces::UnitId;
use crate::ground::PlaceId;
use crate::play::RefereeOf;
use crate::umpire::Ruling;
use serde::{Deserialize, Serialize};

pub(super) use attack::{attack, plants, wizard};
pub(super) use gate::gate;

/// Something that attacks, and is no team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Menace {
    Plants,
    Wizard,
    /// These three come of the hidden enemy's cards.
    Sniper,
    Mine,
    Shells,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// The die that settles which of the closest units the wizard attacks.
    Tie,
    /// On the table: what came of its attack?
    Attack { by: Menace, unit: UnitId },
    /// The quick rules have settled its attack, and the player is shown how.
    Attacked { by: Menace, unit: UnitId, effect: Effect },
    /// On the table: did this unit cross the gate, or only come near it?
    Crossed(UnitId),
    /// The die for a unit's bearing.
    Bearing(UnitId),
    /// The player is shown a fling and, on the table, says what the gate landed on.
    Flung(Fling),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// Hands the attack to the quick rules.
    Roll,
    Crossed(bool),
    LandedOn(UnitId),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// The dice have picked the wizard's victim from several that were equally close.
    Picked(UnitId),
    /// On the table, as the player reported it.
    Attacked {
        by: Menace,
        unit: UnitId,
        effect: Effect,
    },
    Flung(Fling),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fling {
    pub unit: UnitId,
    /// On a clock face, with 12 toward the enemy's edge.
    pub bearing: Face,
    pub to: PlaceId,
    /// Where the gate recoils to.
    pub gate: PlaceId,
}

impl From<Question> for super::Question {
    fn from(question: Question) -> super::Question {
        super::Question::Hazard(question)
    }
}

impl From<Event> for super::Event {
    fn from(event: Event) -> super::Event {
        super::Event::Hazard(event)
    }
}

/// Stops for the player to see what has happened, unless a doctrine is playing for them.
fn show(state: &State, what: Question, referee: &mut impl RefereeOf<Scenario>) -> Ruling<()> {
    if state.player_mind.is_none() {
        referee.ask(what.into(), vec![super::Reply::Continue])?;
    }
    Ok(())
}
pub use foeman_model::options::hazards::Options;
