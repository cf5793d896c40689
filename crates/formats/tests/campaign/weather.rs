//! C18 to C20: foul weather, and its exceptions.

use crate::campaign::support::{Map, War, map};
use foeman_engine::campaign::{GOVERNMENT, REBEL};

fn road() -> Map {
    map("A-B-C-D-E-F-Z").prince("A", 10)
}

/// The first weather die is a 1.
fn foul(map: Map) -> War {
    map.ready().throwing("Weather", &[1]).play("continue")
}

fn winter(map: Map) -> Map {
    map.with("campaign", "winter = [1, 12]")
}

#[test]
fn it_is_foul_on_one_or_less_and_winter_takes_one_off() {
    let is_foul = |map: Map, face| {
        map.ready().throwing("Weather", &[face]).play("continue").has_told("is foul")
    };
    assert_eq!([1, 2].map(|face| is_foul(road(), face)), [true, false]);
    assert_eq!([2, 3].map(|face| is_foul(winter(road()), face)), [true, false]);
}

#[test]
fn only_regions_with_the_sides_own_forces_are_thrown_for() {
    let weather =
        |war: War| war.told().into_iter().filter(|it| it.contains("weather")).collect::<Vec<_>>();
    let map = road().yonder("F Z").government("Z", 3);
    let expected = [
        "The weather in Here is clear for you",
        "The weather in Yonder is clear for the Government forces",
    ];
    assert_eq!(weather(map.first_news()), expected);
    assert_eq!(weather(map.start().missing(1).play("end-turn")), [expected[0]; 2]);
}

#[test]
fn in_foul_weather_every_march_is_forced_and_loses_as_in_winter() {
    let left = |war: War| war.throwing("Stragglers", &[3]).play("march:1:b").ours();
    assert_eq!(left(road().start()), "B 10");
    assert_eq!(road().start().throwing("Stragglers", &[3]).play("march:1:d").ours(), "D 10");
    assert_eq!(left(foul(road())), "B 9");
}

#[test]
fn a_forced_march_in_foul_weather_adds_one_if_it_really_is_winter() {
    let left = |war: War| war.throwing("Stragglers", &[6]).play("march:1:d").ours();
    assert_eq!(
        [left(foul(road())), left(winter(road()).start()), left(foul(winter(road())))],
        ["D 8", "D 8", "D 7"]
    );
}

#[test]
fn a_march_into_a_foul_region_is_forced_too() {
    let war = road()
        .yonder("B F")
        .rebel("F", "foot = 1")
        .ready()
        .throwing("Weather", &[6, 1])
        .play("continue");
    assert!(war.play("march:1:b").has_told("forced march"));
}

#[test]
fn foul_weather_stops_a_policy_that_may_not_force_march() {
    let containing = road().government("Z", 10).policy("containment");
    assert_eq!(containing.first_news().theirs(), "E 10");
    assert_eq!(containing.start().throwing("Weather", &[1]).play("end-turn").theirs(), "Z 10");
}

#[test]
fn a_bold_policy_forces_its_way_through_foul_weather_to_a_target() {
    let war = road().government("C", 20).policy("direct-action").start();
    let war = war.throwing("Weather", &[1]).throwing("Stragglers", &[3]).play("end-turn let-pass");
    assert_eq!(war.theirs(), "A 18");
}

#[test]
fn interception_is_allowed_in_foul_weather() {
    let war = foul(road().government("C", 20).policy("direct-action"))
        .throwing("Interception", &[5])
        .play("march:1:b");
    assert_eq!((war.state().open.foul[GOVERNMENT].len(), war.theirs().as_str()), (1, "B 20"));
}

#[test]
fn foul_weather_for_the_first_side_holds_for_both_and_the_second_throws_elsewhere() {
    let war =
        foul(road().yonder("Z").government("F", 10).government("Z", 1).policy("consolidation"))
            .play("end-turn");
    assert!(
        war.has_told("still foul in Here") && war.has_told("Yonder is clear for the Government")
    );
    assert_eq!(war.theirs(), "F 10*, Z 1");
    assert!(war.play("continue").state().open.foul[REBEL].is_empty());
}

#[test]
fn it_holds_for_the_rebel_too_when_the_government_is_first() {
    let war = road()
        .government("Z", 3)
        .ready()
        .throwing("Priority", &[1, 6])
        .throwing("Weather", &[1])
        .play("continue continue");
    assert!(war.has_told("still foul in Here"));
    assert!(war.play("march:1:b").has_told("forced march"));
}

#[test]
fn foul_weather_for_the_second_side_is_its_own() {
    let open =
        road().government("Z", 3).start().throwing("Weather", &[1]).play("end-turn").state().open;
    assert_eq!([open.foul[REBEL].len(), open.foul[GOVERNMENT].len()].map(|it| it.min(1)), [0, 1]);
}

#[test]
fn a_foul_sea_closes_its_ferry_even_to_a_forced_march() {
    let isle = map("A-Z, P")
        .with("campaign", "crossings = [{ between = ['A', 'P'], sea = 'Deep' }]")
        .prince("A", 4);
    assert!(isle.start().offers("march:1:p"));
    assert!(!isle.ready().throwing("Weather", &[6, 1]).play("continue").offers("march:1:p"));
}
