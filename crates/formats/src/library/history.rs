//! Undo and redo for the player's own scenarios and their photos.
//!
//! Each change keeps what it replaced as an entry of its own. Undoing it swaps that with what the
//! scenario has now, and so does redoing it.

use super::{Library, Shelf};
use crate::save::{Shelving, Store, StoreFault};
use serde::{Deserialize, Serialize};

const MOST_UNDONE: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Undo,
    Redo,
}

/// One part of a scenario, as it is kept.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Part {
    Text(String),
    Photo(Option<String>),
}

/// Changes are numbered. Those in `first..next` can be undone, and those in `next..end` redone.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct History {
    first: u32,
    next: u32,
    end: u32,
}

impl Part {
    fn keep(self, id: &str) -> Shelving {
        match self {
            Part::Text(text) => Shelf::Scenario.set(id, Some(text)),
            Part::Photo(photo) => Shelf::Photo.set(id, photo),
        }
    }
}

impl History {
    fn change(self, way: Way) -> Option<u32> {
        match way {
            Way::Undo => (self.next > self.first).then(|| self.next - 1),
            Way::Redo => (self.next < self.end).then_some(self.next),
        }
    }

    fn keep(self, id: &str) -> [Shelving; 2] {
        [Shelf::History.set(id, serde_json::to_string(&self).ok()), Shelf::Before.set(id, None)]
    }
}

impl Library {
    pub fn can_go(&self, way: Way, id: &str) -> bool {
        self.history(id).0.change(way).is_some()
    }

    /// Takes back a scenario's last change, or puts one back. With none, it does nothing.
    pub async fn go(&mut self, store: &impl Store, way: Way, id: &str) -> Result<(), StoreFault> {
        let (history, unkept) = self.history(id);
        let Some(number) = history.change(way) else { return Ok(()) };
        let kept = Shelf::Replaced.fetch(store, &name_of(id, number)).await?;
        let Some(part) = unkept.or_else(|| serde_json::from_str(&kept?).ok()) else {
            return Ok(());
        };
        let next = if way == Way::Undo { number } else { number + 1 };
        let now = self.counterpart(store, id, &part).await?;
        let mut changes = vec![replaced(id, number, Some(now)), part.keep(id)];
        changes.extend(History { next, ..history }.keep(id));
        self.change_all(store, changes).await
    }

    /// Changes a part of a scenario, so that it can be undone.
    pub(super) async fn revise(
        &mut self,
        store: &impl Store,
        id: &str,
        part: Part,
    ) -> Result<(), StoreFault> {
        let old = self.counterpart(store, id, &part).await?;
        let changes = self.revision(id, old, part);
        self.change_all(store, changes).await
    }

    /// What it takes to put `new` in place of `old`. Whatever had been undone can no longer be redone.
    pub(super) fn revision(&self, id: &str, old: Part, new: Part) -> Vec<Shelving> {
        let (History { first, next, end }, unkept) = self.history(id);
        let now = History {
            first: first.max((next + 1).saturating_sub(MOST_UNDONE)),
            next: next + 1,
            end: next + 1,
        };
        let dropped = (first..now.first).chain(now.end..end).map(|it| replaced(id, it, None));
        let mut changes = vec![replaced(id, next, Some(old)), new.keep(id)];
        changes.extend(unkept.map(|it| replaced(id, 0, Some(it))));
        changes.into_iter().chain(dropped).chain(now.keep(id)).collect()
    }

    /// What it takes to leave nothing of a scenario's history.
    pub(super) fn end_of_history(&self, id: &str) -> Vec<Shelving> {
        let (History { first, end, .. }, _) = self.history(id);
        let indexes = [Shelf::History, Shelf::Before].map(|shelf| shelf.set(id, None));
        (first..end).map(|it| replaced(id, it, None)).chain(indexes).collect()
    }

    /// If it has only the first release's one step of undo, that comes with it as change 0.
    fn history(&self, id: &str) -> (History, Option<Part>) {
        if let Some(before) = self.find(Shelf::Before, id) {
            return (History { first: 0, next: 1, end: 1 }, Some(Part::Text(before.text.clone())));
        }
        let kept = self.find(Shelf::History, id).and_then(|it| serde_json::from_str(&it.text).ok());
        (kept.unwrap_or_default(), None)
    }

    /// The same part of the scenario, as it stands.
    async fn counterpart(
        &self,
        store: &impl Store,
        id: &str,
        part: &Part,
    ) -> Result<Part, StoreFault> {
        Ok(match part {
            Part::Text(_) => Part::Text(self.scenario(id).unwrap_or_default().into()),
            Part::Photo(_) => Part::Photo(Shelf::Photo.fetch(store, id).await?),
        })
    }
}

fn name_of(id: &str, change: u32) -> String {
    format!("{id} {change}")
}

fn replaced(id: &str, change: u32, part: Option<Part>) -> Shelving {
    Shelf::Replaced.set(&name_of(id, change), part.and_then(|it| serde_json::to_string(&it).ok()))
}
