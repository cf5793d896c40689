//! Greedy's choices, in scenes where the best one is plain.

use crate::battle::support::*;
use foeman_engine::battle::{Commander, Scenario};
use foeman_engine::forces::{Team, Troop};
use foeman_engine::ground::PlaceId;

fn against_greedy(rows: &str) -> SetUp {
    let mut set_up = table(rows).on_screen();
    set_up.doctrine = Some(Commander::Greedy);
    set_up
}

/// What the enemy does in its turn, when every die is a 1.
fn turn(battle: &mut Battle, dice: usize) -> Vec<String> {
    battle.throw("end-turn", &vec![1; dice]).told[1..].to_vec()
}

fn for_a1_in_one_round(scenario: &mut Scenario) {
    (scenario.objective, scenario.rounds) = (Some(PlaceId::new(0)), Some(1));
}

#[test]
fn it_fires_where_it_will_do_most_harm() {
    let set_up = against_greedy("... .#. W..").player(team("Covered"), A1).player(team("Open"), A3);
    let mut battle = set_up.enemy(team("Foe"), Centre, A5).start();
    assert_eq!(turn(&mut battle, 2), ["Foe fires on Open, to no effect"]);
}

#[test]
fn it_uses_the_weapon_that_suits_the_target() {
    let set_up = against_greedy("... .#. ...")
        .player(Team::of("Tank", Troop::Tank), A1)
        .player(team("Foot"), A3);
    let set_up = set_up.enemy(Team::of("Rocket", Troop::AntiTank), Centre, A5);
    let mut deeds = turn(&mut set_up.enemy(team("Rifles"), Centre, A5).start(), 4);
    deeds.sort();
    assert_eq!(deeds, ["Rifles fire on Foot, to no effect", "Rocket fires on Tank, to no effect"]);
}

#[test]
fn it_overruns_a_suppressed_team() {
    let set_up = against_greedy("... ... .#.").player(team("Alpha"), A2);
    let mut battle = set_up.enemy(team("Foe"), Centre, A5).start();
    assert_eq!(turn(battle.with_pins("alpha", 3), 2)[0], "Foe charges Alpha at A2");
}

#[test]
fn it_rallies_when_suppressed() {
    let set_up = against_greedy("... ... ...").player(team("Alpha"), A2);
    let mut battle = set_up.enemy(team("Foe"), Centre, A5).start();
    assert_eq!(turn(battle.with_pins("foe", 3), 1), ["Foe fails to rally, but clears a pin"]);
}

#[test]
fn in_the_last_round_it_gives_up_a_shot_to_stand_by_the_objective() {
    let set_up = against_greedy("... ..# ...").player(unarmed("Alpha"), A3);
    let mut battle = set_up.enemy(team("Foe"), Centre, A6).with(for_a1_in_one_round).start();
    assert!(turn(&mut battle, 0)[0].starts_with("Foe moves"));
    assert!([Some(A2), Some(A5)].contains(&battle.sector("foe")));
}

#[test]
fn with_nobody_in_sight_it_goes_looking() {
    let set_up = against_greedy("... ... ...").player(unarmed("Alpha"), A1);
    let mut battle = set_up.enemy(team("Foe"), Centre, A9).with(|it| it.fog = true).start();
    assert_eq!(battle.tap("end-turn").sector("foe").unwrap().row(), 1);
}

#[test]
fn on_the_table_it_gives_orders_with_fallbacks_and_reasons() {
    let mut set_up = table("... .#. ...").player(team("Alpha"), A2).enemy(team("Foe"), Centre, A5);
    set_up.doctrine = Some(Commander::Greedy);
    let mut battle = set_up.start();
    assert!(
        battle
            .tap("end-turn")
            .card("foe")
            .starts_with("Foe: Fire on Alpha at A2. If it can’t see them,")
    );
    let why = battle.view(|view| view.why_order(&view.cards[0]));
    assert_eq!(why[0].rules[0].title, "Greedy");
    assert_ne!(battle.tap("cant:foe").order("foe"), "fire on Alpha");
}
