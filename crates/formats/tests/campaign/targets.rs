//! C15 and C16: each class of target is taken before all that follow it.

use crate::campaign::support::{Map, War, map};
use foeman_engine::campaign::{Aim, Event, GOVERNMENT, Prize, Quarry};
use foeman_engine::keyword::Keyword;
use std::collections::BTreeSet;

/// Every zone is next to the capital, but the best of them is one further, so that nearness cannot explain a choice.
fn star(best: &str, others: &[&str]) -> Map {
    let roads: Vec<String> = others
        .iter()
        .map(|zone| format!("Z-{zone}"))
        .chain([format!("Z-M-{best}"), "Z-N-A".into()])
        .collect();
    map(&roads.join(", ")).unhindered()
}

fn aims(war: &War) -> Vec<Aim> {
    war.events()
        .into_iter()
        .filter_map(|it| if let Event::Ordered { aim, .. } = it { Some(aim) } else { None })
        .collect()
}

/// In the order of [`Prize`]: a zone, what it is, and whether the Rebel holds it.
const PRIZES: [(&str, &str, bool); 8] = [
    ("P", "port = 'Sound'", false),
    ("Q", "works = 'fortress'", true),
    ("R", "town = 'city'", true),
    ("S", "town = 'town'", true),
    ("T", "town = 'none'", true),
    ("A", "land = 'lowlands'", true),
    ("U", "land = 'lowlands'", true),
    ("V", "land = 'highlands', works = 'strongpoint'", true),
];

#[test]
fn indirect_action_takes_each_class_of_prize_before_the_rest() {
    for (rank, &prize) in Prize::ALL.iter().enumerate() {
        let (on_offer, best) = (&PRIZES[rank..], PRIZES[rank].0);
        let others: Vec<&str> = on_offer[1..].iter().map(|it| it.0).chain(["W"]).collect();
        let mut map = star(best, &others)
            .with("W", "land = 'highlands'")
            .prince("W", 4)
            .government("Z", 4)
            .policy("indirect-action");
        for &(zone, keys, is_held) in on_offer {
            map = if is_held { map.with(zone, keys).held(zone) } else { map.with(zone, keys) };
        }
        let war = map.first_news();
        assert_eq!(aims(&war), [Aim::Seize(war.zone(best), prize)]);
        assert!(war.theirs().starts_with(best) && !war.holds(best), "{prize:?}");
    }
}

#[test]
fn a_port_of_its_own_is_left_with_a_garrison_and_then_wanted_no_more() {
    let war = map("A-B-Z-P")
        .with("P", "port = 'Sound'")
        .held("B")
        .prince("A", 2)
        .government("Z", 4)
        .policy("indirect-action")
        .first_news();
    assert_eq!(
        (war.theirs().as_str(), war.state().garrisons[GOVERNMENT][war.zone("P").index()]),
        ("P 3", 1)
    );
    assert_eq!(war.play("continue end-turn let-pass").theirs(), "B 3");
}

#[test]
fn the_seat_and_open_highlands_are_no_prize_unless_the_rebel_holds_the_seat() {
    let map = map("A-Z-V-W")
        .with("A", "land = 'lowlands'")
        .with("V", "land = 'highlands'")
        .with("W", "land = 'highlands'");
    assert_eq!(
        map.held("V")
            .prince("W", 4)
            .government("Z", 4)
            .policy("indirect-action")
            .first_news()
            .theirs(),
        "Z 4"
    );
}

/// In the order of [`Quarry`]: a zone, its land, and the Rebel force in it. The better are the weaker.
const QUARRIES: [(&str, &str, &str); 6] = [
    ("P", "highlands", "foot = 3, leaders = ['Prince']"),
    ("Q", "heartland", "foot = 3, allies = 1"),
    ("R", "heartland", "allies = 5"),
    ("S", "friendly", "allies = 6"),
    ("T", "lowlands", "allies = 7"),
    ("U", "highlands", "foot = 8"),
];

