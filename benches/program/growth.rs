//! What a large library, a long sitting, a large backup and the largest game cost.

use crate::server::{Server, peak_mib};
use crate::{median, millis};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use std::io::Read;
use std::process::Stdio;

pub fn all() {
    println!("| What | Small, ms | Large, ms | Times |");
    let row = |what: &str, [small, large]: [f64; 2]| {
        println!("| {what} | {small:.1} | {large:.1} | {:.1} |", large / small);
    };
    row(
        "The home page, with 100 tables: no photos, and 100",
        [0, 100].map(|it| home_page(100, it)),
    );
    row("The home page: no tables, and 100 with photos", [0, 100].map(|it| home_page(it, it)));
    row("`foeman play`: 200 steps, and 2,000", [200, 2000].map(play));
    let [small, large] = [30, 300].map(restore);
    row("A restore: 30 games, and 300", [small[0], large[0]]);
    row("The same again, when they are all there", [small[1], large[1]]);
    let (memory, view) = show_at_the_limits();
    println!(
        "\n`show --json` at the limits writes {view:.0} MiB, and takes {memory:.0} MiB of memory.\n"
    );
}

/// Each photo is of 500 KiB.
fn home_page(tables: usize, photos: usize) -> f64 {
    let mut server = Server::start();
    for _ in 0..tables {
        server.request("POST /draw?id=own-table", "act=add-wood", "303");
    }
    let store = rusqlite::Connection::open(server.home.path().join("games.sqlite")).unwrap();
    let query =
        "INSERT INTO library SELECT 'photo', name, ? FROM library WHERE shelf = 'scenario' LIMIT ?";
    assert_eq!(store.execute(query, (STANDARD.encode(vec![7; 500 << 10]), photos)), Ok(photos));
    median((0..21).map(|_| millis(|| drop(server.request("GET /", "", "200")))))
}

/// Plays so many steps in the terminal.
fn play(steps: usize) -> f64 {
    let server = Server::start();
    server.command(&["new", "fire-team", "--name", "g", "--seed", "1", "--set=rounds=none"]);
    let (script, lines) = (server.home.path().join("script"), "end-turn\ndone\n".repeat(steps / 2));
    std::fs::write(&script, format!("ready\n{lines}")).unwrap();
    let mut program = server.program(&["play", "g"]);
    program.stdin(std::fs::File::open(script).unwrap()).stdout(Stdio::null());
    let time = millis(|| assert!(program.status().unwrap().success()));
    assert_eq!(server.command(&["show", "g"])["step"], steps + 1);
    time
}

/// Into an empty store, and then again. The games' names differ only in their numbers.
fn restore(games: usize) -> [f64; 2] {
    let (old, new) = (Server::start(), Server::start());
    old.command(&["new", "fire-team", "--name", "g", "--seed", "1"]);
    for choice in ["ready"].into_iter().chain(["end-turn", "done"].repeat(4)) {
        old.command(&["answer", "g", choice]);
    }
    (1..games).for_each(|_| drop(old.command(&["copy", "g"])));
    old.command(&["backup", new.home.path().join("all.zip").to_str().unwrap()]);
    ["games", "already"]
        .map(|count| millis(|| assert_eq!(new.command(&["restore", "all.zip"])[count], games)))
}

/// The memory and the view's size, in the player's turn of 500 teams a side on 500 places.
fn show_at_the_limits() -> (f64, f64) {
    let server = Server::start();
    let teams: String = (0..500).map(|it| format!("{{ name = 'Team {it}' }},")).collect();
    let place = |it| {
        format!(
            "{{ name = 'P{it}', terrain = 'open', at = [{}, {}] }},",
            10 + it % 25 * 20,
            10 + it / 25 * 20
        )
    };
    let places: String = (0..500).map(place).collect();
    let file = format!(
        "title = 'T'\nplayer.team = [{teams}]\nenemy.team = [{teams}]\nenemy.doctrine = 'envelopment'\n\
         table = {{ size = [500, 400], place = [{places}] }}"
    );
    std::fs::write(server.home.path().join("large.toml"), file).unwrap();
    for words in
        [&["new", "large.toml", "--name", "g", "--seed", "1"][..], &["answer", "g", "ready"]]
    {
        assert!(server.program(words).stdout(Stdio::null()).status().unwrap().success());
    }
    let mut program =
        server.program(&["show", "g", "--json"]).stdout(Stdio::piped()).spawn().unwrap();
    let (mut view, mut chunk) = (program.stdout.take().unwrap(), vec![0; 1 << 16]);
    // It waits for its output to be read, so it is still there to be measured until the last of that.
    let (mut memory, mut bytes) = (0.0_f64, 0);
    while let read @ 1.. = view.read(&mut chunk).unwrap() {
        (memory, bytes) = (memory.max(peak_mib(&program)), bytes + read);
    }
    assert!(program.wait().unwrap().success());
    (memory, bytes as f64 / f64::from(1 << 20))
}
