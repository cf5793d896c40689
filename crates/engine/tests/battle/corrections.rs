//! E16: the player may overrule anything.

use crate::battle::support::*;
use foeman_engine::battle::{Verdict, Whereabouts};

fn battle() -> Battle {
    let set_up = bare_sectors().player(team("Alpha"), A1).player(team("Bravo"), A3);
    set_up.enemy(team("X"), Centre, A8).assigning(team("Y"), Reserve).start()
}

#[test]
fn e16_any_unit_can_be_moved_hurt_removed_and_brought_back() {
    for key in ["alpha", "x"] {
        let mut battle = battle();
        battle.tap(&format!("put:{key}:a6 pinned:{key} lose-figure:{key}"));
        let hurt = battle.condition(key);
        assert_eq!((battle.sector(key), hurt.is_shaken(), hurt.figures), (Some(A6), true, 3));
        assert_eq!(
            battle.tap(&format!("destroyed:{key}")).condition(key).at,
            Whereabouts::Destroyed
        );
        battle.tap(&format!("put:{key}:a5 steady:{key} regain-figure:{key}"));
        let mended = battle.condition(key);
        assert_eq!((battle.sector(key), mended.is_shaken(), mended.figures), (Some(A5), false, 4));
        assert_eq!(battle.state.world.field.casualties, []);
    }
}

#[test]
fn e16_the_battle_can_be_ended_at_any_time() {
    let ending = battle().tap("end-turn end:draw").state.ending();
    assert_eq!(ending.map(|it| it.verdict), Some(Verdict::Draw));
}

#[test]
fn e16_a_correction_to_the_table_changes_the_orders_in_hand() {
    let mut battle = battle();
    assert_eq!(battle.tap("protected:x end-turn").order("x"), "advance to A5");
    assert_eq!(battle.tap("put:alpha:a7").order("x"), "fire on Alpha");
    assert_eq!(battle.tap("put:alpha:a1 target:x:bravo").order("x"), "fire on Bravo");
}

#[test]
fn e16_thinking_again_does_not_throw_again() {
    let mut battle =
        open_table().player(team("Alpha"), A2).enemy(command(1, 0), Centre, A8).start();
    battle.throw("end-turn", &[2]).throw("put:alpha:a5", &[]);
    assert_eq!(battle.order("hq"), "call a strike on Alpha");
}

#[test]
fn e16_a_reserve_team_put_on_the_table_joins_the_column_it_stands_in() {
    assert_eq!(battle().tap("put:y:a9 end-turn").order("y"), "advance to A6");
}

#[test]
fn e16_a_team_taken_off_comes_on_again() {
    let mut battle = battle();
    assert_eq!(battle.tap("withdraw:x withdraw:alpha").round().round().sector("x"), Some(A8));
    assert_eq!(battle.tap("move:alpha:a2").sector("alpha"), Some(A2));
}

#[test]
fn e16_putting_a_moving_team_somewhere_ends_its_move_there() {
    assert_eq!(battle().tap("end-turn put:x:a5 done").sector("x"), Some(A5));
    assert_eq!(battle().tap("end-turn put:x:a5 pinned:alpha done").sector("x"), Some(A5));
    // If it had been there all along, Can't gives it an order from there.
    assert_eq!(battle().tap("end-turn put:x:a5 cant:x").order("x"), "advance to A2");
}

#[test]
fn fire_from_a_team_that_has_not_moved_settles_a_line_of_sight_on_bare_sectors() {
    let learned = |taps| battle().tap(taps).state.world.field.lessons.len();
    assert_eq!(learned("fire:alpha:x:no-effect"), 1);
    assert_eq!(learned("move:alpha:a2 fire:alpha:x:no-effect"), 0);
}

#[test]
fn a_move_further_than_foeman_expects_is_still_the_teams_move() {
    let mut battle = battle();
    assert_eq!(battle.tap("pinned:alpha move:alpha:a9").told, ["Alpha moves to A9"]);
    assert!(battle.offered("move:alpha").is_empty() && !battle.condition("alpha").is_shaken());
}
