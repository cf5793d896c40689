//! What a team of the envelopment does when it activates: E6 to E8.

use crate::battle::support::*;
use foeman_engine::battle::Stance;
use foeman_engine::forces::Team;
use foeman_engine::ground::{Drawing, Ground, Place, PlaceId, Point, Sector, Terrain};

fn long_ranged(name: &str) -> Team {
    Team { range: 200, ..team(name) }
}

fn path(battle: &mut Battle, rounds: usize) -> Vec<Sector> {
    (0..rounds).map(|_| battle.round().sector("red").unwrap()).collect()
}

#[test]
fn e6_a_team_in_the_open_with_a_target_moves_to_cover() {
    let mut battle =
        table("... #.. ...").player(team("Alpha"), A2).enemy(team("Red"), Centre, A5).start();
    assert_eq!(battle.tap("end-turn").order("red"), "take cover at A4");
    assert_eq!(battle.tap("done").sector("red"), Some(A4));
}

#[test]
fn e6_it_prefers_cover_that_keeps_the_target_in_sight() {
    // A7 is nearer, but the wood in A4 hides A1 from it.
    let set_up = table("#.. W.# ...").player(team("Alpha"), A1);
    let mut battle = set_up.enemy(long_ranged("Red"), Centre, A8).start();
    battle.tap("end-turn");
    assert_eq!(battle.order("red"), "take cover in A4");
    assert_eq!(battle.tap("cant:red").order("red"), "take cover at A6");
    assert_eq!(battle.tap("cant:red").order("red"), "take cover at A7");
}

#[test]
fn e6_with_no_cover_in_reach_it_fires_instead() {
    let mut battle = open_table().player(team("Alpha"), A2).enemy(team("Red"), Centre, A5).start();
    assert_eq!(battle.tap("end-turn").order("red"), "fire on Alpha");
}

#[test]
fn e6_it_does_not_duck_back_and_forth_for_ever() {
    let mut battle =
        table(".#. ... ...").player(team("Alpha"), A2).enemy(team("Red"), Centre, A5).start();
    assert_eq!(path(&mut battle, 4), [A8, A5, A5, A5]);
}

#[test]
fn e6_an_improved_position_protects_like_cover() {
    let mut battle =
        table("... #.. ...").player(team("Alpha"), A2).enemy(team("Red"), Centre, A5).start();
    assert_eq!(battle.tap("protected:red end-turn").order("red"), "fire on Alpha");
}

#[test]
fn e7_a_protected_team_fires_on_the_closest_target() {
    let set_up = table("... ##. ...").player(team("Alpha"), A1).player(team("Bravo"), A2);
    let mut battle = set_up.enemy(long_ranged("Red"), Centre, A5).start();
    assert_eq!(battle.tap("end-turn").order("red"), "fire on Bravo");
}

#[test]
fn e8_a_team_in_sight_but_out_of_range_is_no_target() {
    let mut battle = open_table().player(team("Alpha"), A2).enemy(team("Red"), Centre, A8).start();
    assert_eq!(battle.tap("end-turn").order("red"), "advance to A5");
}

#[test]
fn e8_a_team_in_range_but_unseen_is_no_target() {
    let set_up =
        table("... .W. ...").player(team("Alpha"), A2).enemy(long_ranged("Red"), Centre, A8);
    let mut battle = set_up.enemy(unarmed("Scout"), Right, A1).start();
    assert_eq!(battle.tap("end-turn").order("red"), "advance to A5");
}

#[test]
fn e8_each_column_follows_its_route_and_a_flank_becomes_centre_in_a2() {
    for (position, route) in
        [(Right, &[A7, A4, A1, A2][..]), (Centre, &[A8, A5, A2]), (Left, &[A9, A6, A3, A2])]
    {
        let mut battle = open_table()
            .player(team("Alpha"), A2)
            .enemy(unarmed("Red"), position, route[0])
            .start();
        assert_eq!(path(battle.tap("withdraw:alpha"), route.len() - 1), route[1..]);
        assert_eq!(battle.part("red").position, Centre);
    }
}

