//! When and where a team comes on, if it does not start on the table or may come back.

use crate::ground::Location;
use serde::{Deserialize, Serialize};

/// The most times that a team may come on again.
pub const MOST_RETURNS: u8 = 99;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timetable {
    /// With none, it is there from the start.
    pub arrives: Option<Arrival>,
    /// Its commander chooses among these. With none, it comes on along its own edge.
    pub enters: Vec<Location>,
    /// How many times it comes on again, fresh, in the round after it is lost.
    pub returns: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrival {
    /// The first round in which it may come.
    pub round: u16,
    /// What it must throw on a d6, with one throw a round.
    pub needs: Option<u8>,
    /// Of a side's teams that come one by one, only the first that is waiting may try in each round.
    pub one_by_one: bool,
}

impl Arrival {
    /// In that round, for certain.
    pub const fn in_round(round: u16) -> Arrival {
        Arrival { round, needs: None, one_by_one: false }
    }
}

impl Timetable {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.arrives.is_none() && self.returns == 0
    }
}
