//! The random-play harness: what must hold at every step of every game.

use crate::play::mixes::{MIXES, Mix};
use crate::play::support::{RandomPlayer, Table};
use crate::soak::sample_or_all;
use foeman_engine::battle::{Phase, Scenario};
use foeman_engine::dice::Cup;
use foeman_engine::play::{Record, Sitting};
use foeman_formats::save::{Act, Opened};
use std::collections::BTreeSet;

const MOST_STEPS: usize = 250;
/// Trying every offer and every page is slow, so it is done at one step in this many.
const THOROUGHLY: usize = 12;

/// Plays one game, or six in a soak, between which one must end and one must last.
pub fn play_random_games(mix: &Mix) {
    let scenario = mix.scenario();
    let (seeds, steps) = sample_or_all((1, 100), (6, MOST_STEPS));
    let game = |seed| play(mix.name, &scenario, Cup::new(seed, mix.own_dice), seed, steps);
    let played: Vec<_> = (0..seeds).map(game).collect();
    if steps == MOST_STEPS {
        let long_enough = scenario.rounds.unwrap_or(5).min(5);
        assert!(played.iter().any(|it| it.sitting.waiting().is_none()), "no game ended");
        assert!(played.iter().any(|it| it.sitting.state().round >= long_enough), "no game lasted");
    }
}

pub fn play(
    name: &str,
    scenario: &Scenario,
    cup: Cup,
    seed: u64,
    steps: usize,
) -> Opened<Scenario> {
    let table = Table::of(scenario, cup.clone());
    let _evidence = Evidence { table: &table, name: format!("{name}-{seed}") };
    let mut player = RandomPlayer::new(seed);
    // The same game, played on without ever being saved or loaded.
    let mut unsaved = Sitting::resume(scenario, Record::first(scenario, cup).checkpoint);
    for step in 0..steps {
        let game = table.open();
        assert_eq!((&game.game, &game.sitting), (scenario, &unsaved), "saving changed the game");
        assert_eq!((game.head.step as usize, game.notice()), (step, None));
        let over = game.sitting.waiting().is_none();
        assert_eq!(over, game.sitting.state().ending().is_some(), "a step stopped with no prompt");
        if over || step % THOROUGHLY == seed as usize % THOROUGHLY {
            whatever_is_offered_is_accepted(&game, &mut player);
            looking_changes_nothing_and_pages_offer_only_what_the_engine_does(&table, &game);
            a_refusal_changes_nothing(&table);
        }
        if over {
            break;
        }
        assert!(!game.sitting.choices().is_empty(), "a dead end");
        let id = player.choose(&game);
        unsaved = Sitting::resume(scenario, unsaved.tap(scenario, &id).unwrap().checkpoint);
        undo_restores_the_state_and_keeps_the_dice(&table, &game, &id);
    }
    table.open()
}

fn offered(game: &Opened<Scenario>) -> Vec<String> {
    let taps = [game.sitting.choices(), game.sitting.extras(&game.game)].concat();
    taps.iter().map(|tap| tap.id(&game.game)).collect()
}

/// Every choice is tried, and one in ten of the far more numerous extras.
fn whatever_is_offered_is_accepted(game: &Opened<Scenario>, player: &mut RandomPlayer) {
    let (ids, choices) = (offered(game), game.sitting.choices().len());
    assert_eq!(ids.iter().collect::<BTreeSet<_>>().len(), ids.len(), "an id is offered twice");
    for (_, id) in ids.iter().enumerate().filter(|&(index, _)| index < choices || player.one_in(10))
    {
        let record = game.sitting.tap(&game.game, id).expect(id);
        let next = Sitting::resume(&game.game, record.checkpoint);
        assert!(
            next.state().ending().is_some() || !next.choices().is_empty(),
            "{id} is a dead end"
        );
    }
}

