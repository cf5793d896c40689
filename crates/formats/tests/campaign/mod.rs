//! The campaign's rules, each on a small map that is written as a file would have it.

mod battles;
mod companion;
mod files;
mod marches;
mod news;
mod policies;
mod sea;
mod self_play;
mod support;
mod targets;
mod weather;
