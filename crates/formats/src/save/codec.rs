//! Turns the engine's plain data into a store's rows, and back.

use super::{FORMAT, SaveError, StepRow, checkpoint};
use crate::MOST_UNZIPPED;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use foeman_engine::play::{Game, Record};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io::{Read, Write};

/// It may add to the game's `setup`, which must then be saved with it.
pub(crate) fn pack_step<G: Game>(game: &G, record: &Record<G>, setup: &mut Vec<u8>) -> StepRow {
    StepRow {
        tap: json(&record.tap),
        lines: json(&record.lines),
        told: record.lines.iter().any(|line| !line.secret),
        progress: game.progress(&record.checkpoint.state),
        over: game.is_over(&record.checkpoint.state),
        checkpoint: checkpoint::pack(&json(&record.checkpoint), setup),
    }
}

/// Those that hold all through a game, as the limits of a battle within a campaign do not.
pub(crate) fn lasting_limits<G: Game>(game: &G) -> Vec<(&'static str, usize)> {
    game.id_limits(&game.start())
}

pub(crate) fn check_format(name: &str, format: u32) -> Result<(), SaveError> {
    if format > FORMAT { Err(SaveError::Newer { name: name.into(), format }) } else { Ok(()) }
}

pub(crate) fn check_kind<G: Game>(kind: &str) -> Result<(), SaveError> {
    if kind == G::KIND { Ok(()) } else { Err(SaveError::OtherKind(kind.into())) }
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

pub(crate) fn unzip_text(zipped: &[u8]) -> Result<String, String> {
    String::from_utf8(unzip(zipped)?).map_err(|_| "part of it is not text".into())
}

/// It reads the first stream, and ignores any that follow.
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
