//! Answers that are wanted in trial after trial. Each has one slot, and takes it from any other.

use std::cell::{Cell, OnceCell};

/// Stands for all that an answer depends on.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Key(u64);

/// It has room for two to the power of `BITS` answers, and takes none of it until it is first asked.
#[derive(Default)]
pub(super) struct Kept<T: Copy, const BITS: u32>(OnceCell<Vec<Cell<(Key, T)>>>);

impl Key {
    #[inline]
    pub fn with(self, fact: u64) -> Key {
        let mixed = (self.0 ^ fact).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        Key((mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9))
    }

    /// That of a pair, in this order.
    #[inline]
    pub fn and(self, other: Key) -> Key {
        Key(self.0 ^ other.0.rotate_left(19))
    }
}

impl<T: Copy + Default, const BITS: u32> Kept<T, BITS> {
    #[inline]
    pub fn get(&self, key: Key, work_out: impl FnOnce() -> T) -> T {
        let slots = self.0.get_or_init(|| vec![Cell::default(); 1 << BITS]);
        let slot = &slots[(key.0 >> (u64::BITS - BITS)) as usize];
        if slot.get().0 != key {
            slot.set((key, work_out()));
        }
        slot.get().1
    }
}
