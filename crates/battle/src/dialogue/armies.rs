//! What is asked and told only in a battle between two armies.

use foeman_model::forces::{Strip, UnitId};
use foeman_model::ground::PlaceId;
use serde::{Deserialize, Serialize};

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
