//! Puzzles: positions in which one hole wins, for a reason that can be counted.
//!
//! Shells are dealt at random until a board shows the theme and the solver proves it. The search
//! goes on until one does, and never looks at a clock, so a request always gives the same puzzle.

use std::str::FromStr;

use fastrand::Rng;

use super::counting::{MOST_RELAYS, PileCapture, is_short, relays, turns, wins};
use super::reason::TELLING;
use super::{Aim, Question, Reason, Rescue};
use crate::rules::{
    Counts, Direction, HALF, Hole, NotationError, Pit, Player, Position, Readings, SHELLS, Turn,
    parse_word,
};
use crate::solver::{Stop, only_winner, with_shells_moved};

/// With fewer holes to choose from, a guess would do.
const FEWEST_HOLES: usize = 4;
/// A row is dealt one of `ROW_SIZES` numbers of shells, from `SMALLEST_ROW` up. Fewer would leave
/// little to choose, and more would take long to prove.
const SMALLEST_ROW: u8 = 11;
const ROW_SIZES: u8 = 10;
/// A pile that a puzzle is about has at least so many shells.
const LEAST_PILE: u8 = 4;
/// The puzzles that must be solved in a row for each further relay.
const STREAK_PER_RELAY: u32 = 3;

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
        let row_sizes = row_sizes(self.seed);
        let mut rng = Rng::with_seed(self.seed);
        let pattern = Pattern {
            theme: self.theme,
            relays: self.relays(),
            rescue: Rescue::ALL[rng.usize(..Rescue::ALL.len())],
            may_sow_biggest: rng.bool(),
        };
        while !stop() {
            let puzzle = deal(row_sizes, &mut rng).and_then(|board| pattern.proven_in(board, stop));
            if puzzle.is_some() {
                return puzzle;
            }
        }
        None
    }

    fn relays(self) -> usize {
        let earned = (self.streak / STREAK_PER_RELAY) as usize;
        match self.theme {
            Theme::Capture => 0,
            Theme::Relay => (earned + 1).min(MOST_RELAYS),
            Theme::Save | Theme::Bait | Theme::Win => earned.min(MOST_RELAYS),
        }
    }
}

/// What a board must show, to make a puzzle.
struct Pattern {
    theme: Theme,
    /// The relays in the longest turn that the player has to count.
    relays: usize,
    /// How a pile is to be saved. Left to chance, the answer would nearly always be to sow it.
    rescue: Rescue,
    /// Left to chance, the biggest handful would be the answer too often as well.
    may_sow_biggest: bool,
}

impl Pattern {
    fn proven_in(&self, mut position: Position, stop: Stop) -> Option<Puzzle> {
        if self.theme == Theme::Win {
            position = one_turn_from_winning(position)?;
        }
        let (seen, _) = self.seen_in(position)?;
        // The proof may move shells between the tachi, which can change what there is to see.
        let proven = only_winner(position, seen.played().hole, stop)?;
        let (answer, reason) = self.seen_in(proven)?;
        if answer.played() != seen.played() {
            return None;
        }
        let aim = match self.theme {
            Theme::Bait => Aim::Best,
            _ => Aim::for_reason(&reason),
        };
        Some(Puzzle {
            theme: self.theme,
            question: Question::only_winner(aim, answer, Some(reason)),
        })
    }

    /// The answer that a position holds on the face of it, and its reason.
    fn seen_in(&self, position: Position) -> Option<(Turn, Reason)> {
        let all: Vec<Turn> = turns(position).collect();
        if all.len() < FEWEST_HOLES || (self.theme != Theme::Win && all.iter().any(wins)) {
            return None;
        }
        let handful = |turn: &Turn| turn.laps()[0].shells;
        let biggest = all.iter().map(handful).max()?;
        let threats = self.threats(position);
        for answer in &all {
            if relays(answer) <= self.relays
                && (self.may_sow_biggest || handful(answer) < biggest)
                && let Some(reason) = self.reason_for(answer, &all, &threats)
                && reason.relays().max(relays(answer)) == self.relays
                && reason
                    .capture()
                    .is_none_or(|pile| pile.shells >= LEAST_PILE)
                && all.iter().all(|turn| self.rules_out(turn, answer, &reason))
            {
                return Some((answer.clone(), reason));
            }
        }
        None
    }

