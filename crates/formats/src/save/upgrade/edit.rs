//! Small changes to JSON, for rewrites. None of them panics, and each leaves alone what is not as it expects.
//!
//! A path is keys or indexes with `/` between them, such as `field/units/0`. The empty one is the value itself.

use serde_json::{Map, Value};

/// Changes whatever is at a path, in which `*` stands for every item of a list or value of an object.
pub fn each(value: &mut Value, path: &str, change: &mut dyn FnMut(&mut Value)) {
    if path.is_empty() {
        return change(value);
    }
    let (key, rest) = path.split_once('/').unwrap_or((path, ""));
    let deeper = |it: &mut Value| each(it, rest, change);
    match (value, key) {
        (Value::Array(items), "*") => items.iter_mut().for_each(deeper),
        (Value::Object(fields), "*") => fields.values_mut().for_each(deeper),
        (Value::Array(items), _) => {
            key.parse().ok().and_then(|at: usize| items.get_mut(at)).into_iter().for_each(deeper)
        }
        (value, _) => value.get_mut(key).into_iter().for_each(deeper),
    }
}

/// Renames a field or a variant of whatever is at a path, which may have `*`.
pub fn rename(value: &mut Value, path: &str, old: &str, new: &str) {
    each(value, path, &mut |it| match it {
        // A variant that holds nothing is saved as its name.
        Value::String(name) if name == old => *name = new.into(),
        _ => move_key(it, old, new),
    });
}

/// Moves a field from one path to another, if it is there.
pub fn move_key(value: &mut Value, from: &str, to: &str) {
    if let Some(moved) = take(value, from) {
        put(value, to, moved);
    }
}

/// Removes a field, and gives what it held.
pub fn take(value: &mut Value, path: &str) -> Option<Value> {
    let ((owner, key), mut taken) = (path.rsplit_once('/').unwrap_or(("", path)), None);
    each(value, owner, &mut |it| taken = it.as_object_mut().and_then(|it| it.remove(key)));
    taken
}

/// Sets a field, by a path of keys. It makes an object of each on the way that is missing or null.
pub fn put(value: &mut Value, path: &str, new: Value) {
    let mut place = value;
    for key in path.split('/') {
        if place.is_null() {
            *place = Value::Object(Map::new());
        }
        let Value::Object(fields) = place else { return };
        place = fields.entry(key).or_insert(Value::Null);
    }
    *place = new;
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn fields_and_variants_of_both_kinds_are_renamed_along_a_path() {
        let mut value =
            json!({ "a": { "x": ["Old", { "Old": 1 }, "Other"], "y": [7, "Old"] }, "Old": 2 });
        rename(&mut value, "a/*/*", "Old", "New");
        rename(&mut value, "a/x/2", "Other", "Third");
        assert_eq!(
            value,
            json!({ "a": { "x": ["New", { "New": 1 }, "Third"], "y": [7, "New"] }, "Old": 2 })
        );
    }

    #[test]
    fn a_key_is_moved_into_objects_that_are_made_for_it_but_only_if_it_is_there() {
        let mut value = json!({ "a": { "b": 1, "c": 2 } });
        move_key(&mut value, "a/b", "d/e/f");
        move_key(&mut value, "a/none", "g/h");
        assert_eq!(value, json!({ "a": { "c": 2 }, "d": { "e": { "f": 1 } } }));
    }

    #[test]
    fn what_is_not_as_expected_is_left_alone() {
        for odd in [json!(7), json!("text"), json!([[]]), json!({ "a": [1] })] {
            let mut value = odd.clone();
            rename(&mut value, "a/9/*", "a", "b");
            put(&mut value, "a/b/c", json!(1));
            assert_eq!((take(&mut value, "a/b"), value), (None, odd));
        }
    }
}
