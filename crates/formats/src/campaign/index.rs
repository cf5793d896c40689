//! The names of one kind of thing in a campaign file, so that other lines can refer to them.

use crate::reader::{Section, Value};
use crate::scenario::LONGEST_NAME;
use crate::text::quote;
use foeman_engine::keyword::suggest;
use foeman_engine::words::{Labeller, single_spaced};
use std::collections::BTreeMap;

pub(super) struct Index<Id> {
    what: &'static str,
    /// By the name in lower case.
    known: BTreeMap<String, (String, Id)>,
    labeller: Labeller,
}

impl<Id: Copy> Index<Id> {
    pub fn new(what: &'static str) -> Index<Id> {
        Index { what, known: BTreeMap::new(), labeller: Labeller::default() }
    }

    /// Reads an entry's name, and gives it back with its key.
    pub fn enter(&mut self, entry: &mut Section, id: Id) -> Option<(String, String)> {
        let value = entry.need("name", "\"Perth\"")?;
        let name = value.text(LONGEST_NAME)?;
        if self.known.contains_key(&plain(&name)) {
            return value
                .refuse(format!("Another {} has that name. Give each its own.", self.what));
        }
        self.learn(&name, id);
        let key = self.labeller.key(&name);
        Some((name, key))
    }

    pub fn learn(&mut self, name: &str, id: Id) {
        self.known.insert(plain(name), (name.into(), id));
    }

    pub fn find(&self, value: Value) -> Option<Id> {
        value.parsed(|name| {
            let mend = || suggest(name, self.known.values().map(|it| &*it.0));
            let found = self.known.get(&plain(name)).map(|it| it.1);
            found.ok_or_else(|| {
                format!("There is no {} called {}. {}", self.what, quote(name), mend())
            })
        })
    }

    /// Those in a list of names.
    pub fn find_all(&self, value: Value, most: usize) -> Option<Vec<Id>> {
        Some(value.items(most)?.into_iter().filter_map(|it| self.find(it)).collect())
    }
}

/// Letter case, spacing, the shape of an apostrophe and a leading "the" make no difference.
fn plain(name: &str) -> String {
    let name = single_spaced(name).to_lowercase().replace('’', "'");
    name.trim_start_matches("the ").into()
}
