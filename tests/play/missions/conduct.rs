//! The doctrines play for the goals. Each is watched against a player who only ends their turns.

use super::mission;
use crate::play::support::watch;
use crate::soak::sample_or_all;
use foeman_engine::battle::{Commander, Scenario, State, Verdict, Whereabouts};
use foeman_engine::forces::Side;

const DOCTRINES: [&str; 3] = ["marshal", "greedy", "opportunist"];
const TURNS: [&str; 3] = ["alternating", "rota", "initiative"];
/// A player's force that is in nobody's way.
const BYSTANDER: &str = "player.team = [{ name = 'Carts', role = 'baggage', at = 'the Farm' }]";
const FOUR_TEAMS: &str =
    "enemy.team = [{ name = 'A' }, { name = 'B' }, { name = 'C' }, { name = 'D' }]";

/// Plays a mission by each doctrine and turn order, and fails unless `is_well_played` of nearly all.
#[track_caller]
fn nearly_always(
    keys: &[&str],
    player: Option<Commander>,
    is_well_played: fn(&Scenario, &State) -> bool,
) {
    let (keys, seeds) = (keys.join("\n"), sample_or_all(4, 20));
    for doctrine in DOCTRINES {
        let mut failures = Vec::new();
        for (turns, seed) in TURNS.into_iter().flat_map(|it| (0..seeds).map(move |seed| (it, seed)))
        {
            let settings =
                format!("on=screen & doctrine={doctrine} & turns={turns} & fog={}", seed % 2 == 1);
            let scenario = Scenario { player, ..mission(&keys, &settings) };
            failures.extend(
                (!is_well_played(&scenario, &watch(&scenario, seed).1)).then_some((turns, seed)),
            );
        }
        assert!(failures.len() as u64 <= seeds / 2, "{doctrine}: {failures:?}");
    }
}

fn enemy_wins(_: &Scenario, state: &State) -> bool {
    state.ending().unwrap().verdict == Verdict::Enemy
}

#[test]
fn it_splits_to_take_two_places() {
    let goal = "goal = [{ side = 'enemy', hold = ['the Mill', 'the Ford'] }]";
    let far_off = "player.team = [{ name = 'Late', arrives = 10 }]";
    nearly_always(&["battle.rounds = 10", far_off, FOUR_TEAMS, goal], None, enemy_wins);
}

#[test]
fn it_moves_on_from_places_that_it_keeps() {
    let goal = "goal = [{ side = 'enemy', hold = ['the Mill', 'the Ford'], keeps = true }]";
    let (far_off, alone) =
        ("player.team = [{ name = 'Late', arrives = 16 }]", "enemy.team = [{ name = 'A' }]");
    nearly_always(&["battle.rounds = 16", far_off, alone, goal], None, enemy_wins);
}

#[test]
fn it_runs_for_an_edge() {
    let goal = "goal = [{ side = 'enemy', exit = 'near', count = 3, when = 'at-once' }]";
    let far_off = "player.team = [{ name = 'Late', arrives = 12 }]";
    nearly_always(&["battle.rounds = 12", far_off, FOUR_TEAMS, goal], None, enemy_wins);
}

#[test]
fn it_puts_its_own_win_before_blocking_the_players() {
    let goal = "goal = [{ side = 'both', exit = 'opposite', count = 2 }]";
    let idlers = "player.team = [{ name = 'X', role = 'baggage', at = 'the Mill' }, { name = 'Y', role = 'baggage', at = 'the Mill' }]";
    let pair = "enemy.team = [{ name = 'A' }, { name = 'B' }]";
    nearly_always(&["battle.rounds = 10", idlers, pair, goal], None, enemy_wins);
}

#[test]
fn it_brings_its_baggage_past_a_foe() {
    let ambush =
        "player.team = [{ name = 'Band', troop = 'spears', quality = 'green', at = 'the Farm' }]";
    let train = "enemy.team = [{ name = 'Wagon', role = 'baggage', at = 'the Gate' }, \
        { name = 'A', troop = 'blades', at = 'the Gate' }, { name = 'B', troop = 'shooters', at = 'the Gate' }]";
    let goal = "goal = [{ side = 'enemy', exit = 'near', teams = ['Wagon'] }]";
    nearly_always(&["battle.rounds = 14", ambush, train, goal], None, enemy_wins);
}

#[test]
fn it_hunts_down_a_team_that_it_must_destroy() {
    let goal = "goal = [{ side = 'enemy', destroy = ['Carts'] }]";
    nearly_always(&["battle.rounds = 14", BYSTANDER, FOUR_TEAMS, goal], None, enemy_wins);
}

#[test]
fn with_no_goal_of_its_own_it_goes_to_block_the_players() {
    let late = "player.team = [{ name = 'Late', arrives = 8 }]";
    let goal = "goal = [{ side = 'player', hold = ['the Mill'] }]";
    nearly_always(&["battle.rounds = 8", late, FOUR_TEAMS, goal], None, |scenario, state| {
        let mill = scenario.mission.goals[0].places()[0];
        scenario
            .roster
            .of(Side::Enemy)
            .any(|it| state.world.field.units[it].at == Whereabouts::At(mill))
    });
}

#[test]
fn it_heads_off_a_runner() {
    let runner = "player.team = [{ name = 'Carts', role = 'baggage', at = 'the Farm' }]";
    let goal = "goal = [{ side = 'player', exit = 'far' }]";
    let battle = "battle = { rounds = 10, otherwise = 'enemy' }";
    nearly_always(&[battle, runner, FOUR_TEAMS, goal], Some(Commander::Greedy), enemy_wins);
}

#[test]
fn it_does_not_act_on_a_goal_that_is_kept_from_it() {
    let late = "player.team = [{ name = 'Late', arrives = 8 }]";
    for doctrine in DOCTRINES {
        let places = ["the Mill", "the Ford"].map(|place| {
            let goal = format!("goal = [{{ side = 'player', hold = ['{place}'], secret = true }}]");
            let keys = ["battle.rounds = 8", late, FOUR_TEAMS, &goal].join("\n");
            watch(&mission(&keys, &format!("on=screen & doctrine={doctrine}")), 1)
                .1
                .world
                .field
                .units
        });
        assert_eq!(places[0], places[1], "{doctrine}");
    }
}
