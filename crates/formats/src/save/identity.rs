//! What makes a game the same game, whatever it is renamed to and whichever device it is on.

use super::{Listing, Time, Whole};
use crate::fingerprint;
use serde::{Deserialize, Serialize};

/// It goes with the game into exports and backups. A copy has one of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Identity(pub i64);

impl Identity {
    /// No two games in a store have one name at one time.
    pub(crate) fn new(name: &str, now: Time) -> Identity {
        Identity(fingerprint(format!("{now} {name}")) as i64)
    }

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
    pub fn identity(&self) -> Identity {
        Listing { head: self.head.clone(), filing: self.filing, ..Listing::default() }.identity()
    }
}
