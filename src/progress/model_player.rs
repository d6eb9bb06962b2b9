//! Players whose skill is known, for the benchmark and the tests.

use fastrand::Rng;

use crate::coach::counting::{most_in_reply, relays, turns};
use crate::rules::{Hole, Position, Turn};
use crate::solver::{Level, choose, counted_gain, random_hole};

/// What a player who counts expects to gain from relays that they do not follow.
const UNSEEN_GAIN: i16 = 2;
/// The share of turns in which a careless player sows any hole.
const CARELESS_TURNS: f32 = 0.3;

/// A way of choosing a hole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ModelPlayer {
    Random,
    /// Sows the hole that gains most, as far as so many relays.
    Counts(usize),
    /// The same, but now and then does not count at all.
    Careless(usize),
    /// Sows the hole whose whole gain, less the best reply, is largest.
    ChecksReply,
    Computer(Level),
}

impl ModelPlayer {
    /// More relays than any turn has.
    pub const ALL_RELAYS: usize = usize::MAX;

    /// What the player counts.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random play",
            Self::Counts(0) | Self::Careless(0) => "the first handful",
            Self::Counts(1) | Self::Careless(1) => "one relay",
            Self::Counts(2) | Self::Careless(2) => "two relays",
            Self::Counts(_) | Self::Careless(_) => "the whole turn",
            Self::ChecksReply => "the reply too",
            Self::Computer(level) => level.into(),
        }
    }

    /// There is none once the game is over. The computer goes by `seed`, and the others by `dice`.
    pub fn choose(self, position: Position, seed: u64, dice: &mut Rng) -> Option<Hole> {
        match self {
            Self::Random => random_hole(position, dice),
            Self::Careless(_) if dice.f32() < CARELESS_TURNS => random_hole(position, dice),
            Self::Counts(followed) | Self::Careless(followed) => {
                best_by(position, dice, |turn| guessed_gain(turn, followed))
            }
            Self::ChecksReply => best_by(position, dice, |turn| {
                i16::from(turn.banked()) - i16::from(most_in_reply(turn))
            }),
            Self::Computer(level) => choose(position, level, seed, &|| false),
        }
    }
}

/// The hole that scores most. The dice choose among equals.
fn best_by(position: Position, dice: &mut Rng, score: impl Fn(&Turn) -> i16) -> Option<Hole> {
    let best = turns(position).max_by_key(|turn| (score(turn), dice.u32(..)))?;
    Some(best.played().hole)
}

fn guessed_gain(turn: &Turn, followed: usize) -> i16 {
    if relays(turn) <= followed {
        return turn.banked().into();
    }
    i16::from(counted_gain(turn, followed)) + UNSEEN_GAIN
}
