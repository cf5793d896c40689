//! The rules of Foeman: dice, ground, forces, battles, campaigns and the words that tell of them.
//!
//! Nothing here reads a file, a clock or a global, and no rule uses a float, so one seed and the
//! same answers give the same game on every platform.
//!
//! This crate serves the `foeman` program. Its Rust interface is not a stable one.

pub mod battle;
pub mod campaign;
pub mod fight;
mod games;
pub mod phase;
pub mod play;
pub mod procedure;
pub mod series;
pub mod simulation;
pub mod situation;
pub mod words;

pub use foeman_base::{dice, keyword, keywords, memo, own_dice, referee, text, umpire};
pub use foeman_doctrines::{doctrine, envelopment, goals, greedy, marshal, opportunist, sandtable};
pub use foeman_model::options::{initiative, leaders};
pub use foeman_model::{army, forces, ground, rulebook, setup};
