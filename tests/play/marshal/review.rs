//! The marshal's review of a finished battle.

use crate::play::mixes::scenario;
use crate::play::support::{RandomPlayer, Table};
use crate::soak::sample_or_all;
use foeman_engine::battle::review::{Chance, Review};
use foeman_engine::battle::{Action, Scenario};
use foeman_engine::dice::Cup;
use foeman_formats::chronicle::Reviewed;
use foeman_formats::scenario::Draft;
use pollster::block_on;

fn review(table: &Table) -> Review {
    block_on(Reviewed::open(&table.0, &table.open().head.name)).unwrap().unwrap().review
}

/// Able is next door to the Mill, which wins the battle, and there is one round to take it in.
fn last_chance(on: &str) -> Scenario {
    let text = "title = 'T'\nbattle = { rounds = 1, otherwise = 'enemy' }\n\
        player.team = [{ name = 'Able', at = 'the Lane' }]\n\
        enemy.team = [{ name = 'Carts', role = 'baggage', at = 'the Gate' }, { name = 'Late', arrives = 1, enters = 'the Gate' }]\n\
        goal = [{ side = 'player', hold = ['the Mill'] }]\n\
        table = { size = [60, 300], place = [{ name = 'the Barn', at = [30, 10] }, { name = 'the Lane', at = [30, 40] }, \
        { name = 'the Mill', at = [30, 70] }, { name = 'the Wood', terrain = 'wood', at = [30, 150] }, \
        { name = 'the Moor', at = [30, 220] }, { name = 'the Gate', at = [30, 290] }] }";
    Draft::read("t.toml", text.as_bytes())
        .with_settings(&[("on".into(), on.into())])
        .check()
        .unwrap()
}

fn play_out(table: &Table) {
    while table.open().sitting.state().ending().is_none() {
        table.tap(table.json()["prompt"]["choices"][0]["id"].as_str().unwrap());
    }
}

#[test]
fn it_names_the_move_that_threw_a_battle_away_and_the_one_that_would_have_won_it() {
    for on in ["screen", "table"] {
        let table = Table::of(&last_chance(on), Cup::new(1, false));
        play_out(table.tap("ready move:able:barn"));
        let (mistake, scenario) = (review(&table).mistake.unwrap(), table.open().game);
        let Action::Move(better) = mistake.better else { panic!("{mistake:?}") };
        assert_eq!(
            (&*scenario.ground[better].name, mistake.round, mistake.step),
            ("the Mill", 1, 1)
        );
        assert!(mistake.cost > 50, "{mistake:?}");
        let (status, page) = table.get(&format!("review?game={}", table.open().head.name));
        assert!(status == 200 && page.contains("you had Able move to the Barn"), "{page}");
    }
}

#[test]
fn it_finds_no_fault_with_the_best_move() {
    let table = Table::of(&last_chance("screen"), Cup::new(1, false));
    play_out(table.tap("ready move:able:mill"));
    assert_eq!(review(&table).mistake, None);
}

#[test]
fn the_turning_point_is_the_round_that_did_most_toward_the_result() {
    let turning_point = |percents: &[u8], was_called| {
        let chance = |(round, &percent)| Chance { round, step: 0, percent };
        let review = Review {
            chances: (0..).zip(percents).map(chance).collect(),
            was_called,
            mistake: None,
        };
        review.turning_point().map(|[_, after]| after.round)
    };
    assert_eq!(turning_point(&[50, 95, 80, 45, 20, 0], false), Some(3));
    assert_eq!(turning_point(&[50, 10, 30, 70, 90, 100], false), Some(3));
    assert_eq!(turning_point(&[50, 45, 60, 0], false), Some(3));
    assert_eq!(turning_point(&[50, 45, 60, 0], true), Some(1));
    assert_eq!(turning_point(&[100], false), None);
}

#[test]
fn a_battle_has_a_review_only_when_it_is_over_and_then_a_chance_for_each_round() {
    for (id, on) in [
        ("skirmish", "screen"),
        ("crossroads", "table"),
        ("pitched-battle", "screen"),
        ("bocage", "table"),
    ] {
        let scenario = scenario(id, &[("on", on), ("rounds", "3")]);
        let (table, mut player) = (Table::of(&scenario, Cup::new(2, false)), RandomPlayer::new(2));
        let address = format!("review?game={}", table.open().head.name);
        assert_eq!(table.get(&address).0, 409);
        for _ in 0..sample_or_all(25, 200) {
            if table.open().sitting.state().ending().is_none() {
                table.tap(&player.choose(&table.open()));
            }
        }
        if table.open().sitting.state().ending().is_none() {
            table.tap("end:draw");
        }
        let rounds: Vec<u16> = review(&table).chances.iter().map(|it| it.round).collect();
        assert_eq!(rounds.last(), Some(&table.open().sitting.state().world.round), "{id}");
        assert_eq!(table.get(&address).0, 200);
    }
}
