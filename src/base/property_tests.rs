//! The configuration that the property tests of every layer share.

use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;

/// A fixed seed, so that a failure is the same on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
