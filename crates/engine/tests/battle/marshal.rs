//! The marshal's choices, in scenes where the right one is plain. It is an easy one throughout.

use crate::battle::support::*;
use foeman_engine::battle::{Commander, Mind, Scenario, Stance};
use foeman_engine::forces::{Team, Troop};
use foeman_engine::ground::PlaceId;
use foeman_engine::marshal::{Difficulty, Duty, Scheme, Task};

fn against_the_marshal(rows: &str) -> SetUp {
    let mut set_up = table(rows);
    set_up.doctrine = Some(Commander::Marshal);
    set_up.with(easy)
}

fn easy(scenario: &mut Scenario) {
    scenario.marshal.enemy.difficulty = Difficulty::Easy;
}

fn holding_a8(scenario: &mut Scenario) {
    easy(scenario);
    (scenario.objective, scenario.stance) = (Some(PlaceId::new(A8 as usize)), Stance::Defend);
    scenario.rounds = Some(1);
}

fn why(battle: &Battle) -> String {
    battle.view(|view| view.why_order(&view.cards[0]).remove(0).finding)
}

#[test]
fn it_overruns_a_suppressed_team() {
    let set_up = against_the_marshal("... ... .#.").on_screen().player(team("Alpha"), A2);
    let mut battle = set_up.enemy(team("Foe"), Centre, A5).start();
    assert_eq!(battle.with_pins("alpha", 3).tap("end-turn").told[1], "Foe charges Alpha at A2");
}

#[test]
fn it_uses_the_weapon_that_suits_the_target() {
    let set_up = against_the_marshal("... .#. ...").player(Team::of("Tank", Troop::Tank), A2);
    let set_up =
        set_up.player(team("Foot"), A4).enemy(Team::of("Rocket", Troop::AntiTank), Centre, A5);
    let mut battle = set_up.enemy(team("Rifles"), Centre, A5).start();
    assert_eq!(battle.tap("end-turn").order("rifles"), "fire on Foot");
}

#[test]
fn it_does_not_leave_its_objective_to_finish_off_a_helpless_team() {
    let set_up = against_the_marshal("... .#. ...").on_screen().player(unarmed("Bait"), A2);
    let set_up = set_up.player(Team { range: 0, ..Team::of("Guards", Troop::Blades) }, A9);
    let set_up = set_up.enemy(unarmed("Foe"), Centre, A5).enemy(unarmed("Mate"), Centre, A4);
    let mut battle = set_up.with(holding_a8).start();
    battle.with_pins("bait", 3).tap("end-turn");
    assert!(battle.sector("foe").unwrap().row() > 0, "{:?}", battle.told);
    assert!(battle.sector("mate").unwrap().row() > 0, "{:?}", battle.told);
}

#[test]
fn with_nobody_in_sight_it_spreads_out_and_goes_looking() {
    let set_up = against_the_marshal("... WWW W.W").on_screen().player(unarmed("Alpha"), A1);
    let set_up =
        ["One", "Two", "Three"].iter().fold(set_up, |it, name| it.enemy(team(name), Centre, A8));
    let mut battle =
        set_up.with(|it| (it.fog, it.marshal.enemy.difficulty) = (true, Difficulty::Easy)).start();
    battle.tap("end-turn");
    let mut places = ["one", "two", "three"].map(|it| battle.sector(it).unwrap()).to_vec();
    places.sort();
    places.dedup();
    assert!(places.len() > 1 && !places.contains(&A8), "{places:?}");
}

#[test]
fn on_the_table_each_order_has_a_fallback_and_one_sentence_of_reason() {
    let set_up = against_the_marshal("... .#. ...").player(team("Alpha"), A2);
    let mut battle = set_up.enemy(team("Foe"), Centre, A5).start();
    let card = battle.tap("end-turn").card("foe");
    assert!(card.starts_with("Foe: Fire on Alpha at A2. If it can’t see them,"), "{card}");
    assert!(
        why(&battle).starts_with("It expects this to do you more harm than "),
        "{}",
        why(&battle)
    );
    assert_ne!(battle.tap("cant:foe").order("foe"), "fire on Alpha");
}

#[test]
fn giving_one_result_changes_no_other_order() {
    let set_up =
        against_the_marshal("... ### ...").player(team("Alpha"), A2).player(team("Bravo"), A1);
    let set_up = set_up.enemy(team("Foe"), Centre, A5).enemy(team("Mate"), Centre, A4);
    let mut battle = set_up.enemy(team("Third"), Centre, A9).start();
    battle.tap("end-turn");
    let before = ["mate", "third"].map(|it| battle.card(it));
    battle.tap("result:foe:pinned");
    assert_eq!(["mate", "third"].map(|it| battle.card(it)), before);
}

#[test]
fn a_reason_that_would_betray_the_plan_waits_for_the_end() {
    let set_up = against_the_marshal("... WWW ...").player(unarmed("Alpha"), A2);
    let foes = ["One", "Two", "Three"].into_iter();
    let mut battle = foes.fold(set_up, |it, name| it.enemy(team(name), Centre, A8)).start();
    let flankers = ["one", "two"].map(|it| battle.unit(it));
    let Some(Mind::Marshal(marshal)) = &mut battle.state.minds.enemy else { unreachable!() };
    marshal.scheme = Some(Scheme::Pincer);
    for (unit, wing) in flankers.into_iter().zip([A1, A3]) {
        let station = Some(PlaceId::new(wing as usize));
        marshal.tasks[unit] = Task { duty: Duty::Flank, station, until: 3 };
    }
    let whys: Vec<_> = battle.tap("end-turn").view(|view| {
        view.cards.iter().map(|card| view.why_order(card).remove(0).finding).collect()
    });
    let is_withheld =
        |it: &&String| *it == "This serves its plan, and you will be told how at the end.";
    let withheld = whys.iter().filter(is_withheld).count();
    battle.tap("done");
    let confided = battle.secrets.iter().filter(|it| it.contains(" is told to ")).count();
    assert!(withheld >= 2 && confided == withheld, "{whys:?} {:?}", battle.secrets);
    assert!(!battle.told.concat().contains(" is told to "), "{:?}", battle.told);
}

#[test]
fn its_reason_for_making_for_the_objective_says_who_is_there() {
    let reason = |players_place| {
        let set_up = against_the_marshal("... ... ...").player(unarmed("Alpha"), players_place);
        let set_up = set_up.enemy(unarmed("Foe"), Centre, A8).with(|it| {
            easy(it);
            (it.objective, it.rounds) = (Some(PlaceId::new(A1 as usize)), Some(3));
        });
        why(set_up.start().tap("end-turn"))
    };
    assert_eq!(reason(A3), "It makes for A1, which you have left empty.");
    assert_eq!(reason(A1), "It makes for A1, to take it from you.");
}
