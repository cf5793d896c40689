//! The save format's shape is checked in, so that it cannot change unnoticed, and an upgrade must arrive at it.

use super::fixtures::{self, RELEASES};
use super::trace::{NOTHING, Shape};
use crate::play::support::unzip;
use foeman_engine::battle::Scenario;
use foeman_engine::campaign::Campaign;
use foeman_engine::dice::Marking;
use foeman_engine::play::{Checkpoint, Game, Line, Tap};
use foeman_engine::series::Series;
use foeman_formats::challenge::Recipe;
use foeman_formats::save::{self, Act, FORMAT};
use pollster::block_on;
use rusqlite::{Connection, OpenFlags};
use serde_json::Value;
use std::collections::BTreeSet;
use std::fs;
use std::sync::LazyLock;

const KEY: &str = "\
# Each line is a path in a save's JSON, and what is there. `*` is each item of a list, and `?` may be null.
# `|` leads to a variant, which is an object of that one key or, if it holds nothing, its name as text.
";

/// A kind of game, with the name and shape of each part of its save.
type Kind = (&'static str, [(&'static str, Shape); 4]);

static KINDS: LazyLock<[Kind; 3]> =
    LazyLock::new(|| [parts::<Scenario>(), parts::<Campaign>(), parts::<Series>()]);

fn parts<G: Game>() -> Kind {
    let parts = [
        ("scenario", Shape::of::<G>()),
        ("checkpoint", Shape::of::<Checkpoint<G>>()),
        ("line", Shape::of::<Line<G>>()),
        ("tap", Shape::of::<Tap<G>>()),
    ];
    (G::KIND, parts)
}

#[derive(Default)]
struct Outline<'a> {
    text: String,
    /// Each struct and enum is spelt out only at the first path that has it.
    met: Vec<(&'a Shape, String)>,
}

impl<'a> Outline<'a> {
    fn add(&mut self, path: &str, shape: &'a Shape) {
        if let Some((_, first)) = self.met.iter().find(|it| it.0 == shape) {
            return self.line(path, &format!("as {first}"));
        }
        match shape {
            Shape::Untraced => unreachable!(),
            Shape::Plain(what) => self.line(path, what),
            Shape::Optional(it) => self.add(&format!("{path}?"), it),
            Shape::List(it) => self.add(&format!("{path}/*"), it),
            Shape::Map(both) => {
                self.add(&format!("{path}/(key)"), &both[0]);
                self.add(&format!("{path}/(value)"), &both[1]);
            }
            Shape::Tuple(all) => {
                (0..).zip(all).for_each(|(at, it)| self.add(&format!("{path}/{at}"), it))
            }
            Shape::Fields(all) if all.is_empty() => self.line(path, "{}"),
            Shape::Fields(all) if all.len() == 1 && all[0].0.starts_with('#') => {
                self.add(&format!("{path}/{}", all[0].0), &all[0].1)
            }
            Shape::Fields(all) | Shape::Variants(all) => {
                let mark = if matches!(shape, Shape::Fields(_)) { '/' } else { '|' };
                // Their order is no part of the format.
                let mut all: Vec<_> = all.iter().collect();
                all.sort_by_key(|it| it.0);
                let (bare, others): (Vec<_>, Vec<_>) =
                    all.into_iter().partition(|it| it.1 == NOTHING);
                if !bare.is_empty() {
                    self.line(path, &bare.iter().map(|it| it.0).collect::<Vec<_>>().join(" | "));
                }
                others
                    .into_iter()
                    .for_each(|(name, it)| self.add(&format!("{path}{mark}{name}"), it));
                self.met.push((shape, path.into()));
            }
        }
    }

    fn line(&mut self, path: &str, what: &str) {
        self.text += &format!("{path}: {what}\n");
    }
}

fn is_released(format: u32) -> bool {
    fs::read_dir(RELEASES).unwrap().any(|release| {
        let file = release.unwrap().path().join("games.sqlite");
        let store = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY).unwrap();
        store.query_row("SELECT max(format) >= ? FROM games", [format], |it| it.get(0)).unwrap()
    })
}

