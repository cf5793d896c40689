//! The keys of a browser's rows, and what each holds. Players' games are in these, so they are only added to.

use foeman_formats::save::{Filing, Head, Identity, Listing, Note, StepRow, StoreFault, Time};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// Some keys, from the first to the last.
pub type Keys = RangeInclusive<String>;

/// It holds the number that the next game is to have.
pub const NEXT_ID: &str = "next-id";

/// A game's rows go by its number, so that renaming it moves only this one.
#[derive(Default, Serialize, Deserialize)]
pub struct Cover {
    pub id: u32,
    #[serde(with = "HeadForm")]
    pub head: Head,
    #[serde(with = "FilingForm")]
    pub filing: Filing,
    /// Those of the step that it stands at.
    pub progress: String,
    pub over: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Head")]
struct HeadForm {
    name: String,
    format: u32,
    kind: String,
    title: String,
    revision: u64,
    step: u32,
    last_step: u32,
    last_act: String,
    played_at: Time,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Filing")]
struct FilingForm {
    #[serde(default)]
    identity: Option<Identity>,
    archived: bool,
    deleted: bool,
}

/// A step without its checkpoint, which is a row of its own so that a journal can be read without it.
#[derive(Default, Serialize, Deserialize)]
pub struct Step {
    pub tap: String,
    pub lines: String,
    pub told: bool,
    pub progress: String,
    pub over: bool,
}

#[derive(Serialize, Deserialize)]
pub struct KeptNote(#[serde(with = "NoteForm")] pub Note);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Note")]
struct NoteForm {
    id: u32,
    step: u32,
    text: String,
    photo_bytes: usize,
}

impl Cover {
    pub fn key(name: &str) -> String {
        format!("game/{name}")
    }

    pub fn listing(self) -> Listing {
        Listing { head: self.head, progress: self.progress, over: self.over, filing: self.filing }
    }

    /// The key of its `setup` or its `recipe`.
    pub fn part(&self, part: &str) -> String {
        format!("of/{}/{part}", self.id)
    }

    /// That of a `step`, `state`, `note` or `photo`.
    pub fn numbered(&self, part: &str, number: u32) -> String {
        format!("of/{}/{part}/{number:010}", self.id)
    }

    /// That of the copy of a `setup`, `step` or `state` that is made before the game leaves its format.
    pub fn before_upgrade(&self, part: &str, number: u32) -> String {
        self.numbered(&format!("format-{}/{part}", self.head.format), number)
    }

    pub fn run(&self, part: &str, numbers: RangeInclusive<u32>) -> Keys {
        self.numbered(part, *numbers.start())..=self.numbered(part, *numbers.end())
    }
}

impl Step {
    pub fn apart(
        StepRow { tap, lines, told, progress, over, checkpoint }: StepRow,
    ) -> (Step, Vec<u8>) {
        (Step { tap, lines, told, progress, over }, checkpoint)
    }

    pub fn with(self, checkpoint: Vec<u8>) -> StepRow {
        let Step { tap, lines, told, progress, over } = self;
        StepRow { tap, lines, told, progress, over, checkpoint }
    }
}

pub fn library_key(shelf: &str, name: &str) -> String {
    // No name has a line break in it.
    format!("library/{shelf}\n{name}")
}

/// The keys of the library, as the runs that lie between some shelves.
pub fn library_but(shelves: &[&str]) -> Vec<Keys> {
    let mut gaps: Vec<String> = shelves.iter().map(|shelf| library_key(shelf, "")).collect();
    gaps.sort();
    let (first, last) = under("library").into_inner();
    let starts = [first].into_iter().chain(gaps.iter().map(|gap| format!("{gap}\u{ffff}")));
    // An entry may have no name, so a run stops short of the line break.
    let ends = gaps.iter().map(|gap| gap.trim_end().into()).chain([last]);
    starts.zip(ends).map(|(start, end)| start..=end).collect()
}

pub fn only(key: String) -> Keys {
    key.clone()..=key
}

/// Every key in a folder. A browser sorts keys by UTF-16, in which no character comes after this one.
pub fn under(folder: &str) -> Keys {
    format!("{folder}/")..=format!("{folder}/\u{ffff}")
}

pub fn write(record: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(record).expect("it is plain data")
}

pub fn read<T: DeserializeOwned>(row: &[u8]) -> Result<T, StoreFault> {
    serde_json::from_slice(row).map_err(|_| damaged())
}

pub fn damaged() -> StoreFault {
    StoreFault("Part of this browser’s storage is damaged. Import an export of the game, or restore a backup.".into())
}
