//! The numbers by which units recover, are replaced and rise, each of which the player may change.

use crate::keywords;
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut, RangeInclusive};

keywords! {
    /// One of those numbers. All but the last are percentages.
    pub enum Table {
        /// For each score on a d6, the part of a unit's losses that comes back.
        Recovery1 = "recovery-1",
        Recovery2 = "recovery-2",
        Recovery3 = "recovery-3",
        Recovery4 = "recovery-4",
        Recovery5 = "recovery-5",
        Recovery6 = "recovery-6",
        /// What a side may get after each battle, of the strength that it fielded in it.
        Replacements = "replacements",
        EnemyReplacements = "enemy-replacements",
        /// All that the enemy will ever get, of the strength that his army began with.
        Reserve = "reserve",
        /// The experience that raises a unit's quality.
        Promotion = "promotion",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tables([u16; 10]);

impl Default for Tables {
    fn default() -> Tables {
        Tables([0, 25, 50, 50, 75, 100, 10, 20, 40, 6])
    }
}

impl Table {
    pub const RECOVERY: [Table; 6] = {
        use Table::*;
        [Recovery1, Recovery2, Recovery3, Recovery4, Recovery5, Recovery6]
    };

    /// The one for a face of the die, with something added to it.
    pub fn recovery(face: impl Into<i32>, modifier: i8) -> Table {
        Table::RECOVERY[(face.into() + i32::from(modifier)).clamp(1, 6) as usize - 1]
    }

    pub fn range(self) -> RangeInclusive<u16> {
        match self {
            Table::Promotion => 1..=20,
            Table::Reserve => 0..=300,
            _ => 0..=100,
        }
    }
}

impl Tables {
    /// One of the percentages, of some strength, to the nearest.
    pub(super) fn share(&self, table: Table, of: u32) -> u32 {
        (of * u32::from(self[table]) + 50) / 100
    }
}

impl Index<Table> for Tables {
    type Output = u16;

    fn index(&self, table: Table) -> &u16 {
        &self.0[table as usize]
    }
}

impl IndexMut<Table> for Tables {
    fn index_mut(&mut self, table: Table) -> &mut u16 {
        &mut self.0[table as usize]
    }
}
