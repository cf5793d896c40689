//! The initiative order in words, with the hidden enemy and the opportunist beside it.

mod hidden;
mod opportunist;
pub(super) mod rules;
mod scene;

use super::{Prompt, Rows, Why, Words, capital, percent, signed};
use crate::battle::initiative::{Event, Loss, Question, Reply, Setback};
use crate::battle::{self, PlayerView};
use crate::dice::Test;
use crate::forces::{Side, UnitId};
use crate::keyword::Keyword;
use rules::*;

pub(super) use opportunist::why as opportunist_why;
pub use scene::SceneText;

impl Words<'_> {
    pub(super) fn initiative_event(self, event: Event) -> String {
        match event {
            Event::First(side) => capital(&self.side_has(side)) + " the first initiative",
            Event::Tested { unit, setback, passed } => {
                let number = self.number(unit);
                let result = number.verb(if passed { "passes" } else { "fails" });
                format!(
                    "{}, and {result} {} morale test",
                    self.setback(unit, setback),
                    number.its()
                )
            }
            Event::Lost { side, loss } => self.loss(side, loss),
            Event::Reacts { by, unit, effect } => {
                let (target, result) = (self.unit(unit), self.result(unit, effect));
                self.does(by, &format!("reacts, firing on {target}, {result}"))
            }
        }
    }

    /// "You lose the initiative: Alpha is suppressed".
    pub fn loss(self, side: Side, loss: Loss) -> String {
        let does = |you, it| capital(&self.side_does(side, you, it));
        match loss {
            Loss::Setback { unit, setback } => {
                let cause = self.cause_of_loss(unit, setback);
                format!("{} the initiative: {cause}", does("lose", "loses"))
            }
            Loss::Ceded if self.0.keeps_secrets(side) => {
                "The enemy gives up the initiative, rather than cross open ground under your guns"
                    .into()
            }
            Loss::Ceded => format!("{} up the initiative", does("give", "gives")),
            Loss::Passed => format!("{} the initiative pass", does("let", "lets")),
        }
    }

    fn cause_of_loss(self, unit: UnitId, setback: Setback) -> String {
        let fails = self.number(unit).either(", and loses its nerve", ", and lose their nerve");
        let test = if setback.is_tested() { fails } else { "" };
        self.setback(unit, setback) + test
    }

    pub(super) fn setback(self, unit: UnitId, setback: Setback) -> String {
        let did = match setback {
            Setback::Beaten => "is checked in close combat",
            Setback::Suppressed => "is suppressed",
            Setback::Overwhelmed => "has more pins than command stands",
            Setback::Casualties => "takes casualties",
            Setback::FireFailed => "attacks to no effect",
            Setback::SpotFailed => "fails to spot",
            Setback::RallyFailed => "fails a rally",
            Setback::Surprised => "is taken by surprise",
            Setback::Pinned => "has taken more than three pins",
            Setback::Shelled => "takes casualties from explosives",
            Setback::Baulked => "fails to cross an obstacle",
            Setback::LeaderFell => "sees a leader fall",
        };
        self.does(unit, did)
    }

    pub(super) fn initiative_reply_id(self, reply: Reply) -> String {
        match reply {
            Reply::Cede => "cede".into(),
            Reply::Suffers { unit, setback } => {
                format!("setback:{}:{}", self.unit_key(unit), setback.word())
            }
            Reply::Morale(None) => "morale:throw".into(),
            Reply::Morale(Some(true)) => "morale:passed".into(),
            Reply::Morale(Some(false)) => "morale:failed".into(),
            Reply::Unsighted => "unsighted".into(),
        }
    }

    /// A reply's whole label, and the short one for a button under a heading.
    pub(super) fn initiative_labels(self, reply: Reply) -> (String, String) {
        let short = match reply {
            Reply::Cede => "Give up the initiative",
            Reply::Morale(None) => "Test it for me",
            Reply::Morale(Some(true)) => "It passed, by my rules",
            Reply::Morale(Some(false)) => "It failed, by my rules",
            Reply::Unsighted => "Not in sight",
            Reply::Suffers { setback, .. } => match setback {
                Setback::Beaten => "Lost a close combat",
                Setback::SpotFailed => "Failed to spot",
                Setback::RallyFailed => "Failed a rally",
                Setback::Surprised => "Was surprised",
                Setback::Pinned => "Over three pins",
                Setback::Shelled => "Hit by explosives",
                Setback::Baulked => "Stuck at an obstacle",
                Setback::LeaderFell => "Its leader fell",
                _ => setback.word(),
            },
        };
        match reply {
            Reply::Suffers { unit, setback } => (self.setback(unit, setback), short.into()),
            _ => (short.into(), short.into()),
        }
    }

    fn toss_working(self) -> Rows {
        let rows = |&side: &Side| {
            let named = ["attacking", "tribal", "boldness"]
                .into_iter()
                .zip(self.0.initiative.modifiers(side));
            let whose = capital(self.sides_own(side));
            named
                .filter(|it| it.1 != 0)
                .map(move |(why, it)| (format!("{whose} die: {why}"), signed(it)))
        };
        Side::ALL.iter().flat_map(rows).collect()
    }
}

