//! What two contestants' games add up to, over all their matches and in whichever seats.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::listing::{Details, Listing, find_player};
use crate::game::{Pair, Score};
use crate::rules::{Handicap, Player};

const RECENT_GAMES: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub pair: Pair,
    /// Who won each game, by their seat in `pair`, the latest first.
    pub winners: Vec<Player>,
}

impl Standing {
    /// The standing of these two in some matches, of which the newest come first.
    pub fn of<'a>(pair: &Pair, matches: impl Iterator<Item = &'a Details>) -> Self {
        let (mut counted, mut winners) = (HashSet::new(), Vec::new());
        for details in matches.filter(|it| it.is_rated && it.pair.is_same_two(pair)) {
            for &(game, winner) in details.results.iter().rev() {
                if counted.insert(game) {
                    winners.push(pair.seat_of(&details.pair, winner));
                }
            }
        }
        Self {
            pair: pair.clone(),
            winners,
        }
    }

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

/// The handicap that follows from the last game that a pair, or anyone, finished under `sliding`.
pub fn last_slide<'a>(
    pair: Option<&Pair>,
    matches: impl Iterator<Item = &'a Details>,
) -> Option<Handicap> {
    let counts = |it: &&Details| it.is_rated && pair.is_none_or(|pair| pair.is_same_two(&it.pair));
    let slides = matches
        .filter(counts)
        .flat_map(|it| it.slide.zip(Some(&it.pair)));
    let ((_, rule), seats) = slides.min_by_key(|&((finished, _), _)| Reverse(finished))?;
    match pair.is_none_or(|pair| pair.sits_as(seats)) {
        true => rule.handicap(Player::South),
        false => rule.swapped().handicap(Player::South),
    }
}

impl Listing {
    /// The standings that a name asks for, or all of them, with the two who played last first.
    pub fn standings_of(&self, name: &str) -> Vec<Standing> {
        let (mut groups, mut order) = (HashMap::<_, Vec<_>>::new(), Vec::new());
        for (_, details) in self.sound() {
            if details.is_rated && details.pair.has_standing() && !details.results.is_empty() {
                let group = groups.entry(details.pair.identity()).or_default();
                order.extend(group.is_empty().then_some(&details.pair));
                group.push(details);
            }
        }
        let add_up = |pair: &Pair| Standing::of(pair, groups[&pair.identity()].iter().copied());
        let standings = order.into_iter().map(add_up).collect();
        find_player(standings, name, |it| Some(&it.pair))
    }
}
