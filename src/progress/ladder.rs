//! The way up against the computer: each level in turn, under a sliding head start.
//!
//! `chonka bench --levels` measures the steps. Each level begins with a head start that gives
//! someone who has just passed the level below about an even game.

use crate::game::{HandicapRule, Name, Setup};
use crate::rules::{HALF, Handicap, Player};
use crate::solver::Level;
use crate::store::CountedGame;

/// One level on the way up. The person always starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    pub level: Level,
    /// The person's head start in their first game against it.
    pub head_start: u8,
    /// It is passed by winning a game in which the person gives so many shells.
    pub gives_to_pass: u8,
}

pub const RUNGS: [Rung; 4] = [
    Rung {
        level: Level::Easy,
        head_start: 0,
        gives_to_pass: 9,
    },
    Rung {
        level: Level::Medium,
        head_start: 3,
        gives_to_pass: 6,
    },
    Rung {
        level: Level::Hard,
        head_start: 3,
        gives_to_pass: 6,
    },
    Rung {
        level: Level::Perfect,
        head_start: 3,
        gives_to_pass: 0,
    },
];

impl Rung {
    /// The lowest level above any that a person has passed in these games. There is none once they
    /// have beaten the last.
    pub(super) fn next_for(name: &Name, games: &[CountedGame]) -> Option<Self> {
        let is_passed = |rung: &Self| games.iter().any(|game| rung.is_passed_in(game, name));
        match RUNGS.iter().rposition(is_passed) {
            Some(passed) => RUNGS.get(passed + 1).copied(),
            None => Some(RUNGS[0]),
        }
    }

    fn is_passed_in(self, game: &CountedGame, name: &Name) -> bool {
        game.pair[game.winner].is_named(name)
            && game
                .pair
                .computer()
                .is_some_and(|(_, level)| level == self.level)
            && game
                .winners_target
                .is_some_and(|target| target >= HALF + self.gives_to_pass)
    }

    /// A person's match against this level. If they already have a slide with it, that holds.
    pub fn setup(self, name: Option<&Name>) -> Setup {
        Setup {
            handicap: HandicapRule::Sliding(Handicap::new(Player::North, self.head_start)),
            ..Setup::against_computer(name, self.level)
        }
    }
}
