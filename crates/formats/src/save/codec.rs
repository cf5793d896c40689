//! Turns the engine's plain data into a store's rows, and back.

use super::{FORMAT, SaveError, StepRow};
use crate::MOST_UNZIPPED;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use foeman_engine::play::{Checkpoint, Game, Record};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io::{Read, Write};

pub(crate) fn pack_step<G: Game>(game: &G, record: &Record<G>) -> StepRow {
    StepRow {
        tap: json(&record.tap),
        lines: json(&record.lines),
        told: record.lines.iter().any(|line| !line.secret),
        progress: game.progress(&record.checkpoint.state),
        over: game.is_over(&record.checkpoint.state),
        checkpoint: pack(&record.checkpoint),
    }
}

pub(crate) fn unpack_checkpoint<G: Game>(game: &G, packed: &[u8]) -> Result<Checkpoint<G>, String> {
    let checkpoint: Checkpoint<G> = unpack(packed)?;
    game.audit(&checkpoint.state)?;
    Ok(checkpoint)
}

pub(crate) fn check_format<G: Game>(format: u32, kind: &str) -> Result<(), SaveError> {
    if format > FORMAT {
        Err(SaveError::Newer(format))
    } else if kind != G::KIND {
        Err(SaveError::OtherKind(kind.into()))
    } else {
        Ok(())
    }
}

pub(crate) fn pack(data: &impl Serialize) -> Vec<u8> {
    zip(json(data).as_bytes())
}

pub(crate) fn unpack<T: DeserializeOwned>(packed: &[u8]) -> Result<T, String> {
    parse(&unzip(packed)?)
}

pub(crate) fn json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("plain data has no map keys that JSON cannot hold")
}

pub(crate) fn parse<'a, T: Deserialize<'a>>(json: &'a [u8]) -> Result<T, String> {
    serde_json::from_slice(json).map_err(|fault| {
        format!("part of it is not as Foeman wrote it ({})", crate::text::quote(&fault.to_string()))
    })
}

pub(crate) fn zip(bytes: &[u8]) -> Vec<u8> {
    let mut zipper = GzEncoder::new(Vec::new(), Compression::default());
    zipper.write_all(bytes).and_then(|()| zipper.finish()).expect("a Vec takes any write")
}

/// Gzip carries a checksum, so damage shows here and is never read as a different game.
pub(crate) fn unzip(zipped: &[u8]) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    match GzDecoder::new(zipped).take(MOST_UNZIPPED as u64 + 1).read_to_end(&mut bytes) {
        Ok(length) if length > MOST_UNZIPPED => {
            Err("it unzips to more than the limit of 64 MiB".into())
        }
        Ok(_) => Ok(bytes),
        Err(_) => Err("it is cut short or corrupted".into()),
    }
}
