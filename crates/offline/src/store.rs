//! A store on any sorted map of bytes, such as IndexedDB.
//!
//! Each method reads and then writes once. That is a transaction only because the worker
//! holds a lock from one pause to the next.

use crate::recent::Recent;
use crate::records::{self, Cover, KeptNote, Keys, NEXT_ID, Step, only, under};
use foeman_formats::library::Entry;
use foeman_formats::save::{
    Change, FORMAT, Filing, Journal, Listing, Loaded, Note, Photos, Progress, Shelving, Store,
    StoreFault, Update, Whole,
};
use serde::de::DeserializeOwned;
use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BTreeSet;

#[expect(async_fn_in_trait)]
pub trait Rows {
    /// The values of those that there are, in the order of their keys.
    async fn read(&self, keys: Keys) -> Result<Vec<Vec<u8>>, StoreFault>;

    /// It is on the disk, whole, when this returns, or else nothing has changed.
    async fn write(&self, batch: Batch) -> Result<(), StoreFault>;

    /// Lets go of the lock until the next read or write.
    async fn pause(&self, _: Progress) {}
}

/// The erasing is done first.
#[derive(Debug, Default)]
pub struct Batch {
    pub erase: Vec<Keys>,
    pub put: Vec<(String, Vec<u8>)>,
}

pub struct RowStore<R> {
    rows: R,
    recent: RefCell<Option<Recent>>,
}

const ALL: std::ops::RangeInclusive<u32> = 0..=u32::MAX;

impl Batch {
    fn put_game(&mut self, id: u32, game: Whole) -> Result<(), StoreFault> {
        let Whole { head, setup, steps, recipe, filing, notes, photos } = game;
        let now = steps.get(head.step as usize).ok_or_else(records::damaged)?;
        let cover = Cover { id, progress: now.progress.clone(), over: now.over, head, filing };
        self.put_cover(&cover);
        self.put
            .extend([(NEXT_ID.into(), records::write(&(id + 1))), (cover.part("setup"), setup)]);
        self.put.extend(recipe.map(|it| (cover.part("recipe"), it.into_bytes())));
        self.put.extend(photos.into_iter().map(|(note, it)| (cover.numbered("photo", note), it)));
        (0..).zip(steps).for_each(|(number, row)| self.put_step(&cover, number, Step::apart(row)));
        notes.into_iter().for_each(|note| self.put_note(&cover, note));
        Ok(())
    }

    fn shelve(&mut self, Shelving { shelf, name, text }: Shelving) {
        let key = records::library_key(&shelf, &name);
        self.put.retain(|(earlier, _)| *earlier != key);
        match text {
            Some(text) => self.put.push((key, records::write(&Entry { shelf, name, text }))),
            None => self.erase.push(only(key)),
        }
    }

    fn put_cover(&mut self, cover: &Cover) {
        self.put.push((Cover::key(&cover.head.name), records::write(cover)));
    }

    fn put_step(&mut self, cover: &Cover, number: u32, (step, checkpoint): (Step, Vec<u8>)) {
        self.put.push((cover.numbered("step", number), records::write(&step)));
        self.put.push((cover.numbered("state", number), checkpoint));
    }

    fn put_note(&mut self, cover: &Cover, note: Note) {
        self.put.push((cover.numbered("note", note.id), records::write(&KeptNote(note))));
    }
}

impl<R: Rows> RowStore<R> {
    pub fn new(rows: R) -> RowStore<R> {
        RowStore { rows, recent: RefCell::default() }
    }

    async fn row(&self, key: String) -> Result<Option<Vec<u8>>, StoreFault> {
        Ok(self.rows.read(only(key)).await?.pop())
    }

    async fn records<T: DeserializeOwned>(&self, keys: Keys) -> Result<Vec<T>, StoreFault> {
        self.rows.read(keys).await?.iter().map(|row| records::read(row)).collect()
    }

    /// The same, with an empty one for each that cannot be read.
    async fn salvaged<T: DeserializeOwned + Default>(
        &self,
        keys: Keys,
    ) -> Result<Vec<T>, StoreFault> {
        let rows = self.rows.read(keys).await?;
        Ok(rows.iter().map(|row| records::read(row).unwrap_or_default()).collect())
    }

    async fn cover(&self, name: &str) -> Result<Option<Cover>, StoreFault> {
        Ok(self.records(only(Cover::key(name))).await?.pop())
    }

    async fn notes_of(&self, cover: &Cover) -> Result<Vec<Note>, StoreFault> {
        Ok(self
            .records(cover.run("note", ALL))
            .await?
            .into_iter()
            .map(|KeptNote(note)| note)
            .collect())
    }

