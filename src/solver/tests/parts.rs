//! The parts of the search whose faults would cost only time, and so hide behind right answers.

use std::collections::HashSet;

use super::*;
use crate::rules::HALF;
use crate::rules::board::{PackedBoard, TACHI};
use crate::solver::budget::{Halted, NodeBudget};
use crate::solver::endgame::{EndgameSearch, EndgameTable};
use crate::solver::node::with_head_starts;
use crate::solver::search::{Cores, Solver};
use crate::solver::table::{Table, TableKey, rank};
use crate::solver::threads::{Claims, race};
use crate::solver::value::ANY_WIN;

fn board_of(position: Position) -> PackedBoard {
    position.board_seen_by(position.mover().unwrap())
}

/// The boards of some random games, each with a rank of its own.
fn boards(readings: Readings) -> Vec<PackedBoard> {
    let turns = (0..50).flat_map(|seed| random_game(readings, seed));
    let mut boards: Vec<_> = turns.map(|turn| board_of(turn.before())).collect();
    let mut ranks = HashSet::new();
    boards.retain(|&board| ranks.insert(rank(board)));
    boards
}

/// The opening, for a mover who needs `target`.
fn opening_key(target: u8) -> TableKey {
    let board = board_of(start(Readings::default()));
    TableKey::of(with_head_starts(board, target), Goal::Half)
}

#[test]
fn no_turn_is_promised_more_shells_than_the_best_one_gains() {
    let mut promises = [0; 3];
    for capture in [Capture::EitherRow, Capture::OpponentRow] {
        for board in boards(Readings::default()) {
            for board in [board, board.flipped()] {
                let gain = |after: PackedBoard| after.get(TACHI) - board.get(TACHI);
                let most = board.turns(capture).map(gain).max().unwrap_or(0);
                assert!(board.sure_gain() <= most, "{board:?}");
                promises[usize::from(board.sure_gain())] += 1;
            }
        }
    }
    assert!(!promises.contains(&0), "{promises:?}");
}

#[test]
fn boards_with_fewer_shells_have_lower_ranks() {
    let mut boards = boards(PARKERS);
    boards.sort_by_key(|&board| rank(board));
    assert!(boards.is_sorted_by_key(|board| board.shells_in_holes()));
}

#[test]
fn a_lower_bound_serves_a_smaller_need_and_a_lower_threshold() {
    let table = Table::new();
    table.put(opening_key(HALF), 100, 110, 1);
    assert_eq!(table.get(opening_key(HALF), 110), Some(110));
    assert_eq!(table.get(opening_key(HALF - 1), ANY_WIN), Some(110));
    assert_eq!(table.get(opening_key(HALF + 1), ANY_WIN), None);
    assert_eq!(table.get(opening_key(HALF), 111), None);
}

#[test]
fn an_upper_bound_serves_a_greater_need_and_a_higher_threshold() {
    let table = Table::new();
    table.put(opening_key(HALF), ANY_WIN, -110, 1);
    assert_eq!(table.get(opening_key(HALF), -109), Some(-110));
    assert_eq!(table.get(opening_key(HALF + 1), ANY_WIN), Some(-110));
    assert_eq!(table.get(opening_key(HALF - 1), ANY_WIN), None);
    assert_eq!(table.get(opening_key(HALF), -110), None);
}

#[test]
fn a_board_keeps_its_latest_bound_on_each_side() {
    let table = Table::new();
    table.put(opening_key(HALF + 9), ANY_WIN, -110, 1);
    for target in 40..=HALF {
        table.put(opening_key(target), ANY_WIN, 110, 1000);
    }
    assert_eq!(table.get(opening_key(HALF), ANY_WIN), Some(110));
    assert_eq!(table.get(opening_key(HALF + 9), ANY_WIN), Some(-110));
}

#[test]
fn a_table_keeps_its_entries_when_it_grows_or_is_stopped_from_growing() {
    let key = |board| TableKey::of(board, Goal::EmptyRow);
    let value = |board: PackedBoard| ANY_WIN + i32::from(board.shells_in_holes());
    let boards = boards(PARKERS);
    let mut table = Table::new();
    for &board in &boards {
        assert_eq!(table.get(key(board), ANY_WIN), None);
        table.put(key(board), ANY_WIN, value(board), 1);
    }
    assert_eq!(table.grow(&|| true), Err(Halted));
    table.grow(NEVER).unwrap();
    table.grow(NEVER).unwrap();
    // It is now as large as it gets, so there is no work to stop.
    assert_eq!(table.grow(&|| true), Ok(()));
    for &board in &boards {
        assert_eq!(table.get(key(board), ANY_WIN), Some(value(board)));
    }
}

#[test]
fn an_endgame_is_searched_once_if_the_table_has_grown_to_hold_it() {
    let boards = boards(PARKERS);
    let board = *boards
        .iter()
        .find(|board| board.shells_in_holes() == 12)
        .unwrap();
    let nodes_to_solve = |endgames: &EndgameTable| {
        let mut budget = NodeBudget::new(u64::MAX, NEVER);
        let mut search = EndgameSearch {
            capture: PARKERS.capture,
            endgames,
            budget: &mut budget,
        };
        search.bound(board).unwrap();
        budget.nodes
    };
    let mut endgames = EndgameTable::new(Goal::EmptyRow);
    assert_ne!(nodes_to_solve(&endgames), 0);
    endgames.grow();
    assert_ne!(nodes_to_solve(&endgames), 0);
    assert_eq!(nodes_to_solve(&endgames), 0);
}

#[test]
fn a_budget_ends_at_its_limit_or_soon_after_it_is_stopped() {
    let nodes_allowed = |limit, stop: Stop| {
        let mut budget = NodeBudget::new(limit, stop);
        while budget.count(1).is_ok() {}
        budget.nodes
    };
    assert_eq!(nodes_allowed(7, NEVER), 7);
    assert_eq!(nodes_allowed(5000, NEVER), 5000);
    assert!(nodes_allowed(5000, &|| true) < 1000);
}

#[test]
fn a_deadline_passes_with_its_time() {
    assert!(deadline(std::time::Duration::ZERO)());
    assert!(!deadline(std::time::Duration::MAX)());
}

#[test]
fn a_claim_lasts_until_it_is_dropped() {
    let boards = boards(PARKERS);
    let claims = Claims::new();
    let claim = claims.take(boards[0]);
    assert!(claims.is_taken(boards[0]) && !claims.is_taken(boards[1]));
    drop(claim);
    assert!(!claims.is_taken(boards[0]));
}

#[test]
fn whichever_thread_wins_a_race_stops_the_other_and_both_are_counted() {
    let caller = std::thread::current().id();
    for caller_wins in [true, false] {
        let attempt = |stop: Stop| {
            let is_caller = std::thread::current().id() == caller;
            if is_caller == caller_wins {
                return (Ok(100), 3);
            }
            while !stop() {
                std::thread::yield_now();
            }
            (Err(Halted), 4)
        };
        assert_eq!(race(NEVER, attempt), (Ok(100), 7));
    }
}

#[test]
fn a_helper_proves_things_into_the_same_table() {
    let readings = Readings::default();
    assert!(Solver::new(readings, Cores::One, NEVER).helper().is_none());
    let board = with_head_starts(board_of(start(readings)), HALF);
    let mut solver = Solver::new(readings, Cores::Two, NEVER);
    let mut helper = solver.helper().unwrap();
    assert_eq!(helper.bound(board, ANY_WIN), solver.bound(board, ANY_WIN));
    assert!(helper.nodes() > 1000 && solver.nodes() < 10);
}
