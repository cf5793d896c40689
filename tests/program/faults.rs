//! A program that is killed, a disk that is full and a folder that cannot be written lose nothing.

#![cfg(unix)]

use crate::program::support::{Foeman, assert_refused};
use crate::soak::sample_or_all;
use foeman_engine::dice::{Die, Generator, Stream};
use rusqlite::types::Value;
use std::fs::Permissions;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;

/// A new row, a step back, and a row that replaces another.
const WRITES: [&str; 5] =
    ["answer g move:alpha:long-wall", "undo g", "answer g end-turn", "undo g", "answer g oracle"];

fn started() -> Foeman {
    let foeman = Foeman::new();
    foeman.text("new fire-team --name g --seed 1");
    foeman.text("answer g ready");
    foeman
}

/// The head and every step, but not the time.
fn contents(foeman: &Foeman) -> Vec<Vec<Value>> {
    let store = foeman.store();
    let query =
        "SELECT revision, step, last_step, last_act, steps.* FROM games, steps ORDER BY number";
    let mut query = store.prepare(query).unwrap();
    let rows = query.query_map([], |row| (0..12).map(|column| row.get(column)).collect());
    rows.unwrap().map(Result::unwrap).collect()
}

#[test]
fn killed_at_random_moments_in_its_writes_a_game_is_at_the_step_before_or_after() {
    kill_in_writes(&started(), &WRITES, sample_or_all(100, 1000));
}

#[test]
fn killed_between_its_battles_a_series_has_lost_nothing() {
    let foeman = Foeman::new();
    foeman.text("new skirmish --name first --seed 1 --enemy greedy");
    foeman.text("answer first destroyed:able+end:player");
    foeman.text("series first --name g --format open --seed 1");
    foeman.text("delete first");
    foeman.text("erase first");
    let writes =
        ["answer g fight:screen", "answer g end:enemy", "answer g continue", "undo g", "redo g"];
    kill_in_writes(&foeman, &writes, sample_or_all(16, 300));
}

/// SQLite's journal appears as a write begins. The wait after that grows while kills come too soon for the
/// write and shrinks while they come too late, so they fall all through it on any disk.
fn kill_in_writes(foeman: &Foeman, writes: &[&str], kills: usize) {
    let mut dice = Generator::new(1, Stream::Aside);
    let (start, journal) = (foeman.store_bytes(), foeman.0.path().join("games.sqlite-journal"));
    let mut states = vec![contents(foeman)];
    for words in writes {
        foeman.text(words);
        states.push(contents(foeman));
    }
    let (mut done, mut undone, mut longest_wait) = (writes.len(), 0, Duration::from_millis(2));
    for kill in 0..kills {
        if done == writes.len() {
            std::fs::write(foeman.store_file(), &start).unwrap();
            done = 0;
        }
        let mut program = foeman.command(writes[done]).stdout(Stdio::null()).spawn().unwrap();
        while !journal.exists() && program.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        std::thread::sleep(longest_wait * dice.throw(Die::with_sides(100)) as u32 / 100);
        program.kill().and_then(|()| program.wait()).unwrap();
        // Foeman must be the one to find the half-made write, at least some of the time.
        if kill % 10 == 0 {
            assert_eq!(foeman.json("games")["games"][0]["damaged"], false);
        }
        let found = contents(foeman);
        if found == states[done] {
            (undone, longest_wait) = (undone + 1, longest_wait * 21 / 20);
        } else {
            assert!(found == states[done + 1], "kill {kill} left neither step");
            (done, longest_wait) = (done + 1, longest_wait * 4 / 5 + Duration::from_micros(1));
        }
        // One that was killed before its journal was whole had changed nothing, and leaves it empty.
        let _ = std::fs::remove_file(&journal);
    }
    assert!((1..kills).contains(&undone), "every kill fell on one side of its write");
    let check = foeman.store().query_row("PRAGMA integrity_check", [], |it| it.get::<_, String>(0));
    assert_eq!(check.unwrap(), "ok");
}

#[test]
fn a_full_disk_is_named_on_that_tap_wherever_the_write_stops() {
    let foeman = started();
    let (before, mut refused) = (foeman.json("show g"), 0);
    for blocks in (0..).step_by(4) {
        let output = foeman.with_room_for(blocks, "answer g end-turn");
        if output.status.success() {
            break;
        }
        assert_refused(&output, 1, "space");
        assert_eq!(foeman.json("show g"), before);
        refused += 1;
    }
    assert!(refused > 5);
    assert_eq!(foeman.json("show g")["step"], 2);

    foeman.write("file", "the last export");
    assert_refused(&foeman.with_room_for(1, "export g file"), 1, "Free some space");
    assert_eq!(std::fs::read(foeman.0.path().join("file")).unwrap(), b"the last export");
}

#[test]
fn in_a_read_only_folder_a_game_can_be_shown_and_exported_but_a_tap_is_refused() {
    check_read_only(&started(), "g");
}

#[test]
fn an_older_store_that_is_read_only_can_be_shown_and_exported_too() {
    let foeman = Foeman::new();
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/0.1.0/games.sqlite");
    std::fs::copy(released, foeman.store_file()).unwrap();
    check_read_only(&foeman, "duel");
    assert!(!foeman.0.path().join("games-before-upgrade-1.sqlite").exists());
}

fn check_read_only(foeman: &Foeman, game: &str) {
    const NOBODY: u32 = 65_534;
    let elsewhere = tempfile::tempdir().unwrap();
    std::fs::set_permissions(elsewhere.path(), Permissions::from_mode(0o777)).unwrap();
    let (folder, before) = (foeman.0.path(), foeman.store_bytes());
    // Nothing is closed to root, so another user runs a copy that it can reach.
    let (program, is_root) = (folder.join("foeman"), folder.metadata().unwrap().uid() == 0);
    let copy = Command::new("cp").arg(env!("CARGO_BIN_EXE_foeman")).arg(&program).status();
    assert!(copy.unwrap().success());
    let run = |words: &str| {
        let mut command = Command::new(&program);
        if is_root {
            command.uid(NOBODY);
        }
        command
            .args(words.split(' '))
            .env("FOEMAN_HOME", folder)
            .current_dir(&elsewhere)
            .output()
            .unwrap()
    };
    for (of_folder, of_file) in [(0o555, 0o666), (0o777, 0o444)] {
        std::fs::set_permissions(foeman.store_file(), Permissions::from_mode(of_file)).unwrap();
        std::fs::set_permissions(folder, Permissions::from_mode(of_folder)).unwrap();
        assert!(run(&format!("show {game}")).status.success());
        assert!(run(&format!("export {game} file")).status.success());
        assert_refused(&run(&format!("answer {game} oracle")), 1, "Check that you may write");
        assert!(foeman.store_bytes() == before);
    }
}
