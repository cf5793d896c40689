//! Some of a campaign's events as one paragraph, in which a march is told whole and like things are gathered.

use crate::campaign::{Banner, Change, Event, Loss, Policy, REBEL, Subject, Tally, ZoneId};
use crate::words::sides::Party;
use crate::words::story::sentences;
use crate::words::story::series;
use crate::words::{CampaignWords, count, list};

const LEARNED: &str = "we learned of";

/// A sentence, which later events may add to.
enum Told {
    Plain(String),
    March(March),
    /// On the player's own board: the Government's policy, and its moves each time that it acted on it.
    Orders(Policy, Vec<u16>),
}

struct March {
    /// As it set out.
    force: Banner,
    /// Where each stage of it ended.
    halts: Vec<ZoneId>,
    is_forced: bool,
    stragglers: u32,
}

struct Paragraph<'a> {
    words: CampaignWords<'a>,
    told: Vec<Told>,
    /// What comes many times over is one sentence, at the end: its lead, and its items.
    gathered: Vec<(&'static str, Vec<String>)>,
    /// The last figure that the player gave for each.
    tallies: Vec<(Tally, u32)>,
}

impl CampaignWords<'_> {
    /// Each event comes with whether it was a secret. A `lead` begins the first sentence.
    pub(super) fn paragraph(self, lead: &str, events: &[(&Event, bool)]) -> String {
        let mut paragraph =
            Paragraph { words: self, told: Vec::new(), gathered: Vec::new(), tallies: Vec::new() };
        events.iter().for_each(|&(event, is_secret)| paragraph.add(event, is_secret));
        let mut told = paragraph.finish();
        told.iter_mut().take(1).for_each(|first| first.insert_str(0, lead));
        sentences(told)
    }
}

impl Paragraph<'_> {
    fn add(&mut self, event: &Event, is_secret: bool) {
        // Where a force was found comes before where it went, and a march before the battle at its end.
        let words = self.words;
        let ends = |it: &mut (&str, Vec<String>)| match event {
            Event::Discovered(_) => false,
            Event::Engaged { .. } => true,
            // A town that changes hands again must not be told out of order.
            &Event::Taken { zone, .. } if it.1.iter().any(|item| item == words.zone(zone)) => true,
            _ => it.0 == LEARNED,
        };
        self.told.extend(self.gathered.extract_if(.., ends).map(in_one).map(Told::Plain));
        if let Some((lead, item)) = self.one_of_many(event, is_secret) {
            let is_counted =
                matches!(event, Event::Lost { .. } | Event::Raised { .. } | Event::Discovered(_));
            match self.gathered.iter_mut().find(|it| it.0 == lead) {
                Some((_, items)) if is_counted || !items.contains(&item) => items.push(item),
                Some(_) => {}
                None => self.gathered.push((lead, vec![item])),
            }
            return;
        }
        match *event {
            Event::Moves { policy, moves } if self.words.0.is_companion() => {
                match self.told.last_mut() {
                    Some(Told::Orders(same, all)) if *same == policy => all.push(moves),
                    _ => self.told.push(Told::Orders(policy, vec![moves])),
                }
            }
            Event::Board(Change::Tally(tally, count)) => {
                self.tallies.retain(|it| it.0 != tally);
                self.tallies.push((tally, count));
            }
            // Stragglers are thrown for before the march that costs them.
            Event::Lost { force, strength, by: Loss::ForcedMarch(_) } if !is_secret => {
                let march = self.march_of(force);
                (march.is_forced, march.stragglers) = (true, march.stragglers + strength);
            }
            // The Government's secret marches are only those of garrisons.
            Event::Lost { .. } => self.told.extend(self.words.told(event).map(Told::Plain)),
            _ if is_secret => {}
            Event::Marched { force, ref path, forced } => {
                let march = self.march_of(force);
                march.halts.extend(path.last());
                march.is_forced |= forced;
            }
            _ => self.told.extend(self.words.told(event).map(Told::Plain)),
        }
    }

    /// The one that brought a force to where it is, if nothing but marching has happened since, or else a new one.
    fn march_of(&mut self, force: Banner) -> &mut March {
        let leads_here = |it: &Told| matches!(it, Told::March(it) if (it.force.side, it.force.leader, it.end()) == (force.side, force.leader, force.zone));
        let since =
            self.told.iter().rposition(|it| !matches!(it, Told::March(_))).map_or(0, |it| it + 1);
        let found = (since..self.told.len()).find(|&it| leads_here(&self.told[it]));
        let index = found.unwrap_or_else(|| {
            self.told.push(Told::March(March {
                force,
                halts: Vec::new(),
                is_forced: false,
                stragglers: 0,
            }));
            self.told.len() - 1
        });
        let Told::March(march) = &mut self.told[index] else {
            unreachable!("it was found or made as one")
        };
        march
    }

    fn finish(self) -> Vec<String> {
        let words = self.words;
        let told = self.told.into_iter().map(|it| match it {
            Told::Plain(sentence) => sentence,
            Told::March(march) => march.in_words(words),
            Told::Orders(policy, moves) => orders(words, policy, &moves),
        });
        let tally = |&(tally, count): &(Tally, u32)| {
            format!("{} ({count})", words.tally_for(tally, Party::We))
        };
        let tallies = list(self.tallies.iter().map(tally));
        let tallies =
            (!tallies.is_empty()).then(|| format!("on our board we now counted {tallies}"));
        told.chain(self.gathered.into_iter().map(in_one)).chain(tallies).collect()
    }

    /// The words that lead a gathered sentence, and this event's part of it.
    fn one_of_many(&self, event: &Event, is_secret: bool) -> Option<(&'static str, String)> {
        let words = self.words;
        let either = |side, ours, theirs| if side == REBEL { ours } else { theirs };
        Some(match *event {
            Event::Taken { side, zone } => {
                (either(side, "we occupied", "the enemy took back"), words.zone(zone).into())
            }
            Event::Raised { side, zone, troops } => (
                either(
                    side,
                    "we gained",
                    if is_secret { "unknown to us, the enemy gained" } else { "the enemy gained" },
                ),
                format!("{} at {}", words.troops(troops), words.zone(zone)),
            ),
            Event::LeaderJoins(it) => (
                either(words.0[it].side, "we were joined by", "the enemy gave a command to"),
                words.leader(it).into(),
            ),
            Event::Discovered(force) => {
                (LEARNED, format!("{} at {}", words.introduce(force), words.zone(force.zone)))
            }
            Event::Lost { force, strength: strength @ 1.., by: Loss::Attrition } => (
                either(
                    force.side,
                    "sickness and desertion cost us",
                    "sickness and desertion cost the enemy",
                ),
                format!("{strength} at {}", words.zone(force.zone)),
            ),
            Event::Tested { subject: Subject::Weather(REBEL, area), passed: false, .. }
                if words.0.chart[area].sea.is_none() =>
            {
                ("we had foul weather in", words.area(area).into())
            }
            Event::Board(Change::Intervention)
            | Event::Tested { subject: Subject::Intervention, passed: true, .. } => {
                ("there was more hope of", format!("{} help", words.0.names.ally))
            }
            _ => return None,
        })
    }
}

