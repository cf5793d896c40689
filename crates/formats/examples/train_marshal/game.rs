//! One game of self-play on a sand table, and what it teaches.

use crate::drills::Drill;
use crate::weights::{Table, blank};
use foeman_engine::battle::{Action, Verdict};
use foeman_engine::forces::{Side, UnitId};
use foeman_engine::marshal::{
    Appraisal, Bearings, Cue, Footing, Instinct, Mark, Trial, is_distinct,
};
use foeman_engine::sandtable::{Sandtable, Seed};

/// How far back a surprise reaches, from each action to the one before: for instinct, and for the appraisal.
const LAMBDAS: [f32; 2] = [0.9, 0.97];

/// The slopes that the weights should climb.
pub struct Lessons {
    pub instinct: Table,
    pub appraisal: Table,
    /// The sum of the squares by which the appraisal missed the result.
    pub error: f32,
    pub actions: f32,
}

struct Choice {
    side: Side,
    stage: usize,
    marks: Vec<f32>,
    /// The enemy's chance of winning, as it was appraised before the action.
    chance: f32,
    /// The cues of the action taken, less those to be expected.
    surprise: Vec<f32>,
}

impl Lessons {
    pub fn new() -> Lessons {
        Lessons {
            instinct: blank(Cue::COUNT),
            appraisal: blank(2 * Mark::COUNT),
            error: 0.0,
            actions: 0.0,
        }
    }

    pub fn plus(mut self, other: Lessons) -> Lessons {
        let ours = self.instinct.iter_mut().chain(&mut self.appraisal);
        ours.zip(other.instinct.iter().chain(&other.appraisal))
            .for_each(|(sum, it)| add(sum, it, 1.0));
        Lessons { error: self.error + other.error, actions: self.actions + other.actions, ..self }
    }
}

pub fn play(drill: &Drill, number: u64, instinct: &Table, appraisal: &Table) -> Lessons {
    let Drill { scenario, field } = drill;
    let view = field.view(scenario, [Side::Player, Side::Enemy][(number % 2) as usize]);
    let (bearings, mut seed) = (Bearings::new(view, &[], 1), Seed(number));
    let table = Sandtable::at_dawn(view, field.units.clone(), scenario.last_round());
    let (mut trial, mut choices) = (Trial::new(table, &bearings, seed.of(1), 0), Vec::new());
    while let Some(side) = trial.table.to_act() {
        let view = trial.table.view(side);
        let teams = view.fighters().count() + view.foes().count();
        trial.play_turn(|footing, unit, actions| {
            seed = seed.of(0);
            let Appraisal { marks, stage, .. } = Appraisal::of(footing, teams);
            let marks = wholes(&[marks[0].0, marks[1].0].concat());
            let odds = sign(side) * dot(&marks, &appraisal[stage]);
            let (action, surprise) = choose(footing, unit, actions, &instinct[stage], seed)?;
            choices.push(Choice {
                side,
                stage,
                marks,
                chance: 1.0 / (1.0 + (-odds).exp()),
                surprise,
            });
            Some(action)
        });
    }
    let result = match trial.table.verdict() {
        Some(Verdict::Enemy) => 1.0,
        Some(Verdict::Player) => 0.0,
        _ => 0.5,
    };
    learn(&choices, result)
}

fn choose(
    footing: &Footing,
    unit: UnitId,
    actions: &[Action],
    weights: &[f32],
    seed: Seed,
) -> Option<(Action, Vec<f32>)> {
    let instinct = Instinct::of(footing, unit)?;
    let distinct = actions.iter().filter(|&&it| is_distinct(footing, unit, it));
    let cues: Vec<_> = distinct.map(|&it| (it, wholes(&instinct.cues(it).0))).collect();
    let likings: Vec<f32> = cues.iter().map(|(_, cues)| dot(cues, weights)).collect();
    let most = likings.iter().copied().fold(f32::MIN, f32::max);
    let shares: Vec<f32> = likings.iter().map(|it| (it - most).exp()).collect();
    let whole: f32 = shares.iter().sum();
    let mut left = whole * seed.below(1 << 20) as f32 / (1 << 20) as f32;
    let chosen = shares.iter().position(|share| {
        left -= share;
        left < 0.0
    });
    let (action, mut surprise) = cues.get(chosen.unwrap_or(0))?.clone();
    cues.iter().zip(shares).for_each(|((_, cues), share)| add(&mut surprise, cues, -share / whole));
    Some((action, surprise))
}

fn learn(choices: &[Choice], result: f32) -> Lessons {
    let (mut lessons, mut next, mut gains) = (Lessons::new(), result, [0.0; 2]);
    for Choice { side, stage, marks, chance, surprise } in choices.iter().rev() {
        gains = [0, 1].map(|it| next - chance + LAMBDAS[it] * gains[it]);
        add(&mut lessons.instinct[*stage], surprise, sign(*side) * gains[0]);
        add(&mut lessons.appraisal[*stage], marks, sign(*side) * gains[1]);
        (lessons.error, lessons.actions) =
            (lessons.error + (result - chance).powi(2), lessons.actions + 1.0);
        next = *chance;
    }
    lessons
}

fn sign(side: Side) -> f32 {
    if side == Side::Enemy { 1.0 } else { -1.0 }
}

fn wholes(hundredths: &[i32]) -> Vec<f32> {
    hundredths.iter().map(|&it| it as f32 / 100.0).collect()
}

fn dot(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

fn add(sum: &mut [f32], amounts: &[f32], times: f32) {
    sum.iter_mut().zip(amounts).for_each(|(sum, amount)| *sum += times * amount);
}
