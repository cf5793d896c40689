//! What each release saved, which every later one must open whole and play on.
//!
//! A folder of `tests/released` has a store, a backup that holds an export of each of its games, the
//! list of those games, a phone's rows for four of them, and some reports' codes. None is ever rewritten.

use crate::past::fixtures::{Phone, RELEASES};
use crate::program::support::Foeman;
use crate::soak::sample_or_all;
use foeman_formats::save::{self, ImportAs, Store};
use foeman_offline::RowStore;
use pollster::block_on;
use serde_json::Value;
use std::fs;
use std::path::Path;

/// Plays up to so many steps, moving the game on at every third, and gives the last view.
fn play(foeman: &Foeman, name: &str, steps: usize) -> Value {
    let mut view = foeman.json(&format!("show {name}"));
    for step in 0..steps {
        let Some(choices) = view["prompt"]["choices"].as_array() else { break };
        let choice = &choices[if step % 3 == 1 { step * 7 % choices.len() } else { 0 }];
        view = foeman.json(&format!("answer {name} {}", choice["id"].as_str().unwrap()));
    }
    view
}

/// Each game, taken from the phone to a computer, has the same report as the store's own.
fn check_its_phone(release: &Path, kept: &Foeman) {
    let (phone, computer) = (Phone::of(release), Foeman::new());
    let store = RowStore::new(&phone);
    let names: Vec<_> =
        block_on(store.list()).unwrap().into_iter().map(|it| it.head.name).collect();
    assert_eq!(names.len(), 4);
    for name in names {
        fs::write(computer.0.path().join("file"), block_on(save::export(&store, &name)).unwrap())
            .unwrap();
        computer.text("import file");
        let report = format!("report {name} --format markdown");
        assert!(computer.text(&report) == kept.text(&report), "{name}");
    }
}

fn check(release: &Path) {
    let (kept, restored) = (Foeman::new(), Foeman::new());
    fs::copy(release.join("games.sqlite"), kept.store_file()).unwrap();
    fs::copy(release.join("backup.zip"), restored.0.path().join("backup.zip")).unwrap();
    restored.text("restore backup.zip");
    let list: Value =
        serde_json::from_slice(&fs::read(release.join("games.json")).unwrap()).unwrap();
    let games = list["games"].as_array().unwrap();
    assert!(games.len() >= 24);
    let both = |words: String| {
        let answer = kept.json(&words);
        assert!(answer == restored.json(&words), "{words}");
        answer
    };
    assert_eq!(both("library".into())["leaders"][0]["name"], "Rupert");
    check_its_phone(release, &kept);
    for game in games.iter().step_by(sample_or_all(5, 1)) {
        let name = game["name"].as_str().unwrap();
        let view = both(format!("show {name} --reveal"));
        assert_eq!((&view["step"], &view["over"]), (&game["step"], &game["over"]), "{name}");
        assert_eq!(both(format!("notes {name}"))["notes"][0]["text"], "Rain");
        assert!(kept.text(&format!("report {name} --format markdown")).contains("Rain"));
        let step = both(format!("undo {name}"))["step"].as_u64();
        let later = play(&kept, name, 3);
        assert!(later["step"].as_u64() > step && later == play(&restored, name, 3), "{name}");
    }
    let codes = fs::read_to_string(release.join("codes.txt")).unwrap();
    for (name, code) in
        codes.lines().filter_map(|it| it.split_once(' ')).step_by(sample_or_all(5, 1))
    {
        assert_eq!(kept.json(&format!("new {code} --name code-{name}"))["step"], 0, "{name}");
    }
}

#[test]
fn every_releases_store_and_exports_open_whole_and_play_on() {
    let releases = fs::read_dir(RELEASES).unwrap().map(|it| it.unwrap().path());
    assert!(releases.inspect(|it| check(it)).count() > 0);
}

#[test]
fn an_older_store_is_copied_before_it_is_changed_and_only_then() {
    let (foeman, old) =
        (Foeman::new(), fs::read(format!("{RELEASES}/0.1.0/games.sqlite")).unwrap());
    let copy = |it| fs::read(foeman.0.path().join(format!("games-before-upgrade-{it}.sqlite")));
    for upgrade in [1, 2] {
        fs::write(foeman.store_file(), &old).unwrap();
        foeman.text("export duel file");
        assert!(foeman.store_bytes() == old && copy(upgrade).is_err());
        foeman.text("answer duel oracle");
        foeman.text("notes duel Hail");
        assert!(copy(upgrade).unwrap() == old && copy(upgrade + 1).is_err());
    }
}

