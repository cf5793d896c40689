//! What a scenario settles about the opportunist.

use foeman_base::keywords;
use serde::{Deserialize, Serialize};

pub const MOST_PLAN_CARDS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// I17: added to every leader's quality.
    pub leadership: i8,
    /// I15: with none, its plan never changes.
    pub plan_cards: Vec<PlanCard>,
}

keywords! {
    /// A kind of objective.
    pub enum Goal { Deny = "deny", Seize = "seize", Route = "route", Exit = "exit" }
}

/// A change of plan in mid-battle. The article's are lost to us, so these are ours.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanCard {
    pub title: String,
    pub story: String,
    /// With none, the objective stands.
    pub goal: Option<Goal>,
    /// Added to every opportunity test, until the next card.
    pub boldness: i8,
}