    /// Nothing reads the copy. It is there so that a later Foeman could mend a faulty upgrade.
    async fn copy_before_upgrade(
        &self,
        cover: &Cover,
        batch: &mut Batch,
    ) -> Result<(), StoreFault> {
        let setup = only(cover.part("setup"));
        for (part, keys) in
            [("setup", setup), ("step", cover.run("step", ALL)), ("state", cover.run("state", ALL))]
        {
            let rows = (0..).zip(self.rows.read(keys).await?);
            batch.put.extend(rows.map(|(number, row)| (cover.before_upgrade(part, number), row)));
        }
        Ok(())
    }

    /// Reads back from the step that it stands at, no further than it must.
    async fn journal(&self, cover: &Cover, journal: Journal) -> Result<Vec<String>, StoreFault> {
        let (earliest, most, untold_too) = journal.extent();
        let (mut lines, mut unread) = (Vec::new(), cover.head.step + 1);
        while lines.len() < most && unread > earliest {
            let at_once = most.saturating_mul(2).try_into().unwrap_or(u32::MAX);
            let first = unread.saturating_sub(at_once).max(earliest);
            let steps: Vec<Step> = self.salvaged(cover.run("step", first..=unread - 1)).await?;
            let wanted = steps.into_iter().rev().filter(|it| it.told || untold_too);
            lines.extend(wanted.take(most - lines.len()).map(|it| it.lines));
            unread = first;
        }
        lines.reverse();
        Ok(lines)
    }
}

impl<R: Rows> Store for RowStore<R> {
    async fn list(&self) -> Result<Vec<Listing>, StoreFault> {
        let mut games: Vec<_> =
            self.salvaged(under("game")).await?.into_iter().map(Cover::listing).collect();
        games.sort_by_key(|game| Reverse(game.head.played_at));
        Ok(games)
    }

    async fn apply(&self, Update { erased, added, shelved }: Update) -> Result<bool, StoreFault> {
        let (mut batch, mut freed, mut taken) =
            (Batch::default(), BTreeSet::new(), BTreeSet::new());
        shelved.into_iter().for_each(|it| batch.shelve(it));
        for head in erased {
            let Some(cover) = self.cover(&head.name).await?.filter(|it| it.head == head) else {
                return Ok(false);
            };
            batch.erase.extend([only(Cover::key(&head.name)), under(&format!("of/{}", cover.id))]);
            freed.insert(head.name);
        }
        let first_id = self.records::<u32>(only(NEXT_ID.into())).await?.pop().unwrap_or(1);
        for (id, game) in (first_id..).zip(added) {
            let name = &game.head.name;
            let is_free = freed.contains(name) || self.cover(name).await?.is_none();
            if !is_free || !taken.insert(name.clone()) {
                return Ok(false);
            }
            batch.put_game(id, game)?;
        }
        self.rows.write(batch).await.map(|()| true)
    }

    async fn load(&self, name: &str, journal: Journal) -> Result<Option<Loaded>, StoreFault> {
        let Some(cover) = self.cover(name).await? else { return Ok(None) };
        if let Some(loaded) = self.recent.borrow().as_ref().and_then(|it| it.load(&cover, journal))
        {
            return Ok(Some(loaded));
        }
        let setup = self.row(cover.part("setup")).await?.unwrap_or_default();
        let checkpoint =
            self.row(cover.numbered("state", cover.head.step)).await?.unwrap_or_default();
        let lines = self.journal(&cover, journal).await?;
        let loaded = Loaded { head: cover.head.clone(), setup, checkpoint, journal: lines };
        self.recent.replace(Recent::of(&cover, &loaded, journal));
        Ok(Some(loaded))
    }

    async fn checkpoint(&self, name: &str, step: u32) -> Result<Vec<u8>, StoreFault> {
        let Some(cover) = self.cover(name).await? else { return Ok(Vec::new()) };
        Ok(self.row(cover.numbered("state", step)).await?.unwrap_or_default())
    }

    async fn load_whole(&self, name: &str, wanted: Photos) -> Result<Option<Whole>, StoreFault> {
        let Some(cover) = self.cover(name).await? else { return Ok(None) };
        let (steps, states) = (
            self.salvaged::<Step>(cover.run("step", ALL)).await?,
            self.rows.read(cover.run("state", ALL)).await?,
        );
        let notes = self.notes_of(&cover).await?;
        let photos = if wanted == Photos::With {
            self.rows.read(cover.run("photo", ALL)).await?
        } else {
            Vec::new()
        };
        Ok(Some(Whole {
            setup: self.row(cover.part("setup")).await?.unwrap_or_default(),
            steps: steps.into_iter().zip(states).map(|(step, state)| step.with(state)).collect(),
            recipe: self.row(cover.part("recipe")).await?.and_then(|it| String::from_utf8(it).ok()),
            photos: notes
                .iter()
                .filter(|it| it.photo_bytes > 0)
                .map(|it| it.id)
                .zip(photos)
                .collect(),
            notes,
            filing: cover.filing,
            head: cover.head,
        }))
    }

