//! Writes what has changed in a rulebook back into its file, and leaves the rest as its author typed it.

use crate::as_json::value;
use serde_json::Value as Json;
use toml_edit::{Item, Table, TableLike};

/// The keys whose values are written as sections.
const SECTIONS: [&str; 8] =
    ["lists", "troop", "fire", "melee", "morale", "orders", "parts", "words"];

pub(super) fn changes(file: &mut Table, before: &Json, after: &Json) {
    merge(file, before, after, &|key| SECTIONS.contains(&key));
}

fn merge(
    table: &mut dyn TableLike,
    before: &Json,
    after: &Json,
    is_a_section: &dyn Fn(&str) -> bool,
) {
    let keys = |it: &Json| it.as_object().cloned().into_iter().flatten();
    keys(before).filter(|it| after.get(&it.0).is_none()).for_each(|it| _ = table.remove(&it.0));
    for (key, new) in keys(after).filter(|(key, new)| before[key] != *new) {
        if new.is_object() && is_a_section(&key) {
            table.entry(&key).or_insert(toml_edit::table());
        }
        let has_sections = key == "troop" && table.get(&key).is_some_and(Item::is_table);
        match table.get_mut(&key).and_then(Item::as_table_like_mut).filter(|_| new.is_object()) {
            Some(inner) => merge(inner, &before[&key], &new, &|_| has_sections),
            None => {
                table.remove(&key);
                table.insert(&key, Item::Value(value(&new)));
            }
        }
    }
}
