//! A game to replay or review, and what may be done with it.

use super::Job;
use crate::game::{Game, Match, Names, Pair, Refusal};
use crate::rules::Player;
use crate::session::{Action, Session};
use crate::store::{MatchId, record};

/// One game of a match, with the match around it.
#[derive(Clone, Debug)]
pub struct PastGame {
    pub match_: Match,
    /// Which game of the match it is, from 0.
    pub index: usize,
}

impl PastGame {
    /// The game that is on the board.
    pub fn current(match_: &Match) -> Self {
        Self {
            match_: match_.clone(),
            index: match_.game_number() - 1,
        }
    }

    /// The last game that has a turn.
    pub fn latest(match_: &Match) -> Result<Self, Refusal> {
        let index = match_.last_played().ok_or(Refusal::NothingPlayed)?;
        Ok(Self::current(match_).with_index(index))
    }

    /// The same, of a saved match.
    pub fn saved(session: &Session, id: &MatchId) -> Result<Self, Refusal> {
        if session.is_in_hand(id) {
            Self::latest(session.match_())
        } else {
            Self::latest(&session.library.load(id)?)
        }
    }

    /// The last game of each match in a record that was pasted or typed. Each pair of players
    /// has a match of its own.
    pub fn read_all(text: &str) -> Result<Vec<Self>, Refusal> {
        let refusal = |error| Refusal::Storage(format!("That is not a record: {error}"));
        let record = record::read(text.as_bytes(), Default::default()).map_err(refusal)?;
        let last_game = |match_| Self::latest(match_).unwrap_or_else(|_| Self::current(match_));
        let matches = record.matches.iter();
        Ok(matches.map(|saved| last_game(&saved.match_)).collect())
    }

    /// Another game of the same match.
    pub fn with_index(&self, index: usize) -> Self {
        let match_ = self.match_.clone();
        Self { match_, index }
    }

    pub fn game(&self) -> &Game {
        self.match_.game_at(self.index)
    }

    pub fn pair(&self) -> Pair {
        self.match_.pair_at(self.index)
    }

    pub fn names(&self) -> Names {
        self.pair().names()
    }

    /// The seats that people had. The review teaches nobody else, and the loser first.
    pub fn people(&self) -> Vec<Player> {
        let winner = self.game().winner().unwrap_or(Player::North);
        let mut seats = vec![winner.other(), winner];
        seats.retain(|&seat| !self.pair().is_computer(seat));
        seats
    }

    pub fn review_job(&self) -> Job {
        Job::Review(self.game().turns().collect())
    }

    /// The other lines of play after so many turns, each as a game that counts for nobody.
    pub fn variations(&self, turns: usize) -> impl Iterator<Item = Self> {
        self.game().variations(turns).filter_map(move |text| {
            let line = record::follow_variation(self.game(), turns, text);
            let has_turn = line.entries().len() > turns;
            if !has_turn {
                return None;
            }
            Some(Self::current(&Match::new(self.pair(), line, false)))
        })
    }

    /// The action that plays on from the game after so many turns.
    pub fn take_over(&self, turns: usize) -> Action {
        Action::TakeOver(Box::new(self.match_.branch(self.index, turns)))
    }
}
