//! A small network that guesses how large a proof will be. It holds no answers: with any other
//! weights the search proves the same things, only more slowly. `fit` makes the weights.

use std::sync::OnceLock;

use super::node::Node;
use super::value::{END, Value};
use crate::rules::board::{ROW, TACHI};
use crate::rules::{Capture, Goal, Readings};

/// The hidden units.
pub(super) const WIDTH: usize = 32;
/// A weight of one, as stored.
pub(super) const UNIT: f32 = 32.0;

// Each input is a count, and picks one row of weights from a block of its own. Counts beyond a
// block share its last row.
const HOLE_ROWS: usize = 32;
const TACHI_ROWS: usize = 49;
const GAIN_ROWS: usize = 24;
const TURN_ROWS: usize = 32;
const FIRST_TACHI_ROW: usize = 2 * ROW * HOLE_ROWS;
const FIRST_GAIN_ROW: usize = FIRST_TACHI_ROW + 3 * TACHI_ROWS;
const FIRST_TURN_ROW: usize = FIRST_GAIN_ROW + GAIN_ROWS;
pub(super) const OUTPUT_ROW: usize = FIRST_TURN_ROW + 2 * TURN_ROWS;
pub(super) const ROWS: usize = OUTPUT_ROW + 1;

/// The rows that describe a node in which the prover's opponent is next: the holes, the tachi, what
/// each of the opponent's turns would bank, and the prover's threshold.
#[inline]
pub(super) fn inputs(node: Node, threshold: Value, mut input: impl FnMut(usize)) {
    let mut count =
        |first: usize, rows: usize, count: u8| input(first + usize::from(count).min(rows - 1));
    let tachi = node.board.get(TACHI);
    let mut fullest = 0;
    for (slot, after) in node.turns.iter().enumerate() {
        count(slot * HOLE_ROWS, HOLE_ROWS, node.board.get(slot));
        count(
            (ROW + slot) * HOLE_ROWS,
            HOLE_ROWS,
            node.board.get(TACHI + 1 + slot),
        );
        count(FIRST_GAIN_ROW, GAIN_ROWS, after.get(TACHI) - tachi);
        fullest = fullest.max(after.get(TACHI));
    }
    count(FIRST_TACHI_ROW, TACHI_ROWS, tachi.saturating_sub(49));
    count(
        FIRST_TACHI_ROW + TACHI_ROWS,
        TACHI_ROWS,
        fullest.saturating_sub(49),
    );
    count(
        FIRST_TACHI_ROW + 2 * TACHI_ROWS,
        TACHI_ROWS,
        node.board.get(2 * TACHI + 1).saturating_sub(49),
    );
    let hurries = usize::from(threshold > 0);
    count(
        FIRST_TURN_ROW + hurries * TURN_ROWS,
        TURN_ROWS,
        (END - threshold.abs()) as u8,
    );
}

/// Aligned to a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

pub(super) struct Network(Box<[Row; ROWS]>);

impl Network {
    pub fn fitted(readings: Readings) -> &'static Self {
        static NETWORKS: [OnceLock<Network>; 4] = [const { OnceLock::new() }; 4];
        let (index, weights): (usize, &[u8; ROWS * WIDTH]) = match (readings.capture, readings.goal)
        {
            (Capture::EitherRow, Goal::Half) => (0, include_bytes!("weights/either-row-half.bin")),
            (Capture::EitherRow, Goal::EmptyRow) => {
                (1, include_bytes!("weights/either-row-empty-row.bin"))
            }
            (Capture::OpponentRow, Goal::Half) => {
                (2, include_bytes!("weights/opponent-row-half.bin"))
            }
            (Capture::OpponentRow, Goal::EmptyRow) => {
                (3, include_bytes!("weights/opponent-row-empty-row.bin"))
            }
        };
        NETWORKS[index].get_or_init(|| Self::new(weights))
    }

    /// Takes one signed byte a weight, row by row.
    pub fn new(weights: &[u8]) -> Self {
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
        inputs(node, threshold, |row| {
            let weights = &self.0[row].0;
            hidden = std::array::from_fn(|unit| hidden[unit].wrapping_add(weights[unit]));
        });
        let output = hidden.iter().zip(&self.0[OUTPUT_ROW].0);
        let sum = output.fold(0_i32, |sum, (&unit, &weight)| {
            sum.wrapping_add(i32::from(unit.max(0)) * i32::from(weight))
        });
        sum as f32 / (UNIT * UNIT)
    }
}
