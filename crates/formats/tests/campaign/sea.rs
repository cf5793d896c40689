//! H10 and H11: intervention, fleets and actions at sea.

use crate::campaign::support::{Map, War, map};
use foeman_engine::campaign::Tally;

/// The ally's port F is on the Sound with P, and Q is on the Deep.
fn channel() -> Map {
    map("A-P-Q-Z, F")
        .with("F", "land = 'ally', port = 'Sound'")
        .with("P", "port = 'Sound'")
        .with("Q", "port = 'Deep'")
        .with("rebel", "expedition = [{ level = 1, port = 'F', strength = 10 }]")
        .prince("A", 2)
}

fn embarked(map: Map) -> War {
    map.start().throwing("Intervention", &[6]).play("end-turn continue")
}

#[test]
fn intervention_rises_on_a_six_or_with_victories_and_brings_an_expedition() {
    assert_eq!(embarked(channel()).ours(), "A 2, F 10");
    let war = channel().start().throwing("Intervention", &[5]);
    assert_eq!(war.clone().play("end-turn").ours(), "A 2");
    assert_eq!(war.changed(|_, it| it.open.score.won = 1).play("end-turn").ours(), "A 2, F 10");
}

#[test]
fn a_fleet_crosses_its_own_sea_or_one_that_adjoins_it() {
    let war = embarked(channel());
    assert!(war.offers("sail:2:p") && !war.offers("sail:2:q"));
    assert!(embarked(channel().with("Deep", "adjoins = ['Sound']")).offers("sail:2:q"));
    let war = war.play("sail:2:p");
    assert_eq!(
        (war.ours().as_str(), war.holds("P"), war.offers("march:2:q")),
        ("A 2, P 10", true, false)
    );
}

#[test]
fn nothing_sails_on_a_foul_sea() {
    let war = channel()
        .with("Deep", "adjoins = ['Sound']")
        .start()
        .throwing("Intervention", &[6])
        .play("end-turn");
    let war = war.throwing("Weather", &[6, 6, 1]).play("continue");
    assert!(war.offers("sail:2:p") && !war.offers("sail:2:q"));
}

#[test]
fn a_convoy_that_is_found_and_beaten_turns_back_and_that_counts_for_the_policy() {
    let war = embarked(channel().with("Sound", "patrol = 2")).throwing("Patrol(", &[4]);
    assert_eq!(war.clone().play("sail:2:p").ours(), "A 2, P 10");
    let war = war.throwing("Sea(", &[3, 2]).play("sail:2:p");
    assert_eq!(
        (war.ours().as_str(), war.state().tallies(&war.campaign).get(Tally::SeaWins)),
        ("A 2, F 7", 1)
    );
}

#[test]
fn negotiation_sends_fleets_home() {
    let map = channel().with("policy", "from = [99, 99, 99, 99, 99]");
    let mut war = embarked(map).play("sail:2:p");
    assert_eq!(war.state().open.fleets[0].port, war.zone("P"));
    war.campaign.tables.reviewed_from = 2;
    let war = war.play("end-turn");
    assert!(war.has_told("Negotiations open"));
    assert_eq!(war.state().open.fleets[0].port, war.zone("F"));
}

#[test]
fn only_the_government_takes_a_packet() {
    let map = map("A-Z, P")
        .with("campaign", "crossings = [{ between = ['A', 'P'], sea = 'Sound', packet = true }]");
    let war = map.prince("A", 2).government("P", 4).policy("direct-action").start();
    assert!(!war.offers("march:1:p"));
    assert_eq!(war.play("end-turn").theirs(), "A 4");
}
