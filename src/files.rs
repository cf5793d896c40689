//! Replacing a file so that neither a failed write nor a power cut can lose both the old one and the new.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

const MOST_LINKS: usize = 40;

/// Writes beside the file and then renames. The new one has the old one's permissions.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = path.as_os_str().to_owned();
    draft.push(format!(".{}.part", std::process::id()));
    let write = |mut file: File| {
        if let Ok(old) = path.metadata() {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(bytes).and_then(|()| file.sync_all())
    };
    File::create(&draft)
        .and_then(write)
        .and_then(|()| fs::rename(&draft, path))
        .inspect_err(|_| _ = fs::remove_file(&draft))?;
    // This puts the rename on the disk, where the system lets a folder be opened.
    let _ = File::open(path.with_file_name(".")).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Where a symbolic link leads, whether or not there is a file there yet. Any other path is given back.
pub fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = path.with_file_name(target);
    }
    Err(io::Error::other("its links go round in a circle"))
}

pub fn begins_with(path: &Path, start: &[u8]) -> bool {
    let mut read = vec![0; start.len()];
    path.is_file()
        && File::open(path).and_then(|mut it| it.read_exact(&mut read)).is_ok()
        && read == start
}
