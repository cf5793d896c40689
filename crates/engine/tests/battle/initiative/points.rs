//! I7 to I11: ambush points, their tests, and the test at the end of a move.

use super::*;
use foeman_engine::ground::{Drawing, Ground, Place, PlaceId, Point, Terrain};

fn patrol(rows: &str) -> SetUp {
    let set_up = table(rows).player(team("Alpha"), A1).listing(team("Red"));
    set_up.hiding(Method::Cards, &[Kind::FalseAlarm]).ours_first()
}

fn names(places: &[(Terrain, u16, u16)], rivers: Vec<Vec<Point>>) -> Vec<String> {
    let place = |(&(terrain, x, y), at): (_, u16)| {
        Place::new(&format!("P{at}"), "", terrain, Point { x: 60, y: 20 * at }, Point { x, y })
    };
    let places = places.iter().zip(1..).map(place).collect();
    let ground =
        Ground::drawn(Drawing { size: Point { x: 120, y: 120 }, places, rivers, roads: vec![] });
    hidden::points_of(&ground, hidden::USUAL_LENGTH, &[]).into_iter().map(|it| it.name).collect()
}

#[test]
fn i7_all_cover_is_a_point_and_long_cover_is_one_for_each_nine_inches() {
    use Terrain::*;
    assert_eq!(
        names(&[(Open, 20, 20), (Scrub, 20, 20), (Lake, 20, 20), (Village, 60, 20)], vec![]),
        ["P2", "P4"]
    );
    assert_eq!(
        names(&[(Wall, 46, 4), (Wood, 20, 69)], vec![]),
        [
            "the left end of P1",
            "the right end of P1",
            "the near end of P2",
            "the middle of P2",
            "the far end of P2"
        ]
    );
}

#[test]
fn i7_so_are_the_banks_of_a_river() {
    let river = vec![Point { x: 50, y: 8 }, Point { x: 50, y: 54 }];
    assert_eq!(
        names(&[(Terrain::Open, 9, 9); 3], vec![river]),
        ["the bank by P1", "the bank by P2"]
    );
}

#[test]
fn i7_bare_sectors_have_the_points_that_are_named_or_else_one_each_beyond_the_first_row() {
    let ground = bare_sectors().ground;
    let keys = |named: &[_]| {
        hidden::points_of(&ground, 23, named).into_iter().map(|it| it.key).collect::<Vec<_>>()
    };
    assert_eq!(keys(&[("the Kopje".into(), PlaceId::new(3))]), ["kopje"]);
    assert_eq!(keys(&[]).len(), 6);
}

#[test]
fn i8_a_move_in_the_open_tests_each_point_in_reach_once_the_nearest_first() {
    let mut battle = patrol("#.. #.# ...").with(|it| it.hidden.reach = 60).start();
    battle.throw("move:alpha:a9", &[5, 5, 5]);
    assert_eq!(
        battle.told,
        [
            "Alpha moves to A5",
            "Alpha passes A4, and nothing stirs",
            "Alpha passes A6, and nothing stirs",
            "Alpha passes A7, and nothing stirs",
            "Alpha moves to A9",
        ]
    );
}

#[test]
fn i8_a_point_out_of_sight_or_beyond_the_shooting_distance_is_not_tested() {
    patrol("..# ... ...").start().throw("move:alpha:a2", &[]);
    let mut hidden_by_a_wood = patrol(".#. .W. ...").with(|it| it.hidden.reach = 200).start();
    assert_eq!(
        hidden_by_a_wood.throw("move:alpha:a2", &[1]).told_of("passes"),
        ["Alpha passes A5, and nothing stirs"]
    );
}

#[test]
fn i8_a_team_in_cover_tests_only_what_it_enters() {
    let mut battle = patrol("... ##. ...").start();
    assert_eq!(
        battle.throw("move:alpha:a4", &[1]).told_of("stirs"),
        ["Alpha comes up to A4, and nothing stirs"]
    );
}

#[test]
fn i8_a_6_draws_a_card_and_stops_the_move_and_a_quiet_result_clears_nothing() {
    let mut battle = patrol("... #.# ...").start();
    battle.throw("move:alpha:a9", &[5, 6]);
    assert_eq!(battle.sector("alpha"), Some(A5));
    assert!(battle.script().starts_with("FalseAlarm. Alpha is by A6."));
    assert_eq!([battle.status("a4"), battle.status("a6")], [Status::Live; 2]);
    assert_eq!(battle.tap("continue").holder(), Some(Side::Player));
}

#[test]
fn i8_a_team_that_draws_a_card_as_it_enters_stops_short() {
    let mut battle = patrol("... #.. ...").start();
    assert_eq!(battle.throw("move:alpha:a4", &[6]).sector("alpha"), Some(A1));
}

#[test]
fn i9_a_point_that_is_moved_through_is_cleared_and_not_tested_again() {
    let mut battle = patrol("... .#. ...").start();
    assert_eq!(battle.throw("move:alpha:a5", &[5]).status("a5"), Status::Cleared);
    battle.throw("move:alpha:a9", &[]).throw("move:alpha:a1", &[]);
}

