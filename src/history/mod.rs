//! What is known of the saved matches: a summary of each, and what they add up to.

mod rivals;
mod summary;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

pub use summary::{Details, Summary};

use crate::model::{Match, Origin, Seats};
use crate::rules::{ByPlayer, Player};
use rivals::Rivals;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    /// The newest first: row 1 of the list is `matches[0]`.
    pub matches: Arc<Vec<Summary>>,
    /// Otherwise older matches are still being read.
    pub complete: bool,
}

impl History {
    /// The games that each of these players has won against the other, in whichever seats.
    /// `live` counts in place of its file, `current`, which may be behind it.
    ///
    /// Only two people with different names have a standing, or anyone against the computer.
    pub fn standing(
        &self,
        seats: &Seats,
        live: &Match,
        current: Option<&Path>,
    ) -> Option<ByPlayer<u32>> {
        let rivals = Rivals::of(seats)?;
        let live = (live.origin == Origin::Played).then(|| Details::of(live));
        let mut wins = ByPlayer::default();
        for details in self.played(current).chain(&live) {
            for tally in &details.tallies {
                if let Some(seat_then) = rivals.seats_in(&tally.rivals) {
                    for player in Player::BOTH {
                        wins[player] += tally.wins[seat_then[player]];
                    }
                }
            }
        }
        Some(wins)
    }

    /// Where the last sliding match of these two named people left the lines, as what the one
    /// who is now South gives.
    pub fn carried_slide(&self, seats: &Seats, current: Option<&Path>) -> i8 {
        let Some(rivals) = Rivals::of(seats).filter(|_| seats.computer.is_none()) else {
            return 0;
        };
        let carried = |details: &Details| {
            let slide = details.slide?;
            Some(match rivals.seats_in(&Rivals::of(&details.seats)?)?.south {
                Player::South => slide,
                Player::North => -slide,
            })
        };
        self.played(current).find_map(carried).unwrap_or(0)
    }

    /// The matches that a name asks for, each with its number in the whole list. Part of a name
    /// will do, but "Ama" does not mean Kamala if Ama has played.
    pub fn rows_of(&self, name: &str) -> Vec<(usize, &Summary)> {
        let rows = |fits: fn(&Summary, &str) -> bool| -> Vec<_> {
            let numbered = (1..).zip(self.matches.iter());
            numbered
                .filter(|(_, summary)| fits(summary, name))
                .collect()
        };
        let whole = if name.trim().is_empty() {
            Vec::new()
        } else {
            rows(Summary::has_player_called)
        };
        if whole.is_empty() {
            rows(Summary::has_player)
        } else {
            whole
        }
    }

    /// People's names, the most recent first, each once and as it was last spelled.
    pub fn names(&self) -> Vec<String> {
        let mut seen = HashSet::new();
        self.matches
            .iter()
            .filter_map(|summary| summary.details.as_ref())
            .flat_map(|details| Player::BOTH.map(|player| details.seats.named(player)))
            .flatten()
            .filter(|name| seen.insert(name.to_lowercase()))
            .map(str::to_owned)
            .collect()
    }

    /// The matches that count, but for the one in this file.
    fn played(&self, except: Option<&Path>) -> impl Iterator<Item = &Details> {
        self.matches
            .iter()
            .filter(move |summary| Some(summary.path.as_path()) != except)
            .filter_map(|summary| summary.details.as_ref())
            .filter(|details| details.origin == Origin::Played)
    }
}
