//! Takes typed values out of a TOML document, noting every fault with its line and carrying on.

use super::{Origin, Placed, Problem};
use crate::text::{self, quote};
use foeman_engine::keyword::{Keyword, suggest};
use std::cell::RefCell;
use std::fmt::Display;
use std::ops::Range;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// Finds line numbers in one document, and gathers its faults.
pub(super) struct Reader {
    line_starts: Vec<usize>,
    pub problems: RefCell<Vec<Problem>>,
}

/// A table of keys. When it is dropped, it reports those that nobody asked for.
pub(super) struct Section<'a> {
    reader: &'a Reader,
    table: &'a DeTable<'a>,
    asked: Vec<&'static str>,
    pub origin: Origin,
}

/// One value. Each way of reading it gives none after reporting a fault.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    reader: &'a Reader,
    key: &'static str,
    value: &'a Spanned<DeValue<'a>>,
}

impl Reader {
    pub fn new(text: &str) -> Reader {
        let after_breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        Reader {
            line_starts: [0].into_iter().chain(after_breaks).collect(),
            problems: RefCell::default(),
        }
    }

    pub fn origin(&self, span: Range<usize>) -> Origin {
        Origin::Line(self.line_starts.partition_point(|&start| start <= span.start))
    }

    pub fn root<'a>(&'a self, table: &'a DeTable<'a>) -> Section<'a> {
        Section { reader: self, table, asked: Vec::new(), origin: Origin::Line(1) }
    }

    fn report(&self, problem: Problem) {
        self.problems.borrow_mut().push(problem);
    }
}

impl<'a> Section<'a> {
    pub fn get(&mut self, key: &'static str) -> Option<Value<'a>> {
        self.asked.push(key);
        self.table.get(key).map(|value| Value { reader: self.reader, key, value })
    }

    /// A key that must be there. `example` is a value for the mend to show.
    pub fn need(&mut self, key: &'static str, example: &str) -> Option<Value<'a>> {
        let value = self.get(key);
        if value.is_none() {
            let mend = format!("Add one, such as {key} = {example}.");
            self.reader.report(self.origin.problem(format!("There is no “{key}” here."), mend));
        }
        value
    }

    /// Replaces a default with the key's value, if it is there and can be read.
    pub fn fill<T>(
        &mut self,
        key: &'static str,
        into: &mut T,
        read: impl Fn(Value<'a>) -> Option<T>,
    ) {
        if let Some(value) = self.get(key).and_then(read) {
            *into = value;
        }
    }

    pub fn section(&mut self, key: &'static str) -> Option<Section<'a>> {
        self.get(key)?.section()
    }
}

impl Drop for Section<'_> {
    fn drop(&mut self) {
        for key in self.table.keys().filter(|key| !self.asked.contains(&&**key.get_ref())) {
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
        let given = match self.value.get_ref() {
            DeValue::String(text) => quote(text),
            DeValue::Integer(number) => number.to_string(),
            DeValue::Float(number) => number.to_string(),
            DeValue::Boolean(flag) => flag.to_string(),
            DeValue::Datetime(_) => "a date".into(),
            DeValue::Array(items) => format!("this list of {}", items.len()),
            DeValue::Table(_) => "a table of keys".into(),
        };
        self.reader
            .report(self.origin().problem(format!("“{}” cannot be {given}.", self.key), mend));
        None
    }

    /// Text, as some function reads it. That function's error is the mend.
    pub fn parsed<T>(self, parse: impl Fn(&str) -> Result<T, String>) -> Option<T> {
        match self.value.get_ref().as_str().map(parse) {
            Some(Ok(value)) => Some(value),
            Some(Err(mend)) => self.refuse(mend),
            None => self.refuse("Write it as text, in quotation marks."),
        }
    }

    pub fn text(self, most_letters: usize) -> Option<String> {
        self.parsed(|typed| text::name(typed, most_letters))
    }

    pub fn word<K: Keyword>(self) -> Option<K> {
        self.parsed(K::read)
    }

    pub fn flag(self) -> Option<bool> {
        let flag = self.value.get_ref().as_bool();
        flag.or_else(|| self.refuse("Use true or false, with no quotation marks."))
    }

    pub fn number<N: TryFrom<i32> + PartialOrd + Display + Copy>(
        self,
        least: N,
        most: N,
    ) -> Option<N> {
        let integer = self.value.get_ref().as_integer();
        let number = integer.and_then(|it| i32::from_str_radix(it.as_str(), it.radix()).ok());
        let hint = if self.value.get_ref().is_str() { ", with no quotation marks" } else { "" };
        number
            .and_then(|number| N::try_from(number).ok())
            .filter(|number| (least..=most).contains(number))
            .or_else(|| self.refuse(format!("Use a whole number from {least} to {most}{hint}.")))
    }

    pub fn section(self) -> Option<Section<'a>> {
        let Some(table) = self.value.get_ref().as_table() else {
            return self.refuse("Write it as a heading in square brackets, or as { key = value }.");
        };
        Some(Section { reader: self.reader, table, asked: Vec::new(), origin: self.origin() })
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
