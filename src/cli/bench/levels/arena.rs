//! Plays model players against each other.

use std::collections::HashMap;

use fastrand::Rng;

use crate::cli::bench::{random_game, start};
use crate::progress::ModelPlayer;
use crate::rules::{ByPlayer, Goal, Handicap, Hole, Player, Position};
use crate::solver::Level;

pub const GAMES: u64 = 400;
/// Players who count always choose alike, so their games open with some random turns.
pub const COUNTING_GAMES: u64 = 1000;
const RANDOM_TURNS: usize = 2;

/// Where the games are played.
#[derive(Default)]
pub struct Arena {
    /// `perfect` is not told a game's seed, so a choice that took it long can be used again.
    perfect_choices: HashMap<Position, Option<Hole>>,
}

impl Arena {
    /// The percentage of the games that South wins, who starts them all.
    pub fn starter_wins(
        &mut self,
        south: ModelPlayer,
        north: ModelPlayer,
        handicap: Option<Handicap>,
    ) -> f64 {
        let even = start(Goal::Half);
        let opening = even.with_handicap(handicap).unwrap_or(even);
        per_cent(GAMES, |seed| {
            self.winner(opening, ByPlayer { south, north }, seed) == Some(Player::South)
        })
    }

    /// The percentage of the games that `one` wins, with the seats alternating.
    pub fn wins_in_both_seats(&mut self, one: ModelPlayer, other: ModelPlayer) -> f64 {
        per_cent(COUNTING_GAMES, |seed| {
            let own_seat = Player::BOTH[seed as usize % 2];
            let seats = ByPlayer::from_fn(|seat| if seat == own_seat { one } else { other });
            let opening = random_game(Goal::Half, !seed)[RANDOM_TURNS - 1].after();
            self.winner(opening, seats, seed) == Some(own_seat)
        })
    }

    pub fn winner(
        &mut self,
        mut position: Position,
        seats: ByPlayer<ModelPlayer>,
        seed: u64,
    ) -> Option<Player> {
        let mut dice = Rng::with_seed(seed);
        while let Some(mover) = position.mover() {
            let hole = self.choose(seats[mover], position, seed, &mut dice)?;
            position = position.play(hole).ok()?;
        }
        position.winner()
    }

    pub fn choose(
        &mut self,
        player: ModelPlayer,
        position: Position,
        seed: u64,
        dice: &mut Rng,
    ) -> Option<Hole> {
        if player != ModelPlayer::Computer(Level::Perfect) {
            return player.choose(position, seed, dice);
        }
        let search = || player.choose(position, 0, dice);
        *self.perfect_choices.entry(position).or_insert_with(search)
    }
}

fn per_cent(games: u64, mut is_won: impl FnMut(u64) -> bool) -> f64 {
    100.0 * (0..games).filter(|&seed| is_won(seed)).count() as f64 / games as f64
}
