//! The built program, serving a store of its own, and a browser's connection to it.

use serde_json::Value;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_foeman");

pub struct Server {
    pub home: TempDir,
    process: Child,
    address: String,
    connection: BufReader<TcpStream>,
}

impl Server {
    /// Its store is on the same disk as the build, since a temporary folder may be only memory.
    pub fn start() -> Server {
        let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let mut serve = Command::new(PROGRAM);
        serve.args(["serve", "--port", "0", "--no-open"]).env("FOEMAN_HOME", home.path());
        let mut process = serve.stdout(Stdio::piped()).spawn().unwrap();
        let greeting =
            BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let address = greeting.split('/').nth(2).unwrap().to_owned();
        let connection = BufReader::new(TcpStream::connect(&address).unwrap());
        Server { home, process, address, connection }
    }

    /// The program, to be run on its store.
    pub fn program(&self, words: &[&str]) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(words).env("FOEMAN_HOME", self.home.path()).current_dir(self.home.path());
        command
    }

    pub fn command(&self, words: &[&str]) -> Value {
        let output = self.program(words).arg("--json").output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// Returns once the whole response has been read.
    pub fn request(&mut self, line: &str, body: &str, status: &str) -> Vec<u8> {
        let (host, length) = (&self.address, body.len());
        let request =
            format!("{line} HTTP/1.1\r\nHost: {host}\r\nContent-Length: {length}\r\n\r\n{body}");
        self.connection.get_mut().write_all(request.as_bytes()).unwrap();
        let lines = self.connection.by_ref().lines().map(Result::unwrap);
        let head: Vec<String> = lines.take_while(|it| !it.is_empty()).collect();
        assert!(head[0].contains(status), "{line} {body}: {}", head[0]);
        let length = head.iter().find_map(|it| it.strip_prefix("content-length: ")).unwrap();
        let mut answer = vec![0; length.parse().unwrap()];
        self.connection.read_exact(&mut answer).unwrap();
        answer
    }

    pub fn peak_mib(&self) -> f64 {
        peak_mib(&self.process)
    }

    pub fn file_mib(&self, name: &str) -> f64 {
        self.home.path().join(name).metadata().unwrap().len() as f64 / f64::from(1 << 20)
    }
}

/// The most that has been resident so far, where the system is Linux.
pub fn peak_mib(process: &Child) -> f64 {
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", process.id())).unwrap_or_default();
    let kib =
        status.split("VmHWM:").nth(1).and_then(|it| it.split_whitespace().next()?.parse().ok());
    kib.unwrap_or(f64::NAN) / 1024.0
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
