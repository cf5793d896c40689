//! What a place to keep games must do. It sees rows of bytes, and knows no rules.

use super::Time;
use crate::library::Entry;

/// Somewhere to keep games and the library. Each method is one transaction: it happens whole or not at all.
///
/// The methods are `async`, and their futures need not be `Send`, so that a browser's storage can
/// be a store.
#[expect(async_fn_in_trait)]
pub trait Store {
    /// Every game, the most recently played first.
    async fn list(&self) -> Result<Vec<Listing>, StoreFault>;

    /// Adds a game. It is false if the name is taken.
    async fn create(&self, game: Whole) -> Result<bool, StoreFault>;

    /// Reads what is needed to show a game and play on.
    async fn load(&self, name: &str, journal: Journal) -> Result<Option<Loaded>, StoreFault>;

    /// Reads every step of a game, those that have been undone included.
    async fn load_whole(&self, name: &str) -> Result<Option<Whole>, StoreFault>;

    /// Makes a change and raises the revision by one. It is false if the revision has moved on.
    async fn commit(&self, name: &str, change: Change) -> Result<bool, StoreFault>;

    /// Every entry of the library, in the order of their names.
    async fn library(&self) -> Result<Vec<Entry>, StoreFault>;

    /// Adds or replaces an entry of the library or, with no text, takes it out.
    async fn shelve(&self, shelf: &str, name: &str, text: Option<&str>) -> Result<(), StoreFault>;
}

/// The storage itself has failed. The text names the cause and the mend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct StoreFault(pub String);

#[derive(Clone, Debug, PartialEq, Eq)]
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
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// What never changes, such as a battle's scenario, as compressed JSON.
    pub setup: Vec<u8>,
    pub steps: Vec<StepRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub head: Head,
    pub progress: String,
    pub over: bool,
}

/// How much of the journal to read, back from the step that the game stands at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Journal {
    /// The lines of this many of the latest steps that told the player anything.
    Tail(usize),
    Whole,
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub from_revision: u64,
    /// The step to stand at.
    pub step: u32,
    /// A new row for that step, which replaces it and all after it.
    pub append: Option<StepRow>,
    pub act: String,
    pub now: Time,
}
