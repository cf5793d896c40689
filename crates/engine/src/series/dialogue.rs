//! What a series asks, is answered and tells.

use super::{Change, Ending, Fairness, MemberId, Sequel};
use crate::battle::{self, Venue, Verdict};
use crate::fight::{Worded, wrap_the_battles};
use crate::forces::Quality;
use crate::situation::Situation;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// Between battles.
    Next,
    /// A battle is over, and its ending is being looked at.
    Aftermath,
    Recovery {
        member: MemberId,
        lost: u16,
        modifier: i8,
    },
    Fight(battle::Question),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Fight(Venue),
    Done,
    Battle(Worded<battle::Reply>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Correction {
    Change(Change),
    /// By the score as it stands.
    End,
    Battle(Worded<battle::Correction>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// Battles are numbered from 1.
    Begins {
        number: u16,
        title: String,
        situation: Situation,
        fairness: Fairness,
    },
    Decided {
        number: u16,
        title: String,
        verdict: Verdict,
    },
    /// Of the strength that it `lost`, so much came `back`, and it is `left` with so much.
    Recovered {
        member: MemberId,
        lost: u16,
        back: u16,
        left: u16,
        /// What was added to its die.
        modifier: i8,
    },
    Honoured {
        member: MemberId,
        battle: String,
    },
    Promoted {
        member: MemberId,
        to: Quality,
    },
    Replaced {
        member: MemberId,
        by: u16,
        is_raised: bool,
    },
    ReserveSpent,
    Next(Sequel),
    Changed(Change),
    Ended(Ending),
    Battle(Worded<battle::Event>),
}

wrap_the_battles!();

impl Event {
    pub fn member(&self) -> Option<MemberId> {
        match *self {
            Event::Recovered { member, .. }
            | Event::Honoured { member, .. }
            | Event::Promoted { member, .. }
            | Event::Replaced { member, .. } => Some(member),
            _ => None,
        }
    }
}
