//! Answers that are worked out when first wanted, and then kept.
//!
//! They follow from the data that they sit beside, so they are never saved, compared or copied.

use std::fmt;
use std::sync::OnceLock;

pub struct Memo<T>(OnceLock<T>);

/// A numbered row of answers, each worked out only if it is wanted.
pub type Memos<T> = Memo<Box<[Memo<T>]>>;

impl<T> Memo<T> {
    pub fn get(&self, work_out: impl FnOnce() -> T) -> &T {
        self.0.get_or_init(work_out)
    }
}

impl<T> Memos<T> {
    /// One slot of a row that is `length` long.
    pub fn slot(&self, slot: usize, length: usize) -> &Memo<T> {
        &self.get(|| (0..length).map(|_| Memo::default()).collect())[slot]
    }
}

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Memo(OnceLock::new())
    }
}

impl<T> Clone for Memo<T> {
    fn clone(&self) -> Self {
        Memo::default()
    }
}

impl<T> PartialEq for Memo<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Memo<T> {}

impl<T> fmt::Debug for Memo<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Memo")
    }
}
