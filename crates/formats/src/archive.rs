//! Zip files from outside, which are never unzipped past a limit whatever they say of themselves.

use crate::problem::{Origin, Problem};
use std::io::{Cursor, Read, Write};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

pub(crate) struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// How many more bytes may be unzipped.
    room: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unopened {
    Damaged,
    TooLarge,
}

pub(crate) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8], room: usize) -> Result<Archive<'a>, Unopened> {
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Unopened::Damaged)?;
        if zip.decompressed_size().is_some_and(|size| size > room as u128) {
            return Err(Unopened::TooLarge);
        }
        Ok(Archive { zip, room })
    }

    /// Its files, without the folders and the copies that a Mac adds.
    pub fn names(&self) -> Vec<String> {
        let names = self.zip.file_names().filter_map(|name| Some(name.ok()?.into_owned()));
        names.filter(|name| !name.ends_with('/') && !name.starts_with("__MACOSX/")).collect()
    }

    pub fn read(&mut self, name: &str) -> Result<Vec<u8>, Unopened> {
        let (file, mut bytes) =
            (self.zip.by_name(name).map_err(|_| Unopened::Damaged)?, Vec::new());
        file.take(self.room as u64 + 1).read_to_end(&mut bytes).map_err(|_| Unopened::Damaged)?;
        self.room = self.room.checked_sub(bytes.len()).ok_or(Unopened::TooLarge)?;
        Ok(bytes)
    }
}

impl From<Unopened> for Problem {
    fn from(why: Unopened) -> Problem {
        match why {
            Unopened::Damaged => Origin::File.problem(
                "It is a zip file that is damaged, or has a password.",
                "Save it again from the program that made it.",
            ),
            Unopened::TooLarge => Origin::File.problem(
                "Unzipped, it is larger than the limit of 64 MiB.",
                "Check that it is the right file.",
            ),
        }
    }
}

/// Some files as one. They are only stored, since exports, photos and PNGs are compressed already.
pub fn zipped(files: &[(String, Vec<u8>)]) -> Option<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(
            name,
            SimpleFileOptions::default().compression_method(CompressionMethod::Stored),
        )
        .ok()?;
        zip.write_all(bytes).ok()?;
    }
    Some(zip.finish().ok()?.into_inner())
}
