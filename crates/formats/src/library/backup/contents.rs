//! A backup's list of its contents, and opening a file as far as that.

use super::{BackupError, MOST_BYTES};
use crate::archive::{Archive, Unopened, is_zip};
use crate::library::discarded::Key;
use crate::library::{Entry, Shelf};
use crate::save::{Identity, Time};
use crate::text::{self, quote};
use foeman_engine::keyword::Keyword;
use serde::{Deserialize, Serialize};

pub(super) const FORMAT: u32 = 1;
pub(super) const CONTENTS: &str = "contents.json";
const NOT_A_BACKUP: &str = "it is not a backup";
const LONGEST_ENTRY_NAME: usize = 200;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Contents {
    /// The version of the format.
    pub backup: u32,
    #[serde(default)]
    pub library: Vec<Entry>,
    #[serde(default)]
    pub games: Vec<Listed>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Listed {
    /// An ordinary export, in the zip.
    pub file: String,
    pub name: String,
    #[serde(default)]
    pub identity: Option<Identity>,
    pub played_at: Time,
    #[serde(default)]
    pub archived: bool,
}

pub(super) struct Opened<'a> {
    pub contents: Contents,
    pub files: Files<'a>,
}

pub(super) struct Files<'a> {
    archive: Archive<'a>,
    /// A browser may unzip a download, and it is then zipped again inside a folder.
    folder: String,
}

/// Whether it may be one, be it damaged or by a later Foeman.
pub fn is_a_backup(file: &[u8]) -> bool {
    is_zip(file) && open(file).err() != Some(bad(NOT_A_BACKUP))
}

pub(super) fn open(file: &[u8]) -> Result<Opened<'_>, BackupError> {
    #[derive(Deserialize)]
    struct Label {
        backup: u32,
    }
    match file {
        _ if file.len() > MOST_BYTES => return Err(unopened(Unopened::TooLarge)),
        [0x1f, 0x8b, ..] => return Err(bad("it is one exported game, which you can import")),
        _ if !is_zip(file) => return Err(bad(NOT_A_BACKUP)),
        _ => {}
    }
    let archive = Archive::open(file, MOST_BYTES).map_err(unopened)?;
    let folder =
        archive.names().into_iter().find_map(|it| it.strip_suffix(CONTENTS).map(String::from));
    let mut files = Files { archive, folder: folder.ok_or_else(|| bad(NOT_A_BACKUP))? };
    let (json, unread) = (files.read(CONTENTS)?, |_| bad("its list of contents cannot be read"));
    match serde_json::from_slice(&json).map_err(unread)? {
        Label { backup } if backup > FORMAT => return Err(BackupError::Newer(backup)),
        Label { .. } => {}
    }
    let contents: Contents = serde_json::from_slice(&json).map_err(unread)?;
    let is_sound = |name: &str| {
        name.is_empty() || text::name(name, LONGEST_ENTRY_NAME).is_ok_and(|it| it == name)
    };
    if !contents.library.iter().all(|it| is_sound(&it.name) && is_sound(&it.shelf)) {
        return Err(bad("something in its library has an impossible name"));
    }
    Ok(Opened { contents, files })
}

impl Files<'_> {
    pub fn read(&mut self, name: &str) -> Result<Vec<u8>, BackupError> {
        self.archive.read(&format!("{}{name}", self.folder)).map_err(unopened)
    }
}

impl Listed {
    pub fn identity(&self) -> Identity {
        self.identity.unwrap_or_else(|| Identity::by_name(&self.name))
    }
}

/// A game's key, and what to call it.
pub(super) fn described(identity: Identity, name: &str) -> (Key, String) {
    (Key::of_game(identity), format!("the game {}", quote(name)))
}

impl Entry {
    /// Its key, and what to call it.
    pub(super) fn described(&self) -> (Key, String) {
        let Entry { shelf, name, .. } = self;
        let words = match Shelf::read(shelf) {
            Ok(Shelf::Army | Shelf::Units | Shelf::Master) => format!("the list {}", quote(name)),
            Ok(Shelf::Photo) => format!("the photo of {}", quote(name)),
            Ok(Shelf::Collection) => "the count of your terrain".into(),
            _ => format!("the {} {}", shelf.replace('-', " "), quote(name)),
        };
        (Key::of_entry(shelf, name), words)
    }
}

pub(super) fn bad(cause: &str) -> BackupError {
    BackupError::Bad(cause.into())
}

fn unopened(why: Unopened) -> BackupError {
    match why {
        Unopened::Damaged => bad("it is cut short, or part of it is missing"),
        Unopened::TooLarge => bad("it is larger than the limit of 128 MiB"),
    }
}
