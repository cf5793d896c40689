//! A battle between two armies of elements: an attacker, and a defender who has a camp.

mod deployment;
mod victory;

use crate::forces::UnitId;
use crate::ground::PlaceId;
use crate::setup::Strip;
use serde::{Deserialize, Serialize};

pub(super) use deployment::{deploy_enemy, deploy_player, muster};
pub use foeman_model::scenario::{Armies, lists};
pub(super) use victory::{at_nightfall, decided, storm_camp, stormer};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// The die for a general's strip.
    General(UnitId),
    /// The player deploys, with nothing of the enemy to be seen.
    Strips,
    /// On the table: has this body taken the camp?
    Camp(UnitId),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Pitch(PlaceId),
    Taken(bool),
    /// On the table: the enemy has no command points left for this order, or any move below it.
    Spent(UnitId),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// The dice have given a general this strip.
    General {
        unit: UnitId,
        strip: Strip,
    },
    CampStrip(Strip),
    Camp(PlaceId),
    BeatenOff(UnitId),
    Spent(UnitId),
}

impl From<Question> for super::Question {
    fn from(question: Question) -> super::Question {
        super::Question::Armies(question)
    }
}

impl From<Event> for super::Event {
    fn from(event: Event) -> super::Event {
        super::Event::Armies(event)
    }
}
