use super::*;

fn alone(rows: &str, alpha: Team) -> Battle {
    screen(rows).player(alpha, A1).enemy(dummy("Foe"), Left, A9).start()
}

#[test]
fn q1_a_team_has_one_action_a_turn() {
    let mut battle = alone("... ... ...", team("Alpha"));
    assert_eq!(battle.tap("move:alpha:a2").offered(""), ["end-turn"]);
    assert!(battle.tap("end-turn continue").offers("move:alpha:a3"));
}

#[test]
fn q2_foot_go_one_place_and_fast_troops_two() {
    let moves = |alpha| alone("... ... ...", alpha).offered("move").len();
    assert_eq!(moves(team("Alpha")), 3);
    // Everywhere but where it stands, and where Foe does.
    assert_eq!(moves(of("Alpha", Troop::Cavalry)), 7);
    let mut battle = alone("... ... ...", of("Alpha", Troop::Cavalry));
    assert_eq!(battle.tap("move:alpha:a3").told, ["Alpha moves to A2", "Alpha moves to A3"]);
}

#[test]
fn q2_bad_going_stops_a_vehicle_slows_horse_and_is_nothing_to_flyers() {
    let moves = |troop| alone("... WW. .W.", of("Alpha", troop)).offered("move").len();
    assert_eq!([Troop::Tank, Troop::Cavalry, Troop::Flyers].map(moves), [0, 3, 7]);
}

#[test]
fn q2_a_slow_team_takes_two_moves_to_a_place() {
    let mut battle = alone("... ... ...", of("Alpha", Troop::Cannon));
    assert_eq!(battle.tap("move:alpha:a2").told, ["Alpha is on its way to A2"]);
    assert_eq!(battle.tap("end-turn continue move:alpha:a2").sector("alpha"), Some(A2));
}

#[test]
fn q2_there_is_no_way_into_or_through_the_other_side() {
    let set_up = screen("... W.W W.W").player(of("Alpha", Troop::Tank), A2);
    assert_eq!(set_up.enemy(dummy("Foe"), Centre, A5).start().offered("move"), [""; 0]);
}

#[test]
fn q3_an_obstacle_takes_a_throw_and_failing_uses_the_action() {
    let mut battle = alone("... ... .~.", team("Alpha"));
    assert!(battle.label("move:alpha:a2").contains("67%"));
    assert_eq!(battle.throw("move:alpha:a2", &[2]).told, ["Alpha fails to get into A2"]);
    assert_eq!((battle.sector("alpha"), battle.offered("move").len()), (Some(A1), 0));
    assert_eq!(
        battle.tap("end-turn continue").throw("move:alpha:a2", &[3]).sector("alpha"),
        Some(A2)
    );
}

#[test]
fn q3_a_wall_hinders_horse_and_not_foot() {
    assert_eq!(
        alone("... ... .#.", team("Alpha")).throw("move:alpha:a2", &[]).sector("alpha"),
        Some(A2)
    );
    let mut horse = alone("... ... .#.", of("Alpha", Troop::Cavalry));
    assert_eq!(horse.throw("move:alpha:a2", &[1]).sector("alpha"), Some(A1));
}

fn under_the_guns() -> Battle {
    let set_up =
        screen("... ... ...").player(of("Alpha", Troop::Cavalry), A1).player(team("Bravo"), A3);
    set_up.enemy(Team { comms: 0, ..team("Foe") }, Centre, A8).start()
}

#[test]
fn q6_a_watching_team_fires_on_a_mover_once() {
    let mut battle = under_the_guns();
    assert!(battle.label("move:alpha:a5").ends_with("May draw fire from Foe: 92% to be pinned"));
    assert_eq!(
        battle.throw("move:alpha:a5", &[1, 2]).told[1],
        "Foe reacts, firing on Alpha, to no effect"
    );
    assert!(!battle.label("move:bravo:a5").contains("draw fire"));
    assert_eq!(battle.throw("move:bravo:a5", &[]).told.len(), 1);
}

#[test]
fn q6_a_pin_stops_a_move_half_way() {
    let mut battle = under_the_guns();
    battle.tap("move:alpha:a7");
    assert_eq!((battle.sector("alpha"), battle.condition("alpha").is_shaken()), (Some(A4), true));
}

#[test]
fn q6_a_suppressed_team_does_not_react() {
    assert_eq!(under_the_guns().with_pins("foe", 3).throw("move:alpha:a5", &[]).told.len(), 1);
}

#[test]
fn q6_a_team_that_moved_reacts_worse_and_one_that_fired_not_at_all() {
    use foeman_engine::battle::quick::Posture;
    let label = |posture| {
        under_the_guns().with_unit("foe", |it| it.posture = posture).label("move:alpha:a5")
    };
    assert!(label(Posture::Moved).ends_with("83% to be pinned"));
    assert!(!label(Posture::Attacked).contains("draw fire"));
}

#[test]
fn q6_the_players_unused_teams_keep_watch() {
    let mut battle =
        screen("... ... ...").player(team("Alpha"), A2).enemy(unarmed("Foe"), Centre, A8).start();
    battle.throw("end-turn", &[2, 2]);
    assert_eq!(
        battle.told[1..],
        ["Foe moves to A5", "Alpha reacts, firing on Foe, which takes a pin"]
    );
}
