//! Who wins under the goal `empty-row`, once few shells are left in the holes.
//!
//! Nearly all of a proof is spent on such boards, so they get a plain search that asks only who
//! wins. The smallest of them come up again and again, and have a table that never forgets an
//! answer. The others so seldom come up twice that looking for them costs more than it saves.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::budget::{Halted, NodeBudget};
use super::node::{FINISH, turns_of};
use super::table::{GROWTH, rank};
use super::value::{END, Value};
use crate::rules::board::{AfterTurn, PackedBoard, ROW, bits};
use crate::rules::{Capture, Goal};

/// With more shells in the holes, the network's order of turns is worth the time that it takes.
pub(super) const ENDGAME_SHELLS: u8 = 28;
/// Enough for the boards of up to 10 shells. Three growths make it 64 MB, enough for 17.
const FIRST_BYTES: usize = 1 << 20;
const BOARDS_PER_BYTE: u64 = 4;
const UNKNOWN: u8 = 0b00;
const LOST: u8 = 0b01;
const WON: u8 = 0b10;

/// Two bits for each of the boards with the lowest [`rank`], which are those with fewest shells.
/// They say whether the mover has [`LOST`] or [`WON`], once a search has needed the board.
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

    #[inline]
    fn get(&self, rank: u64) -> u8 {
        match self.place(rank) {
            Some((byte, shift)) => byte.load(Relaxed) >> shift & (WON | LOST),
            None => UNKNOWN,
        }
    }

    #[inline]
    fn put(&self, rank: u64, wins: bool) {
        if let Some((byte, shift)) = self.place(rank) {
            let answer = if wins { WON } else { LOST };
            byte.fetch_or(answer << shift, Relaxed);
        }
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
    pub budget: &'a mut NodeBudget<'b>,
}

impl EndgameSearch<'_, '_> {
    /// A lower bound on the mover's value if they win, and else an upper bound.
    pub fn bound(&mut self, board: PackedBoard) -> Result<Value, Halted> {
        let rank = rank(board);
        let wins = match self.endgames.get(rank) {
            UNKNOWN => self.solve(board, rank)?,
            known => known == WON,
        };
        // Every turn takes a shell out of the holes, so a game lasts no more turns than it has
        // shells.
        let slowest_win = END - Value::from(board.shells_in_holes());
        Ok(if wins { slowest_win } else { -slowest_win })
    }

    /// Finds out whether the mover wins, and remembers it.
    fn solve(&mut self, board: PackedBoard, rank: u64) -> Result<bool, Halted> {
        self.budget.count(1)?;
        let wins = self.has_winning_turn(board)?;
        self.endgames.put(rank, wins);
        Ok(wins)
    }

    fn has_winning_turn(&mut self, board: PackedBoard) -> Result<bool, Halted> {
        let turns = turns_of(board, self.capture);
        let mut ranks = [0; ROW];
        let mut difficulties = [0; ROW];
        let mut won = false;
        let mut open = 0;
        // Every turn is looked up before any is searched. No branch here waits for the table, so
        // the processor fetches all the answers from memory at once.
        for slot in bits(board.occupied()) {
            let after = turns[slot];
            match after.after_turn(Goal::EmptyRow, FINISH) {
                AfterTurn::MoverWon => return Ok(true),
                AfterTurn::MoverLost => continue,
                AfterTurn::OtherMoves | AfterTurn::OtherPasses => {}
            }
            ranks[slot] = rank(after.flipped());
            difficulties[slot] = difficulty(after);
            let for_other = self.endgames.get(ranks[slot]);
            won |= for_other == LOST;
            open |= u64::from(for_other == UNKNOWN) << slot;
        }
        while !won && let Some(slot) = bits(open).min_by_key(|&slot| difficulties[slot]) {
            open ^= 1 << slot;
            won = !self.solve(turns[slot].flipped(), ranks[slot])?;
        }
        Ok(won)
    }
}

/// A guess at how hard it is to prove that a turn wins, from the board that it leaves. Few shells
/// and few replies make a small proof, and holes of one's own give ways to choose from. Shells far
/// from a tachi count for more, since they take longer to clear. The weights were tuned for the
/// fewest nodes.
#[inline]
fn difficulty(after: PackedBoard) -> i32 {
    const FAR_HOLES: usize = 4;
    let shells = |side: PackedBoard| i32::from(side.shells_in_row());
    let far_shells = |side: PackedBoard| i32::from(side.shells_in_first(FAR_HOLES));
    let holes = |side: PackedBoard| i32::from(side.occupied_holes());
    let own = after;
    let other = after.flipped();
    let own_part = 4 * shells(own) + 2 * far_shells(own) - holes(own);
    let other_part = 5 * shells(other) + far_shells(other) + 11 * holes(other);
    own_part + other_part
}
