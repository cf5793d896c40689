//! A scenario's mission as the player enters it: goals made up of choices, teams' timetables, and
//! markers that are dragged about the table.
//!
//! Each change leaves the file sound if it can. A goal that becomes worth points, say, loses its count.

mod goal;
mod marker;
mod team;

use super::Document;
use crate::scenario::same_name;
use serde_json::Value as Json;

pub use goal::{GoalEdit, GoalForm, Verb};
pub use marker::{Marker, TeamRef};
pub use team::{TeamEdit, TeamForm, arrival};

/// The names in a key that may have one, or a list.
fn names(value: &Json) -> Vec<String> {
    let list = value.as_array().map_or(std::slice::from_ref(value), |it| it);
    list.iter().filter_map(|it| Some(it.as_str()?.to_owned())).collect()
}

/// Takes a name out of a list if it is there, and otherwise puts it in.
fn toggle(names: &mut Vec<String>, name: &str) {
    match names.iter().position(|it| same_name(it, name)) {
        Some(index) => drop(names.remove(index)),
        None => names.push(name.into()),
    }
}

impl Document {
    /// Replaces one entry of a list or, with none, takes it out.
    fn put_entry(&mut self, section: &str, list: &str, index: usize, entry: Option<Json>) {
        let mut entries = self.entries(section, list);
        entries.splice(index.min(entries.len())..index.saturating_add(1).min(entries.len()), entry);
        self.set_entries(section, list, entries);
    }
}
