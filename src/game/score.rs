//! Games won, and whether they decide the match.

use crate::rules::{ByPlayer, NotationError, Player};

const MAX_BEST_OF: u32 = 999;

/// The length of a match, or `none` for an open score.
pub fn parse_best_of(text: &str) -> Result<Option<u32>, NotationError> {
    match text.trim().parse() {
        Ok(games @ 1..=MAX_BEST_OF) => Ok(Some(games)),
        _ if text.eq_ignore_ascii_case("none") => Ok(None),
        _ => Err(NotationError::new(text, "a number of games from 1 to 999")),
    }
}

/// How a match of a set length ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchResult {
    Won(Player),
    /// A game has no draw, but a match of an even length can have one.
    Drawn,
}

/// The games that each player has won, and how many decide the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub wins: ByPlayer<u32>,
    pub best_of: Option<u32>,
}

impl Score {
    pub fn of(winners: impl IntoIterator<Item = Player>, best_of: Option<u32>) -> Self {
        let mut wins = ByPlayer::default();
        for winner in winners {
            wins[winner] += 1;
        }
        Self { wins, best_of }
    }

    pub fn games(self) -> u32 {
        self.wins.south + self.wins.north
    }

    pub fn leader(self) -> Option<Player> {
        let leads = |&player: &Player| self.wins[player] > self.wins[player.other()];
        Player::BOTH.into_iter().find(leads)
    }

    /// How the match ended. An open score never ends.
    pub fn result(self) -> Option<MatchResult> {
        let games = self.best_of?;
        match self.leader() {
            Some(leader) if self.wins[leader] > games / 2 => Some(MatchResult::Won(leader)),
            None if self.games() >= games => Some(MatchResult::Drawn),
            _ => None,
        }
    }
}
