//! The dice of an imagined battle, which have nothing to do with those of the real one.

use foeman_base::dice::{Die, Face};
use foeman_base::referee::Referee;
use foeman_base::umpire::{Halt, Ruling, Umpire};
use foeman_kernel::course::{Notice, Seats};
use foeman_kernel::field::SideView;
use foeman_kernel::mission::Aim;
use foeman_kernel::rules::{Deed, Feat};
use foeman_model::forces::UnitId;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use smallvec::SmallVec;
use std::fmt::Debug;

/// A number that many others can be drawn from, each by a key of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    pub fn of(self, key: u64) -> Seed {
        Seed(SplitMix64::seed_from_u64(self.0.rotate_left(23) ^ key).next_u64())
    }

    /// From 0 up to a bound, and not including it.
    pub fn below(self, bound: usize) -> usize {
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }

    pub fn pick<T: Copy>(self, things: &[T]) -> Option<T> {
        things.get(self.below(things.len())).copied()
    }
}

/// The dice for one imagined action. They sit at the sand table too, where nobody is told anything.
#[derive(Clone, Copy, Debug)]
pub struct ImaginedDice {
    seed: Seed,
    /// Each die shows its opposite face, so that a lucky trial can be paired with an unlucky one.
    is_reversed: bool,
    last_face: Option<Face>,
}

impl ImaginedDice {
    pub fn new(seed: Seed, is_reversed: bool) -> ImaginedDice {
        ImaginedDice { seed, is_reversed, last_face: None }
    }

    pub fn of(self, key: u64) -> ImaginedDice {
        ImaginedDice { seed: self.seed.of(key), ..self }
    }

    pub fn reversed(self) -> ImaginedDice {
        ImaginedDice { is_reversed: !self.is_reversed, ..self }
    }

    pub(super) fn have_been_thrown(self) -> bool {
        self.last_face.is_some()
    }
}

impl Umpire for ImaginedDice {
    #[inline]
    fn face(&mut self, die: Die) -> Ruling<Face> {
        self.seed = self.seed.of(0);
        let sides = usize::from(die.sides());
        let side = self.seed.below(sides);
        let face = die.face_on(if self.is_reversed { sides - 1 - side } else { side } as u16);
        Ok(*self.last_face.insert(face))
    }
}

/// Stands for every question and event of an imagined battle.
#[derive(Clone, PartialEq)]
pub struct Unheard;

impl<T: Debug> From<T> for Unheard {
    fn from(_: T) -> Unheard {
        Unheard
    }
}

impl Referee for ImaginedDice {
    type Question = Unheard;
    type Reply = Unheard;
    type Event = Unheard;

    #[inline]
    fn throw(&mut self, _: Option<&Unheard>, die: Die) -> Ruling<Face> {
        self.face(die)
    }

    fn last_face(&self) -> Face {
        self.last_face.unwrap_or(0)
    }

    fn ask(&mut self, _: Unheard, _: Vec<Unheard>) -> Ruling<Unheard> {
        Err(Halt)
    }

    fn record(&mut self, _: bool, _: Unheard) {}
}

/// Those who sit at the sand table. They note each attack, and who made it.
pub(super) struct Watchers<'a> {
    pub dice: ImaginedDice,
    pub attacks: &'a mut Attacks,
}

pub(super) type Attacks = SmallVec<[(UnitId, Feat); 4]>;

impl Seats for Watchers<'_> {
    type Referee = ImaginedDice;

    fn referee(&mut self) -> &mut ImaginedDice {
        &mut self.dice
    }

    fn notify(&mut self, _: SideView, _: Notice) -> Ruling<()> {
        Ok(())
    }

    fn secret_aim(&self) -> Option<Aim> {
        None
    }

    fn record(&mut self, Deed { unit, feat, .. }: Deed, _: bool) {
        if matches!(feat, Feat::Shoots { .. } | Feat::Fights { .. }) {
            self.attacks.push((unit, feat));
        }
    }

    fn pause(&mut self, _: Unheard) -> Ruling<()> {
        Ok(())
    }
}
