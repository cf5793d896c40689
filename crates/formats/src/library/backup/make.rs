//! Making a backup, and finding what would be lost if it took the place of an older one.

use super::contents::{self, CONTENTS, Contents, FORMAT, Listed};
use super::{BackupError, MOST_BYTES};
use crate::archive::zipped;
use crate::library::discarded::Key;
use crate::library::{Entry, Shelf};
use crate::save::{self, Listing, SaveError, Store, Time, codec};
use crate::text::quote;
use foeman_engine::keyword::Keyword;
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
    /// What the player has deleted, erased or forgotten.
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
    for game in games {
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
        let (key, bytes) =
            (Key::of_entry(&entry.shelf, &entry.name), codec::json(&entry).len() + 1);
        if bytes > self.room {
            let why = "to keep the backup within 128 MiB. Forget what you no longer need";
            return self.leave_out(&key, format!("The {} is left out, {why}.", describe(&entry)));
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

    /// Each thing in an older backup that this one lacks, or has only as it was earlier, and that the
    /// player did not throw away. A file that is no backup has none.
    pub fn lacks_from(&self, older: &[u8]) -> Vec<String> {
        let Contents { library, mut games, .. } = match contents::open(older) {
            Ok(opened) => opened.contents,
            Err(BackupError::Newer(_)) => return vec!["what a newer Foeman backed up".into()],
            Err(_) => return Vec::new(),
        };
        let mut held = self.held.clone();
        let mut is_lost = |key: Key, played_at: Time| {
            let times = held.entry(key.clone()).or_default();
            let stand_in = times.iter().position(|&it| it >= played_at);
            stand_in.map(|it| times.remove(it)).is_none() && !self.discarded.contains(&key)
        };
        games.retain(|it| is_lost(Key::of_game(it.identity()), it.played_at));
        let entries = library.iter().filter(|it| {
            it.shelf != Shelf::Size.word() && is_lost(Key::of_entry(&it.shelf, &it.name), 0)
        });
        let games = games.iter().map(|it| format!("the game {}", quote(&it.name)));
        games.chain(entries.map(|it| format!("the {}", describe(it)))).collect()
    }
}

fn describe(Entry { shelf, name, .. }: &Entry) -> String {
    match Shelf::read(shelf) {
        Ok(Shelf::Army | Shelf::Units | Shelf::Master) => format!("list {}", quote(name)),
        Ok(Shelf::Photo) => format!("photo of {}", quote(name)),
        Ok(Shelf::Collection) => "count of your terrain".into(),
        _ => format!("{} {}", shelf.replace('-', " "), quote(name)),
    }
}
