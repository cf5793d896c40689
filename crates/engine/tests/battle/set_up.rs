//! E1 to E5, and how a battle ends.

use crate::battle::support::*;
use foeman_engine::battle::{ForceChoice, Muster, MusterFault, Verdict};
use foeman_engine::forces::{Side, Team};
use foeman_engine::ground::{Ground, PlaceId};

fn alpha() -> SetUp {
    open_table().player(team("Alpha"), A2)
}

fn verdict(battle: &Battle) -> Option<Verdict> {
    battle.state.ending().map(|ending| ending.verdict)
}

#[test]
fn e1_a_mirror_copies_the_players_teams() {
    let mut set_up = alpha().player(Team { figures: 7, ..team("Bravo") }, A1).listing(team("Red"));
    set_up.choice = ForceChoice::Mirror;
    let battle = set_up.deploy(&[1, 1]);
    assert_eq!(battle.told, ["Enemy Alpha and Enemy Bravo take the field against you"]);
    assert_eq!(battle.condition("enemy-bravo").figures, 7);
}

#[test]
fn e1_a_random_force_is_as_many_as_the_players_and_none_is_drawn_twice() {
    let mut set_up = alpha().player(team("Bravo"), A1);
    set_up.lists.spares = ["One", "Two", "Three"].map(|name| (team(name), false)).into();
    set_up.choice = ForceChoice::Random;
    assert_eq!(set_up.deploy(&[2, 2, 1, 1]).told[2], "Two and Three take the field against you");
}

#[test]
fn e1_difficulty_adds_teams_and_a_list_too_short_is_an_error() {
    let mut set_up = alpha().listing(team("Red"));
    set_up.lists.spares = vec![(team("Spare"), false)];
    assert_eq!(set_up.deploy(&[1]).told, ["Red takes the field against you"]);
    set_up.extra = 1;
    assert_eq!(set_up.deploy(&[1, 1]).told[1], "Red and Spare take the field against you");
    let too_short = Muster::plan(set_up.lists, ForceChoice::Listed, 2);
    assert_eq!(too_short, Err(MusterFault::ListTooShort { needed: 2, listed: 1 }));
}

#[test]
fn e2_each_team_throws_for_its_position_in_secret() {
    let set_up = ["W", "X", "Y", "Z"].into_iter().fold(alpha(), |it, name| it.listing(team(name)));
    let battle = set_up.deploy(&[1, 2, 2, 6, 3, 2, 5, 6, 6, 6]);
    assert_eq!(
        ["w", "x", "y", "z"].map(|it| battle.part(it).position),
        [Reserve, Right, Centre, Left]
    );
    assert_eq!(battle.secrets[0], "W joins the Reserve");
    assert_eq!(battle.told, ["W, X, Y and Z take the field against you", "Y deploys at A8"]);
}

#[test]
fn e2_the_player_may_assign_positions_by_hand() {
    let set_up = alpha().listing(team("Red")).with(|it| it.envelopment.by_hand = true);
    assert_eq!(set_up.deploy(&[]).throw("position:left", &[1]).sector("red"), Some(A6));
    assert_eq!(set_up.deploy(&[]).throw("position:dice", &[2, 1, 1]).sector("red"), Some(A4));
}

#[test]
fn e3_a_vehicle_chooses_again_among_the_columns_it_can_travel() {
    let wooded = || table("... W.. ...").player(team("Alpha"), A2);
    let battle = wooded().listing(vehicle("Jeep")).deploy(&[2, 1, 2, 1]);
    assert_eq!(battle.secrets[1], "Jeep cannot travel with the Right, so joins the Left");
    assert_eq!(battle.sector("jeep"), Some(A6));
    assert_eq!(wooded().listing(team("Red")).deploy(&[2, 1, 1]).sector("red"), Some(A4));
}

#[test]
fn e3_holds_for_the_reserve_and_for_positions_by_hand() {
    let wooded = || table("... WW. ...").player(team("Alpha"), A2);
    let mut battle = wooded().assigning(vehicle("Jeep"), Reserve).start();
    assert_eq!(
        battle.throw("end-turn", &[5, 1]).tap("end-turn").order("jeep"),
        "enter the table at A9"
    );
    let asked =
        wooded().listing(vehicle("Jeep")).with(|it| it.envelopment.by_hand = true).deploy(&[]);
    assert!(asked.offers("position:left") && !asked.offers("position:right"));
}

#[test]
fn e4_one_die_deploys_a_whole_position_and_an_empty_one_takes_none() {
    let set_up =
        alpha().assigning(team("X"), Left).assigning(team("Y"), Left).assigning(team("Z"), Reserve);
    for (die, sector) in [(2, Some(A6)), (3, Some(A9)), (5, None)] {
        let battle = set_up.deploy(&[die]);
        assert_eq!(["x", "y", "z"].map(|it| battle.sector(it)), [sector, sector, None]);
    }
}

