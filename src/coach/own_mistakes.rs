//! A person's own mistakes, to be set among their puzzles.
//!
//! They are found by reviewing that person's recent games, one game at a time, as they are needed.
//! All that is stored is which have been tried.

use std::collections::VecDeque;

use super::{Advice, Job, Mistake, PastGame, Theme};
use crate::game::{Match, Name};
use crate::rules::{Player, Readings};
use crate::solver::Review;
use crate::store::{Library, Person};

const RECENT_GAMES: usize = 5;
/// A mistake that was missed comes back even from an older game, as far back as this.
const SEARCHED_GAMES: usize = 30;

/// The mistakes that are left for one person today.
#[derive(Clone, Debug, Default)]
pub struct OwnMistakes {
    /// The latest first, each with the person's seat in it.
    unreviewed: VecDeque<(PastGame, Player)>,
    found: VecDeque<(PastGame, Mistake)>,
    /// The positions of those that are solved, or were tried today.
    done: Vec<String>,
    theme: Option<Theme>,
}

impl OwnMistakes {
    pub fn of(
        name: &Name,
        person: &Person,
        today: &str,
        theme: Option<Theme>,
        library: &Library,
    ) -> Self {
        let mut done = Vec::new();
        let mut due = Vec::new();
        for tried in &person.mistakes {
            match &tried.missed {
                Some(day) if day != today => due.push(tried.position.clone()),
                _ => done.push(tried.position.clone()),
            }
        }
        let mut games = library.listing().ledger().games_of(name);
        games.truncate(if due.is_empty() {
            RECENT_GAMES
        } else {
            SEARCHED_GAMES
        });

        let mut unreviewed = VecDeque::new();
        for (age, (match_, index)) in library.load_games(&games).into_iter().enumerate() {
            let pair = match_.pair_at(index);
            let game = match_.game_at(index);
            let has_one_due = || {
                game.turns()
                    .any(|turn| due.contains(&turn.before().to_string()))
            };
            // Puzzles are played by the default readings, under which a review is quick.
            if game.start().readings() == Readings::default()
                && (age < RECENT_GAMES || has_one_due())
                && let Some(seat) = pair.seat_named(name)
            {
                let past = PastGame::current(&Match::new(pair, game.clone(), false));
                unreviewed.push_back((past, seat));
            }
        }
        Self {
            unreviewed,
            found: VecDeque::new(),
            done,
            theme,
        }
    }

    /// The review that may find another, if none is at hand.
    pub fn job(&self) -> Option<Job> {
        if !self.found.is_empty() {
            return None;
        }
        let (past, _) = self.unreviewed.front()?;
        Some(past.review_job())
    }

    /// Takes the answer to [`Self::job`].
    pub fn take_review(&mut self, review: &Review) {
        let Some((past, seat)) = self.unreviewed.pop_front() else {
            return;
        };
        for mistake in Advice::of(review, seat).mistakes {
            let position = mistake.played.before().to_string();
            let fits_theme = self.theme.is_none_or(|theme| theme == mistake.theme());
            if fits_theme && !self.done.contains(&position) {
                self.done.push(position);
                self.found.push_back((past.clone(), mistake));
            }
        }
    }

    pub fn pop(&mut self) -> Option<(PastGame, Mistake)> {
        self.found.pop_front()
    }
}