impl March {
    fn end(&self) -> ZoneId {
        self.halts.last().copied().unwrap_or(self.force.zone)
    }

    fn in_words(&self, words: CampaignWords) -> String {
        let (force, from) = (words.introduce(self.force), words.zone(self.force.zone));
        let (verb, pace) = match (self.is_forced, self.halts.len()) {
            (false, _) => ("marched", ""),
            (true, 0 | 1) => ("made a forced march", ""),
            (true, _) => ("marched", ", at times by forced marches"),
        };
        let way = match self.halts.split_last() {
            None => String::new(),
            Some((&to, [])) => format!(" to {}", words.zone(to)),
            Some((&to, by)) => format!(
                " to {}, by way of {}",
                words.zone(to),
                list(by.iter().map(|&it| words.zone(it)))
            ),
        };
        let cost = if self.stragglers > 0 {
            format!(", and lost {} in stragglers", self.stragglers)
        } else {
            String::new()
        };
        format!("{force} {verb} from {from}{way}{pace}{cost}")
    }
}

fn in_one((lead, items): (&str, Vec<String>)) -> String {
    let items =
        if items.iter().any(|it| it.contains(" and ")) { series(items) } else { list(items) };
    format!("{lead} {items}")
}

fn orders(words: CampaignWords, policy: Policy, moves: &[u16]) -> String {
    let aim = match policy {
        Policy::Negotiation => "to seek terms".into(),
        Policy::Hesitation => "to stay where they were".into(),
        Policy::Containment => format!("to block the roads to {}", words.capital()),
        Policy::Consolidation => "to gather and dig in".into(),
        Policy::IndirectAction => "to march past us, and take back what we held".into(),
        Policy::DirectAction => "to gather and attack us".into(),
    };
    let (times, all) = (moves.len(), moves.iter().map(|&it| usize::from(it)).sum());
    let allowed = match (times, all) {
        (_, 0) => String::new(),
        (1, _) => format!(", and could march {}", count(all, "move")),
        _ => format!(", and could march {} in all, over {times} turns", count(all, "move")),
    };
    format!("the enemy’s forces had orders {aim} ({}){allowed}", words.policy(policy))
}
