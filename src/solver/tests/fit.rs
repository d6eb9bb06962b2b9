//! Fits the network's weights, by self-play alone. Each guess is nudged towards the better guess
//! that comes of looking two turns further from the same node.
//!
//! `cargo test --release refit -- --ignored` writes new weights to `target/weights/`. To adopt
//! them, copy them over those in `src/solver/weights/`.

use std::path::Path;

use fastrand::Rng;

use crate::rules::board::PackedBoard;
use crate::rules::{Direction, HALF, Player, Position, Readings};
use crate::solver::network::{Network, OUTPUT_ROW, ROWS, UNIT, WIDTH, for_each_input};
use crate::solver::node::{Children, Node, turns_of, with_head_starts};
use crate::solver::order::MoveOrder;
use crate::solver::random_hole;
use crate::solver::value::{ANY_WIN, END, Value, later};

const ROUNDS: u32 = 30_000;
/// Walks that take a step each round. Steps of one walk are too alike to learn from in a row.
const WALKERS: usize = 1024;
/// The learning rate, which falls from this to nothing.
const FIRST_RATE: f32 = 0.0005;
/// How strongly the opponent in a walk leans to the turns that are costly to answer.
const STUBBORNNESS: f32 = 0.35;

/// The network's rows while they are fitted, before they are rounded to bytes.
struct Weights(Vec<[f32; WIDTH]>);

impl Weights {
    fn random(dice: &mut Rng) -> Self {
        let mut row = |scale: f32| [(); WIDTH].map(|()| scale * (dice.f32() - 0.5));
        Self(
            (0..ROWS)
                .map(|index| row(if index == OUTPUT_ROW { 2.0 } else { 0.2 }))
                .collect(),
        )
    }

    fn bytes(&self) -> [u8; ROWS * WIDTH] {
        let weights = self.0.as_flattened();
        std::array::from_fn(|index| (weights[index] * UNIT).round() as i8 as u8)
    }

    /// One step of gradient descent. Gives the error before it.
    fn learn(&mut self, node: Node, threshold: Value, target: f32, rate: f32) -> f32 {
        const LARGEST: f32 = i8::MAX as f32 / UNIT;
        let mut hidden = [0.0_f32; WIDTH];
        let mut rows = Vec::new();
        for_each_input(node, threshold, |row| rows.push(row));
        for &row in &rows {
            hidden = std::array::from_fn(|unit| hidden[unit] + self.0[row][unit]);
        }
        let hidden = hidden.map(|unit| unit.max(0.0));
        let output = self.0[OUTPUT_ROW];
        let error = target
            - (0..WIDTH)
                .map(|unit| hidden[unit] * output[unit])
                .sum::<f32>();
        let mut nudge = |row: usize, slope: [f32; WIDTH]| {
            for (weight, slope) in self.0[row].iter_mut().zip(slope) {
                *weight = (*weight + rate * error * slope).clamp(-LARGEST, LARGEST);
            }
        };
        let slope = std::array::from_fn(|unit| {
            if hidden[unit] > 0.0 {
                output[unit]
            } else {
                0.0
            }
        });
        for row in rows {
            nudge(row, slope);
        }
        // Every lesson moves the output row, so it takes smaller steps.
        nudge(OUTPUT_ROW, hidden.map(|unit| unit / 8.0));
        error
    }
}

/// A walk down a proof tree, with some noise in each choice.
#[derive(Clone, Copy)]
struct Walker {
    board: PackedBoard,
    prover_is_next: bool,
    threshold: Value,
}

impl Walker {
    fn new(readings: Readings, dice: &mut Rng) -> Self {
        let mut position = Position::start(Player::South, Direction::default(), readings);
        for _ in 0..dice.u8(..8) {
            let hole = random_hole(position, dice);
            let next = hole.and_then(|hole| position.play(hole).ok());
            position = next
                .filter(|next| next.mover().is_some())
                .unwrap_or(position);
        }
        let limit = END - dice.i32(8..30);
        let mover = position.mover().unwrap();
        Self {
            board: with_head_starts(position.board_seen_by(mover), HALF),
            prover_is_next: dice.bool(),
            // Most of the solver's work is on margins, which set no limit on the turns.
            threshold: [limit, -limit, ANY_WIN, ANY_WIN, ANY_WIN][dice.usize(..5)],
        }
    }

    fn step(
        self,
        move_order: MoveOrder,
        dice: &mut Rng,
        learn: &mut impl FnMut(Node, Value, f32),
    ) -> Option<Self> {
        let goal = move_order.readings.goal;
        let threshold = later(self.threshold);
        let node = Node {
            board: &self.board,
            turns: &turns_of(self.board, move_order.readings.capture),
        };
        if node.wins_at_once(goal) || END - threshold.abs() < 2 {
            return None;
        }
        let mut children = Children::default();
        children.fill(node, move_order.readings);
        let appeals = children.iter().map(|child| {
            // With this (Gumbel) noise, the greatest appeal is a draw weighted by `exp(appeal)`.
            let noise = -(-dice.f32().ln()).ln();
            let appeal = if self.prover_is_next {
                -move_order.guess(child, threshold)
            } else {
                STUBBORNNESS * move_order.smallest(child, threshold, &mut 0)
            };
            (appeal + noise, child)
        });
        let (_, chosen) = appeals.max_by(|a, b| a.0.total_cmp(&b.0))?;
        if self.prover_is_next {
            // The turns that are passed over must be judged too.
            for child in [chosen, dice.choice(children.iter())?] {
                if !child.wins_at_once(goal) {
                    learn(
                        child,
                        threshold,
                        move_order.look_ahead(child, threshold, &mut 0),
                    );
                }
            }
        }
        Some(Self {
            board: *chosen.board,
            prover_is_next: !self.prover_is_next,
            threshold,
        })
    }
}

/// The weights, and the root mean square error of their last round.
fn fit(readings: Readings, rounds: u32) -> ([u8; ROWS * WIDTH], f32) {
    let mut dice = Rng::with_seed(0);
    let mut weights = Weights::random(&mut dice);
    let mut walkers = [None; WALKERS];
    let mut errors = Vec::new();
    for round in 0..rounds {
        let rate = FIRST_RATE * (1.0 - round as f32 / rounds as f32);
        let move_order = MoveOrder {
            network: &Network::new(&weights.bytes()),
            ..MoveOrder::new(readings)
        };
        errors.clear();
        let mut learn = |node: Node, threshold, target| {
            errors.push(weights.learn(node, threshold, target, rate).powi(2))
        };
        for walker in &mut walkers {
            let current = walker.unwrap_or_else(|| Walker::new(readings, &mut dice));
            *walker = current.step(move_order, &mut dice, &mut learn);
        }
    }
    let mean_square = errors.iter().sum::<f32>() / errors.len() as f32;
    (weights.bytes(), mean_square.sqrt())
}

#[test]
#[ignore = "takes minutes"]
fn refit() {
    let [either_row, empty_row, opponent_row, _] = Readings::ALL;
    for (readings, name) in [
        (either_row, "either-row.bin"),
        (opponent_row, "opponent-row.bin"),
        (empty_row, "empty-row.bin"),
    ] {
        let (weights, error) = fit(readings, ROUNDS);
        assert!(error < 4.0, "the fit for {readings:?} is off by {error}");
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/weights");
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(folder.join(name), weights).unwrap();
    }
}
