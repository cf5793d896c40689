//! The game that was last opened, kept so that a tap need read only its cover.
//!
//! Each visit to a browser's storage takes longer than the work on what it brings. Every change to a game's steps raises
//! its revision, so while the cover is the same the rest is too, whichever tab has had the lock meanwhile.

use crate::records::Cover;
use foeman_formats::save::{Identity, Journal, Loaded, StepRow};

pub struct Recent {
    /// A number is used again if the browser's storage is cleared, but hardly with the same identity.
    game: (u32, Option<Identity>),
    loaded: Loaded,
    /// How long a tail of the journal was asked for.
    tail: usize,
}

impl Recent {
    /// Only a tail of the journal is worth keeping.
    pub fn of(cover: &Cover, loaded: &Loaded, journal: Journal) -> Option<Recent> {
        let Journal::Tail(tail) = journal else { return None };
        Some(Recent { game: (cover.id, cover.filing.identity), loaded: loaded.clone(), tail })
    }

    pub fn is_of(&self, cover: &Cover) -> bool {
        self.game == (cover.id, cover.filing.identity) && self.loaded.head == cover.head
    }

    /// What the store would give, if this holds all of that.
    pub fn load(&self, cover: &Cover, journal: Journal) -> Option<Loaded> {
        let Journal::Tail(tail) = journal else { return None };
        (self.is_of(cover) && tail <= self.tail).then(|| with_tail(self.loaded.clone(), tail))
    }

    /// The same game one step on, where it has this cover.
    pub fn followed_by(mut self, cover: &Cover, row: StepRow) -> Recent {
        (self.loaded.head, self.loaded.checkpoint) = (cover.head.clone(), row.checkpoint);
        self.loaded.journal.extend(row.told.then_some(row.lines));
        Recent { loaded: with_tail(self.loaded, self.tail), ..self }
    }
}

fn with_tail(mut loaded: Loaded, tail: usize) -> Loaded {
    loaded.journal.drain(..loaded.journal.len().saturating_sub(tail));
    loaded
}