#[test]
fn e8_it_ends_its_move_in_cover_where_it_can() {
    let place = |name: &str, terrain, x, y| {
        Place::new(name, name, terrain, Point { x, y }, Point { x: 9, y: 9 })
    };
    let places = vec![
        place("home", Terrain::Open, 60, 10),
        place("start", Terrain::Open, 60, 100),
        place("lawn", Terrain::Open, 50, 70),
        place("copse", Terrain::Wood, 75, 65),
    ];
    let ground = Ground::drawn(Drawing {
        size: Point { x: 120, y: 120 },
        places,
        rivers: vec![],
        roads: vec![],
    });
    let mut battle = on(ground).player(team("Alpha"), A1).assigning(unarmed("Red"), Centre).start();
    assert_eq!(battle.tap("end-turn").order("red"), "advance to copse");
}

#[test]
fn e8_from_a2_it_makes_for_the_closest_known_team_and_does_not_turn_back() {
    let set_up = open_table().player(team("Alpha"), A7).player(team("Bravo"), A8);
    let mut battle = set_up.enemy(unarmed("Red"), Centre, A2).start();
    assert_eq!(path(&mut battle, 2), [A5, A8]);
}

#[test]
fn e8_it_goes_to_the_last_known_place_and_not_the_true_one() {
    let mut battle =
        bare_sectors().player(team("Alpha"), A3).enemy(unarmed("Red"), Centre, A2).start();
    battle.tap("put:alpha:a7");
    assert_eq!(path(&mut battle, 2), [A3, A3]);
}

#[test]
fn e8_knowing_of_no_team_it_holds_in_cover() {
    let mut battle =
        table("... ... #..").player(team("Alpha"), A2).enemy(team("Red"), Centre, A2).start();
    assert_eq!(path(battle.tap("withdraw:alpha"), 2), [A1, A1]);
    assert_eq!(battle.tap("end-turn").order("red"), "hold");
}

#[test]
fn e8_a_vehicle_stops_as_near_as_it_can_get_to_a_team_in_a_wood() {
    let mut battle =
        table(".W. ... ...").player(team("Alpha"), A8).enemy(vehicle("Red"), Centre, A2).start();
    assert_eq!(path(&mut battle, 3), [A5, A5, A5]);
}

#[test]
fn a_slow_team_takes_several_moves_to_change_place() {
    let slow = Team { pace: 2, ..unarmed("Red") };
    let mut battle = bare_sectors().player(team("Alpha"), A3).enemy(slow, Right, A7).start();
    assert_eq!(path(&mut battle, 4), [A7, A4, A4, A1]);
}

#[test]
fn a_pinned_team_fires_but_does_not_move_and_a_suppressed_one_only_tries_to_rally() {
    let set_up = table("... #.. ...").player(team("Alpha"), A2).enemy(team("Red"), Centre, A5);
    assert_eq!(set_up.start().tap("fire:alpha:red:pinned end-turn").order("red"), "fire on Alpha");
    let mut battle = set_up.start();
    assert_eq!(battle.tap("fire:alpha:red:suppressed end-turn").order("red"), "try to rally");
    assert!(battle.tap("fallback:red done").condition("red").is_shaken());
    assert!(!battle.round().condition("red").is_shaken());
}

#[test]
fn a_defender_holds_by_the_objective_and_attacks_whoever_comes_near() {
    let set_up = bare_sectors().player(team("Alpha"), A1).enemy(unarmed("Red"), Right, A7);
    let defence = set_up
        .with(|it| (it.stance, it.objective) = (Stance::Defend, Some(PlaceId::new(A9 as usize))));
    let mut battle = defence.start();
    assert_eq!(path(&mut battle, 3), [A8, A9, A9]);
    assert_eq!(battle.tap("put:alpha:a6 end-turn").order("red"), "advance to A6");
}

#[test]
fn e7_of_two_equally_close_it_takes_the_one_its_weapons_suit() {
    let set_up = table("... .#. ...").player(vehicle("Jeep"), A2).player(team("Alpha"), A2);
    let tank = Team { range: 50, ..vehicle("Tank") };
    let mut battle = set_up.enemy(team("Red"), Centre, A5).enemy(tank, Centre, A5).start();
    battle.tap("end-turn");
    assert_eq!([battle.order("red"), battle.order("tank")], ["fire on Alpha", "fire on Jeep"]);
}

#[test]
fn a_defender_does_not_leave_the_objective_for_cover() {
    let set_up = table("... ... .#.").player(team("Alpha"), A4).enemy(team("Red"), Centre, A5);
    let defence = set_up
        .with(|it| (it.stance, it.objective) = (Stance::Defend, Some(PlaceId::new(A8 as usize))));
    assert_eq!(defence.start().tap("end-turn").order("red"), "fire on Alpha");
}
