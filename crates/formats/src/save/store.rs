//! What a place to keep games must do. It sees rows of bytes, and knows no rules.

use super::{Identity, Time};
use crate::library::Entry;
use serde::Serialize;
use std::collections::BTreeMap;

/// Somewhere to keep games and the library. Each method is one transaction: it happens whole or not at all.
///
/// A part of a game that is missing or cannot be read is given as empty, which no sound part is. So
/// damage to one game is never a fault of the store, and hides no other.
///
/// The methods are `async`, and their futures need not be `Send`, so that a browser's storage can
/// be a store.
#[expect(async_fn_in_trait)]
pub trait Store {
    /// Every game, the most recently played first.
    async fn list(&self) -> Result<Vec<Listing>, StoreFault>;

    /// It is false, and nothing is done, if a game to be erased has changed or a new one's name is taken.
    async fn apply(&self, update: Update) -> Result<bool, StoreFault>;

    /// Adds a game. It is false if the name is taken.
    async fn create(&self, game: Whole) -> Result<bool, StoreFault> {
        self.apply(Update { added: vec![game], ..Update::default() }).await
    }

    /// Reads what is needed to show a game and play on.
    async fn load(&self, name: &str, journal: Journal) -> Result<Option<Loaded>, StoreFault>;

    /// That of any one step.
    async fn checkpoint(&self, name: &str, step: u32) -> Result<Vec<u8>, StoreFault>;

    /// Reads every step of a game, those that have been undone included.
    async fn load_whole(&self, name: &str, photos: Photos) -> Result<Option<Whole>, StoreFault>;

    /// Makes a change and raises the revision by one. It is false if the revision has moved on.
    /// Notes at the steps that it replaces go to the step before.
    async fn commit(&self, name: &str, change: Change) -> Result<bool, StoreFault>;

    /// Renames a game and files it. It is false if another has that name, or there is no such game.
    async fn refile(&self, name: &str, new_name: &str, filing: Filing) -> Result<bool, StoreFault>;

    /// A game's notes, the oldest first.
    async fn notes(&self, name: &str) -> Result<Vec<Note>, StoreFault>;

    async fn photo(&self, name: &str, note: u32) -> Result<Option<Vec<u8>>, StoreFault>;

    /// Its id is one more than the greatest. It is false if there is no such game.
    async fn add_note(
        &self,
        name: &str,
        step: u32,
        text: &str,
        photo: Option<&[u8]>,
    ) -> Result<bool, StoreFault>;

    /// Changes a note's text or, with none, removes it and its photo.
    async fn change_note(
        &self,
        name: &str,
        note: u32,
        text: Option<&str>,
    ) -> Result<(), StoreFault>;

    /// The library's entries, but for those on some shelves, in the order of their names and then their shelves.
    async fn library(&self, but: &[&str]) -> Result<Vec<Entry>, StoreFault>;

    /// The text of one entry.
    async fn shelved(&self, shelf: &str, name: &str) -> Result<Option<String>, StoreFault>;

    /// Makes some changes to the library, in order.
    async fn shelve(&self, shelved: Vec<Shelving>) -> Result<(), StoreFault> {
        self.apply(Update { shelved, ..Update::default() }).await.map(drop)
    }

    /// Long work calls this before each slice of it. A store may show how far it has got, and let others have a turn.
    async fn pause(&self, _: Progress) {}
}

/// How many games some long work has got through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Progress {
    /// What is done to each, such as "Checking".
    pub doing: &'static str,
    pub done: usize,
    pub of: usize,
}

/// Changes to whole games and to the library, which are made together and in this order.
#[derive(Clone, Debug, Default)]
pub struct Update {
    /// Each as it was last read. All that belongs to it goes too.
    pub erased: Vec<Head>,
    pub added: Vec<Whole>,
    pub shelved: Vec<Shelving>,
}

/// Adds or replaces an entry of the library or, with no text, takes it out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelving {
    pub shelf: String,
    pub name: String,
    pub text: Option<String>,
}

