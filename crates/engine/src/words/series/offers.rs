//! The ids and labels of a series' choices and corrections.

use super::SeriesWords;
use super::events::result;
use crate::battle::{Venue, Verdict};
use crate::forces::Side;
use crate::keyword::Keyword;
use crate::play::Tap;
use crate::series::{Change, Correction, MemberId, Reply, Series};
use crate::words::offers::common_labels;
use crate::words::{Offer, capital};

impl SeriesWords<'_> {
    pub fn reply_id(self, reply: &Reply) -> String {
        match reply {
            Reply::Fight(venue) => format!("fight:{}", venue.word()),
            Reply::Done => "continue".into(),
            Reply::Battle(reply) => reply.words.clone(),
        }
    }

    pub fn correction_id(self, correction: &Correction) -> String {
        let key = |member: MemberId| &self.0[member].key;
        let change = match correction {
            Correction::Change(change) => *change,
            Correction::End => return "end-series".into(),
            Correction::Battle(correction) => return correction.words.clone(),
        };
        match change {
            Change::Strength(member, it) => format!("strength:{}:{it}", key(member)),
            Change::Quality(member, it) => format!("quality:{}:{}", key(member), it.word()),
            Change::Experience(member, it) => format!("experience:{}:{it}", key(member)),
            Change::Honour { member, battle, is_given } => {
                format!(
                    "{}honour:{}:{}",
                    if is_given { "" } else { "no-" },
                    key(member),
                    u32::from(battle) + 1
                )
            }
            Change::Result(battle, it) => format!("result:{}:{}", u32::from(battle) + 1, it.word()),
            Change::Next(it) => {
                format!(
                    "next:{}:{}",
                    it.kind.word(),
                    if it.attacker == Side::Player { "attack" } else { "defend" }
                )
            }
            Change::Rating(it) => format!("rating:{}", it.word()),
            Change::Temperament(it) => format!("temperament:{}", it.word()),
            Change::Table(table, it) => format!("table:{}:{it}", table.word()),
        }
    }

    pub fn offer(self, tap: &Tap<Series>) -> Offer {
        let both = |label: &str| (label.to_owned(), label.to_owned());
        let (label, short) = match tap {
            Tap::Reply(Reply::Fight(Venue::Table)) => {
                ("Fight it on the table".into(), "On the table".into())
            }
            Tap::Reply(Reply::Fight(Venue::Screen)) => {
                ("Fight it on screen".into(), "On screen".into())
            }
            Tap::Reply(Reply::Done) => both("Back to the series"),
            Tap::Correct(Correction::End) => both("End the series, by the score as it stands"),
            &Tap::Correct(Correction::Change(change)) => (self.change(change), value(change)),
            Tap::Reply(Reply::Battle(it)) => both(&it.words),
            Tap::Correct(Correction::Battle(it)) => both(&it.words),
            _ => common_labels(tap),
        };
        Offer { id: tap.id(self.0), label, short }
    }

    /// "Won", "Lost" or "Drawn".
    pub fn result(self, verdict: Verdict) -> String {
        capital(result(verdict))
    }
}

/// What a change makes of whatever it is to, for a button under the name of that.
fn value(change: Change) -> String {
    match change {
        Change::Strength(_, it) | Change::Experience(_, it) | Change::Table(_, it) => {
            it.to_string()
        }
        Change::Quality(_, it) => capital(it.word()),
        Change::Honour { battle, is_given, .. } => {
            format!(
                "{} for battle {}",
                if is_given { "Give one" } else { "Remove that" },
                u32::from(battle) + 1
            )
        }
        Change::Result(_, it) => capital(result(it)),
        Change::Next(it) => it.in_words().into(),
        Change::Rating(it) => capital(&it.word().replace('-', " ")),
        Change::Temperament(it) => capital(it.word()),
    }
}
