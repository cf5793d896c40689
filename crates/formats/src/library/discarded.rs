//! A record of what the player has thrown away, so that a backup can tell that from what has been lost.

use super::Shelf;
use crate::fingerprint;
use crate::save::{Identity, Shelving};

/// It stands for a game, an entry of the library or a whole backup, and holds none of its words.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key(pub String);

impl Key {
    pub fn of_game(identity: Identity) -> Key {
        Key(format!("game {}", identity.0))
    }

    pub fn of_entry(shelf: &str, name: &str) -> Key {
        Key(format!("{shelf} {}", fingerprint(name.to_lowercase())))
    }

    /// A backup that this store has written or restored. Whatever has changed since, the player changed.
    pub fn of_backup(file: &[u8]) -> Key {
        Key(format!("backup {}", fingerprint(file)))
    }

    pub fn discard(&self) -> Shelving {
        Shelf::Discarded.set(&self.0, Some(String::new()))
    }
}
