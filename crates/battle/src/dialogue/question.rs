//! What a battle asks the player, and what the player can reply.

use super::{Report, armies};
use crate::correction::Correction;
use foeman_doctrines::envelopment;
use foeman_kernel::field::Action;
use foeman_kernel::mission::Verdict;
use foeman_kernel::rules::Throw;
use foeman_kernel::sequence::{initiative, rota};
use foeman_kernel::{commands, hazards, hidden, mission};
use foeman_model::forces::{Effect, Side, UnitId};
use foeman_model::ground::PlaceId;
use foeman_model::options::envelopment::Position;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// The die for one of the draws from the enemy's master list, counted from 0.
    Draw(u16),
    SetUp,
    PlayerTurn,
    Orders,
    /// One of the dice for the enemy's ration of orders, counted from 0.
    Ration(u16),
    /// On screen: the player's next action.
    Command,
    /// On screen: the enemy has had its turn.
    Watch,
    Quick(Throw),
    /// The last round is over, and this side is ahead.
    TimeUp {
        holder: Option<Side>,
    },
    Envelopment(envelopment::Question),
    Armies(armies::Question),
    Hazard(hazards::Question),
    Commands(commands::Question),
    Rota(rota::Question),
    Initiative(initiative::Question),
    Hidden(hidden::Question),
    Mission(mission::Question),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// A team's position, assigned by hand or, with none, left to the dice.
    Position(Option<Position>),
    /// Sets up one of the player's teams somewhere else.
    SetUp {
        unit: UnitId,
        place: PlaceId,
    },
    Ready,
    Report(Report),
    /// What the player's shooting did to an enemy unit, whoever fired.
    Hit {
        target: UnitId,
        effect: Effect,
    },
    /// On screen: an action for the quick rules to carry out.
    Act {
        unit: UnitId,
        action: Action,
    },
    /// On the table: an attack, by either side, for the quick rules to settle.
    Settle {
        unit: UnitId,
        action: Action,
    },
    EndTurn,
    Continue,
    /// What came of an enemy team's attack.
    Result {
        unit: UnitId,
        effect: Effect,
    },
    /// What its melee did to the enemy team itself.
    Repulsed {
        unit: UnitId,
        effect: Effect,
    },
    /// Where each go is one unit's: the rest of the player's do nothing in this round.
    Rest,
    /// Takes an order's fallback.
    Fallback(UnitId),
    /// Takes the fallback of an order to take cover, because there is none within a move.
    NoCoverNear(UnitId),
    /// The enemy has this many orders, and not the number that was thrown.
    Ration(u16),
    /// Strikes out an order, for the next sensible one.
    Cant(UnitId),
    /// Strikes out one of an order's free actions.
    Skip {
        unit: UnitId,
        action: Action,
    },
    /// Says why an order was struck out, so that it is not given again.
    Remember {
        unit: UnitId,
        why: Correction,
    },
    /// Brings back the order that a correction changed, since it had been carried out.
    Played(UnitId),
    Done,
    Verdict(Verdict),
    PlayOn,
    Armies(armies::Reply),
    Hazard(hazards::Reply),
    Commands(commands::Reply),
    Initiative(initiative::Reply),
    Hidden(hidden::Reply),
}

impl Reply {
    /// The unit that it is about.
    pub fn unit(self) -> Option<UnitId> {
        match self {
            Reply::SetUp { unit, .. }
            | Reply::Act { unit, .. }
            | Reply::Settle { unit, .. }
            | Reply::Result { unit, .. }
            | Reply::Repulsed { unit, .. }
            | Reply::Fallback(unit)
            | Reply::NoCoverNear(unit)
            | Reply::Cant(unit)
            | Reply::Played(unit)
            | Reply::Armies(armies::Reply::Spent(unit))
            | Reply::Hazard(hazards::Reply::LandedOn(unit))
            | Reply::Initiative(initiative::Reply::Suffers { unit, .. })
            | Reply::Skip { unit, .. }
            | Reply::Remember { unit, .. } => Some(unit),
            Reply::Report(report) => Some(report.unit()),
            Reply::Commands(reply) => reply.team(),
            Reply::Hidden(reply) => Some(reply.unit()),
            _ => None,
        }
    }

    /// The place that it takes a unit to.
    pub fn place(self) -> Option<PlaceId> {
        match self {
            Reply::SetUp { place, .. }
            | Reply::Armies(armies::Reply::Pitch(place))
            | Reply::Report(Report::Moved { to: place, .. }) => Some(place),
            Reply::Act { action, .. } => action.destination(),
            _ => None,
        }
    }
}
