//! The order sheet: results, fallbacks and Can't.

use crate::battle::support::*;
use foeman_engine::battle::{Nerve, Whereabouts};
use foeman_engine::forces::Team;

/// Two teams behind a wall, with Alpha as their nearer target and Bravo as their further.
fn firefight() -> Battle {
    let gun = |name| Team { range: 60, ..team(name) };
    let set_up = table("... .#. ...").player(team("Alpha"), A2).player(team("Bravo"), A1);
    let mut battle = set_up.enemy(gun("X"), Centre, A5).enemy(gun("Y"), Centre, A5).start();
    battle.tap("end-turn");
    battle
}

#[test]
fn an_order_is_concrete_and_carries_its_fallback() {
    assert_eq!(
        firefight().card("x"),
        "X: Fire on Alpha at A2. If it can’t see them, fire on Bravo."
    );
}

#[test]
fn results_are_applied_by_done_and_the_default_is_no_effect() {
    let mut battle = firefight();
    let before = battle.condition("alpha");
    assert_eq!(firefight().tap("done").condition("alpha"), before);
    assert_eq!(battle.tap("result:x:suppressed result:y:casualties").condition("alpha"), before);
    let after = battle.tap("done").condition("alpha");
    assert_eq!((after.nerve(), after.figures), (Nerve::Suppressed, 3));
}

#[test]
fn a_team_that_one_order_destroys_is_no_target_for_those_below() {
    let mut battle = firefight();
    assert_eq!(battle.tap("result:x:destroyed").order("y"), "fire on Bravo");
    assert_eq!(battle.tap("result:x:pinned").order("y"), "fire on Alpha");
}

#[test]
fn the_fallback_is_one_tap_and_is_remembered() {
    let mut battle = firefight();
    assert_eq!(battle.tap("fallback:x").order("x"), "fire on Bravo");
    assert_eq!(battle.order("y"), "fire on Bravo");
    assert_eq!(battle.tap("done end-turn").order("x"), "fire on Bravo");
    assert_eq!(battle.tap("forget:no-sight:a5:a2").order("x"), "fire on Alpha");
}

#[test]
fn orders_already_played_stand_when_a_later_one_changes() {
    let mut battle = firefight();
    assert_eq!(battle.tap("fallback:y").order("x"), "fire on Alpha");
    let mut battle = firefight();
    battle.tap("result:x:routed destroyed:x done");
    assert_eq!(battle.condition("alpha").at, Whereabouts::Routed);
}

#[test]
fn cant_gives_the_next_order_for_one_turn_unless_the_reason_is_remembered() {
    let mut battle = firefight();
    assert_eq!(battle.tap("cant:x").order("x"), "fire on Bravo");
    assert_eq!(battle.tap("done end-turn").order("x"), "fire on Alpha");
    battle.tap("cant:x remember:x:no-range:x:a5:a2 done end-turn");
    assert_eq!([battle.order("x"), battle.order("y")], ["fire on Bravo", "fire on Alpha"]);
}

#[test]
fn cant_always_comes_down_to_holding() {
    let mut battle = firefight();
    let refusals =
        (0..20).take_while(|_| battle.offers("cant:x") && battle.tap("cant:x").offers("done"));
    assert_eq!(refusals.count(), 10, "two targets and eight ways");
    assert_eq!(battle.order("x"), "hold");
}

#[test]
fn a_blocked_way_is_gone_round() {
    let mut battle =
        bare_sectors().player(team("Alpha"), A3).enemy(unarmed("Red"), Right, A7).start();
    assert_eq!(battle.tap("withdraw:alpha end-turn cant:red").order("red"), "advance to A8");
    battle.tap("remember:red:no-way:foot:a7:a4 done");
    assert_eq!(battle.tap("put:red:a7 end-turn").order("red"), "advance to A8");
    assert_eq!(battle.tap("done").round().sector("red"), Some(A5));
}

#[test]
fn the_player_may_say_that_a_move_fell_short_or_got_there_early() {
    let after = |pace| {
        let red = Team { pace, ..unarmed("Red") };
        let mut battle = bare_sectors().player(team("Alpha"), A3).enemy(red, Right, A7).start();
        battle.tap("end-turn fallback:red done").sector("red")
    };
    assert_eq!([after(1), after(3)], [Some(A7), Some(A4)]);
}

#[test]
fn on_bare_sectors_a_team_takes_cover_once_and_then_fires() {
    let set_up = bare_sectors().player(team("Alpha"), A2).enemy(team("Red"), Centre, A5);
    let mut battle = set_up.start();
    assert_eq!(battle.tap("end-turn").order("red"), "take cover in A5");
    assert_eq!(battle.tap("done end-turn").order("red"), "fire on Alpha");
    let mut battle = set_up.start();
    assert_eq!(battle.tap("end-turn fallback:red").order("red"), "fire on Alpha");
    assert_eq!(battle.tap("done end-turn").order("red"), "fire on Alpha");
}

