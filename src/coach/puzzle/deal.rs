//! Boards for puzzles, dealt at random.

use fastrand::Rng;

use crate::rules::{Counts, Direction, Hole, Pit, Player, Position, Readings, SHELLS};

/// A row is dealt one of `ROW_SIZES` numbers of shells, from `SMALLEST_ROW` up. Fewer would leave
/// little to choose, and more would take long to prove.
const SMALLEST_ROW: u8 = 11;
const ROW_SIZES: u8 = 10;

/// The shells in South's row and in North's. Each pair comes once in any hundred seeds in a row,
/// so no position can come twice.
pub fn row_sizes(seed: u64) -> [u8; 2] {
    // It shares no factor with the number of pairs, so it reaches each, in a mixed order.
    const STRIDE: u64 = 37;
    let pairs = u64::from(ROW_SIZES * ROW_SIZES);
    let pair = (seed % pairs * STRIDE % pairs) as u8;
    [pair / ROW_SIZES, pair % ROW_SIZES].map(|extra| SMALLEST_ROW + extra)
}

/// A board with so many shells in each row, the rest shared between the tachi, and South to sow.
pub fn deal(row_sizes: [u8; 2], rng: &mut Rng) -> Option<Position> {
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
    south_to_sow(counts)
}

/// The same board, with some shells of one hole moved to another in its row.
pub fn nudge(board: Position, rng: &mut Rng) -> Option<Position> {
    let player = Player::BOTH[rng.usize(..Player::BOTH.len())];
    let mut any_hole = || Pit::Hole(player, Hole::ALL[rng.usize(..Hole::ALL.len())]);
    let from = any_hole();
    let to = any_hole();
    let mut counts = board.counts();
    if from == to || counts[from] == 0 {
        return None;
    }
    let shells = rng.u8(1..=counts[from]);
    counts[from] -= shells;
    counts[to] += shells;
    south_to_sow(counts)
}

fn south_to_sow(counts: Counts) -> Option<Position> {
    let position = Position::new(
        counts,
        Player::South,
        Direction::default(),
        Readings::default(),
    );
    position.ok()
}
