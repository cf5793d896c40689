//! A series' events, each as one sentence. A unit's name leads, so that no verb need agree with it.

use super::SeriesWords;
use crate::battle::Verdict;
use crate::forces::Side;
use crate::keyword::Keyword;
use crate::series::{Change, Event, Reason, Sequel};
use crate::situation::Kind;
use crate::words::{capital, signed};

impl SeriesWords<'_> {
    pub fn event(self, event: &Event) -> String {
        match event {
            Event::Begins { number, title, fairness, .. } => format!(
                "Battle {number} is “{title}”. Your side won {} of {} trial games of it",
                fairness.wins, fairness.games
            ),
            Event::Decided { number, title, verdict } => {
                format!("Battle {number}, “{title}”, was {}", result(*verdict))
            }
            &Event::Recovered { member, modifier, .. } if modifier != 0 => format!(
                "{} ({} to the die): {}",
                self.member(member),
                signed(modifier.into()),
                self.fortune(event).unwrap_or_default()
            ),
            Event::Recovered { member, .. }
            | Event::Honoured { member, .. }
            | Event::Promoted { member, .. }
            | Event::Replaced { member, .. } => {
                format!("{}: {}", self.member(*member), self.fortune(event).unwrap_or_default())
            }
            Event::ReserveSpent => "The enemy has used the last of his reserve".into(),
            Event::Next(next) => format!(
                "{}. Next: {}",
                self.reason(*next),
                next.situation.in_words().to_lowercase()
            ),
            Event::Changed(change) => format!("Corrected. {}", self.change(*change)),
            Event::Ended(ending) => self.ending(*ending),
            Event::Battle(event) => event.words.clone(),
        }
    }

    /// What an event does to its unit, to follow that unit's name.
    pub(super) fn fortune(self, event: &Event) -> Option<String> {
        Some(match *event {
            Event::Recovered { lost, back, left, .. } => {
                let back = match back {
                    0 if left == 0 => "none came back, so struck off".into(),
                    0 => "none came back".into(),
                    back if back == lost && lost > 1 => "all came back".into(),
                    back => format!("{back} came back"),
                };
                format!("lost {}, and {back}", self.strength(lost))
            }
            Event::Honoured { ref battle, .. } => format!("honoured for “{battle}”"),
            Event::Promoted { to, .. } => format!("now {}, by experience", to.word()),
            Event::Replaced { by, is_raised: false, .. } => {
                format!("{} replaced", self.strength(by))
            }
            Event::Replaced { by, .. } => {
                format!("raised again as green troops, with {}", self.strength(by))
            }
            _ => return None,
        })
    }

    /// Why the next battle is the one that it is.
    pub fn reason(self, Sequel { situation, reason }: Sequel) -> String {
        let general = capital(&self.0.general.name);
        let either = |attacking: &str, defending: &str| {
            let told = if situation.attacker == Side::Player { attacking } else { defending };
            told.replace("{general}", &general)
        };
        match reason {
            Reason::Undecided => "Nothing was settled, and both armies move again".into(),
            Reason::Reprisal => either(
                "His raid calls for an answer",
                "{general} means to pay you back for your raid",
            ),
            Reason::Cornered => either(
                "{general} is cornered, with what is left of his force",
                "You are cornered, with what is left of your force",
            ),
            Reason::Beaten => {
                either("{general} is beaten, and falls back", "You are beaten, and must fall back")
            }
            Reason::CutOff => either(
                "The pursuit got past you, and you are cut off",
                "{general} is cut off by your pursuit",
            ),
            Reason::AtTheRiver if situation.kind == Kind::Crossing => either(
                "{general} has got away behind a river",
                "Your rearguard won you time to reach a river",
            ),
            Reason::AtTheRiver => either(
                "{general} has got away, and turns to face you",
                "Your rearguard won you time to turn and face him",
            ),
            Reason::Refitting => either(
                "Your troops are safe, but short of everything",
                "{general} must bring up supplies",
            ),
            Reason::Besieged => either(
                "Your stand held, and help must get to it",
                "{general} held out, and help is on its way to him",
            ),
            Reason::Emboldened => either(
                "Your success lets you go over to the attack",
                "{general} follows up his success",
            ),
            Reason::Chosen => "You chose this battle".into(),
        }
    }

    pub(super) fn change(self, change: Change) -> String {
        match change {
            Change::Strength(member, 0) => format!("{}: struck off", self.member(member)),
            Change::Strength(member, it) => {
                format!("{}: {}", self.member(member), self.strength(it))
            }
            Change::Quality(member, it) => format!("{}: {}", self.member(member), it.word()),
            Change::Experience(member, it) => format!("{}: experience {it}", self.member(member)),
            Change::Honour { member, battle, is_given } => {
                format!(
                    "{}: {}honour for battle {}",
                    self.member(member),
                    if is_given { "an " } else { "no " },
                    u32::from(battle) + 1
                )
            }
            Change::Result(battle, verdict) => {
                format!("Battle {} was {}", u32::from(battle) + 1, result(verdict))
            }
            Change::Next(it) => format!("Next: {}", it.in_words().to_lowercase()),
            Change::Rating(it) => format!(
                "{} is rated {}",
                capital(&self.0.general.name),
                it.word().replace('-', " ")
            ),
            Change::Temperament(it) => {
                format!("{} is {}", capital(&self.0.general.name), it.word())
            }
            Change::Table(table, it) => format!("{}: {it}", table.label()),
        }
    }
}

pub(super) fn result(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Player => "won",
        Verdict::Enemy => "lost",
        Verdict::Draw => "drawn",
    }
}
