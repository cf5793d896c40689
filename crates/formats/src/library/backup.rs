//! The library and every game as one zip file. Restoring one adds what is missing, and replaces nothing.

use super::{Entry, LISTS, Library, Shelf, is_named_for};
use crate::archive::{Archive, Unopened, is_zip, zipped};
use crate::save::{self, ImportAs, MemoryStore, Note, Photos, SaveError, Store, Time, Whole};
use crate::text::{self, quote};
use foeman_engine::keyword::Keyword;
use foeman_engine::words::count;
use serde::{Deserialize, Serialize};

/// The most that a backup may come to, zipped or not.
pub const MOST_BYTES: usize = 128 << 20;
const FORMAT: u32 = 1;
const CONTENTS: &str = "contents.json";
const LONGEST_ENTRY_NAME: usize = 200;

#[derive(Serialize, Deserialize)]
struct Contents {
    /// The version of the format.
    backup: u32,
    #[serde(default)]
    library: Vec<Entry>,
    #[serde(default)]
    games: Vec<Listed>,
}

#[derive(Serialize, Deserialize)]
struct Listed {
    /// An ordinary export, in the zip.
    file: String,
    name: String,
    played_at: Time,
    #[serde(default)]
    archived: bool,
}

#[derive(Debug)]
pub struct Backup {
    pub file: Vec<u8>,
    pub games: usize,
    /// Why each game that is not in it could not be exported.
    pub left_out: Vec<String>,
}

/// How many things were added, and how many were there already.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub games: usize,
    pub entries: usize,
    pub already: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("This cannot be restored: {0}. Use a file made by Foeman’s backup, unchanged.")]
    Bad(String),
    #[error("This backup was made by a newer Foeman, in format {0}. Update Foeman to restore it.")]
    Newer(u32),
    #[error("The backup is larger than the limit of 128 MiB. Export the longest games one by one.")]
    TooLarge,
    #[error(transparent)]
    Save(#[from] SaveError),
}

pub async fn make(store: &impl Store) -> Result<Backup, BackupError> {
    let mut library = store.library().await.map_err(SaveError::from)?;
    library.retain(|entry| entry.shelf != Shelf::Before.word());
    let (mut games, mut files, mut left_out) = (Vec::new(), Vec::new(), Vec::new());
    // The library is escaped as JSON, and the zip has a list of its own.
    let mut room = MOST_BYTES
        .saturating_sub(library.iter().map(|it| 2 * it.text.len()).sum::<usize>() + (1 << 20));
    let listed = store.list().await.map_err(SaveError::from)?;
    for listing in listed.into_iter().filter(|it| !it.filing.deleted) {
        match save::export(store, &listing.head.name).await {
            Ok(export) if export.len() > room => left_out.push(format!(
                "{} is left out, to keep the backup within 128 MiB. Export it by itself.",
                quote(&listing.head.name)
            )),
            Ok(export) => {
                room -= export.len();
                let file = format!("games/{}.foeman", games.len() + 1);
                files.push((file.clone(), export));
                games.push(Listed {
                    file,
                    name: listing.head.name,
                    played_at: listing.head.played_at,
                    archived: listing.filing.archived,
                });
            }
            Err(fault @ SaveError::Store(_)) => return Err(fault.into()),
            Err(fault) => {
                left_out.push(format!("{} is left out. {fault}", quote(&listing.head.name)))
            }
        }
    }
    let backed_up = games.len();
    let contents = serde_json::to_vec_pretty(&Contents { backup: FORMAT, library, games });
    files.insert(0, (CONTENTS.into(), contents.expect("it is plain data")));
    let file = zipped(&files).filter(|it| it.len() <= MOST_BYTES).ok_or(BackupError::TooLarge)?;
    Ok(Backup { file, games: backed_up, left_out })
}

/// All of the file is checked before any of it is kept.
pub async fn restore(store: &impl Store, file: &[u8]) -> Result<Restored, BackupError> {
    let (entries, games) = open(file).await?;
    let mut restored = Restored::default();
    restore_entries(store, &entries, &mut restored).await?;
    for game in games {
        restore_game(store, game, &mut restored).await?;
    }
    Ok(restored)
}

