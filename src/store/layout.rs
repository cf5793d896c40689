//! The tables, and bringing an older store's up to date once a copy of it has been made.

use super::{SqliteStore, explain};
use crate::files;
use foeman_formats::save::{FORMAT, StoreFault};
use rusqlite::{MAIN_DB, Transaction, TransactionBehavior};
use std::path::{Path, PathBuf};
use std::sync::PoisonError;

/// What makes each layout of the tables from the one before. The format of a game's contents is in its own row.
const LAYOUTS: [&str; 3] = [
    TABLES,
    "ALTER TABLE filings ADD COLUMN identity INTEGER",
    "-- The same tables, in which each game is rewritten in format 2 at its next tap.",
];

const _: () =
    assert!(FORMAT == 2, "a new format needs a new layout, so that the store is copied first");

const TABLES: &str = "
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL UNIQUE,
        format INTEGER NOT NULL,
        kind TEXT NOT NULL,
        title TEXT NOT NULL,
        revision INTEGER NOT NULL,
        step INTEGER NOT NULL,
        last_step INTEGER NOT NULL,
        last_act TEXT NOT NULL,
        played_at INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE setups (
        game INTEGER PRIMARY KEY REFERENCES games,
        setup BLOB NOT NULL
    ) STRICT;
    CREATE TABLE steps (
        game INTEGER NOT NULL REFERENCES games,
        number INTEGER NOT NULL,
        tap TEXT NOT NULL,
        lines TEXT NOT NULL,
        told INTEGER NOT NULL,
        progress TEXT NOT NULL,
        over INTEGER NOT NULL,
        checkpoint BLOB NOT NULL,
        PRIMARY KEY (game, number)
    ) STRICT;
    CREATE TABLE library (
        shelf TEXT NOT NULL,
        name TEXT NOT NULL,
        text TEXT NOT NULL,
        PRIMARY KEY (shelf, name)
    ) STRICT;
    CREATE TABLE filings (
        game INTEGER PRIMARY KEY REFERENCES games,
        archived INTEGER NOT NULL,
        deleted INTEGER NOT NULL,
        recipe TEXT
    ) STRICT;
    CREATE TABLE notes (
        game INTEGER NOT NULL REFERENCES games,
        id INTEGER NOT NULL,
        step INTEGER NOT NULL,
        text TEXT NOT NULL,
        photo BLOB,
        PRIMARY KEY (game, id)
    ) STRICT;";

impl SqliteStore {
    /// An older store is read as it is, so that one which cannot be written can still be shown and exported.
    pub(super) fn make_ready_to_read(&self) -> Result<(), StoreFault> {
        if self.known_layout()? == 0 { self.bring_up_to_date() } else { Ok(()) }
    }

    pub(super) fn bring_up_to_date(&self) -> Result<(), StoreFault> {
        let mut is_behind = self.is_behind.lock().unwrap_or_else(PoisonError::into_inner);
        let found = if *is_behind { self.known_layout()? } else { LAYOUTS.len() };
        if found < LAYOUTS.len() {
            // Each refused write would otherwise leave another copy.
            if found > 0 && self.connection().is_readonly(MAIN_DB) != Ok(true) {
                self.back_up()?;
                // The first release left what was erased in the file's unused pages. This fails if any
                // game is damaged, which must not shut the player out of the others.
                let _ = self.connection().execute_batch("VACUUM");
            }
            self.transact(TransactionBehavior::Immediate, |it| {
                // Another Foeman may have done it meanwhile.
                LAYOUTS.iter().skip(layout(it)?).try_for_each(|change| it.execute_batch(change))?;
                it.pragma_update(None, "user_version", LAYOUTS.len())
            })?;
        }
        *is_behind = false;
        Ok(())
    }

    fn known_layout(&self) -> Result<usize, StoreFault> {
        let (found, latest) = (self.read(layout)?, LAYOUTS.len());
        if found > latest {
            return Err(StoreFault(format!(
                "{} was made by a newer Foeman, in layout {found}, and this one reads up to \
                 layout {latest}. Update Foeman to open it.",
                self.path.display()
            )));
        }
        Ok(found)
    }

    /// The bytes come through SQLite, since closing the file by any other way would drop its locks.
    fn back_up(&self) -> Result<(), StoreFault> {
        let copy = unused_name(&self.path);
        let copied = self.connection().serialize(MAIN_DB).map(|it| files::replace(&copy, &it));
        copied.map_err(|cause| explain(&self.path, &cause))?.map_err(|cause| {
            StoreFault(format!(
                "Your games must be copied to {} before they are brought up to date, and that \
                 failed: {cause}. Check that you may write to the folder, and that the disk has room.",
                copy.display()
            ))
        })
    }
}

/// It is 0 for a new file.
fn layout(transaction: &Transaction) -> rusqlite::Result<usize> {
    transaction.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// An earlier upgrade's copy is never replaced.
fn unused_name(store: &Path) -> PathBuf {
    let mut names =
        (1..).map(|it| store.with_file_name(format!("games-before-upgrade-{it}.sqlite")));
    names.find(|it| !it.exists()).unwrap_or_default()
}
