//! What the player says that one of their own teams did.

use foeman_kernel::field::Action;
use foeman_model::forces::{Effect, UnitId};
use foeman_model::ground::PlaceId;
use serde::{Deserialize, Serialize};

/// Something that one of the player's teams did, by the player's own rules.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Report {
    Moved {
        unit: UnitId,
        to: PlaceId,
    },
    Fired {
        unit: UnitId,
        target: UnitId,
        effect: Effect,
    },
    /// These two are for a rulebook that Foeman knows: what a melee did to its target, and to itself.
    Fought {
        unit: UnitId,
        target: UnitId,
        effect: Effect,
    },
    Repulsed {
        unit: UnitId,
        target: UnitId,
        effect: Effect,
    },
    Rallied(UnitId),
    /// It has left the table, for a goal.
    Left(UnitId),
}

impl Report {
    pub fn action(self) -> Action {
        match self {
            Report::Moved { to, .. } => Action::Move(to),
            Report::Fired { target, .. } => Action::Fire(target),
            Report::Fought { target, .. } | Report::Repulsed { target, .. } => {
                Action::Assault(target)
            }
            Report::Rallied(_) => Action::Recover,
            Report::Left(_) => Action::Exit,
        }
    }

    pub fn is_a_move_by(self, mover: UnitId) -> bool {
        matches!(self, Report::Moved { unit, .. } if unit == mover)
    }

    /// A shot or a rally does not.
    pub fn tells_its_place(self) -> bool {
        !matches!(self, Report::Fired { .. } | Report::Rallied(_))
    }

    pub fn unit(self) -> UnitId {
        let (Report::Moved { unit, .. }
        | Report::Fired { unit, .. }
        | Report::Fought { unit, .. }
        | Report::Repulsed { unit, .. }
        | Report::Rallied(unit)
        | Report::Left(unit)) = self;
        unit
    }
}
