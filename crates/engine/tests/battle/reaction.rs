//! E13 to E15. Red is on the Right, with comms of 4.

use crate::battle::support::*;
use foeman_engine::ground::Sector;

fn red_and_alpha(at: Sector) -> Battle {
    open_table()
        .player(team("Alpha"), at)
        .player(team("Bravo"), A1)
        .enemy(unarmed("Red"), Right, A7)
        .start()
}

fn pursuing() -> Battle {
    let mut battle = red_and_alpha(A9);
    battle.throw("end-turn", &[4, 3]);
    battle
}

#[test]
fn e13_the_first_sight_of_a_team_outside_the_column_is_tested_once() {
    let mut battle = red_and_alpha(A3);
    assert_eq!(
        battle.throw("end-turn", &[5]).secrets,
        ["Red sights Alpha, but is unable to react"]
    );
    assert_eq!(battle.told, [""; 0]);
    battle.throw("done", &[]).throw("end-turn", &[]);
}

#[test]
fn e13_there_is_no_test_for_a_team_in_the_column_or_in_a2() {
    for sector in [A4, A2] {
        let mut battle = red_and_alpha(sector);
        assert_eq!(
            battle.throw("fire:alpha:red:no-effect", &[]).throw("end-turn", &[]).secrets,
            [""; 0]
        );
    }
}

#[test]
fn e13_a_team_that_leaves_the_column_in_sight_is_tested_then() {
    let mut battle = red_and_alpha(A2);
    battle.round().tap("move:alpha:a3").throw("end-turn", &[1, 6]);
    assert_eq!(battle.secrets, ["Red sights Alpha, but keeps to the plan"]);
}

#[test]
fn e13_fire_from_outside_the_column_is_tested_every_time() {
    let mut battle = red_and_alpha(A3);
    for _ in 0..2 {
        battle.throw("fire:alpha:red:no-effect", &[4, 4]);
        assert_eq!(battle.secrets, ["Red is fired on by Alpha, but keeps to the plan"]);
        battle.round();
    }
}

#[test]
fn e13_a_team_that_the_fire_destroys_takes_no_test() {
    assert_eq!(red_and_alpha(A3).throw("fire:alpha:red:destroyed", &[]).secrets, [""; 0]);
}

#[test]
fn e14_within_its_comms_and_then_on_1_to_3_the_team_becomes_its_waypoint() {
    let waypoint =
        |dice: &[u16]| red_and_alpha(A9).throw("end-turn", dice).part("red").waypoint.is_some();
    assert_eq!([waypoint(&[5]), waypoint(&[4, 4]), waypoint(&[4, 3])], [false, false, true]);
}

#[test]
fn e15_it_moves_toward_its_waypoint_wherever_that_goes() {
    let mut battle = pursuing();
    assert_eq!(battle.order("red"), "advance to A8");
    assert_eq!(battle.tap("done move:alpha:a6 end-turn").order("red"), "advance to A6");
}

#[test]
fn e15_a_target_still_comes_first() {
    assert_eq!(pursuing().tap("done put:bravo:a8 end-turn").order("red"), "fire on Bravo");
}

#[test]
fn e15_it_takes_no_further_tests_meanwhile() {
    let mut battle = pursuing();
    battle.tap("done put:bravo:a3").throw("fire:bravo:red:no-effect", &[]).throw("end-turn", &[]);
    assert_eq!(battle.part("red").waypoint, Some(battle.unit("alpha")));
}

#[test]
fn e15_afterwards_it_belongs_to_the_column_it_stands_in() {
    for fate in ["done routed:alpha end-turn", "done destroyed:alpha end-turn"] {
        let mut battle = pursuing();
        assert_eq!(battle.tap(fate).order("red"), "advance to A5");
        assert_eq!((battle.part("red").position, battle.part("red").waypoint), (Centre, None));
    }
}

#[test]
fn e18_why_does_not_tell_a_pursuit_from_the_route() {
    let why = |battle: &Battle| battle.view(|view| view.why_order(&view.cards[0]));
    assert_eq!(why(&pursuing()), why(red_and_alpha(A9).tap("end-turn")));
}

#[test]
fn e13_a_sighting_along_a_line_that_the_player_denies_is_void() {
    let set_up = table("#.. ... ...").player(team("Alpha"), A8).enemy(team("Red"), Right, A7);
    let mut battle = set_up.start();
    battle.throw("end-turn", &[1, 1]).throw("fallback:red", &[]);
    assert_eq!(battle.part("red").waypoint, None);
    assert_eq!(battle.throw("cant:red", &[]).order("red"), "advance to A4");
    assert_eq!(battle.throw("done", &[6]).secrets, ["Red sights Alpha, but is unable to react"]);
}
