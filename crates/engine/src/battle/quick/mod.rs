//! The quick rules, Q1 to Q14, which settle everything on screen and any one combat on the table.
//!
//! They are Foeman's own, and the manual has them on one page. Every throw's factors come from the
//! thrower's own view, so the odds that a player is shown are the odds that are thrown.

mod act;
mod attack;
mod beset;
mod check;
mod close_combat;
mod combat;
mod deed;
mod fighter;
mod fire;
mod forecast;
mod hand;
mod legal;
mod movement;
mod paths;
mod spotting;

pub(super) use act::Activation;
pub(super) use beset::beset;
pub use check::{Check, Leader};
pub use close_combat::Clash;
pub use deed::{Deed, Feat};
pub use fighter::{Fighter, Harm, Posture, SUPPRESSING_PINS};
pub use fire::{Aspect, Range, Shot, Volley};
pub use foeman_model::options::quick::{Factor, Factors, Tables};
pub use forecast::{Forecast, Outcome, Risk};
use hand::hand;
pub use hand::{Purpose, Throw};
pub(super) use legal::add_actions;
pub(super) use spotting::{look, look_around};

pub use foeman_model::scenario::USUAL_ROUNDS;
