//! The kinds of thing that an order can gain, which are what its reason is chosen from.

use foeman_base::keyword::Keyword;
use foeman_base::keywords;
use serde::{Deserialize, Serialize};
use std::ops::{Add, Index, IndexMut};

keywords! {
    pub enum Gain {
        Harm = "harm",
        Safety = "safety",
        /// Teams that are steady again.
        Order = "order",
        /// Better attacks to come.
        Position = "position",
        Objective = "objective",
        /// Progress toward wherever the plan sends a team. This one is a secret.
        Plan = "plan",
        /// More of the battles that were played to their end were won.
        Victory = "victory",
    }
}

/// So much of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gains([i32; Gain::ALL.len()]);

impl Gains {
    pub fn total(self) -> i64 {
        self.0.iter().copied().map(i64::from).sum()
    }

    pub fn map(self, change: impl Fn(Gain, i64) -> i64) -> Gains {
        Gains(std::array::from_fn(|index| change(Gain::ALL[index], self.0[index].into()) as i32))
    }
}

impl Add for Gains {
    type Output = Gains;

    fn add(self, other: Gains) -> Gains {
        self.map(|gain, amount| amount + i64::from(other[gain]))
    }
}

impl Index<Gain> for Gains {
    type Output = i32;

    fn index(&self, gain: Gain) -> &i32 {
        &self.0[gain as usize]
    }
}

impl IndexMut<Gain> for Gains {
    fn index_mut(&mut self, gain: Gain) -> &mut i32 {
        &mut self.0[gain as usize]
    }
}
