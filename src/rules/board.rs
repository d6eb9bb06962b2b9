//! Sowing, capturing and ending, on a board packed for speed. No other file applies these rules.
//!
//! The board is seen by the mover, in sowing order, so one routine serves both players and both
//! directions. Slots 0 to 6 are the mover's holes and 7 their tachi; 8 to 14 are the other row,
//! and 15 the other tachi.

use super::{Capture, Goal, HALF, SHELLS};

/// The holes in a row.
pub(crate) const ROW: usize = 7;
/// The slot of the mover's tachi.
pub(crate) const TACHI: usize = 7;
/// The slots that a hand passes over: all but the other tachi.
const CIRCUIT: usize = 15;
const ROW_MASK: u64 = u64::MAX >> 8;

/// Sixteen counts of one byte each. No sum passes 98, so adding boards never carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board(u128);

/// Hears how a turn goes. `()` hears nothing and costs nothing.
pub(crate) trait Observer {
    fn lap(&mut self, _from: usize, _shells: u8, _last: usize) {}
    fn take_opposite(&mut self, _slot: usize, _shells: u8) {}
}

impl Observer for () {}

/// What follows a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    MoverWon,
    MoverLost,
    OtherMoves,
    OtherPasses,
}

/// The slot that takes the shell after this one.
pub(super) const fn following(slot: usize) -> usize {
    (slot + 1) % CIRCUIT
}

/// `LAPS[slot][shells]` is what sowing that many shells from the slot adds to the board.
static LAPS: [[u128; SHELLS as usize + 1]; CIRCUIT] = {
    let mut laps = [[0; SHELLS as usize + 1]; CIRCUIT];
    let mut from = 0;
    while from < CIRCUIT {
        let (mut shells, mut slot) = (1, from);
        while shells <= SHELLS as usize {
            slot = following(slot);
            laps[from][shells] = laps[from][shells - 1] + (1 << (8 * slot));
            shells += 1;
        }
        from += 1;
    }
    laps
};

impl Board {
    pub(crate) fn from_slots(slots: [u8; 16]) -> Self {
        Self(u128::from_le_bytes(slots))
    }

    pub(crate) fn get(self, slot: usize) -> u8 {
        self.0.to_le_bytes()[slot]
    }

    /// The same board seen by the other player.
    pub(crate) fn flipped(self) -> Self {
        Self(self.0.rotate_left(64))
    }

    fn take(&mut self, slot: usize) -> u8 {
        let shells = self.get(slot);
        self.0 &= !(0xff << (8 * slot));
        shells
    }

    fn own_row_is_empty(self) -> bool {
        self.0 as u64 & ROW_MASK == 0
    }

    /// Plays a whole turn from an occupied slot of the mover's row. The view stays the mover's.
    ///
    /// Every circuit banks a shell, so a relay always ends and needs no cap.
    #[inline]
    pub(crate) fn sow(
        mut self,
        mut slot: usize,
        capture: Capture,
        observer: &mut impl Observer,
    ) -> Self {
        loop {
            let shells = self.take(slot);
            self.0 += LAPS[slot][usize::from(shells)];
            let last = (slot + usize::from(shells)) % CIRCUIT;
            observer.lap(slot, shells, last);
            if last == TACHI {
                return self;
            }
            if self.get(last) == 1 {
                let mut captured = self.take(last);
                if capture == Capture::EitherRow || last < ROW {
                    let opposite = 2 * ROW - last;
                    let shells = self.take(opposite);
                    observer.take_opposite(opposite, shells);
                    captured += shells;
                }
                return Self(self.0 + (u128::from(captured) << (8 * TACHI)));
            }
            slot = last;
        }
    }

    /// The board after each turn that the viewer can play.
    #[inline]
    pub(crate) fn turns(self, capture: Capture) -> impl Iterator<Item = Self> {
        let occupied = (0..ROW).filter(move |&slot| self.get(slot) > 0);
        occupied.map(move |slot| self.sow(slot, capture, &mut ()))
    }

    /// What follows, for a board on which the viewer has just sown.
    #[inline]
    pub(crate) fn next(self, goal: Goal) -> Next {
        let other_row_is_empty = self.flipped().own_row_is_empty();
        match goal {
            Goal::Half if self.get(TACHI) >= HALF => Next::MoverWon,
            Goal::Half if other_row_is_empty => Next::OtherPasses,
            Goal::EmptyRow if self.own_row_is_empty() => Next::MoverWon,
            Goal::EmptyRow if other_row_is_empty => Next::MoverLost,
            _ => Next::OtherMoves,
        }
    }
}
