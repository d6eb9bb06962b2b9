//! Who wins under the goal `empty-row`, once few shells are left in the holes.
//!
//! Nearly all of a proof is spent on such boards, and the same ones come up again and again. So
//! they get a plain search that asks only who wins, and the smallest of them get a table that
//! never forgets an answer.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::budget::{Halted, NodeBudget};
use super::node::{FINISH, turns_of};
use super::table::{GROWTH, Table, TableKey, rank};
use super::value::{ANY_WIN, END, Value};
use crate::rules::board::{AfterTurn, PackedBoard, ROW, bits};
use crate::rules::{Capture, Goal};

/// With more shells in the holes, the network's order of turns is worth the time that it takes.
pub(super) const ENDGAME_SHELLS: u8 = 32;
/// Enough for the boards of up to 10 shells. Three growths make it 32 MB, and nearly 16 shells.
const FIRST_BYTES: usize = 1 << 19;
const BOARDS_PER_BYTE: u64 = 4;
const LOST: u8 = 0b01;
const WON: u8 = 0b10;

/// Two bits for each of the boards with the lowest [`rank`], which are those with fewest shells.
/// Both bits are clear until a search has needed the board.
pub(super) struct EndgameTable(Vec<AtomicU8>);

impl EndgameTable {
    /// The goal `half` has no use for the table, so there it is empty and stays so.
    pub fn new(goal: Goal) -> Self {
        let bytes = if goal == Goal::Half { 0 } else { FIRST_BYTES };
        Self((0..bytes).map(|_| AtomicU8::new(0)).collect())
    }

    pub fn grow(&mut self) {
        self.0.resize_with(GROWTH * self.0.len(), AtomicU8::default);
    }

    /// The byte that holds a board, and the shift to its bits, if the table reaches so far.
    #[inline]
    fn place(&self, rank: u64) -> Option<(&AtomicU8, u64)> {
        let byte = self.0.get(usize::try_from(rank / BOARDS_PER_BYTE).ok()?)?;
        Some((byte, 2 * (rank % BOARDS_PER_BYTE)))
    }
}

/// A search that asks only who wins.
pub(super) struct EndgameSearch<'a, 'b> {
    pub capture: Capture,
    pub endgames: &'a EndgameTable,
    /// It keeps the boards that are too large for `endgames`.
    pub table: &'a Table,
    pub budget: &'a mut NodeBudget<'b>,
}

impl EndgameSearch<'_, '_> {
    /// A lower bound on the mover's value if they win, and else an upper bound.
    pub fn bound(&mut self, board: PackedBoard) -> Result<Value, Halted> {
        let rank = rank(board);
        let wins = match self.recall(rank) {
            Some(wins) => wins,
            None => self.solve(board, rank)?,
        };
        Ok(slowest_ending(board, wins))
    }

    /// Whether the mover wins, if either table knows.
    #[inline]
    fn recall(&self, rank: u64) -> Option<bool> {
        let Some((byte, shift)) = self.endgames.place(rank) else {
            let bound = self.table.get(TableKey::new(rank, 0), ANY_WIN)?;
            return Some(bound >= ANY_WIN);
        };
        let known = byte.load(Relaxed) >> shift & (WON | LOST);
        if known == 0 { None } else { Some(known == WON) }
    }

    /// Finds out whether the mover wins, and remembers it.
    fn solve(&mut self, board: PackedBoard, rank: u64) -> Result<bool, Halted> {
        let before = self.budget.nodes;
        self.budget.count(1)?;
        let wins = self.has_winning_turn(board)?;
        if let Some((byte, shift)) = self.endgames.place(rank) {
            let answer = if wins { WON } else { LOST };
            byte.fetch_or(answer << shift, Relaxed);
        } else {
            let bound = slowest_ending(board, wins);
            let nodes = self.budget.nodes - before;
            self.table
                .put(TableKey::new(rank, 0), ANY_WIN, bound, nodes);
        }
        Ok(wins)
    }

    fn has_winning_turn(&mut self, board: PackedBoard) -> Result<bool, Halted> {
        let turns = turns_of(board, self.capture);
        let mut ranks = [0; ROW];
        let mut open = 0;
        for slot in bits(board.occupied()) {
            match turns[slot].after_turn(Goal::EmptyRow, FINISH) {
                AfterTurn::MoverWon => return Ok(true),
                AfterTurn::MoverLost => {}
                _ => open |= 1 << slot,
            }
            ranks[slot] = rank(turns[slot].flipped());
        }
        // Every turn is looked up before any is searched. No branch here waits for an answer, so
        // the processor fetches them all from memory at once.
        let mut won = false;
        let mut unknown = 0;
        for slot in bits(open) {
            let other_wins = self.recall(ranks[slot]);
            won |= other_wins == Some(false);
            unknown |= u64::from(other_wins.is_none()) << slot;
        }
        while !won && let Some(slot) = bits(unknown).min_by_key(|&slot| difficulty(turns[slot])) {
            unknown ^= 1 << slot;
            won = !self.solve(turns[slot].flipped(), ranks[slot])?;
        }
        Ok(won)
    }
}

/// Every turn takes a shell out of the holes, so a game lasts no more turns than it has shells.
fn slowest_ending(board: PackedBoard, wins: bool) -> Value {
    let win = END - Value::from(board.shells_in_holes());
    if wins { win } else { -win }
}

/// A guess at how hard it is to prove that a turn wins, from the board that it leaves. Few shells
/// and few replies make a small proof, and holes of one's own give ways to choose from.
fn difficulty(after: PackedBoard) -> i32 {
    let shells = |side: PackedBoard| i32::from(side.shells_in_row());
    let holes = |side: PackedBoard| side.occupied().count_ones() as i32;
    let own = after;
    let other = after.flipped();
    3 * shells(own) + 4 * shells(other) + 6 * holes(other) - 2 * holes(own)
}
