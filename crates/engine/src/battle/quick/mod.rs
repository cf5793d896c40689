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
mod factor;
mod fighter;
mod fire;
mod forecast;
mod hand;
mod legal;
mod movement;
mod objective;
mod paths;
mod procedures;
mod spotting;
mod tables;

use crate::ground::{Costs, PlaceSet};
use crate::memo::{Memo, Memos};

pub(super) use act::Activation;
pub(super) use beset::beset;
pub use check::{Check, Leader};
pub use close_combat::Clash;
pub use deed::{Deed, Feat};
pub use factor::{Factor, Factors};
pub use fighter::{Fighter, Harm, Posture, SUPPRESSING_PINS};
pub use fire::{Shot, Volley};
pub use forecast::{Forecast, Outcome, Risk};
use hand::hand;
pub use hand::{Purpose, Throw};
pub(super) use legal::add_actions;
pub(crate) use procedures::{PROCEDURES, Trial};
pub(super) use spotting::{look, look_around};
pub use tables::Tables;

/// What the quick rules need to know of a scenario's ground, worked out when it is first wanted.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Charts {
    /// For each place, those where a team is spotted from it without a throw.
    plain: Memo<Vec<PlaceSet>>,
    /// For each place, gait and mobility, the moves that can be made.
    paths: Memos<Vec<paths::Path>>,
    /// For each mobility, the moves to the objective.
    objective: [Memo<Costs>; 2],
    /// The scenario as it is played on a sand table.
    pub(super) model: Memo<Box<super::Scenario>>,
}

/// Q14: how long a battle on screen lasts when its scenario does not say.
pub const USUAL_ROUNDS: u16 = 12;
