//! What the other crates may not touch for themselves: the clock, entropy, files and the terminal.

use crate::failure::Failure;
use crate::files;
use crate::store::SqliteStore;
use foeman_formats::MOST_BYTES;
use foeman_formats::save::Time;
use foeman_formats::view::Json;
use std::io::{BufWriter, ErrorKind, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

pub fn now() -> Time {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs() as Time)
}

/// A seed for a game. The clock is good enough where the system has no random numbers to give.
pub fn entropy() -> u64 {
    let by_clock =
        |_| SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |it| it.as_nanos() as u64);
    getrandom::u64().unwrap_or_else(by_clock)
}

/// The folder that games are kept in.
pub fn home() -> Result<PathBuf, Failure> {
    let chosen = std::env::var_os("FOEMAN_HOME").filter(|it| !it.is_empty()).map(PathBuf::from);
    let usual = || Some(directories::ProjectDirs::from("", "", "foeman")?.data_dir().to_owned());
    let nowhere =
        || Failure::Trouble("There is no data folder here. Set FOEMAN_HOME to one.".into());
    chosen.or_else(usual).ok_or_else(nowhere)
}

pub fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    read_up_to(path, MOST_BYTES)
}

/// Reads no more than one byte past a limit, which is enough to be refused for it.
pub fn read_up_to(path: &Path, most: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| file_failure("read", path, &cause))?;
    Ok(bytes)
}

/// It never writes over the games themselves, by whatever name or link they are reached.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let failure = |cause| file_failure("written", path, &cause);
    if path.metadata().is_ok_and(|it| !it.is_file()) {
        return std::fs::write(path, bytes).map_err(failure);
    }
    let file = files::behind_links(path).map_err(failure)?;
    if SqliteStore::is_or_belongs_to_one(&file) {
        return Err(Failure::BadInput(format!(
            "{} is a database, such as Foeman keeps your games in, or the journal of one. It has been \
             left as it is. Give another name.",
            path.display()
        )));
    }
    files::replace(&file, bytes).map_err(failure)
}

pub fn make_folder(path: &Path) -> Result<(), Failure> {
    std::fs::create_dir_all(path).map_err(|cause| file_failure("made", path, &cause))
}

fn file_failure(verb: &str, path: &Path, cause: &std::io::Error) -> Failure {
    let path = path.display();
    let (failure, mend): (fn(String) -> Failure, _) = match cause.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            (Failure::Trouble, "Free some space on the disk, and try again.")
        }
        _ => (Failure::BadInput, "Check its name and its folder."),
    };
    failure(format!("{path} cannot be {verb}: {cause}. {mend}"))
}

pub fn print(text: &str) -> Result<(), Failure> {
    printed(writeln!(std::io::stdout(), "{text}"))
}

/// Prints it as it is made, so that it is never all in memory.
pub fn print_json(json: &Json) -> Result<(), Failure> {
    let mut out = BufWriter::new(std::io::stdout().lock());
    let written = serde_json::to_writer(&mut out, json).map_err(std::io::Error::from);
    printed(written.and_then(|()| writeln!(out)).and_then(|()| out.flush()))
}

/// A reader that has stopped listening, such as `head`, is no fault.
fn printed(written: std::io::Result<()>) -> Result<(), Failure> {
    match written {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::Trouble(format!("The output could not be written: {cause}.")))
        }
        _ => Ok(()),
    }
}

/// A Windows console shows colour codes as text until they have been switched on, which this does.
pub fn shows_colour() -> bool {
    std::io::stdout().is_terminal()
        && !anstyle_query::no_color()
        && anstyle_query::windows::enable_ansi_colors().unwrap_or(true)
}

/// On standard error, so that it stays out of any JSON.
pub fn warn(text: &str) {
    let _ = writeln!(std::io::stderr(), "Warning: {text}");
}
