//! Puzzles: positions in which one hole wins, for a reason that can be counted.
//!
//! Shells are dealt at random until a board shows the theme. They are then moved about until
//! counting rules out every other hole, and the solver must prove the result. The search goes on
//! until it does, and never looks at a clock, so a request always gives the same puzzle.

mod deal;
mod pattern;

use std::str::FromStr;

use fastrand::Rng;

use super::Question;
use super::counting::MOST_RELAYS;
use crate::rules::{NotationError, Position, parse_word};
use crate::solver::Stop;
use deal::{deal, nudge, row_sizes};
use pattern::{Pattern, Sketch};

/// The puzzles that must be solved in a row for each further relay.
const STREAK_PER_RELAY: u32 = 3;
/// A deal is given up once so many changes have left its answer a rival, or so many proofs failed.
const MOST_NUDGES: usize = 200;
const MOST_PROOFS: usize = 4;

/// A kind of puzzle, and of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    /// Capture with one handful.
    Capture,
    /// Capture after a relay.
    Relay,
    Save,
    /// The hole that gains most leaves more open.
    Bait,
    Win,
}

impl Theme {
    pub const ALL: [Self; 5] = [
        Self::Capture,
        Self::Win,
        Self::Relay,
        Self::Save,
        Self::Bait,
    ];
}

impl FromStr for Theme {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let names = Self::ALL.map(|theme| theme.to_string());
        let words: Vec<_> = names.iter().map(String::as_str).zip(Self::ALL).collect();
        parse_word(text, &words, "a theme: capture, relay, save, bait or win")
    }
}

/// A question whose answer is the only turn that wins against best play.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub theme: Theme,
    pub question: Question,
}

/// Which puzzle to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleRequest {
    /// Any hundred seeds in a row give a hundred different puzzles.
    pub seed: u64,
    pub theme: Theme,
    /// A longer streak asks for more relays.
    pub streak: u32,
}

impl PuzzleRequest {
    /// There is always a puzzle, unless `stop` ends the search.
    pub fn find(self, stop: Stop) -> Option<Puzzle> {
        let mut rng = Rng::with_seed(self.seed);
        let pattern = Pattern::draw(self.theme, self.relays(), &mut rng);
        while !stop() {
            if let Some(board) = deal(row_sizes(self.seed), &mut rng)
                && let Some(question) = work_up(board, &pattern, &mut rng, stop)
            {
                return Some(Puzzle {
                    theme: self.theme,
                    question,
                });
            }
        }
        None
    }

    fn relays(self) -> usize {
        let earned = (self.streak / STREAK_PER_RELAY) as usize;
        match self.theme {
            Theme::Capture => 0,
            // Boards are rare on which a bait, its reply and the answer all have no relay.
            Theme::Relay | Theme::Bait => (earned + 1).min(MOST_RELAYS),
            Theme::Save | Theme::Win => earned.min(MOST_RELAYS),
        }
    }
}

/// Makes a puzzle of a board that shows the theme, by keeping each small change that leaves the
/// answer no more rivals than it had. Few boards are free of rivals as they are dealt.
fn work_up(board: Position, pattern: &Pattern, rng: &mut Rng, stop: Stop) -> Option<Question> {
    let mut sketch = pattern.sketch(board)?;
    for _ in 0..MOST_PROOFS {
        sketch = without_rivals(sketch, pattern, rng)?;
        if let Some(question) = pattern.prove(&sketch, stop) {
            return Some(question);
        }
    }
    None
}

/// Changes a board at least once, and until its answer has no rival.
fn without_rivals(mut sketch: Sketch, pattern: &Pattern, rng: &mut Rng) -> Option<Sketch> {
    for _ in 0..MOST_NUDGES {
        if let Some(board) = nudge(sketch.answer.before(), rng)
            && let Some(next) = pattern.sketch(board)
            && next.rivals <= sketch.rivals
        {
            if next.rivals == 0 {
                return Some(next);
            }
            sketch = next;
        }
    }
    None
}