fn looking_changes_nothing_and_pages_offer_only_what_the_engine_does(
    table: &Table,
    game: &Opened<Scenario>,
) {
    let before = table.clone();
    let shown = table.everything_shown().concat();
    assert_eq!(*table, before);
    let after = |mark| shown.split(mark).skip(1).map(|rest| rest.split('"').next().unwrap());
    let buttons: BTreeSet<&str> =
        after(r#"name="choice" value=""#).chain(after(r#"data-choice=""#)).collect();
    let ids = offered(game);
    assert_eq!(buttons.iter().find(|&button| !ids.iter().any(|id| id == button)), None);
    // A shot at a team thought to be out of sight is a tap further in than these pages go.
    let mut unshown = ids.iter().filter(|id| !buttons.contains(id.as_str()));
    let is_further_in = |id: &str| {
        matches!(game.sitting.state().phase, Phase::PlayerTurn | Phase::EnemyTurn)
            && (id.starts_with("fire:") || id.starts_with("settle:"))
    };
    assert_eq!(unshown.find(|id| !is_further_in(id)), None, "no page offers it");
}

fn a_refusal_changes_nothing(table: &Table) {
    let before = table.clone();
    table.act(Act::Tap("no-such-choice")).unwrap_err();
    table.act(Act::Redo).unwrap_err();
    assert_eq!(*table, before);
}

fn undo_restores_the_state_and_keeps_the_dice(table: &Table, before: &Opened<Scenario>, id: &str) {
    let after = table.tap(id).rows().steps.pop();
    table.act(Act::Undo).unwrap();
    let undone = table.open();
    assert_eq!(undone.sitting, before.sitting, "undoing {id}");
    assert!(undone.whole_journal().eq(before.whole_journal()), "undoing {id}");
    assert!(undone.head.revision > before.head.revision);
    if before.head.step.is_multiple_of(2) {
        table.act(Act::Redo).unwrap();
    } else {
        assert_eq!(table.tap(id).rows().steps.pop(), after, "{id} again");
    }
}

/// Writes a failing game out as a file that `foeman import` opens.
struct Evidence<'a> {
    table: &'a Table,
    name: String,
}

impl Drop for Evidence<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let path = format!("{}/{}.foeman", env!("CARGO_TARGET_TMPDIR"), self.name);
            let written = std::fs::write(&path, self.table.export());
            eprintln!("The failing game is in {path}: {written:?}");
        }
    }
}

/// Left alone, the enemy ends up fighting or holding. It never walks in circles.
#[test]
fn against_a_player_who_stands_still_the_enemy_comes_to_rest() {
    let seeds = 0..sample_or_all(1, 20);
    let on_the_table = MIXES.iter().filter(|mix| !mix.scenario().is_on_screen());
    for (mix, seed) in on_the_table.flat_map(|mix| seeds.clone().map(move |seed| (mix, seed))) {
        let mut scenario = Scenario { rounds: None, ..mix.scenario() };
        // A card of either kind may come in any round, and start things going again.
        scenario.opportunist.plan_cards.clear();
        scenario.initiative.tables.end_of_move_from = 7;
        // A poor leader can fail his tests for thirty rounds, so he is given longer, and the usual
        // time is allowed to one who seldom fails.
        if scenario.leaders.tests {
            comes_to_rest(&scenario, seed, 150, mix.name);
            scenario.leaders.tables.initiative = [14; 4];
        }
        comes_to_rest(&scenario, seed, 50, mix.name);
    }
}

fn comes_to_rest(scenario: &Scenario, seed: u64, by_round: u16, name: &str) {
    let mut checkpoint = Record::first(scenario, Cup::new(seed, false)).checkpoint;
    let mut places_at = |round| {
        while checkpoint.state.round < round && checkpoint.state.ending().is_none() {
            let sitting = Sitting::resume(scenario, checkpoint.clone());
            let first = sitting.choices()[0].id(scenario);
            checkpoint = sitting.tap(scenario, &first).unwrap().checkpoint;
        }
        checkpoint.state.field.units.0.iter().map(|unit| unit.at).collect::<Vec<_>>()
    };
    let rested = places_at(by_round);
    for round in by_round + 1..by_round + 4 {
        assert_eq!(places_at(round), rested, "{name} with seed {seed}");
    }
}
