//! The shapes that a key's value may have.

use super::Value;
use super::catalogue::{Kind, Named, leak};
use crate::problem::Placed;
use crate::scenario::LONGEST_NAME;
use foeman_engine::keyword::Keyword;
use serde_json::Value as Json;

/// How a `T` is written in a file.
pub(crate) trait Shape<T> {
    /// What its form and the schema offer.
    fn kind(&self) -> Kind;

    /// It gives none after reporting a fault.
    fn read(&self, value: Value) -> Option<T>;

    /// A default as the file would have it, or null if it is not worth showing.
    fn write(&self, _: &T) -> Json {
        Json::Null
    }
}

pub(crate) struct Flag;
/// A whole number, from the first to the second.
#[derive(Clone, Copy)]
pub(crate) struct Number<N>(pub N, pub N);
/// Any word of a [`Keyword`].
pub(crate) struct Word;
/// One line, of at most so many characters.
pub(crate) struct Text(pub usize);
/// Text that one function reads, with a mend as its error. The other writes a default, if it has one.
pub(crate) struct Parsed<T, F = Parse<T>>(pub Kind, pub F, pub Option<fn(&T) -> String>);
pub(crate) type Parse<T> = fn(&str) -> Result<T, String>;
/// One name, or a list of up to so many. Each keeps its line.
pub(crate) struct Names(pub Named, pub usize);
/// Centimetres, from none up to so many.
#[derive(Clone, Copy)]
pub(crate) struct Length(pub u16);
/// Up to so many values.
pub(crate) struct List<S>(pub S, pub usize);
/// One value for each of some labels, and the mend for a list of any other length.
pub(crate) struct Row<S, const N: usize>(pub S, pub &'static [&'static str; N], pub &'static str);
/// A row in which no value is less than the one before.
pub(crate) struct Rising<S, const N: usize>(pub Row<S, N>);

pub(crate) const MODIFIER: Number<i8> = Number(-9, 9);

pub(crate) fn faces<S>(each: S) -> Row<S, 6> {
    Row(each, &["1", "2", "3", "4", "5", "6"], "List six results, one for each face of the die.")
}

impl Shape<bool> for Flag {
    fn kind(&self) -> Kind {
        Kind::Flag
    }

    fn read(&self, value: Value) -> Option<bool> {
        value.flag()
    }

    fn write(&self, flag: &bool) -> Json {
        (*flag).into()
    }
}

impl<N: TryFrom<i32> + Into<i32> + Copy> Shape<N> for Number<N> {
    fn kind(&self) -> Kind {
        Kind::Number(self.0.into(), self.1.into())
    }

    fn read(&self, value: Value) -> Option<N> {
        value.number(self.0, self.1)
    }

    fn write(&self, number: &N) -> Json {
        Json::from(Into::<i32>::into(*number))
    }
}

impl Shape<u16> for Length {
    fn kind(&self) -> Kind {
        Kind::Length(self.0.into())
    }

    fn read(&self, value: Value) -> Option<u16> {
        value.number(0, self.0)
    }

    fn write(&self, length: &u16) -> Json {
        (*length).into()
    }
}

impl Shape<Vec<Placed<String>>> for Names {
    fn kind(&self) -> Kind {
        Kind::Names(self.0, self.1)
    }

    fn read(&self, value: Value) -> Option<Vec<Placed<String>>> {
        let names = if value.is_text() { vec![value] } else { value.items(self.1)? };
        if names.is_empty() {
            return value.refuse("Name at least one.");
        }
        let read: Vec<_> =
            names.into_iter().map(|it| it.placed(|it| it.text(LONGEST_NAME))).collect();
        read.into_iter().collect()
    }
}

impl<K: Keyword> Shape<K> for Word {
    fn kind(&self) -> Kind {
        Kind::Word(|| K::ALL.iter().map(|it| it.word()).collect())
    }

    fn read(&self, value: Value) -> Option<K> {
        value.word()
    }

    fn write(&self, choice: &K) -> Json {
        choice.word().into()
    }
}

impl Shape<String> for Text {
    fn kind(&self) -> Kind {
        Kind::Text(self.0)
    }

    fn read(&self, value: Value) -> Option<String> {
        value.text(self.0)
    }
}

impl<T, F: Fn(&str) -> Result<T, String>> Shape<T> for Parsed<T, F> {
    fn kind(&self) -> Kind {
        self.0
    }

    fn read(&self, value: Value) -> Option<T> {
        value.parsed(&self.1)
    }

    fn write(&self, usual: &T) -> Json {
        self.2.map(|write| write(usual)).into()
    }
}

impl<T, S: Shape<T>> Shape<Vec<T>> for List<S> {
    fn kind(&self) -> Kind {
        Kind::List(leak(self.0.kind()), self.1)
    }

    fn read(&self, value: Value) -> Option<Vec<T>> {
        Some(value.items(self.1)?.into_iter().filter_map(|it| self.0.read(it)).collect())
    }

    fn write(&self, list: &Vec<T>) -> Json {
        list_of(list.len(), &|index| self.0.write(&list[index]))
    }
}

impl<T, S: Shape<T>, const N: usize> Shape<[T; N]> for Row<S, N> {
    fn kind(&self) -> Kind {
        Kind::Row(leak(self.0.kind()), self.1)
    }

    fn read(&self, value: Value) -> Option<[T; N]> {
        value.array(self.2, |_, it| self.0.read(it))
    }

    fn write(&self, row: &[T; N]) -> Json {
        list_of(N, &|index| self.0.write(&row[index]))
    }
}

impl<T: Ord, S: Shape<T>, const N: usize> Shape<[T; N]> for Rising<S, N> {
    fn kind(&self) -> Kind {
        self.0.kind()
    }

    fn read(&self, value: Value) -> Option<[T; N]> {
        let row = self.0.read(value)?;
        if row.is_sorted() { Some(row) } else { value.refuse(self.0.2) }
    }

    fn write(&self, row: &[T; N]) -> Json {
        self.0.write(row)
    }
}

/// It is not generic, so that the WebAssembly has only one of it.
fn list_of(length: usize, item: &dyn Fn(usize) -> Json) -> Json {
    (0..length).map(item).collect()
}
