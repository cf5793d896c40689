//! The dice that the drills are made with.

use foeman_engine::sandtable::Seed;
use std::ops::RangeInclusive;

pub struct Dice(pub Seed);

impl Dice {
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0 = self.0.of(0);
        range.start() + self.0.below(range.end() - range.start() + 1)
    }

    pub fn pick<T: Copy>(&mut self, things: &[T]) -> T {
        things[self.within(0..=things.len() - 1)]
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.within(1..=times) == 1
    }
}
