//! A whole game as one file: gzipped JSON.

use super::{Identity, Note, Photos, SaveError, StepRow, Store, Whole, changes, checkpoint, codec};
use crate::{MOST_BYTES, MOST_UNZIPPED};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

/// Checkpoints are written whole until they come to this much, and after that as their changes.
const WHOLE_UP_TO: usize = 4 << 20;

#[derive(Serialize, Deserialize)]
pub(super) struct File<T> {
    /// The version of the format.
    pub foeman: u32,
    pub kind: String,
    pub name: String,
    #[serde(default)]
    pub identity: Option<Identity>,
    pub step: u32,
    pub game: Box<RawValue>,
    pub steps: Vec<T>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recipe: Option<Box<RawValue>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<StoredNote>,
}

/// A `Record`, as the JSON that was stored. It has its checkpoint, or else the changes to the last one.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredStep {
    pub tap: Box<RawValue>,
    pub lines: Box<RawValue>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub checkpoint: Option<Box<RawValue>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub changes: Option<Box<RawValue>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredNote {
    pub step: u32,
    pub text: String,
    /// A JPEG, in base64.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub photo: Option<String>,
}

/// The game with all its steps, and so with its undo and redo. It holds the enemy's secrets.
/// It is in the format that the game is stored in.
pub async fn export(store: &impl Store, name: &str) -> Result<Vec<u8>, SaveError> {
    let game = super::fetch_whole(store, name, Photos::With).await?;
    let identity = Some(game.identity());
    let Whole { head, setup, steps, recipe, notes, photos, .. } = game;
    let note = |Note { id, step, text, .. }| StoredNote {
        step,
        text,
        photo: photos.get(&id).map(|it| STANDARD.encode(it)),
    };
    let damaged = |cause| head.damaged(cause);
    let mut writer = StepWriter::default();
    let json = codec::json(&File {
        foeman: head.format,
        kind: head.kind.clone(),
        name: head.name.clone(),
        identity,
        step: head.step,
        game: codec::unpack(&setup).map_err(damaged)?,
        steps: steps
            .iter()
            .map(|it| writer.write(it, &setup))
            .collect::<Result<_, _>>()
            .map_err(damaged)?,
        recipe: recipe.and_then(|json| RawValue::from_string(json).ok()),
        notes: notes.into_iter().map(note).collect(),
    });
    let file = codec::zip(json.as_bytes());
    // A file that could not be imported again would be worse than no file.
    if json.len() > MOST_UNZIPPED || file.len() > MOST_BYTES {
        return Err(SaveError::TooLongToExport("the limit is 16 MiB, or 64 MiB unzipped".into()));
    }
    if writer.bytes > changes::MOST_IN_ALL || writer.is_too_bulky {
        return Err(SaveError::TooLongToExport(
            "the limit is 1 GiB of states, each of a million parts".into(),
        ));
    }
    Ok(file)
}

#[derive(Default)]
struct StepWriter {
    /// What the checkpoints so far come to, whole.
    bytes: usize,
    is_too_bulky: bool,
    last: Option<Value>,
}

impl StepWriter {
    fn write(&mut self, row: &StepRow, setup: &[u8]) -> Result<StoredStep, String> {
        let whole: Box<RawValue> =
            codec::parse(checkpoint::unpack(&row.checkpoint, setup)?.as_bytes())?;
        self.bytes = self.bytes.saturating_add(whole.get().len());
        let before = self.last.take();
        if self.bytes > WHOLE_UP_TO {
            self.is_too_bulky |= changes::check_bulk(whole.get()).is_err();
            self.last = Some(codec::parse(whole.get().as_bytes())?);
        }
        let changes = before.zip(self.last.as_ref()).map(|(old, new)| changes::between(&old, new));
        Ok(StoredStep {
            tap: codec::parse(row.tap.as_bytes())?,
            lines: codec::parse(row.lines.as_bytes())?,
            checkpoint: changes.is_none().then_some(whole),
            changes,
        })
    }
}
