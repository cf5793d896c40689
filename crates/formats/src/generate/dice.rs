//! The dice that a battle is made with.

use foeman_engine::dice::{Die, Generator};

pub(super) struct Dice(Generator);

/// Each has dice of its own, so that keeping one leaves the others free.
#[derive(Clone, Copy)]
pub(super) enum For {
    Design,
    Ground,
    Mission,
}

impl Dice {
    pub fn new(seed: impl Into<u64>, purpose: For, number: usize) -> Dice {
        Dice(Generator::numbered(seed.into(), (purpose as u64) << 32 | number as u64))
    }

    /// From 0 to one less than this, or 0 if it is.
    pub fn below(&mut self, limit: usize) -> usize {
        usize::from(self.0.throw(Die::with_sides(limit.clamp(1, u16::MAX.into()) as u16))) - 1
    }

    pub fn about(&mut self, middle: i32, either_way: i32) -> i32 {
        middle - either_way + self.below(2 * either_way as usize + 1) as i32
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }

    pub fn seed(&mut self) -> u32 {
        (self.below(1000) * 1000 + self.below(1000)) as u32
    }
}