#[test]
fn direct_action_attacks_each_class_of_target_before_the_rest() {
    for (rank, &quarry) in Quarry::ALL.iter().enumerate() {
        let (on_offer, best) = (&QUARRIES[rank..], QUARRIES[rank].0);
        let others: Vec<&str> = on_offer[1..].iter().map(|it| it.0).collect();
        let mut map = star(best, &others).government("Z", 9).policy("direct-action");
        if rank > 0 {
            map = map.with("A", "land = 'highlands'").prince("A", 30);
        }
        for &(zone, land, force) in on_offer {
            map = map.with(zone, &format!("land = '{land}'")).rebel(zone, force);
        }
        let war = map.first_news();
        assert_eq!(aims(&war), [Aim::Attack(war.zone(best), quarry)]);
        assert_eq!(war.theirs(), format!("{best} 9"));
    }
}

#[test]
fn the_prince_comes_first_only_if_he_can_be_outnumbered() {
    let against = |prince| {
        let map =
            map("A-Z-P").with("A", "land = 'highlands'").prince("A", prince).rebel("P", "foot = 3");
        map.government("Z", 6).policy("direct-action").first_news().theirs()
    };
    assert_eq!([5, 6].map(against), ["A 6", "P 6"]);
}

#[test]
fn within_a_class_it_is_the_strongest_that_can_be_matched_and_then_the_dice() {
    let between = |[one, other]: [u32; 2], seed| {
        let map = map("A-Z-P, Z-Q")
            .prince("A", 30)
            .rebel("P", &format!("foot = {one}"))
            .rebel("Q", &format!("foot = {other}"));
        map.government("Z", 6).policy("direct-action").seed(seed).first_news().theirs()
    };
    let ends = |strengths| {
        (0..12)
            .map(|seed| between(strengths, seed))
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect::<Vec<_>>()
    };
    assert_eq!(ends([3, 6]), ["Q 6"]);
    assert_eq!(ends([3, 7]), ["P 6"]);
    assert_eq!(ends([4, 4]), ["P 6", "Q 6"]);
}

#[test]
fn a_target_out_of_reach_is_skipped_for_one_within_it() {
    let map =
        map("A-B-C-D-E-Z-P").with("P", "land = 'highlands'").prince("A", 2).rebel("P", "foot = 3");
    assert_eq!(map.government("Z", 6).policy("direct-action").first_news().theirs(), "P 6");
}

/// The prizes that the Government makes for from Z, over many seeds.
fn prizes(map: Map) -> String {
    let map = map.government("Z", 4).policy("indirect-action").unhindered();
    let prize = |seed| {
        let war = map.clone().seed(seed).first_news();
        let [Aim::Seize(zone, _)] = aims(&war)[..] else { panic!("{:?}", aims(&war)) };
        war.campaign.chart[zone].name.clone()
    };
    (0..16).map(prize).collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn c15_the_dice_choose_among_the_prizes_of_a_class_that_are_in_reach() {
    let map = map("A-B-C-D-Z, Z-P, Z-M-Q, M-N-R").held("P Q R").prince("A", 2);
    assert_eq!(prizes(map.clone()), "PQ");
    assert_eq!(prizes(map.with("rules", "as-printed = true")), "PQ");
}

#[test]
fn c15_with_none_in_reach_it_takes_the_nearest_unless_played_as_printed() {
    let map = map("A-Z-M-N-P-Q").with("A", "land = 'highlands'").held("P Q").prince("A", 2);
    assert_eq!(prizes(map.clone()), "P");
    assert_eq!(prizes(map.with("rules", "as-printed = true")), "PQ");
}

#[test]
fn c15_as_printed_a_prize_keeps_its_class_with_the_rebel_on_it() {
    let map = map("A-Z-P").with("A", "town = 'city'").held("P").prince("A", 2);
    assert_eq!(prizes(map.clone()), "P");
    assert_eq!(prizes(map.with("rules", "as-printed = true")), "A");
}
