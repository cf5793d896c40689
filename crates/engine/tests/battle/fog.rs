//! E18. On bare sectors, only those that share a side see each other.

use crate::battle::support::*;
use foeman_engine::forces::Team;
use foeman_engine::ground::PlaceId;

fn foggy() -> SetUp {
    bare_sectors().player(team("Alpha"), A1).with(|it| it.fog = true)
}

fn shown(battle: &Battle, key: &str) -> String {
    battle.view(|view| view.condition(view.piece(battle.unit(key)).unwrap()))
}

#[test]
fn e18_without_fog_teams_are_placed_openly() {
    let battle =
        bare_sectors().player(team("Alpha"), A1).assigning(team("Red"), Centre).deploy(&[3]);
    assert_eq!(shown(&battle, "red"), "in A8");
}

#[test]
fn e18_a_team_moves_unseen_until_it_comes_into_sight() {
    let mut battle = foggy().assigning(team("Red"), Centre).deploy(&[3]);
    assert_eq!(battle.told, ["Red takes the field against you"]);
    battle.tap("ready end-turn");
    assert_eq!(battle.told, ["Nothing is seen of the enemy’s turn", "Round 2 begins"]);
    assert_eq!((battle.sector("red"), &*shown(&battle, "red")), (Some(A5), "not seen"));
    assert_eq!(battle.tap("end-turn").view(|it| it.news()).unwrap(), "Contact! Put Red in A2.");
}

#[test]
fn e18_the_players_move_spots_it_at_once_and_then_it_stays_on_the_table() {
    let mut battle = foggy().enemy(unarmed("Red"), Right, A7).start();
    assert!(!battle.offers("fire:alpha:red:pinned"));
    assert!(battle.tap("move:alpha:a4").offers("fire:alpha:red:pinned"));
    assert_eq!(battle.tap("put:alpha:a3 end-turn").order("red"), "advance to A4");
}

#[test]
fn e18_the_player_may_say_that_a_team_sees_further() {
    let mut battle = foggy().enemy(team("Red"), Left, A9).start();
    assert_eq!(shown(battle.tap("sight:a1:a9"), "red"), "in A9");
}

#[test]
fn e18_a_hidden_commanders_dice_are_secret_and_a_rally_gives_it_away() {
    let set_up = foggy().enemy(command(0, 0), Right, A7).enemy(team("Red"), Right, A4);
    let mut battle = set_up.start();
    battle.tap("pinned:red").throw("end-turn", &[4]);
    assert_eq!((battle.told.len(), &*battle.secrets[0]), (0, "HQ decides not to rally Red"));
    let mut battle = set_up.start();
    assert_eq!(battle.tap("pinned:red").throw("end-turn", &[3]).told, ["HQ is spotted in A7"]);
    assert_eq!(battle.order("hq"), "rally Red");
}

#[test]
fn e18_cover_or_distance_hides_a_team_in_sight_until_it_attacks() {
    let from_afar = |rows, range| {
        let set_up =
            table(rows).player(team("Alpha"), A2).enemy(Team { range, ..team("Red") }, Centre, A8);
        set_up.with(|it| (it.fog, it.spotting) = (true, 80)).start()
    };
    assert_eq!(shown(&from_afar("... ... ...", 0), "red"), "at A8");
    assert_eq!(shown(&from_afar(".#. ... ...", 0), "red"), "not seen");
    assert_eq!(from_afar(".#. ... ...", 99).tap("end-turn").order("red"), "fire on Alpha");
    let far = open_table().player(team("Alpha"), A2).enemy(team("Red"), Centre, A8);
    assert_eq!(shown(&far.with(|it| it.fog = true).start(), "red"), "not seen");
}

#[test]
fn e18_hidden_teams_that_hold_the_objective_are_placed_when_time_is_up() {
    let set_up = foggy().enemy(team("Red"), Left, A9).with(|it| {
        (it.fog, it.rounds, it.objective) = (true, Some(1), Some(PlaceId::new(A6 as usize)));
    });
    assert_eq!(shown(set_up.start().tap("end-turn play-on"), "red"), "in A6");
}
