//! Games and the library in one SQLite file, which any number of Foeman processes may share.

mod layout;
mod queries;
mod rows;

use foeman_formats::save::StoreFault;
use rusqlite::{Connection, ErrorCode, Transaction, TransactionBehavior};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

const FILE: &str = "games.sqlite";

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
        store.bring_up_to_date().map(|()| store)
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
    connection.pragma_update(None, "synchronous", "FULL")?;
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
