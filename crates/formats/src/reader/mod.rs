//! Takes typed values out of a TOML document, noting every fault with its line and carrying on.
//! Keys are declared with [`Section::key`].

pub(crate) mod catalogue;
mod key;
pub(crate) mod shapes;

pub(crate) use catalogue::{Kind, Named};

use crate::bulk;
use crate::problem::{Origin, Placed, Problem};
use crate::text::{self, quote};
use catalogue::Notes;
use foeman_engine::keyword::{Keyword, suggest};
use foeman_engine::words::list;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// Finds line numbers in one document, and gathers its faults.
struct Reader<'a> {
    line_starts: Vec<usize>,
    pub problems: RefCell<Vec<Problem>>,
    given: RefCell<BTreeMap<Path, Placed<&'static str>>>,
    /// It has these only while a catalogue is being made.
    notes: Option<&'a Notes>,
}

/// The keys that lead to a value, such as `enemy`, `team` and `comms`. Those left over are empty.
type Path = [&'static str; 3];

/// The keys that a file gives, as `enemy.team.comms`, each with the first line that has it. A key
/// that only turns something off is not among them.
pub(crate) type Keys = Vec<Given>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Given {
    pub path: String,
    pub label: &'static str,
    pub origin: Origin,
}

/// A table of keys. When it is dropped, it reports those that nobody asked for.
pub(crate) struct Section<'a> {
    reader: &'a Reader<'a>,
    table: &'a DeTable<'a>,
    path: Path,
    asked: Vec<&'static str>,
    abandoned: bool,
    pub origin: Origin,
}

/// One value. Each way of reading it gives none after reporting a fault.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    reader: &'a Reader<'a>,
    key: &'static str,
    /// Its field's on a form. It is empty if it has none.
    label: &'static str,
    path: Path,
    value: &'a Spanned<DeValue<'a>>,
}

/// Reads a file of some kind from its root. It gives nothing but faults if the file is not TOML.
pub(crate) fn read<T>(
    bytes: &[u8],
    what: &str,
    read: impl FnOnce(Section) -> T,
) -> (Option<T>, Vec<Problem>) {
    let text = match as_toml(bytes, what) {
        Ok(text) => text,
        Err(problem) => return (None, vec![problem]),
    };
    let reader = Reader::new(&text, None);
    let (document, slips) = DeTable::parse_recoverable(&text);
    if slips.is_empty() {
        return (Some(read(reader.root(document.get_ref()))), reader.problems.take());
    }
    let mut problems: Vec<Problem> = Vec::new();
    for slip in &slips {
        let origin = slip.span().map_or(Origin::File, |span| reader.origin(span));
        if problems.iter().all(|known| known.origin != origin) {
            problems.push(not_toml(origin, slip.message()));
        }
        if problems.len() == MOST_SLIPS {
            break;
        }
    }
    (None, problems)
}

/// Whether a file has a key at its top, however broken the rest of it is.
pub(crate) fn has_key(bytes: &[u8], key: &str) -> bool {
    let has = |text: &str| {
        text.contains(key) && DeTable::parse_recoverable(text).0.get_ref().contains_key(key)
    };
    as_toml(bytes, "").is_ok_and(|text| has(&text))
}

/// Text pasted from a web page has no-break spaces, which TOML does not take for spaces.
fn as_toml(bytes: &[u8], what: &str) -> Result<String, Problem> {
    let text = text::of_file(bytes, what)?.replace('\u{a0}', " ");
    bulk::of_toml(&text).check("500 teams a side, 500 places or 2000 zones").map(|()| text)
}

/// The end of a mend that only a file needs.
const UNQUOTED: &str = ", with no quotation marks";

/// Past this many lines that are not TOML, the file is something else and more would not help.
const MOST_SLIPS: usize = 20;

fn not_toml(origin: Origin, message: &str) -> Problem {
    let fault = format!("This is not TOML: {}.", message.replace('\n', ", "));
    origin.problem(fault, "Check its straight quotation marks, brackets and commas.")
}

fn below(mut path: Path, key: &'static str) -> Path {
    if let Some(next) = path.iter_mut().find(|it| it.is_empty()) {
        *next = key;
    }
    path
}

impl<'a> Reader<'a> {
    pub fn new(text: &str, notes: Option<&'a Notes>) -> Self {
        let after_breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        Reader {
            line_starts: [0].into_iter().chain(after_breaks).collect(),
            problems: RefCell::default(),
            given: RefCell::default(),
            notes,
        }
    }

    pub fn origin(&self, span: Range<usize>) -> Origin {
        Origin::Line(self.line_starts.partition_point(|&start| start <= span.start))
    }

