//! A small network that guesses how large a proof will be. It holds no answers: with any other
//! weights the search proves the same things, only more slowly. `tests/fit.rs` makes the
//! weights.

use std::sync::LazyLock;

use super::node::{FINISH, Node};
use super::value::{END, Value};
use crate::rules::board::{ROW, TACHI};
use crate::rules::{Capture, Goal, HALF, Readings};

/// The hidden units.
pub(super) const WIDTH: usize = 32;
/// Weights are stored as whole numbers, and this one stands for 1.0.
pub(super) const UNIT: f32 = 32.0;

// Each input is a count, and picks one row of weights from a block of its own. Counts beyond a
// block share its last row.
const HOLE_ROWS: usize = 32;
const TACHI_ROWS: usize = HALF as usize;
const GAIN_ROWS: usize = 24;
const TURN_ROWS: usize = 32;
const FIRST_TACHI_ROW: usize = 2 * ROW * HOLE_ROWS;
const FIRST_GAIN_ROW: usize = FIRST_TACHI_ROW + 3 * TACHI_ROWS;
const FIRST_TURN_ROW: usize = FIRST_GAIN_ROW + GAIN_ROWS;
pub(super) const OUTPUT_ROW: usize = FIRST_TURN_ROW + 2 * TURN_ROWS;
pub(super) const ROWS: usize = OUTPUT_ROW + 1;

/// Calls `add` with each row that describes a node in which the prover's opponent is next.
#[inline(always)]
pub(super) fn for_each_input(node: Node, threshold: Value, mut add: impl FnMut(usize)) {
    let row = |first: usize, rows: usize, count: u8| first + usize::from(count).min(rows - 1);
    let hole_row = |block: usize, slot| row(block * HOLE_ROWS, HOLE_ROWS, node.board.get(slot));
    // A tachi is given as it would be if its owner needed as much in a game to 49.
    let tachi_row = |block: usize, shells: u8| {
        row(
            FIRST_TACHI_ROW + block * TACHI_ROWS,
            TACHI_ROWS,
            shells.saturating_sub(FINISH - HALF),
        )
    };
    let tachi = node.board.get(TACHI);
    let mut fullest = 0;
    for (slot, after) in node.turns.iter().enumerate() {
        add(hole_row(slot, slot));
        add(hole_row(ROW + slot, TACHI + 1 + slot));
        add(row(FIRST_GAIN_ROW, GAIN_ROWS, after.get(TACHI) - tachi));
        fullest = fullest.max(after.get(TACHI));
    }
    add(tachi_row(0, tachi));
    add(tachi_row(1, fullest));
    add(tachi_row(2, node.board.get(2 * TACHI + 1)));
    // One block for a prover who must win within so many turns, and one for one who must last as long.
    let first_turn_row = FIRST_TURN_ROW + usize::from(threshold > 0) * TURN_ROWS;
    add(row(
        first_turn_row,
        TURN_ROWS,
        (END - threshold.abs()) as u8,
    ));
}

/// The weights from one input to every hidden unit, aligned to a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

/// One hidden layer, whose inputs each add a row of weights to it.
pub(super) struct Network(Box<[Row; ROWS]>);

impl Network {
    /// The network that was fitted for these readings.
    pub fn fitted(readings: Readings) -> &'static Self {
        static EITHER_ROW: LazyLock<Network> =
            LazyLock::new(|| Network::new(include_bytes!("weights/either-row.bin")));
        static OPPONENT_ROW: LazyLock<Network> =
            LazyLock::new(|| Network::new(include_bytes!("weights/opponent-row.bin")));
        static EMPTY_ROW: LazyLock<Network> =
            LazyLock::new(|| Network::new(include_bytes!("weights/empty-row.bin")));
        match (readings.goal, readings.capture) {
            (Goal::Half, Capture::EitherRow) => &EITHER_ROW,
            (Goal::Half, Capture::OpponentRow) => &OPPONENT_ROW,
            (Goal::EmptyRow, _) => &EMPTY_ROW,
        }
    }

    /// Takes one signed byte a weight, row by row.
    pub fn new(weights: &[u8; ROWS * WIDTH]) -> Self {
        let mut rows = Box::new([Row([0; WIDTH]); ROWS]);
        for (row, bytes) in rows.iter_mut().zip(weights.as_chunks().0) {
            *row = Row(bytes.map(|byte| (byte as i8).into()));
        }
        Self(rows)
    }

    /// The base-2 logarithm of the nodes that the prover will need.
    #[inline(never)]
    pub fn guess(&self, node: Node, threshold: Value) -> f32 {
        // No sum of bytes from so few rows can overflow, and checking would stop the vectorising.
        let mut hidden = [0_i16; WIDTH];
        for_each_input(node, threshold, |row| {
            let Row(weights) = self.0[row];
            hidden = std::array::from_fn(|unit| hidden[unit].wrapping_add(weights[unit]));
        });
        let mut sum = 0_i32;
        for (&unit, &weight) in hidden.iter().zip(&self.0[OUTPUT_ROW].0) {
            sum = sum.wrapping_add(i32::from(unit.max(0)) * i32::from(weight));
        }
        sum as f32 / (UNIT * UNIT)
    }
}
