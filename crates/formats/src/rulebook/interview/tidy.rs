//! Makes a file sound again after some answers, each of which changed one value without regard to the rest.

use super::question::{items, put};
use crate::rulebook::names::plain;
use foeman_engine::keyword::Keyword;
use foeman_engine::rulebook::{Condition, OWN_NUMBERS};
use serde_json::{Map, Value as Json};
use std::collections::BTreeSet;

/// Where the answers about a new kind of troops are put, until it is made.
pub(super) const NEW_TROOP: &str = "new-troop";
const ATTACKS: [&str; 3] = ["fire", "melee", "strike"];

/// It says whether the troops have gained a value, which they have yet to be asked for.
pub(super) fn all(before: &Json, file: &mut Json, faults: &mut Vec<String>) -> bool {
    faults.extend(name_troops(before, file).err());
    let troops = || file["troop"].as_object().into_iter().flatten();
    let labels = troops().flat_map(|(name, it)| texts(&it["is"]).chain([plain(name)])).collect();
    for kind in ATTACKS {
        file.get_mut(kind).into_iter().for_each(|it| prune(it, &labels));
    }
    match (&file["morale"]["test"]["failure"], &file["morale"]["test"]["needs"]) {
        (Json::Null, _) => put(file, &["morale", "test"].map(String::from), Json::Null),
        (_, Json::Null) => file["morale"]["test"]["needs"] = 4.into(),
        _ => {}
    }
    if file["orders"]["dice"].is_null() {
        put(file, &["orders".into()], Json::Null);
    }
    let (has_fire, has_melee) = (file.get("fire").is_some(), file.get("melee").is_some());
    for troop in troops_of(file) {
        let charges = has_melee && troop.get("charges") != Some(&false.into());
        troop.retain(|key, _| (has_fire || key != "range") && (charges || key != "charge"));
    }
    match_values(file)
}

fn troops_of(file: &mut Json) -> impl Iterator<Item = &mut Map<String, Json>> {
    let troops = file.get_mut("troop").and_then(Json::as_object_mut);
    troops.into_iter().flat_map(Map::values_mut).filter_map(Json::as_object_mut)
}

fn texts(value: &Json) -> impl Iterator<Item = String> {
    items(value).iter().filter_map(Json::as_str).map(plain)
}

/// Renames troops, takes them out, and adds a new one. Those that modifiers know by an old name still count as that.
fn name_troops(before: &Json, file: &mut Json) -> Result<(), String> {
    let (asked, new) = (tags_in(before), file[NEW_TROOP].take());
    put(file, &[NEW_TROOP.into()], Json::Null);
    let Some(troops) = file.get_mut("troop").and_then(Json::as_object_mut) else { return Ok(()) };
    let like =
        new["like"].as_str().and_then(|it| troops.get_key_value(it)).or(troops.iter().next());
    let copy = like.zip(new["name"].as_str()).map(|((key, like), name)| {
        let mut copy = like.clone();
        put(&mut copy, &["also".into()], Json::Null);
        copy["name"] = name.into();
        (key.clone(), copy)
    });
    for (old, mut troop) in std::mem::take(troops).into_iter().chain(copy) {
        let name = troop.as_object_mut().and_then(|it| it.remove("name"));
        let name = name.as_ref().map_or(Some(old.clone()), |it| it.as_str().map(plain));
        let Some(name) = name.filter(|it| !it.is_empty()) else { continue };
        if name != plain(&old) && name != old && asked.contains(&plain(&old)) {
            troop["is"] = texts(&troop["is"]).chain([plain(&old)]).collect();
        }
        if troops.insert(name.clone(), troop).is_some() {
            return Err(format!(
                "Two kinds of troops are called “{name}”. Give each its own name."
            ));
        }
    }
    Ok(())
}

/// Calls `see` with every key in some JSON, and its value.
fn walk(part: &Json, see: &mut impl FnMut(&str, &Json)) {
    part.as_array().into_iter().flatten().for_each(|it| walk(it, see));
    for (key, value) in part.as_object().into_iter().flatten() {
        see(key, value);
        walk(value, see);
    }
}

/// The tags that a file's attacks ask for.
pub(super) fn tags_in(file: &Json) -> BTreeSet<String> {
    ATTACKS.into_iter().flat_map(|kind| tags_of(&file[kind])).collect()
}

fn tags_of(part: &Json) -> BTreeSet<String> {
    let mut tags = BTreeSet::new();
    walk(part, &mut |key, value| match key {
        "when" => tags.extend(texts(value).filter_map(|it| Some(it.split_once('.')?.1.to_owned()))),
        "winner" | "loser" => tags.extend(texts(value)),
        _ => {}
    });
    tags
}

/// Takes out whatever has been left empty, and whatever asks for troops that there no longer are.
fn prune(part: &mut Json, labels: &BTreeSet<String>) {
    let is_known =
        |tag: &String| labels.contains(tag) || Condition::read(&format!("target.{tag}")).is_ok();
    for (key, value) in part.as_object_mut().into_iter().flatten() {
        let Some(list) = value.as_array_mut() else { continue };
        let has = |item: &Json, keys: &[&str]| keys.iter().any(|it| item.get(it).is_some());
        match &**key {
            "modifiers" | "against" => {
                list.retain(|it| has(it, &["add", "times"]) && tags_of(it).iter().all(is_known))
            }
            "exceptions" => list.retain(|it| tags_of(it).iter().all(is_known)),
            "stages" => {
                list.retain(|it| has(it, &["needs"]));
                list.iter_mut().for_each(|it| prune(it, labels));
            }
            "rows" => {
                list.retain(|it| has(it, &["name"]));
                list.sort_by_key(|it| it["from"].as_i64());
                list.iter_mut().take(1).for_each(|it| put(it, &["from".into()], Json::Null));
            }
            _ => {}
        }
    }
}

/// Leaves the troops with just those values that something names, and says whether any is new.
fn match_values(file: &mut Json) -> bool {
    let (mut named, mut counting_dice) = (BTreeSet::new(), BTreeSet::new());
    let name_of = |value: &Json| {
        let typed = value.as_str()?.replace('−', "-");
        let name = plain(typed.trim().trim_start_matches(['-', '+']).rsplit('.').next()?);
        name.parse::<i32>().is_err().then_some(name)
    };
    for part in ATTACKS.into_iter().chain(["morale"]).map(|it| &file[it]) {
        walk(part, &mut |key, value| {
            named
                .extend(name_of(value).filter(|_| ["add", "less", "needs", "rally"].contains(&key)))
        });
        counting_dice.extend(name_of(&part["dice"]).filter(|_| part.get("stages").is_some()));
    }
    named.extend(counting_dice.clone());
    if let Some(lists) = file.get_mut("lists").and_then(Json::as_object_mut) {
        lists
            .retain(|name, _| named.contains(&plain(name)) || OWN_NUMBERS.contains(&&*plain(name)));
    }
    let mut unasked = named.clone();
    for values in troops_of(file).filter_map(|it| it.get_mut("values")?.as_object_mut()) {
        values.retain(|name, _| named.contains(&plain(name)));
        values.keys().for_each(|name| _ = unasked.remove(&plain(name)));
    }
    for troop in troops_of(file) {
        for name in &unasked {
            troop.entry("values").or_insert(Json::Null)[name] =
                u8::from(counting_dice.contains(name)).into();
        }
        troop.retain(|_, value| value.as_object().is_none_or(|it| !it.is_empty()));
    }
    !unasked.is_empty()
}