    pub fn root(&'a self, table: &'a DeTable<'a>) -> Section<'a> {
        Section {
            reader: self,
            table,
            path: Path::default(),
            asked: Vec::new(),
            abandoned: false,
            origin: Origin::Line(1),
        }
    }

    fn report(&self, problem: Problem) {
        self.problems.borrow_mut().push(problem);
    }
}

impl<'a> Section<'a> {
    pub fn get(&mut self, key: &'static str) -> Option<Value<'a>> {
        self.field(key, "")
    }

    fn field(&mut self, key: &'static str, label: &'static str) -> Option<Value<'a>> {
        self.asked.push(key);
        let (value, path) = (self.table.get(key)?, below(self.path, key));
        let value = Value { reader: self.reader, key, label, path, value };
        if value.value.get_ref().as_bool() != Some(false) {
            self.reader.given.borrow_mut().entry(path).or_insert_with(|| value.origin().of(label));
        }
        Some(value)
    }

    /// Those that have been read so far, in the whole file.
    pub fn keys_read(&self) -> Keys {
        let dotted = |path: &Path| path.join(".").trim_end_matches('.').to_owned();
        let given = |(path, it): (_, &Placed<_>)| Given {
            path: dotted(path),
            label: it.value,
            origin: it.origin,
        };
        self.reader.given.borrow().iter().map(given).collect()
    }

    /// A key that must be there. `example` is a value for the mend to show.
    pub fn need(&mut self, key: &'static str, example: &str) -> Option<Value<'a>> {
        self.unlisted(key).needed(example).value
    }

    pub fn section(&mut self, key: &'static str) -> Option<Section<'a>> {
        self.get(key)?.section()
    }

    pub fn report(&self, problem: Problem) {
        self.reader.report(problem);
    }

    /// Reports a fault in the section as a whole.
    pub fn complain(&self, fault: impl Into<String>, mend: &str) {
        self.report(self.origin.problem(fault, mend));
    }

    /// The same, for a section whose keys will not be read.
    pub fn abandon(&mut self, fault: impl Into<String>, mend: &str) {
        self.complain(fault, mend);
        self.abandoned = true;
    }

    /// Has it say nothing of the keys that have not been read, since those depend on one that could not be.
    pub fn ignore_the_rest(&mut self) {
        self.abandoned = true;
    }

    /// Whether the file has shown no fault so far.
    pub fn is_all_well(&self) -> bool {
        self.reader.problems.borrow().is_empty()
    }
}

impl Drop for Section<'_> {
    fn drop(&mut self) {
        for key in self
            .table
            .keys()
            .filter(|key| !self.abandoned && !self.asked.contains(&&**key.get_ref()))
        {
            let fault = format!("{} is not a key that belongs here.", quote(key.get_ref()));
            let mend = suggest(key.get_ref(), self.asked.iter().copied());
            self.reader.report(self.reader.origin(key.span()).problem(fault, mend));
        }
    }
}

impl<'a> Value<'a> {
    pub fn origin(self) -> Origin {
        self.reader.origin(self.value.span())
    }

    /// Reads it in some way, and keeps its line with the result.
    pub fn placed<T>(self, read: impl Fn(Self) -> Option<T>) -> Option<Placed<T>> {
        read(self).map(|value| self.origin().of(value))
    }

    pub fn refuse<T>(self, mend: impl Into<String>) -> Option<T> {
        self.report(mend.into());
        None
    }

    fn report(self, mend: String) {
        let fault = format!("cannot be {}.", as_given(self.value.get_ref()));
        let problem = self.origin().problem(format!("“{}” {fault}", self.key), &mend);
        self.reader.report(problem.labelled(self.label, &fault, &mend.replace(UNQUOTED, "")));
    }

    /// Text, as some function reads it. That function's error is the mend.
    pub fn parsed<T>(self, parse: impl Fn(&str) -> Result<T, String>) -> Option<T> {
        let text = self.value.get_ref().as_str();
        let text = text.or_else(|| self.refuse("Write it as text, in quotation marks."))?;
        parse(text).map_err(|mend| self.report(mend)).ok()
    }

    pub fn text(self, most_letters: usize) -> Option<String> {
        self.parsed(|typed| text::name(typed, most_letters))
    }

    pub fn word<K: Keyword>(self) -> Option<K> {
        self.parsed(K::read)
    }

    pub fn flag(self) -> Option<bool> {
        let flag = self.value.get_ref().as_bool();
        flag.or_else(|| self.refuse(format!("Use true or false{UNQUOTED}.")))
    }

    pub fn number<N: TryFrom<i32> + TryInto<i32>>(self, least: N, most: N) -> Option<N> {
        self.integer(least.try_into().ok()?, most.try_into().ok()?)?.try_into().ok()
    }

