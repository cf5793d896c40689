//! A key's declaration, which stands where the key is read.
//!
//! ```text
//! battle.key(8, "oracle-yes-on", "The oracle says yes on this or less")
//!     .shown_by("oracle", "Any question")
//!     .fill(&mut self.oracle_yes_on, Number(0, 6));
//! ```
//!
//! That reads the key. It also gives the forms and the schema its label, its range and its default,
//! which is whatever the field held before.

use super::catalogue::{Key, Kind, Probe, leak};
use super::shapes::Shape;
use super::{Reader, Section, Value, below};
use crate::problem::{Origin, Placed};
use serde_json::Value as Json;

/// A key, and the file's value for it if there is one. It is catalogued by being read.
#[must_use]
pub(crate) struct Declared<'a> {
    reader: &'a Reader<'a>,
    key: Key,
    pub(super) value: Option<Value<'a>>,
    section: Origin,
}

impl<'a> Section<'a> {
    /// A form shows its keys by `rank`, and those of one rank in the order they are read.
    pub fn key(&mut self, rank: u8, name: &'static str, label: &'static str) -> Declared<'a> {
        // Its kind and its default are not known until it is read.
        let (kind, usual, within) = (Kind::Flag, &Json::Null, self.path);
        let key =
            Key { name, label, kind, is_needed: false, probe: Probe::None, usual, within, rank };
        Declared { reader: self.reader, key, value: self.field(name, label), section: self.origin }
    }

    /// A key of a section that has no form.
    pub fn unlisted(&mut self, name: &'static str) -> Declared<'a> {
        self.key(0, name, "")
    }
}

impl<'a> Declared<'a> {
    /// It must be there. `example` is a value for the mend to show.
    pub fn needed(mut self, example: &str) -> Self {
        self.key.is_needed = true;
        if self.value.is_none() {
            let (name, here) = (self.key.name, self.section);
            let mend = format!("Add one, such as {name} = {example}.");
            let problem = here.problem(format!("There is no “{name}” here."), mend);
            self.reader.report(problem.labelled(self.key.label, "is empty.", "Fill it in."));
        }
        self
    }

    /// The throw whose odds show what it does: see [`Probe::Procedure`].
    pub fn shown_by(&mut self, procedure: &'static str, case: &'static str) -> &Self {
        self.key.probe = Probe::Procedure(procedure, case);
        self
    }

    pub fn shown_as_a_factor(&mut self) -> &Self {
        self.key.probe = Probe::Factor;
        self
    }

    /// Refuses it, unless it suits the keys beside it.
    pub fn only_if(mut self, suits: bool, mend: &str) -> Self {
        if !suits {
            self.value = self.refuse(mend);
        }
        self
    }

    pub fn is_given(&self) -> bool {
        self.value.is_some()
    }

    pub fn refuse<T>(&self, mend: &str) -> Option<T> {
        self.value?.refuse(mend)
    }

    /// Reads a key that has no default, or one that depends on other keys.
    pub fn get<T>(&self, shape: impl Shape<T>) -> Option<T> {
        self.read(&shape, None)
    }

    /// The same, keeping its line.
    pub fn placed<T>(&self, shape: impl Shape<T>) -> Option<Placed<T>> {
        let value = self.get(shape)?;
        Some(self.value?.origin().of(value))
    }

    pub fn or<T>(&self, mut usual: T, shape: impl Shape<T>) -> T {
        self.fill(&mut usual, shape);
        usual
    }

    /// Replaces a default with the key's value, if it is there and can be read, and gives its line.
    pub fn fill<T>(&self, usual: &mut T, shape: impl Shape<T>) -> Option<Origin> {
        *usual = self.read(&shape, Some(usual))?;
        self.value.map(Value::origin)
    }

    pub fn fill_placed<T>(&self, usual: &mut Placed<T>, shape: impl Shape<T>) {
        usual.origin = self.fill(&mut usual.value, shape).unwrap_or(usual.origin);
    }

    /// The items of a list, for a caller that checks more than their shape.
    pub fn items<T>(&self, each: &impl Shape<T>, most: usize) -> Option<Vec<Value<'a>>> {
        self.note(|| (Kind::List(leak(each.kind()), most), Json::Null));
        self.value?.items(most)
    }

    /// Reads a table of keys, if it is there. One at the top of the file has a form of its own.
    pub fn section(&self, read: impl FnMut(Section<'a>)) {
        self.note(|| (Kind::Section(&[]), Json::Null));
        self.value.or(self.empty_table()).and_then(Value::section).into_iter().for_each(read);
    }

    /// A list of tables of keys, each of which is called `noun`.
    pub fn entries<T>(
        &self,
        noun: &'static str,
        most: usize,
        read: impl Fn(Section<'a>) -> Option<T>,
    ) -> Placed<Vec<T>> {
        let Placed { value: entries, origin } = self.unread_entries(noun, most);
        origin.of(entries.into_iter().filter_map(|it| read(it.section()?)).collect())
    }

    pub fn unread_entries(&self, noun: &'static str, most: usize) -> Placed<Vec<Value<'a>>> {
        self.note(|| (Kind::Entries(noun, &[], most), Json::Null));
        let given = self.value.and_then(|it| it.placed(|it| it.items(most)));
        given.unwrap_or_else(|| Origin::File.of(Vec::from_iter(self.empty_table())))
    }

    /// What stands in for a section or an entry while a catalogue is being made.
    fn empty_table(&self) -> Option<Value<'a>> {
        let (reader, Key { name, within, .. }) = (self.reader, self.key);
        Some(Value {
            reader,
            key: name,
            label: "",
            path: below(within, name),
            value: &reader.notes?.empty_table,
        })
    }

    fn read<T>(&self, shape: &impl Shape<T>, usual: Option<&T>) -> Option<T> {
        self.note(|| (shape.kind(), usual.map_or(Json::Null, |it| shape.write(it))));
        shape.read(self.value?)
    }

    /// Its kind and its default are worked out only if a catalogue is being made.
    fn note(&self, describe: impl FnOnce() -> (Kind, Json)) {
        if let Some(notes) = self.reader.notes {
            notes.add(&self.key, describe());
        }
    }
}
