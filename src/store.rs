//! Games and the library in one SQLite file, which any number of Foeman processes may share.

use foeman_formats::library::Entry;
use foeman_formats::save::{
    Change, Head, Journal, Listing, Loaded, StepRow, Store, StoreFault, Whole,
};
use rusqlite::{
    Connection, ErrorCode, OptionalExtension, Row, Transaction, TransactionBehavior, params,
};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

const FILE: &str = "games.sqlite";

/// The version of the tables. That of a game's contents is in its own row.
const LAYOUT: u32 = 1;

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
            LAYOUT if store.read(|it| it.table_exists(None, "library"))? => {}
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

impl Store for SqliteStore {
    async fn list(&self) -> Result<Vec<Listing>, StoreFault> {
        self.read(|it| {
            let mut query = it.prepare(
                "SELECT games.*, progress, over FROM games JOIN steps ON game = id AND number = step
                 ORDER BY played_at DESC, name",
            )?;
            let listing = |row: &Row| {
                Ok(Listing {
                    head: head(row)?,
                    progress: row.get("progress")?,
                    over: row.get("over")?,
                })
            };
            query.query_map([], listing)?.collect()
        })
    }

    async fn create(&self, Whole { head, setup, steps }: Whole) -> Result<bool, StoreFault> {
        let Head { name, format, kind, title, revision, step, last_step, last_act, played_at } =
            head;
        self.write(|it| {
            let added = it.execute(
                "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                params![name, format, kind, title, revision, step, last_step, last_act, played_at],
            )?;
            if added == 1 {
                let id = it.last_insert_rowid();
                it.execute("INSERT INTO setups VALUES (?, ?)", params![id, setup])?;
                (0..).zip(&steps).try_for_each(|(number, row)| add_step(it, id, number, row))?;
            }
            Ok(added == 1)
        })
    }

    async fn load(&self, name: &str, journal: Journal) -> Result<Option<Loaded>, StoreFault> {
        self.read(|it| {
            let Some((id, head, setup)) = find(it, name)? else { return Ok(None) };
            let checkpoint = it.query_row(
                "SELECT checkpoint FROM steps WHERE game = ? AND number = ?",
                params![id, head.step],
                |row| row.get(0),
            )?;
            let (untold_too, most) = match journal {
                Journal::Tail(most) => (false, most as i64),
                Journal::Whole => (true, -1),
            };
            let mut query = it.prepare(
                "SELECT lines FROM steps WHERE game = ? AND number <= ? AND (told OR ?)
                 ORDER BY number DESC LIMIT ?",
            )?;
            let lines =
                query.query_map(params![id, head.step, untold_too, most], |row| row.get(0))?;
            let mut journal = lines.collect::<Result<Vec<String>, _>>()?;
            journal.reverse();
            Ok(Some(Loaded { head, setup, checkpoint, journal }))
        })
    }

    async fn load_whole(&self, name: &str) -> Result<Option<Whole>, StoreFault> {
        self.read(|it| {
            let Some((id, head, setup)) = find(it, name)? else { return Ok(None) };
            let mut query = it.prepare("SELECT * FROM steps WHERE game = ? ORDER BY number")?;
            let steps = query.query_map([id], step)?.collect::<Result<_, _>>()?;
            Ok(Some(Whole { head, setup, steps }))
        })
    }

    async fn library(&self) -> Result<Vec<Entry>, StoreFault> {
        self.read(|it| {
            let mut query = it.prepare("SELECT shelf, name, text FROM library ORDER BY name")?;
            let entry =
                |row: &Row| Ok(Entry { shelf: row.get(0)?, name: row.get(1)?, text: row.get(2)? });
            query.query_map([], entry)?.collect()
        })
    }

    async fn shelve(&self, shelf: &str, name: &str, text: Option<&str>) -> Result<(), StoreFault> {
        let changed = self.write(|it| match text {
            Some(text) => it.execute("REPLACE INTO library VALUES (?, ?, ?)", [shelf, name, text]),
            None => it.execute("DELETE FROM library WHERE shelf = ? AND name = ?", [shelf, name]),
        });
        changed.map(|_| ())
    }

    async fn commit(&self, name: &str, change: Change) -> Result<bool, StoreFault> {
        let Change { from_revision, step, append, act, now } = change;
        self.write(|it| {
            let id = it.query_row(
                "UPDATE games SET revision = revision + 1, step = ?1, last_act = ?2, played_at = ?3,
                     last_step = iif(?4, ?1, last_step)
                 WHERE name = ?5 AND revision = ?6 RETURNING id",
                params![step, act, now, append.is_some(), name, from_revision],
                |row| row.get(0),
            );
            let Some(id) = id.optional()? else { return Ok(false) };
            if let Some(row) = &append {
                it.execute("DELETE FROM steps WHERE game = ? AND number >= ?", params![id, step])?;
                add_step(it, id, step, row)?;
            }
            Ok(true)
        })
    }
}

/// A game's id, head and setup.
fn find(transaction: &Transaction, name: &str) -> rusqlite::Result<Option<(i64, Head, Vec<u8>)>> {
    let query = "SELECT games.*, setup FROM games JOIN setups ON game = id WHERE name = ?";
    let read = |row: &Row| Ok((row.get("id")?, head(row)?, row.get("setup")?));
    transaction.query_row(query, [name], read).optional()
}

fn add_step(
    transaction: &Transaction,
    game: i64,
    number: u32,
    row: &StepRow,
) -> rusqlite::Result<()> {
    let StepRow { tap, lines, told, progress, over, checkpoint } = row;
    let values = params![game, number, tap, lines, told, progress, over, checkpoint];
    transaction.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values).map(|_| ())
}

fn head(row: &Row) -> rusqlite::Result<Head> {
    Ok(Head {
        name: row.get("name")?,
        format: row.get("format")?,
        kind: row.get("kind")?,
        title: row.get("title")?,
        revision: row.get("revision")?,
        step: row.get("step")?,
        last_step: row.get("last_step")?,
        last_act: row.get("last_act")?,
        played_at: row.get("played_at")?,
    })
}

fn step(row: &Row) -> rusqlite::Result<StepRow> {
    Ok(StepRow {
        tap: row.get("tap")?,
        lines: row.get("lines")?,
        told: row.get("told")?,
        progress: row.get("progress")?,
        over: row.get("over")?,
        checkpoint: row.get("checkpoint")?,
    })
}
