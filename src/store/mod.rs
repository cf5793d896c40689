//! Games and the library in one SQLite file, which any number of Foeman processes may share.

mod layout;
mod queries;
mod rows;

use crate::files;
use foeman_formats::save::StoreFault;
use rusqlite::{Connection, ErrorCode, Transaction, TransactionBehavior};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

const FILE: &str = "games.sqlite";
const HEADER: &[u8] = b"SQLite format 3\0";
/// SQLite adds a hyphen and one of these to a database's name.
const JOURNALS: [&str; 3] = ["journal", "wal", "shm"];

pub struct SqliteStore {
    connection: Mutex<Connection>,
    path: PathBuf,
    /// Whether its tables may be older than this Foeman's. They are left so until the first write.
    is_behind: Mutex<bool>,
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
        let store =
            SqliteStore { connection: Mutex::new(connection), path, is_behind: true.into() };
        store.make_ready_to_read().map(|()| store)
    }

    /// Whether a file is any SQLite database, or is where the journal of one goes.
    pub fn is_or_belongs_to_one(path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_a_journal = |it: &(&str, &str)| JOURNALS.contains(&&*it.1.to_ascii_lowercase());
        let owner = name.rsplit_once('-').filter(is_a_journal).map(|it| path.with_file_name(it.0));
        [path].into_iter().chain(owner.as_deref()).any(|it| files::begins_with(it, HEADER))
    }

    fn connection(&self) -> MutexGuard<'_, Connection> {
        self.connection.lock().unwrap_or_else(PoisonError::into_inner)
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
        self.bring_up_to_date()?;
        self.transact(TransactionBehavior::Immediate, work)
    }

    fn transact<T>(
        &self,
        behaviour: TransactionBehavior,
        work: impl FnOnce(&Transaction) -> rusqlite::Result<T>,
    ) -> Result<T, StoreFault> {
        let mut connection = self.connection();
        let done = connection.transaction_with_behavior(behaviour).and_then(|transaction| {
            let result = work(&transaction)?;
            // SQLite refuses to commit even a read that has met a damaged page.
            if matches!(behaviour, TransactionBehavior::Immediate) {
                transaction.commit()?;
            }
            Ok(result)
        });
        done.map_err(|cause| explain(&self.path, &cause))
    }
}

/// The default rollback journal is kept on purpose: between taps, the one file is the whole store,
/// so a player who copies it has everything.
fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(Duration::from_secs(10))?;
    // A step is a row of 1 to 3 KiB, which would leave much of a usual page empty. Only a new file heeds this.
    connection.pragma_update(None, "page_size", 1024)?;
    // Deleting the journal is what commits a tap. Only EXTRA waits until that is on the disk too: with
    // FULL, a power cut can bring the journal back, and it then undoes the tap.
    connection.pragma_update(None, "synchronous", "EXTRA")?;
    // On macOS an ordinary sync may leave a write in the drive's cache. Other systems ignore this.
    connection.pragma_update(None, "fullfsync", true)?;
    // What is erased or removed is written over, and not merely marked as unused.
    connection.pragma_update(None, "secure_delete", true)?;
    Ok(connection)
}

fn explain(path: &Path, cause: &rusqlite::Error) -> StoreFault {
    let mend = match cause.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => "Free some space on the disk, and try again.",
        Some(ErrorCode::SystemIoFailure) => {
            "Check that the disk is connected and has free space, and try again."
        }
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
            "Close the other program that is using it, and try again."
        }
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
            "Check that you may write to it and its folder, or set FOEMAN_HOME to another."
        }
        _ => "Restore it from a copy, or set FOEMAN_HOME to another folder.",
    };
    let path = path.display();
    StoreFault(format!("The games in {path} cannot be used: {cause}. Nothing has changed. {mend}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A power cut cannot be staged in a test, so this holds to the settings that SQLite asks for.
    #[test]
    fn a_commit_waits_for_the_disk() {
        const EXTRA: u8 = 3;
        let folder = tempfile::tempdir().unwrap();
        let store = SqliteStore::open(folder.path()).unwrap();
        let setting = |name| store.connection().pragma_query_value(None, name, |row| row.get(0));
        assert_eq!(["synchronous", "fullfsync"].map(setting), [Ok(EXTRA), Ok(1)]);
    }
}
