//! Making a backup, and finding what would be lost if it took the place of an older one.

use super::contents::{self, CONTENTS, Contents, FORMAT, Listed, described};
use super::restore::Plan;
use super::{BackupError, MOST_BYTES};
use crate::archive::zipped;
use crate::library::discarded::Key;
use crate::library::{Entry, Shelf};
use crate::save::{self, Listing, Progress, SaveError, Store, StoreFault, Time, codec};
use crate::text::quote;
use foeman_engine::keyword::Keyword;
use foeman_engine::words::capital;
use std::collections::{BTreeMap, BTreeSet};

/// More than a game's lines in the contents and in the zip's own list can come to.
const LISTING_BYTES: usize = 1000;

#[derive(Debug, Default)]
pub struct Backup {
    pub file: Vec<u8>,
    pub games: usize,
    /// Why each game or photo that is not in it was left out.
    pub left_out: Vec<String>,
    /// All that is in it, each with when it was last played. Two lines of one game have one key.
    held: BTreeMap<Key, Vec<Time>>,
    /// What the player has deleted, erased, forgotten or moved on from.
    discarded: BTreeSet<Key>,
}

/// A backup that is being filled.
struct Packing {
    backup: Backup,
    contents: Contents,
    files: Vec<(String, Vec<u8>)>,
    room: usize,
}

/// Games come first, so if there is not room for everything it is photos of tables that are left out.
pub async fn make(store: &impl Store) -> Result<Backup, BackupError> {
    let (library, games) = (store.library(&[Shelf::Replaced.word()]).await?, store.list().await?);
    let (deleted, games): (Vec<_>, Vec<_>) = games.into_iter().partition(|it| it.filing.deleted);
    let (local, library): (Vec<_>, Vec<_>) =
        library.into_iter().partition(|it| Shelf::is_among(&it.shelf, &Shelf::LOCAL));
    let (photos, others): (Vec<_>, Vec<_>) =
        library.into_iter().partition(|it| it.shelf == Shelf::Photo.word());
    let erased = local.into_iter().filter(|it| it.shelf == Shelf::Discarded.word());
    let deleted = deleted.iter().map(|it| Key::of_game(it.identity()));
    let discarded = erased.map(|it| Key(it.name)).chain(deleted).collect();
    let mut packing = Packing {
        backup: Backup { discarded, ..Backup::default() },
        contents: Contents { backup: FORMAT, library: Vec::new(), games: Vec::new() },
        files: Vec::new(),
        room: MOST_BYTES - LISTING_BYTES,
    };
    let of = games.len();
    for (done, game) in games.into_iter().enumerate() {
        store.pause(Progress { doing: "Packing", done, of }).await;
        match save::export(store, &game.head.name).await {
            Err(fault @ SaveError::Store(_)) => return Err(fault.into()),
            export => packing.add_game(game, export),
        }
    }
    others.into_iter().chain(photos).for_each(|entry| packing.add_entry(entry));
    packing.finish()
}

impl Packing {
    fn add_game(&mut self, game: Listing, export: Result<Vec<u8>, SaveError>) {
        let (identity, Listing { head, filing, .. }) = (game.identity(), game);
        let (key, name) = (Key::of_game(identity), quote(&head.name));
        match export {
            Err(fault) => self.leave_out(&key, format!("{name} is left out. {fault}")),
            Ok(export) if export.len() + LISTING_BYTES > self.room => self.leave_out(
                &key,
                format!(
                    "{name} is left out, to keep the backup within 128 MiB. Export it by itself."
                ),
            ),
            Ok(export) => {
                self.hold(key, head.played_at, export.len() + LISTING_BYTES);
                let file = format!("games/{}.foeman", self.files.len() + 1);
                self.files.push((file.clone(), export));
                self.contents.games.push(Listed {
                    file,
                    name: head.name,
                    identity: Some(identity),
                    played_at: head.played_at,
                    archived: filing.archived,
                });
            }
        }
    }

    fn add_entry(&mut self, entry: Entry) {
        let ((key, words), bytes) = (entry.described(), codec::json(&entry).len() + 1);
        if bytes > self.room {
            let why = "to keep the backup within 128 MiB. Forget what you no longer need";
            return self.leave_out(&key, format!("{} is left out, {why}.", capital(&words)));
        }
        self.hold(key, 0, bytes);
        self.contents.library.push(entry);
    }

    fn hold(&mut self, key: Key, played_at: Time, bytes: usize) {
        self.backup.held.entry(key).or_default().push(played_at);
        self.room -= bytes;
    }

    /// The player still has it, whatever else of the same key they once threw away.
    fn leave_out(&mut self, key: &Key, why: String) {
        self.backup.discarded.remove(key);
        self.backup.left_out.push(why);
    }

    fn finish(mut self) -> Result<Backup, BackupError> {
        self.files.insert(0, (CONTENTS.into(), codec::json(&self.contents).into()));
        let file = zipped(&self.files).filter(|it| it.len() <= MOST_BYTES);
        let (file, games) = (file.ok_or(BackupError::TooLarge)?, self.contents.games.len());
        Ok(Backup { file, games, ..self.backup })
    }
}

impl Backup {
    /// It has no game, and nothing from a library.
    pub fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    /// Tells the store that it has been written, so that next time it is known for the store's own.
    pub async fn note_as_written(&self, store: &impl Store) -> Result<(), StoreFault> {
        store.shelve(vec![Key::of_backup(&self.file).discard()]).await
    }

    /// Each thing in an older backup that would be lost if this took its place. What the player threw away
    /// or changed is no loss, and a file that is no backup has none.
    pub async fn lacks_from(
        &self,
        store: &impl Store,
        older: &[u8],
    ) -> Result<Vec<String>, StoreFault> {
        if !contents::is_a_backup(older) {
            return Ok(Vec::new());
        }
        match self.compare(store, older).await {
            Ok(mut lost) => {
                let mut named = self.discarded.clone();
                lost.retain(|(key, _)| named.insert(key.clone()));
                Ok(lost.into_iter().map(|(_, words)| words).collect())
            }
            Err(BackupError::Save(SaveError::Store(fault))) => Err(fault),
            Err(_) => Ok(vec!["what is in it, which this Foeman cannot read".into()]),
        }
    }

    async fn compare(
        &self,
        store: &impl Store,
        older: &[u8],
    ) -> Result<Vec<(Key, String)>, BackupError> {
        let (Contents { library, games, .. }, mut held) =
            (contents::open(older)?.contents, self.held.clone());
        let games = games.iter().map(|it| (described(it.identity(), &it.name), it.played_at));
        let entries = library.iter().filter(|it| it.shelf != Shelf::Size.word());
        let mut lost = Vec::new();
        for ((key, words), played_at) in games.chain(entries.map(|it| (it.described(), 0))) {
            let times = held.entry(key.clone()).or_default();
            match times.iter().position(|&it| it >= played_at) {
                Some(stand_in) => drop(times.remove(stand_in)),
                None => lost.push((key, words)),
            }
        }
        // One from anywhere else may have other steps, notes or text under the same keys.
        if !self.discarded.contains(&Key::of_backup(older)) {
            lost.extend(Plan::of(store, older).await?.missing);
        }
        Ok(lost)
    }
}
