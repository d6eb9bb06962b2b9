//! `chonka bench`: how fast the rules and the solver are.

pub mod levels;

use std::hint::black_box;
use std::io::{self, Write};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::coach::{PuzzleRequest, Theme};
use crate::rules::{Direction, Goal, Player, Position, Readings, Turn};
use crate::solver::{Analysis, analyse, analyse_on_one_core, random_hole, review};

const PERFT_DEPTH: u32 = 9;
/// The random games whose positions are solved.
const GAMES: u64 = 20;
/// Under `empty-row`, each game is solved from its first position with no more shells in the holes.
const EMPTY_ROW_SHELLS: u8 = 60;
const PUZZLES: u64 = 240;

/// Prints the speed of sowing and of solving.
pub fn run(out: &mut dyn Write) -> io::Result<()> {
    count_from_the_opening(out)?;
    time_default_rules(out)?;
    time_puzzles(out)?;
    time_empty_row(out)
}

fn count_from_the_opening(out: &mut dyn Write) -> io::Result<()> {
    let opening = start(Goal::Half);
    let (count, time) = timed(|| perft(opening, PERFT_DEPTH));
    let rate = count as f64 / time.as_secs_f64() / 1e6;
    writeln!(
        out,
        "perft {PERFT_DEPTH}: {count} sequences, {rate:.1} million a second"
    )?;
    let nodes = analyse_on_one_core(opening, &|| false).nodes;
    writeln!(out, "The opening: {nodes} positions searched on one core")
}

fn time_default_rules(out: &mut dyn Write) -> io::Result<()> {
    let games: Vec<_> = (0..GAMES)
        .map(|seed| random_game(Goal::Half, seed))
        .collect();
    // Every game has the same opening, which is counted once.
    let opening = start(Goal::Half);
    let later_turns = games.iter().flat_map(|game| &game[1..]);
    let positions: Vec<_> = later_turns.map(Turn::before).chain([opening]).collect();
    let count = positions.len();
    writeln!(out, "{count} positions of {GAMES} random games:")?;
    let verdicts = |&position: &_| time_until(position, Analysis::has_every_outcome);
    let margins = |&position: &_| time_until(position, Analysis::has_every_margin);
    let turns = |&position: &_| time_until(position, Analysis::is_complete);
    let reviews = |game: &Vec<_>| timed(|| review(game, &|| false)).1;
    writeln!(out, "  verdicts      {}", spread(&positions, verdicts))?;
    writeln!(out, "  and margins   {}", spread(&positions, margins))?;
    writeln!(out, "  and turns     {}", spread(&positions, turns))?;
    writeln!(out, "  whole reviews {}", spread(&games, reviews))
}

fn time_puzzles(out: &mut dyn Write) -> io::Result<()> {
    let request = |seed: u64| PuzzleRequest {
        seed,
        theme: Theme::ALL[seed as usize % Theme::ALL.len()],
        streak: (seed % 12) as u32,
    };
    let requests: Vec<_> = (0..PUZZLES).map(request).collect();
    let puzzle = |request: &PuzzleRequest| timed(|| request.find(&|| false)).1;
    writeln!(out, "{PUZZLES} puzzles of every theme and grade:")?;
    writeln!(out, "  finding one   {}", spread(&requests, puzzle))
}

fn time_empty_row(out: &mut dyn Write) -> io::Result<()> {
    let is_small = |turn: &Turn| turn.before().shells_in_holes() <= EMPTY_ROW_SHELLS;
    let first_small = |seed| random_game(Goal::EmptyRow, seed).into_iter().find(is_small);
    let positions: Vec<_> = (0..GAMES)
        .filter_map(first_small)
        .map(|turn| turn.before())
        .collect();
    let verdicts = |&position: &_| time_until(position, Analysis::has_every_outcome);
    writeln!(out, "{} positions under empty-row:", positions.len())?;
    writeln!(out, "  verdicts      {}", spread(&positions, verdicts))
}

fn start(goal: Goal) -> Position {
    let readings = Readings {
        goal,
        ..Readings::default()
    };
    Position::start(Player::South, Direction::default(), readings)
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    let result = black_box(work());
    (result, began.elapsed())
}

/// Counts the sequences of `depth` turns.
fn perft(position: Position, depth: u32) -> u64 {
    if depth == 0 {
        black_box(position);
        return 1;
    }
    let next = position.legal_holes().flat_map(|hole| position.play(hole));
    next.map(|next| perft(next, depth - 1)).sum()
}

fn random_game(goal: Goal, seed: u64) -> Vec<Turn> {
    let mut rng = Rng::with_seed(seed);
    let mut turn = |from: Position| from.trace(random_hole(from, &mut rng)?).ok();
    let first = turn(start(goal));
    std::iter::successors(first, |last| turn(last.after())).collect()
}

/// The time of an analysis, from nothing until what it knows `is_enough`.
fn time_until(position: Position, is_enough: fn(&Analysis) -> bool) -> Duration {
    let began = Instant::now();
    let reached = OnceLock::new();
    analyse(position, &|| reached.get().is_some(), &mut |known| {
        if is_enough(known) {
            reached.get_or_init(|| began.elapsed());
        }
    });
    reached.into_inner().unwrap_or(began.elapsed())
}

/// Times every case, and sums the times up in words.
fn spread<T>(cases: &[T], time: impl Fn(&T) -> Duration) -> String {
    let mut times: Vec<_> = cases.iter().map(time).collect();
    times.sort();
    let [median, high, worst] = [50, 99, 100].map(|percent| {
        let time = times.get((times.len() * percent).div_ceil(100).saturating_sub(1));
        time.map_or(0.0, |time| time.as_secs_f64() * 1e3)
    });
    format!("median {median:.2} ms, 99th percentile {high:.1} ms, worst {worst:.1} ms")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_summed_up_by_their_median_and_their_worst() {
        let cases: Vec<u64> = (1..=200).rev().collect();
        let summary = spread(&cases, |&milliseconds| Duration::from_millis(milliseconds));
        assert_eq!(
            summary,
            "median 100.00 ms, 99th percentile 198.0 ms, worst 200.0 ms"
        );
    }

    #[test]
    fn perft_counts_every_sequence_of_turns() {
        let counts = [0, 1, 2].map(|depth| perft(start(Goal::Half), depth));
        assert_eq!(counts, [1, 7, 37]);
    }

    #[test]
    fn a_random_game_is_played_to_its_end_under_its_goal() {
        let end = random_game(Goal::EmptyRow, 0).last().unwrap().after();
        assert!(end.winner().is_some());
        assert_eq!(end.readings().goal, Goal::EmptyRow);
    }

    #[test]
    fn the_spread_names_the_median_the_99th_percentile_and_the_worst() {
        let millis: Vec<_> = (1..=200).rev().collect();
        assert_eq!(
            spread(&millis, |&time| Duration::from_millis(time)),
            "median 100.00 ms, 99th percentile 198.0 ms, worst 200.0 ms"
        );
    }
}
