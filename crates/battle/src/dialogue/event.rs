//! What happens in a battle. The words make sentences of these.

use super::{Deed, Report, armies};
use crate::correction::Correction;
use foeman_doctrines::{envelopment, marshal, opportunist};
use foeman_kernel::field::Action;
use foeman_kernel::mission::Ending;
use foeman_kernel::sequence::{cards, initiative, rota};
use foeman_kernel::{commands, hazards, hidden, mission};
use foeman_model::forces::{Effect, Side, UnitId};
use foeman_model::ground::{Lesson, PlaceId};
use foeman_model::setup::Quarter;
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
    /// On the table, a combat that was handed to Foeman to throw.
    Settled(Deed),
    Reported(Report),
    /// The player's shooting has told, with no firer named.
    Hit {
        target: UnitId,
        effect: Effect,
    },
    /// The enemy has so many orders in this go.
    Ration(u16),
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
    /// An enemy unit had the worst of a melee that it was ordered to.
    Repulsed {
        unit: UnitId,
        target: UnitId,
        effect: Effect,
    },
    /// On the table, a unit has given ground or followed up.
    Shifts {
        unit: UnitId,
        to: PlaceId,
        recoils: bool,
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
    Rota(rota::Event),
    Cards(cards::Event),
    Initiative(initiative::Event),
    Hidden(hidden::Event),
    Opportunist(opportunist::Event),
    Marshal(marshal::Event),
    Mission(mission::Event),
}
