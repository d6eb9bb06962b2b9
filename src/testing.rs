//! Helpers for the tests inside the crate.

use proptest::test_runner::{Config, RngSeed};

use crate::rules::{Direction, Hole, Player, Position, Readings};
use crate::series::Series;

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

/// A game that North wins 49-41 from the usual start, with one pass. South's first turn is a slip.
pub const GAME: &str = "1 2 2 5 1 7 6 4 7 7 3 7 4 7 6 5 1 1 1 7 4";

/// A match in which South has yet to choose the direction.
pub fn new_series() -> Series {
    let start = Position::start(Player::South, Direction::default(), Readings::default());
    let mut series = Series::new(start, "2026-12-25");
    series.open_direction();
    series
}

pub fn play_holes(series: &mut Series, holes: &str) {
    for hole in holes.split_whitespace() {
        series.play(hole.parse().unwrap()).unwrap();
    }
}
