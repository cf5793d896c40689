//! On the table: a single combat handed to the quick rules.

use crate::battle::support::*;
use foeman_engine::battle::Nerve;
use foeman_engine::forces::{Team, Troop};

fn skirmish(foe: Team) -> Battle {
    open_table().player(team("Alpha"), A2).enemy(foe, Centre, A5).start()
}

#[test]
fn the_players_fire_is_thrown_and_taken_as_their_report() {
    let mut battle = skirmish(team("Foe"));
    battle.throw("settle:fire:alpha:foe", &[4, 4]);
    assert_eq!(battle.told, ["By the quick rules, Alpha fires on Foe, which takes casualties"]);
    assert_eq!(battle.condition("foe").figures, 3);
    assert_eq!(battle.offered("settle").len() + battle.offered("fire").len(), 0);
}

#[test]
fn a_close_combat_harms_whichever_side_loses() {
    let figures = |dice| {
        let mut battle = skirmish(team("Foe"));
        battle.throw("settle:assault:alpha:foe", dice);
        ["alpha", "foe"].map(|key| battle.condition(key).figures)
    };
    assert_eq!([figures(&[5, 2]), figures(&[2, 5])], [[4, 3], [3, 4]]);
}

#[test]
fn only_a_team_next_door_can_be_fought_hand_to_hand() {
    let battle = open_table().player(team("Alpha"), A2).enemy(team("Foe"), Centre, A8).start();
    assert_eq!(battle.offered("settle"), ["settle:fire:alpha:foe"]);
}

#[test]
fn an_enemy_order_is_thrown_once_and_applied_with_the_sheet() {
    let mut battle = skirmish(team("Foe"));
    battle.tap("end-turn").throw("settle:fire:foe:alpha", &[3, 3]);
    assert_eq!(
        (battle.offered("settle").len(), battle.condition("alpha").nerve()),
        (0, Nerve::Steady)
    );
    assert_eq!(battle.tap("done").condition("alpha").nerve(), Nerve::Pinned);
}

#[test]
fn the_player_still_has_the_last_word_on_it() {
    let mut battle = skirmish(team("Foe"));
    battle.tap("end-turn settle:fire:foe:alpha result:foe:no-effect done");
    assert_eq!(battle.condition("alpha").figures, 4);
}

#[test]
fn an_enemy_with_no_range_fights_hand_to_hand() {
    let mut battle = skirmish(Team::of("Foe", Troop::Spears));
    battle.tap("put:foe:a2 end-turn").throw("settle:assault:foe:alpha", &[1, 6]).tap("done");
    assert_eq!(["alpha", "foe"].map(|key| battle.condition(key).figures), [4, 5]);
}

#[test]
fn a_roll_on_the_sheet_is_told_again_only_if_the_player_changed_its_result() {
    let is_retold = |taps| {
        let mut battle = skirmish(team("Foe"));
        battle.tap(taps).told.iter().any(|line| line.starts_with("Foe fires"))
    };
    assert!(!is_retold("end-turn settle:fire:foe:alpha done"));
    assert!(is_retold("end-turn settle:fire:foe:alpha result:foe:pinned done"));
}
