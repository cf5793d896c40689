//! What Foeman reads and writes: scenario and campaign files, the bundled scenarios, army lists, dice tables, saved games,
//! their stories and results, the library, set-up sheets and reports on balance.
//!
//! Bytes come in and go out through arguments and the [`save::Store`] trait, so this crate runs in
//! a browser too. It serves the `foeman` program, and its Rust interface is not a stable one.

mod archive;
pub mod army;
mod as_json;
pub mod balance;
mod bulk;
pub mod campaign;
mod cells;
pub mod challenge;
pub mod chronicle;
pub mod dice_table;
mod fingerprint;
pub mod generate;
pub mod kind;
pub mod library;
pub mod photo;
mod problem;
mod reader;
pub mod record;
pub mod rulebook;
pub mod save;
pub mod scenario;
pub mod series;
pub mod set_up_sheet;
mod text;
pub mod tournament;
pub mod view;
mod warnings;
mod word_sets;
mod workbook;
pub mod workshop;
pub mod written;

pub use archive::zipped;
pub use fingerprint::fingerprint;

/// The largest file that is read, in bytes.
pub const MOST_BYTES: usize = 16 << 20;
/// The most that any file may come to when it is unzipped.
const MOST_UNZIPPED: usize = 64 << 20;
/// How deeply any file may be nested.
const MOST_DEPTH: usize = 64;
