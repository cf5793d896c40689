//! C11 to C17: what each policy does with its moves.

use crate::campaign::support::{Map, War, map};
use foeman_engine::battle::Verdict;
use foeman_engine::campaign::{Cause, Ending, GOVERNMENT, Policy, View};
use std::collections::BTreeSet;

const ROAD: &str = "A-B-C-D-E-F-Z";

fn far_marching(map: Map) -> Map {
    map.with("government", "march = 9").unhindered()
}

/// Negotiation, after some other policy.
fn negotiating(map: Map, before: Policy) -> War {
    map.policy("negotiation").start().changed(|_, it| it.cabinet.in_force = before)
}

fn two_kingdoms() -> Map {
    ["A", "B", "C"].into_iter().fold(map(ROAD), |map, zone| map.with(zone, "land = 'lowlands'"))
}

#[test]
fn negotiation_is_announced_and_stops_both_sides_in_the_heartland() {
    let war = negotiating(
        two_kingdoms().prince("C", 4).rebel("E", "foot = 2").government("F", 9),
        Policy::DirectAction,
    );
    assert!(war.has_told("Negotiations open"));
    assert!(war.offers("march:1:b") && !war.offers("march:1:d"));
    assert!(war.ids().iter().all(|id| id.split(':').nth(1) != Some("2")));
    assert_eq!(war.play("end-turn").theirs(), "F 9");
}

#[test]
fn under_negotiation_the_last_policy_goes_on_elsewhere_or_it_holds() {
    let map = two_kingdoms().prince("A", 4).government("C", 9);
    assert_eq!(negotiating(map.clone(), Policy::DirectAction).play("end-turn").theirs(), "A 9");
    assert_eq!(map.policy("negotiation").first_news().theirs(), "C 9");
}

#[test]
fn under_negotiation_a_stack_with_allies_does_nothing_anywhere() {
    let war = negotiating(
        two_kingdoms().prince("A", 4).rebel("B", "foot = 3, allies = 1"),
        Policy::Hesitation,
    );
    assert!(war.offers("march:1:b") && !war.offers("march:2:a") && !war.offers("dig-in:2"));
}

#[test]
fn under_negotiation_only_the_rebel_wastes_and_recruits_and_misses_still_count() {
    let map = two_kingdoms()
        .with("A", "recruits = 2")
        .with("rules", "wastes-from = 1")
        .prince("A", 10)
        .government("F", 10);
    let war = negotiating(map.clone(), Policy::Hesitation).missing(1).play("end-turn");
    assert_eq!(
        (war.ours(), war.theirs(), war.state().cabinet.bank),
        ("A 11".into(), "F 10".into(), 1)
    );
    assert_eq!(map.start().missing(1).play("end-turn").theirs(), "F 9");
}

#[test]
fn long_negotiations_end_in_terms() {
    let war = two_kingdoms()
        .prince("A", 4)
        .policy("negotiation")
        .start()
        .missing(4)
        .play("end-turn end-turn end-turn");
    assert_eq!(war.state().ending(), None);
    assert_eq!(
        war.play("end-turn").state().ending(),
        Some(Ending { verdict: Verdict::Player, cause: Cause::Terms })
    );
}

#[test]
fn hesitation_moves_nothing_and_intercepts_nobody() {
    let war = map(ROAD)
        .prince("A", 2)
        .government("C", 9)
        .start()
        .throwing("Interception", &[6])
        .play("march:1:b end-turn");
    assert_eq!((war.ours(), war.theirs()), ("B 2".into(), "C 9".into()));
}

#[test]
fn containment_digs_in_on_the_road_three_zones_off() {
    assert_eq!(
        far_marching(map(ROAD))
            .prince("A", 4)
            .government("Z", 20)
            .policy("containment")
            .first_news()
            .theirs(),
        "D 20*"
    );
    assert_eq!(
        map(ROAD).prince("A", 4).government("Z", 20).policy("containment").first_news().theirs(),
        "E 20"
    );
}

#[test]
fn containment_blocks_the_shortest_route_first_and_then_the_next() {
    let map =
        far_marching(map("A-B-C-D-Z, A-P-Q-R-S-T-Z, Z-Y")).prince("A", 4).policy("containment");
    assert_eq!(map.clone().government("T", 4).first_news().theirs(), "D 4*");
    assert_eq!(
        map.clone().government("Z", 4).government("Y", 5).first_news().theirs(),
        "D 4*, R 5*"
    );
    assert_eq!(map.government("Z", 2).government("Y", 2).first_news().theirs(), "D 4*");
}

