//! I1 to I6 on screen, where the setbacks come of the quick rules.

use super::*;

fn facing() -> SetUp {
    let set_up = open_table().player(team("Alpha"), A2).player(team("Bravo"), A1);
    set_up.foe(team("Red"), A8).on_screen().ours_first()
}

fn cause(battle: &Battle) -> String {
    battle.told_of("You lose").concat().replace("You lose the initiative: ", "")
}

#[test]
fn i1_a_team_acts_again_and_again_and_has_no_need_to_hold() {
    let mut battle = facing().start();
    battle.throw("move:bravo:a3", &[]).throw("move:bravo:a1", &[]);
    assert!(battle.offers("move:bravo:a9") && !battle.offers("hold:bravo"));
}

#[test]
fn i1_one_pin_from_reaction_fire_stops_a_long_move_and_i3_two_lose_the_initiative() {
    let mut battle = facing().start();
    battle.throw("move:bravo:a9", &[2, 2]);
    assert_eq!((battle.sector("bravo"), battle.holder()), (Some(A5), Some(Side::Player)));
    let mut battle = facing().start();
    assert_eq!(
        cause(battle.throw("move:bravo:a9", &[3, 3])),
        "Bravo has more pins than command stands"
    );
}

#[test]
fn i3_a_team_with_a_leader_has_two_command_stands() {
    let set_up = open_table().player(command(0, 0), A2).foe(team("Red"), A8).on_screen();
    let mut battle = set_up.ours_first().start();
    battle.throw("move:hq:a5", &[3, 3]);
    assert_eq!((battle.condition("hq").pins, battle.holder()), (2, Some(Side::Player)));
}

#[test]
fn i3_failed_fire_a_failed_rally_and_a_lost_close_combat_lose_it() {
    let close = || {
        open_table()
            .player(team("Alpha"), A5)
            .foe(unarmed("Red"), A8)
            .on_screen()
            .ours_first()
            .start()
    };
    assert_eq!(cause(close().throw("fire:alpha:red", &[1, 1])), "Alpha attacks to no effect");
    assert_eq!(cause(close().throw("fire:alpha:red", &[3, 3])), "");
    assert_eq!(
        cause(close().with_pins("alpha", 1).throw("rally:alpha", &[1])),
        "Alpha fails a rally"
    );
    assert_eq!(
        cause(close().throw("assault:alpha:red", &[1, 6])),
        "Alpha is checked in close combat"
    );
}

#[test]
fn i3_a_failed_spot_loses_it_and_the_player_is_shown_why_before_the_enemy_acts() {
    let set_up = table(".#. ... ...").player(team("Alpha"), A2).foe(team("Red"), A8).on_screen();
    let mut battle = set_up.ours_first().start();
    assert_eq!(battle.throw("spot:alpha", &[1]).script(), "Initiative lost. Alpha fails to spot.");
}

#[test]
fn i4_failing_to_cross_is_a_morale_test() {
    let ford = || {
        table("... .~. ...")
            .player(team("Alpha"), A2)
            .foe(unarmed("Red"), A7)
            .on_screen()
            .ours_first()
            .start()
    };
    assert_eq!(ford().throw("move:alpha:a5", &[1, 3]).holder(), Some(Side::Player));
    assert_eq!(
        cause(ford().throw("move:alpha:a5", &[1, 2])),
        "Alpha fails to cross an obstacle, and loses its nerve"
    );
}

#[test]
fn i4_so_is_a_fourth_pin_in_one_initiative() {
    let mut battle = facing().start();
    for to in ["a5", "a9", "a5"] {
        battle.throw(&format!("move:alpha:{to}"), &[2, 2]).throw("rally:alpha", &[6]);
    }
    battle.throw("move:alpha:a9", &[2, 2, 2]);
    assert_eq!(cause(&battle), "Alpha has taken more than three pins, and loses its nerve");
}

#[test]
fn i4_casualties_from_explosives_are_a_test_in_spite_of_i3() {
    let set_up = table("... .#. ...").player(team("Alpha"), A2).listing(team("Red")).on_screen();
    let mut battle = set_up.hiding(Method::Cards, &[Kind::Mine]).ours_first().start();
    battle.throw("move:alpha:a5 continue", &[6, 4, 4, 3, 3]);
    assert_eq!(battle.condition("alpha").figures, 3);
    assert_eq!(battle.told_of("passes its morale test").len(), 2, "for the blast and the surprise");
    assert_eq!(battle.holder(), Some(Side::Player));
}

#[test]
fn q10_no_more_teams_attack_from_a_place_than_its_frontage_however_often_each_does() {
    let ours = ["Alpha", "Bravo", "Charlie"]
        .into_iter()
        .fold(open_table(), |it, name| it.player(team(name), A5));
    let mut battle = ours.foe(team("Red"), A8).on_screen().ours_first().start();
    battle.throw("fire:alpha:red", &[3, 2]).throw("fire:bravo:red", &[3, 2]);
    assert_eq!(battle.offered("fire"), ["fire:alpha:red", "fire:bravo:red"]);
}
