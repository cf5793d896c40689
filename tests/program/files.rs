//! Writing a file never destroys the games, or the only good copy of one.

#![cfg(unix)]

use crate::program::support::{Foeman, assert_refused};
use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

fn with_games(names: &[&str]) -> Foeman {
    let foeman = Foeman::new();
    names.iter().for_each(|it| drop(foeman.text(&format!("new fire-team --name {it} --seed 1"))));
    foeman
}

fn damage(foeman: &Foeman, name: &str) {
    let query =
        "UPDATE setups SET setup = x'00' WHERE game = (SELECT id FROM games WHERE name = ?)";
    assert_eq!(foeman.store().execute(query, [name]), Ok(1));
}

#[test]
fn no_command_writes_over_the_store_or_its_journal_by_any_name() {
    let (foeman, other) = (with_games(&["a"]), with_games(&["b"]));
    let (home, before) = (foeman.0.path(), foeman.store_bytes());
    symlink("games.sqlite", home.join("soft")).unwrap();
    symlink("games.sqlite-journal", home.join("dangling")).unwrap();
    symlink(".", home.join("here")).unwrap();
    fs::hard_link(foeman.store_file(), home.join("hard")).unwrap();
    let others = other.store_file().display().to_string();
    let journals =
        ["games.sqlite-journal", "games.sqlite-wal", "here/games.sqlite-journal", "dangling"];
    for file in
        ["games.sqlite", "./here/games.sqlite", "soft", "hard", &others].iter().chain(&journals)
    {
        for command in ["export a", "backup"] {
            foeman.refuses(&format!("{command} {file}"), "is a database");
        }
    }
    assert!(foeman.store_bytes() == before && !home.join("games.sqlite-journal").exists());
    foeman.text("export a my-journal");
}

#[test]
fn a_file_is_written_through_its_link_and_keeps_its_mode() {
    let foeman = with_games(&["a"]);
    let [folder, link, file] = ["cloud", "link", "cloud/file"].map(|it| foeman.0.path().join(it));
    fs::create_dir(folder).unwrap();
    symlink("cloud/file", &link).unwrap();
    foeman.text("export a link");
    fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
    foeman.text("backup link");
    assert!(link.is_symlink() && fs::read(&file).unwrap().starts_with(b"PK"));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    foeman.refuses("export a link", "is a backup");
}

#[test]
fn the_same_file_takes_a_backup_each_week_whatever_was_played_or_thrown_away() {
    let foeman = with_games(&["a", "b"]);
    let weeks = [
        "library --leader Ney(poor)",
        "answer a ready",
        "undo a",
        "answer a oracle",
        "notes a Rain",
        "notes a --remove 1",
        "rename a c",
        "delete b",
        "erase b",
        "library --forget Ney",
    ];
    for words in weeks {
        foeman.text(words);
        foeman.text("backup all.zip");
    }
    assert_eq!(foeman.json("backup all.zip")["games"], 1);
    assert!(!foeman.0.path().join("all-2.zip").exists());
}

#[test]
fn a_backup_is_not_replaced_by_one_that_leaves_out_a_damaged_game() {
    let foeman = with_games(&["a", "b"]);
    foeman.text("backup all.zip");
    let read = |file: &str| fs::read(foeman.0.path().join(file)).ok();
    let good = read("all.zip");
    damage(&foeman, "a");
    for _ in 0..2 {
        foeman.fails("backup all.zip", "only good copy of the game “a”");
    }
    assert!(read("all.zip") == good && read("all-2.zip").is_some() && read("all-3.zip").is_none());
    assert_eq!(foeman.json("restore all.zip")["games"], 1);
    assert_eq!(foeman.json("backup all.zip")["games"], 2);
}

#[test]
fn nor_by_one_from_a_mistyped_home_whether_or_not_that_has_games() {
    let foeman = with_games(&["a"]);
    foeman.text("backup all.zip");
    let file = foeman.0.path().join("all.zip");
    let (good, words) = (fs::read(&file).unwrap(), format!("backup {}", file.display()));
    Foeman::new().refuses(&words, "Check FOEMAN_HOME");
    with_games(&["b", "c"]).fails(&words, "only good copy of the game “a”");
    let namesake = Foeman::new();
    namesake.text("new fire-team --name a --seed 2");
    namesake.fails(&words, "only good copy of the game “a”");
    assert!(fs::read(&file).unwrap() == good);
}

#[test]
fn on_a_full_disk_a_restore_adds_nothing_as_it_says() {
    let (old, new) = (with_games(&["a", "b", "c", "d", "e", "f"]), with_games(&["mine"]));
    old.text("library --leader Ney(poor)");
    old.text(&format!("backup {}", new.0.path().join("all.zip").display()));
    let (before, mut refused) = ([new.json("games"), new.json("library")], 0);
    for blocks in (new.store_bytes().len() / 512..).step_by(8) {
        let output = new.with_room_for(blocks, "restore all.zip");
        if output.status.success() {
            break;
        }
        assert_refused(&output, 1, "Nothing has changed");
        assert_eq!([new.json("games"), new.json("library")], before);
        refused += 1;
    }
    assert!(refused > 2 && new.json("games")["games"].as_array().unwrap().len() == 7);
}

#[test]
fn no_word_of_an_erased_game_or_a_removed_note_stays_in_the_file() {
    let foeman = with_games(&["Zanzibar", "b"]);
    let has = |word: &str| foeman.store_bytes().windows(word.len()).any(|it| it == word.as_bytes());
    foeman.text(&format!("notes Zanzibar {}", "Quagga".repeat(500)));
    foeman.text("notes b Okapi");
    assert_eq!(["Zanzibar", "Quagga", "Okapi"].map(has), [true; 3]);
    for words in ["delete Zanzibar", "erase Zanzibar", "notes b --remove 1"] {
        foeman.text(words);
    }
    assert_eq!(["Zanzibar", "Quagga", "Okapi"].map(has), [false; 3]);
}
