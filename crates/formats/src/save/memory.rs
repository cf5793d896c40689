//! A store that lasts as long as it is held: the plainest statement of what a store does.

use super::{
    Change, FORMAT, Filing, Journal, Listing, Loaded, Note, Photos, Store, StoreFault, Update,
    Whole,
};
use crate::library::{self, Entry};
use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MemoryStore(pub RefCell<BTreeMap<String, Whole>>, RefCell<Vec<Entry>>);

impl Store for MemoryStore {
    async fn list(&self) -> Result<Vec<Listing>, StoreFault> {
        let listing = |Whole { head, steps, filing, .. }: &Whole| {
            let step = &steps[head.step as usize];
            Listing {
                head: head.clone(),
                progress: step.progress.clone(),
                over: step.over,
                filing: *filing,
            }
        };
        let mut games: Vec<Listing> = self.0.borrow().values().map(listing).collect();
        games.sort_by_key(|game| Reverse(game.head.played_at));
        Ok(games)
    }

    async fn apply(&self, Update { erased, added, shelved }: Update) -> Result<bool, StoreFault> {
        let mut games = self.0.borrow_mut();
        let mut names: BTreeSet<&String> = games.keys().collect();
        let can_be_done =
            erased.iter().all(|head| names.remove(&head.name) && games[&head.name].head == *head)
                && added.iter().all(|game| names.insert(&game.head.name));
        if can_be_done {
            games.retain(|name, _| erased.iter().all(|head| head.name != *name));
            games.extend(added.into_iter().map(|game| (game.head.name.clone(), game)));
            shelved.into_iter().for_each(|it| library::shelve_in(&mut self.1.borrow_mut(), it));
        }
        Ok(can_be_done)
    }

    async fn load(&self, name: &str, journal: Journal) -> Result<Option<Loaded>, StoreFault> {
        Ok(self.0.borrow().get(name).map(|Whole { head, setup, steps, .. }| {
            let (first, most, untold_too) = journal.extent();
            let so_far = steps[..=head.step as usize].iter().skip(first as usize).rev();
            let read: Vec<_> = so_far.filter(|step| step.told || untold_too).take(most).collect();
            Loaded {
                head: head.clone(),
                setup: setup.clone(),
                checkpoint: steps[head.step as usize].checkpoint.clone(),
                journal: read.into_iter().rev().map(|step| step.lines.clone()).collect(),
            }
        }))
    }

    async fn checkpoint(&self, name: &str, step: u32) -> Result<Vec<u8>, StoreFault> {
        let games = self.0.borrow();
        let row = games.get(name).and_then(|game| game.steps.get(step as usize));
        Ok(row.map(|it| it.checkpoint.clone()).unwrap_or_default())
    }

    async fn load_whole(&self, name: &str, photos: Photos) -> Result<Option<Whole>, StoreFault> {
        let mut game = self.0.borrow().get(name).cloned();
        game.iter_mut().filter(|_| photos == Photos::Without).for_each(|game| game.photos.clear());
        Ok(game)
    }

    async fn refile(&self, name: &str, new_name: &str, filing: Filing) -> Result<bool, StoreFault> {
        let mut games = self.0.borrow_mut();
        let is_free = name == new_name || !games.contains_key(new_name);
        let Some(mut game) = is_free.then(|| games.remove(name)).flatten() else {
            return Ok(false);
        };
        (game.head.name, game.filing) = (new_name.into(), filing);
        games.insert(new_name.into(), game);
        Ok(true)
    }

    async fn notes(&self, name: &str) -> Result<Vec<Note>, StoreFault> {
        Ok(self.0.borrow().get(name).map(|game| game.notes.clone()).unwrap_or_default())
    }

    async fn photo(&self, name: &str, note: u32) -> Result<Option<Vec<u8>>, StoreFault> {
        Ok(self.0.borrow().get(name).and_then(|game| game.photos.get(&note).cloned()))
    }

    async fn add_note(
        &self,
        name: &str,
        step: u32,
        text: &str,
        photo: Option<&[u8]>,
    ) -> Result<bool, StoreFault> {
        let mut games = self.0.borrow_mut();
        let Some(Whole { notes, photos, .. }) = games.get_mut(name) else { return Ok(false) };
        let id = notes.last().map_or(1, |last| last.id + 1);
        notes.push(Note { id, step, text: text.into(), photo_bytes: photo.map_or(0, <[u8]>::len) });
        photos.extend(photo.map(|photo| (id, photo.into())));
        Ok(true)
    }

    async fn change_note(
        &self,
        name: &str,
        note: u32,
        text: Option<&str>,
    ) -> Result<(), StoreFault> {
        let mut games = self.0.borrow_mut();
        let Some(Whole { notes, photos, .. }) = games.get_mut(name) else { return Ok(()) };
        match text {
            Some(text) => {
                notes.iter_mut().filter(|it| it.id == note).for_each(|it| it.text = text.into())
            }
            None => {
                notes.retain(|it| it.id != note);
                photos.remove(&note);
            }
        }
        Ok(())
    }

    async fn library(&self, but: &[&str]) -> Result<Vec<Entry>, StoreFault> {
        Ok(self.1.borrow().iter().filter(|it| !but.contains(&&*it.shelf)).cloned().collect())
    }

    async fn shelved(&self, shelf: &str, name: &str) -> Result<Option<String>, StoreFault> {
        let library = self.1.borrow();
        Ok(library.iter().find(|it| it.shelf == shelf && it.name == name).map(|it| it.text.clone()))
    }

    async fn commit(&self, name: &str, change: Change) -> Result<bool, StoreFault> {
        let mut games = self.0.borrow_mut();
        let game = games.get_mut(name).filter(|game| game.head.revision == change.from_revision);
        let Some(Whole { head, setup, steps, notes, .. }) = game else { return Ok(false) };
        if let Some(rows) = change.upgraded {
            (head.format, *steps) = (FORMAT, rows);
        }
        if let Some(new) = change.setup {
            *setup = new;
        }
        if let Some(row) = change.append {
            steps.truncate(change.step as usize);
            steps.push(row);
            head.last_step = change.step;
            notes
                .iter_mut()
                .for_each(|note| note.step = note.step.min(change.step.saturating_sub(1)));
        }
        head.revision += 1;
        (head.step, head.last_act, head.played_at) = (change.step, change.act, change.now);
        Ok(true)
    }
}
