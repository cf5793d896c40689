//! A battle fought command by command, as it is under the rota or with command tests.
//!
//! The turn order says which command is next. Its activation is then an ordinary go, on the table
//! or on screen, of only that command's teams. With tests, [`Staff`] says which of them may move.

mod activation;
mod correction;
mod groups;
mod impetuous;
mod in_initiative;
mod judgement;
mod losses;
mod on_screen;
mod on_table;
mod orders;
mod staff;
mod testing;
mod view;

use super::{Scenario, State, alternating, rota};
use crate::dice::Face;
use crate::forces::{Side, UnitId};
use crate::leaders::{CommandId, Outcome, Rating, Target};
use crate::play::RefereeOf;
use crate::umpire::Ruling;
use serde::{Deserialize, Serialize};

pub(super) use activation::{activate_next, in_order, is_in_view, rate_one};
pub use correction::Correction;
pub(super) use correction::{correct, corrections};
pub(super) use losses::keep_up;
pub(super) use on_screen::move_on_screen;
pub use on_table::March;
pub use staff::{Post, Staff, Stage};
pub(super) use testing::{replies, take};
pub use view::{ActiveView, BodyView, LeaderView, StaffView};

/// The steps between one go and the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Rota,
    /// When sides alternate: a side's turn begins, and then goes on to its next command.
    Calling(Side),
    Within(Side),
    /// On the table: the program's leader throws his tests, before any order is given.
    Testing,
    Closing,
}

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
    Wait { command: CommandId, rating: Rating, fumbled: bool },
    Toss { first: Option<Face>, again: bool },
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
    Booked {
        command: CommandId,
        turn: u16,
        rating: Rating,
        fumbled: bool,
    },
    /// His side is to open the battle, so he acts on turn 1.
    BroughtForward(CommandId),
    Tossed {
        turn: u16,
        winner: Side,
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

/// A leader's part in an order. None of these tells what he needed, or what he threw.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    Passed,
    Unmoved,
    Held,
    Impetuous,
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

impl From<Question> for super::Question {
    fn from(question: Question) -> super::Question {
        super::Question::Commands(question)
    }
}

impl From<Event> for super::Event {
    fn from(event: Event) -> super::Event {
        super::Event::Commands(event)
    }
}

pub(super) fn step(
    scenario: &Scenario,
    state: &mut State,
    step: Step,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    match step {
        Step::Rota => rota::step(scenario, state, referee),
        Step::Calling(side) => {
            alternating::call_commands(scenario, state, side);
            Ok(())
        }
        Step::Within(side) => alternating::next_command(scenario, state, side, referee),
        Step::Testing => on_table::throw_tests(scenario, state, referee),
        Step::Closing => activation::close(scenario, state, referee),
    }
}
