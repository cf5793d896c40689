//! A store that lasts as long as it is held: the plainest statement of what a store does.

use super::{Change, Filing, Journal, Listing, Loaded, Note, Photos, Store, StoreFault, Whole};
use crate::library::Entry;
use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;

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

    async fn create(&self, game: Whole) -> Result<bool, StoreFault> {
        let mut games = self.0.borrow_mut();
        let free = !games.contains_key(&game.head.name);
        games.entry(game.head.name.clone()).or_insert(game);
        Ok(free)
    }

    async fn load(&self, name: &str, journal: Journal) -> Result<Option<Loaded>, StoreFault> {
        Ok(self.0.borrow().get(name).map(|Whole { head, setup, steps, .. }| {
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

    async fn erase(&self, name: &str) -> Result<(), StoreFault> {
        self.0.borrow_mut().remove(name);
        Ok(())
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
        library.sort_by(|a, b| (&a.name, &a.shelf).cmp(&(&b.name, &b.shelf)));
        Ok(())
    }

    async fn commit(&self, name: &str, change: Change) -> Result<bool, StoreFault> {
        let mut games = self.0.borrow_mut();
        let game = games.get_mut(name).filter(|game| game.head.revision == change.from_revision);
        let Some(Whole { head, steps, notes, .. }) = game else { return Ok(false) };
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
