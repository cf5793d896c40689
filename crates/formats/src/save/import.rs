//! Reads an exported game, trusting it in nothing.

use super::export::{File, StoredNote, StoredStep};
use super::sieve::{self, Limits};
use super::upgrade::{Part, Upgrade};
use super::{Identity, Note, SaveError, StepRow, Time, Whole, changes, codec, notes};
use crate::{MOST_BYTES, MOST_DEPTH, bulk, photo};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use foeman_engine::play::{Game, Record};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

/// What to call an imported game.
#[derive(Clone, Copy, Debug)]
pub enum ImportAs<'a> {
    Name(&'a str),
    /// The name in the file, which must be free.
    ItsOwnName,
    /// The name in the file, with a number after it if that is taken.
    AFreeName,
}

/// Read first and alone, so that a newer file is refused as newer and not as broken.
#[derive(Deserialize)]
struct Label {
    foeman: u32,
    #[serde(default)]
    kind: String,
    #[serde(default)]
    name: String,
}

/// A file that says that it is an export.
pub(super) struct Labelled {
    label: Label,
    json: Vec<u8>,
}

impl Labelled {
    pub fn read(file: &[u8]) -> Result<Labelled, SaveError> {
        let json = unwrap(file).map_err(SaveError::BadExport)?;
        if bulk::of_json(&json).depth > MOST_DEPTH {
            let cause = format!("it is nested more than the limit of {MOST_DEPTH} deep");
            return Err(SaveError::BadExport(cause));
        }
        let label = serde_json::from_slice(&json).ok().filter(|it: &Label| it.foeman > 0);
        let label = label.ok_or(SaveError::BadExport("it is not a whole exported game".into()))?;
        codec::check_format(&label.name, label.foeman)?;
        Ok(Labelled { label, json })
    }

    pub fn kind(&self) -> &str {
        &self.label.kind
    }

    pub fn name(&self) -> &str {
        &self.label.name
    }
}

pub(super) fn unpack<G: Game>(file: &Labelled, name: &str, now: Time) -> Result<Whole, SaveError> {
    codec::check_kind::<G>(file.kind())?;
    let file: File<&RawValue> = codec::parse(&file.json).map_err(SaveError::BadExport)?;
    let (game, rows) = read_steps::<G>(&file).map_err(SaveError::BadExport)?;
    let mut whole = super::assemble(name, &game, rows, file.step, now)?;
    whole.filing.identity = file.identity.or(Some(Identity::by_name(&file.name)));
    whole.recipe = file.recipe.map(|json| json.get().into());
    read_notes(file.notes, &mut whole).map_err(SaveError::BadExport)?;
    Ok(whole)
}

fn read_notes(stored: Vec<StoredNote>, whole: &mut Whole) -> Result<(), String> {
    if stored.len() > notes::MOST_NOTES {
        return Err(format!("it has more than the limit of {} notes", notes::MOST_NOTES));
    }
    for (id, StoredNote { step, text, photo }) in (1..).zip(stored) {
        let jpeg = |photo| photo::admit(STANDARD.decode(photo).ok()?);
        let photo = photo.map(|it| jpeg(it).ok_or("a photo in it is not a JPEG")).transpose()?;
        if step > whole.head.last_step
            || notes::tidy(&text).as_ref() != Ok(&text)
            || (text.is_empty() && photo.is_none())
        {
            return Err("a note in it is not as Foeman wrote it".into());
        }
        whole.notes.push(Note { id, step, text, photo_bytes: photo.as_ref().map_or(0, Vec::len) });
        whole.photos.extend(photo.map(|photo| (id, photo)));
    }
    match whole.photos.values().map(Vec::len).sum() {
        ..=notes::MOST_PHOTO_BYTES => Ok(()),
        _ => Err("it has more than the limit of 12 MiB of photos".into()),
    }
}

