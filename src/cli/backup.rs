//! The commands that back up and restore the library and every game.

use super::Output;
use crate::failure::Failure;
use crate::host;
use foeman_engine::words::{count, list};
use foeman_formats::library::backup::{self, Backup, BackupError};
use foeman_formats::save::Store;
use serde_json::json;
use std::path::{Path, PathBuf};

/// How many of the things that would be lost are named.
const MOST_NAMED: usize = 3;

/// An older backup is replaced only if nothing would be lost with it.
pub async fn make(store: &impl Store, file: &Path) -> Result<Output, Failure> {
    let backup = backup::make(store).await.map_err(|it| failure(file, it))?;
    let lost = backup.lacks_from(store, &already_in(file)?).await?;
    if !lost.is_empty() {
        return Err(keep_both(store, &backup, file, lost).await?);
    }
    write(store, &backup, file).await?;
    if backup.games == 0 {
        host::warn(&format!("No game in {} was backed up.", host::home()?.display()));
    }
    let done =
        format!("Your library and {} are in {}.", count(backup.games, "game"), file.display());
    Ok(Output {
        text: [done].iter().chain(&backup.left_out).cloned().collect::<Vec<_>>().join("\n"),
        json: json!({ "file": file.display().to_string(), "games": backup.games, "left_out": backup.left_out }),
    })
}

/// For a command that would write something else over a file.
pub fn refuse_to_replace_one(file: &Path) -> Result<(), Failure> {
    if backup::is_a_backup(&already_in(file).unwrap_or_default()) {
        let file = file.display();
        return Err(Failure::BadInput(format!(
            "{file} is a backup, and has been left as it is. Give another name."
        )));
    }
    Ok(())
}

async fn write(store: &impl Store, backup: &Backup, file: &Path) -> Result<(), Failure> {
    host::write(file, &backup.file)?;
    // A store that cannot be written can still be backed up. The next backup is then only more careful.
    let _ = backup.note_as_written(store).await;
    Ok(())
}

fn already_in(file: &Path) -> Result<Vec<u8>, Failure> {
    if file.is_file() { host::read_up_to(file, backup::MOST_BYTES) } else { Ok(Vec::new()) }
}

/// Leaves the older backup, writes the new one beside it, and gives what to say.
async fn keep_both(
    store: &impl Store,
    backup: &Backup,
    file: &Path,
    mut lost: Vec<String>,
) -> Result<Failure, Failure> {
    if lost.len() > MOST_NAMED + 1 {
        let more = lost.split_off(MOST_NAMED).len();
        lost.push(format!("{more} more"));
    }
    let (old, home) = (file.display(), host::home()?);
    let kept = format!(
        "{old} has been left as it is, since it may have the only good copy of {}.",
        list(lost)
    );
    if backup.is_empty() && backup.left_out.is_empty() {
        return Ok(Failure::BadInput(format!(
            "{kept} There is nothing to back up in {}. Check FOEMAN_HOME, or restore that backup.",
            home.display()
        )));
    }
    let spare = spare_name(store, backup, file).await?;
    write(store, backup, &spare).await?;
    let mend = format!(
        "The new backup, of {}, is in {} instead. To back up to {old} again, restore it first, or \
         delete it if you no longer want what it has.",
        count(backup.games, "game"),
        spare.display()
    );
    Ok(Failure::Trouble([&[kept], &backup.left_out[..], &[mend]].concat().join("\n")))
}

/// `games-2.zip`, or the next number that is free or has a backup which can be replaced.
async fn spare_name(store: &impl Store, backup: &Backup, file: &Path) -> Result<PathBuf, Failure> {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let mut number = 2;
    loop {
        let spare = file.with_file_name(format!("{stem}-{number}.zip"));
        let old = already_in(&spare)?;
        if !spare.exists()
            || (backup::is_a_backup(&old) && backup.lacks_from(store, &old).await?.is_empty())
        {
            return Ok(spare);
        }
        number += 1;
    }
}

pub async fn restore(store: &impl Store, file: &Path) -> Result<Output, Failure> {
    let bytes = host::read_up_to(file, backup::MOST_BYTES)?;
    let restored = backup::restore(store, &bytes).await.map_err(|it| failure(file, it))?;
    Ok(Output {
        text: restored.in_words(),
        json: json!({
            "games": restored.games, "updated": restored.updated,
            "library": restored.entries, "already": restored.already,
        }),
    })
}

fn failure(file: &Path, error: BackupError) -> Failure {
    match error {
        BackupError::Save(error) => error.into(),
        _ => Failure::BadInput(format!("{}: {error}", file.display())),
    }
}
