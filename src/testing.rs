//! Helpers for the tests inside the crate.

use std::path::PathBuf;

use fastrand::Rng;
use tempfile::TempDir;

use crate::game::{Edit, Game, Phase};
use crate::rules::{Direction, Player, Position, Readings};
use crate::session::{Action, Flags, Session, Start};
use crate::solver::{Level, choose, random_hole};
use crate::store::{Folder, Listing, Speed};

/// A game that North wins 49-41 from the usual start, with one pass. South's first turn is a slip.
pub const GAME: &str = "1 2 2 5 1 7 6 4 7 7 3 7 4 7 6 5 1 1 1 7 4";

pub fn data(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "data", name]
        .iter()
        .collect()
}

pub fn opening() -> Position {
    Position::start(Player::South, Direction::default(), Readings::default())
}

pub fn game_of(holes: &str) -> Game {
    let mut game = Game::new(opening());
    for hole in holes.split_whitespace() {
        game.play(hole.parse().unwrap()).unwrap();
    }
    game
}

/// A game between two levels, or of random play if there are none.
pub fn seeded_game(start: Position, levels: Option<[Level; 2]>, seed: u64) -> Game {
    let mut game = Game::new(start);
    let mut dice = Rng::with_seed(seed);
    while let Some(mover) = game.position().mover() {
        let hole = match levels {
            Some(levels) => choose(game.position(), levels[mover as usize], seed, &|| false),
            None => random_hole(game.position(), &mut dice),
        };
        game.play(hole.unwrap()).unwrap();
    }
    game
}

/// Edits as `set` takes them, with semicolons between: `south Ama; best-of 3`.
pub fn edits(text: &str) -> Vec<Edit> {
    let parse = |edit: &str| {
        let (option, value) = edit.split_once(' ').unwrap_or((edit, ""));
        Edit::parse(option, value).unwrap()
    };
    text.split("; ")
        .filter(|edit| !edit.is_empty())
        .map(parse)
        .collect()
}

/// A data folder that is removed with it.
pub struct Home(TempDir);

impl Home {
    /// These tests save so often that a busy disk would triple their time, so the folder is in
    /// memory where the system allows. The tests of the real program use the disk.
    pub fn new() -> Self {
        let in_memory = TempDir::new_in("/dev/shm");
        Self(in_memory.or_else(|_| TempDir::new()).unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("chonka").join(name)
    }

    pub fn folder(&self) -> Folder {
        // No test loses power, so nothing need wait for the disk.
        Folder::new(Some(self.0.path().join("chonka")), |_| Ok(()))
    }

    pub fn listing(&self) -> Listing {
        Listing::read(&self.folder(), Vec::new())
    }

    /// A session as a face would start it, with these flags.
    pub fn start(&self, start: Start, flags: &str) -> Session {
        let flags = Flags {
            edits: edits(flags),
            direction: None,
            seed: Some(7),
            speed: Some(Speed::Instant),
        };
        let mut session = Session::launch(self.folder(), start, flags).unwrap();
        session.save();
        session
    }
}

/// Sows these holes. A game that has no direction yet gets the one in which its starter sows from
/// left to right, so that the same holes give the same game whoever starts.
pub fn sow(session: &mut Session, holes: &str) {
    if let Phase::Direction(starter) = session.match_().phase() {
        let direction = match starter {
            Player::South => Direction::Anticlockwise,
            Player::North => Direction::Clockwise,
        };
        session.apply(Action::ChooseDirection(direction)).unwrap();
    }
    for hole in holes.split_whitespace() {
        session.apply(Action::Sow(hole.parse().unwrap())).unwrap();
    }
}