#[test]
fn a_long_move_goes_round_uncleared_cover_if_that_is_not_much_further() {
    let mut battle = patrol("... .#. ...").start();
    assert_eq!(battle.throw("move:alpha:a9", &[5]).sector("alpha"), Some(A9));
    assert_eq!(battle.status("a5"), Status::Live);
}

#[test]
fn i9_so_is_one_that_is_scouted_or_spotted() {
    let mut battle = patrol("#.. .#. ...").start();
    assert_eq!(battle.offered("scout"), ["scout:alpha:a5"]);
    assert_eq!(battle.throw("scout:alpha:a5", &[5]).status("a5"), Status::Cleared);
    assert_eq!(battle.throw("watch:alpha:a7", &[4]).status("a7"), Status::Cleared);
    assert_eq!(battle.sector("alpha"), Some(A1));
}

#[test]
fn i9_a_failed_spot_clears_nothing_and_loses_the_initiative() {
    let mut battle = patrol("#.. ... ...").start();
    assert_eq!(battle.throw("watch:alpha:a7", &[3, 1]).status("a7"), Status::Live);
    assert_eq!(battle.told_of("You lose").len(), 1);
}

#[test]
fn i9_where_sides_alternate_a_team_scouts_once_a_turn() {
    let set_up = table("#.. ##. ...").player(team("Alpha"), A1).listing(team("Red"));
    let mut battle = set_up.hiding(Method::Cards, &[Kind::FalseAlarm]).start();
    assert!(battle.throw("scout:alpha:a5", &[1]).offered("scout").is_empty());
    assert_eq!(battle.throw("end-turn", &[1]).offered("scout"), ["scout:alpha:a4"]);
}

#[test]
fn the_player_can_say_that_a_point_is_cleared_or_that_it_is_not() {
    let mut battle = patrol("#.. ... ...").start();
    assert_eq!(battle.tap("cleared:a7").status("a7"), Status::Cleared);
    assert_eq!(battle.tap("live:a7").status("a7"), Status::Live);
    assert_eq!(battle.tap("put:alpha:a7").status("a7"), Status::Cleared);
}

/// Alpha has acted, Bravo has not, and Charlie has idled by the player's edge.
fn three_teams() -> Battle {
    let ours = open_table()
        .player(team("Alpha"), A1)
        .player(team("Bravo"), A5)
        .player(team("Charlie"), A3);
    let mut battle =
        ours.listing(team("Red")).hiding(Method::Cards, &[Kind::Panic]).ours_first().start();
    battle.tap("move:alpha:a2");
    battle
}

#[test]
fn i10_on_a_6_after_even_a_ceded_initiative_the_unit_that_scores_highest_draws_a_card() {
    assert_eq!(
        three_teams().throw("end-turn", &[5]).told_of("move ends"),
        ["The move ends quietly"]
    );
    let mut battle = three_teams();
    battle.throw("end-turn", &[6, 3, 5, 5]);
    let scores = battle.told_of("scores").into_iter().map(|it| it.rsplit(' ').next().unwrap());
    assert_eq!(scores.collect::<Vec<_>>(), ["4", "5", "4"]);
    assert_eq!(battle.told_of("Panic"), ["Panic: Bravo is pinned"]);
}

#[test]
fn i10_a_lone_unit_still_throws() {
    assert_eq!(
        patrol("... ... ...").start().throw("end-turn", &[6, 1]).told_of("card is"),
        ["A card is drawn for Alpha"]
    );
}

#[test]
fn i10_under_the_rota_it_follows_each_of_the_players_activations() {
    let ours = open_table().player(team("Alpha"), A1).ours("Ney", crate::battle::leaders::AVERAGE);
    let set_up = ours.listing(team("Red")).theirs("Hill", crate::battle::leaders::POOR).by_rota();
    let mut battle = set_up.hiding(Method::Cards, &[Kind::Panic]).start();
    assert_eq!(battle.tap("end-turn").told_of("Panic").len(), 1);
}

#[test]
fn i11_those_tied_throw_once_more_and_all_still_tied_draw_before_the_enemy_has_the_initiative() {
    assert_eq!(
        three_teams().throw("end-turn", &[6, 4, 5, 1, 1, 3]).told_of("card is"),
        ["A card is drawn for Bravo"]
    );
    let mut battle = three_teams();
    assert_eq!(
        battle.throw("end-turn", &[6, 4, 5, 1, 2, 3]).told_of("Panic"),
        ["Panic: Alpha is pinned"]
    );
    assert_eq!(battle.tap("continue").told, ["Panic: Bravo is pinned"]);
    assert_eq!(battle.tap("continue").told[0], "The enemy has the initiative");
}

#[test]
fn a_medic_takes_no_test_and_clears_nothing() {
    let mut set_up =
        table("... .#. ...").player(command(0, 0), A1).listing(team("Red")).on_screen();
    set_up.lists.player[0].1 = true;
    let mut battle = set_up.hiding(Method::Cards, &[]).ours_first().start();
    battle.throw("medic:hq", &[]).throw("move:hq-medic:a5", &[]);
    assert_eq!((battle.sector("hq-medic"), battle.status("a5")), (Some(A5), Status::Live));
}
