//! What makes a game the same game, whatever it is renamed to and whichever device it is on.

use super::{Filing, Listing, Whole};
use crate::fingerprint;
use serde::{Deserialize, Serialize};

/// It goes with the game into exports and backups. A copy has one of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Identity(pub i64);

impl Identity {
    /// That of a game which was saved without one. It is the same in a store and in a backup of it.
    pub(crate) fn by_name(name: &str) -> Identity {
        Identity(fingerprint(name) as i64)
    }
}

impl Listing {
    pub fn identity(&self) -> Identity {
        self.filing.identity.unwrap_or_else(|| Identity::by_name(self.former_name()))
    }
}

impl Whole {
    /// Makes it a game of its own, as a new one or a copy is. No two have one name, time and start.
    pub(super) fn filed_as_new(self) -> Whole {
        let start = self.steps.first().map(|it| fingerprint(&it.checkpoint));
        let birth = format!("{} {} {start:?}", self.head.name, self.head.played_at);
        let identity = Some(Identity(fingerprint(birth) as i64));
        Whole { filing: Filing { identity, ..Filing::default() }, ..self }
    }

    pub fn identity(&self) -> Identity {
        Listing { head: self.head.clone(), filing: self.filing, ..Listing::default() }.identity()
    }
}
