//! The solver against the vectors, and against plain minimax.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fastrand::Rng;

use super::*;
use crate::rules::{Direction, Hole, Move, Player, Position, Readings, Turn};
use crate::testing::random_hole;

const NEVER: Stop = &|| false;

fn start(readings: Readings) -> Position {
    Position::start(Player::South, Direction::Anticlockwise, readings)
}

fn solve(position: Position) -> Analysis {
    analyse(position, NEVER, &mut |_| {})
}

fn proven(outcome: Outcome, turns: u8) -> Verdict {
    let turns = Some(turns);
    Verdict::Proven { outcome, turns }
}

fn random_game(readings: Readings, seed: u64) -> Vec<Turn> {
    let mut dice = Rng::with_seed(seed);
    let mut turn = |position: Position| {
        let hole = random_hole(position, &mut dice)?;
        position.trace(hole).ok()
    };
    std::iter::successors(turn(start(readings)), |last| turn(last.after())).collect()
}

/// The first position of a seeded game that has at most `shells` in the holes.
fn endgame(readings: Readings, seed: u64, shells: u8) -> Option<Position> {
    let in_holes = |position: &Position| -> u8 {
        let rows = Player::BOTH.map(|player| position.counts().row(player));
        rows.as_flattened().iter().sum()
    };
    let game = random_game(readings, seed);
    game.iter()
        .map(Turn::before)
        .find(|position| in_holes(position) <= shells)
}

/// The winner and the turns left, with no table and no pruning.
fn minimax(position: Position) -> (Player, u8) {
    let Some(mover) = position.mover() else {
        return (position.winner().unwrap(), 0);
    };
    let endings = position
        .legal_holes()
        .map(|hole| minimax(position.play(hole).unwrap()));
    let (winner, turns) = endings
        .max_by_key(|&(winner, turns)| {
            if winner == mover {
                u8::MAX - turns
            } else {
                turns
            }
        })
        .unwrap();
    (winner, turns + 1)
}

/// Checks that a line is legal, and ends the game as the verdict says.
fn assert_line_fits(position: Position, line: &[Move], verdict: Verdict) {
    let end = line.iter().fold(position, |position, &played| {
        position.play(position.check(played).unwrap()).unwrap()
    });
    let won = end.winner().unwrap() == position.mover().unwrap();
    let outcome = if won { Outcome::Win } else { Outcome::Loss };
    assert_eq!(proven(outcome, line.len() as u8), verdict, "{position}");
}

#[test]
fn every_solved_vector_matches() {
    for row in include_str!("../../tests/data/solved.tsv").lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let position = Position::parse(fields[0], Readings::default()).unwrap();
        let cells = Hole::ALL.into_iter().zip(fields[1].split(' '));
        let expected = cells.filter(|(_, cell)| *cell != "-").map(|(hole, cell)| {
            let won = cell.starts_with('W');
            let outcome = if won { Outcome::Win } else { Outcome::Loss };
            (hole, proven(outcome, cell[1..].parse().unwrap()))
        });
        let analysis = solve(position);
        assert_eq!(analysis.holes, expected.collect::<Vec<_>>(), "{position}");
        let (best, verdict) = analysis.best().unwrap();
        assert_eq!(analysis.line[0].hole, best);
        assert_line_fits(position, &analysis.line, verdict);
    }
}

#[test]
fn endgames_match_minimax_under_every_reading() {
    for readings in Readings::ALL {
        let endgames = (0..5000).filter_map(|seed| endgame(readings, seed, 10 + seed as u8 % 3));
        let endgames: Vec<_> = endgames.take(150).collect();
        assert_eq!(endgames.len(), 150);
        for position in endgames {
            let analysis = solve(position);
            for &(hole, verdict) in &analysis.holes {
                let (winner, turns) = minimax(position.play(hole).unwrap());
                let won = position.mover() == Some(winner);
                let outcome = if won { Outcome::Win } else { Outcome::Loss };
                assert_eq!(
                    verdict,
                    proven(outcome, turns + 1),
                    "{position} {readings:?}"
                );
            }
            assert_line_fits(position, &analysis.line, analysis.best().unwrap().1);
        }
    }
}

#[test]
fn a_finished_game_has_nothing_to_analyse_or_choose() {
    let end = random_game(Readings::default(), 0).last().unwrap().after();
    let analysis = solve(end);
    assert!(analysis.holes.is_empty() && analysis.line.is_empty() && analysis.is_complete());
    assert_eq!(analysis.best(), None);
    assert_eq!(
        Level::ALL.map(|level| choose(end, level, 0, NEVER)),
        [None; 4]
    );
}

