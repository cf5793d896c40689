//! Runs the program with a data folder of its own.

use serde_json::Value;
use std::path::PathBuf;
use std::process::{Command, Output};

pub struct Foeman(pub tempfile::TempDir);

impl Foeman {
    pub fn new() -> Foeman {
        Foeman(tempfile::tempdir().unwrap())
    }

    /// The program, to be run in its data folder with these words, parted by spaces.
    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_foeman"));
        command.args(words.split(' ')).env("FOEMAN_HOME", self.0.path()).current_dir(self.0.path());
        command
    }

    pub fn run(&self, words: &str) -> Output {
        self.command(words).output().unwrap()
    }

    pub fn text(&self, words: &str) -> String {
        let output = self.run(words);
        assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn json(&self, words: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{words} --json"))).unwrap()
    }

    /// Checks that a command is refused as bad input, with a message that names the cause.
    #[track_caller]
    pub fn refuses(&self, words: &str, cause: &str) {
        assert_refused(&self.run(words), 2, cause);
    }

    /// The same, for trouble that is not the player's doing.
    #[track_caller]
    pub fn fails(&self, words: &str, cause: &str) {
        assert_refused(&self.run(words), 1, cause);
    }

    /// No file may grow past so many blocks, which is how a full disk looks to the program.
    #[cfg(unix)]
    pub fn with_room_for(&self, blocks: usize, words: &str) -> Output {
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {words}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_foeman")]);
        shell.env("FOEMAN_HOME", self.0.path()).current_dir(self.0.path()).output().unwrap()
    }

    pub fn store_file(&self) -> PathBuf {
        self.0.path().join("games.sqlite")
    }

    pub fn store(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.store_file()).unwrap()
    }

    pub fn store_bytes(&self) -> Vec<u8> {
        std::fs::read(self.store_file()).unwrap()
    }

    pub fn write(&self, file: &str, text: &str) {
        std::fs::write(self.0.path().join(file), text).unwrap();
    }
}

#[track_caller]
pub fn assert_refused(output: &Output, status: i32, cause: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(status) && message.contains(cause), "{cause}: {message}");
}
