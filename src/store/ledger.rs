//! The games that count, each of them once, however many files hold it.
//!
//! The standings, the sliding head starts and each player's progress are all read from here, so
//! they cannot disagree about which games were played.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::listing::{Listing, MatchId};
use crate::game::{Game, Match, Name, Pair, Slide, Time};
use crate::rules::Player;

/// What is kept of one game of a saved match. Its seats are those that the match ended with.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct GameSummary {
    /// The same in every save that holds this game.
    identity: u64,
    index: usize,
    finished: Option<Time>,
    winner: Option<Player>,
    winners_target: Option<u8>,
    /// The next game's head start and starter, if this one was finished under `sliding`.
    slide: Option<Slide>,
}

/// A game as one file has it. A copy of that file may have the same game, played differently.
struct Version<'a> {
    played: Option<Time>,
    id: &'a MatchId,
    pair: &'a Pair,
    game: &'a GameSummary,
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
    /// The games of a match that could count. One from a made-up position never does.
    pub(super) fn all_in(match_: &Match) -> Vec<Self> {
        let mut summaries = Vec::new();
        if !match_.is_rated() {
            return summaries;
        }
        let mut times_seen = HashMap::<u64, u64>::new();
        for (index, game) in match_.games().enumerate() {
            let identity = match own_id(game) {
                Some(id) => hash(id),
                None => {
                    // Two players may repeat a game move for move within one match.
                    let likeness = likeness(game, &match_.pair_at(index));
                    let repeats = times_seen.entry(likeness).or_default();
                    *repeats += 1;
                    hash((likeness, *repeats))
                }
            };
            summaries.push(Self {
                identity,
                index,
                finished: game.stamp.finished,
                winner: game.winner().map(|seat| match_.seat_now(game, seat)),
                winners_target: winners_target(game),
                slide: match_.slide_after(game),
            });
        }
        summaries
    }
}

fn winners_target(game: &Game) -> Option<u8> {
    let winner = game.winner()?;
    let targets = game.start().lines()?;
    Some(targets[winner])
}

/// An id that no other game has. Release 1.2.0 wrote mere counters, which every folder repeats.
fn own_id(game: &Game) -> Option<&str> {
    const LONGEST_COUNTER: usize = 10;
    let id = game.stamp.id.as_deref()?;
    let is_counter = id.len() <= LONGEST_COUNTER && id.bytes().all(|byte| byte.is_ascii_digit());
    if is_counter { None } else { Some(id) }
}

/// What tells apart the games that have no id of their own: any counter, the players and the moves.
fn likeness(game: &Game, pair: &Pair) -> u64 {
    let players = Player::BOTH.map(|seat| pair[seat].identity());
    let moves: Vec<_> = game.entries().iter().map(|entry| entry.played()).collect();
    hash((&game.stamp.id, players, game.start(), moves, game.resigned))
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Listing {
    /// Of each game, only the version that was played last counts, and only if it is finished.
    pub fn ledger(&self) -> Ledger<'_> {
        let mut versions = Vec::new();
        for row in &self.matches {
            let Ok(details) = &row.details else { continue };
            let last_played = row.played_at().map(|time| time.timestamp_micros());
            for game in details.game_summaries.iter().rev() {
                versions.push(Version {
                    played: game.finished.or(last_played),
                    id: &row.id,
                    pair: &details.pair,
                    game,
                });
            }
        }
        // The sort is stable, so among equals the match that was played last stays first.
        versions.sort_by_key(|version| Reverse(version.played));

        let mut seen = HashSet::new();
        let mut games = Vec::new();
        for Version { id, pair, game, .. } in versions {
            // Even an unfinished version hides those that were played before it.
            let is_latest = seen.insert(game.identity);
            if is_latest && let Some(winner) = game.winner {
                games.push(CountedGame {
                    id,
                    index: game.index,
                    pair,
                    winner,
                    winners_target: game.winners_target,
                    slide: game.slide,
                });
            }
        }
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
