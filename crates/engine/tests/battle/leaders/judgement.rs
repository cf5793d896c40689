//! How the program's leader spends his initiative on the table.

use super::*;
use foeman_engine::battle::{Commander, Scenario, Stance};
use foeman_engine::ground::{PlaceId, Sector};

const PASS: [u16; 2] = [1, 1];
const FAIL: [u16; 2] = [6, 5];

fn against(player: Team, at: Sector) -> SetUp {
    open_table().with_tests().player(player, at).ours("Ney", AVERAGE)
}

fn foot(name: &str, figures: u16) -> Team {
    Team { figures, ..unarmed(name) }
}

/// The sheet after the player's turn, when the enemy's tests fall so.
fn sheet(set_up: SetUp, tests: &[[u16; 2]]) -> Battle {
    let mut battle = set_up.theirs("Hill", AVERAGE).start();
    battle.throw("end-turn", &tests.concat());
    battle
}

fn tested(battle: &Battle) -> Vec<&str> {
    battle.secrets.iter().filter(|it| it.contains("needed")).map(|it| &**it).collect()
}

#[test]
fn the_most_important_body_tests_first_and_the_rest_stand_after_a_failure() {
    let set_up = against(unarmed("Alpha"), A2).enemy(foot("Few", 3), Right, A7).enemy(
        foot("Many", 5),
        Left,
        A9,
    );
    let battle = sheet(set_up, &[PASS, FAIL]);
    assert_eq!(
        tested(&battle),
        ["Many needed 10 or less, and passed", "Few needed 7 or less, and failed"]
    );
    assert_eq!([battle.order("many"), battle.order("few")], ["advance to A6", "hold"]);
    assert_eq!(battle.view(|view| view.cards[0].unit), battle.unit("many"));
}

#[test]
fn his_targets_and_dice_are_in_no_order_and_no_why() {
    let battle =
        sheet(against(unarmed("Alpha"), A2).enemy(foot("Foe", 4), Left, A9), &[PASS, FAIL]);
    let shown = battle.view(|view| {
        format!("{} {:?} {:?}", view.script(), view.why_prompt(), view.why_order(&view.cards[0]))
    });
    assert!(
        !shown.contains("needed") && !shown.contains("Average") && !shown.contains("or less"),
        "{shown}"
    );
    assert!(!battle.told.concat().contains("needed"));
}

#[test]
fn he_joins_a_body_that_matters_far_more_than_the_rest() {
    let set_up = against(unarmed("Alpha"), A2).enemy(foot("Few", 1), Right, A7).enemy(
        foot("Many", 6),
        Left,
        A9,
    );
    assert!(sheet(set_up, &[FAIL]).has_told("Hill joins Many"));
}

#[test]
fn he_joins_nobody_when_several_bodies_matter_alike() {
    let set_up = against(unarmed("Alpha"), A2).enemy(foot("A", 4), Right, A7).enemy(
        foot("B", 4),
        Centre,
        A8,
    );
    let battle = sheet(set_up.enemy(foot("C", 4), Left, A9), &[FAIL]);
    assert_eq!(battle.post("hill").joined, None);
}

#[test]
fn a_body_that_passes_twice_makes_two_moves_on_one_order() {
    let mut battle =
        sheet(against(unarmed("Alpha"), A2).enemy(foot("Foe", 4), Left, A9), &[PASS, PASS, FAIL]);
    assert!(battle.card("foe").starts_with("Foe: Advance to A3, by way of A6: 2 moves."));
    assert_eq!(battle.tap("done").sector("foe"), Some(A3));
}

#[test]
fn one_that_stops_short_of_its_last_place_has_reached_the_one_before() {
    let mut battle =
        sheet(against(unarmed("Alpha"), A2).enemy(foot("Foe", 4), Left, A9), &[PASS, PASS, FAIL]);
    assert_eq!(battle.tap("fallback:foe done").sector("foe"), Some(A6));
}

#[test]
fn slow_troops_need_a_pass_for_each_move_toward_a_place() {
    let slow = |tests| {
        let set_up =
            against(unarmed("Alpha"), A2).enemy(Team { pace: 3, ..unarmed("Foe") }, Left, A9);
        let mut battle = sheet(set_up, tests);
        let unit = battle.tap("done").condition("foe");
        (battle.sector("foe"), unit.march.map(|(_, moves)| moves))
    };
    assert_eq!(slow(&[PASS, PASS, FAIL]), (Some(A9), Some(2)));
    assert_eq!(slow(&[PASS, PASS, PASS]), (Some(A6), None));
}

