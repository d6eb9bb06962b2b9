//! A position in the search, with its turns already sown.

use crate::rules::board::{AfterTurn, PackedBoard, ROW, TACHI, Turns, bits, sow_all};
use crate::rules::{Capture, Goal, Readings, SHELLS};

/// Both players' target in the search, whatever the handicap.
pub(super) const FINISH: u8 = SHELLS;

/// Gives each tachi the head start that makes its owner's target [`FINISH`], so that the search
/// need not know the real ones. `target` is the viewer's, and the other needs the rest of the shells.
pub(super) fn with_head_starts(board: PackedBoard, target: u8) -> PackedBoard {
    board.with_more_in_tachi(FINISH - target, FINISH - (SHELLS - target))
}

/// The shells that the viewer has yet to gain.
#[inline]
pub(super) fn need(board: PackedBoard) -> u8 {
    FINISH.saturating_sub(board.get(TACHI))
}

/// A game in progress, seen by the player who is next, even if they must pass.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub board: &'a PackedBoard,
    pub turns: &'a Turns,
}

impl Node<'_> {
    #[inline]
    pub fn must_pass(self) -> bool {
        self.board.occupied() == 0
    }

    #[inline]
    pub fn wins_at_once(self, goal: Goal) -> bool {
        // No early exit: a branch here could not be predicted.
        let any_wins = |goal| {
            self.turns.iter().fold(false, |any, after| {
                any | (after.after_turn(goal, FINISH) == AfterTurn::MoverWon)
            })
        };
        // Naming each goal gives it a loop of its own, which tests nothing for the other.
        match goal {
            Goal::Half => any_wins(Goal::Half),
            Goal::EmptyRow => any_wins(Goal::EmptyRow),
        }
    }
}

/// Sows every turn of one board.
pub(super) fn turns_of(board: PackedBoard, capture: Capture) -> Turns {
    let mut turns = Turns::default();
    sow_all(&[board], capture, std::slice::from_mut(&mut turns));
    turns
}

/// The other player's nodes that follow from a node, leaving out the turns that end the game.
#[derive(Default)]
pub(super) struct Children {
    boards: [PackedBoard; ROW],
    turns: [Turns; ROW],
    count: usize,
}

impl Children {
    /// Fills in place, since this is too large to move cheaply.
    #[inline]
    pub fn fill(&mut self, node: Node, readings: Readings) {
        self.fill_where(node, readings, |_| true);
    }

    /// As [`Self::fill`], with only the boards that are wanted.
    #[inline]
    pub fn fill_where(
        &mut self,
        node: Node,
        readings: Readings,
        is_wanted: impl Fn(PackedBoard) -> bool,
    ) {
        self.count = 0;
        // The turn from an empty slot changes nothing, so it serves as a pass.
        for slot in bits(node.board.occupied().max(1)) {
            let after = node.turns[slot];
            self.boards[self.count] = after.flipped();
            let goes_on = matches!(
                after.after_turn(readings.goal, FINISH),
                AfterTurn::OtherMoves | AfterTurn::OtherPasses
            );
            // A board that is not counted is overwritten by the next, which saves a branch.
            self.count += usize::from(goes_on & is_wanted(after.flipped()));
        }
        sow_all(
            &self.boards[..self.count],
            readings.capture,
            &mut self.turns,
        );
    }

    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Node<'_>> {
        (0..self.count).map(|index| self.get(index))
    }

    #[inline]
    pub fn get(&self, index: usize) -> Node<'_> {
        Node {
            board: &self.boards[index],
            turns: &self.turns[index],
        }
    }
}