#[test]
fn the_format_has_the_shape_that_is_checked_in() {
    let others = [("recipe", Shape::of::<Recipe>()), ("marked-die", Shape::of::<Marking>())];
    let mut outline = Outline { text: KEY.into(), ..Outline::default() };
    for (kind, parts) in KINDS.iter() {
        parts.iter().for_each(|(part, shape)| outline.add(&format!("{kind}-{part}"), shape));
    }
    others.iter().for_each(|(name, shape)| outline.add(name, shape));

    let path = format!("{}/tests/past/format-{FORMAT}.txt", env!("CARGO_MANIFEST_DIR"));
    if std::env::var("FOEMAN_PIN").is_ok_and(|it| it == "shape") && !is_released(FORMAT) {
        fs::write(&path, &outline.text).unwrap();
    }
    let pinned = fs::read_to_string(&path).unwrap_or_default();
    let [pinned, found] = [&pinned, &outline.text].map(|it| it.lines().collect::<BTreeSet<_>>());
    assert!(
        pinned == found,
        "The shape of a save is no longer that in {path}.\nGone: {:#?}\nNew: {:#?}\n\
         A released format needs a new version and an upgrade: raise `save::FORMAT`, and add a step to \
         crates/formats/src/save/upgrade. Until a format is released, add to its own step. Then run\n    \
         FOEMAN_PIN=shape cargo test --test whole past::shape",
        pinned.difference(&found).take(20).collect::<Vec<_>>(),
        found.difference(&pinned).take(20).collect::<Vec<_>>(),
    );
}

/// Adds the path of each key and variant in some JSON that reading it would ignore or refuse.
fn find_unknown(shape: &Shape, value: &Value, path: &str, unknown: &mut BTreeSet<String>) {
    let mut within = |key: &str, shape: Option<&Shape>, value: &Value| match shape {
        Some(Shape::Plain(_)) => {}
        Some(shape) => find_unknown(shape, value, &format!("{path}/{key}"), unknown),
        None => drop(unknown.insert(format!("{path}/{key}"))),
    };
    match (shape, value) {
        (Shape::Optional(it), _) => find_unknown(it, value, path, unknown),
        (Shape::List(it), Value::Array(items)) => {
            items.iter().for_each(|item| within("*", Some(it), item))
        }
        (Shape::Tuple(all), Value::Array(items)) => {
            items.iter().enumerate().for_each(|(at, it)| within(&at.to_string(), all.get(at), it))
        }
        (Shape::Map(both), Value::Object(all)) => {
            all.values().for_each(|it| within("*", Some(&both[1]), it))
        }
        (Shape::Fields(known) | Shape::Variants(known), Value::Object(all)) => {
            for (key, value) in all {
                within(key, known.iter().find(|it| it.0 == key).map(|it| &it.1), value);
            }
        }
        (Shape::Variants(known), Value::String(name)) if known.iter().all(|it| it.0 != name) => {
            within(name, None, value)
        }
        _ => {}
    }
}

/// A field that has been renamed and has a default would otherwise be lost with no error.
#[test]
fn an_upgraded_game_has_no_key_that_is_ignored() {
    let mut unknown = BTreeSet::new();
    let sample = ["format-1-initiative", "format-1-marshal", "rota-secret", "war-on-screen"];
    for export in super::exports_tried(&sample) {
        let mut rows = export.old_rows();
        rows.head.step = rows.head.last_step;
        let store = super::holding(rows);
        // The upgrade's own JSON is stored and exported, where an import would pass it through the types.
        block_on(save::play(&store, &export.name, Act::Tap("oracle"), None, 0)).unwrap();
        let file = unzip(&block_on(save::export(&store, &export.name)).unwrap());
        assert_eq!(file["foeman"], FORMAT);
        let (kind, [scenario, checkpoint, line, tap]) =
            KINDS.iter().find(|it| file["kind"] == it.0).unwrap();
        let mut check = |(part, shape): &(&str, Shape), value: &Value| {
            find_unknown(shape, value, &format!("{kind}-{part}"), &mut unknown)
        };
        check(scenario, &file["game"]);
        fixtures::checkpoints(&file).for_each(|it| check(checkpoint, &it));
        for step in file["steps"].as_array().unwrap() {
            check(tap, &step["tap"]);
            step["lines"].as_array().unwrap().iter().for_each(|it| check(line, it));
        }
    }
    assert!(unknown.is_empty(), "The upgrade must rename, move or remove {unknown:#?}");
}

#[test]
fn a_key_or_a_variant_that_the_types_do_not_know_is_found_at_any_depth() {
    let lines = serde_json::json!([{ "what": { "Oracle": { "yes": true, "no": 1 } } }, { "what": "Stale" }]);
    let (shape, mut unknown) = (Shape::List(KINDS[0].1[2].1.clone().into()), BTreeSet::new());
    find_unknown(&shape, &lines, "", &mut unknown);
    assert_eq!(Vec::from_iter(unknown), ["/*/what/Oracle/no", "/*/what/Stale"]);
}
