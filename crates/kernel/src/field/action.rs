//! The things that a unit can be ordered to do.

use foeman_model::forces::UnitId;
use foeman_model::ground::PlaceId;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Hold,
    /// Come on from off the table.
    Enter(PlaceId),
    /// Move to a neighbouring place, or toward it.
    Move(PlaceId),
    /// Get into cover, in this place or a neighbouring one.
    TakeCover(PlaceId),
    Fire(UnitId),
    Strike(UnitId),
    /// Close with a team next door. On the table, only formal troops and those with no range do.
    Assault(UnitId),
    /// Look for hidden teams. Only the quick rules have this.
    Spot,
    /// Rally another team.
    Rally(UnitId),
    /// Try to rally itself.
    Recover,
    /// Treat a casualty in the place where the medic stands.
    Treat(PlaceId),
    /// Send out this medic. It is free: the team still has its activation.
    Detach(UnitId),
    /// Have the casualties in a place flown out. It is free.
    Medevac(PlaceId),
    /// Leave the table, for one of its side's goals.
    Exit,
}

/// What one unit may do. It is seldom long enough to need the heap.
pub type Actions = SmallVec<[Action; 32]>;

impl Action {
    /// The opposing unit that it attacks.
    pub fn target(self) -> Option<UnitId> {
        match self {
            Action::Fire(target) | Action::Strike(target) | Action::Assault(target) => Some(target),
            _ => None,
        }
    }

    /// The place that it takes the unit to, or toward.
    pub fn destination(self) -> Option<PlaceId> {
        match self {
            Action::Enter(to) | Action::Move(to) | Action::TakeCover(to) => Some(to),
            _ => None,
        }
    }

    /// Whether the unit still has its activation afterwards.
    pub fn is_free(self) -> bool {
        matches!(self, Action::Detach(_) | Action::Medevac(_))
    }

    /// Whether it is done for other teams. One unit's doing it is enough for the whole side.
    pub fn is_aid(self) -> bool {
        matches!(self, Action::Rally(_) | Action::Treat(_) | Action::Medevac(_))
    }
}
