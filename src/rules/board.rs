//! Sowing, capturing and ending, on a board packed for speed. No other file applies these rules.
//!
//! The board is seen by the mover, in sowing order, so one routine serves both players and both
//! directions. Slots 0 to 6 are the mover's holes and 7 their tachi; 8 to 14 are the other row,
//! and 15 the other tachi. A *lap* is one handful: the first of a turn, or a relay.

use super::{Capture, Goal, SHELLS};

/// The holes in a row.
pub(crate) const ROW: usize = 7;
/// The slot of the mover's tachi.
pub(crate) const TACHI: usize = 7;
/// The slots that a hand passes over: all but the other tachi.
const CIRCUIT: usize = 15;
const ROW_MASK: u64 = u64::MAX >> 8;

/// Sixteen counts of one byte each, aligned so that a lap is one vector addition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(align(16))]
pub(crate) struct PackedBoard([u8; 16]);

/// Is told how a turn goes. `()` ignores it all, and costs nothing.
pub(crate) trait Observer {
    fn lap(&mut self, _from: usize, _shells: u8, _last: usize) {}
    /// Called at the end of every turn, with no shells if nothing opposite is captured.
    fn capture_opposite(&mut self, _slot: usize, _shells: u8) {}
}

impl Observer for () {}

/// What follows a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AfterTurn {
    MoverWon,
    MoverLost,
    OtherMoves,
    OtherPasses,
}

/// The slot that is sown after this one.
pub(super) const fn following(slot: usize) -> usize {
    (slot + 1) % CIRCUIT
}

/// `LAPS[shells][slot]` is what lifting that many shells from the slot and sowing them adds to
/// the board, with wrapping.
static LAPS: [[PackedBoard; 16]; SHELLS as usize + 1] = {
    let mut laps = [[PackedBoard([0; 16]); 16]; SHELLS as usize + 1];
    let mut from = 0;
    while from < CIRCUIT {
        let mut lap = [0u8; 16];
        let mut slot = from;
        let mut shells = 1;
        while shells <= SHELLS as usize {
            slot = following(slot);
            lap[from] = lap[from].wrapping_sub(1);
            lap[slot] = lap[slot].wrapping_add(1);
            laps[shells][from] = PackedBoard(lap);
            shells += 1;
        }
        from += 1;
    }
    laps
};

/// `WRAPPED[count]` is `count % CIRCUIT`. Sowing waits for this at every lap, and a look-up is
/// quicker than a division.
static WRAPPED: [u8; 512] = {
    let mut wrapped = [0; 512];
    let mut count = 0;
    while count < wrapped.len() {
        wrapped[count] = (count % CIRCUIT) as u8;
        count += 1;
    }
    wrapped
};

impl PackedBoard {
    pub(super) fn from_slots(slots: [u8; 16]) -> Self {
        Self(slots)
    }

    #[inline]
    pub(crate) fn get(&self, slot: usize) -> u8 {
        self.0[slot % 16]
    }

    /// The board with more shells in the viewer's tachi and in the other.
    pub(crate) fn with_more_in_tachi(mut self, own: u8, other: u8) -> Self {
        self.0[TACHI] += own;
        self.0[CIRCUIT] += other;
        self
    }

    /// The same board seen by the other player.
    #[inline]
    pub(crate) fn flipped(self) -> Self {
        Self(u128::from_le_bytes(self.0).rotate_left(64).to_le_bytes())
    }

    #[inline]
    fn take(&mut self, slot: usize) -> u8 {
        std::mem::take(&mut self.0[slot % 16])
    }

    #[inline]
    fn own_row(self) -> u64 {
        u128::from_le_bytes(self.0) as u64 & ROW_MASK
    }

    /// The shells in the viewer's row.
    #[inline]
    pub(crate) fn shells_in_row(self) -> u8 {
        self.shells_in_first(ROW)
    }

    /// The shells in so many holes of the viewer's row, in sowing order.
    #[inline]
    pub(crate) fn shells_in_first(self, holes: usize) -> u8 {
        sum_of_bytes(self.own_row() & ((1 << (8 * holes)) - 1))
    }

    #[inline]
    pub(crate) fn shells_in_holes(self) -> u8 {
        self.shells_in_row() + self.flipped().shells_in_row()
    }

    /// A bit for each slot of the viewer's row that has shells.
    #[inline]
    pub(crate) fn occupied(self) -> u64 {
        // The product gathers one bit of each byte in its top byte.
        self.occupied_bytes().wrapping_mul(0x0102_0408_1020_4080) >> 56
    }

    /// How many holes of the viewer's row have shells.
    #[inline]
    pub(crate) fn occupied_holes(self) -> u8 {
        sum_of_bytes(self.occupied_bytes())
    }

    /// The viewer's row, with one shell in place of each hole's many.
    #[inline]
    fn occupied_bytes(self) -> u64 {
        // No count reaches 128, so adding 127 carries into a byte's top bit and no further.
        ((self.own_row() + 0x007f_7f7f_7f7f_7f7f) >> 7) & 0x0001_0101_0101_0101
    }

