//! I1 to I6 on the table.

use super::*;
use crate::battle::leaders::AVERAGE;
use foeman_engine::forces::Quality;
use foeman_engine::initiative::Sides;

/// Alpha and Bravo are out of the enemy's range, and it is in cover.
fn apart() -> SetUp {
    let ours = table(".#. ... ...").player(team("Alpha"), A2).player(team("Bravo"), A1);
    ours.foe(team("Red"), A8).ours_first()
}

fn lost_by(battle: &Battle) -> Vec<&str> {
    battle.told_of("You lose the initiative")
}

#[test]
fn i1_a_side_moves_and_fires_as_often_as_it_likes_until_something_fails() {
    let mut battle = apart().start();
    battle.tap("move:alpha:a3 move:alpha:a2 fire:alpha:red:pinned fire:alpha:red:casualties");
    assert_eq!((battle.holder(), battle.state.world.round), (Some(Side::Player), 1));
    battle.tap("fire:alpha:red:no-effect");
    assert_eq!(lost_by(&battle), ["You lose the initiative: Alpha attacks to no effect"]);
    assert_eq!(battle.holder(), Some(Side::Enemy));
}

#[test]
fn i1_a_move_is_not_measured_and_goes_by_the_shortest_way() {
    let mut battle =
        open_table().player(team("Alpha"), A1).foe(unarmed("Red"), A7).ours_first().start();
    assert_eq!(battle.tap("move:alpha:a9").told, ["Alpha moves to A5", "Alpha moves to A9"]);
}

#[test]
fn i1_reaction_fire_that_pins_a_team_stops_it_where_it_is_but_keeps_the_initiative() {
    let mut battle = apart().start();
    battle.tap("move:bravo:a9 result:bravo:pinned");
    assert_eq!((battle.sector("bravo"), battle.holder()), (Some(A5), Some(Side::Player)));
    assert!(battle.tap("move:alpha:a5").offers("result:alpha:pinned"), "it may react again");
}

#[test]
fn i1_a_team_whose_reaction_fire_misses_has_no_more() {
    let mut battle = apart().start();
    battle.tap("move:bravo:a9 result:bravo:no-effect");
    assert_eq!(battle.sector("bravo"), Some(A9));
    assert_eq!(battle.tap("move:alpha:a5").told, ["Alpha moves to A5"]);
}

#[test]
fn i1_a_reaction_that_is_not_in_sight_is_remembered() {
    let mut battle = apart().start();
    battle.tap("move:bravo:a5 unsighted");
    assert_eq!(battle.tap("move:alpha:a5").told, ["Alpha moves to A5"]);
}

#[test]
fn i2_the_first_initiative_is_thrown_for_with_the_players_die_first() {
    let first = |attacker, tribal, boldness, dice: &[u16]| {
        let mut set_up = open_table().player(team("Alpha"), A5).foe(team("Red"), A8).ours_first();
        (set_up.initiative.opening, set_up.initiative.attacker) = (Opening::Dice, attacker);
        (set_up.initiative.tribal, set_up.initiative.boldness.player) = (tribal, boldness);
        set_up.start_with(dice).state.world.sequence.initiative().unwrap().first.unwrap()
    };
    assert_eq!(first(None, Sides::None, 0, &[3, 3, 4, 3]), Side::Player);
    assert_eq!(first(Some(Side::Enemy), Sides::Enemy, 0, &[4, 3]), Side::Enemy);
    assert_eq!(first(Some(Side::Enemy), Sides::Both, 0, &[4, 3, 5, 3]), Side::Player);
    assert_eq!(first(None, Sides::None, 2, &[2, 3]), Side::Player);
}

#[test]
fn i2_a_scenario_may_give_it_to_the_attacker_with_no_throw() {
    assert_eq!(apart().start_with(&[]).told_of("first"), ["You have the first initiative"]);
}

