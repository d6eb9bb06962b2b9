//! What two contestants' games add up to, over all their matches and in whichever seats.

use std::collections::HashMap;

use super::ledger::Ledger;
use super::listing::{Listing, find_by_name, names_of};
use crate::game::{Pair, Score};
use crate::rules::Player;

const RECENT_GAMES: usize = 5;

/// All the games that count between two contestants.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub pair: Pair,
    /// Who won each game, by their seat in `pair`, the latest first.
    pub winners: Vec<Player>,
}

impl Standing {
    pub fn score(&self) -> Score {
        Score::of(self.winners.iter().copied(), None)
    }

    /// The winners of the last few games, the latest first.
    pub fn recent(&self) -> &[Player] {
        &self.winners[..self.winners.len().min(RECENT_GAMES)]
    }

    /// The player to tell it of: the person against the computer, and otherwise whoever leads.
    pub fn subject(&self) -> Player {
        let person = self.pair.computer().map(|(seat, _)| seat.other());
        person.or(self.score().leader()).unwrap_or(Player::South)
    }
}

impl Ledger<'_> {
    /// Every standing, with the two who played last first.
    pub fn standings(&self) -> Vec<Standing> {
        let mut standings = Vec::<Standing>::new();
        let mut places = HashMap::new();
        for game in self.games.iter().filter(|game| game.pair.has_standing()) {
            let place = *places
                .entry(game.pair.identity())
                .or_insert(standings.len());
            if place == standings.len() {
                standings.push(Standing {
                    pair: game.pair.clone(),
                    winners: Vec::new(),
                });
            }
            let standing = &mut standings[place];
            standing
                .winners
                .push(standing.pair.seat_of(game.pair, game.winner));
        }
        standings
    }
}

impl Listing {
    /// The standings that a name asks for, or all of them.
    pub fn standings_of(&self, name: &str) -> Vec<Standing> {
        find_by_name(self.ledger().standings(), name, |standing| {
            names_of(&standing.pair)
        })
    }
}
