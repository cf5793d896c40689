//! The throws of the initiative system, each by itself.
//!
//! After a solo adaptation of the Crossfire initiative, from a blog post. The manual lists its
//! rules, I1 to I19.

mod tables;

use crate::forces::{PerSide, Side};
use foeman_base::dice::{D6, Roll};
use foeman_base::keywords;
use foeman_base::umpire::{Ruling, Umpire};
use serde::{Deserialize, Serialize};

pub use tables::{Stir, Tables};

/// What a scenario may settle about the initiative.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub opening: Opening,
    pub attacker: Option<Side>,
    pub tribal: Sides,
    pub boldness: PerSide<i8>,
    pub tables: Tables,
}

keywords! {
    /// I2: how the first initiative is settled.
    #[derive(Default)]
    pub enum Opening { #[default] Dice = "dice", Attacker = "attacker" }
}

keywords! {
    #[derive(Default)]
    pub enum Sides { #[default] None = "none", Player = "player", Enemy = "enemy", Both = "both" }
}

impl Sides {
    pub fn include(self, side: Side) -> bool {
        self == Sides::Both || self.only() == Some(side)
    }

    /// The side, if it is just one.
    pub fn only(self) -> Option<Side> {
        match self {
            Sides::Player => Some(Side::Player),
            Sides::Enemy => Some(Side::Enemy),
            Sides::None | Sides::Both => None,
        }
    }
}

impl Options {
    /// I2: the side that has the first initiative without a throw.
    pub fn given_first(&self) -> Option<Side> {
        self.attacker.filter(|_| self.opening == Opening::Attacker)
    }

    /// I2: what a side adds for attacking, for being tribal, and for boldness.
    pub fn modifiers(&self, side: Side) -> [i32; 3] {
        let is_attacking = self.attacker == Some(side);
        [is_attacking.into(), self.tribal.include(side).into(), self.boldness[side].into()]
    }

    /// I2: the player's die, and then the enemy's.
    pub fn toss(&self, umpire: &mut impl Umpire) -> Ruling<Side> {
        let roll = |side| Roll::from(D6).plus(self.modifiers(side).iter().sum());
        let is_ours = umpire.beats(roll(Side::Player), roll(Side::Enemy))?;
        Ok(if is_ours { Side::Player } else { Side::Enemy })
    }
}
