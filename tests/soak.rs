//! How much a test with many cases tries: a seeded sample, or all of them under `scripts/soak`.

/// The second under `scripts/soak`, and otherwise the first.
pub fn sample_or_all<T>(sample: T, all: T) -> T {
    if std::env::var_os("FOEMAN_SOAK").is_some() { all } else { sample }
}
