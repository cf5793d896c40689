//! A team in battle: where it is, and the state it is in.

use crate::forces::Team;
use crate::ground::PlaceId;
use crate::keywords;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    pub at: Whereabouts,
    pub figures: u16,
    pub nerve: Nerve,
    /// It has found cover, or dug in, in a place that does not protect everyone in it.
    pub sheltered: bool,
    /// The place it is on its way to, and the moves it has made toward it.
    pub march: Option<(PlaceId, u16)>,
    pub strikes: u16,
    pub medevacs: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Whereabouts {
    /// Listed, but not picked for this battle.
    Unfielded,
    /// A medic who is still with his command team.
    Attached,
    OffTable,
    At(PlaceId),
    Routed,
    Destroyed,
}

keywords! {
    pub enum Nerve { Steady = "steady", Pinned = "pinned", Suppressed = "suppressed" }
}

keywords! {
    /// The rough result of an attack, whichever rulebook settled it.
    pub enum Effect {
        None = "no-effect",
        Pinned = "pinned",
        Suppressed = "suppressed",
        Casualties = "casualties",
        Routed = "routed",
        Destroyed = "destroyed",
    }
}

impl Effect {
    /// Whether it takes a unit out of the battle.
    pub fn is_final(self) -> bool {
        matches!(self, Effect::Routed | Effect::Destroyed)
    }
}

impl Whereabouts {
    pub fn place(self) -> Option<PlaceId> {
        match self {
            Whereabouts::At(place) => Some(place),
            _ => None,
        }
    }

    /// On the table, or still to come.
    pub fn is_in_play(self) -> bool {
        matches!(self, Whereabouts::At(_) | Whereabouts::OffTable)
    }
}

impl Unit {
    pub(super) fn new(team: &Team) -> Unit {
        Unit {
            at: Whereabouts::Unfielded,
            figures: team.figures,
            nerve: Nerve::Steady,
            sheltered: false,
            march: None,
            strikes: team.strikes,
            medevacs: team.medevacs,
        }
    }

    pub fn place(&self) -> Option<PlaceId> {
        self.at.place()
    }

    /// Pinned or suppressed, and so in need of rallying.
    pub fn is_shaken(&self) -> bool {
        self.nerve != Nerve::Steady
    }

    pub(super) fn go(&mut self, to: Whereabouts) {
        *self = Unit { at: to, sheltered: false, march: None, ..*self };
    }

    /// How many moves it will have made toward a place, counting the next one.
    pub(super) fn moves_toward(&self, to: PlaceId) -> u16 {
        let made = self.march.filter(|&(place, _)| place == to).map_or(0, |(_, moves)| moves);
        made.saturating_add(1)
    }
}
