//! A view as JSON. The largest games offer a million taps, so each is put into words only as it is written.

use serde::{Serialize, Serializer};
use serde_json::Value;

/// Programs depend on these fields, so they are only ever added to.
#[derive(Serialize)]
pub struct Json<'a> {
    /// An object, with all the others.
    #[serde(flatten)]
    pub(super) fields: Value,
    pub(super) prompt: Option<Prompt<'a>>,
    pub(super) extras: Offers<'a>,
}

#[derive(Serialize)]
pub(super) struct Prompt<'a> {
    text: String,
    choices: Offers<'a>,
    min: u8,
    max: u8,
}

pub(super) struct Offers<'a> {
    count: usize,
    describe: Box<dyn Fn(usize) -> Value + 'a>,
}

impl Json<'_> {
    pub fn to_value(&self) -> Value {
        serde_json::to_value(self).expect("it is plain data")
    }
}

impl<'a> Prompt<'a> {
    pub fn new(text: String, choices: Offers<'a>) -> Prompt<'a> {
        Prompt { text, choices, min: 1, max: 1 }
    }
}

impl<'a> Offers<'a> {
    pub fn of<T>(taps: &'a [T], describe: impl Fn(&T) -> Value + 'a) -> Offers<'a> {
        Offers { count: taps.len(), describe: Box::new(move |index| describe(&taps[index])) }
    }
}

impl Serialize for Offers<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.count).map(&self.describe))
    }
}
