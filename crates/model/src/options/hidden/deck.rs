//! I12: a card, as data. The article's are lost to us, so the kinds and the decks are all ours.

use crate::forces::Role;
use foeman_base::keywords;
use serde::{Deserialize, Serialize};

pub const MOST_CARDS: usize = 500;

foeman_base::id!(CardId = "#card");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub kind: Kind,
    pub title: String,
    /// It may have `{unit}` for the team that drew it, and `{place}` for where it happens.
    pub story: String,
    /// The most teams that it brings on, or points that it changes.
    pub count: u8,
    /// The only teams that will do.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    /// For an arrival. With none, it is whichever live edge is nearest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub edge: Option<Flank>,
}

keywords! {
    /// What a card does.
    pub enum Kind {
        FalseAlarm = "false-alarm",
        /// These three attack from nowhere, and bring on no team.
        Sniper = "sniper",
        Mine = "mine",
        Shells = "shells",
        /// These five bring teams on.
        Volley = "volley",
        Charge = "charge",
        Sighting = "sighting",
        Arrival = "arrival",
        FromBehind = "from-behind",
        /// Cleared ground turns hostile.
        Infiltration = "infiltration",
        /// Live ground is cleared.
        Guide = "guide",
        /// The unit is pinned.
        Panic = "panic",
        /// The unit is held up, as by an obstacle.
        Obstacle = "obstacle",
        /// The enemy's shaken teams are steady again.
        Rally = "rally",
        /// An enemy team goes back into hiding.
        Withdrawal = "withdrawal",
    }
}

keywords! {
    /// An edge of the table, as the player sees it.
    pub enum Flank { Far = "far", Left = "left", Right = "right", Near = "near" }
}

impl Kind {
    pub fn brings_teams(self) -> bool {
        use Kind::*;
        matches!(self, Volley | Charge | Sighting | Arrival | FromBehind)
    }
}
