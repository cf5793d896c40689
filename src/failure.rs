//! Why a command failed, and the exit status that goes with it.

use foeman_formats::save::{SaveError, StoreFault};
use std::io::Write;
use std::process::ExitCode;

/// Each holds a message that names the cause and the mend.
#[derive(Debug)]
pub enum Failure {
    /// Something that the user gave is wrong.
    BadInput(String),
    /// Something else is: the disk, say.
    Trouble(String),
}

impl Failure {
    pub fn bad_input(cause: impl ToString) -> Failure {
        Failure::BadInput(cause.to_string())
    }

    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Failure::BadInput(message) => (2, message),
            Failure::Trouble(message) => (1, message),
        };
        // A message may quote what was typed, and that must not drive the terminal.
        let message = message.replace(|it: char| it.is_control() && it != '\n', "\u{fffd}");
        let _ = writeln!(std::io::stderr(), "{message}");
        ExitCode::from(status)
    }
}

impl From<SaveError> for Failure {
    fn from(error: SaveError) -> Failure {
        let kind = if error.is_bad_input() { Failure::BadInput } else { Failure::Trouble };
        kind(error.to_string())
    }
}

impl From<StoreFault> for Failure {
    fn from(fault: StoreFault) -> Failure {
        SaveError::from(fault).into()
    }
}
