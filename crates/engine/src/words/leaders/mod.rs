//! Leaders, the rota and command tests in words.

mod choices;
mod prompts;
pub(super) mod rules;

use super::{Why, Words, signed};
use crate::battle::commands::{Body, Company, Correction, Event, LeaderView, Reason};
use crate::battle::rota;
use crate::forces::UnitId;
use crate::keyword::Keyword;
use crate::leaders::{CommandId, Outcome, Rating};
use rules::*;

pub use choices::TestText;

/// "above average".
pub fn rating_name(rating: Rating) -> String {
    rating.word().replace('-', " ")
}

impl<'a> Words<'a> {
    pub fn leader(self, command: CommandId) -> &'a str {
        &self.0.leaders[command].leader
    }

    /// "Ney’s command".
    pub fn command(self, command: CommandId) -> String {
        format!("{}’s command", self.leader(command))
    }

    /// A body by its teams or, if it has none listed, by its kind.
    pub fn body(self, body: Body, teams: &[UnitId]) -> String {
        match body {
            Body::Of(_) => self.units(teams),
            Body::Unlisted { own: true, irregular: false } => "His own body".into(),
            Body::Unlisted { own: true, irregular: true } => "His own body, if irregular".into(),
            Body::Unlisted { own: false, irregular: false } => "A regular body".into(),
            Body::Unlisted { own: false, irregular: true } => "An irregular body".into(),
        }
    }

    /// A team that is named after its leader is "his force", in a sentence that has named him.
    fn company(self, company: Company) -> String {
        let Company::Team(team) = company else { return "a body".into() };
        let own = format!("{}’s ", self.leader(self.0.command_of(team)));
        let name = self.unit(team);
        name.strip_prefix(&own).map_or(name.into(), |rest| format!("his {rest}"))
    }

    /// What is known of a leader, to stand beside his name: "poor, with the Guard".
    pub fn standing(self, leader: &LeaderView) -> String {
        let rating = match leader.rating {
            _ if leader.destroyed => return "destroyed".into(),
            _ if leader.lost => Some("leaderless".into()),
            Some(rating) => Some(rating_name(rating)),
            None if self.0.is_in_the_open(leader.command) => Some("not rated yet".into()),
            None => leader.joined.is_none().then(|| "rating unknown".into()),
        };
        let mut parts = Vec::from_iter(rating);
        parts.extend(leader.joined.map(|company| format!("with {}", self.company(company))));
        parts.extend(leader.engaged.then(|| "in close combat".into()));
        parts.join(", ")
    }

    pub(super) fn rota_event(self, event: rota::Event) -> String {
        let name = |command| self.leader(command);
        match event {
            rota::Event::Booked { command, turn, rating, fumbled } => {
                let modifier =
                    i32::from(self.0.leaders.tables.command(rating)) + i32::from(fumbled);
                let with = match modifier {
                    0 => String::new(),
                    _ => format!(", with {} on the die", signed(modifier)),
                };
                format!("{} will act on turn {turn}{with}", name(command))
            }
            rota::Event::BroughtForward(command) => {
                format!("{} is brought forward to turn 1, as his side goes first", name(command))
            }
            rota::Event::Tossed { turn, winner } => {
                let goes = self.side_does(winner, "go", "goes");
                format!("Both sides are on turn {turn}, and {goes} first")
            }
        }
    }

    pub(super) fn commands_event(self, event: &Event) -> String {
        let name = |command| self.leader(command);
        match *event {
            Event::Rated { command, rating } => {
                format!("{} is rated {}", name(command), rating_name(rating))
            }
            Event::Activates { command, turn: Some(turn) } => {
                format!("Turn {turn}: {} activates", self.command(command))
            }
            Event::Activates { command, turn: None } => {
                format!("{} activates", self.command(command))
            }
            Event::Waits(command) => format!("{} lets another go first", name(command)),
            Event::Joins { command, company: Some(company) } => {
                format!("{} joins {}", name(command), self.company(company))
            }
            Event::Joins { command, company: None } => {
                format!("{} is no longer with any body", name(command))
            }
            Event::Tested { body, ref teams, target, outcome } => {
                let result = match outcome {
                    Outcome::Passed => "passed",
                    Outcome::Failed => "failed",
                    Outcome::Fumbled => "fumbled",
                };
                let most = target.number();
                format!("{} needed {most} or less, and {result}", self.body(body, teams))
            }
            Event::Halts(command) => format!("{} moves nothing more", name(command)),
            Event::Loosed(ref teams) => format!(
                "Neither moved nor held, {} must advance on the nearest enemy",
                self.units(teams)
            ),
            Event::Finished(command) => format!("{} has had its activation", self.command(command)),
            Event::Falls(command) => {
                format!("{} is lost, and his command is leaderless", name(command))
            }
            Event::Destroyed(command) => format!("{} is destroyed", self.command(command)),
        }
    }

    /// What a correction says is so.
    pub(super) fn commands_fact(self, correction: Correction) -> String {
        let name = |command| self.leader(command);
        match correction {
            Correction::Lost { command, lost: true } => format!("{} is lost", name(command)),
            Correction::Lost { command, lost: false } => format!("{} is back", name(command)),
            Correction::Destroyed { command, destroyed } => {
                let state = if destroyed { "destroyed" } else { "back" };
                format!("{} is {state}", self.command(command))
            }
            Correction::Rate { command, rating } => {
                format!("{} is {}", name(command), rating_name(rating))
            }
            Correction::Engaged { command, engaged } => {
                let state = if engaged { "in" } else { "out of" };
                format!("{}’s body is {state} close combat", name(command))
            }
            Correction::Split(team) => self.does(team, "has split from the group"),
            Correction::Merge { team, with } => {
                format!("{} and {} are in one group", self.unit(team), self.unit(with))
            }
        }
    }

    /// The same, for a button that stands under the name of its leader or its team.
    pub(super) fn commands_fact_in_short(self, correction: Correction) -> String {
        match correction {
            Correction::Lost { lost: true, .. } => "Leader lost".into(),
            Correction::Lost { lost: false, .. } => "Leader back".into(),
            Correction::Destroyed { destroyed: true, .. } => "Command destroyed".into(),
            Correction::Destroyed { destroyed: false, .. } => "Command back".into(),
            Correction::Rate { rating, .. } => format!("Rate him {}", rating_name(rating)),
            Correction::Engaged { engaged: true, .. } => "In close combat".into(),
            Correction::Engaged { engaged: false, .. } => "Out of close combat".into(),
            Correction::Split(team) => format!("Split off {}", self.unit(team)),
            Correction::Merge { with, .. } => format!("Group with {}", self.unit(with)),
        }
    }
}

pub(super) fn why(reason: Reason) -> Why {
    match reason {
        Reason::Passed => Why::new("Its leader passed a test for it.", &[L7, JUDGEMENT]),
        Reason::Unmoved => Why::new(
            "It is not moving. Whether its leader failed a test, or never tried one for it, is his secret.",
            &[L7, L11],
        ),
        Reason::Held => Why::new("It is impetuous, and its leader has held it.", &[L13, JUDGEMENT]),
        Reason::Impetuous => Why::new("It is impetuous, and was neither moved nor held.", &[L13]),
    }
}
