//! Puzzles are fair, repeatable and graded.

use super::super::puzzle::find_puzzle;
use super::*;

fn assert_fair(puzzle: &Puzzle) {
    let Puzzle { position, best, .. } = *puzzle;
    let analysis = solve(position);
    let banked = |hole| position.trace(hole).unwrap().banked();
    assert!(
        position
            .legal_holes()
            .any(|hole| banked(hole) > banked(best)),
        "{position}"
    );
    for hole in position.legal_holes() {
        let cost = analysis.cost(hole).unwrap();
        assert_eq!(puzzle.analysis.cost(hole), Some(cost), "{position}");
        assert!(
            if hole == best { cost == 0 } else { cost >= 3 },
            "{position}"
        );
    }
}

#[test]
fn a_seed_gives_fair_puzzles_that_grow_with_the_streak() {
    let shells_in_play = |streak| -> u32 {
        let shells = (0..8).map(|seed| {
            let puzzle = find_puzzle(seed, streak, &[], NEVER).unwrap();
            assert_fair(&puzzle);
            let wins = puzzle
                .analysis
                .holes
                .iter()
                .filter(|hole| hole.1.margin() > Some(0));
            assert_eq!((wins.count(), puzzle.own_turn), (1, None));
            u32::from(puzzle.position.shells_in_holes())
        });
        shells.sum()
    };
    assert!([0, 4, u32::MAX].map(shells_in_play).is_sorted());
}

#[test]
fn the_same_request_gives_the_same_puzzle_and_any_other_a_new_one() {
    let position = |seed, streak| find_puzzle(seed, streak, &[], NEVER).unwrap().position;
    assert_eq!(position(7, 0), position(7, 0));
    assert_ne!(position(7, 0), position(8, 0));
    assert_ne!(position(7, 0), position(7, 1));
}

#[test]
fn a_costly_turn_of_the_players_own_comes_back() {
    let mut found = 0;
    for seed in 0..8 {
        let game = random_game(Readings::default(), seed);
        let puzzle = find_puzzle(seed, 0, &game, NEVER).unwrap();
        assert_fair(&puzzle);
        if let Some(index) = puzzle.own_turn {
            assert_eq!(puzzle.position, game[index].before());
            assert_ne!(puzzle.best, game[index].played().hole);
            found += 1;
        }
    }
    assert!(found >= 4, "{found}");
}

#[test]
fn a_game_without_margins_falls_back_to_the_seed() {
    let game = random_game(Readings::ALL[1], 0);
    assert_eq!(
        find_puzzle(1, 0, &game, NEVER),
        find_puzzle(1, 0, &[], NEVER)
    );
}
