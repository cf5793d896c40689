//! How hard a marshal thinks, and what it is willing to risk.

use super::Gain;
use crate::keywords;
use serde::{Deserialize, Serialize};

/// The teams in a force of the usual size, and the most of a side that it imagines at once.
pub(super) const USUAL_FORCE: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Character {
    pub difficulty: Difficulty,
    pub temperament: Temperament,
}

keywords! {
    #[derive(Default)]
    pub enum Difficulty { Easy = "easy", #[default] Normal = "normal", Hard = "hard" }
}

keywords! {
    #[derive(Default)]
    pub enum Temperament { Cautious = "cautious", #[default] Steady = "steady", Rash = "rash" }
}

impl Difficulty {
    /// The actions that it may imagine for one sheet of orders to a force of the usual size.
    pub fn budget(self) -> u32 {
        match self {
            Difficulty::Easy => 800,
            Difficulty::Normal => 7_000,
            Difficulty::Hard => 200_000,
        }
    }

    /// One team's share of that. A whole sheet grows as the square root of the force.
    pub(super) fn share(self, teams: usize) -> u32 {
        self.budget() / (USUAL_FORCE * teams.max(1)).isqrt() as u32
    }
}

impl Temperament {
    /// The percentage at which it values one kind of gain.
    pub(super) fn regard(self, gain: Gain) -> i32 {
        match (self, gain) {
            (Temperament::Cautious, Gain::Safety) => 200,
            (Temperament::Cautious, Gain::Harm) => 80,
            (Temperament::Rash, Gain::Safety) => 35,
            (Temperament::Rash, Gain::Harm) => 130,
            (Temperament::Rash, Gain::Plan) => 150,
            _ => 100,
        }
    }

    /// How many times running a team may stand idle with the other side in sight.
    pub(super) fn patience(self) -> u8 {
        match self {
            Temperament::Cautious => 3,
            Temperament::Steady => 2,
            Temperament::Rash => 1,
        }
    }
}
