//! Dice, and the ways a rulebook reads them: sums, tests and tables.

mod stream;

use serde::{Deserialize, Serialize};
use std::num::NonZeroU16;

pub use stream::{Cup, Generator, Stream};

/// The number that a die shows.
pub type Face = u16;

/// A die numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Die(NonZeroU16);

/// The ordinary die.
pub const D6: Die = Die::with_sides(6);

impl Die {
    /// A die with this many sides, and never fewer than one.
    pub const fn with_sides(sides: u16) -> Die {
        match NonZeroU16::new(sides) {
            Some(sides) => Die(sides),
            None => Die(NonZeroU16::MIN),
        }
    }

    pub fn sides(self) -> u16 {
        self.0.get()
    }

    pub fn faces(self) -> std::ops::RangeInclusive<Face> {
        1..=self.sides()
    }
}

/// Some dice of one kind, added up with a modifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    pub count: u8,
    pub die: Die,
    pub modifier: i32,
}

impl Roll {
    pub fn plus(self, modifier: i32) -> Roll {
        Roll { modifier: self.modifier + modifier, ..self }
    }
}

impl From<Die> for Roll {
    fn from(die: Die) -> Roll {
        Roll { count: 1, die, modifier: 0 }
    }
}

/// A roll that passes or fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Test {
    pub roll: Roll,
    least: i32,
    most: i32,
}

impl Test {
    pub fn at_most(roll: impl Into<Roll>, most: impl Into<i32>) -> Test {
        Test { roll: roll.into(), least: i32::MIN, most: most.into() }
    }

    pub fn at_least(roll: impl Into<Roll>, least: impl Into<i32>) -> Test {
        Test { roll: roll.into(), least: least.into(), most: i32::MAX }
    }

    /// Whether a score, with the modifier already added, passes.
    pub fn passed_by(self, score: i32) -> bool {
        (self.least..=self.most).contains(&score)
    }

    /// How many faces pass a test of one die.
    pub fn passing_faces(self) -> u8 {
        self.roll.die.faces().filter(|&face| self.passed_by_face(face)).count() as u8
    }

    /// Whether a test of one die passes when that die shows `face`.
    pub fn passed_by_face(self, face: Face) -> bool {
        self.passed_by(i32::from(face) + self.roll.modifier)
    }
}

/// What each face of a d6 gives.
pub type Table<T> = [T; 6];

/// A die that was thrown, as the journal records it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thrown {
    pub die: Die,
    pub face: Face,
    /// The player threw it, and not the program.
    pub by_hand: bool,
}
