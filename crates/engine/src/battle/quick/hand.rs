//! The quick rules' dice, each labelled so that a player can be asked to throw it.

use super::{Check, Factors, Volley};
use crate::battle::{Question, Scenario};
use crate::dice::{Die, Face};
use crate::forces::UnitId;
use crate::ground::PlaceId;
use crate::play::Referee;
use crate::umpire::{Ruling, Umpire};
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
}

/// Throws for one purpose: openly, or in secret for a team that the player cannot see.
pub struct Hand<'a, R> {
    referee: &'a mut R,
    next: Throw,
    open: bool,
    /// The last two faces thrown, in order.
    pub pair: [Face; 2],
}

impl<'a, R: Referee<Scenario>> Hand<'a, R> {
    pub fn new(referee: &'a mut R, unit: UnitId, purpose: Purpose, open: bool) -> Self {
        Hand {
            referee,
            next: Throw { unit, purpose, first: None, again: false },
            open,
            pair: [0; 2],
        }
    }
}

impl<R: Referee<Scenario>> Umpire for Hand<'_, R> {
    fn face(&mut self, die: Die) -> Ruling<Face> {
        let face = if self.open {
            self.referee.open(Question::Quick(self.next)).face(die)?
        } else {
            self.referee.secret().face(die)?
        };
        self.pair = [self.pair[1], face];
        let ends_pair = self.next.first.is_some();
        self.next.first = (!ends_pair).then_some(face);
        self.next.again |= ends_pair;
        Ok(face)
    }
}
