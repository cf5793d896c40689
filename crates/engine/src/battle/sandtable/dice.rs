//! The dice of an imagined battle, which have nothing to do with those of the real one.

use crate::battle::{Event, Question, Reply};
use crate::dice::{Die, Face};
use crate::referee::Referee;
use crate::umpire::{Halt, Ruling, Umpire};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// A number that many others can be drawn from, each by a key of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fancy(pub u64);

impl Fancy {
    pub fn of(self, key: u64) -> Fancy {
        Fancy(SplitMix64::seed_from_u64(self.0.rotate_left(23) ^ key).next_u64())
    }

    /// From 0 up to a bound, and not including it.
    pub fn below(self, bound: usize) -> usize {
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }

    pub fn pick<T: Copy>(self, things: &[T]) -> Option<T> {
        things.get(self.below(things.len())).copied()
    }
}

/// The dice for one imagined action. It is a referee too, who tells nobody anything.
#[derive(Clone, Copy, Debug)]
pub struct Luck {
    fancy: Fancy,
    /// Each die shows its opposite face, so that a lucky trial can be paired with an unlucky one.
    is_reversed: bool,
    last_face: Face,
}

impl Luck {
    pub fn new(fancy: Fancy, is_reversed: bool) -> Luck {
        Luck { fancy, is_reversed, last_face: 0 }
    }

    pub fn of(self, key: u64) -> Luck {
        Luck { fancy: self.fancy.of(key), ..self }
    }
}

impl Umpire for Luck {
    #[inline]
    fn face(&mut self, die: Die) -> Ruling<Face> {
        self.fancy = self.fancy.of(0);
        let sides = usize::from(die.sides());
        let side = self.fancy.below(sides);
        self.last_face = die.face_on(if self.is_reversed { sides - 1 - side } else { side } as u16);
        Ok(self.last_face)
    }
}

impl Referee for Luck {
    type Question = Question;
    type Reply = Reply;
    type Event = Event;

    fn open(&mut self, _: Question) -> impl Umpire {
        self
    }

    fn secret(&mut self) -> impl Umpire {
        self
    }

    fn last_face(&self) -> Face {
        self.last_face
    }

    fn ask(&mut self, _: Question, replies: Vec<Reply>) -> Ruling<Reply> {
        replies.first().copied().ok_or(Halt)
    }

    fn record(&mut self, _: bool, _: Event) {}
}
