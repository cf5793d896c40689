//! The labels of a campaign's choices and extras.

use crate::battle::{Venue, Verdict};
use crate::campaign::{
    Campaign, Change, Check, Correction, Force, Question, REBEL, Reply, View, ZoneId,
};
use crate::dice::Table;
use crate::play::Tap;
use crate::words::offers::common_labels;
use crate::words::{Offer, capital, count, percent};

/// "67%".
pub(super) fn chance(check: &Check) -> String {
    let (passes, throws) = check.chances();
    percent(passes, throws)
}

/// ", forced with a 33% risk of losing 1".
fn straggling(losses: Table<u32>) -> String {
    let costly = || losses.into_iter().filter(|&it| it > 0);
    let risk = percent(costly().count() as u32, losses.len() as u32);
    match costly().min().zip(costly().max()) {
        None => ", forced".into(),
        Some((least, most)) if least == most => {
            format!(", forced with a {risk} risk of losing {most}")
        }
        Some((least, most)) => format!(", forced with a {risk} risk of losing {least} to {most}"),
    }
}

impl View<'_> {
    pub fn offer(&self, tap: &Tap<Campaign>) -> Offer {
        let (label, short) = match tap {
            Tap::Reply(reply) => match reply.force().and_then(|it| self.known.force(it)) {
                Some(force) => {
                    let (order, short) = self.order_labels(force, reply);
                    (
                        format!("{}: {order}", capital(&self.words().force(force.banner(REBEL)))),
                        short,
                    )
                }
                None => (self.reply_label(reply), self.reply_label(reply)),
            },
            Tap::Correct(correction) => self.correction_labels(correction),
            _ => common_labels(tap),
        };
        Offer { id: tap.id(self.known.campaign), label, short }
    }

    fn order_labels(&self, force: &Force, reply: &Reply) -> (String, String) {
        let words = self.words();
        match *reply {
            Reply::March { to, .. } | Reply::Sail { to, .. } => {
                let verb = if matches!(reply, Reply::Sail { .. }) { "sail" } else { "march" };
                (
                    format!("{verb} to {} ({})", words.zone(to), self.prospect(force, reply, to)),
                    words.zone(to).into(),
                )
            }
            Reply::Detach { leader, strength, .. } => {
                let under = leader
                    .map_or("with no leader".into(), |it| format!("under {}", words.leader(it)));
                (format!("detach {strength} {under}"), strength.to_string())
            }
            Reply::Scouts { strength: 0, .. } => ("call in the scouts".into(), "None".into()),
            Reply::Scouts { strength, .. } => {
                (format!("have {strength} out scouting"), strength.to_string())
            }
            Reply::Garrison { strength: 0, .. } => {
                (format!("take up the garrison of {}", words.zone(force.zone)), "None".into())
            }
            Reply::Garrison { strength, .. } => (
                format!("leave a garrison of {strength} in {}", words.zone(force.zone)),
                strength.to_string(),
            ),
            _ => ("dig in".into(), "Dig in".into()),
        }
    }

    /// What a march or a voyage would cost and bring: "2 zones, raises 2".
    pub fn prospect(&self, force: &Force, reply: &Reply, to: ZoneId) -> String {
        let (known, words) = (self.known, self.words());
        let going = match self.route(reply) {
            Some(route) => {
                let straggling = route.forced.then(|| straggling(known.stragglers(force, route)));
                count(route.path.len(), "zone") + &straggling.unwrap_or_default()
            }
            None => {
                let seas = known.crossing(force.zone, to).unwrap_or_default();
                let unseen = seas.iter().map(|&sea| known.patrol(sea).chances());
                let (slips, throws) = unseen.fold((1, 1), |all, (found, throws)| {
                    (all.0 * (throws - found), all.1 * throws)
                });
                format!("{} to cross unseen", percent(slips, throws))
            }
        };
        let battle = known.report(to).zip(known.odds_at(force, to)).map(|(report, odds)| {
            let ((wins, throws), enemy) = (odds.chances(), words.sized(report.banner()));
            match known.overruns(force.strength(), report.troops.strength(), report.dug_in) {
                true => format!("overruns {enemy}"),
                false => format!("attacks {enemy}, {} to win", percent(wins, throws)),
            }
        });
        let (garrison, recruits) = (known.their_garrison(to), known.recruits_at(to));
        let waiting: Vec<_> = known.waiting_at(to).collect();
        let notes = [
            Some(going),
            battle,
            (garrison > 0).then(|| {
                format!(
                    "{} to take its garrison",
                    chance(&known.siege(force.strength(), true, to, garrison))
                )
            }),
            (recruits > 0).then(|| format!("raises {recruits}")),
            (!waiting.is_empty()).then(|| format!("meets {}", words.leaders(&waiting))),
            known
                .independence(force, to)
                .map(|check| format!("{} to obey the order", chance(&check))),
        ];
        notes.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    fn reply_label(&self, reply: &Reply) -> String {
        let has_map = !self.known.campaign.is_companion();
        let of_force = |zone: ZoneId, check: &dyn Fn(&Force) -> Check| {
            self.known
                .stack(zone)
                .map(|it| format!(" ({})", chance(&check(&it))))
                .unwrap_or_default()
        };
        match (reply, self.question) {
            (Reply::Done, Some(Question::Briefing)) if has_map => "Raise the standard".into(),
            (Reply::Done, Some(Question::Briefing)) => "Begin the first turn".into(),
            (Reply::Done, Some(Question::Aftermath(_))) => "Back to the map".into(),
            (Reply::Done, _) => if has_map { "Carry on" } else { "Done" }.into(),
            (Reply::EndTurn, _) => if has_map { "End my turn" } else { "End my half" }.into(),
            (Reply::Intercept(true), Some(Question::Intercept { by, .. })) => {
                format!("Try to intercept{}", of_force(by.zone, &|it| self.known.interception(it)))
            }
            (Reply::Intercept(_), _) => "Let it pass".into(),
            (Reply::Evade, Some(&Question::Battle { zone, .. })) => {
                format!("Try to slip away{}", of_force(zone, &|it| self.known.evasion(it)))
            }
            (Reply::Fight(Venue::Table), _) => "Fight it on the table".into(),
            (Reply::Fight(Venue::Screen), _) => "Fight it on screen".into(),
            (Reply::Settle, Some(Question::Battle { odds, .. })) => {
                let (wins, throws) = odds.chances();
                format!("Settle it at once ({} to win)", percent(wins, throws))
            }
            (Reply::Pick(among), _) => format!("Among {among}"),
            _ => self.words().reply_id(reply),
        }
    }

    fn correction_labels(&self, correction: &Correction) -> (String, String) {
        let words = self.words();
        match *correction {
            Correction::End(verdict) => {
                let short = match verdict {
                    Verdict::Player => "I have won",
                    Verdict::Enemy => "I have lost",
                    Verdict::Draw => "A draw",
                };
                (format!("End the campaign: {short}"), short.into())
            }
            Correction::Board(change) => {
                let short = match change {
                    Change::Tally(tally, count)
                        if count > self.known.open.board.tallies.get(tally) =>
                    {
                        "+".into()
                    }
                    Change::Tally(..) => "−".into(),
                    Change::Winter(_) => "Winter".into(),
                    Change::Present(_, area, _) => crate::words::place_label(words.area(area)),
                    Change::Met(_) => "Forces have met".into(),
                    Change::Intervention => {
                        format!("{} intervention rises", self.known.campaign.names.ally)
                    }
                };
                (words.change(change), short)
            }
            Correction::Battle(ref correction) => {
                (correction.words.clone(), correction.words.clone())
            }
        }
    }
}
