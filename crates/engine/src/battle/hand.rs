//! Dice thrown in pairs, each labelled so that a player can be asked for it.

use super::{Question, Scenario};
use crate::dice::{Die, Face};
use crate::play::Referee;
use crate::umpire::{Ruling, Umpire};

/// Throws for one purpose, openly or in secret.
pub(super) struct Hand<'a, R, Q> {
    referee: &'a mut R,
    open: bool,
    /// Makes a die's question from the first of its pair, if it is the second, and whether a pair
    /// has been thrown already.
    label: Q,
    first: Option<Face>,
    again: bool,
    /// The last two faces thrown, in order.
    pub pair: [Face; 2],
}

impl<'a, R, Q: Fn(Option<Face>, bool) -> Question> Hand<'a, R, Q> {
    pub fn new(referee: &'a mut R, open: bool, label: Q) -> Self {
        Hand { referee, open, label, first: None, again: false, pair: [0; 2] }
    }
}

impl<R: Referee<Scenario>, Q: Fn(Option<Face>, bool) -> Question> Umpire for Hand<'_, R, Q> {
    fn face(&mut self, die: Die) -> Ruling<Face> {
        let face = if self.open {
            self.referee.open((self.label)(self.first, self.again)).face(die)?
        } else {
            self.referee.secret().face(die)?
        };
        self.pair = [self.pair[1], face];
        let ends_pair = self.first.is_some();
        self.first = (!ends_pair).then_some(face);
        self.again |= ends_pair;
        Ok(face)
    }
}
