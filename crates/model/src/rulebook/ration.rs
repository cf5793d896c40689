//! Orders that are rationed, as by PIPs: a throw in each go says how many moves a side may order.

use super::{Length, Noun};
use foeman_base::dice::{D6, Roll};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The most orders that a throw may give.
pub const MOST_ORDERS: u16 = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ration {
    pub dice: Roll,
    /// What one is called.
    pub word: Noun,
    /// An order costs two if it is for troops further than this from their general, or if he is lost.
    pub reach: Option<Length>,
}

impl Ration {
    /// What the dice can come to.
    pub fn totals(&self) -> RangeInclusive<u16> {
        let faces = self.dice.die.faces();
        let total = |face: u16| self.total(u32::from(self.dice.count) * u32::from(face));
        total(*faces.start())..=total(*faces.end())
    }

    /// The orders that are given by dice whose faces add up to so much.
    pub fn total(&self, faces: u32) -> u16 {
        faces.saturating_add_signed(self.dice.modifier).try_into().unwrap_or(u16::MAX)
    }

    pub fn is_sound(&self) -> bool {
        (1..=MOST_ORDERS).contains(self.totals().end()) && u16::from(self.dice.count) <= MOST_ORDERS
    }
}

/// A d6 of PIPs, as HOTT and DBA have it.
impl Default for Ration {
    fn default() -> Ration {
        Ration { dice: D6.into(), word: Noun::regular("PIP"), reach: None }
    }
}
