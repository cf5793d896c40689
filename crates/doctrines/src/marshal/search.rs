//! Chooses among a few courses by playing each out, and dropping the worse as it goes.

use super::rollout::{Judge, Trial};
use super::{Aims, Bearings, Gains, Temperament};
use crate::sandtable::{Sandtable, Seed};
use foeman_model::forces::Side;
use std::cmp::Reverse;

/// A few trials may mislead. With this many, what was thought beforehand counts double.
const DOUBT: i64 = 4;

/// One of the things that are being compared.
pub(super) struct Course<T> {
    pub what: T,
    /// What is thought of it before it is played out.
    prior: Gains,
    /// A little luck, which settles a choice between courses that are nearly equal.
    jitter: i64,
    sum: Gains,
    trials: u32,
}

/// A set of guesses at the battle, and the means to play courses out on them.
pub(super) struct Search<'a> {
    tables: &'a [Sandtable<'a>],
    bearings: &'a Bearings<'a>,
    judge: Judge,
    seed: Seed,
}

impl<T> Course<T> {
    pub fn new(what: T, prior: Gains, jitter: i64) -> Course<T> {
        Course { what, prior, jitter, sum: Gains::default(), trials: 0 }
    }

    fn gains(&self) -> Gains {
        let trials = i64::from(self.trials.max(1));
        self.prior
            .map(|gain, prior| (prior * (trials + DOUBT) + i64::from(self.sum[gain])) / trials)
    }
}

impl<'a> Search<'a> {
    pub fn new(
        tables: &'a [Sandtable<'a>],
        bearings: &'a Bearings<'a>,
        side: Side,
        temperament: Temperament,
        seed: Seed,
    ) -> Self {
        Search { tables, bearings, judge: Judge { side, temperament }, seed }
    }

    /// Plays a course out for the `number`th time, and gives its outcome and the effort that it took.
    pub fn trial(
        &self,
        aims: &Aims<'a>,
        number: u32,
        play: impl FnOnce(&mut Trial),
    ) -> (Gains, u32) {
        let table = self.tables[number as usize / 2 % self.tables.len()].clone();
        let mut trial = Trial::new(table, self.bearings, aims.clone(), self.seed, number);
        play(&mut trial);
        (trial.outcome(self.judge), trial.effort)
    }
}

/// Ranks courses, the best first, in about a `budget` of effort. The budget is shared among heats,
/// after each of which the worse half is dropped.
pub(super) fn rank<T>(
    mut courses: Vec<Course<T>>,
    budget: u32,
    trial: impl Fn(&T, u32) -> (Gains, u32),
) -> Vec<(T, Gains)> {
    let (mut left, mut spent, mut number) = (courses.len(), 0, 0);
    let heats = left.next_power_of_two().ilog2();
    for heat in 1..=heats {
        while spent < budget * heat / heats {
            for course in &mut courses[..left] {
                let (gains, effort) = trial(&course.what, number);
                (course.sum, course.trials) = (course.sum + gains, course.trials + 1);
                spent += effort;
            }
            number += 1;
        }
        courses[..left].sort_by_key(|it| Reverse(it.gains().total() + it.jitter));
        left = left.div_ceil(2);
    }
    courses.into_iter().map(|it| (it.gains(), it.what)).map(|(gains, what)| (what, gains)).collect()
}
