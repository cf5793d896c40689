//! Each kind of game as a [`crate::play::Game`], which joins its rules to its words.

mod battle;
mod campaign;
mod series;
