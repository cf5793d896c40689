//! A short number that stands for some bytes, and is the same on every platform and in every release.

use std::hash::Hasher;

/// It tells things apart, but is no defence against forgery. It has 53 bits, so that JavaScript can hold it.
pub fn fingerprint(bytes: impl AsRef<[u8]>) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes.as_ref());
    hasher.finish() % (1 << 53)
}