#[test]
fn l12_his_troops_still_shoot_after_a_fumble_and_no_fallback_is_a_move() {
    let set_up = against(unarmed("Alpha"), A2).enemy(team("Guns"), Centre, A5).enemy(
        foot("Foe", 4),
        Left,
        A9,
    );
    let battle = sheet(set_up, &[[6, 6]]);
    assert_eq!(battle.card("guns"), "Guns: Fire on Alpha at A2. If it can’t see them, hold.");
    assert_eq!(battle.order("foe"), "hold");
}

#[test]
fn l13_he_holds_impetuous_troops_from_a_foolish_charge_before_he_moves_the_rest() {
    let wild = Team { figures: 2, ..impetuous("Wild", Troop::Hordes) };
    let set_up = || {
        against(Team::of("Wall", Troop::Blades), A2).enemy(wild.clone(), Centre, A5).enemy(
            foot("Many", 6),
            Left,
            A9,
        )
    };
    let held = sheet(set_up(), &[PASS, FAIL]);
    assert!(tested(&held)[0].starts_with("Wild needed"));
    assert_ne!(held.order("wild"), "assault Wall");
    assert_eq!(sheet(set_up(), &[[6, 6]]).order("wild"), "assault Wall");
}

#[test]
fn l13_he_spends_no_test_on_a_charge_that_he_wants() {
    let set_up = against(Team::of("Mob", Troop::Hordes), A2).enemy(
        impetuous("Wild", Troop::Knights),
        Centre,
        A5,
    );
    let battle = sheet(set_up, &[]);
    assert_eq!((tested(&battle).len(), battle.order("wild")), (0, "assault Mob".into()));
}

#[test]
fn l13_a_defender_is_kept_at_its_post() {
    let defends = |it: &mut Scenario| {
        (it.stance, it.objective) = (Stance::Defend, Some(PlaceId::new(A8 as usize)));
    };
    let set_up = against(unarmed("Alpha"), A2).with(defends).enemy(
        impetuous("Wild", Troop::Warband),
        Centre,
        A8,
    );
    assert_eq!(sheet(set_up, &[PASS]).order("wild"), "hold");
}

#[test]
fn greedy_is_bound_by_the_tests_too() {
    let order = |tests| {
        let mut set_up =
            against(unarmed("Alpha"), A2).enemy(Team { range: 10, ..team("Foe") }, Centre, A8);
        set_up.doctrine = Some(Commander::Greedy);
        sheet(set_up.with(|it| it.objective = Some(PlaceId::new(A1 as usize))), tests).order("foe")
    };
    assert_eq!(order(&[FAIL]), "hold");
    assert!(order(&[PASS, FAIL]).starts_with("advance"));
}

#[test]
fn e2_with_several_commands_each_takes_one_position() {
    let ours =
        against(team("Alpha"), A2).listing(team("A")).listing(team("B")).theirs("Hill", AVERAGE);
    let battle = ours.listing(team("C")).theirs("Picton", AVERAGE).deploy(&[2, 1, 2, 6, 1, 1]);
    assert_eq!(["a", "b", "c"].map(|key| battle.part(key).position), [Right, Right, Left]);
}

fn outline(name: &str) -> Team {
    Team { outline: Some(Outline::Body), ..team(name) }
}

#[test]
fn a_body_of_no_known_period_is_told_to_advance_or_attack_and_never_to_fire_or_duck() {
    let ground =
        || table("... .#. ...").with_tests().player(team("Alpha"), A2).ours("Ney", AVERAGE);
    let order = |team, at, tests| sheet(ground().enemy(team, Centre, at), tests).order("foe");
    assert_eq!(order(team("Foe"), A5, &[]), "fire on Alpha");
    assert_eq!(order(outline("Foe"), A5, &[PASS]), "assault Alpha");
    assert!(order(outline("Foe"), A8, &[PASS]).starts_with("advance"));
}

#[test]
fn a_group_that_marches_together_has_one_order() {
    let set_up = against(unarmed("Alpha"), A2).enemy(outline("Guard"), Left, A9);
    let battle = sheet(set_up.enemy(outline("Line"), Left, A9).grouping(&[1, 2]), &[PASS]);
    let script = battle.view(|view| view.script());
    assert!(
        script.contains("One order") && script.contains("Hill’s command (Guard and Line): Advance"),
        "{script}"
    );
}

#[test]
fn horse_do_not_outrun_the_foot() {
    let horse = || Team { range: 0, ..Team::of("Horse", Troop::Cavalry) };
    let tests_of_horse = |set_up: SetUp| {
        let battle = sheet(set_up.enemy(horse(), Left, A9), &[PASS, PASS, PASS, FAIL]);
        tested(&battle).iter().filter(|it| it.starts_with("Horse")).count()
    };
    assert_eq!(tests_of_horse(against(unarmed("Alpha"), A2).enemy(foot("Foot", 4), Right, A7)), 1);
}
