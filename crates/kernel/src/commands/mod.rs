//! Leaders and their commands, in a battle that has the rota or command tests.
//!
//! The turn order says which command is next. Its activation is then an ordinary go of only that
//! command's teams. With tests, [`Staff`] says which of them may move.

mod activation;
mod correction;
mod groups;
mod impetuous;
mod losses;
mod orders;
mod staff;
mod testing;

use foeman_base::dice::Face;
use foeman_model::forces::UnitId;
use foeman_model::options::leaders::{CommandId, Outcome, Rating, Target};
use serde::{Deserialize, Serialize};

pub use activation::{in_order, is_in_view};
pub use correction::Correction;
pub use impetuous::Advance;
pub use orders::is_movement;
pub use staff::{Activity, Post, Staff, Stage};
pub use testing::attachment;

/// A referee that has words for the leaders' dice and doings.
pub trait Referee:
    foeman_base::referee::Referee<Question: From<Question>, Event: From<Event>>
{
}

impl<R: foeman_base::referee::Referee<Question: From<Question>, Event: From<Event>>> Referee for R {}

/// What takes a command test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Body {
    /// A team, or the group whose first team it is.
    Of(UnitId),
    /// Any body of a command that lists no teams. `own` is the one that the leader has joined.
    Unlisted { own: bool, irregular: bool },
}

/// L8: whom a leader has joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Company {
    Team(UnitId),
    /// Some body of a command that lists no teams.
    Unlisted,
}

/// What a die is for. `first` is the first of its pair, when it is the second.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Rating(CommandId),

    Test { body: Body, target: Target, first: Option<Face> },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Test(Body),
    /// The leader joins someone or, with none, leaves them.
    Join(Option<Company>),
    /// L4: another leader who is due goes before this one.
    First(CommandId),
    /// On screen: the leader stops testing, and his impetuous troops advance.
    Halt,
    /// On the table: the rest of a team's group has gone where it went.
    Follow(UnitId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Rated {
        command: CommandId,
        rating: Rating,
    },

    /// It has a turn only under the rota.
    Activates {
        command: CommandId,
        turn: Option<u16>,
    },
    /// He lets another go before him.
    Waits(CommandId),
    Joins {
        command: CommandId,
        company: Option<Company>,
    },
    /// `teams` are those of the body, if it is listed.
    Tested {
        body: Body,
        teams: Vec<UnitId>,
        target: Target,
        outcome: Outcome,
    },
    Halts(CommandId),
    /// On the table: impetuous teams that the player neither moved nor held.
    Loosed(Vec<UnitId>),
    Finished(CommandId),
    Falls(CommandId),
    Destroyed(CommandId),
}

impl Reply {
    /// The team that it is about.
    pub fn team(self) -> Option<UnitId> {
        match self {
            Reply::Test(Body::Of(team))
            | Reply::Join(Some(Company::Team(team)))
            | Reply::Follow(team) => Some(team),
            _ => None,
        }
    }
}
