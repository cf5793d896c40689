//! `setup`, `army` and `library`.

use crate::program::support::Foeman;
use serde_json::json;

const VALE: &str = "The Vale\n1 x Hero General (Aldith)\n6 x Spears\n2 x elf Shooters\n1 Dragon\n";
const ROME: &str = "1xCv Gen 4x4Bd 3x4Ax 2xCv 2xPs";

fn with_armies() -> Foeman {
    let foeman = Foeman::new();
    foeman.write("vale.txt", VALE);
    foeman.write("rome.txt", ROME);
    foeman
}

#[test]
fn an_army_is_one_unit_for_each_element_in_any_encoding() {
    let foeman = with_armies();
    let army = foeman.json("army vale.txt");
    assert_eq!(
        (&army["name"], &army["points"], &army["warnings"]),
        (&json!("The Vale"), &json!(24), &json!([]))
    );
    let general = json!({ "name": "Aldith", "points": 4, "figures": 1, "troop": "hero", "race": "", "general": true });
    assert_eq!((army["units"].as_array().unwrap().len(), &army["units"][0]), (10, &general));

    let windows = VALE.replace('\n', "\r\n").replace(" x ", " × ");
    let utf16: Vec<u8> =
        format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf16, windows.chars().map(|letter| letter as u8).collect()] {
        std::fs::write(foeman.0.path().join("saved.txt"), bytes).unwrap();
        assert_eq!(foeman.json("army saved.txt").to_string().replace('×', "x"), army.to_string());
    }
}

#[test]
fn a_line_that_cannot_be_read_is_named_wherever_the_list_is_used() {
    let foeman = with_armies();
    foeman.write("bad.txt", "1 Hero General\n3 x Speers\n");
    let named =
        "bad.txt:2: “3 x Speers” cannot be read. Give it a troop type. The nearest is “Spears”.";
    for words in [
        "army bad.txt",
        "check bad.txt",
        "library --add bad.txt",
        "setup --attacker bad.txt --defender vale.txt",
    ] {
        foeman.refuses(words, named);
    }
    assert_eq!(foeman.json("check vale.txt"), json!({ "problems": [], "kind": "army" }));
    foeman
        .refuses("new hordes --set enemy-army=3xSpeers", "setting enemy-army: Line 1 of the list");
    foeman.refuses("setup --attacker vale.txt", "--defender");
}

#[test]
fn a_seed_gives_one_table_with_armies_or_without_and_in_a_game() {
    let foeman = with_armies();
    let bare = foeman.json("setup --seed 5");
    let manned =
        foeman.json("setup --seed 5 --attacker rome.txt --defender vale.txt --map map.svg");
    assert_eq!(bare["quarters"].as_array().unwrap().len(), 4);
    assert_eq!(
        (&bare["quarters"], &bare["defender_edge"]),
        (&manned["quarters"], &manned["defender_edge"])
    );
    assert_eq!((&bare["seat"], &manned["seat"]), (&json!("south"), &manned["defender_edge"]));
    assert_ne!(bare["places"], foeman.json("setup --seed 6")["places"]);
    for role in ["attacker", "defender"] {
        let bodies = manned[role]["bodies"].as_array().unwrap();
        assert_eq!(bodies.iter().map(|it| it["points"].as_u64().unwrap()).sum::<u64>(), 24);
    }
    let map = std::fs::read_to_string(foeman.0.path().join("map.svg")).unwrap();
    assert!(map.contains("<svg") && map.contains(">Gen<") && map.contains("The camp"));

    foeman.text("library --add vale.txt");
    let mut new = foeman.command("new hordes --name g --seed 5 --set");
    let view = String::from_utf8(new.arg("player-army=the vale").output().unwrap().stdout).unwrap();
    let is_listed = |name| manned["places"].as_array().unwrap().iter().any(|it| it["name"] == name);
    let bodies = manned["attacker"]["bodies"].as_array().unwrap().iter();
    assert!(bodies.map(|it| it["place"].clone()).chain([manned["camp"].clone()]).all(is_listed));
    let camp = format!("{}.", manned["camp"].as_str().unwrap().trim_start_matches("a spot "));
    assert!(
        view.lines().any(|line| line.starts_with("Your camp") && line.ends_with(&camp)),
        "{view}"
    );
}

#[test]
fn the_attacker_sits_opposite_the_defender() {
    let foeman = with_armies();
    let from = |role| {
        foeman.json(&format!("setup --seed 5 --attacker rome.txt --defender vale.txt --as {role}"))
    };
    let (attacker, defender) = (from("attacker"), from("defender"));
    assert_eq!(attacker["defender_edge"], defender["defender_edge"]);
    let edges = ["north", "east", "south", "west"];
    let index = |it: &serde_json::Value| edges.iter().position(|edge| it["seat"] == *edge).unwrap();
    assert_eq!(index(&attacker).abs_diff(index(&defender)), 2);
    assert_eq!(attacker["attacker"]["name"], defender["attacker"]["name"]);
}

#[test]
fn bad_options_are_refused_with_their_mends() {
    let foeman = Foeman::new();
    foeman.refuses("setup --size 6x4cm", "from 30 to 1000 cm");
    foeman.refuses("setup --set north-west=cliff+wood", "one unusual one");
    foeman.refuses("setup --set wizzard=true", "Did you mean “wizard”?");
    foeman.refuses("setup --map map.png", "End its name with .svg");
    foeman.refuses("new fire-team --set size=90", "Choose thrown ground");
    foeman.refuses("new hordes --set objective=A5", "two armies has no use for it");
    foeman.refuses("new fire-team --set player-army=Hero", "Only one side has an army");
}

#[test]
fn the_library_keeps_armies_and_terrain_and_never_replaces_a_list() {
    let foeman = with_armies();
    foeman.write("vale2.txt", &VALE.replace("Dragon", "God"));
    for file in ["vale.txt", "vale.txt", "vale2.txt"] {
        foeman.text(&format!("library --add {file}"));
    }
    let names = |library: serde_json::Value| {
        library["armies"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["name"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(names(foeman.json("library")), ["The Vale", "The Vale 2"]);
    assert!(foeman.command("library --forget").arg("the vale").output().unwrap().status.success());
    assert_eq!(names(foeman.json("library")), ["The Vale 2"]);
    foeman.refuses("library --forget Rome", "no army called");

    assert_eq!(foeman.json("library --collection wood")["collection"]["marsh"], 0);
    let items = |words| {
        foeman.json(words)["quarters"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|it| it.as_array().unwrap().clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(items("setup --seed 1"), ["wood"]);
    assert!(items("setup --seed 1 --set collection=any").len() >= 4);
}
