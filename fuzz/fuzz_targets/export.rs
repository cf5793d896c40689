//! Any export is refused, or gives a game that can be shown and played on.
//!
//! Random bytes are seldom even JSON, so the input is a list of edits to one step of a real export.

#![cfg_attr(feature = "run", no_main)]

use foeman_formats::save::{self, ImportAs, MemoryStore};
use serde_json::{Value, json};
use std::sync::LazyLock;

const NUMBERS: [i64; 12] = [0, 1, 2, 3, 7, 100, 255, -1, -128, 32_767, 65_535, 4_294_967_295];

/// Each step of each export that is kept for the tests, as a game of its own.
static FILES: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/play/released"));
    let mut paths: Vec<_> = folder.unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    let apart = |path| {
        let zipped = flate2::read::GzDecoder::new(std::fs::File::open(path).unwrap());
        let mut file: Value = serde_json::from_reader(std::io::BufReader::new(zipped)).unwrap();
        let steps: Vec<Value> = serde_json::from_value(file["steps"].take()).unwrap();
        steps.into_iter().map(move |step| {
            (file["steps"], file["step"]) = (json!([step]), json!(0));
            file.clone()
        })
    };
    paths.into_iter().flat_map(apart).collect()
});

/// Each byte picks a child, so that a small part is reached as often as a long list.
fn follow<'a>(value: &'a mut Value, path: &[u8]) -> &'a mut Value {
    let count =
        value.as_array().map(Vec::len).or(value.as_object().map(|it| it.len())).unwrap_or(0);
    let (Some((&pick, rest)), 1..) = (path.split_first(), count) else { return value };
    let child = match value {
        Value::Object(fields) => fields.values_mut().nth(usize::from(pick) % count).unwrap(),
        list => &mut list[usize::from(pick) % count],
    };
    follow(child, rest)
}

/// A root, a path from it, the length of that path, and what to do there.
type Edit = (u8, [u8; 7], u8, u8);

foeman_fuzz::fuzz_target!(|input: (u16, u16, [u8; 6], Vec<Edit>)| {
    let (file, donor, picks, edits) = input;
    let mut donor = FILES[(usize::from(file) + usize::from(donor % 64)) % FILES.len()].clone();
    let mut file = FILES[usize::from(file) % FILES.len()].clone();
    for (root, path, length, how) in edits.into_iter().take(4) {
        let root = ["/game", "/steps/0/checkpoint/state", "/steps/0"][usize::from(root % 3)];
        let path = &path[..usize::from(1 + length % 12).min(7)];
        let (Some(ours), Some(theirs)) = (file.pointer_mut(root), donor.pointer_mut(root)) else {
            return;
        };
        match (follow(ours, path), how % 4) {
            (value, 0) => *value = follow(theirs, path).clone(),
            (Value::Array(items), 1) => items.truncate(usize::from(how / 4)),
            (Value::Array(items), 2) => items.extend(items.last().cloned()),
            (Value::Array(items), _) => items.reverse(),
            (Value::Bool(flag), _) => *flag = !*flag,
            (Value::String(text), _) => *text = "é".repeat(usize::from(how / 8)),
            (Value::Number(number), _) => {
                *number = NUMBERS[usize::from(how / 4) % NUMBERS.len()].into()
            }
            (value, _) => *value = Value::Null,
        }
    }
    let store = MemoryStore::default();
    if pollster::block_on(save::import(&store, file.to_string().as_bytes(), ImportAs::Name("g"), 0))
        .is_ok()
    {
        foeman_fuzz::tour(&store, picks.map(usize::from));
    }
});
