//! The units of a series, how each stands, and the account of each side's strength.

use crate::forces::{Quality, Side};
use serde::{Deserialize, Serialize};

foeman_base::id!(MemberId = "#member");

/// One unit, as it never changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub name: String,
    /// Stands for it in the ids of corrections.
    pub key: String,
    pub side: Side,
    /// Its troop type, in words.
    pub troop: String,
    /// Its figures or, by a rulebook, its hits.
    pub full: u16,
    /// What it began as.
    pub quality: Quality,
    pub is_baggage: bool,
    /// Its entry in a scenario file, as JSON, for whoever makes the next battle.
    pub listing: String,
}

/// What has become of one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Service {
    /// With none, it has been struck off.
    pub strength: u16,
    pub quality: Quality,
    /// Toward its next quality.
    pub experience: u16,
    pub battles: u16,
    /// The battles, counted from 0, in which it won one.
    pub honours: Vec<u16>,
    /// Those after which it was struck off. It may since have been raised again.
    pub fell: Vec<u16>,
}

/// A side's strength is what it began with, less the first of these, and plus the other two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// For good.
    pub lost: u32,
    pub replaced: u32,
    pub corrected: i32,
}

impl Service {
    pub(super) fn of(member: &Member) -> Service {
        let (strength, quality) = (member.full, member.quality);
        Service {
            strength,
            quality,
            experience: 0,
            battles: 0,
            honours: Vec::new(),
            fell: Vec::new(),
        }
    }
}

impl Account {
    pub fn balance(self, began_with: u32) -> i64 {
        i64::from(began_with) - i64::from(self.lost)
            + i64::from(self.replaced)
            + i64::from(self.corrected)
    }
}
