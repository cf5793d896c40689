//! Whole games, played through the store and the pages with no server.
//!
//! A new scenario or mix of systems joins the random-play harness, the secrecy test and the
//! transcripts by being added to [`mixes::MIXES`].

mod army_page;
mod at_once;
mod balance;
mod browser;
mod campaign;
mod choices;
mod combinations;
mod endings;
mod fairness;
mod grammar;
mod harness;
mod leaders;
mod marshal;
mod missions;
mod mixes;
mod pages;
mod rolls;
mod rulebooks;
mod saves;
mod screens;
mod second_thoughts;
mod secrecy;
mod self_play;
mod series;
mod set_up;
mod story;
pub mod support;
mod surprise;
mod tables;
mod tabletop;
mod transcripts;
mod workshop;
