//! A scenario file that is changed by key, and keeps its comments and its order.

use super::comments::Comments;
use super::{BATTLE, CAMPAIGN, Key, Kind, Section};
use crate::as_json::{json, value};
use crate::library::Library;
use crate::problem::Problems;
use crate::scenario::{Deck, PLAN_CARDS};
use crate::written::Written;
use foeman_engine::rulebook::Rulebook;
use serde_json::Value as Json;
use std::fmt;
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, TableLike, Value};

/// Values go in and come out as JSON, so that no caller need know TOML.
#[derive(Clone, Debug)]
pub struct Document(DocumentMut);

impl Document {
    /// It need not be a sound scenario, but it must be TOML.
    pub fn read(text: &str) -> Result<Document, String> {
        let document = text.replace('\u{a0}', " ").replace("\r\n", "\n").parse();
        document.map(Document).map_err(|fault| format!("It is not TOML: {}.", fault.message()))
    }

    /// A file from outside, which must be a sound scenario.
    pub fn of_file(file: &str, bytes: &[u8], library: &Library) -> Result<Document, Problems> {
        Written::read(file, bytes).check(0, &library.rulebooks_alone(), &[])?;
        Document::of_sound_file(file, bytes)
    }

    /// One that has been checked already.
    pub fn of_sound_file(file: &str, bytes: &[u8]) -> Result<Document, Problems> {
        let not_toml = |fault| {
            Problems::of(
                file.into(),
                vec![crate::problem::Origin::File.problem(fault, "Check its brackets.")],
            )
        };
        Document::read(&crate::text::decode(bytes).unwrap_or_default()).map_err(not_toml)
    }

    pub fn written(&self) -> Written {
        Written::read(&self.title(), self.to_string().as_bytes())
    }

    /// The rulebook that it names, unless that is the quick rules.
    pub fn rulebook(&self, library: &Library) -> Option<Rulebook> {
        library.own_rules(self.get("battle", "rulebook")?.as_str()?)
    }

    pub fn title(&self) -> String {
        self.0.get("title").and_then(Item::as_str).unwrap_or_default().into()
    }

    pub fn is_campaign(&self) -> bool {
        self.0.contains_key("campaign")
    }

    /// Those that can be changed by key.
    pub fn sections(&self) -> &'static [Section] {
        if self.is_campaign() { &CAMPAIGN } else { &BATTLE }
    }

    pub fn section(&self, name: &str) -> Option<&'static Section> {
        self.sections().iter().find(|it| it.name == name)
    }

    /// What the file itself says.
    pub fn get(&self, section: &str, key: &str) -> Option<Json> {
        let item = if section.is_empty() { self.0.get(key) } else { self.0.get(section)?.get(key) };
        item?.clone().into_value().ok().map(|it| json(&it))
    }

    /// What holds when the file does not say. With no section of its own, there is no hidden enemy.
    pub fn usual(&self, section: &str, key: &Key) -> Option<Json> {
        let is_off = (section, key.name) == ("hidden", "method") && !self.0.contains_key(section);
        if is_off { Some("off".into()) } else { key.usual() }
    }

    /// Sets a key or, with no value, takes it out. A value that already holds is not written.
    pub fn set(&mut self, section: &str, name: &str, value: Option<Json>) {
        let key = self.section(section).and_then(|it| it.key(name));
        let (given, usual) = (self.get(section, name), key.and_then(|it| self.usual(section, it)));
        let text =
            |it: &Option<Json>| it.as_ref().and_then(Json::as_str).map(|it| it.trim().to_owned());
        if value == given
            || (text(&value).is_some() && text(&value) == text(&given))
            || (given.is_none() && value == usual)
        {
            return;
        }
        if section == "hidden" && !self.0.contains_key(section) {
            self.0.insert(section, Item::Table(Table::from_iter([("method", "off")])));
        }
        let keys = match key.map(|it| it.kind) {
            Some(Kind::Entries(_, keys, _)) => keys,
            _ => &[],
        };
        let has_heading = self.0.get(section).is_none_or(Item::is_table);
        let new = value.map(|it| item(&it, keys, ["card", "goal"].contains(&name) && has_heading));
        let Some(table) = self.table(section) else { return };
        let is_kept = new.is_some();
        let comments = match (new, table.get_key_value_mut(name)) {
            (Some(Item::Value(mut new)), Some((_, Item::Value(old)))) => {
                *new.decor_mut() = old.decor().clone();
                Comments::within(&std::mem::replace(old, new))
            }
            (new, old) => {
                let comments = old.map(|(key, old)| Comments::of(&key, old)).unwrap_or_default();
                table.remove(name);
                new.into_iter().for_each(|new| drop(table.insert(name, new)));
                comments
            }
        };
        // A comment cannot stand inside braces, so one with no line of its own to go above goes at the foot.
        if is_kept && has_heading {
            comments.put_above(table, name);
        } else {
            self.0.set_trailing(comments.after(Some(self.0.trailing())));
        }
    }

    fn table(&mut self, section: &str) -> Option<&mut dyn TableLike> {
        match section {
            "" => Some(self.0.as_table_mut()),
            _ => self.0.entry(section).or_insert(toml_edit::table()).as_table_like_mut(),
        }
    }

    /// A list of teams, cards or the like. Cards are all those in play, so Foeman's can be changed too.
    pub fn entries(&self, section: &str, key: &str) -> Vec<Json> {
        let listed = |it: &Document| {
            it.get(section, key).and_then(|it| it.as_array().cloned()).unwrap_or_default()
        };
        let mut entries = listed(self);
        let deck = match (section, key, self.get("hidden", "deck")) {
            ("hidden", "card", Some(deck)) => serde_json::from_value(deck).ok().map(Deck::text),
            ("hidden", "card", None) if entries.is_empty() => Some(Deck::Modern.text()),
            ("opportunist", "card", _) if entries.is_empty() => Some(PLAN_CARDS),
            _ => None,
        };
        entries.extend(deck.and_then(|text| Document::read(text).ok()).iter().flat_map(listed));
        entries
    }

    /// Replaces all that [`Document::entries`] gave.
    pub fn set_entries(&mut self, section: &str, key: &str, entries: Vec<Json>) {
        if entries == self.entries(section, key) {
            return;
        }
        if (section, key) == ("hidden", "card") {
            self.set(section, "deck", None);
        }
        self.set(section, key, (!entries.is_empty()).then(|| entries.into()));
    }

    /// Changes when the text does, so that a form from before a change can be told. It is FNV-1a.
    pub fn fingerprint(&self) -> String {
        crate::fingerprint(self.to_string()).to_string()
    }
}

impl fmt::Display for Document {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// Entries go one to a line, or each under a heading. `keys` gives the order of their keys.
fn item(json: &Json, keys: &[Key], under_headings: bool) -> Item {
    let Some(entries) = json.as_array().filter(|_| !keys.is_empty()) else {
        return Item::Value(value(json));
    };
    let entry = |entry: &Json| -> InlineTable {
        keys.iter().filter_map(|key| Some((key.name, value(entry.get(key.name)?)))).collect()
    };
    if under_headings {
        return Item::ArrayOfTables(
            entries.iter().map(|it| entry(it).into_table()).collect::<ArrayOfTables>(),
        );
    }
    let mut lines = Array::new();
    entries
        .iter()
        .for_each(|it| lines.push_formatted(Value::from(entry(it)).decorated("\n  ", "")));
    lines.set_trailing_comma(true);
    lines.set_trailing("\n");
    Item::Value(lines.into())
}
