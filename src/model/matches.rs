//! A match: what holds for all of it, and its games.

use super::{Game, HandicapRule, Score, Seats};
use crate::rules::{Player, Readings};

pub const MAX_BEST_OF: u32 = 999;

/// What the players have agreed for the games to come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub seats: Seats,
    /// Without a length, the score stays open.
    pub best_of: Option<u32>,
    pub handicap: HandicapRule,
}

/// How a match came to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Played,
    /// Taken over from a replay or a review. It counts in no standing, and displaces no match.
    Explored,
    /// A line that was undone and then played over, kept so that it is not lost. It counts in no
    /// standing, and is never offered.
    SetAside,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub setup: Setup,
    pub origin: Origin,
    pub earlier: Vec<Game>,
    /// The latest game.
    pub game: Game,
    /// The starter of `game` has yet to choose the direction.
    pub choosing_direction: bool,
}

impl Match {
    pub fn new(setup: Setup, game: Game) -> Self {
        Self {
            setup,
            origin: Origin::Played,
            earlier: Vec::new(),
            game,
            choosing_direction: false,
        }
    }

    /// One game as a match of its own.
    pub fn of_game(game: Game, seats: Seats) -> Self {
        let setup = Setup {
            seats,
            best_of: None,
            handicap: HandicapRule::of(game.start()),
        };
        Self::new(setup, game)
    }

    /// Every game, the latest last.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &Game> + Clone {
        self.earlier.iter().chain([&self.game])
    }

    /// A game by its index from 0, or the latest if there are not so many.
    pub fn game_at(&self, index: usize) -> &Game {
        self.earlier.get(index).unwrap_or(&self.game)
    }

    /// The latest game's number, from 1.
    pub fn game_number(&self) -> usize {
        self.earlier.len() + 1
    }

    /// The index of the last game that has something to look back on.
    pub fn last_played(&self) -> Option<usize> {
        (0..self.game_number()).rfind(|&index| !self.game_at(index).entries().is_empty())
    }

    pub fn readings(&self) -> Readings {
        self.game.start().readings()
    }

    /// Who played a game, or is playing it.
    pub fn seats_at(&self, index: usize) -> &Seats {
        let game = self.game_at(index);
        match &game.played_by {
            Some(seats) if index < self.earlier.len() || game.winner().is_some() => seats,
            _ => &self.setup.seats,
        }
    }

    /// Who played the latest game, or is playing it.
    pub fn seats(&self) -> &Seats {
        self.seats_at(self.earlier.len())
    }

    /// Once the latest game has ended, later changes of seats no longer touch it.
    pub fn keep_players_of_finished_game(&mut self) {
        if self.game.winner().is_some() && self.game.played_by.is_none() {
            self.game.played_by = Some(self.setup.seats.clone());
        }
    }

    pub fn winners(&self) -> impl Iterator<Item = Player> {
        self.games().filter_map(Game::winner)
    }

    pub fn score(&self) -> Score {
        Score::of(self.games(), self.setup.best_of)
    }

    pub fn has_history(&self) -> bool {
        self.games().any(Game::has_history)
    }

    /// Whether there is a game to finish, or a match of set length with games to go.
    pub fn is_unfinished(&self) -> bool {
        self.game.winner().is_none()
            || (self.setup.best_of.is_some() && self.score().result().is_none())
    }
}
