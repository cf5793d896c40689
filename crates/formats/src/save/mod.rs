//! Saved games: starting, opening and playing them in any [`Store`], and moving them as one file.
//!
//! A save holds facts and not a recipe. Each tap is kept with the journal it wrote and the state it
//! left, so opening a game reads its latest state and replays nothing before that.

mod act;
mod any;
mod changes;
mod checkpoint;
pub(crate) mod codec;
mod error;
mod export;
mod filing;
mod health;
mod identity;
mod import;
mod memory;
mod merge;
mod notes;
mod reader;
mod sieve;
mod store;
pub(crate) mod upgrade;

use crate::challenge::Recipe;
use crate::text;
use crate::written::Checked;
use foeman_engine::dice::Cup;
use foeman_engine::keyword::nearest;
use foeman_engine::play::{Game, Line, Record, Sitting};
use std::collections::BTreeSet;

pub use act::{Act, Played};
pub use any::{
    AnyGame, Sentences, import, is_an_aside, open, open_battle, play, play_and_open,
    sentences_after, throw_in,
};
pub(crate) use any::{read, read_export};
pub use error::SaveError;
pub use export::export;
pub use filing::{archive, copy, delete, erase, is_deleted, listing, rename, undelete};
pub use health::{Health, Rescued, examine, rescue, survey};
pub use identity::Identity;
pub use import::ImportAs;
pub(crate) use import::check_from_outside;
pub use memory::MemoryStore;
pub(crate) use merge::{Merged, merge};
pub use notes::{LONGEST_NOTE, add_note, change_note};
pub(crate) use reader::Reader;
pub use store::{
    Change, Filing, Head, Journal, Listing, Loaded, Note, Photos, Progress, Shelving, Stage,
    StepRow, Store, StoreFault, Update, Whole,
};

/// The version of the save format, in the store and in an export alike.
pub const FORMAT: u32 = 2;

pub(crate) const LONGEST_NAME: usize = 80;

/// How many sentences of the journal a view holds.
pub const JOURNAL_TAIL: usize = 50;

/// Seconds since 1970, from whoever has a clock.
pub type Time = i64;

/// A game with its secrets. Front ends get a [`crate::view::Shown`] from it.
#[derive(Debug)]
pub struct Opened<G: Game> {
    pub head: Head,
    pub game: G,
    pub sitting: Sitting<G>,
    /// As much of the saved journal as was asked for.
    lines: Vec<Line<G>>,
    /// Where those of the last tap that told anything openly begin.
    latest: usize,
}

/// Starts a game, and gives back its name with the spaces tidied.
pub async fn create<G: Game>(
    store: &impl Store,
    name: &str,
    game: &G,
    cup: Cup,
    now: Time,
) -> Result<String, SaveError> {
    insert(store, begun(name, game, cup, now)?).await
}

/// The same for a game of either kind, with how it was made. With no name, it goes by its title.
pub async fn start(
    store: &impl Store,
    name: Option<&str>,
    (game, recipe): (&Checked, Option<Recipe>),
    cup: Cup,
    now: Time,
) -> Result<String, SaveError> {
    let name = match name {
        Some(name) => name.into(),
        None => free_name(store, game.title()).await?,
    };
    let whole = match game {
        Checked::Battle(scenario) => begun(&name, &**scenario, cup, now),
        Checked::Campaign(campaign) => begun(&name, &**campaign, cup, now),
    };
    insert(store, Whole { recipe: recipe.as_ref().map(codec::json), ..whole? }).await
}

/// `wanted` if no game has that name, and otherwise `wanted 2`, `wanted 3` and so on. It is cut short if need be.
pub async fn free_name(store: &impl Store, wanted: &str) -> Result<String, SaveError> {
    first_free(store, wanted, LONGEST_NAME).await
}

async fn first_free(store: &impl Store, wanted: &str, longest: usize) -> Result<String, SaveError> {
    let taken = store.list().await?.into_iter().map(|game| game.head.name).collect();
    Ok(name_not_in(&taken, wanted, longest))
}

pub(crate) fn name_not_in(taken: &BTreeSet<String>, wanted: &str, longest: usize) -> String {
    let endings = [String::new()].into_iter().chain((2..).map(|number| format!(" {number}")));
    let mut names = endings.map(|ending| text::shortened(wanted, longest - ending.len()) + &ending);
    names.find(|name| !taken.contains(name)).unwrap_or_default()
}

async fn fetch(store: &impl Store, name: &str, journal: Journal) -> Result<Loaded, SaveError> {
    match store.load(&tidy(name), journal).await? {
        Some(it) => codec::check_format(&it.head.name, it.head.format).map(|()| it),
        None => Err(no_such_game(store, name).await),
    }
}

