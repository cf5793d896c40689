//! Set-up: a table thrown at random, and a deployment from which the second side gains nothing.
//!
//! After an article for *Hordes of the Things* in Lone Warrior 109. The manual lists its rules, S1
//! to S16. All of this is done before a battle begins.
//!
//! A table is thrown when its scenario is checked, so the scenario is still fixed for the whole game. A
//! save holds the drawing, so the layout may be improved without breaking one. It is worked in whole
//! millimetres, and its outlines are tested in integers, so every platform agrees.

mod by_hand;
mod collection;
mod compass;
mod item;
mod layout;
mod pieces;
mod strips;
mod tables;
mod throw;

pub use crate::forces::{Posting, STRIPS, Strip};
pub use crate::ground::{Measure, Size};
pub use by_hand::{ByHand, Cast, Purpose};
pub use collection::{Collection, Swap};
pub use compass::{Edge, Quarter};
pub use item::Item;
pub use layout::{Country, fill_in, name_places};
pub use pieces::Fetch;
pub use strips::Strips;
pub use tables::Tables;
pub use throw::{NoLayout, Recipe, Record, Thrown};

use crate::forces::Side;
use foeman_base::dice::Generator;

/// Each part of a set-up has dice of its own, so that changing one leaves the others as they were.
#[derive(Clone, Copy, Debug)]
pub enum Dice {
    Edge,
    /// Who moves first.
    First,
    Strips(Side),
    /// Where rivers and roads pass between quarters.
    Joins {
        start: u32,
    },
    /// For the quarter that was thrown so many throws after the first.
    Items(u32),
    Names(u32),
    Layout {
        throw: u32,
        attempt: u32,
    },
    OpenGround {
        attempt: u32,
    },
}

impl Dice {
    pub fn seeded(self, seed: u64) -> Generator {
        let (part, number, attempt) = match self {
            Dice::Edge => (1, 0, 0),
            Dice::First => (8, 0, 0),
            Dice::Strips(side) => (2, side as u32, 0),
            Dice::Joins { start } => (3, 0, start),
            Dice::Names(throw) => (7, throw, 0),
            Dice::Items(throw) => (4, throw, 0),
            Dice::Layout { throw, attempt } => (5, throw, attempt),
            Dice::OpenGround { attempt } => (6, 0, attempt),
        };
        Generator::numbered(seed, part << 56 | u64::from(attempt) << 32 | u64::from(number))
    }
}
