//! One checkpoint as its changes from the last, so that a long or a large game fits in an export.

use super::codec;
use crate::bulk;
use serde_json::Value;
use serde_json::value::RawValue;

/// The most that a file's changes may come to, when each is made into a whole checkpoint.
pub(super) const MOST_IN_ALL: usize = 1 << 30;

/// Each is a JSON pointer, and what now stands there.
type Changes = Vec<(String, Value)>;

pub(super) fn between(before: &Value, after: &Value) -> Box<RawValue> {
    let mut changes = Changes::new();
    gather(before, after, &mut String::new(), &mut changes);
    serde_json::value::to_raw_value(&changes).expect("it is plain data")
}

pub(super) fn make(checkpoint: &mut Value, changes: &RawValue) -> Result<(), String> {
    for (pointer, value) in parse::<Changes>(changes.get())? {
        // With no bound on this, each change could nest the next one deeper.
        let is_shallow = pointer.matches('/').count() <= crate::MOST_DEPTH;
        let place = checkpoint.pointer_mut(&pointer).filter(|_| is_shallow);
        *place.ok_or("a step in it changes something that is not there")? = value;
    }
    Ok(())
}

/// For JSON from outside that is to become a [`Value`], which is many times its size.
pub(super) fn parse<T: serde::de::DeserializeOwned>(json: &str) -> Result<T, String> {
    check_bulk(json)?;
    codec::parse(json.as_bytes())
}

pub(super) fn check_bulk(json: &str) -> Result<(), String> {
    let checked = bulk::of_json(json.as_bytes()).check("");
    checked.map_err(|_| "part of it is past the limit of a million parts, or of 64 deep".into())
}

fn gather(before: &Value, after: &Value, pointer: &mut String, changes: &mut Changes) {
    let mut within = |key: &str, before: &Value, after: &Value| {
        if before != after {
            let length = pointer.len();
            pointer.extend(["/", &key.replace('~', "~0").replace('/', "~1")]);
            gather(before, after, pointer, changes);
            pointer.truncate(length);
        }
    };
    match (before, after) {
        (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
            old.values().zip(new).for_each(|(old, (key, new))| within(key, old, new));
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            (0..old.len()).for_each(|index| within(&index.to_string(), &old[index], &new[index]));
        }
        _ => changes.push((pointer.clone(), after.clone())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn changes_hold_only_what_differs_and_give_it_back() {
        let mut before = json!({ "a/b": [1, 2], "grows": [1], "kind": { "Old": 1 }, "same": [7] });
        let after = json!({ "a/b": [1, 3], "grows": [1, 2], "kind": { "New": 1 }, "same": [7] });
        let changes = between(&before, &after);
        assert_eq!(changes.get(), r#"[["/a~1b/1",3],["/grows",[1,2]],["/kind",{"New":1}]]"#);
        make(&mut before, &changes).unwrap();
        assert_eq!(before, after);
        assert!(make(&mut json!({}), &changes).is_err());
    }
}