#[test]
fn progress_never_takes_a_proof_back() {
    let mut reports = Vec::new();
    let last = analyse(start(Readings::default()), NEVER, &mut |report| {
        reports.push(report.clone())
    });
    assert_eq!(reports.last(), Some(&last));
    for pair in reports.windows(2) {
        for ((_, old), (_, new)) in pair[0].holes.iter().zip(&pair[1].holes) {
            assert!(old.outcome().is_none() || old.outcome() == new.outcome());
            assert!(old.turns().is_none() || old == new);
        }
    }
}

#[test]
fn a_stopped_analysis_returns_with_estimates() {
    for readings in Readings::ALL {
        for allowed in [0, 1, 20] {
            let polls = AtomicU64::new(0);
            let stop = || polls.fetch_add(1, Relaxed) >= allowed;
            let analysis = analyse(start(readings), &stop, &mut |_| {});
            assert!(!analysis.is_complete() && analysis.line.is_empty());
            assert!(
                analysis
                    .holes
                    .iter()
                    .all(|(_, verdict)| *verdict != Verdict::Unknown)
            );
            assert!(analysis.nodes < 50_000, "{} nodes", analysis.nodes);
        }
    }
}

#[test]
fn a_stopped_review_or_choice_returns() {
    for readings in Readings::ALL {
        assert!(!review(&random_game(readings, 1), &|| true, &mut |_| {}).complete);
        for level in Level::ALL {
            assert!(choose(start(readings), level, 0, &|| true).is_some());
        }
    }
}

#[test]
fn a_review_agrees_with_the_analysis_of_each_turn() {
    for (seed, readings) in (0..8).zip(Readings::ALL.into_iter().cycle()) {
        let game = random_game(readings, seed);
        let unfinished = seed as usize / 4;
        let turns = &game[game.len().saturating_sub(12)..game.len() - unfinished];
        let mut slips = Vec::new();
        let review = review(turns, NEVER, &mut |_| {});
        assert!(review.complete);
        assert_eq!(review.holders.len(), turns.len() + 1);
        for (index, turn) in turns.iter().enumerate() {
            let (played, analysis) = (turn.played(), solve(turn.before()));
            let wins = analysis
                .holes
                .iter()
                .filter(|(_, verdict)| verdict.outcome() == Some(Outcome::Win));
            let mut better: Vec<_> = wins
                .map(|&(hole, verdict)| (hole, verdict.turns()))
                .collect();
            better.sort_by_key(|&(_, turns)| turns);
            let holds = |won| {
                Some(if won {
                    played.player
                } else {
                    played.player.other()
                })
            };
            let kept = better.iter().any(|&(hole, _)| hole == played.hole);
            assert_eq!(
                review.holders[index..=index + 1],
                [holds(!better.is_empty()), holds(kept)]
            );
            if !better.is_empty() && !kept {
                slips.push(Slip {
                    turn: index,
                    played,
                    better,
                    line: analysis.line,
                });
            }
        }
        assert_eq!(review.slips, slips);
    }
}

#[test]
fn a_game_without_turns_has_an_empty_review() {
    let review = review(&[], NEVER, &mut |_| {});
    assert!(review.complete && review.holders.is_empty() && review.slips.is_empty());
}

#[test]
fn perfect_wins_fastest_and_resists_longest() {
    for readings in Readings::ALL {
        for seed in 0..40 {
            let shells = if readings == Readings::default() {
                60
            } else {
                16
            };
            let Some(position) = endgame(readings, seed, shells) else {
                continue;
            };
            let hole = choose(position, Level::Perfect, seed, NEVER).unwrap();
            let analysis = solve(position);
            assert!(
                analysis.holes.contains(&(hole, analysis.best().unwrap().1)),
                "{position}"
            );
        }
    }
}

#[test]
fn a_seed_repeats_a_choice_and_other_seeds_vary_it() {
    let game = random_game(Readings::default(), 3);
    for level in Level::ALL {
        let choices = |seed| -> Vec<_> {
            game[3..]
                .iter()
                .map(|turn| choose(turn.before(), level, seed, NEVER))
                .collect()
        };
        let first = choices(0);
        assert_eq!(choices(0), first, "{level}");
        assert!((1..10).any(|seed| choices(seed) != first), "{level}");
    }
}
