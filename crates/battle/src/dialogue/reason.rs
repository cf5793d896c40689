//! Why an order was given. All of these are shown in mid-game, so they must hold no secret.

use foeman_doctrines::{doctrine, envelopment, greedy, marshal, opportunist};
use serde::{Deserialize, Serialize};

pub type Decision = doctrine::Decision<Reason>;
pub type Reasons = doctrine::Reasons<Reason>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    Envelopment(envelopment::Reason),
    Greedy(greedy::Reason),
    Leader(LeadersReason),
    Opportunist(opportunist::Reason),
    Marshal(marshal::Reason),
    /// Its timetable brings it on.
    Due,
    /// It fires after its move, or fights on in its melee.
    FollowsOn,
    /// It goes with those beside it.
    KeepsFormation,
    /// It finishes a move that it has begun.
    MarchesOn,
    /// The ration has been spent on others.
    NoOrderLeft,
}

/// A leader's part in an order. None of these tells what he needed, or what he threw.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum LeadersReason {
    Passed,
    Unmoved,
    Held,
    Impetuous,
}
