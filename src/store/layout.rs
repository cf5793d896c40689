//! The tables, and bringing an older store's up to date once a copy of it has been made.

use super::{SqliteStore, explain};
use crate::host;
use foeman_formats::save::StoreFault;
use rusqlite::{MAIN_DB, Transaction};
use std::path::{Path, PathBuf};

/// The version of the tables. That of a game's contents is in its own row.
const LAYOUT: u32 = 1;

/// Those that a store of this layout may be too old to have.
const ADDED_TABLES: [&str; 3] = ["library", "filings", "notes"];

/// A table that is only added is no new layout, since an earlier Foeman can ignore it.
const TABLES: &str = "
    CREATE TABLE IF NOT EXISTS games (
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
    CREATE TABLE IF NOT EXISTS setups (
        game INTEGER PRIMARY KEY REFERENCES games,
        setup BLOB NOT NULL
    ) STRICT;
    CREATE TABLE IF NOT EXISTS steps (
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
    CREATE TABLE IF NOT EXISTS library (
        shelf TEXT NOT NULL,
        name TEXT NOT NULL,
        text TEXT NOT NULL,
        PRIMARY KEY (shelf, name)
    ) STRICT;
    CREATE TABLE IF NOT EXISTS filings (
        game INTEGER PRIMARY KEY REFERENCES games,
        archived INTEGER NOT NULL,
        deleted INTEGER NOT NULL,
        recipe TEXT
    ) STRICT;
    CREATE TABLE IF NOT EXISTS notes (
        game INTEGER NOT NULL REFERENCES games,
        id INTEGER NOT NULL,
        step INTEGER NOT NULL,
        text TEXT NOT NULL,
        photo BLOB,
        PRIMARY KEY (game, id)
    ) STRICT;";

/// What a store was found to be.
enum Found {
    Empty,
    Older,
    Current,
    Newer(u32),
}

impl SqliteStore {
    pub(super) fn bring_up_to_date(&self) -> Result<(), StoreFault> {
        match self.read(look)? {
            Found::Current => return Ok(()),
            Found::Empty => {}
            Found::Older => self.back_up()?,
            Found::Newer(layout) => {
                return Err(StoreFault(format!(
                    "{} was made by a newer Foeman, in layout {layout}, and this one reads up to \
                     layout {LAYOUT}. Update Foeman to open it.",
                    self.path.display()
                )));
            }
        }
        self.write(|it| {
            it.execute_batch(TABLES)?;
            it.pragma_update(None, "user_version", LAYOUT)
        })
    }

    /// The bytes come through SQLite, since closing the file by any other way would drop its locks.
    fn back_up(&self) -> Result<(), StoreFault> {
        let copy = unused_name(&self.path);
        let copied = self.connection().serialize(MAIN_DB).map(|it| host::replace(&copy, &it));
        copied.map_err(|cause| explain(&self.path, &cause))?.map_err(|cause| {
            StoreFault(format!(
                "Your games must be copied to {} before they are brought up to date, and that \
                 failed: {cause}. Check that the disk has room, and that you may write to the folder.",
                copy.display()
            ))
        })
    }
}

fn look(transaction: &Transaction) -> rusqlite::Result<Found> {
    let has = |table| transaction.table_exists(None, table);
    let has_all =
        ADDED_TABLES.into_iter().try_fold(true, |all, it| has(it).map(|has| all && has))?;
    Ok(match transaction.pragma_query_value(None, "user_version", |row| row.get(0))? {
        LAYOUT if has_all => Found::Current,
        0 if !has("games")? => Found::Empty,
        0..=LAYOUT => Found::Older,
        newer => Found::Newer(newer),
    })
}

/// An earlier upgrade's copy is never replaced.
fn unused_name(store: &Path) -> PathBuf {
    let mut names =
        (1..).map(|it| store.with_file_name(format!("games-before-upgrade-{it}.sqlite")));
    names.find(|it| !it.exists()).unwrap_or_default()
}
