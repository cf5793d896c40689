//! Every game that a release saved opens as it was, undoes to its start and plays on, from wherever it was kept.

pub mod fixtures;
mod moment;
mod pins;
mod shape;
mod trace;
mod upgrading;

use crate::play::support::Table;
use crate::program::support::Foeman;
use crate::soak::sample_or_all;
use fixtures::{Export, Phone, RELEASE};
use foeman_formats::challenge::Challenge;
use foeman_formats::library::backup;
use foeman_formats::save::{self, Act, ImportAs, Journal, MemoryStore, Store, Whole};
use foeman_formats::view::{Secrets, Showing};
use foeman_offline::RowStore;
use pollster::block_on;
use std::fs;

/// The checks try only the games that are named.
fn is_tried(name: &str, sample: &[&str]) -> bool {
    sample_or_all(sample.contains(&name), true)
}

fn exports_tried(sample: &[&str]) -> Vec<Export> {
    let mut exports = fixtures::exports();
    exports.retain(|it| is_tried(&it.name, sample));
    assert!(exports.len() >= sample.len());
    exports
}

fn names_tried(store: &impl Store, sample: &[&str]) -> Vec<String> {
    let names = block_on(store.list()).unwrap().into_iter().map(|it| it.head.name);
    let names: Vec<_> = names.filter(|it| is_tried(it, sample)).collect();
    assert!(names.len() >= sample.len());
    names
}

fn imported(file: &[u8], name: &str) -> MemoryStore {
    let store = MemoryStore::default();
    block_on(save::import(&store, file, ImportAs::Name(name), 0)).unwrap();
    store
}

fn holding(game: Whole) -> MemoryStore {
    let store = MemoryStore::default();
    assert_eq!(block_on(store.create(game)), Ok(true));
    store
}

#[test]
fn from_an_export() {
    for Export { name, file } in
        exports_tried(&["format-1-armies", "format-1-on-screen", "format-1-initiative"])
    {
        pins::check_or_write(&imported(&file, &name), &name);
    }
}

#[test]
fn from_a_backup() {
    let store = MemoryStore::default();
    block_on(backup::restore(&store, &fs::read(format!("{RELEASE}/backup.zip")).unwrap())).unwrap();
    names_tried(&store, &["rota"]).iter().for_each(|name| pins::check(&store, name));
}

#[test]
fn from_a_phones_rows() {
    let phone = Phone::of(RELEASE);
    let store = RowStore::new(&phone);
    names_tried(&store, &["duel"]).iter().for_each(|name| pins::check(&store, name));
}

/// A phone's released rows are of only four games, so the others are put on one in their old format.
#[test]
fn from_any_games_old_rows_on_a_phone() {
    for export in exports_tried(&["war-on-screen"]) {
        let phone = Phone::default();
        let store = RowStore::new(&phone);
        assert_eq!(block_on(store.create(export.old_rows())), Ok(true));
        pins::check(&store, &export.name);
    }
}

/// The program shows each step as the pinned export does, and its own export is then held to the pin.
#[test]
fn from_the_store() {
    let foeman = Foeman::new();
    fs::copy(format!("{RELEASE}/games.sqlite"), foeman.store_file()).unwrap();
    let games = fixtures::backed_up().into_iter().filter(|it| is_tried(&it.name, &["rota"]));
    let check = |Export { name, file }: Export| {
        let twin = imported(&file, &name);
        let expected = || {
            let game = block_on(save::open(&twin, &name, Journal::Whole)).unwrap();
            Showing::of(&game, Secrets::Revealed).json().to_value()
        };
        for (word, act) in [("undo", Act::Undo), ("redo", Act::Redo)] {
            loop {
                assert!(foeman.json(&format!("show {name} --reveal")) == expected(), "{name}");
                if block_on(save::play(&twin, &name, act, None, 0)).is_err() {
                    break;
                }
                foeman.text(&format!("{word} {name}"));
            }
        }
        foeman.text(&format!("export {name} file"));
        pins::check(&imported(&fs::read(foeman.0.path().join("file")).unwrap(), &name), &name);
    };
    assert!(games.map(check).count() > 0);
}

#[test]
fn from_a_reports_code() {
    let codes = fixtures::codes();
    assert!(codes.len() >= 5);
    for (name, code) in codes {
        let table = Table::default();
        assert!(Challenge::read(&code).is_ok_and(|it| it.seed() == Some(1815)), "{name}");
        assert_eq!(table.post("code", &[("code", &code)]).0, 303, "{name}");
        let given = block_on(table.0.list()).unwrap().remove(0).head.name;
        block_on(save::rename(&table.0, &given, &name)).unwrap();
        pins::check_or_write(&table.0, &name);
    }
}
