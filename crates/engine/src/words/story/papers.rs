//! What the enemy was thinking. These are the journal's own words, and so call the player "you".

use super::Teller;
use crate::battle::story::{Round, Story};
use crate::battle::{Action, Event, Reason, Reveal};
use crate::envelopment::Position;
use crate::keyword::Keyword;
use crate::play::Line;
use crate::words::list;
use crate::{envelopment, marshal, opportunist};
use std::collections::BTreeSet;

/// How many of its reasons are given for one round.
const MOST_MOTIVES: usize = 2;

impl Teller<'_> {
    /// Its plan as it ended, its secret ratings, the posts that it gave out, and each change of mind.
    pub fn plan(self, story: &Story, reveal: &Reveal) -> Vec<String> {
        let words = self.0;
        let parts = Position::ALL.iter().filter_map(|&position| {
            let teams = reveal
                .teams
                .iter()
                .filter(|it| it.1.as_ref().is_some_and(|it| it.first == Some(position)));
            let teams = list(teams.map(|it| words.unit(it.0.unit)));
            let way = match position {
                Position::Right => "Its Right, facing your left",
                Position::Centre => "Its Centre",
                Position::Left => "Its Left, facing your right",
                Position::Reserve => "Its Reserve",
            };
            (!teams.is_empty()).then(|| format!("{way}: {teams}."))
        });
        let mut plan: Vec<String> = words.aims(reveal).into_iter().chain(parts).collect();
        let rethinks = |event: &Event| {
            matches!(
                event,
                Event::Marshal(marshal::Event::Rethinks(_))
                    | Event::Opportunist(opportunist::Event::Rethinks(_))
            )
        };
        let has_changed = story.rounds.iter().flat_map(events).any(rethinks);
        for round in &story.rounds {
            let is_told = |event: &&Event| match event {
                Event::Marshal(marshal::Event::Posts { .. }) => round.number <= 1,
                Event::Marshal(marshal::Event::Resolves(_))
                | Event::Opportunist(opportunist::Event::Aims(_)) => has_changed,
                Event::Envelopment(
                    envelopment::Event::Diverted { .. }
                    | envelopment::Event::Reacts { reaction: envelopment::Reaction::Pursues, .. },
                ) => true,
                _ => rethinks(event),
            };
            let when =
                if round.number == 0 { "At the start".into() } else { words.round(round.number) };
            plan.extend(
                events(round).filter(is_told).map(|it| format!("{when}: {}.", words.event(it))),
            );
        }
        plan.into_iter().chain(words.secret_ratings(reveal)).collect()
    }

    /// Why it gave its chief orders. Attacks come before moves, and no reason is given twice.
    pub fn motives(self, story: &Story) -> Vec<String> {
        let (words, mut given, mut told) = (self.0, Vec::new(), Vec::new());
        for round in &story.rounds {
            let mut orders: Vec<_> = round
                .motives
                .iter()
                .filter(|it| it.1 != Action::Hold && !words.0.roster[it.0].is_medic())
                .collect();
            orders.sort_by_key(|it| it.1.target().is_none());
            let mut units = BTreeSet::new();
            orders.retain(|it| units.insert(it.0));
            let of_orders = orders.into_iter().filter_map(|(unit, action, reasons)| {
                let told = |&reason| Some((reason, words.reason_in_hindsight(reason)?));
                let (reason, why) = reasons.iter().rev().find_map(told)?;
                let sentence =
                    format!("{}: {}. {why}", words.unit(*unit), words.to_have_done(*action));
                // The marshal's reason for one order is the same as for another, whatever each was weighed against.
                Some(match reason {
                    Reason::Marshal(it) => (
                        sentence,
                        words.marshal_reason(marshal::Reason { rather_than: None, ..it }),
                    ),
                    _ => (sentence, why),
                })
            });
            let for_the_plan = events(round).filter(|it| matches!(it, Event::Marshal(marshal::Event::Obeys { action, .. }) if *action != Action::Hold));
            let for_the_plan =
                for_the_plan.take(1).map(|it| (words.event(it) + ".", words.event(it)));
            let room = told.len() + MOST_MOTIVES;
            for (sentence, why) in for_the_plan.chain(of_orders) {
                if told.len() < room && !given.contains(&why) {
                    told.push(format!("{}. {sentence}", words.round(round.number)));
                    given.push(why);
                }
            }
        }
        told
    }

    /// A paragraph for each round in which it threw any in secret.
    pub fn secret_throws(self, story: &Story) -> Vec<String> {
        let of_round = |round: &Round| {
            let throws =
                round.lines.iter().filter(|it| it.secret && !it.throws(self.0.0).is_empty());
            let throws: Vec<String> = throws.map(|it| it.sentence(self.0.0)).collect();
            (!throws.is_empty())
                .then(|| format!("{}. {}", self.0.round(round.number), throws.join(" ")))
        };
        story.rounds.iter().filter_map(of_round).collect()
    }
}

fn events(round: &Round) -> impl Iterator<Item = &Event> {
    round.lines.iter().filter_map(Line::event)
}
