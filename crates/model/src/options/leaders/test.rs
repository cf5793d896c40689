//! L7, L8, L10 and L11: the command test.

use foeman_base::dice::{D6, Roll};
use foeman_base::keywords;
use foeman_base::umpire::{Ruling, Umpire};
use serde::{Deserialize, Serialize};

/// It always fails, and on an activation's first throw it is a fumble.
const DOUBLE_SIX: i32 = 12;

keywords! {
    /// L8: where the leader is, as one body sees it.
    pub enum Attachment {
        /// He has joined nobody.
        Plain = "plain",
        Attached = "attached",
        /// He has joined another body.
        Other = "other",
    }
}

/// What a body must throw to move, and what that is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    /// The leader's, at the start of his activation.
    pub initiative: i8,
    /// The tests that his command has passed since.
    pub passed: u8,
    pub attachment: Attachment,
    pub irregular: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Passed,
    Failed,
    Fumbled,
}

impl Attachment {
    pub fn modifier(self) -> i32 {
        match self {
            Attachment::Plain => 0,
            Attachment::Attached => 1,
            Attachment::Other => -1,
        }
    }
}

impl Target {
    /// The ways that two dice can fall.
    pub const THROWS: u8 = 36;

    /// L7, L8 and L10: the highest total of two dice that passes.
    pub fn number(self) -> i32 {
        let initiative = i32::from(self.initiative) - i32::from(self.passed);
        initiative + self.attachment.modifier() - i32::from(self.irregular)
    }

    /// L7: a body whose target is under 2 cannot test.
    pub fn can_be_thrown(self) -> bool {
        self.number() >= 2
    }

    /// How many of the [`Target::THROWS`] pass.
    pub fn chances(self) -> u8 {
        let totals = D6.throws().flat_map(|one| D6.throws().map(move |other| one + other));
        totals.filter(|&total| self.outcome(total.into()) == Outcome::Passed).count() as u8
    }

    pub fn throw(self, umpire: &mut impl Umpire) -> Ruling<Outcome> {
        umpire.read(Roll { count: 2, ..D6.into() }, |total| self.outcome(total))
    }

    /// L7 and L11. A failure ends movement, so with no pass so far this is the first throw.
    fn outcome(self, total: i32) -> Outcome {
        match total {
            DOUBLE_SIX if self.passed == 0 => Outcome::Fumbled,
            DOUBLE_SIX => Outcome::Failed,
            _ if total <= self.number() => Outcome::Passed,
            _ => Outcome::Failed,
        }
    }
}
