//! One game of self-play on a sand table, and what it teaches.
//!
//! Most of what makes one action seem better than another is luck. So each action that throws dice is
//! also played with the opposite dice, and is credited with the mean of the two.

use crate::drills::Drill;
use crate::layout::{GLANCE, LEAD};
use crate::network::{Inputs, Network, Row, add};
use foeman_engine::battle::{Action, Verdict};
use foeman_engine::forces::{Side, UnitId};
use foeman_engine::marshal::net::LANES;
use foeman_engine::marshal::{Aims, Bearings, Footing, Instinct, Trial};
use foeman_engine::sandtable::{Sandtable, Seed};

/// How far back a surprise reaches, from each action to the one before: for instinct, and for the appraisal.
const LAMBDAS: [f32; 2] = [0.94, 0.97];
/// The reward for keeping an open mind, which stops instinct from settling too soon.
const CURIOSITY: f32 = 0.002;
/// How much of a result is for the strength that is left, so that a side fights on when all is decided.
const MATERIAL: f32 = 0.12;
/// An action that is less likely than this teaches too little to be worth the time.
const UNLIKELY: f32 = 0.002;
/// The actions in a game of the usual length.
const USUAL_GAME: f32 = 150.0;

/// Instinct, and the appraisal.
pub type Networks<'a> = [&'a Network; 2];

pub struct Lessons {
    /// The slopes that each network should climb.
    pub slopes: [Network; 2],
    /// Sums over the actions: the square by which the appraisal missed the result, and instinct's doubt.
    pub error: f32,
    pub entropy: f32,
    pub actions: f32,
}

/// An appraisal, as the network made it.
struct Opinion {
    side: Side,
    shared: Inputs,
    /// For the side whose go it is, and for the other.
    leads: [(Inputs, Row); 2],
    /// The enemy's chance of winning.
    chance: f32,
    /// The enemy's lead in strength, from -1 to 1.
    material: f32,
}

#[derive(Default)]
struct Choice {
    context: Inputs,
    /// Each action's inputs, lanes and probability.
    options: Vec<(Inputs, Row, f32)>,
    chosen: usize,
}

impl Lessons {
    pub fn new(networks: Networks) -> Lessons {
        Lessons { slopes: networks.map(Network::blank), error: 0.0, entropy: 0.0, actions: 0.0 }
    }

    pub fn plus(mut self, other: Lessons) -> Lessons {
        self.slopes.iter_mut().zip(&other.slopes).for_each(|(sum, it)| sum.add(it));
        self.error += other.error;
        self.entropy += other.entropy;
        self.actions += other.actions;
        self
    }
}

/// It gives the enemy's result too, from 0 to 1.
pub fn play(
    drill: &Drill,
    number: u64,
    networks @ [instinct, appraisal]: Networks,
) -> (Lessons, f32) {
    let Drill { scenario, field } = drill;
    let view = field.view(scenario, [Side::Player, Side::Enemy][(number % 2) as usize]);
    let table = Sandtable::at_dawn(view, field.units.clone(), scenario.last_round());
    let (first, mut seed) = (table.clone(), Seed(number));
    let view = first.view(view.side);
    let bearings = Bearings::new(view);
    let mut trial = Trial::new(table, &bearings, Aims::new(view, &[], 1), seed.of(1), 0);
    let mut steps: Vec<(Opinion, Choice, Option<f32>)> = Vec::new();
    while let Some((unit, side)) = trial.next_to_act(u32::MAX).zip(trial.table.to_act()) {
        seed = seed.of(0);
        let footing = trial.footing(side);
        let actions = trial.choices(&footing, unit);
        let (opinion, choice) = (
            Opinion::of(&trial, &footing, appraisal),
            Choice::of(&footing, unit, &actions, instinct, seed),
        );
        let (action, mut twin) =
            (actions.get(choice.chosen).copied().unwrap_or(Action::Hold), trial.clone());
        drop(footing);
        let otherwise = trial.act(unit, action).then(|| {
            twin.reverse_dice();
            twin.act(unit, action);
            twin.next_to_act(u32::MAX);
            chance(&twin, appraisal)
        });
        steps.push((opinion, choice, otherwise));
    }

    let (result, mut lessons) = (chance(&trial, appraisal), Lessons::new(networks));
    let (mut next, mut gains) = (result, [0.0; 2]);
    for (opinion, choice, otherwise) in steps.iter().rev() {
        let surprise = otherwise.map_or(next, |it| (it + next) / 2.0) - opinion.chance;
        gains = [0, 1].map(|it| surprise + LAMBDAS[it] * gains[it]);
        lessons.entropy +=
            choice.teach(instinct, &mut lessons.slopes[0], sign(opinion.side) * gains[0]);
        opinion.teach(appraisal, &mut lessons.slopes[1], sign(opinion.side) * gains[1]);
        lessons.error += (result - opinion.chance).powi(2);
        lessons.actions += 1.0;
        next = opinion.chance;
    }
    // Otherwise the noise of the long games would drown what the short ones teach.
    let weight = (USUAL_GAME / lessons.actions.max(USUAL_GAME / 5.0)).sqrt();
    lessons.slopes.iter_mut().for_each(|it| it.scale(weight));
    (lessons, result)
}