#[test]
fn e4_the_player_sets_up_only_in_a1_to_a3() {
    let mut battle = alpha().assigning(team("Red"), Centre).deploy(&[1]);
    assert!(!battle.offers("move:alpha:a4"));
    assert_eq!(battle.tap("move:alpha:a3").sector("alpha"), Some(A3));
}

#[test]
fn e5_each_waiting_position_throws_at_the_end_of_the_round_and_enters_in_the_next() {
    let set_up =
        alpha().assigning(team("X"), Right).assigning(team("Y"), Right).assigning(team("Z"), Left);
    let mut battle = set_up.start();
    battle.throw("end-turn", &[5, 4]);
    assert_eq!(battle.sector("x"), None);
    battle.throw("end-turn", &[]);
    assert_eq!(
        ["x", "y", "z"].map(|it| battle.order(it)),
        ["enter the table at A7", "enter the table at A7", "none"]
    );
    assert_eq!(battle.throw("done", &[6]).sector("y"), Some(A7));
    assert_eq!(battle.tap("end-turn").order("z"), "enter the table at A9");
}

#[test]
fn e5_the_reserve_throws_for_its_column_and_then_belongs_to_it() {
    let mut battle = alpha().assigning(unarmed("Red"), Reserve).start();
    battle.throw("end-turn", &[6, 5]).round().round();
    assert_eq!((battle.part("red").position, battle.sector("red")), (Left, Some(A6)));
}

#[test]
fn e5_the_player_has_not_won_while_teams_are_still_to_come() {
    let mut battle = alpha().enemy(team("X"), Centre, A5).assigning(team("Y"), Reserve).start();
    assert_eq!(verdict(battle.tap("fire:alpha:x:destroyed")), None);
    battle.round().round().tap("fire:alpha:y:routed");
    assert_eq!(verdict(&battle), Some(Verdict::Player));
}

#[test]
fn the_enemy_wins_when_the_player_has_no_team_left() {
    let mut battle = alpha().enemy(team("Red"), Centre, A5).start();
    assert_eq!(verdict(battle.tap("end-turn result:red:routed")), None);
    assert_eq!(verdict(battle.tap("done")), Some(Verdict::Enemy));
}

#[test]
fn when_time_is_up_the_holder_of_the_objective_is_named_and_the_player_has_the_last_word() {
    let set_up = alpha().enemy(team("Red"), Centre, A5);
    let timed =
        set_up.with(|it| (it.rounds, it.objective) = (Some(1), Some(PlaceId::new(A8 as usize))));
    let mut battle = timed.start();
    assert!(
        battle
            .round()
            .view(|it| it.script())
            .contains("the enemy is ahead, with 1 team at or next to A8")
    );
    battle.tap("play-on move:alpha:a4").round();
    assert!(battle.view(|it| it.script()).contains("neither side"));
    assert_eq!(verdict(battle.tap("verdict:player")), Some(Verdict::Player));
}

#[test]
fn the_enemy_may_move_first() {
    let mut battle =
        alpha().enemy(unarmed("Red"), Right, A7).with(|it| it.first = Side::Enemy).start();
    assert_eq!(battle.order("red"), "advance to A4");
    assert_eq!(battle.tap("done").state.world.round, 1);
    assert_eq!(battle.tap("end-turn").state.world.round, 2);
}

#[test]
fn a_scenario_may_replace_the_tables() {
    let set_up = alpha().listing(team("Red")).with(|it| {
        it.envelopment.tables.reserve_on = 0;
        it.envelopment.tables.deployment[0] = [Some(A7); 6];
    });
    assert_eq!(set_up.deploy(&[1, 1, 1]).sector("red"), Some(A7));
}

#[test]
fn e1_a_mirrored_team_never_shares_a_name_with_a_drawn_one() {
    let mut set_up = alpha().listing(team("Enemy Alpha"));
    (set_up.choice, set_up.extra) = (ForceChoice::Mirror, 1);
    assert_eq!(
        set_up.deploy(&[1, 1]).told[1],
        "Enemy Alpha and Enemy Alpha 2 take the field against you"
    );
}

#[test]
fn e4_a_sector_with_no_place_sends_its_teams_to_the_head_of_the_column() {
    let mut drawing = alpha().listing(team("Red")).scenario().ground.drawing().clone();
    drawing.places.retain(|place| ["A2", "A8"].contains(&place.name.as_str()));
    let set_up =
        on(Ground::drawn(drawing)).player(team("Alpha"), A1).assigning(team("Red"), Centre);
    assert_eq!(set_up.deploy(&[1]).sector("red"), Some(A8));
}
