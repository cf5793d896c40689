//! A set-up's dice when the player throws some of them. Foeman throws whatever comes after theirs.

use crate::forces::Side;
use foeman_base::dice::{Die, Face, Generator};
use foeman_base::umpire::{Ruling, Umpire};

/// One die of a set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cast {
    pub die: Die,
    pub face: Face,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// S1: how many items a quarter has.
    Count,
    /// S2: whether its one item is an unusual one.
    Unusual,
    /// S3 and S4: the item of this number, from 1, and how many the quarter has.
    Item(u8, u8),
    /// S4: which hazard it is.
    Hazard,
    /// S10: which edge is the defender's.
    Edge,
    /// S12, for the element of this index.
    Strip(Side, usize),
}

/// The dice of one part of a set-up, such as a quarter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ByHand {
    given: Vec<Face>,
    /// Every die so far.
    pub casts: Vec<Cast>,
    /// How many of the first of those were the player's.
    pub own: usize,
}

struct Throwing<'a, F> {
    by_hand: &'a mut ByHand,
    seeded: &'a mut Generator,
    /// Where its own dice begin among the casts.
    first: usize,
    purpose: F,
}

impl ByHand {
    pub fn new(given: &[Face]) -> ByHand {
        ByHand { given: given.into(), ..ByHand::default() }
    }

    /// It gives the player's faces for as long as they fit. `purpose` says what a die is for, from those
    /// that this umpire has thrown before it.
    pub fn umpire<'a>(
        &'a mut self,
        seeded: &'a mut Generator,
        purpose: impl Fn(&[Cast]) -> Purpose,
    ) -> impl Umpire {
        Throwing { first: self.casts.len(), by_hand: self, seeded, purpose }
    }

    /// The first of the player's faces that was not used, since it fits no die that was called for.
    pub fn misfit(&self) -> Option<Face> {
        self.given.get(self.own).copied()
    }

    /// The first die that the player has not thrown.
    pub fn wanted(&self) -> Option<Cast> {
        self.casts.get(self.own).copied()
    }
}

impl<F: Fn(&[Cast]) -> Purpose> Umpire for Throwing<'_, F> {
    fn face(&mut self, die: Die) -> Ruling<Face> {
        let ByHand { given, casts, own } = &mut *self.by_hand;
        // It is thrown in any case, so that the dice after it are the same whoever threw this one.
        let seeded = self.seeded.throw(die);
        let theirs = given.get(*own).filter(|_| *own == casts.len()).and_then(|&it| die.read(it));
        *own += usize::from(theirs.is_some());
        let (face, purpose) = (theirs.unwrap_or(seeded), (self.purpose)(&casts[self.first..]));
        casts.push(Cast { die, face, purpose });
        Ok(face)
    }
}
