//! The games that count, each of them once, however many files hold it.
//!
//! The standings, the sliding head starts and each player's progress are all read from here, so
//! they cannot disagree about which games were played.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::identity::identities;
use super::listing::{Listing, MatchId};
use crate::game::{Match, Name, Pair, Slide, Time};
use crate::rules::Player;

/// What is kept of one finished game. Its seats are those that the match ended with.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct GameSummary {
    /// The same in every save that holds this game.
    identity: String,
    index: usize,
    finished: Option<Time>,
    winner: Player,
    winners_target: Option<u8>,
    /// The next game's head start and starter, if this one was under `sliding`.
    slide: Option<Slide>,
}

/// A finished game that counts.
#[derive(Clone, Copy, Debug)]
pub struct CountedGame<'a> {
    pub id: &'a MatchId,
    /// Which game of that match it is, from 0.
    pub index: usize,
    pub pair: &'a Pair,
    /// The winner's seat in `pair`.
    pub winner: Player,
    /// The shells that the winner needed, unless the goal was `empty-row`.
    pub winners_target: Option<u8>,
    slide: Option<Slide>,
}

/// Every game that counts, the last finished first.
pub struct Ledger<'a> {
    pub games: Vec<CountedGame<'a>>,
}

impl GameSummary {
    /// The finished games of a match, unless it counts for nobody.
    pub(super) fn all_in(match_: &Match) -> Vec<Self> {
        let mut summaries = Vec::new();
        if !match_.is_rated() {
            return summaries;
        }
        for (index, identity) in identities(match_).into_iter().enumerate() {
            let game = match_.game_at(index);
            let Some(winner) = game.winner() else {
                continue;
            };
            summaries.push(Self {
                identity,
                index,
                finished: game.stamp.finished,
                winner: match_.seat_now(game, winner),
                winners_target: game.start().lines().map(|targets| targets[winner]),
                slide: match_.slide_after(game),
            });
        }
        summaries
    }
}

impl Listing {
    /// Where several files have finished one game, the one that finished it last counts. A copy in
    /// which it is unfinished takes nobody's win away.
    pub fn ledger(&self) -> Ledger<'_> {
        let mut versions = Vec::new();
        for (id, details) in self.sound() {
            for game in details.game_summaries.iter().rev() {
                let counted = CountedGame {
                    id,
                    index: game.index,
                    pair: &details.pair,
                    winner: game.winner,
                    winners_target: game.winners_target,
                    slide: game.slide,
                };
                versions.push((game, counted));
            }
        }
        // The sort is stable, so among equals the match that was played last stays first.
        versions.sort_by_key(|(game, _)| Reverse(game.finished));

        let mut seen = HashSet::new();
        versions.retain(|(game, _)| seen.insert(&game.identity));
        let games = versions.into_iter().map(|(_, counted)| counted).collect();
        Ledger { games }
    }
}

impl<'a> Ledger<'a> {
    /// The games in which this person played.
    pub fn games_of(mut self, name: &Name) -> Vec<CountedGame<'a>> {
        self.games
            .retain(|game| game.pair.seat_named(name).is_some());
        self.games
    }

    /// The games between these two, in whichever seats.
    pub fn between(&self, pair: &Pair) -> impl Iterator<Item = &CountedGame<'_>> {
        self.games.iter().filter(|game| game.pair.is_same_two(pair))
    }

    /// What follows from the last game that these two finished under `sliding`.
    pub fn slide_of(&self, pair: &Pair) -> Option<Slide> {
        self.between(pair)
            .find_map(|game| Some(game.slide?.reseated(game.pair, pair)))
    }
}
