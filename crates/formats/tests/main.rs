//! The formats' tests. They are one program, so that they are linked once and share the cores.

mod campaign;
mod generate;
mod initiative;
mod leaders;
mod missions;
mod own;
mod rulebooks;
mod scenarios;
#[path = "../../../tests/soak.rs"]
mod soak;
mod starts;
mod warnings;
