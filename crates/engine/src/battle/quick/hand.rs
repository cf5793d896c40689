//! The quick rules' dice, each labelled so that a player can be asked to throw it.

use super::{Check, Factors, Volley};
use crate::battle::Question;
use crate::battle::hazards::Menace;
use crate::dice::Face;
use crate::forces::UnitId;
use crate::ground::PlaceId;
use serde::{Deserialize, Serialize};

/// One die that the quick rules want.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Throw {
    pub unit: UnitId,
    pub purpose: Purpose,
    /// When it is the second of a pair, what the first showed.
    pub first: Option<Face>,
    /// The last pair was level, and is being thrown again.
    pub again: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Purpose {
    Shot {
        volley: Volley,
        target: UnitId,
        factors: Factors,
    },
    Clash {
        target: UnitId,
        attack: Factors,
        defence: Factors,
    },
    Cross(PlaceId, Check),
    Spot(Check),
    Rally(UnitId, Check),
    Treat(UnitId, Check),
    Leader,
    /// These two are hazards' attacks on the unit.
    Plants {
        attack: Factors,
        defence: Factors,
    },
    Wizard(Factors),
    /// A card's attack on it.
    Unseen(Menace, Factors),
}

/// Throws for one purpose: openly, or in secret for a team that the player cannot see.
pub(super) fn hand<R: crate::play::RefereeOf<crate::battle::Scenario>>(
    referee: &mut R,
    unit: UnitId,
    purpose: Purpose,
    open: bool,
) -> crate::referee::Labelled<'_, R, impl Fn(Option<Face>, bool) -> Question> {
    let label = move |first, again| Question::Quick(Throw { unit, purpose, first, again });
    referee.labelled(open, label)
}
