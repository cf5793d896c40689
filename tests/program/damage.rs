//! Stores that are damaged, older or newer.

use crate::program::support::Foeman;
use serde_json::{Value, json};

/// The game `g`, at step 3 with a note, and after it another.
fn two_games() -> Foeman {
    let foeman = Foeman::new();
    for words in [
        "new fire-team --name g --seed 1",
        "answer g ready",
        "answer g move:alpha:long-wall",
        "answer g end-turn",
        "notes g Rain",
        "new fire-team --name other --seed 2",
    ] {
        foeman.text(words);
    }
    foeman
}

fn after(harm: &str) -> Foeman {
    let foeman = two_games();
    foeman.store().execute_batch(harm).unwrap();
    foeman
}

fn flagged(foeman: &Foeman, flag: &str) -> Vec<Value> {
    let games = foeman.json("games")["games"].as_array().unwrap().clone();
    assert_eq!(games.len(), 2);
    games.into_iter().filter(|it| it[flag] == true).map(|it| it["name"].clone()).collect()
}

#[test]
fn a_damaged_game_is_listed_as_damaged_is_left_untouched_and_hides_no_other() {
    for harm in [
        "UPDATE steps SET checkpoint = substr(checkpoint, 1, 40) WHERE game = 1 AND number = 3",
        "DELETE FROM steps WHERE game = 1 AND number = 3",
        "DELETE FROM steps WHERE game = 1",
        "UPDATE steps SET lines = '[{' WHERE game = 1 AND number = 2",
        "UPDATE steps SET lines = CAST(x'ff' AS TEXT) WHERE game = 1 AND number = 2",
        "UPDATE steps SET lines = replace(lines, '#unit\":', '#unit\":9') WHERE game = 1",
        "UPDATE setups SET setup = x'00' WHERE game = 1",
        "DELETE FROM setups WHERE game = 1",
        "UPDATE games SET step = -1 WHERE id = 1",
        "UPDATE games SET step = 4000000000 WHERE id = 1",
    ] {
        let foeman = after(harm);
        let before = foeman.store_bytes();
        assert_eq!(flagged(&foeman, "damaged"), ["g"], "{harm}");
        assert!(foeman.text("games").contains("Damaged"));
        for words in ["show g", "answer g done", "undo g", "report g"] {
            foeman.fails(words, "“g” is damaged");
        }
        assert!(foeman.store_bytes() == before, "{harm}");
        assert_eq!(foeman.json("answer other ready")["step"], 1);
        foeman.text("delete g");
    }
}

#[test]
fn a_page_of_the_file_that_is_overwritten_harms_only_the_game_on_it() {
    let foeman = two_games();
    let (mut bytes, query) =
        (foeman.store_bytes(), "SELECT checkpoint FROM steps WHERE number = 0 AND game = 1");
    let first: Vec<u8> = foeman.store().query_row(query, [], |it| it.get(0)).unwrap();
    let page =
        bytes.windows(200).rposition(|it| it == &first[first.len() - 200..]).unwrap() / 1024 * 1024;
    bytes[page..page + 1024].fill(0xff);
    std::fs::write(foeman.store_file(), &bytes).unwrap();
    assert_eq!(flagged(&foeman, "damaged"), ["g"]);
    assert_eq!(foeman.json("show other")["step"], 0);
    assert!(foeman.store_bytes() == bytes);
}

#[test]
fn a_rescue_is_a_new_game_of_the_sound_steps() {
    let foeman = after("UPDATE steps SET checkpoint = x'' WHERE game = 1 AND number IN (1, 3)");
    assert_eq!(foeman.json("rescue g"), json!({ "name": "g (rescued)", "steps_lost": 2 }));
    assert!(foeman.command("rename").args(["g (rescued)", "r"]).output().unwrap().status.success());
    let sound = two_games();
    assert_eq!(foeman.json("show r")["prompt"], sound.json("undo g")["prompt"]);
    assert_eq!(foeman.json("notes r")["notes"][0]["text"], "Rain");
    assert_eq!(foeman.json("answer r end-turn")["prompt"], sound.json("redo g")["prompt"]);
    foeman.text("export r file");
    foeman.text("import file --name again");
    foeman.fails("show g", "damaged");
    after("DELETE FROM setups WHERE game = 1").fails("rescue g", "restore a backup");
}

#[test]
fn undo_does_not_go_back_to_a_step_that_is_damaged() {
    let foeman = after("UPDATE steps SET checkpoint = x'' WHERE game = 1 AND number = 2");
    foeman.fails("undo g", "damaged");
    foeman.fails("export g file", "damaged");
    assert_eq!(foeman.json("answer g done")["step"], 4);
}

#[test]
fn a_game_or_a_store_from_a_newer_foeman_is_refused_by_name() {
    let foeman = after("UPDATE games SET format = 7 WHERE id = 1");
    let before = foeman.store_bytes();
    assert_eq!(
        (flagged(&foeman, "newer"), flagged(&foeman, "damaged")),
        (vec![json!("g")], vec![])
    );
    for words in ["show g", "undo g", "notes g Snow", "export g file", "copy g", "rescue g"] {
        foeman.refuses(words, "“g” was saved by a newer Foeman, in format 7");
    }
    assert!(foeman.store_bytes() == before);
    after("PRAGMA user_version = 9").fails("games", "newer Foeman, in layout 9");
}
