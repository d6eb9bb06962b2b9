//! A plain tally of games, which knows nothing of how they are stored.
//!
//! It is told only what was on the board, and when. From that it works out the standings and each
//! pair's next head start for itself, by the rules in the manual.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::game::Match;
use crate::rules::{Move, Player};

pub const GUEST: &str = "Guest";

/// The number of a step in a script.
pub type Moment = usize;

/// The next game's terms: the shells that South gives, or gets if that is negative, and who starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub south_gives: i32,
    pub starter: Player,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeenGame {
    id: Option<String>,
    pub terms: Terms,
    pub is_sliding: bool,
    pub winner: Option<Player>,
    /// Every move, with any that could be redone, and who resigned.
    course: (Vec<Move>, Option<Player>),
    /// When that course first came to an end.
    finished: Option<Moment>,
}

/// A match as it stood on the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SeenMatch {
    pub players: [String; 2],
    pub counts: bool,
    pub games: Vec<SeenGame>,
    pub played: Moment,
}

/// The match that each file should hold.
#[derive(Debug, Default)]
pub struct Tally {
    pub files: BTreeMap<PathBuf, SeenMatch>,
}

impl SeenMatch {
    /// Looks at the board. A game that was already over in `before` keeps the moment that it ended.
    pub fn of(match_: &Match, before: &Self, now: Moment) -> Self {
        let pair = match_.pair();
        let player = |seat| match (pair[seat].name(), pair.computer()) {
            (Some(name), _) => name.to_string(),
            (None, Some((taken, level))) if taken == seat => format!("Computer ({level})"),
            (None, _) => GUEST.to_owned(),
        };
        let mut games = Vec::new();
        for game in match_.games() {
            let entries = game.entries().iter().chain(game.undone());
            let course = (entries.map(|entry| entry.played()).collect(), game.resigned);
            let is_same = |seen: &&SeenGame| seen.id == game.stamp.id && seen.course == course;
            let ended = before
                .games
                .iter()
                .find(is_same)
                .and_then(|seen| seen.finished);
            games.push(SeenGame {
                id: game.stamp.id.clone(),
                terms: Terms {
                    south_gives: i32::from(game.start().lines().unwrap().south) - 49,
                    starter: game.starter(),
                },
                is_sliding: game.rule().is_sliding(),
                winner: game.winner(),
                finished: ended.or(game.winner().map(|_| now)),
                course,
            });
        }
        Self {
            players: Player::BOTH.map(player),
            counts: match_.is_rated(),
            games,
            played: now,
        }
    }

    pub fn last(&self) -> &SeenGame {
        self.games.last().unwrap()
    }
}

impl SeenGame {
    /// What follows from this game if it was finished under `sliding`, and since when.
    pub fn slide(&self) -> Option<(Moment, Terms)> {
        let step = match self.winner? {
            Player::South => 3,
            Player::North => -3,
        };
        let terms = Terms {
            south_gives: (self.terms.south_gives + step).clamp(-40, 40),
            starter: self.terms.starter,
        };
        self.is_sliding.then_some((self.finished?, terms))
    }
}

impl Tally {
    /// The last finished version of every game, with its match.
    fn games(&self) -> Vec<(&SeenMatch, &SeenGame)> {
        let mut versions = Vec::new();
        for seen in self.files.values().filter(|seen| seen.counts) {
            versions.extend(seen.games.iter().map(|game| (seen, game)));
        }
        versions.retain(|(_, game)| game.winner.is_some());
        versions.sort_by_key(|(seen, game)| (game.finished, seen.played));
        let mut last = BTreeMap::new();
        for (seen, game) in versions {
            last.insert(&game.id, (seen, game));
        }
        last.into_values().collect()
    }

    /// Each standing, in the order of the alphabet: `Ama 2, Bo 1`.
    pub fn standings(&self) -> Vec<String> {
        let mut wins = BTreeMap::<[&String; 2], [u32; 2]>::new();
        for (seen, game) in self.games() {
            let Some(winner) = game.winner else { continue };
            let has_computer = seen.players.iter().any(|name| is_computer(name));
            if !has_computer && !are_known(&seen.players) {
                continue;
            }
            let mut names = seen.players.each_ref();
            names.sort();
            let side = usize::from(*names[1] == seen.players[winner as usize]);
            wins.entry(names).or_default()[side] += 1;
        }
        let line = |(names, wins): ([&String; 2], [u32; 2])| {
            format!("{} {}, {} {}", names[0], wins[0], names[1], wins[1])
        };
        let mut lines: Vec<_> = wins.into_iter().map(line).collect();
        lines.sort();
        lines
    }

    /// Where two players left their slide, as they now sit, and since when.
    pub fn slide(&self, players: &[String; 2]) -> Option<(Moment, Terms)> {
        let swapped = [players[1].clone(), players[0].clone()];
        let mut slides = Vec::new();
        for (seen, game) in self.games() {
            let are_theirs =
                are_known(players) && (seen.players == *players || seen.players == swapped);
            if are_theirs && let Some((since, mut terms)) = game.slide() {
                if seen.players != *players {
                    terms.south_gives = -terms.south_gives;
                    terms.starter = terms.starter.other();
                }
                slides.push((since, terms));
            }
        }
        slides.into_iter().max_by_key(|&(since, _)| since)
    }
}

pub fn is_computer(player: &str) -> bool {
    player.starts_with("Computer")
}

pub fn are_known(players: &[String; 2]) -> bool {
    !players.iter().any(|name| name == GUEST)
}