    async fn commit(&self, name: &str, change: Change) -> Result<bool, StoreFault> {
        let Change { from_revision, step, append, setup, upgraded, act, now } = change;
        let cover = self.cover(name).await?.filter(|it| it.head.revision == from_revision);
        let (Some(mut cover), mut batch) = (cover, Batch::default()) else { return Ok(false) };
        let recent =
            self.recent.take().filter(|it| it.is_of(&cover) && step == cover.head.step + 1);
        let followed = recent.filter(|_| setup.is_none() && upgraded.is_none()).zip(append.clone());
        if let Some(rows) = upgraded {
            self.copy_before_upgrade(&cover, &mut batch).await?;
            (0..)
                .zip(rows)
                .for_each(|(number, row)| batch.put_step(&cover, number, Step::apart(row)));
            cover.head.format = FORMAT;
        }
        batch.put.extend(setup.map(|it| (cover.part("setup"), it)));
        if let Some(row) = append {
            if step <= cover.head.last_step {
                batch.erase.extend(["step", "state"].map(|part| cover.run(part, step..=u32::MAX)));
                for note in self.notes_of(&cover).await?.into_iter().filter(|it| it.step >= step) {
                    batch.put_note(&cover, Note { step: step.saturating_sub(1), ..note });
                }
            }
            (cover.progress, cover.over, cover.head.last_step) =
                (row.progress.clone(), row.over, step);
            batch.put_step(&cover, step, Step::apart(row));
        } else {
            let row: Option<Step> = self.records(cover.run("step", step..=step)).await?.pop();
            (cover.progress, cover.over) =
                row.map(|it| (it.progress, it.over)).ok_or_else(records::damaged)?;
        }
        let head = &mut cover.head;
        (head.revision, head.step, head.last_act, head.played_at) =
            (from_revision + 1, step, act, now);
        batch.put_cover(&cover);
        self.rows.write(batch).await?;
        self.recent.replace(followed.map(|(recent, row)| recent.followed_by(&cover, row)));
        Ok(true)
    }

    async fn refile(&self, name: &str, new_name: &str, filing: Filing) -> Result<bool, StoreFault> {
        let is_free = name == new_name || self.cover(new_name).await?.is_none();
        let Some(mut cover) = self.cover(name).await?.filter(|_| is_free) else { return Ok(false) };
        (cover.head.name, cover.filing) = (new_name.into(), filing);
        let mut batch = Batch { erase: vec![only(Cover::key(name))], put: Vec::new() };
        batch.put_cover(&cover);
        self.rows.write(batch).await.map(|()| true)
    }

    async fn notes(&self, name: &str) -> Result<Vec<Note>, StoreFault> {
        let Some(cover) = self.cover(name).await? else { return Ok(Vec::new()) };
        self.notes_of(&cover).await
    }

    async fn photo(&self, name: &str, note: u32) -> Result<Option<Vec<u8>>, StoreFault> {
        let Some(cover) = self.cover(name).await? else { return Ok(None) };
        self.row(cover.numbered("photo", note)).await
    }

    async fn add_note(
        &self,
        name: &str,
        step: u32,
        text: &str,
        photo: Option<&[u8]>,
    ) -> Result<bool, StoreFault> {
        let (Some(cover), mut batch) = (self.cover(name).await?, Batch::default()) else {
            return Ok(false);
        };
        let id = self.notes_of(&cover).await?.last().map_or(1, |last| last.id + 1);
        batch.put_note(
            &cover,
            Note { id, step, text: text.into(), photo_bytes: photo.map_or(0, <[u8]>::len) },
        );
        batch.put.extend(photo.map(|it| (cover.numbered("photo", id), it.into())));
        self.rows.write(batch).await.map(|()| true)
    }

    async fn change_note(&self, name: &str, id: u32, text: Option<&str>) -> Result<(), StoreFault> {
        let (Some(cover), mut batch) = (self.cover(name).await?, Batch::default()) else {
            return Ok(());
        };
        match (self.records(cover.run("note", id..=id)).await?.pop(), text) {
            (Some(KeptNote(note)), Some(text)) => {
                batch.put_note(&cover, Note { text: text.into(), ..note })
            }
            _ => batch.erase.extend(["note", "photo"].map(|part| cover.run(part, id..=id))),
        }
        self.rows.write(batch).await
    }

    async fn library(&self, but: &[&str]) -> Result<Vec<Entry>, StoreFault> {
        let mut library: Vec<Entry> = Vec::new();
        for keys in records::library_but(but) {
            library.extend(self.records(keys).await?);
        }
        library.sort_by(|one, other| (&one.name, &one.shelf).cmp(&(&other.name, &other.shelf)));
        Ok(library)
    }

    async fn shelved(&self, shelf: &str, name: &str) -> Result<Option<String>, StoreFault> {
        let entry: Option<Entry> =
            self.records(only(records::library_key(shelf, name))).await?.pop();
        Ok(entry.map(|it| it.text))
    }

    async fn pause(&self, progress: Progress) {
        self.rows.pause(progress).await
    }
}
