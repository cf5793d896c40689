//! E16: the table is always right, so the player may overrule anything.

use foeman_kernel::field::Nerve;
use foeman_kernel::mission::Verdict;
use foeman_kernel::{commands, hidden};
use foeman_model::forces::UnitId;
use foeman_model::ground::{Lesson, PlaceId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Correction {
    /// Moves a unit, or brings it back.
    Put {
        unit: UnitId,
        place: PlaceId,
    },
    /// Takes a unit off the table, to come on again later.
    Withdraw(UnitId),
    /// A unit has left the table, for a goal.
    Left(UnitId),
    Nerve {
        unit: UnitId,
        nerve: Nerve,
    },
    Disorder {
        unit: UnitId,
        disordered: bool,
    },
    /// It is in no melee.
    Disengage(UnitId),
    LoseFigure(UnitId),
    RegainFigure(UnitId),
    Rout(UnitId),
    Destroy(UnitId),
    /// Brings a unit back, in a battle that has no map.
    Return(UnitId),
    Shelter {
        unit: UnitId,
        sheltered: bool,
    },
    /// An enemy team has one of the player's in sight and in range.
    Target {
        unit: UnitId,
        target: UnitId,
    },
    Learn(Lesson),
    Forget(Lesson),
    /// The player has played on alone, up to their go in this round.
    Round(u16),
    End(Verdict),
    Commands(commands::Correction),
    Hidden(hidden::Correction),
}

impl Correction {
    /// The unit that it is about.
    pub fn unit(self) -> Option<UnitId> {
        use Correction::*;
        match self {
            Put { unit, .. }
            | Nerve { unit, .. }
            | Disorder { unit, .. }
            | Shelter { unit, .. }
            | Target { unit, .. } => Some(unit),
            Withdraw(unit) | LoseFigure(unit) | RegainFigure(unit) | Rout(unit) | Destroy(unit)
            | Disengage(unit) | Return(unit) | Left(unit) => Some(unit),
            Commands(correction) => correction.team(),
            Learn(_) | Forget(_) | Round(_) | End(_) | Hidden(_) => None,
        }
    }
}
