//! Games and the library in one SQLite file, which any number of Foeman processes may share.

mod queries;

use foeman_formats::save::StoreFault;
use rusqlite::{Connection, ErrorCode, Transaction, TransactionBehavior};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

const FILE: &str = "games.sqlite";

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

pub struct SqliteStore {
    connection: Mutex<Connection>,
    path: PathBuf,
}

impl SqliteStore {
    pub fn is_in(folder: &Path) -> bool {
        folder.join(FILE).exists()
    }

    /// Opens the store in a folder, making both if need be.
    pub fn open(folder: &Path) -> Result<SqliteStore, StoreFault> {
        std::fs::create_dir_all(folder).map_err(|cause| {
            let folder = folder.display();
            StoreFault(format!(
                "{folder} cannot hold games: {cause}. Set FOEMAN_HOME to a folder that can."
            ))
        })?;
        let path = folder.join(FILE);
        let connection = connect(&path).map_err(|cause| explain(&path, &cause))?;
        let store = SqliteStore { connection: Mutex::new(connection), path };
        match store.read(|it| it.pragma_query_value(None, "user_version", |row| row.get(0)))? {
            LAYOUT if store.read(has_every_table)? => {}
            0..=LAYOUT => store.write(|it| {
                it.execute_batch(TABLES)?;
                it.pragma_update(None, "user_version", LAYOUT)
            })?,
            newer => {
                let path = store.path.display();
                return Err(StoreFault(format!(
                    "{path} was made by a newer Foeman, in layout {newer}. Update Foeman to open it."
                )));
            }
        }
        Ok(store)
    }

    fn read<T>(
        &self,
        work: impl FnOnce(&Transaction) -> rusqlite::Result<T>,
    ) -> Result<T, StoreFault> {
        self.transact(TransactionBehavior::Deferred, work)
    }

    /// Takes the lock first, so that two writers queue and neither fails half-way.
    fn write<T>(
        &self,
        work: impl FnOnce(&Transaction) -> rusqlite::Result<T>,
    ) -> Result<T, StoreFault> {
        self.transact(TransactionBehavior::Immediate, work)
    }

    fn transact<T>(
        &self,
        behaviour: TransactionBehavior,
        work: impl FnOnce(&Transaction) -> rusqlite::Result<T>,
    ) -> Result<T, StoreFault> {
        let mut connection = self.connection.lock().unwrap_or_else(PoisonError::into_inner);
        let done = connection.transaction_with_behavior(behaviour).and_then(|transaction| {
            let result = work(&transaction)?;
            transaction.commit().map(|()| result)
        });
        done.map_err(|cause| explain(&self.path, &cause))
    }
}

fn has_every_table(transaction: &Transaction) -> rusqlite::Result<bool> {
    ADDED_TABLES
        .iter()
        .try_fold(true, |so_far, &it| Ok(so_far && transaction.table_exists(None, it)?))
}

/// The default rollback journal is kept on purpose: between taps, the one file is the whole store,
/// so a player who copies it has everything.
fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(Duration::from_secs(10))?;
    connection.pragma_update(None, "synchronous", "FULL")?;
    Ok(connection)
}

fn explain(path: &Path, cause: &rusqlite::Error) -> StoreFault {
    let mend = match cause.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => "Free some space on the disk, and try again.",
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
            "Close the other program that is using it, and try again."
        }
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
            "Check that you may write to its folder, or set FOEMAN_HOME to another."
        }
        _ => "Restore it from a copy, or set FOEMAN_HOME to another folder.",
    };
    StoreFault(format!("The games in {} cannot be used: {cause}. {mend}", path.display()))
}
