//! The set-up, S1 to S13, and typed army lists. Its battles are tested with the others.

mod dice;
mod layout;
mod lists;
mod strips;

use proptest::test_runner::{Config, RngSeed};

/// The same cases every time. `PROPTEST_CASES` asks for more.
fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() }
}
