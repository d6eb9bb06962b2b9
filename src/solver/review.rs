//! Who held the win at each turn of a game, and where it changed hands.

use super::meter::Halted;
use super::score::{ANY_WIN, Bounds};
use super::search::{Candidate, Cores, Solver, allowances};
use super::{Outcome, Stop};
use crate::rules::{Hole, Move, Player, Position, Turn};

/// A turn that gave a proven win away.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    /// An index into the game's turns, from 0.
    pub turn: usize,
    pub played: Move,
    /// Every hole that keeps the win, with its turns once they are proven, fastest first. There is
    /// always one.
    pub better: Vec<(Hole, Option<u8>)>,
    /// Best play from the position before the turn, starting with `better[0]`. Empty until proven.
    pub line: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// Who holds the win, where that is proven: at the start, then after each turn.
    pub holders: Vec<Option<Player>>,
    /// In the order of the game.
    pub slips: Vec<Slip>,
    pub complete: bool,
}

impl Review {
    /// Who is proven to hold the win after so many turns.
    pub fn holder(&self, turns: usize) -> Option<Player> {
        self.holders.get(turns).copied().flatten()
    }

    /// Whether the last of so many turns was a slip.
    pub fn slipped_into(&self, turns: usize) -> bool {
        self.slips.iter().any(|slip| slip.turn + 1 == turns)
    }
}

/// Reviews a game, finished or not, until all is known or `stop` says so. `progress` hears of each
/// thing learned, on the calling thread.
pub fn review(turns: &[Turn], stop: Stop, progress: &mut dyn FnMut(&Review)) -> Review {
    let start = turns.first().map(Turn::before);
    let positions: Vec<_> = start
        .into_iter()
        .chain(turns.iter().map(Turn::after))
        .collect();
    let mut reviewer = Reviewer {
        review: Review {
            holders: positions.iter().map(Position::winner).collect(),
            slips: Vec::new(),
            complete: false,
        },
        solver: Solver::new(Cores::Two, stop),
        progress,
    };
    for nodes in allowances() {
        reviewer.find_holders(&positions, nodes);
        let explained = reviewer.explain_slips(turns, nodes);
        if explained && !reviewer.review.holders.contains(&None) {
            reviewer.review.complete = true;
            reviewer.report();
        }
        if reviewer.review.complete || stop() {
            break;
        }
    }
    reviewer.review
}

struct Reviewer<'a> {
    review: Review,
    solver: Solver<'a>,
    progress: &'a mut dyn FnMut(&Review),
}

impl Reviewer<'_> {
    /// Goes backwards, since late positions are cheap and their proofs serve the earlier ones.
    fn find_holders(&mut self, positions: &[Position], mut nodes: u64) {
        for (index, &position) in positions.iter().enumerate().rev() {
            let (None, Some(mover)) = (self.review.holders[index], position.mover()) else {
                continue;
            };
            self.solver.allow(nodes);
            if let Ok(score) = self.solver.test(position, ANY_WIN) {
                self.review.holders[index] = Some(if score > 0 { mover } else { mover.other() });
                self.report();
            } else {
                // What comes before a hard position is likely to be harder.
                nodes /= 2;
            }
        }
    }

    /// True if every slip that the holders show now has its line.
    fn explain_slips(&mut self, turns: &[Turn], nodes: u64) -> bool {
        let mut explained = true;
        for (index, turn) in turns.iter().enumerate().rev() {
            let mover = turn.played().player;
            let slipped =
                self.review.holders[index..=index + 1] == [Some(mover), Some(mover.other())];
            let has_line = |slip: &Slip| slip.turn == index && !slip.line.is_empty();
            if slipped && !self.review.slips.iter().any(has_line) {
                self.solver.allow(nodes);
                explained &= self.explain(index, turn).is_ok();
            }
        }
        explained
    }

    fn explain(&mut self, index: usize, turn: &Turn) -> Result<(), Halted> {
        let mut wins = Vec::new();
        for mut candidate in Candidate::all(turn.before()) {
            if self.solver.prove(&mut candidate, Bounds::outcome)? == Outcome::Win {
                wins.push(candidate);
            }
        }
        let slip = |wins: &[Candidate], line| Slip {
            turn: index,
            played: turn.played(),
            better: wins
                .iter()
                .map(|win| (win.played.hole, win.bounds.turns()))
                .collect(),
            line,
        };
        wins.sort_by_key(|win| win.bounds.turns().unwrap_or(u8::MAX));
        if self.review.slips.iter().all(|slip| slip.turn != index) {
            self.publish(slip(&wins, Vec::new()));
        }
        for win in &mut wins {
            self.solver.prove(win, Bounds::turns)?;
        }
        wins.sort_by_key(|win| (win.bounds.turns(), win.played.hole));
        if let Some(&fastest) = wins.first() {
            let line = self.solver.line(fastest)?;
            self.publish(slip(&wins, line));
        }
        Ok(())
    }

    fn publish(&mut self, slip: Slip) {
        let slips = &mut self.review.slips;
        match slips.binary_search_by_key(&slip.turn, |slip| slip.turn) {
            Ok(place) => slips[place] = slip,
            Err(place) => slips.insert(place, slip),
        }
        self.report();
    }

    fn report(&mut self) {
        (self.progress)(&self.review);
    }
}
