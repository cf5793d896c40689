//! A round as prose: a paragraph for each go.

use super::passage::{self, Clause, Passage};
use super::{Party, Teller, paragraphs, sentences, series};
use crate::battle::Effect;
use crate::battle::initiative::Setback;
use crate::battle::story::{Assault, Beat, Gait, Incident, Story};
use crate::forces::Side;
use crate::leaders::Outcome;
use crate::words::{count, list};

/// The most moves that are told in one sentence.
const MOVES_AT_ONCE: usize = 3;
const UNSEEN: [&str; 2] = ["unseen by us, ", "also out of our sight, "];

impl Teller<'_> {
    /// The set-up's is where each side began.
    pub fn account(self, story: &Story, index: usize) -> Vec<String> {
        let (scenario, round) = (self.0.0, &story.rounds[index]);
        if round.number == 0 {
            return (self.focus().deployment)(self, &round.closing);
        }
        let passages = passage::all(scenario, round, &story.rounds[..index]);
        let told = passages.iter().enumerate().map(|(go, passage)| {
            // Wording varies with the round and the go, and so is the same each time it is told.
            self.passage(passage, go.checked_sub(1).map(|last| &passages[last]), index + go / 2)
        });
        let mut told = paragraphs(told);
        let has_losses = round.traces.iter().filter_map(|it| it.blow()).any(|it| it.2.is_final());
        let is_known = story.knows_all(scenario);
        if let Some(last) =
            told.last_mut().filter(|_| has_losses && is_known && index + 1 < story.rounds.len())
        {
            let left =
                |side| round.closing.teams(scenario, side).filter(|it| it.at.remains()).count();
            let (us, them) = (self.name(Side::Player).object, self.name(Side::Enemy).object);
            let (ours, theirs) = (count(left(Side::Player), "unit"), left(Side::Enemy));
            *last += &format!(" The round left {us} with {ours}, and {them} with {theirs}.");
        }
        told
    }

    fn passage(self, passage: &Passage, last: Option<&Passage>, variant: usize) -> String {
        let is_own =
            |it: &Clause| it.units.first().map(|&it| self.0.0.roster.side(it)) == passage.side;
        let is_wasted = |it: &Clause| {
            is_own(it)
                && matches!(
                    it.trace.beat,
                    Beat::Attacks { effect: Effect::None, assault: Assault::Fire, .. }
                )
        };
        let wasted: Vec<&Clause> = passage.clauses.iter().filter(|it| is_wasted(it)).collect();
        let is_pooled = |it: &Clause| wasted.len() > 1 && is_wasted(it);
        let is_told = |it: &&Clause| {
            !is_pooled(it) || wasted.last().is_some_and(|last| std::ptr::eq(*it, *last))
        };
        let clauses: Vec<&Clause> = passage.clauses.iter().filter(is_told).collect();
        let are_moves = |one: &&Clause, other: &&Clause| {
            [one, other].iter().all(|it| matches!(it.trace.beat, Beat::Moves { .. }) && is_own(it))
                && one.trace.unseen == other.trace.unseen
        };
        let mut told: Vec<String> = Vec::new();
        for run in clauses.chunk_by(are_moves).flat_map(|run| run.chunks(MOVES_AT_ONCE)) {
            let (variant, is_first) = (variant + told.len(), told.is_empty());
            let sentence = match (&run[0].trace.beat, told.last_mut()) {
                (Beat::LosesInitiative(_, _, Setback::FireFailed), Some(last)) => {
                    *last +=
                        [", and the initiative passed", ", which lost the initiative"][variant % 2];
                    continue;
                }
                (Beat::Moves { .. }, last) if run[0].trace.unseen => {
                    let is_another = last.is_some_and(|it| it.starts_with(UNSEEN[0]));
                    UNSEEN[usize::from(is_another)].to_owned() + &self.moves(run, variant)
                }
                (Beat::Moves { .. }, _) => self.moves(run, variant),
                _ if is_pooled(run[0]) => self.wasted_fire(&wasted, variant),
                // A passage's first sentence begins with whoever is acting.
                _ => self.clause(run[0], if is_first { 0 } else { variant }),
            };
            told.push(sentence);
        }
        match (self.opening(passage, last, variant), passage.side, told.first_mut()) {
            (Some(opening), ..) => told.insert(0, opening),
            (None, Some(side), Some(first))
                if is_own(clauses[0])
                    && !clauses[0].trace.unseen
                    && !matches!(clauses[0].trace.beat, Beat::Unit(_, Incident::Spotted(_))) =>
            {
                *first = self.lead(side, clauses[0], last, variant) + first
            }
            _ => {}
        }
        sentences(told)
    }

    /// Says whose go it is, for a reader who does not yet know the names.
    fn lead(self, side: Side, first: &Clause, last: Option<&Passage>, variant: usize) -> String {
        let attacked = |unit| {
            let mut clauses = last.iter().flat_map(|it| &it.clauses);
            clauses
                .any(|it| it.units.contains(&unit) && matches!(it.trace.beat, Beat::Attacks { .. }))
        };
        let leads: &[&str] = match (self.0.party(side, Party::We), &first.trace.beat) {
            (_, &Beat::Attacks { target, .. }) if attacked(target) && variant % 3 != 2 => {
                &["in reply, "]
            }
            (Party::Blue | Party::Red, _) => return format!("for {}, ", self.side(side)),
            (Party::You | Party::We, _) if last.is_none() => &[""],
            (Party::You | Party::We, _) => &["on our side, ", "for our part, "],
            (Party::Enemy, _) if first.units.iter().any(|&it| self.says_whose(it)) => &[""],
            (Party::Enemy, _) => &["for the enemy, ", "on the enemy’s side, ", "opposite us, "],
        };
        leads[variant % leads.len()].into()
    }

    /// A command's activation, with its leader's tests.
    fn opening(self, passage: &Passage, last: Option<&Passage>, variant: usize) -> Option<String> {
        let (command, turn) = passage.command?;
        let when = match turn {
            Some(_) if last.and_then(|it| it.command?.1) == turn => {
                ["then ", "next, "][command.index() % 2].into()
            }
            Some(turn) => format!("on turn {turn}, "),
            None => String::new(),
        };
        let passes = passage.tests.iter().filter(|&&it| it == Outcome::Passed).count();
        let (orders, variant) = (count(passes, "order"), variant + command.index());
        let did = match (passes, passage.tests.last()) {
            (_, None) => ["took his turn", "gave his orders"][variant % 2].into(),
            (0, Some(Outcome::Fumbled)) => "fumbled his orders".into(),
            (0, _) => {
                ["failed his first test", "could not get an order through"][variant % 2].into()
            }
            (_, Some(Outcome::Fumbled)) => format!("got {orders} through, and then fumbled"),
            (_, Some(Outcome::Passed)) => format!("passed {}", count(passes, "command test")),
            (_, Some(Outcome::Failed)) if variant.is_multiple_of(2) => {
                format!("got {orders} through")
            }
            (_, Some(Outcome::Failed)) => format!("managed {orders}"),
        };
        let marches = |it: &Clause| {
            matches!(it.trace.beat, Beat::Moves { gait: Gait::Marches | Gait::SetsOut, .. })
        };
        let is_disobeyed =
            passes == 0 && !passage.tests.is_empty() && passage.clauses.iter().any(marches);
        let (leader, but) = (
            self.leader(command),
            if is_disobeyed { ", but not everyone waited for orders" } else { "" },
        );
        Some(match (passage.is_leaderless, passes) {
            (true, 0) => {
                format!("{when}{leader}’s old command had its turn, with nobody to lead it")
            }
            (true, _) => format!(
                "{when}{leader}’s old command, with nobody to lead it, passed {}",
                count(passes, "test")
            ),
            (false, _) => format!("{when}{leader} {did}{but}"),
        })
    }

    /// "Alpha advanced to the Mill, and Bravo to the Orchard".
    fn moves(self, run: &[&Clause], variant: usize) -> String {
        let mut last_verb = "";
        let phrase = |clause: &&Clause| {
            let (verb, rest) = self.movement(clause, variant);
            let verb = if std::mem::replace(&mut last_verb, verb) == verb {
                "".into()
            } else {
                format!(" {verb}")
            };
            format!("{}{verb} {rest}", self.0.units(&clause.units))
        };
        series(run.iter().map(phrase).collect())
    }

    fn wasted_fire(self, clauses: &[&Clause], variant: usize) -> String {
        let mut firers: Vec<_> = clauses.iter().flat_map(|it| &it.units).collect();
        firers.sort();
        firers.dedup();
        let firers = list(firers.into_iter().map(|&unit| self.0.unit(unit)));
        format!("{firers} {}", ["fired to no effect", "fired without result"][variant % 2])
    }
}