    /// The piles that North threatens. They are found once for a board, since most have none.
    fn threats(&self, position: Position) -> Vec<PileCapture> {
        if self.theme != Theme::Save {
            return Vec::new();
        }
        let threats = PileCapture::all(position, Player::North);
        threats
            .filter(|threat| threat.shells >= LEAST_PILE)
            .collect()
    }

    /// The reason of this theme that a turn has, if it has one.
    fn reason_for(&self, answer: &Turn, all: &[Turn], threats: &[PileCapture]) -> Option<Reason> {
        let most_gained = all.iter().map(Turn::banked).max()?;
        match (self.theme, threats) {
            (Theme::Win, _) if wins(answer) => Some(Reason::Win(answer.clone())),
            (Theme::Capture | Theme::Relay, _) => PileCapture::of(answer).map(Reason::Capture),
            (Theme::Save, [threat]) if Rescue::of(answer, threat) == Some(self.rescue) => {
                Reason::saved_by(answer).filter(|reason| reason.capture() == Some(threat))
            }
            (Theme::Bait, _) if most_gained >= answer.banked() + TELLING => {
                let fault = Reason::bait_refused_by(answer)?;
                let reply = fault.capture()?;
                let may_sow_pile = self.rescue == Rescue::MovePile;
                let sows_pile = answer.played().pit() == reply.pile;
                let costs_more = reply.turn.banked() > most_gained;
                (costs_more && (may_sow_pile || !sows_pile)).then_some(fault)
            }
            _ => None,
        }
    }

    /// Whether counting shows that a turn is the answer or is worse, so that nobody has to guess.
    fn rules_out(&self, turn: &Turn, answer: &Turn, reason: &Reason) -> bool {
        if turn == answer {
            return true;
        }
        let can_be_counted = |fault: &Reason| is_short(fault.key_turn());
        let has_fault = || Reason::faults(turn, answer).iter().any(can_be_counted);
        match reason {
            Reason::Win(_) => !wins(turn),
            Reason::Capture(_) => turn.banked() + TELLING <= answer.banked(),
            Reason::Saved { threat, .. } => match Reason::leaves_open(turn, threat.pile) {
                Some(fault) => can_be_counted(&fault),
                None => has_fault(),
            },
            Reason::LeftOpen { .. } | Reason::AllowsWin { .. } => has_fault(),
        }
    }
}

/// The shells in South's row and in North's. Each pair comes once in any hundred seeds in a row,
/// so no position can come twice.
fn row_sizes(seed: u64) -> [u8; 2] {
    // It shares no factor with the number of pairs, so it reaches each, in a mixed order.
    const STRIDE: u64 = 37;
    let pairs = u64::from(ROW_SIZES * ROW_SIZES);
    let pair = (seed % pairs * STRIDE % pairs) as u8;
    [pair / ROW_SIZES, pair % ROW_SIZES].map(|extra| SMALLEST_ROW + extra)
}

/// A board with so many shells in each row, the rest shared between the tachi, and South to sow.
fn deal(row_sizes: [u8; 2], rng: &mut Rng) -> Option<Position> {
    let mut counts = Counts::default();
    for (player, size) in Player::BOTH.into_iter().zip(row_sizes) {
        // A shell is likelier to fall where others lie. That leaves piles and gaps, as play does.
        let mut places = Hole::ALL.to_vec();
        for _ in 0..size {
            let hole = places[rng.usize(..places.len())];
            places.push(hole);
            counts[Pit::Hole(player, hole)] += 1;
        }
    }
    let in_tachi = SHELLS - row_sizes.iter().sum::<u8>();
    counts[Pit::Tachi(Player::South)] = in_tachi / 2;
    counts[Pit::Tachi(Player::North)] = in_tachi.div_ceil(2);
    Position::new(
        counts,
        Player::South,
        Direction::default(),
        Readings::default(),
    )
    .ok()
}

/// The position with shells moved between the tachi, until the mover's biggest gain just wins.
fn one_turn_from_winning(position: Position) -> Option<Position> {
    let gain = turns(position).map(|turn| turn.banked()).max()?;
    if gain <= LEAST_PILE {
        return None;
    }
    let tachi = position.shells(Pit::Tachi(position.mover()?));
    with_shells_moved(position, HALF.checked_sub(gain)? as i8 - tachi as i8)
}