/// The enemy's chance of winning or, once the battle is over, its result.
fn chance(trial: &Trial, appraisal: &Network) -> f32 {
    let footing = trial.footing(trial.table.to_act().unwrap_or(Side::Enemy));
    let opinion = Opinion::of(trial, &footing, appraisal);
    let won = match trial.table.verdict() {
        None => return opinion.chance,
        Some(Verdict::Enemy) => 1.0,
        Some(Verdict::Player) => -1.0,
        Some(Verdict::Draw) => 0.0,
    };
    0.5 + ((1.0 - MATERIAL) * won + MATERIAL * opinion.material) / 2.0
}

impl Opinion {
    fn of(trial: &Trial, footing: &Footing, network: &Network) -> Opinion {
        let side = trial.table.to_act().unwrap_or(Side::Enemy);
        let marks = trial.appraisal(footing, side);
        let shared = Inputs::of(0, &[&marks.settings.0, &marks.mean.0]);
        let lanes = network.lanes([0.0; LANES], &shared);
        let leads = [1, -1].map(|sign| {
            let inputs = Inputs::of(LEAD, &[&marks.lead.0.map(|it| sign * it)]);
            let lanes = network.lanes(lanes, &inputs);
            (inputs, lanes)
        });
        let odds = sign(side) * (network.output(&leads[0].1) - network.output(&leads[1].1));
        let material = sign(side) * (marks.material() as f32 / 300.0).tanh();
        Opinion { side, shared, leads, chance: 1.0 / (1.0 + (-odds).exp()), material }
    }

    /// `gain` is by how much things went better than it thought, for the side whose go it was.
    fn teach(&self, network: &Network, slopes: &mut Network, gain: f32) {
        let mut shared = [0.0; LANES];
        for ((inputs, lanes), sign) in self.leads.iter().zip([1.0, -1.0]) {
            add(&mut shared, &network.add_slopes(slopes, lanes, inputs, sign * gain), 1.0);
        }
        slopes.spread(&shared, &self.shared);
    }
}

impl Choice {
    /// It picks at random, by instinct's likings.
    fn of(
        footing: &Footing,
        unit: UnitId,
        actions: &[Action],
        network: &Network,
        seed: Seed,
    ) -> Choice {
        let Some(instinct) = (actions.len() > 1).then(|| Instinct::of(footing, unit)).flatten()
        else {
            return Choice::default();
        };
        let known = &instinct.context;
        let context = Inputs::of(0, &[&known.settings.0, &known.circumstances.0, &known.now.0]);
        let lanes = network.lanes([0.0; LANES], &context);
        let option = |&action: &Action| {
            let glance = instinct.glance(action);
            let inputs = Inputs::of(GLANCE, &[&glance.cues.0, &glance.change.0]);
            let lanes = network.lanes(lanes, &inputs);
            (inputs, lanes, network.output(&lanes))
        };
        let mut options: Vec<_> = actions.iter().map(option).collect();
        let most = options.iter().map(|it| it.2).fold(f32::MIN, f32::max);
        options.iter_mut().for_each(|it| it.2 = (it.2 - most).exp());
        let whole: f32 = options.iter().map(|it| it.2).sum();
        options.iter_mut().for_each(|it| it.2 /= whole);
        let mut left = seed.below(1 << 20) as f32 / (1 << 20) as f32;
        let chosen = options.iter().position(|it| {
            left -= it.2;
            left < 0.0
        });
        Choice { context, options, chosen: chosen.unwrap_or(0) }
    }

    /// Has instinct like the chosen action more by as much as it gained. It gives the entropy of the choice.
    fn teach(&self, network: &Network, slopes: &mut Network, gain: f32) -> f32 {
        let likely = self
            .options
            .iter()
            .enumerate()
            .filter(|(it, option)| option.2 > UNLIKELY || *it == self.chosen);
        let doubt = |chance: f32| -chance.max(f32::MIN_POSITIVE).ln();
        let entropy: f32 = likely.clone().map(|(_, it)| it.2 * doubt(it.2)).sum();
        let mut shared = [0.0; LANES];
        for (index, (inputs, lanes, chance)) in likely {
            let times = gain * (f32::from(index == self.chosen) - chance)
                + CURIOSITY * chance * (doubt(*chance) - entropy);
            add(&mut shared, &network.add_slopes(slopes, lanes, inputs, times), 1.0);
        }
        slopes.spread(&shared, &self.context);
        entropy
    }
}

fn sign(side: Side) -> f32 {
    if side == Side::Enemy { 1.0 } else { -1.0 }
}
