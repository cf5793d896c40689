//! What happens in a battle. [`crate::words`] turns these into sentences.

use super::quick::Deed;
use super::{
    Action, Correction, Effect, Ending, Report, armies, commands, hazards, hidden, initiative,
};
use crate::forces::{Side, UnitId};
use crate::ground::{Lesson, PlaceId};
use crate::setup::Quarter;
use crate::{envelopment, marshal, opportunist};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// What a quarter of a thrown table holds.
    Thrown(Quarter),
    /// A team is drawn from the enemy's master list.
    Drawn(UnitId),
    Mustered(Vec<UnitId>),
    /// A team of either side is set up.
    Deployed {
        unit: UnitId,
        place: PlaceId,
    },
    RoundBegins(u16),
    /// On screen, or under the initiative order.
    TurnBegins(Side),
    Did(Deed),
    /// On the table, a combat that was handed to the quick rules.
    Settled(Deed),
    Reported(Report),
    /// A hidden enemy team is put on the table.
    Spotted {
        unit: UnitId,
        place: PlaceId,
    },
    /// The enemy's turn gave the player nothing to do.
    NothingSeen,
    /// An order was carried out. It is not `completed` if a move fell short, or an attempt failed.
    Acted {
        unit: UnitId,
        action: Action,
        completed: bool,
        effect: Effect,
    },
    /// The player said that an order could not be carried out.
    Refused {
        unit: UnitId,
        action: Action,
    },
    /// Something about the table followed from what the player said.
    Learned(Lesson),
    Corrected(Correction),
    PlayedOn,
    Ended(Ending),
    Envelopment(envelopment::Event),
    Armies(armies::Event),
    Hazard(hazards::Event),
    Commands(commands::Event),
    Initiative(initiative::Event),
    Hidden(hidden::Event),
    Opportunist(opportunist::Event),
    Marshal(marshal::Event),
}
