//! Puts a sketch into its scenario's file.

use super::Sketch;
use crate::scenario::{DRAWN_SUMMARY, bundled_ids, bundled_text, same_name};
use crate::workshop::Document;
use foeman_engine::ground::{Drawing, Place, Point, Sector, Terrain};
use foeman_engine::keyword::Keyword;
use foeman_engine::setup::Measure;
use serde_json::{Value, json};

/// The keys that name places: a section, a list in it if any, and the key.
const MENTIONS: [(&str, Option<&str>, &str); 10] = [
    ("battle", None, "objective"),
    ("player", Some("team"), "at"),
    ("player", Some("team"), "enters"),
    ("enemy", Some("team"), "at"),
    ("enemy", Some("team"), "enters"),
    ("enemy", Some("spare"), "at"),
    ("enemy", Some("spare"), "enters"),
    ("", Some("goal"), "hold"),
    ("", Some("goal"), "exit"),
    ("hidden", Some("point"), "at"),
];

/// Every name that a scenario gives for a place.
pub(in crate::workshop) fn mentions(document: &Document) -> Vec<String> {
    let mut names = Vec::new();
    change_mentions(&mut document.clone(), |name| names.extend(name.as_str().map(String::from)));
    names
}

fn change_mentions(document: &mut Document, mut change: impl FnMut(&mut Value)) {
    let mut change = |names: &mut Value| match names.as_array_mut() {
        Some(list) => list.iter_mut().for_each(&mut change),
        None => change(names),
    };
    for (section, list, key) in MENTIONS {
        let Some(mut value) = document.get(section, list.unwrap_or(key)) else { continue };
        match value.as_array_mut() {
            Some(entries) => {
                entries.iter_mut().filter_map(|it| it.get_mut(key)).for_each(&mut change)
            }
            None => change(&mut value),
        }
        document.set(section, list.unwrap_or(key), Some(value));
    }
}

/// Makes some pieces a scenario's table, with the open ground left to be filled in.
pub(crate) fn write_drawing(drawing: &Drawing, document: &mut Document) {
    let Drawing { size, places, rivers, roads } = drawing;
    let points = |points: &[Point]| {
        points
            .iter()
            .map(|&it| pair(Point { x: it.x.min(size.x), y: it.y.min(size.y) }))
            .collect::<Value>()
    };
    let place = |place: &Place| {
        let usual = Place::new("", "", place.terrain, place.centre, place.size);
        let keys = [
            ("name", Some(json!(place.name))),
            ("terrain", (place.terrain != Terrain::Open).then(|| json!(place.terrain))),
            ("at", Some(pair(place.centre))),
            (
                "size",
                place.outline.is_empty().then(|| json!([place.size.x.max(1), place.size.y.max(1)])),
            ),
            ("outline", (!place.outline.is_empty()).then(|| points(&place.outline))),
            ("cover", (place.cover != usual.cover).then(|| json!(place.cover))),
            ("going", (place.going != usual.going).then(|| json!(place.going))),
            ("frontage", (place.frontage != usual.frontage).then(|| json!(place.frontage))),
        ];
        keys.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    };
    document.set("table", "size", Some(pair(*size)));
    document.set("table", "fill", Some(true.into()));
    document.set_entries("table", "place", places.iter().map(place).collect());
    for (key, courses) in [("river", rivers), ("road", roads)] {
        document.set_entries(
            "table",
            key,
            courses.iter().map(|it| json!({ "through": points(it) })).collect(),
        );
    }
}

impl Sketch {
    /// Makes it the scenario's table. Whatever named a place follows it, or else keeps to its sector.
    pub fn write(&self, document: &mut Document) {
        write_drawing(&self.drawing, document);
        self.follow_names(document);
        // Our story was of other ground. One that the player wrote is theirs to change.
        let bundled = bundled_ids()
            .filter(|_| self.is_new)
            .filter_map(|id| Document::read(bundled_text(id)?).ok());
        for ours in bundled {
            for (key, plain) in [("briefing", None), ("summary", Some(DRAWN_SUMMARY.into()))] {
                if document.get("", key) == ours.get("", key) {
                    document.set("", key, plain);
                }
            }
        }
    }

    fn follow_names(&self, document: &mut Document) {
        let follow = |name: &mut Value| {
            for (old, new) in self.renamed.iter().filter(|(old, new)| old != new) {
                if name.as_str().is_some_and(|it| same_name(it, old)) {
                    *name = new.clone().into();
                }
            }
        };
        change_mentions(document, follow);
    }
}

impl Document {
    /// The names of the places that it draws.
    pub fn drawn_places(&self) -> Vec<String> {
        let places = self.entries("table", "place").into_iter();
        places.filter_map(|it| Some(it["name"].as_str()?.to_owned())).collect()
    }

    /// What lengths are shown and typed in.
    pub fn measure(&self) -> Measure {
        let given = self.get("table", "measure");
        given.and_then(|it| Measure::read(it.as_str()?).ok()).unwrap_or_default()
    }

    /// What a key may name: its places, and any sector that can stand for one.
    pub fn places(&self) -> Vec<String> {
        let mut names = self.drawn_places();
        if names.is_empty() || self.get("table", "fill") == Some(true.into()) {
            names.extend(Sector::ALL.iter().map(|it| it.word().to_owned()));
        }
        names
    }
}

fn pair(point: Point) -> Value {
    json!([point.x, point.y])
}
