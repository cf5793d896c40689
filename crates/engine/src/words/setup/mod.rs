//! The set-up in words: a thrown table, two armies in their strips, and the hazards.

mod armies;
mod hazards;
pub(super) mod rules;
mod table;

pub use armies::Rank;
pub(super) use armies::strip_label;
pub(super) use hazards::menace_rule;
