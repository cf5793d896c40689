//! Each house rule of the envelopment and the hazards that is off in a battle played as printed.

use crate::battle::support::*;
use foeman_engine::battle::{Scenario, Stance};
use foeman_engine::forces::Team;
use foeman_engine::ground::{PlaceId, Sector};

fn as_printed(scenario: &mut Scenario) {
    scenario.as_printed = true;
}

fn path(set_up: SetUp, rounds: usize) -> Vec<Sector> {
    let mut battle = set_up.start();
    (0..rounds).map(|_| battle.round().sector("red").unwrap()).collect()
}

/// A team that stays where it is put, and never fires.
fn post(name: &str) -> Team {
    Team { pace: 9, comms: 0, ..unarmed(name) }
}

#[test]
fn e6_it_ducks_again_and_again_but_not_for_ever() {
    let set_up = table(".#. ... ...").player(team("Alpha"), A2).enemy(team("Red"), Centre, A5);
    assert_eq!(path(set_up.with(as_printed), 13), [&[A8, A5].repeat(5)[..], &[A5; 3]].concat());
}

#[test]
fn e8_a_defender_takes_no_notice_of_the_objective() {
    let set_up = bare_sectors().player(team("Alpha"), A3).enemy(unarmed("Red"), Right, A7);
    let defence = set_up.with(|it| {
        (it.stance, it.objective) = (Stance::Defend, Some(PlaceId::new(A9 as usize)));
        as_printed(it);
    });
    assert_eq!(path(defence, 2), [A4, A1]);
}

#[test]
fn e11_the_medic_does_not_wait_for_a_casualty() {
    let set_up = table(".#. ... ...").player(team("Alpha"), A2).enemy(command(0, 0), Centre, A8);
    let mut battle = set_up.with_medic().with(as_printed).start();
    assert_eq!(battle.tap("end-turn").order("hq"), "detach the medic; advance to A5");
}

#[test]
fn s7_the_plants_attack_each_time_that_a_unit_is_pushed_in() {
    let set_up = table("... .P. ...").player(team("Alpha"), A2).enemy(post("Foe"), Right, A7);
    let mut game = set_up.with(as_printed).start().sit();
    game.tap("put:foe:a5 result:foe:no-effect put:foe:a7");
    assert_eq!(game.tap("put:foe:a5").heading(), "The plants attack Foe");
}

#[test]
fn s9_a_unit_may_be_flung_again_but_a_cascade_still_ends() {
    let set_up = table("... .G. ...").player(team("Alpha"), A2).enemy(post("Foe"), Right, A4);
    let mut game = set_up.with(as_printed).start().sit();
    game.tap("move:alpha:a5 crossed 3");
    for unit in ["foe 9", "alpha 3"].into_iter().cycle().take(9) {
        game.tap(&format!("landed-on:{unit}"));
    }
    assert_eq!(game.choices(), ["continue"]);
}
