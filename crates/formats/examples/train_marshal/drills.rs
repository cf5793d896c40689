//! The battles that the marshal learns from. Most have rules and forces made by the dice, and the rest
//! are the three bundled ones whose tables are thrown.

use crate::dice::Dice;
use crate::{missions, rulebooks};
use foeman_engine::battle::{Event, Field, Phase, Scenario};
use foeman_engine::play::{Game, Onlooker, play_fast};
use foeman_engine::sandtable::Seed;
use foeman_formats::scenario::Draft;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

/// Their numbers are their seeds. Tournaments number theirs from a product of their own seed, far above these.
const DRILLS: u64 = 3000;

const TURN_ORDERS: [&str; 12] = [
    "alternating",
    "alternating",
    "alternating",
    "alternating",
    "alternating",
    "units",
    "units",
    "bag",
    "cards",
    "rota",
    "initiative",
    "initiative",
];
const ELEMENTS: [&str; 12] =
    ["Bd", "Sp", "Sp", "Wb", "Wb", "Ax", "Ps", "Bw", "Bw", "Kn", "Cv", "LH"];

/// A scenario, with both sides set up.
pub struct Drill {
    pub scenario: Scenario,
    pub field: Field,
}

/// How the enemy has lately fared in each drill, from 0 to 1.
#[derive(Serialize, Deserialize)]
pub struct Form(Vec<f32>);

/// Nobody answers, so a game stops at its first question.
struct Nobody;

impl Onlooker<Scenario> for Nobody {
    fn see(&mut self, _: &Event) {}
}

pub fn all() -> Vec<Drill> {
    (0..DRILLS).into_par_iter().map(drill).collect()
}

impl Form {
    pub fn new() -> Form {
        Form(vec![0.5; DRILLS as usize])
    }

    /// A drill that one side always wins teaches little, so of two by the dice it takes the more even.
    pub fn pick(&self, game: u64) -> usize {
        let [one, other] = [2, 3].map(|it| Seed(game).of(it).below(self.0.len()));
        let bias = |drill: usize| (self.0[drill] - 0.5).abs().max(0.2);
        if bias(other) < bias(one) { other } else { one }
    }

    pub fn note(&mut self, drill: usize, result: f32) {
        self.0[drill] += (result - self.0[drill]) / 8.0;
    }
}

fn drill(seed: u64) -> Drill {
    let dice = &mut Dice(Seed(seed).of(3));
    let mut settings = vec![("on", "screen".to_string()), ("doctrine", "greedy".into())];
    let bundled = |id| Draft::bundled(id).expect("it is bundled");
    let draft = match dice.within(1..=20) {
        1..=2 => {
            settings.push(("turns", dice.pick(&TURN_ORDERS).into()));
            bundled("duel")
        }
        3..=8 => {
            let rules = rulebooks::throw(dice);
            let teams =
                (0..dice.within(6..=11)).map(|it| format!("A{it} ({})\n", dice.pick(rules.troops)));
            settings.push(("player-teams", teams.collect()));
            settings.extend(dice.one_in(6).then(|| ("objective", "none".into())));
            settings.extend([
                ("rulebook", rules.rulebook),
                ("turns", dice.pick(&TURN_ORDERS).into()),
                ("rounds", dice.within(7..=12).to_string()),
            ]);
            bundled("duel")
        }
        9 => bundled("hordes"),
        10 => bundled("pitched-battle"),
        11 => {
            settings.extend([("player-army", army(dice)), ("enemy-army", army(dice))]);
            settings.push(("stance", dice.pick(&["attack", "defend"]).into()));
            bundled("hordes")
        }
        _ => {
            let rules = rulebooks::throw(dice);
            let text = missions::throw(dice, &rules);
            settings
                .extend([("rulebook", rules.rulebook), ("turns", dice.pick(&TURN_ORDERS).into())]);
            Draft::read("drill.toml", text.as_bytes())
        }
    };
    let settings: Vec<_> = settings.into_iter().map(|(key, value)| (key.into(), value)).collect();
    let scenario =
        draft.seeded(seed).with_settings(&settings).check().expect("the dice make only sound ones");
    let mut state = play_fast(&scenario, scenario.start(), seed, &mut Nobody);
    // The player's army is left where the dice put it.
    if state.world.phase == Phase::Strips {
        state.world.phase = Phase::Deployment;
        state = play_fast(&scenario, state, seed, &mut Nobody);
    }
    Drill { field: state.world.field, scenario }
}

fn army(dice: &mut Dice) -> String {
    let troops: Vec<_> =
        (0..5).map(|_| format!("{} x {}", dice.within(2..=3), dice.pick(&ELEMENTS))).collect();
    format!("Gen {}, {}", dice.pick(&["Cv", "Kn", "Bd"]), troops.join(", "))
}
