//! Campaigns on the command line.

use crate::program::support::Foeman;
use serde_json::json;
use std::io::Write;
use std::process::Stdio;

#[test]
fn the_campaigns_throws_have_their_exact_odds() {
    let foeman = Foeman::new();
    let odds = |words: &str| foeman.json(&format!("odds {words}"))["outcomes"].clone();
    assert_eq!(
        odds("priority first-last=rebel"),
        json!({ "government": "13/16", "rebel": "3/16" })
    );
    assert_eq!(
        odds("intelligence fortresses=1 lost=2"),
        json!({ "missed": "20/27", "updated": "7/27" })
    );
    assert_eq!(odds("policy-review"), json!({ "reviewed": "1/6", "stands": "5/6" }));
    assert_eq!(odds("policy rebel-wins=2 english-zones=2")["negotiation"], "7/72");
    assert_eq!(odds("weather area=hebrides winter=true"), json!({ "clear": "1/3", "foul": "2/3" }));
    assert_eq!(odds("weather area=western-isles"), json!({ "clear": "1/2", "foul": "1/2" }));
    assert_eq!(foeman.json("roll policy --dice 5,6,4,3")["outcome"], "direct-action");
}

#[test]
fn a_campaign_simulates_alike_on_any_number_of_threads() {
    let foeman = Foeman::new();
    let run = |threads| {
        foeman.json(&format!("simulate forty-five --games 40 --seed 1 --threads {threads}"))
    };
    let results = run(1);
    assert_eq!(results, run(2));
    assert_eq!(
        results["wins"].as_object().unwrap().values().map(|it| it.as_u64().unwrap()).sum::<u64>(),
        40
    );
    foeman.refuses("simulate own-board", "no map");
    foeman.refuses("simulate monmouth --player greedy", "Leave out --player");
}

#[test]
fn a_campaign_file_is_checked_and_its_settings_are_its_own() {
    let foeman = Foeman::new();
    let file = include_str!("../../crates/formats/scenarios/monmouth.toml");
    foeman.write("sound.toml", file);
    foeman.write("broken.toml", &file.replace(r#"capital = "Bristol""#, r#"capital = "Bristle""#));
    assert_eq!(foeman.json("new sound.toml")["campaign"]["forces"][0]["zone"], "lyme");
    foeman.refuses("check broken.toml", "broken.toml:9: “capital” cannot be “Bristle”");
    foeman.refuses("new forty-five --set fog=true", "There is no setting called “fog”");
    foeman.refuses("new forty-fife", "Did you mean “forty-five”?");
}

#[test]
fn the_terminal_goes_from_the_map_into_a_battle_and_back() {
    let foeman = Foeman::new();
    foeman.json("new monmouth --name war --seed 2 --set policy=hesitation");
    let mut play =
        foeman.command("play war").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let typed = "1\nwhy\nmarch:1:exeter\nend-turn\nfight:screen\nteams\nend:player\n1\n";
    play.stdin.take().unwrap().write_all(typed.as_bytes()).unwrap();
    let printed = String::from_utf8(play.wait_with_output().unwrap().stdout).unwrap();
    for words in [
        "C5 Intelligence",
        "Skirmish at Exeter",
        "Red Regiment",
        "Back to the map",
        "You win a skirmish at Exeter",
    ] {
        assert!(printed.contains(words), "{words} is not in {printed}");
    }
}
