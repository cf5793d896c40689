//! The rules of Foeman: dice, ground, forces, battles, campaigns and the words that tell of them.
//!
//! Nothing here reads a file, a clock or a global, and no rule uses a float, so one seed and the
//! same answers give the same game on every platform.
//!
//! This crate serves the `foeman` program. Its Rust interface is not a stable one.

pub mod army;
mod as_printed;
pub mod battle;
pub mod campaign;
pub mod dice;
pub mod envelopment;
pub mod forces;
pub mod greedy;
pub mod ground;
mod id;
pub mod initiative;
pub mod keyword;
pub mod leaders;
pub mod marshal;
pub mod memo;
pub mod opportunist;
pub mod own_dice;
pub mod play;
pub mod procedure;
pub mod setup;
pub mod simulation;
pub mod umpire;
pub mod words;