#[test]
fn a_round_ends_when_the_initiative_comes_back_to_the_side_that_had_it_first() {
    let set_up = open_table().player(team("Alpha"), A5).foe(team("Red"), A8);
    let mut battle = set_up.initiative_to(Side::Enemy).start();
    assert_eq!((battle.tap("done").holder(), battle.state.world.round), (Some(Side::Player), 1));
    assert_eq!((battle.tap("end-turn").holder(), battle.state.world.round), (Some(Side::Enemy), 2));
}

#[test]
fn i3_suppression_and_casualties_always_lose_it() {
    for (result, cause) in [("suppressed", "is suppressed"), ("casualties", "takes casualties")] {
        let mut battle = apart().start();
        battle.tap(&format!("move:alpha:a5 result:alpha:{result}"));
        assert_eq!(lost_by(&battle), [format!("You lose the initiative: Alpha {cause}")]);
    }
}

#[test]
fn i3_so_do_a_lost_close_combat_a_failed_spot_and_a_failed_rally() {
    for setback in ["beaten", "spot-failed", "rally-failed"] {
        let mut battle = apart().start();
        battle.tap(&format!("pinned:bravo setback:alpha:{setback}"));
        assert_eq!(lost_by(&battle).len(), 1, "{setback}");
    }
}

#[test]
fn i3_the_enemy_loses_it_in_the_same_ways_and_a_result_takes_one_tap() {
    let set_up =
        || open_table().player(team("Alpha"), A5).foe(team("Red"), A8).initiative_to(Side::Enemy);
    assert_eq!(set_up().start().label("done"), "No effect");
    assert_eq!(
        set_up().start().tap("done").told_of("loses"),
        ["The enemy loses the initiative: Red attacks to no effect"]
    );
    let mut battle = set_up().start();
    assert_eq!(
        battle.tap("result:red:pinned").told_of("fires"),
        ["Red fires on Alpha, which is pinned"]
    );
    assert_eq!(battle.holder(), Some(Side::Enemy));
    assert_eq!(
        battle.tap("pinned:red fallback:red").told_of("loses"),
        ["The enemy loses the initiative: Red fails a rally"]
    );
}

#[test]
fn i1_the_player_may_fire_on_an_enemy_move_and_one_that_nobody_could_fire_on_takes_no_tap() {
    let set_up = open_table().player(team("Alpha"), A1).foe(warriors("Red"), A9);
    let mut battle = set_up
        .with(|it| it.roster[foeman_engine::forces::UnitId::new(0)].range = 60)
        .ours_first()
        .start();
    assert_eq!(battle.aiming(Aim::Deny).tap("end-turn").order("red"), "advance to A5");
    assert_eq!(
        battle.tap("fire:alpha:red:casualties").told_of("loses"),
        ["The enemy loses the initiative: Red takes casualties"]
    );
    let unseen = open_table().player(unarmed("Alpha"), A1).foe(unarmed("Red"), A9);
    let mut battle = unseen.ours_first().start();
    battle.aiming(Aim::Seize(foeman_engine::ground::PlaceId::new(2))).tap("end-turn");
    assert_eq!(battle.holder(), Some(Side::Player));
    assert!(battle.script().contains("Move Red to A3."), "{}", battle.script());
}

#[test]
fn i4_these_lose_it_only_on_a_failed_morale_test() {
    for setback in ["surprised", "pinned", "shelled", "baulked"] {
        let mut battle = apart().start();
        battle.tap(&format!("setback:alpha:{setback}")).throw("morale:throw", &[3]);
        assert_eq!(battle.holder(), Some(Side::Player), "{setback}");
        battle.tap(&format!("setback:alpha:{setback} morale:failed"));
        assert_eq!(lost_by(&battle).len(), 1, "{setback}");
    }
}

#[test]
fn i4_fire_from_a_team_that_had_not_been_spotted_is_a_surprise() {
    let set_up =
        table("#.. ... ...").player(team("Alpha"), A3).foe(Team { range: 200, ..team("Red") }, A7);
    let mut battle = set_up.with(|it| it.fog = true).ours_first().start();
    battle.tap("move:alpha:a2 result:alpha:no-effect");
    assert!(battle.script().starts_with("Morale test: Alpha. Alpha is taken by surprise."));
}

