//! Chooses a plan, by playing the battle out under each that is open to the marshal.

use super::guess;
use super::plan::{Scheme, Task};
use super::scripts::Force;
use super::search::{Course, Search, rank};
use super::{Aims, Bearings, Character, Gain, Gains, Temperament};
use crate::sandtable::{KnownSequence, Seed};
use foeman_kernel::field::SideView;
use foeman_model::forces::PerUnit;

/// A plan is played out to the end, or for this many rounds. The appraisal alone is a poor judge of one,
/// since it has only ever seen battles in which there was none.
const HORIZON: u16 = 15;
/// A plan gets as much thought as this many sheets of orders.
const SHEETS: u32 = 3;
/// By how much, of a won battle's 1,000, another plan must better the one in hand.
const RELUCTANCE: i32 = 100;
/// What is taken from a plan that stakes the whole force on one idea, since most of those are bad.
const RISK: i32 = 120;
/// The most that luck adds to a plan, so that the same table does not always bring the same one.
const JITTER: usize = 40;

pub(super) struct Council<'a> {
    pub view: SideView<'a>,
    pub character: Character,
    pub round: u16,
    pub sequence: KnownSequence<'a>,
    pub seed: Seed,
}

pub(super) type Plan = (Scheme, PerUnit<Task>);

impl Council<'_> {
    /// The best plan. It is the one `in_hand`, if there is one, unless another is clearly better.
    pub fn choose(&self, in_hand: Option<Plan>) -> Plan {
        let Council { view, character, round, seed, .. } = *self;
        let force = Force::new(view, round);
        let budget = if character.has_no_plan { 0 } else { SHEETS * character.difficulty.budget() };
        let binds = |tasks: &PerUnit<Task>| tasks.0.iter().any(|it| it.binds_in(round));
        let reluctance = if in_hand.is_some() { RELUCTANCE } else { 0 };
        let mut plans = vec![(in_hand.unwrap_or_else(|| force.plain()), reluctance)];
        let others = force.outlines().into_iter().map(|it| (it.scheme, force.tasks(it)));
        for plan in [force.plain()].into_iter().chain(others).take_while(|_| budget > 0) {
            // With too few teams or too little time, several come to the same thing.
            if plans.iter().all(|(it, _)| it.1 != plan.1 && (binds(&it.1) || binds(&plan.1))) {
                let prior = leaning(character.temperament, plan.0);
                plans.push((plan, prior));
            }
        }
        if plans.len() == 1 {
            return plans.remove(0).0;
        }

        let tables: Vec<_> = guess::tables(view, self.sequence, round, force.prize, seed).collect();
        let bearings = Bearings::new(tables[0].view(view.side));
        let aims = |plan| Aims::new(tables[0].view(view.side), plan, round);
        let aims: Vec<_> = plans.iter().map(|((_, tasks), _)| aims(&tasks.0)).collect();
        let search = Search::new(&tables, &bearings, view.side, character.temperament, seed);
        let course = |(index, plan): (usize, &(Plan, i32))| {
            let mut prior = Gains::default();
            prior[Gain::Plan] = plan.1;
            Course::new(index, prior, seed.of(index as u64).below(JITTER) as i64)
        };
        let ranked =
            rank(plans.iter().enumerate().map(course).collect(), budget, |&index, number| {
                search.trial(&aims[index], number, |trial| trial.play(HORIZON))
            });
        plans[ranked[0].0].0.clone()
    }
}

/// What it thinks of a scheme before it has been played out.
fn leaning(temperament: Temperament, scheme: Scheme) -> i32 {
    use Scheme::*;
    let risk = if matches!(scheme, Mass(_) | Hunt | Bide) { RISK } else { 0 };
    match (temperament, scheme) {
        (Temperament::Cautious, Refuse(_) | Envelop(_) | Bide) => 100 - risk,
        (Temperament::Rash, Pincer | Counterstroke(_) | Hunt) => 100 - risk,
        _ => -risk,
    }
}
