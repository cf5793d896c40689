//! What is known of a key of a scenario file. Its form field and its part of the schema are made from this.

use foeman_engine::keyword::Keyword;
use serde_json::Value;

#[derive(Debug)]
pub struct Section {
    /// It is empty for the top of the file.
    pub name: &'static str,
    pub title: &'static str,
    pub keys: &'static [Key],
}

#[derive(Clone, Copy, Debug)]
pub struct Key {
    pub name: &'static str,
    pub label: &'static str,
    pub kind: Kind,
    /// As JSON. It is empty if the key has no default, or one that depends on other keys.
    usual: &'static str,
    pub is_needed: bool,
    pub(super) probe: Probe,
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// One line, of at most so many characters.
    Text(usize),
    /// A typed army list.
    Army,
    /// The name of a place or a sector.
    Place,
    Flag,
    Number(i32, i32),
    Word(fn() -> Vec<&'static str>),
    /// One value for each of some labels.
    Row(&'static Kind, &'static [&'static str]),
    /// Up to so many values.
    List(&'static Kind, usize),
    /// Up to so many tables of keys, each of which is called this.
    Entries(&'static str, &'static [Key], usize),
}

/// The throw whose odds show what a key does.
#[derive(Clone, Copy, Debug)]
pub(super) enum Probe {
    None,
    /// A procedure and its settings, as they would be typed, and the case that those describe.
    Procedure(&'static str, &'static str),
    /// The key is a factor of the quick rules.
    Factor,
}

pub(super) const FACES: &[&str] = &["1", "2", "3", "4", "5", "6"];

pub(super) const fn key(
    name: &'static str,
    label: &'static str,
    kind: Kind,
    usual: &'static str,
) -> Key {
    Key { name, label, kind, usual, is_needed: false, probe: Probe::None }
}

pub(super) const fn needed(name: &'static str, label: &'static str, kind: Kind) -> Key {
    Key { is_needed: true, ..key(name, label, kind, "") }
}

pub(super) const fn word<K: Keyword>() -> Kind {
    Kind::Word(|| K::ALL.iter().map(|it| it.word()).collect())
}

impl Key {
    pub(super) const fn shown_by(self, procedure: &'static str, case: &'static str) -> Key {
        Key { probe: Probe::Procedure(procedure, case), ..self }
    }

    pub fn usual(&self) -> Option<Value> {
        serde_json::from_str(self.usual).ok()
    }
}

impl Section {
    pub fn key(&self, name: &str) -> Option<&'static Key> {
        self.keys.iter().find(|key| key.name == name)
    }
}
