//! The limits that we put on what the articles let go on for ever.
//!
//! Played as printed, each gives way to a far higher one, which is there so that a battle still ends.

use super::Scenario;

/// I18: the most actions that one of the program's units takes in an initiative, by our house rule.
pub const MOST_ACTIONS: u8 = 3;

impl Scenario {
    /// I1: how many actions one of the program's units takes in an initiative.
    pub fn most_actions(&self) -> u8 {
        if self.as_printed { 20 } else { MOST_ACTIONS }
    }

    /// E6: how often a team ducks out of the fight from any one place.
    pub fn most_ducks(&self) -> usize {
        if self.as_printed { 5 } else { 1 }
    }

    /// S9: how often a unit is flung in one cascade.
    pub fn most_flings(&self) -> usize {
        if self.as_printed { 5 } else { 1 }
    }
}
