//! Makes short, distinct keys from names, for the ids of choices.

use std::collections::BTreeSet;

/// Hands out keys, never the same one twice.
#[derive(Debug, Default)]
pub struct Labeller {
    keys: BTreeSet<String>,
}

impl Labeller {
    /// A name as lower-case letters, digits and hyphens: "the Mill Bridge" is `mill-bridge`.
    pub fn key(&mut self, name: &str) -> String {
        let name = name.to_lowercase().replace(['\'', '’'], "");
        let stem = words(name.strip_prefix("the ").unwrap_or(&name)).join("-");
        let stem = if stem.is_empty() { "x".into() } else { stem };
        claim(&mut self.keys, stem.clone(), |number| format!("{stem}-{number}"))
    }
}

/// Takes the first label if it is free, and otherwise the lowest-numbered other that is.
pub fn claim(
    taken: &mut BTreeSet<String>,
    first: String,
    other: impl Fn(usize) -> String,
) -> String {
    let free = std::iter::once(first).chain((2..).map(other)).find(|it| !taken.contains(it));
    let label = free.unwrap_or_default();
    taken.insert(label.clone());
    label
}

pub fn words(name: &str) -> Vec<&str> {
    name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

#[test]
fn keys_are_distinct_and_safe_in_an_id() {
    let mut labeller = Labeller::default();
    let keys = ["the Miller's Wood", "Millers wood", "a:b <c>", "!!!", "Jäger"];
    let expected = ["millers-wood", "millers-wood-2", "a-b-c", "x", "jäger"];
    assert_eq!(keys.map(|name| labeller.key(name)), expected);
}
