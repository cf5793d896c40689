//! The quick rules' dice, each labelled so that a player can be asked to throw it.

use super::{Check, Factors, Menace, Volley};
use foeman_base::dice::Face;
use foeman_base::referee::{Labelled, Referee};
use foeman_model::forces::UnitId;
use foeman_model::ground::PlaceId;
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

/// Dice for one purpose: open, or secret for a team that the player cannot see.
pub(super) fn dice<R: Referee<Question: From<Throw>>>(
    referee: &mut R,
    unit: UnitId,
    purpose: Purpose,
    is_open: bool,
) -> Labelled<'_, R, impl Fn(Option<Face>, bool) -> R::Question> {
    referee.labelled(is_open, move |first, again| Throw { unit, purpose, first, again }.into())
}