#[test]
fn a_containing_force_that_is_close_already_digs_in_and_never_attacks() {
    let war = map(ROAD).prince("A", 1).government("B", 20).policy("containment").first_news();
    assert_eq!((war.ours(), war.theirs()), ("A 1".into(), "B 20*".into()));
}

#[test]
fn a_containing_force_does_not_pass_close_to_reach_its_post() {
    let war = far_marching(map("P-Q-R-S-A-B-C-D-Z"))
        .prince("A", 1)
        .government("P", 9)
        .policy("containment")
        .first_news();
    assert_eq!(war.theirs(), "P 9*");
}

#[test]
fn consolidation_makes_as_many_armies_as_match_the_largest_rebel_one() {
    let scattered = far_marching(map(ROAD))
        .government("C", 5)
        .government("D", 5)
        .government("E", 1)
        .government("F", 1)
        .policy("consolidation");
    assert_eq!(
        scattered.clone().prince("A", 6).rebel("B", "foot = 2").first_news().theirs(),
        "C 6*, D 6*"
    );
    assert_eq!(scattered.clone().prince("A", 7).first_news().theirs(), "C 12*");
    assert_eq!(scattered.prince("A", 1).first_news().theirs(), "C 5*, D 5*, E 1*, F 1*");
}

#[test]
fn consolidation_makes_one_army_even_if_it_cannot_match() {
    let war = map(ROAD)
        .prince("A", 30)
        .government("C", 5)
        .government("Z", 2)
        .policy("consolidation")
        .first_news();
    assert_eq!(war.theirs(), "C 5*, E 2");
}

#[test]
fn indirect_action_marches_past_the_rebel_in_an_army_that_matches_him() {
    let map = far_marching(map("A-B-C-Z, B-P-Q-Z, Z-Y"))
        .with("B", "town = 'city'")
        .held("B")
        .prince("C", 6);
    let war = map.government("Z", 4).government("Y", 3).policy("indirect-action").first_news();
    assert_eq!((war.theirs().as_str(), war.holds("B")), ("B 7", false));
    assert!(war.has_told("from Z to B, by Q and P"));
}

#[test]
fn direct_action_gathers_from_several_forces_and_attacks() {
    let war = map("P-A-B-Z")
        .prince("A", 6)
        .government("P", 3)
        .government("Z", 4)
        .policy("direct-action")
        .first_news();
    assert_eq!(war.theirs(), "A 7");
    assert!(war.play("continue").offers("settle"));
}

#[test]
fn direct_action_closes_but_does_not_attack_what_it_cannot_match() {
    let war = far_marching(map(ROAD))
        .prince("A", 9)
        .government("Z", 4)
        .government("E", 4)
        .policy("direct-action")
        .first_news();
    assert_eq!(war.theirs(), "B 8");
}

#[test]
fn the_bold_policies_force_a_march_and_overrun() {
    let direct = map("A-B-C-Z").prince("A", 4).government("Z", 10).policy("direct-action");
    assert!(direct.first_news().has_told("makes a forced march from Z to A"));
    let indirect = map("A-B-C-Z, Z-Y")
        .with("A", "town = 'city'")
        .held("A")
        .prince("Y", 1)
        .rebel("C", "foot = 2");
    let war = indirect.government("Z", 10).policy("indirect-action").first_news();
    assert_eq!((war.ours(), war.theirs()), ("Y 1".into(), "A 10".into()));
    assert!(war.has_told("is overrun at C") && war.has_told("forced march"));
}

#[test]
fn a_guard_never_leaves_its_zone() {
    let war = map("A-Z")
        .prince("A", 1)
        .government_with("Z", "foot = 9, guard = true")
        .policy("direct-action")
        .first_news();
    assert_eq!(war.theirs(), "Z 9*");
}

fn coast() -> Map {
    map("A-B-C-D-E-F-Z, E-P").with("campaign", "demands = [['Z']]").prince("A", 2)
}

