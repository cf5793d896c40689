//! The battles that the marshal learns from: several periods, with and without something to take.

use foeman_engine::battle::{Event, Field, Phase, Scenario};
use foeman_engine::play::{Game, Onlooker, play_fast};
use foeman_engine::sandtable::Seed;
use foeman_formats::scenario::Draft;

/// The seeds of the tables. Tournaments number theirs from a product of their own seed, far above these.
const TABLES: u64 = 120;

const MUSKETS: &str = "General (general)\nA (musketeers)\nB (musketeers)\nC (musketeers)\nD (musketeers)\nE (skirmishers)\nF (cavalry)\nG (cavalry)\nH (cannon)";
const ANCIENTS: &str = "Hero (hero)\nA (spears)\nB (spears)\nC (blades)\nD (warband)\nE (shooters)\nF (shooters)\nG (riders)\nH (knights)";
const ARMOUR: &str =
    "HQ (headquarters)\nA (rifles)\nB (rifles)\nC (anti-tank)\nD (snipers)\nE (tank)";

/// How many times in the mix, the scenario, and its settings.
type Recipe = (usize, &'static str, &'static [(&'static str, &'static str)]);

const MIX: &[Recipe] = &[
    (7, "duel", &[]),
    (2, "duel", &[("turns", "initiative"), ("rounds", "14")]),
    (2, "duel", &[("objective", "none"), ("rounds", "12")]),
    (1, "duel", &[("stance", "defend"), ("first", "enemy")]),
    (1, "duel", &[("player-teams", MUSKETS), ("size", "90x60")]),
    (1, "duel", &[("player-teams", ANCIENTS), ("size", "90x60")]),
    (1, "duel", &[("player-teams", ARMOUR)]),
    (1, "fire-team", &[]),
    (2, "hordes", &[("rulebook", "quick")]),
    (1, "hordes", &[("rulebook", "quick"), ("stance", "defend")]),
    (1, "pitched-battle", &[("rulebook", "quick")]),
];

/// A scenario, with both sides set up.
pub struct Drill {
    pub scenario: Scenario,
    pub field: Field,
}

pub struct Drills(Vec<Drill>);

/// Nobody answers, so a game stops at its first question.
struct Nobody;

impl Onlooker<Scenario> for Nobody {
    fn see(&mut self, _: &Event) {}
}

impl Drills {
    pub fn new() -> Drills {
        let recipes = MIX.iter().flat_map(|recipe| std::iter::repeat_n(recipe, recipe.0)).cycle();
        let count = TABLES * MIX.iter().map(|recipe| recipe.0 as u64).sum::<u64>();
        Drills((0..count).zip(recipes).map(|(seed, recipe)| drill(seed, recipe)).collect())
    }

    pub fn pick(&self, game: u64) -> &Drill {
        &self.0[Seed(game).of(2).below(self.0.len())]
    }
}

fn drill(seed: u64, &(_, id, settings): &Recipe) -> Drill {
    let settings = settings.iter().chain(&[("on", "screen"), ("doctrine", "greedy")]);
    let settings: Vec<_> = settings.map(|&(key, value)| (key.into(), value.into())).collect();
    let draft = Draft::bundled(id).expect("it is bundled").seeded(seed);
    let scenario = draft.with_settings(&settings).check().expect("the settings are sound");
    let mut state = play_fast(&scenario, scenario.start(), seed, &mut Nobody);
    // The player's army is left where the dice put it.
    if state.world.phase == Phase::Strips {
        state.world.phase = Phase::Deployment;
        state = play_fast(&scenario, state, seed, &mut Nobody);
    }
    Drill { field: state.world.field, scenario }
}
