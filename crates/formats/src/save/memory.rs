//! A store that lasts as long as it is held: the plainest statement of what a store does.

use super::{Change, Journal, Listing, Loaded, Store, StoreFault, Whole};
use crate::library::Entry;
use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MemoryStore(pub RefCell<BTreeMap<String, Whole>>, RefCell<Vec<Entry>>);

impl Store for MemoryStore {
    async fn list(&self) -> Result<Vec<Listing>, StoreFault> {
        let listing = |Whole { head, steps, .. }: &Whole| {
            let step = &steps[head.step as usize];
            Listing { head: head.clone(), progress: step.progress.clone(), over: step.over }
        };
        let mut games: Vec<Listing> = self.0.borrow().values().map(listing).collect();
        games.sort_by_key(|game| Reverse(game.head.played_at));
        Ok(games)
    }

    async fn create(&self, game: Whole) -> Result<bool, StoreFault> {
        let mut games = self.0.borrow_mut();
        let free = !games.contains_key(&game.head.name);
        games.entry(game.head.name.clone()).or_insert(game);
        Ok(free)
    }

    async fn load(&self, name: &str, journal: Journal) -> Result<Option<Loaded>, StoreFault> {
        Ok(self.0.borrow().get(name).map(|Whole { head, setup, steps }| {
            let so_far = steps[..=head.step as usize].iter().rev();
            let read: Vec<_> = match journal {
                Journal::Tail(most) => so_far.filter(|step| step.told).take(most).collect(),
                Journal::Whole => so_far.collect(),
            };
            Loaded {
                head: head.clone(),
                setup: setup.clone(),
                checkpoint: steps[head.step as usize].checkpoint.clone(),
                journal: read.into_iter().rev().map(|step| step.lines.clone()).collect(),
            }
        }))
    }

    async fn load_whole(&self, name: &str) -> Result<Option<Whole>, StoreFault> {
        Ok(self.0.borrow().get(name).cloned())
    }

    async fn library(&self) -> Result<Vec<Entry>, StoreFault> {
        Ok(self.1.borrow().clone())
    }

    async fn shelve(&self, shelf: &str, name: &str, text: Option<&str>) -> Result<(), StoreFault> {
        let mut library = self.1.borrow_mut();
        library.retain(|entry| entry.shelf != shelf || entry.name != name);
        library.extend(text.map(|text| Entry {
            shelf: shelf.into(),
            name: name.into(),
            text: text.into(),
        }));
        library.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(())
    }

    async fn commit(&self, name: &str, change: Change) -> Result<bool, StoreFault> {
        let mut games = self.0.borrow_mut();
        let game = games.get_mut(name).filter(|game| game.head.revision == change.from_revision);
        let Some(Whole { head, steps, .. }) = game else { return Ok(false) };
        if let Some(row) = change.append {
            steps.truncate(change.step as usize);
            steps.push(row);
            head.last_step = change.step;
        }
        head.revision += 1;
        (head.step, head.last_act, head.played_at) = (change.step, change.act, change.now);
        Ok(true)
    }
}
