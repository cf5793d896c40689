//! The files that releases saved. None is ever rewritten.

use crate::play::support::{unzip, zip};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use foeman_formats::save::{StoreFault, Whole};
use foeman_offline::{Batch, Rows};
use serde_json::Value;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::ops::RangeInclusive;
use std::path::Path;

pub const RELEASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released");
pub const RELEASE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/0.1.0");
const EARLIER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/play/released");

pub struct Export {
    /// No two have the same, and it is that of the game's pins.
    pub name: String,
    pub file: Vec<u8>,
}

/// Every one, those in the backup included.
pub fn exports() -> Vec<Export> {
    let folders = [EARLIER.into(), format!("{RELEASE}/exports")];
    let paths = folders.into_iter().flat_map(|it| fs::read_dir(it).unwrap());
    let loose = paths.map(|it| it.unwrap().path()).map(|path| Export {
        name: path.file_stem().unwrap().to_str().unwrap().into(),
        file: fs::read(path).unwrap(),
    });
    loose.chain(backed_up()).collect()
}

pub fn export(name: &str) -> Export {
    exports().into_iter().find(|it| it.name == name).unwrap()
}

/// The games of the backup, which are those of the store too.
pub fn backed_up() -> Vec<Export> {
    let backup = fs::File::open(format!("{RELEASE}/backup.zip")).unwrap();
    let mut backup = zip::ZipArchive::new(backup).unwrap();
    let mut read = |name: &str| {
        let mut file = Vec::new();
        backup.by_name(name).unwrap().read_to_end(&mut file).unwrap();
        file
    };
    let contents: Value = serde_json::from_slice(&read("contents.json")).unwrap();
    let export = |game: &Value| Export {
        name: game["name"].as_str().unwrap().into(),
        file: read(game["file"].as_str().unwrap()),
    };
    contents["games"].as_array().unwrap().iter().map(export).collect()
}

/// Each with the name of its pins.
pub fn codes() -> Vec<(String, String)> {
    let text = fs::read_to_string(format!("{RELEASE}/codes.txt")).unwrap();
    let pairs = text.lines().map(|line| line.split_once(' ').unwrap());
    pairs.map(|(name, code)| (format!("code-{name}"), code.into())).collect()
}

impl Export {
    /// The game as its release would have stored it, with the JSON that is in the file.
    pub fn old_rows(&self) -> Whole {
        let mut game = super::imported(&self.file, &self.name).0.take().remove(&self.name).unwrap();
        let file = unzip(&self.file);
        game.head.format = file["foeman"].as_u64().unwrap() as u32;
        game.setup = zip(file["game"].to_string().as_bytes());
        let steps = file["steps"].as_array().unwrap().iter().zip(checkpoints(&file));
        for (row, (step, checkpoint)) in game.steps.iter_mut().zip(steps) {
            (row.tap, row.lines) = (step["tap"].to_string(), step["lines"].to_string());
            row.checkpoint = zip(checkpoint.to_string().as_bytes());
        }
        game
    }
}

/// Those of an export's steps, each made whole.
pub fn checkpoints(file: &Value) -> impl Iterator<Item = Value> {
    file["steps"].as_array().unwrap().iter().scan(Value::Null, |checkpoint, step| {
        if let Some(whole) = step.get("checkpoint") {
            checkpoint.clone_from(whole);
        }
        for change in step["changes"].as_array().into_iter().flatten() {
            *checkpoint.pointer_mut(change[0].as_str().unwrap()).unwrap() = change[1].clone();
        }
        Some(checkpoint.clone())
    })
}

/// The rows of a browser's database.
#[derive(Default)]
pub struct Phone(pub RefCell<BTreeMap<String, Vec<u8>>>);

impl Phone {
    /// What a release's own `RowStore` wrote for four of its store's games. The file has each row in base64.
    pub fn of(release: impl AsRef<Path>) -> Phone {
        let rows = unzip(&fs::read(release.as_ref().join("phone.json.gz")).unwrap());
        let rows: BTreeMap<String, String> = serde_json::from_value(rows).unwrap();
        let rows = rows.into_iter().map(|(key, row)| (key, STANDARD.decode(row).unwrap()));
        Phone(RefCell::new(rows.collect()))
    }

    pub fn keep_in(self, release: &Path) {
        let rows = self.0.take().into_iter().map(|(key, row)| (key, STANDARD.encode(row)));
        let file = serde_json::to_vec(&rows.collect::<BTreeMap<_, _>>()).unwrap();
        fs::write(release.join("phone.json.gz"), zip(&file)).unwrap();
    }
}

impl Rows for &Phone {
    async fn read(&self, keys: RangeInclusive<String>) -> Result<Vec<Vec<u8>>, StoreFault> {
        Ok(self.0.borrow().range(keys).map(|(_, row)| row.clone()).collect())
    }

    async fn write(&self, Batch { erase, put }: Batch) -> Result<(), StoreFault> {
        let mut rows = self.0.borrow_mut();
        rows.retain(|key, _| !erase.iter().any(|keys| keys.contains(key)));
        rows.extend(put);
        Ok(())
    }
}