/// Every step of a game, those that have been undone included, in the format that it is stored in.
pub async fn fetch_whole(
    store: &impl Store,
    name: &str,
    photos: Photos,
) -> Result<Whole, SaveError> {
    let game = fetch_as_it_is(store, name, photos).await?;
    if !game.has_every_step() {
        return Err(game.head.damaged("some of its steps are missing".into()));
    }
    Ok(game)
}

async fn fetch_as_it_is(
    store: &impl Store,
    name: &str,
    photos: Photos,
) -> Result<Whole, SaveError> {
    match store.load_whole(&tidy(name), photos).await? {
        Some(it) => codec::check_format(&it.head.name, it.head.format).map(|()| it),
        None => Err(no_such_game(store, name).await),
    }
}

/// A step that has been played or, with none, the one that the game stands at.
pub(crate) fn within(head: &Head, step: Option<u32>) -> Result<u32, SaveError> {
    match step.unwrap_or(head.step) {
        step if step > head.step => Err(SaveError::NoSuchStep { step, last: head.step }),
        step => Ok(step),
    }
}

fn unpack<G: Game>(loaded: &Loaded) -> Result<Opened<G>, SaveError> {
    unpack_with(None, loaded)
}

/// `game` is its setup, if that has been read already.
fn unpack_with<G: Game>(game: Option<G>, loaded: &Loaded) -> Result<Opened<G>, SaveError> {
    let reader = Reader::of(&loaded.head, &loaded.setup)?;
    let game = game.map_or_else(|| reader.game(), Ok)?;
    let sitting = Sitting::resume(&game, reader.checkpoint(&game, &loaded.checkpoint)?);
    let (mut lines, mut latest, limits) = (Vec::new(), 0, codec::lasting_limits(&game));
    for step in &loaded.journal {
        let told = reader.lines::<G>(step, &limits)?;
        if told.iter().any(|line| !line.secret) {
            latest = lines.len();
        }
        lines.extend(told);
    }
    Ok(Opened { head: loaded.head.clone(), game, sitting, lines, latest })
}

impl<G: Game> Opened<G> {
    /// Every line that was read, secrets included, oldest first.
    pub fn whole_journal(&self) -> impl DoubleEndedIterator<Item = &Line<G>> {
        self.lines.iter().chain(self.sitting.unrecorded_lines())
    }

    /// The lines of the last tap that told anything, and of the step that is unfinished.
    pub fn latest_lines(&self) -> impl Iterator<Item = &Line<G>> {
        self.whole_journal().skip(self.latest)
    }

    /// What the player must be told about how the game was opened.
    pub fn notice(&self) -> Option<&'static str> {
        self.sitting.restarted().then_some(
            "The rules have changed since this was saved, so the step in hand has started again.",
        )
    }
}

fn begun<G: Game>(name: &str, game: &G, cup: Cup, now: Time) -> Result<Whole, SaveError> {
    let mut setup = codec::pack(game);
    let first = codec::pack_step(game, &Record::first(game, cup), &mut setup);
    assemble(name, game, (setup, vec![first]), 0, now)
}

fn assemble<G: Game>(
    name: &str,
    game: &G,
    (setup, steps): (Vec<u8>, Vec<StepRow>),
    step: u32,
    now: Time,
) -> Result<Whole, SaveError> {
    let head = Head {
        name: checked_name(name)?,
        format: FORMAT,
        kind: G::KIND.into(),
        title: game.title().into(),
        revision: 0,
        step,
        last_step: steps.len() as u32 - 1,
        last_act: String::new(),
        played_at: now,
    };
    let (recipe, filing, notes, photos) = Default::default();
    Ok(Whole { head, setup, steps, recipe, filing, notes, photos }.filed_as_new())
}

async fn insert(store: &impl Store, game: Whole) -> Result<String, SaveError> {
    let name = game.head.name.clone();
    if store.create(game).await? { Ok(name) } else { Err(SaveError::NameTaken(name)) }
}

fn checked_name(name: &str) -> Result<String, SaveError> {
    text::name(name, LONGEST_NAME).map_err(|mend| SaveError::BadName { name: name.into(), mend })
}

/// A name as it would have been stored.
fn tidy(name: &str) -> String {
    text::name(name, usize::MAX).unwrap_or_default()
}

async fn no_such_game(store: &impl Store, name: &str) -> SaveError {
    let games = store.list().await.unwrap_or_default();
    let near = nearest(name, games.iter().map(|game| &*game.head.name)).map(String::from);
    SaveError::NoSuchGame { name: name.into(), near }
}
