//! Series of battles, through the store and the pages.

mod harness;
mod pages;
mod rules;

use crate::play::support::{NAME, Table};
use foeman_engine::dice::Cup;
use foeman_formats::library::Library;
use foeman_formats::scenario::Draft;
use foeman_formats::series::Founding;
use pollster::block_on;
use serde_json::Value;

fn owned(settings: &[(&str, &str)]) -> Vec<(String, String)> {
    settings.iter().map(|&(key, it)| (key.into(), it.into())).collect()
}

/// A bundled battle against greedy, after some taps.
fn battle(id: &str, settings: &[(&str, &str)], taps: &str, cup: Cup) -> Table {
    let settings = owned(&[&[("doctrine", "greedy")], settings].concat());
    let draft = Draft::bundled(id).unwrap().seeded(1).with_library(&Library::default(), &settings);
    let table = Table::of(&draft.check().unwrap(), cup);
    table.tap(taps);
    table
}

/// The series that follows it, in a store of its own.
fn series_after(battle: &Table, settings: &[(&str, &str)], seed: u64) -> Table {
    let mut founding = block_on(Founding::after(&battle.0, &Library::default(), NAME)).unwrap();
    founding.set(&owned(settings)).unwrap();
    let table = Table::default();
    block_on(founding.start(&table.0, Some(NAME), seed, 0)).unwrap();
    table
}

/// Two teams a side, of four figures each, after a battle that ended so.
fn small(taps: &str, settings: &[(&str, &str)], has_own_dice: bool) -> Table {
    let teams = [("player-teams", "Ash, Birch"), ("enemy-teams", "Crow, Daw")];
    let settings = [&[("general", "General Hay"), ("rating", "average")], settings].concat();
    let taps = format!("ready {}{taps}", if has_own_dice { "dice:own " } else { "" });
    series_after(&battle("skirmish", &teams, &taps, Cup::new(1, false)), &settings, 1)
}

fn ids(list: &Value) -> Vec<String> {
    list.as_array().into_iter().flatten().map(|it| it["id"].as_str().unwrap().into()).collect()
}

fn unit(table: &Table, id: &str) -> Value {
    let units = table.json()["series"]["units"].as_array().unwrap().clone();
    units.into_iter().find(|it| it["id"] == id).unwrap()
}
