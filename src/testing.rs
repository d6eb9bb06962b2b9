//! Helpers for the tests inside the crate.

use proptest::test_runner::{Config, RngSeed};

use crate::rules::{Hole, Position};

/// The same cases on every run, and no files written.
pub fn property_config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1909),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn random_hole(position: Position, random: &mut fastrand::Rng) -> Option<Hole> {
    random.choice(position.legal_holes().collect::<Vec<_>>())
}