    fn integer(self, least: i32, most: i32) -> Option<i32> {
        let integer = self.value.get_ref().as_integer();
        let number = integer.and_then(|it| i32::from_str_radix(it.as_str(), it.radix()).ok());
        let hint = if self.value.get_ref().is_str() { UNQUOTED } else { "" };
        number
            .filter(|number| (least..=most).contains(number))
            .or_else(|| self.refuse(format!("Use a whole number from {least} to {most}{hint}.")))
    }

    /// A number with a decimal point or without, no further from 0 than `most`.
    pub fn decimal(self, most: f64) -> Option<f64> {
        self.as_number()
            .filter(|it: &f64| it.abs() <= most)
            .or_else(|| self.refuse(format!("Use a number from -{most} to {most}.")))
    }

    /// These two report nothing.
    pub fn as_number(self) -> Option<f64> {
        match self.value.get_ref() {
            DeValue::Float(number) => number.as_str().parse().ok(),
            DeValue::Integer(it) => {
                i32::from_str_radix(it.as_str(), it.radix()).ok().map(f64::from)
            }
            _ => None,
        }
    }

    pub fn as_text(self) -> Option<&'a str> {
        self.value.get_ref().as_str()
    }

    /// A table whose keys are the file's own to choose, in the order of its lines. `what` they are is for
    /// the message when there are too many.
    pub fn entries(self, most: usize, what: &str) -> Option<Vec<(Placed<String>, Value<'a>)>> {
        let Some(table) = self.value.get_ref().as_table() else {
            return self.refuse("Write it as a heading in square brackets, or as { key = value }.");
        };
        if table.len() > most {
            return self.refuse(format!("The limit is {most} {what}."));
        }
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        let entry = |(key, value): (&Spanned<toml::de::DeString>, _)| {
            (self.reader.origin(key.span()).of(key.get_ref().to_string()), Value { value, ..self })
        };
        Some(entries.into_iter().map(entry).collect())
    }

    pub fn is_text(self) -> bool {
        self.value.get_ref().is_str()
    }

    pub fn is_a_section(self) -> bool {
        self.value.get_ref().is_table()
    }

    pub fn section(self) -> Option<Section<'a>> {
        let Some(table) = self.value.get_ref().as_table() else {
            return self.refuse("Write it as a heading in square brackets, or as { key = value }.");
        };
        Some(Section {
            reader: self.reader,
            table,
            path: self.path,
            asked: Vec::new(),
            abandoned: false,
            origin: self.origin(),
        })
    }

    pub fn items(self, most: usize) -> Option<Vec<Value<'a>>> {
        match self.value.get_ref().as_array() {
            Some(items) if items.len() > most => self.refuse(format!("The limit is {most}.")),
            Some(items) => Some(items.iter().map(|value| Value { value, ..self }).collect()),
            None if self.value.get_ref().is_table() => {
                self.refuse("It is a list: give its heading double square brackets.")
            }
            None => self.refuse("Write it as a list, in square brackets."),
        }
    }

    /// A list of exactly `N` things. `mend` says what they are.
    pub fn array<T, const N: usize>(
        self,
        mend: &str,
        read: impl Fn(usize, Value<'a>) -> Option<T>,
    ) -> Option<[T; N]> {
        let Some(items) = self.value.get_ref().as_array().filter(|items| items.len() == N) else {
            return self.refuse(mend);
        };
        let values = items.iter().map(|value| Value { value, ..self }).enumerate();
        values.filter_map(|(index, it)| read(index, it)).collect::<Vec<T>>().try_into().ok()
    }
}

/// A value, for a message about it. A form shows a short list as a row of boxes, so that goes by what is in them.
fn as_given(value: &DeValue) -> String {
    const LONGEST_ROW: usize = 8;
    let is_plain = |it: &Spanned<DeValue>| !it.get_ref().is_array() && !it.get_ref().is_table();
    match value {
        DeValue::String(text) => quote(text),
        DeValue::Integer(number) => number.to_string(),
        DeValue::Float(number) => number.to_string(),
        DeValue::Boolean(flag) => flag.to_string(),
        DeValue::Datetime(_) => "a date".into(),
        DeValue::Array(items) if items.is_empty() => "empty".into(),
        DeValue::Array(items)
            if (2..=LONGEST_ROW).contains(&items.len()) && items.iter().all(is_plain) =>
        {
            list(items.iter().map(|it| as_given(it.get_ref())))
        }
        DeValue::Array(items) => format!("this list of {}", items.len()),
        DeValue::Table(_) => "a table of keys".into(),
    }
}
