//! The commands that back up and restore the library and every game.

use super::Output;
use crate::failure::Failure;
use crate::host;
use foeman_engine::words::count;
use foeman_formats::library::backup::{self, BackupError};
use foeman_formats::save::Store;
use serde_json::json;
use std::path::Path;

pub async fn make(store: &impl Store, file: &Path) -> Result<Output, Failure> {
    let backup = backup::make(store).await.map_err(|it| failure(file, it))?;
    host::write(file, &backup.file)?;
    let done =
        format!("Your library and {} are in {}.", count(backup.games, "game"), file.display());
    Ok(Output {
        text: [done].iter().chain(&backup.left_out).cloned().collect::<Vec<_>>().join("\n"),
        json: json!({ "file": file.display().to_string(), "games": backup.games, "left_out": backup.left_out }),
    })
}

pub async fn restore(store: &impl Store, file: &Path) -> Result<Output, Failure> {
    let bytes = host::read_up_to(file, backup::MOST_BYTES)?;
    let restored = backup::restore(store, &bytes).await.map_err(|it| failure(file, it))?;
    Ok(Output {
        text: restored.in_words(),
        json: json!({ "games": restored.games, "library": restored.entries, "already": restored.already }),
    })
}

fn failure(file: &Path, error: BackupError) -> Failure {
    match error {
        BackupError::Save(error) => error.into(),
        _ => Failure::BadInput(format!("{}: {error}", file.display())),
    }
}