/// The storage itself has failed. The text names the cause and the mend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct StoreFault(pub String);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Head {
    pub name: String,
    pub format: u32,
    pub kind: String,
    /// The scenario's title.
    pub title: String,
    /// Rises with every change, undo included, and never falls.
    pub revision: u64,
    /// The step that the game stands at. Any later ones, up to `last_step`, can be redone.
    pub step: u32,
    pub last_step: u32,
    /// What made the latest revision, so that a double tap can be told from a stale one.
    pub last_act: String,
    pub played_at: Time,
}

/// One tap, and what came of it. Step 0 is the start of the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StepRow {
    /// JSON.
    pub tap: String,
    /// The journal that it wrote, as JSON.
    pub lines: String,
    /// Whether any of those lines is open to the player.
    pub told: bool,
    /// How far the game had got, in words, so that listing games opens none.
    pub progress: String,
    pub over: bool,
    /// Compressed JSON.
    pub checkpoint: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Whole {
    pub head: Head,
    /// Its scenario, and then what stood still in each battle of a campaign, each as compressed JSON.
    pub setup: Vec<u8>,
    pub steps: Vec<StepRow>,
    /// How it was made, as JSON, for the code at the end of its report.
    pub recipe: Option<String>,
    pub filing: Filing,
    pub notes: Vec<Note>,
    /// JPEGs, by their notes' ids.
    pub photos: BTreeMap<u32, Vec<u8>>,
}

/// Whether to read a game's photos, which may be far larger than the rest of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Photos {
    With,
    Without,
}

/// Which game it is, and where it is listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filing {
    /// One from the first release has none until it is next filed: see [`Listing::identity`].
    pub identity: Option<Identity>,
    pub archived: bool,
    pub deleted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub id: u32,
    /// The step that the game stood at.
    pub step: u32,
    pub text: String,
    /// It is 0 if it has no photo.
    pub photo_bytes: usize,
}

/// A run of steps at which a game had got equally far, such as a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub progress: String,
    pub steps: std::ops::RangeInclusive<u32>,
}

impl Whole {
    pub(super) fn has_every_step(&self) -> bool {
        let Head { step, last_step, .. } = self.head;
        step <= last_step && self.steps.len() as u64 == u64::from(last_step) + 1
    }

    /// Those up to the step that it stands at.
    pub fn stages(&self) -> Vec<Stage> {
        let rows: Vec<_> = (0..=self.head.step).zip(&self.steps).collect();
        let stage = |run: &[(u32, &StepRow)]| Stage {
            progress: run[0].1.progress.clone(),
            steps: run[0].0..=run[run.len() - 1].0,
        };
        rows.chunk_by(|one, other| one.1.progress == other.1.progress).map(stage).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub head: Head,
    pub progress: String,
    pub over: bool,
    pub filing: Filing,
}

/// How much of the journal to read, back from the step that the game stands at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Journal {
    /// The lines of this many of the latest steps that told the player anything.
    Tail(usize),
    /// Those of every step after this one.
    After(u32),
    Whole,
}

impl Journal {
    /// The earliest step to read, how many at most, and whether to read those that told nothing.
    pub fn extent(self) -> (u32, usize, bool) {
        match self {
            Journal::Tail(most) => (0, most, false),
            Journal::After(step) => (step.saturating_add(1), usize::MAX, true),
            Journal::Whole => (0, usize::MAX, true),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loaded {
    pub head: Head,
    pub setup: Vec<u8>,
    /// That of the step the game stands at.
    pub checkpoint: Vec<u8>,
    /// Each step's lines, oldest first.
    pub journal: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Change {
    pub from_revision: u64,
    /// The step to stand at.
    pub step: u32,
    /// A new row for that step, which replaces it and all after it.
    pub append: Option<StepRow>,
    /// The game's setup, if that row has changed it.
    pub setup: Option<Vec<u8>>,
    /// For a game in an older format, every row before the new one, in [this format](super::FORMAT),
    /// which becomes the game's. A store on disk keeps a copy of what these replace.
    pub upgraded: Option<Vec<StepRow>>,
    pub act: String,
    pub now: Time,
}