/// The JSON in a file, which a browser or a curious player may already have unzipped.
fn unwrap(file: &[u8]) -> Result<Vec<u8>, String> {
    match file {
        _ if file.len() > MOST_BYTES => Err("it is larger than the limit of 16 MiB".into()),
        [0x1f, 0x8b, ..] => codec::unzip(file),
        _ => Ok(crate::text::decode(file).unwrap_or_default().into_bytes()),
    }
}

/// A game's setup and steps, as a store holds them.
type Rows = (Vec<u8>, Vec<StepRow>);

fn read_steps<G: Game>(file: &File<&RawValue>) -> Result<(G, Rows), String> {
    if file.step as usize >= file.steps.len() {
        return Err(format!("it stands at step {}, which it does not hold", file.step));
    }
    let upgrade =
        || changes::parse(file.game.get()).map(|it| Upgrade::from(file.foeman, G::KIND, it));
    let upgrade = Upgrade::is_needed(file.foeman).then(upgrade).transpose()?;
    let game: G = match &upgrade {
        Some(upgrade) => codec::parse(codec::json(&upgrade.scenario).as_bytes())?,
        None => codec::parse(file.game.get().as_bytes())?,
    };
    let (mut before, mut setup) = (None::<G::State>, Vec::new());
    let mut reader = StepReader { upgrade, ..StepReader::default() };
    let row = |step: &&RawValue| {
        let record: Record<G> = reader.read(codec::parse(step.get().as_bytes())?)?;
        let limits = game.id_limits(&record.checkpoint.state);
        if before.is_none() {
            check_values(&game, &limits)?;
        }
        check_values(&record, &limits)?;
        game.audit(&record.checkpoint.state)?;
        game.audit_step(before.as_ref(), &record)?;
        if before.is_none() {
            setup = codec::pack(&game);
        }
        let row = codec::pack_step(&game, &record, &mut setup);
        before = Some(record.checkpoint.state);
        Ok(row)
    };
    let rows = file.steps.iter().map(row).collect::<Result<_, String>>()?;
    Ok((game, (setup, rows)))
}

#[derive(Default)]
struct StepReader {
    upgrade: Option<Upgrade>,
    /// The last checkpoint in the file's own format, since that is what its changes are made to.
    last: String,
    /// The same, once there have been changes to make to it.
    changed: Option<Value>,
    bytes: usize,
}

impl StepReader {
    fn read<G: Game>(&mut self, step: StoredStep) -> Result<Record<G>, String> {
        match (step.checkpoint, step.changes) {
            (Some(whole), None) => (self.last, self.changed) = (whole.get().into(), None),
            (None, Some(changes)) if !self.last.is_empty() => {
                let mut checkpoint =
                    self.changed.take().map_or_else(|| changes::parse(&self.last), Ok)?;
                changes::make(&mut checkpoint, &changes)?;
                (self.last, self.changed) = (codec::json(&checkpoint), Some(checkpoint));
                changes::check_bulk(&self.last)?;
            }
            _ => return Err("a step in it has no state".into()),
        }
        self.bytes += self.last.len();
        if self.bytes > changes::MOST_IN_ALL {
            return Err("its states come to more than the limit of 1 GiB".into());
        }
        Ok(Record {
            tap: self.parse(Part::Tap, step.tap.get())?,
            lines: self.parse(Part::Lines, step.lines.get())?,
            checkpoint: self.parse(Part::Checkpoint, &self.last)?,
        })
    }

    fn parse<T: DeserializeOwned>(&self, part: Part, json: &str) -> Result<T, String> {
        let Some(upgrade) = &self.upgrade else { return codec::parse(json.as_bytes()) };
        changes::check_bulk(json)?;
        codec::parse(upgrade.text(part, json)?.as_bytes())
    }
}

/// Checks a game, and a state of it, that have come with no steps.
pub(crate) fn check_from_outside<G: Game>(game: &G, state: &G::State) -> Result<(), String> {
    check_values(&(game, state), &game.id_limits(state))?;
    game.audit(state)
}

fn check_values(data: &impl Serialize, limits: Limits) -> Result<(), String> {
    let json = codec::json(data);
    sieve::check_ids(&json, limits).and_then(|()| sieve::check_text(&json))
}
