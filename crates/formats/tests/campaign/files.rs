//! Campaign files, bundled and broken.

use crate::campaign::support::{Map, map};
use foeman_engine::campaign::{Campaign, Land, Works};
use foeman_formats::campaign::{CampaignDraft, bundled_ids, is_campaign};

fn bundled(id: &str) -> Campaign {
    CampaignDraft::bundled(id).unwrap().check().unwrap_or_else(|it| panic!("{it}"))
}

fn faults(toml: &str) -> String {
    let problems = CampaignDraft::read("small", toml.as_bytes()).check().unwrap_err();
    problems
        .list
        .iter()
        .map(|it| format!("{} {}", it.fault, it.mend))
        .collect::<Vec<_>>()
        .join("\n")
}

#[test]
fn the_forty_five_has_the_printed_towns_and_climates() {
    let chart = bundled("forty-five").chart;
    let mut towns: Vec<&str> =
        chart.zones.iter().filter(|it| it.news).map(|it| it.name.as_str()).collect();
    towns.sort_unstable();
    assert_eq!(
        towns.join(" "),
        "Birmingham Bristol Carlisle Dundee Edinburgh Glasgow Hull Leeds Liverpool Manchester Newcastle Sheffield York"
    );
    assert!((60..=90).contains(&chart.zones.len()));
    assert!(chart.zones.iter().all(|it| it.land.is_homeland() == (chart[it.area].weather < 0)));
    let worst: Vec<&str> =
        chart.areas.iter().filter(|it| it.weather == -2).map(|it| it.name.as_str()).collect();
    assert_eq!(
        worst,
        ["the Hebrides", "the Central North East", "the North Sea", "the Western Isles"]
    );
    assert!(
        chart.zones.iter().any(|it| it.land == Land::Highlands && it.works == Works::Strongpoint)
    );
    assert!(
        [Land::Ally, Land::Friendly]
            .iter()
            .all(|&land| chart.zones.iter().any(|it| it.land == land))
    );
}

#[test]
fn every_bundled_zone_is_on_dry_land() {
    for chart in bundled_ids().map(|id| bundled(id).chart) {
        for zone in &chart.zones {
            let [x, y] = [zone.at.x, zone.at.y].map(f64::from);
            let edges = chart.coast.iter().flat_map(|it| it.iter().zip(it.iter().cycle().skip(1)));
            let crosses = |(one, other): &(&[u16; 2], &[u16; 2])| {
                let ([x1, y1], [x2, y2]) = (one.map(f64::from), other.map(f64::from));
                (y1 > y) != (y2 > y) && x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
            };
            assert_eq!(edges.filter(crosses).count() % 2, 1, "{}", zone.name);
        }
    }
}

#[test]
fn a_campaign_is_told_from_a_battle_by_its_section() {
    assert!(
        is_campaign(b"title = 'A'\n[campaign]\ncapital = ")
            && !is_campaign(b"title = 'A campaign'\n[battle]")
    );
}

#[test]
fn each_fault_names_its_cause_and_its_mend() {
    let sound = || map("A-B-Z").prince("A", 3);
    let cases: [(Map, &str); 10] = [
        (sound().government("Zed", 2), "There is no zone called “Zed”. Use one of: A, B, Z."),
        (map("A-Z, P").prince("A", 3), "No road leads from “P” to “Z”."),
        (map("A-Z").rebel("A", "foot = 3"), "The claimant is not on the map at the start."),
        (sound().government("A", 2), "Both sides start at “A”."),
        (sound().government("B", 0), "This force has no troops."),
        (sound().prince("B", 1), "He has been placed already."),
        (
            sound().government_with("B", "foot = 1, leaders = ['Murray']"),
            "He leads the other side.",
        ),
        (sound().with("B", "major = true"), "Only a port can be major."),
        (
            sound().with("rebel", "expedition = [{ level = 1, port = 'B', strength = 2 }]"),
            "Name a port whose land is \"ally\".",
        ),
        (sound().with("campaign", "winter = [5, 2]"), "Give its first turn and its last"),
    ];
    for (map, words) in cases {
        let faults = faults(&map.toml());
        assert!(faults.contains(words) && faults.lines().count() == 1, "{faults}");
    }
    assert!(
        faults(&sound().toml().replace("at = [50, 1]", "at = [150, 1]")).contains("from -90 to 90")
    );
    assert!(
        faults(&sound().with("intelligence", "town = 2").toml()).contains("Did you mean “towns”?")
    );
}

#[test]
fn more_zones_than_the_limit_are_refused() {
    let names: Vec<String> = (0..1000).map(|it| format!("N{it}")).collect();
    let (here, yonder) = (names.join("-"), names.join("x-") + "x");
    let map =
        map(&format!("A-Z-{here}, Z-{yonder}")).yonder(&yonder.replace('-', " ")).prince("A", 1);
    assert!(faults(&map.toml()).contains("more zones than the limit of 2000"));
}

#[test]
fn the_printed_modifiers_are_data() {
    let toml = map("A-Z")
        .prince("A", 1)
        .with("intelligence", "towns = 2")
        .with("policy", "rebel-wins = -1")
        .toml();
    let tables = CampaignDraft::read("small", toml.as_bytes()).check().unwrap().tables;
    assert_eq!((tables.intelligence[4].1, tables.policy[7].1), (2, -1));
}

#[test]
fn the_manuals_example_is_sound() {
    let page = include_str!("../../../../docs/campaign-files.md");
    let example = page.split("```").nth(1).unwrap().strip_prefix("toml").unwrap();
    assert_eq!(
        CampaignDraft::read("example", example.as_bytes()).check().unwrap().chart.zones.len(),
        3
    );
}
