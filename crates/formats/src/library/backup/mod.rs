//! The library and every game as one zip file. Restoring one adds what is missing, and takes nothing away.

mod contents;
mod make;
mod restore;

use crate::save::{SaveError, StoreFault};

pub use contents::is_a_backup;
pub use make::{Backup, make};
pub use restore::{Restored, restore};

/// The most that a backup may come to, zipped or not.
pub const MOST_BYTES: usize = 128 << 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("This cannot be restored: {0}. Use a file made by Foeman’s backup, unchanged.")]
    Bad(String),
    #[error("This backup was made by a newer Foeman, in format {0}. Update Foeman to restore it.")]
    Newer(u32),
    #[error("The backup is larger than the limit of 128 MiB. Export the longest games one by one.")]
    TooLarge,
    #[error(
        "A game was changed or started during the restore, so nothing has changed. Restore it again."
    )]
    Overtaken,
    #[error(transparent)]
    Save(#[from] SaveError),
}

impl From<StoreFault> for BackupError {
    fn from(fault: StoreFault) -> BackupError {
        SaveError::from(fault).into()
    }
}