impl PlayerView<'_> {
    pub(super) fn initiative_prompt(&self, question: Question) -> Prompt {
        let words = self.words();
        match question {
            Question::Toss { first, again } => Prompt {
                working: words.toss_working(),
                ..Prompt::new("Who has the first initiative?", self.toss(first, again))
            },
            Question::Morale { unit, setback } => {
                let quality = self.scenario.roster[unit].quality;
                let test = self.scenario.initiative.tables.morale(quality);
                let side = words.side_does(self.scenario.roster.side(unit), "lose", "loses");
                let setback = words.setback(unit, setback);
                let stake = format!("{setback}. If the test fails, {side} the initiative.");
                Prompt {
                    working: vec![needs(&format!("{} troops need", capital(quality.word())), test)],
                    ..Prompt::new(format!("Morale test: {}", words.unit(unit)), stake)
                }
            }
            Question::Reaction { by, unit } => {
                let placed =
                    |unit| words.unit(unit).to_owned() + &words.where_if_known(self.place(unit));
                let (firer, mover) = (placed(by), placed(unit));
                let fires = words.number(by).verb("fires");
                Prompt::new(
                    "Reaction fire",
                    format!("{firer} {fires} on {mover}. What came of it?"),
                )
            }
            Question::Lost(Loss::Setback { unit, setback }) => {
                Prompt::new("Initiative lost", words.cause_of_loss(unit, setback) + ".")
            }
            Question::Lost(_) => Prompt::new("Initiative lost", ""),
        }
    }

    /// How the other side came to lose the initiative, for one who was not shown that on screen.
    pub(super) fn last_loss(&self) -> Option<String> {
        let (holder, loss) = self.initiative?;
        let is_new = matches!(self.question?, battle::Question::PlayerTurn);
        is_new.then_some(loss?).map(|loss| self.words().loss(holder.other(), loss) + ".")
    }

    /// Why the player is asked what they are, if it is for the sake of the initiative order.
    pub(super) fn initiative_why(&self) -> Option<Why> {
        use battle::Question::{Command, Initiative, Orders, PlayerTurn, Watch};
        Some(match self.question? {
            Initiative(Question::Toss { .. }) => Why::new("The battle is about to begin.", &[I2]),
            Initiative(Question::Morale { .. }) => Why::new("This may lose the initiative.", &[I4]),
            Initiative(Question::Reaction { .. }) => {
                Why::new("The nearest team that can fires on one that moves.", &[I1, I3])
            }
            Initiative(Question::Lost(_)) => Why::new("The other side now has it.", &[I3, I4]),
            PlayerTurn | Command | Orders | Watch => {
                self.words().turns().why_a_go.map(|(finding, rules)| Why::new(finding, rules))?
            }
            _ => return None,
        })
    }
}

/// A row for a test of one die that must reach some score.
fn needs(label: &str, test: Test) -> (String, String) {
    let passing = test.passing_faces();
    match passing {
        0 => (format!("{label} more than a 6"), percent(0_u8, 6)),
        1 => (format!("{label} a 6"), percent(passing, 6)),
        _ => (format!("{label} {} or more", 7 - passing), percent(passing, 6)),
    }
}
