//! I13 and I14: blinds, and ambushes that are really there.

use super::*;

/// Red is at A9, with a dummy or nobody at A7. The first die is for the enemy's objective.
fn laid(method: Method, rows: &str) -> Battle {
    let set_up = table(rows).player(team("Alpha"), A2).listing(team("Red"));
    let mut battle = set_up.hiding(method, &[Kind::FalseAlarm]).ours_first().deploy(&[1, 2]);
    assert_eq!(battle.secrets[1], "Red lies in wait at A9");
    battle.tap("ready");
    battle
}

#[test]
fn i14_scouting_and_spotting_find_what_was_really_there_and_it_does_not_attack() {
    let mut battle = laid(Method::Laid, "#.# ... ...");
    assert_eq!(battle.throw("watch:alpha:a7", &[4]).status("a7"), Status::Cleared);
    assert_eq!(battle.throw("watch:alpha:a9", &[4]).sector("red"), Some(A9));
    assert_eq!(battle.offered(""), ["continue"]);
}

#[test]
fn i14_a_team_that_is_there_attacks_from_next_door_with_no_test() {
    let mut battle = laid(Method::Laid, "#.# ... ...");
    assert_eq!(battle.throw("move:alpha:a4", &[1]).sector("red"), None);
    battle.throw("move:alpha:a6", &[]);
    assert_eq!((battle.sector("alpha"), battle.sector("red")), (Some(A5), Some(A9)));
    assert!(battle.script().starts_with("Ambush."));
}

#[test]
fn i14_a_6_at_an_empty_point_draws_a_card() {
    assert!(
        laid(Method::Laid, "#.# ... ...")
            .throw("move:alpha:a4", &[6])
            .script()
            .starts_with("FalseAlarm")
    );
}

#[test]
fn i14_one_team_in_four_is_kept_for_the_cards() {
    let names = ["Red", "Green", "Grey", "Black"];
    let set_up = names
        .into_iter()
        .fold(table("### ### ...").player(team("Alpha"), A2), |it, name| it.listing(team(name)));
    let battle = set_up.hiding(Method::Laid, &[]).ours_first().start();
    assert_eq!(
        battle.state.world.hiding.lairs.iter().filter(|lair| lair.team.is_some()).count(),
        3
    );
}

#[test]
fn i13_blinds_stand_in_place_of_live_terrain_and_a_dummy_is_lifted_with_no_card() {
    let mut battle = laid(Method::Blinds, "#.# ... #..");
    assert_eq!(
        ["a1", "a7", "a9"].map(|it| battle.status(it)),
        [Status::Unmarked, Status::Live, Status::Live]
    );
    battle.throw("move:alpha:a1", &[]).throw("move:alpha:a4", &[6]);
    assert_eq!(battle.told_of("blind"), ["The blind at A7 is a dummy"]);
    assert!(battle.offers("end-turn"));
}

#[test]
fn i13_a_blind_may_patrol_and_takes_its_team_with_it() {
    let set_up = table("### ... ...").player(team("Alpha"), A2).listing(team("Red"));
    let mut battle = set_up.hiding(Method::Blinds, &[]).ours_first().deploy(&[1, 1, 2]);
    assert!(
        battle.script().contains("Put a blind at each of these: A7 and A9."),
        "{}",
        battle.script()
    );
    battle.tap("ready").throw("end-turn", &[1, 4, 5]);
    assert!(battle.script().contains("Move the blind at A9 to A8."), "{}", battle.script());
    assert_eq!(battle.throw("watch:alpha:a8", &[4]).sector("red"), Some(A8));
}

#[test]
fn i14_a_team_that_lies_beside_friends_who_are_seen_still_comes_out() {
    let set_up = table("#.# .#. ...")
        .player(team("Alpha"), A2)
        .listing(team("Red"))
        .listing(unarmed("Green"));
    let mut battle = set_up.hiding(Method::Laid, &[]).ours_first().start();
    let (red, lairs) = (battle.unit("red"), &mut battle.state.world.hiding.lairs);
    lairs.iter_mut().for_each(|lair| lair.team = None);
    lairs[2].team = Some(red);
    assert_eq!(battle.tap("put:green:a9").throw("move:alpha:a5", &[1]).sector("red"), Some(A9));
}

#[test]
fn i13_a_real_blind_that_is_walked_in_on_by_a_correction_is_not_called_a_dummy() {
    let mut battle = laid(Method::Blinds, "#.# ... ...");
    assert_eq!(battle.tap("put:alpha:a9").told[1], "Whoever lay at A9 has slipped away");
}

#[test]
fn i13_a_lone_blind_may_be_real_or_a_dummy() {
    let set_up = table(".#. ... ...").player(team("Alpha"), A2).listing(team("Red"));
    let set_up = set_up.hiding(Method::Blinds, &[]).ours_first();
    let battles = [3, 4].map(|face| set_up.deploy(&[1, face]));
    assert!(battles[0].script().contains("Put a blind at A8. It may be a dummy."));
    assert_eq!(battles.map(|it| it.state.world.hiding.lairs[0].team.is_some()), [false, true]);
}