    /// The shells that the viewer's best turn is sure to gain, as far as that shows without sowing.
    /// Every turn ends by gaining one, and a handful that passes the tachi leaves another there.
    #[inline]
    pub(crate) fn sure_gain(self) -> u8 {
        // Each byte is 128 less the shells that it takes to pass the tachi from that slot, so a
        // hole with enough carries into the byte's top bit.
        let passes_tachi = (self.own_row() + 0x007e_7d7c_7b7a_7978) & 0x0080_8080_8080_8080;
        u8::from(self.own_row() != 0) + u8::from(passes_tachi != 0)
    }

    /// Lifts a slot and sows it. Gives the slot of the last shell, and whether a relay follows.
    #[inline]
    fn lap(&mut self, slot: usize, observer: &mut impl Observer) -> (usize, bool) {
        let shells = self.get(slot);
        let lap = &LAPS[usize::from(shells)][slot % 16].0;
        self.0 = std::array::from_fn(|slot| self.0[slot].wrapping_add(lap[slot]));
        let last = usize::from(WRAPPED[slot + usize::from(shells)]);
        observer.lap(slot, shells, last);
        (last, (last != TACHI) & (self.get(last) > 1))
    }

    /// Ends a turn whose last shell fell in `last`. The tachi is its own opposite, and moving its
    /// shells into itself changes nothing, so that ending needs no branch.
    #[inline]
    fn capture(&mut self, last: usize, capture: Capture, observer: &mut impl Observer) {
        let includes_opposite = (capture == Capture::EitherRow) | (last < ROW);
        let opposite = if includes_opposite {
            2 * ROW - last
        } else {
            last
        };
        let own = self.take(last);
        let along = self.take(opposite);
        observer.capture_opposite(opposite, along);
        self.0[TACHI] += own + along;
    }

    /// Plays a whole turn from an occupied slot of the mover's row. The view stays the mover's.
    ///
    /// Every circuit leaves a shell in the tachi, so a relay always ends and needs no cap.
    #[inline]
    pub(crate) fn sow(
        mut self,
        mut slot: usize,
        capture: Capture,
        observer: &mut impl Observer,
    ) -> Self {
        let mut relay = true;
        while relay {
            (slot, relay) = self.lap(slot, observer);
        }
        self.capture(slot, capture, observer);
        self
    }

    /// The board after each turn that the viewer can play.
    #[inline]
    pub(crate) fn turns(self, capture: Capture) -> impl Iterator<Item = Self> {
        bits(self.occupied()).map(move |slot| self.sow(slot, capture, &mut ()))
    }

    /// What follows, for a board on which the viewer has just sown. `target` is the shells that
    /// the viewer needs.
    #[inline]
    pub(crate) fn after_turn(self, goal: Goal, target: u8) -> AfterTurn {
        let other_row_is_empty = self.flipped().own_row() == 0;
        match goal {
            Goal::Half if self.get(TACHI) >= target => AfterTurn::MoverWon,
            Goal::Half if other_row_is_empty => AfterTurn::OtherPasses,
            Goal::EmptyRow if self.own_row() == 0 => AfterTurn::MoverWon,
            Goal::EmptyRow if other_row_is_empty => AfterTurn::MoverLost,
            _ => AfterTurn::OtherMoves,
        }
    }
}

/// The sum must be less than 256.
#[inline]
fn sum_of_bytes(bytes: u64) -> u8 {
    // The product adds up all the bytes in its top byte.
    (bytes.wrapping_mul(0x0101_0101_0101_0101) >> 56) as u8
}

/// The board after a turn from each slot of the row, in the mover's view. An empty slot leaves
/// the board as it was.
pub(crate) type Turns = [PackedBoard; ROW];

/// Plays every turn from each of up to seven boards.
///
/// How long a relay lasts cannot be predicted, so a lone turn stalls the processor. Here all the
/// turns advance together, a lap at a time, and those that end drop out without a branch.
#[inline(never)]
pub(crate) fn sow_all(boards: &[PackedBoard], capture: Capture, turns: &mut [Turns]) {
    let mut occupied = 0;
    for (index, (board, turns)) in boards.iter().zip(&mut *turns).enumerate() {
        *turns = [*board; ROW];
        occupied |= board.occupied() << (ROW * index);
    }
    let lanes = turns.as_flattened_mut();
    let mut slots: [u8; 64] = std::array::from_fn(|lane| (lane % ROW) as u8);
    let mut sowing = occupied;
    while sowing != 0 {
        for lane in bits(std::mem::take(&mut sowing)) {
            let (last, relay) = lanes[lane].lap(slots[lane].into(), &mut ());
            slots[lane] = last as u8;
            sowing |= u64::from(relay) << lane;
        }
    }
    for lane in bits(occupied) {
        lanes[lane].capture(slots[lane].into(), capture, &mut ());
    }
}

/// The places of the bits that are set, from the lowest.
#[inline]
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(lowest)
    })
}
