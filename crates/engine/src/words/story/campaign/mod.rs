//! A campaign's turns as prose.

mod paragraph;
mod phases;

use super::{paragraphs, sentences, series};
use crate::battle::Verdict;
use crate::campaign::story::{Chapter, Story, Theatre};
use crate::campaign::{
    Aim, Banner, Campaign, Cause, Change, Contest, Ending, Event, GOVERNMENT, Loss, REBEL, Subject,
};
use crate::forces::Side;
use crate::play::{Happening, Line};
use crate::words::{CampaignWords, capital};

impl CampaignWords<'_> {
    /// Where a side's forces began.
    pub fn order_of_battle(self, theatre: &Theatre, side: Side) -> String {
        let forces = theatre.forces.iter().filter(|it| it.side == side);
        let forces = series(
            forces.map(|&it| format!("{} at {}", self.introduce(it), self.zone(it.zone))).collect(),
        );
        let who = if side == REBEL { "We" } else { "The enemy" };
        let forces = if forces.is_empty() { "no force in the field" } else { &forces };
        format!("{who} began with {forces}.")
    }

    /// "September 1745: Victory at Perth".
    pub fn headline(self, chapter: &Chapter) -> String {
        let news = |event: &Event| match *event {
            Event::Decided { zone, winner, major } => {
                let outcome = super::outcome_name(Verdict::for_side(winner));
                Some((2 + u8::from(major), format!("{outcome} at {}", self.zone(zone))))
            }
            Event::Taken { side: REBEL, zone } if self.0.chart[zone].news => {
                Some((1, format!("{} taken", self.zone(zone))))
            }
            _ => None,
        };
        match chapter.events().filter_map(news).max_by_key(|it| it.0) {
            Some((_, headline)) => format!("{}: {headline}", self.turn(chapter.turn)),
            None => self.turn(chapter.turn),
        }
    }

    /// A paragraph for each half of a turn, and one for each clash.
    pub fn account(self, lines: &[Line<Campaign>]) -> Vec<String> {
        let events: Vec<_> =
            lines.iter().filter_map(|line| Some((line.event()?, line.secret))).collect();
        let goes_on = |_: &(&Event, bool), next: &(&Event, bool)| {
            !matches!(next.0, Event::HalfBegins(_) | Event::Engaged { .. })
        };
        paragraphs(events.chunk_by(goes_on).map(|events| self.paragraph("", events)))
    }

    /// A turn's secret throws, in a paragraph. Those for the weather are only listed.
    pub fn secret_throws(self, chapter: &Chapter) -> Option<String> {
        let (mut throws, mut weather) = (Vec::new(), Vec::new());
        for line in chapter.lines.iter().filter(|it| it.secret && !it.dice.is_empty()) {
            match line.what {
                Happening::Event(Event::Tested { subject: Subject::Weather(..), .. }) => {
                    weather.extend(line.dice.iter().map(|it| it.face.to_string()))
                }
                Happening::Event(Event::GroundThrown { .. }) => {}
                _ => throws.push(line.sentence(self.0)),
            }
        }
        throws.extend((!weather.is_empty()).then(|| {
            format!("The enemy’s weather was thrown in secret (dice: {}).", weather.join(", "))
        }));
        (!throws.is_empty()).then(|| format!("{}. {}", self.turn(chapter.turn), throws.join(" ")))
    }

    /// Each change of policy.
    pub fn policies(self, story: &Story) -> Vec<String> {
        story
            .policies()
            .into_iter()
            .map(|(turn, it)| format!("{}: the policy is {}.", self.turn(turn), self.policy(it)))
            .collect()
    }

    /// The orders that the Government gave its armies in a turn, with their aims.
    pub fn motives(self, chapter: &Chapter) -> Option<String> {
        let orders = chapter.events().filter(
            |it| matches!(it, Event::Ordered { aim, .. } if !matches!(aim, Aim::Garrison(_))),
        );
        let orders = sentences(orders.map(|it| self.event(it)).collect());
        (!orders.is_empty()).then(|| format!("{}. {orders}", self.turn(chapter.turn)))
    }

    fn told(self, event: &Event) -> Option<String> {
        let (introduce, zone) = (|force| self.introduce(force), |zone| self.zone(zone));
        Some(match *event {
            Event::Sailed { force, to } => {
                format!("{} sailed from {} to {}", introduce(force), zone(force.zone), zone(to))
            }
            Event::DugIn(force) => format!("{} dug in at {}", introduce(force), zone(force.zone)),
            Event::Detached(force @ Banner { leader: Some(leader), .. }) => {
                format!(
                    "{} was given a force of his own ({}) at {}",
                    self.leader(leader),
                    force.strength,
                    zone(force.zone)
                )
            }
            Event::Detached(force) => {
                format!("we split off a detachment of {} at {}", force.strength, zone(force.zone))
            }
            Event::Engaged { attacker, defender } => {
                format!(
                    "{} attacked {} at {}",
                    introduce(attacker),
                    introduce(defender),
                    zone(defender.zone)
                )
            }
            Event::Decided { winner, major, .. } => {
                let battle = if major { "a major battle" } else { "a skirmish" };
                let end = winner.map_or("neither side won", |it| {
                    if it == REBEL { "we won" } else { "we lost" }
                });
                format!("it was {battle}, and {end} it")
            }
            Event::Withdrew { force, to } => {
                format!("{} fell back on {}", self.force_again(force), zone(to))
            }
            Event::Lost { force, strength: strength @ 1.., by } => {
                self.loss(force, strength, by)?
            }
            Event::Tested { subject, passed, .. } => self.test_result(subject, passed)?,
            Event::Contested { contest: Contest::Sea(sea), winner, .. } => {
                let fate =
                    if winner == REBEL { "fought its way across" } else { "was turned back in" };
                format!("our convoy {fate} {}", self.area(sea))
            }
            Event::Truce(true) => "negotiations opened".into(),
            Event::Truce(false) => "negotiations were broken off".into(),
            Event::LeaderFalls(it) => format!("{} was killed or taken", self.leader(it)),
            Event::LeaderFlees(it, to) => format!("{} escaped to {}", self.leader(it), zone(to)),
            Event::Board(Change::Met(true)) => "the armies met".into(),
            Event::Board(Change::Winter(is)) => {
                if is { "winter set in" } else { "winter ended" }.into()
            }
            _ => return None,
        })
    }

    fn test_result(self, subject: Subject, passed: bool) -> Option<String> {
        Some(match (subject, passed) {
            (Subject::Intelligence, true) => "news came of the enemy".into(),
            (Subject::Intelligence, false) => "we heard nothing of the enemy".into(),
            (Subject::Interception(force, at), true) => {
                format!("{} intercepted the march at {}", self.introduce(force), self.zone(at))
            }
            (Subject::Evasion(force), true) => format!("{} slipped away", self.introduce(force)),
            (Subject::Siege(force), _) => {
                let verb = if passed { "fell to" } else { "held out against" };
                format!("{} {verb} {}", self.stronghold(force.zone), self.introduce(force))
            }
            _ => return None,
        })
    }

    fn loss(self, force: Banner, strength: u32, by: Loss) -> Option<String> {
        let (name, zone) = (self.force_again(force), self.zone(force.zone));
        Some(match by {
            Loss::ForcedMarch(_) => format!("a forced march cost {name} {strength} in stragglers"),
            Loss::Overrun => format!("{} was overrun at {zone}", self.introduce(force)),
            Loss::Battle if strength >= force.strength => format!("{name} was destroyed"),
            Loss::Battle => format!("{name} lost {strength} of its {}", force.strength),
            Loss::Surrender => format!("{name} had nowhere to go, and surrendered"),
            Loss::Garrison => format!("the garrison of {zone} ({strength}) surrendered"),
            Loss::Sea => format!("{name} lost {strength} at sea"),
            Loss::Attrition | Loss::Scouts => return None,
        })
    }

    /// A force that the reader has met already.
    fn force_again(self, force: Banner) -> String {
        if (force.leader, force.side) == (None, REBEL) {
            "our detachment".into()
        } else {
            self.force(force)
        }
    }

    /// A force when it is first named, with its strength.
    fn introduce(self, force: Banner) -> String {
        match (force.leader, force.side) {
            (None, REBEL) => format!("a detachment of ours ({})", force.strength),
            (None, GOVERNMENT) => format!("a {} force ({})", self.side(GOVERNMENT), force.strength),
            _ => self.sized(force),
        }
    }

    /// Once it is over: who won and why, and what we had to show for it.
    pub fn verdict_of(self, story: &Story) -> Option<String> {
        let ending = story.ending?;
        let score = self.final_score(ending, &story.gains, "We").join(" ");
        Some(format!("{}. {} {score}", super::outcome_name(ending.verdict), self.result(ending)))
    }

    /// Why it ended as it did.
    pub fn result(self, Ending { verdict, cause }: Ending) -> String {
        let (city, seat) = (self.capital(), self.seat());
        capital(&match (cause, verdict) {
            (Cause::Capital, _) => format!("{city} was ours, and the war with it."),
            (Cause::Claimant, _) => {
                format!("{} was lost, and the cause with him.", self.claimant())
            }
            (Cause::Terms, Verdict::Player) => format!("terms were agreed, and we kept {seat}."),
            (Cause::Terms, _) => format!("terms were agreed, but we did not hold {seat}."),
            (Cause::Time, Verdict::Player) => {
                format!("time ran out, and we held {seat} and enough towns to stand on.")
            }
            (Cause::Time, Verdict::Draw) => {
                format!("time ran out, and we held {seat} but too little else.")
            }
            (Cause::Time, Verdict::Enemy) => format!("time ran out, and we did not hold {seat}."),
            (Cause::Called, _) => "we stopped the campaign there.".into(),
        })
    }
}
