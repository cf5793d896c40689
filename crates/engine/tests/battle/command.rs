//! E9 to E12. Alpha stays in A2, which is in every column, so that no reaction dice come into it.

use crate::battle::support::*;
use foeman_engine::forces::Team;

fn alpha(rows: &str) -> SetUp {
    table(rows).player(team("Alpha"), A2)
}

#[test]
fn e9_a_strike_is_called_on_3_or_less_and_uses_one_up() {
    let mut battle = alpha("... ... ...").enemy(command(1, 0), Centre, A8).start();
    assert_eq!(battle.throw("end-turn", &[4]).order("hq"), "advance to A5");
    assert_eq!(battle.tap("done").throw("end-turn", &[3]).order("hq"), "call a strike on Alpha");
    assert_eq!(battle.tap("done").throw("end-turn", &[]).order("hq"), "fire on Alpha");
}

#[test]
fn e9_it_needs_a_team_in_sight() {
    let mut battle = alpha("... .W. ...").enemy(command(1, 0), Centre, A8).start();
    assert_eq!(battle.throw("end-turn", &[]).order("hq"), "advance to A5");
}

#[test]
fn e9_a_vehicle_or_a_crowd_takes_1_from_the_die_once() {
    let calls_on = |teams: &[Team], die| {
        let set_up = teams.iter().fold(open_table(), |it, team| it.player(team.clone(), A2));
        let mut battle = set_up.enemy(command(1, 0), Centre, A8).start();
        battle.throw("end-turn", &[die]).order("hq").contains("strike")
    };
    assert!(calls_on(&[vehicle("Jeep")], 4));
    assert!(calls_on(&[team("Alpha"), Team { figures: 1, ..team("Bravo") }], 4));
    assert!(!calls_on(&[vehicle("Jeep"), team("Alpha"), team("Bravo")], 5));
}

#[test]
fn e9_it_prefers_a_crowded_sector_to_a_nearer_one() {
    let set_up = open_table().player(team("Alpha"), A5).player(vehicle("Jeep"), A2);
    let set_up = set_up.enemy(command(1, 0), Centre, A8);
    let mut battle = set_up.start();
    assert_eq!(battle.throw("end-turn", &[4]).order("hq"), "call a strike on Jeep");
    // The die stands, and without the modifier a 4 is no strike on Alpha.
    assert_eq!(battle.throw("fallback:hq", &[]).order("hq"), "fire on Alpha");
    let mut battle = set_up.start();
    assert_eq!(battle.throw("end-turn", &[1]).tap("cant:hq").order("hq"), "fire on Alpha");
}

#[test]
fn e10_it_attempts_to_rally_a_team_of_its_own_position_on_1_to_3() {
    let set_up = alpha("... ... ...").enemy(command(0, 0), Right, A7).enemy(team("Red"), Right, A4);
    assert_eq!(
        set_up.start().tap("pinned:red").throw("end-turn", &[4]).order("hq"),
        "advance to A4"
    );
    let mut battle = set_up.start();
    assert_eq!(battle.tap("pinned:red").throw("end-turn", &[3]).order("hq"), "rally Red");
    assert!(!battle.tap("fallback:red done").condition("red").is_shaken());
}

#[test]
fn e10_it_takes_no_die_for_a_team_of_another_position() {
    let set_up = alpha("... ... ...").enemy(command(0, 0), Right, A7).enemy(team("Red"), Left, A6);
    assert_eq!(
        set_up.start().tap("pinned:red").throw("end-turn", &[]).order("hq"),
        "advance to A4"
    );
}

#[test]
fn e9_comes_before_e10_and_a_failed_die_falls_through() {
    let set_up = alpha("... ... ...").enemy(command(1, 0), Right, A7).enemy(team("Red"), Right, A4);
    let order = |dice: &[u16]| set_up.start().tap("pinned:red").throw("end-turn", dice).order("hq");
    assert_eq!(
        [order(&[1]), order(&[6, 1]), order(&[6, 6])],
        ["call a strike on Alpha", "rally Red", "advance to A4"]
    );
}

#[test]
fn e11_the_medic_is_detached_free_for_a_casualty_when_in_cover_or_out_of_sight() {
    let order = |rows, taps| {
        let set_up = alpha(rows).enemy(command(0, 0), Centre, A8).with_medic();
        set_up.enemy(team("Red"), Left, A6).start().tap(taps).order("hq")
    };
    let wounded = "fire:alpha:red:casualties end-turn";
    assert_eq!(order(".#. ... ...", wounded), "detach the medic; advance to A5");
    assert_eq!(order("... .W. ...", wounded), "detach the medic; advance to A5");
    assert_eq!(order("... ... ...", wounded), "advance to A5");
    assert_eq!(order(".#. ... ...", "end-turn"), "advance to A5");
}

#[test]
fn e11_the_medic_treats_the_nearest_casualty_and_goes_on_to_the_next() {
    let set_up = alpha("... ... ...").enemy(command(0, 0), Right, A7).with_medic();
    let mut battle = set_up.enemy(team("Far"), Left, A6).enemy(team("Near"), Centre, A5).start();
    battle.tap("withdraw:alpha lose-figure:far lose-figure:near").round();
    let rounds = [(); 5].map(|()| {
        let order = battle.tap("end-turn").order("hq-medic");
        battle.tap("done");
        order
    });
    assert_eq!(
        rounds,
        [
            "advance to A5",
            "treat a casualty at A5",
            "advance to A6",
            "treat a casualty at A6",
            "hold"
        ]
    );
}

#[test]
fn e12_a_medevac_is_called_free_when_safe_available_and_needed() {
    let order = |rows, medevacs, taps| {
        alpha(rows).enemy(command(0, medevacs), Centre, A8).start().tap(taps).order("hq")
    };
    let wounded = "lose-figure:hq end-turn";
    assert_eq!(
        order(".#. ... ...", 1, wounded),
        "call a medevac for the casualties at A8; advance to A5"
    );
    assert_eq!(order("... ... ...", 1, wounded), "advance to A5");
    assert_eq!(order(".#. ... ...", 0, wounded), "advance to A5");
    assert_eq!(order(".#. ... ...", 1, "end-turn"), "advance to A5");
}

#[test]
fn e12_it_waits_for_the_medic_and_then_takes_the_casualty_away() {
    let mut battle = alpha("... ... ...").enemy(command(0, 1), Right, A7).with_medic().start();
    assert_eq!(
        battle.tap("withdraw:alpha lose-figure:hq end-turn").order("hq"),
        "detach the medic; advance to A4"
    );
    battle.tap("done").round().tap("end-turn");
    assert_eq!(battle.order("hq"), "call a medevac for the casualties at A7; advance to A2");
    assert_eq!(battle.tap("done").state.world.field.casualties, []);
    assert_eq!(battle.condition("hq").medevacs, 0);
}

#[test]
fn a_medic_alone_does_not_keep_the_battle_going() {
    let mut battle = alpha(".#. ... ...").enemy(command(0, 0), Centre, A8).with_medic().start();
    assert_eq!(battle.tap("lose-figure:hq").round().sector("hq-medic"), Some(A8));
    assert!(battle.tap("destroyed:hq").state.ending().is_some());
}