#[test]
fn a_damaged_page_in_an_older_store_hides_only_its_own_game() {
    let (foeman, mut old) =
        (Foeman::new(), fs::read(format!("{RELEASES}/0.1.0/games.sqlite")).unwrap());
    fs::write(foeman.store_file(), &old).unwrap();
    let query = "SELECT max(pageno) FROM dbstat WHERE name = 'steps' AND pagetype = 'leaf'";
    let page: usize = foeman.store().query_row(query, [], |row| row.get(0)).unwrap();
    old[(page - 1) * 1024..][..1024].fill(0xff);
    fs::write(foeman.store_file(), &old).unwrap();
    let games = foeman.json("games")["games"].as_array().unwrap().clone();
    assert!(games.len() == 24 && games.iter().filter(|it| it["damaged"] == true).count() <= 2);
    assert_eq!(foeman.json("notes fire-team Snow")["notes"][1]["text"], "Snow");
}

/// Its rows could not be written again under the same numbers.
#[test]
fn an_older_game_that_has_lost_a_step_must_be_rescued_before_it_plays_on() {
    let foeman = Foeman::new();
    fs::copy(format!("{RELEASES}/0.1.0/games.sqlite"), foeman.store_file()).unwrap();
    foeman.store().execute("DELETE FROM steps WHERE number = 2", []).unwrap();
    foeman.fails("answer duel oracle", "Rescue what is left of it");
    assert_eq!(foeman.json("rescue duel")["steps_lost"], 1);
}

/// They were saved with no identities, and the games are packed afresh when a backup is read.
#[test]
fn a_releases_backup_adds_nothing_to_its_own_store_even_after_a_game_is_renamed() {
    let foeman = Foeman::new();
    fs::copy(format!("{RELEASES}/0.1.0/games.sqlite"), foeman.store_file()).unwrap();
    fs::copy(format!("{RELEASES}/0.1.0/backup.zip"), foeman.0.path().join("b.zip")).unwrap();
    foeman.text("rename duel Tuesday");
    let restored = foeman.json("restore b.zip");
    assert_eq!([&restored["games"], &restored["updated"], &restored["library"]], [0, 0, 0]);
    assert_eq!(foeman.json("backup b.zip")["games"], 24);
}

#[test]
#[ignore = "it is run once, to make a release"]
fn keep_this_release() {
    let (foeman, release) = (Foeman::new(), Path::new(RELEASES).join(env!("CARGO_PKG_VERSION")));
    fs::create_dir(&release).expect("this version has no folder yet");
    for scenario in foeman.json("scenarios")["scenarios"].as_array().unwrap() {
        let (id, venues) = (scenario["id"].as_str().unwrap(), scenario["on"].as_array().unwrap());
        for (name, on) in [(id.into(), venues.first()), (format!("{id}-over"), venues.last())] {
            let on = on.unwrap().as_str().unwrap();
            foeman.text(&format!("new {id} --name {name} --seed 1815 --on {on}"));
            foeman.text(&format!("notes {name} Rain"));
            if name == id {
                assert_eq!(play(&foeman, &name, 14)["over"], false, "{name}");
            } else if play(&foeman, &name, 30)["over"] == false {
                foeman.text(&format!("answer {name} end:draw"));
            }
        }
    }
    foeman.write(
        "made.toml",
        &foeman.text("generate --seed 1815 --rulebook one-hour-musket --set units=3"),
    );
    for (name, start, taps) in [
        ("made-over", "new made.toml --seed 1815", "ready end:player"),
        ("series", "series made-over", "fight:table ready"),
        ("series-between", "series skirmish-over", "fight:screen end:enemy continue"),
    ] {
        foeman.text(&format!("{start} --name {name}"));
        foeman.text(&format!("notes {name} Rain"));
        taps.split(' ').for_each(|tap| drop(foeman.text(&format!("answer {name} {tap}"))));
    }
    let code = |name: &str| {
        let report = foeman.text(&format!("report {name}-over --format markdown"));
        format!("{name} {}\n", report.lines().find(|it| it.starts_with("FOE")).unwrap())
    };
    foeman.write(
        "codes.txt",
        &["made", "crossroads", "hordes", "patrol", "forty-five"].map(code).concat(),
    );
    foeman.text("library --leader Rupert(poor)");
    foeman.text("backup backup.zip");
    foeman.write("games.json", &format!("{:#}\n", foeman.json("games")));
    for file in ["games.sqlite", "backup.zip", "games.json", "codes.txt"] {
        fs::copy(foeman.0.path().join(file), release.join(file)).unwrap();
    }
    keep_a_phone(&foeman, &release);
}

fn keep_a_phone(foeman: &Foeman, release: &Path) {
    let phone = Phone::default();
    for name in ["crossroads", "forty-five", "made-over", "series"] {
        foeman.text(&format!("export {name} {name}.foeman"));
        let file = fs::read(foeman.0.path().join(format!("{name}.foeman"))).unwrap();
        block_on(save::import(&RowStore::new(&phone), &file, ImportAs::Name(name), 0)).unwrap();
    }
    phone.keep_in(release);
}
