//! How hard a marshal thinks, and what it is willing to risk.

use foeman_base::keywords;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Character {
    pub difficulty: Difficulty,
    pub temperament: Temperament,
    /// For a tournament, to see what its plans are worth: every team goes straight about its brief.
    #[serde(skip)]
    pub has_no_plan: bool,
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
    /// The orders that it may weigh, as it plays ahead, for one sheet to a force of the usual size.
    pub fn budget(self) -> u32 {
        match self {
            Difficulty::Easy => 0,
            Difficulty::Normal => 72_000,
            Difficulty::Hard => 2_400_000,
        }
    }
}
