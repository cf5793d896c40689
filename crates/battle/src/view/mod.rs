//! The parts of what a front end may know of a battle.
//!
//! Each is built up field by field from a side's view or the orders that the player has been given,
//! and never by cutting secrets out of the state.

mod card;
mod leaders;
mod reveal;
mod scoreboard;

pub use crate::headquarters::March;
pub use crate::piece::Piece;
pub use card::Card;
pub use leaders::{ActiveView, BodyView, LeaderView, StaffView};
pub use reveal::{Reckoning, Reveal};
pub use scoreboard::{Entry, Scoreboard};