#[test]
fn a_rise_in_intervention_sends_the_nearest_foot_to_garrison_with_no_news() {
    let map = coast().government("C", 5).government("D", 3).government_with("F", "horse = 2");
    let war = map.start().throwing("Intervention", &[6]).missing(2).play("end-turn");
    assert_eq!(war.theirs(), "C 5, D 2, F 1, F 2");
    let war = war.play("end-turn");
    assert_eq!(
        (war.theirs().as_str(), war.state().garrisons[GOVERNMENT][war.zone("Z").index()]),
        ("C 5, D 2, F 2", 1)
    );
    assert!(!war.has_told("garrison") && !war.has_told("marches"));
}

#[test]
fn the_dice_choose_between_garrisons_that_are_equally_near() {
    let sent = |seed| {
        let war = coast().government("D", 3).government("P", 3).seed(seed).start();
        war.throwing("Intervention", &[6]).missing(1).play("end-turn").theirs()
    };
    assert_eq!(
        (0..12).map(sent).collect::<BTreeSet<_>>(),
        ["D 2, F 1, P 3", "D 3, F 1, P 2"].map(String::from).into()
    );
}

#[test]
fn armies_gather_at_home_however_strong_a_force_abroad_is() {
    let map = far_marching(map(ROAD))
        .with("F", "land = 'friendly'")
        .prince("A", 2)
        .policy("consolidation");
    assert_eq!(map.government("F", 9).government("D", 1).first_news().theirs(), "D 10*");
}

#[test]
fn under_negotiation_a_stack_with_allies_cannot_slip_away() {
    let evades = |troops| {
        let map = two_kingdoms().rebel("B", &format!("{troops}, leaders = ['Prince']"));
        let war = negotiating(map.government("C", 9), Policy::DirectAction);
        war.play("end-turn continue").offers("evade")
    };
    assert_eq!(["foot = 4", "foot = 3, allies = 1"].map(evades), [true, false]);
}

#[test]
fn forces_too_weak_to_attack_gather_on_the_strongest() {
    let map = far_marching(map("A-B-Z, A-P-Q-Z")).prince("A", 20).policy("direct-action");
    assert_eq!(map.government("Z", 5).government("Q", 3).first_news().theirs(), "B 8");
}

#[test]
fn with_no_other_prize_indirect_action_goes_for_the_place_that_he_stands_on() {
    let against = |prince| {
        let map = far_marching(map(ROAD)).prince("A", prince).policy("indirect-action");
        map.government("Z", 6).first_news().theirs()
    };
    assert_eq!([6, 7].map(against), ["A 6", "B 6"]);
}

#[test]
fn an_army_with_no_foot_passes_over_a_port_that_wants_a_garrison() {
    let map = map("A-B-Z-P").with("P", "port = 'Sound'").held("B").prince("A", 2).unhindered();
    let war = map.government_with("Z", "horse = 4").policy("indirect-action").first_news();
    assert_eq!(war.theirs(), "B 4");
}

#[test]
fn a_village_is_not_worth_a_forced_march() {
    let map = map("A-B-C-D-Z").held("B").prince("A", 2).unhindered().government("Z", 4);
    assert_eq!(map.policy("indirect-action").first_news().theirs(), "C 4");
}

#[test]
fn negotiations_count_down_to_terms() {
    let notes = |war: &War| View::of(&war.campaign, &war.sitting()).hindrances();
    let war = two_kingdoms().prince("A", 4).policy("negotiation").start().missing(4);
    assert!(notes(&war)[0].ends_with("If they last 4 more turns, they end in terms."));
    let war = war.play("end-turn end-turn end-turn");
    assert!(notes(&war)[0].ends_with("If they last, this turn ends in terms."));
}

#[test]
fn c17_the_capitals_guard_sends_garrisons_until_it_is_down_to_half() {
    let map = map("A-B-C-D-E-Z-P-Q").with("campaign", "demands = [['P', 'P', 'P']]");
    let map = map.government("C", 5).government_with("Z", "foot = 4, guard = true");
    let map = map.government_with("Q", "foot = 9, guard = true");
    let map = map.government_with("Z", "foot = 9, guard = true, turn = 9").prince("A", 2);
    let war = map.start().throwing("Intervention", &[6]).missing(1).play("end-turn");
    assert_eq!(war.theirs(), "C 4, E 1, Q 9*, Z 2*");
    assert_eq!(war.state().garrisons[GOVERNMENT][war.zone("P").index()], 2);
}