async fn open(file: &[u8]) -> Result<(Vec<Entry>, Vec<Whole>), BackupError> {
    let bad = |cause: &str| BackupError::Bad(cause.into());
    let unopened = |why| match why {
        Unopened::Damaged => bad("it is cut short, or part of it is missing"),
        Unopened::TooLarge => bad("it is larger than the limit of 128 MiB"),
    };
    match file {
        _ if file.len() > MOST_BYTES => return Err(unopened(Unopened::TooLarge)),
        [0x1f, 0x8b, ..] => return Err(bad("it is one exported game, which you can import")),
        _ if !is_zip(file) => return Err(bad("it is not a backup")),
        _ => {}
    }
    let mut archive = Archive::open(file, MOST_BYTES).map_err(unopened)?;
    // A browser may unzip a download, and it is then zipped again inside a folder.
    let folder =
        archive.names().into_iter().find_map(|it| it.strip_suffix(CONTENTS).map(String::from));
    let folder = folder.ok_or_else(|| bad("it is not a backup"))?;
    let json = archive.read(&format!("{folder}{CONTENTS}")).map_err(unopened)?;
    let unread = |_| bad("its list of contents cannot be read");
    #[derive(Deserialize)]
    struct Label {
        backup: u32,
    }
    match serde_json::from_slice(&json).map_err(unread)? {
        Label { backup } if backup > FORMAT => return Err(BackupError::Newer(backup)),
        Label { .. } => {}
    }
    let Contents { library, games, .. } = serde_json::from_slice(&json).map_err(unread)?;
    let is_sound = |name: &str| {
        name.is_empty() || text::name(name, LONGEST_ENTRY_NAME).is_ok_and(|it| it == name)
    };
    if !library.iter().all(|it| is_sound(&it.name) && is_sound(&it.shelf)) {
        return Err(bad("something in its library has an impossible name"));
    }
    let checked = MemoryStore::default();
    for Listed { file, name, played_at, archived } in &games {
        let export = archive.read(&format!("{folder}{file}")).map_err(unopened)?;
        save::import(&checked, &export, ImportAs::Name(name), *played_at).await?;
        save::archive(&checked, name, *archived).await?;
    }
    Ok((library, checked.0.take().into_values().collect()))
}

async fn restore_entries(
    store: &impl Store,
    entries: &[Entry],
    restored: &mut Restored,
) -> Result<(), SaveError> {
    let mut library = Library::open(store).await?;
    let (photos, others): (Vec<&Entry>, Vec<&Entry>) =
        entries.iter().partition(|it| it.shelf == Shelf::Photo.word());
    for entry in others {
        let (name, is_new) = library.place_for(entry);
        let is_its = |it: &&Entry| entry.shelf == Shelf::Scenario.word() && it.name == entry.name;
        let photo = photos
            .iter()
            .copied()
            .find(is_its)
            .filter(|_| library.find(Shelf::Photo, &name).is_none());
        for Entry { shelf, text, .. } in photo.into_iter().chain(is_new.then_some(entry)) {
            store.shelve(shelf, &name, Some(text)).await?;
            library.0.push(Entry { shelf: shelf.clone(), name: name.clone(), text: text.clone() });
        }
        let count =
            if is_new || photo.is_some() { &mut restored.entries } else { &mut restored.already };
        *count += usize::from(entry.shelf != Shelf::Size.word());
    }
    Ok(())
}

impl Library {
    /// The name that an entry belongs under, and whether it is not there yet. A list, a table or a
    /// scenario that has changed since is restored beside the new one.
    fn place_for(&self, entry: &Entry) -> (String, bool) {
        let mut alike = self.0.iter().filter(|it| it.shelf == entry.shelf);
        match Shelf::read(&entry.shelf) {
            Ok(shelf)
                if LISTS.contains(&shelf) || [Shelf::Table, Shelf::Scenario].contains(&shelf) =>
            {
                let kept =
                    alike.find(|it| it.text == entry.text && is_named_for(&it.name, &entry.name));
                kept.map_or_else(
                    || (self.free_name(shelf, &entry.name), true),
                    |it| (it.name.clone(), false),
                )
            }
            _ => (
                entry.name.clone(),
                alike.all(|it| it.name.to_lowercase() != entry.name.to_lowercase()),
            ),
        }
    }
}

async fn restore_game(
    store: &impl Store,
    mut game: Whole,
    restored: &mut Restored,
) -> Result<(), SaveError> {
    // A game that was restored before may have a number after its name, and be cut short to make room.
    let stem: String = game.head.name.chars().take(72).collect();
    let games = store.list().await?;
    for listing in games.iter().filter(|it| !it.filing.deleted && it.head.name.starts_with(&stem)) {
        let kept = store.load_whole(&listing.head.name, Photos::Without).await?;
        let has_its_notes = |kept: &Whole| {
            let said = |it: &Note| (it.text.clone(), it.photo_bytes);
            game.notes.iter().all(|note| kept.notes.iter().any(|it| said(it) == said(note)))
        };
        if kept.is_some_and(|it| {
            it.setup == game.setup && it.steps == game.steps && has_its_notes(&it)
        }) {
            restored.already += 1;
            return Ok(());
        }
    }
    if games.iter().any(|it| it.head.name == game.head.name) {
        game.head.name = save::free_name(store, &game.head.name).await?;
    }
    let name = game.head.name.clone();
    if !store.create(game).await? {
        return Err(SaveError::NameTaken(name));
    }
    restored.games += 1;
    Ok(())
}

impl Restored {
    pub fn in_words(self) -> String {
        let added = format!(
            "Restored {} and {} for the library.",
            count(self.games, "game"),
            count(self.entries, "thing")
        );
        match self.already {
            0 => added,
            already => format!("{added} You had {already} already."),
        }
    }
}