#[test]
fn a_free_action_can_be_struck_out_alone() {
    let set_up = table(".#. ... ...").player(team("Alpha"), A2).enemy(command(0, 1), Centre, A8);
    let mut battle = set_up.start();
    assert_eq!(battle.tap("lose-figure:hq end-turn cant:hq:medevac").order("hq"), "advance to A5");
    assert_eq!(battle.tap("done").condition("hq").medevacs, 1);
}

#[test]
fn why_shows_the_die_the_modifier_and_whose_rule_it_is() {
    let mut battle =
        open_table().player(vehicle("Jeep"), A2).enemy(command(1, 0), Centre, A8).start();
    let why = battle.throw("end-turn", &[4]).view(|view| view.why_order(&view.cards[0]).remove(0));
    let figures: Vec<&str> = why.working.iter().map(|(_, figure)| figure.as_str()).collect();
    assert_eq!((why.rules[0].id, figures), ("E9", vec!["4", "−1", "67%"]));
    let marks: Vec<_> = why.rules[0].clauses.iter().map(|(origin, _)| origin.mark()).collect();
    assert_eq!(marks, [None, Some("our reading"), Some("our house rule")]);
}

#[test]
fn a_correction_leaves_alone_the_orders_above_one_that_has_been_reported() {
    assert_eq!(firefight().tap("result:y:pinned destroyed:alpha").order("x"), "fire on Alpha");
    assert_eq!(firefight().tap("destroyed:alpha").order("x"), "fire on Bravo");
}

#[test]
fn a_played_move_does_not_bring_back_a_team_that_has_since_been_destroyed() {
    let mut battle = firefight();
    battle.tap("cant:x cant:x result:y:pinned destroyed:x done");
    assert_eq!(battle.condition("x").at, Whereabouts::Destroyed);
}

#[test]
fn results_on_the_sheet_count_when_the_battle_ends_in_mid_sheet() {
    let mut battle = firefight();
    battle.tap("destroyed:bravo destroyed:y result:x:destroyed routed:x done");
    assert_eq!(battle.told.last().unwrap(), "A draw: neither side has a team left");
    assert_eq!(
        firefight().tap("result:x:routed end:enemy").condition("alpha").at,
        Whereabouts::Routed
    );
}

#[test]
fn nothing_is_told_of_a_team_after_its_destruction() {
    let mut battle = firefight();
    battle.tap("result:y:casualties result:x:destroyed done");
    let told = ["Y fires on Alpha, which takes casualties", "X fires on Alpha, which is destroyed"];
    assert_eq!(battle.told[..2], told);
    assert_eq!(firefight().tap("result:y:casualties result:x:destroyed end:draw").told[..2], told);
}

#[test]
fn a_fallback_that_has_been_taken_outlasts_corrections() {
    let mut battle = firefight();
    battle.tap("fallback:x forget:no-sight:a5:a2 put:alpha:a4 pinned:x");
    assert_eq!(battle.order("x"), "fire on Bravo");
}

#[test]
fn cant_rules_out_every_way_of_going_to_a_place() {
    let set_up = table("... W.. ...").player(team("Alpha"), A1).enemy(team("Red"), Right, A5);
    let mut battle = set_up.start();
    assert_eq!(battle.tap("put:alpha:a2 end-turn").order("red"), "take cover in A4");
    while battle.offers("cant:red") {
        assert!(!battle.tap("cant:red").order("red").contains("A4"));
    }
}

#[test]
fn an_order_that_a_correction_changes_says_so_and_can_be_had_back() {
    let set_up = bare_sectors().player(team("Alpha"), A3).enemy(team("Red"), Centre, A8);
    let mut battle = set_up.start();
    assert!(!battle.tap("end-turn pinned:alpha").offers("played:red"));
    let changed = battle.tap("pinned:red").card("red");
    assert!(
        changed.starts_with("Red: Try to rally") && changed.ends_with("It was to advance to A5.")
    );
    assert_eq!(battle.tap("played:red done").sector("red"), Some(A5));
}

#[test]
fn a_correction_to_one_team_shows_that_the_orders_above_it_have_been_played() {
    let set_up = bare_sectors().player(team("Alpha"), A3);
    let mut battle = set_up.enemy(team("X"), Centre, A8).enemy(team("Y"), Centre, A8).start();
    battle.tap("protected:x protected:y end-turn target:y:alpha");
    assert_eq!([battle.order("x"), battle.order("y")], ["advance to A5", "fire on Alpha"]);
}