#[test]
fn i4_all_who_see_a_leader_fall_test_and_one_failure_is_enough() {
    let ours = table("... ... .W.").player(team("Alpha"), A1).player(team("Bravo"), A4);
    let mut battle = ours.player(team("Blind"), A3).foe(team("Red"), A7).ours_first().start();
    battle.tap("setback:alpha:leader-fell").throw("morale:throw", &[3, 3]);
    assert_eq!(battle.told_of("sees a leader fall").len(), 2);
    battle.tap("setback:alpha:leader-fell").throw("morale:throw", &[3, 2]);
    assert_eq!(
        lost_by(&battle),
        ["You lose the initiative: Bravo sees a leader fall, and loses its nerve"]
    );
}

#[test]
fn i5_elite_troops_pass_on_2_regulars_on_3_and_green_on_4() {
    for (quality, least) in [(Quality::Elite, 2), (Quality::Regular, 3), (Quality::Green, 4)] {
        let set_up =
            open_table().player(Team { quality, ..team("Alpha") }, A5).foe(team("Red"), A8);
        let mut battle = set_up.ours_first().start();
        battle.tap("setback:alpha:baulked").throw("morale:throw", &[least]);
        assert_eq!(battle.holder(), Some(Side::Player));
        battle.tap("setback:alpha:baulked").throw("morale:throw", &[least - 1]);
        assert_eq!(battle.holder(), Some(Side::Enemy));
    }
}

#[test]
fn i6_the_player_may_cede_at_any_time() {
    let mut battle = apart().start();
    assert_eq!(battle.label("end-turn"), "Give up the initiative");
    assert_eq!(battle.tap("end-turn").told[0], "You give up the initiative");
}

#[test]
fn i6_the_enemy_cedes_only_rather_than_cross_open_ground_under_close_guns() {
    let passing = |alpha: Team| {
        let set_up = open_table().player(alpha, A2).foe(Team { range: 10, ..team("Red") }, A8);
        let mut battle = set_up.ours_first().start();
        battle
            .aiming(Aim::Seize(foeman_engine::ground::PlaceId::new(4)))
            .tap("end-turn")
            .told_of("initiative")
            .join("; ")
    };
    assert!(passing(Team { range: 60, ..team("Alpha") }).contains("rather than cross open ground"));
    assert!(passing(unarmed("Alpha")).contains("The enemy lets the initiative pass"));
}

#[test]
fn an_order_that_cannot_be_carried_out_gives_another_and_offers_to_remember_why() {
    let set_up = open_table().player(team("Alpha"), A5).foe(team("Red"), A8);
    let mut battle = set_up.initiative_to(Side::Enemy).start();
    battle.tap("cant:red");
    assert_ne!(battle.order("red"), "fire on Alpha");
    assert_eq!(battle.offered("remember:red").len(), 2);
    assert_eq!(battle.holder(), Some(Side::Enemy));
}

#[test]
fn a_failed_command_test_ends_that_commands_movement_and_it_passes_when_no_command_can_act() {
    let ours =
        open_table().player(team("Alpha"), A1).ours("Ney", AVERAGE).player(team("Bravo"), A2);
    let set_up = ours.ours("Soult", AVERAGE).foe(team("Red"), A5).theirs("Hill", AVERAGE);
    let mut battle = set_up.with_tests().ours_first().start();
    assert!(battle.offers("cede") && !battle.offers("move:alpha:a4"));
    battle.throw("test:alpha", &[6, 5]);
    assert!(battle.offered("test").is_empty() && battle.offers("fire:alpha:red:pinned"));
    assert!(battle.tap("fire:alpha:red:pinned end-turn").offers("test:bravo"));
    assert_eq!(battle.tap("end-turn").holder(), Some(Side::Enemy));
}

#[test]
fn a_correction_made_while_reaction_fire_is_asked_about_stands_and_ends_the_move() {
    let mut battle = apart().start();
    assert!(battle.tap("move:bravo:a9").offers("result:bravo:pinned"));
    assert_eq!(battle.tap("put:bravo:a4").sector("bravo"), Some(A4));
    assert!(battle.offers("end-turn"));
}
