//! `chonka bench`: how fast the rules and the solver are.

pub mod levels;

use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::rules::{Direction, Hole, Player, Position, Readings};
use crate::solver::{analyse, count_nodes, review};

const PERFT_DEPTH: u32 = 9;
const RANDOM_GAMES: u64 = 200_000;
/// The games whose every position is solved.
const SOLVED_GAMES: u64 = 20;

/// Prints the speed of sowing and of solving, under the default rules.
pub fn run(out: &mut dyn Write) -> io::Result<()> {
    let (sequences, time) = timed(|| perft(start(Player::South), PERFT_DEPTH));
    let rate = sequences as f64 / time.as_secs_f64() / 1e6;
    writeln!(
        out,
        "perft {PERFT_DEPTH}         {sequences} sequences, {rate:.1} million a second"
    )?;

    let (turns, time) = timed(|| (0..RANDOM_GAMES).flat_map(random_game).count());
    let rate = RANDOM_GAMES as f64 / time.as_secs_f64();
    writeln!(
        out,
        "random games    {RANDOM_GAMES} games, {turns} turns, {rate:.0} games a second"
    )?;

    let later = (0..SOLVED_GAMES).flat_map(|seed| random_game(seed).skip(1));
    let later = later.map(|(position, _)| position);
    let positions: Vec<_> = later.chain([start(Player::South)]).collect();
    writeln!(
        out,
        "solving         {} positions of {SOLVED_GAMES} random games",
        positions.len()
    )?;
    let times: Vec<_> = positions.iter().copied().map(solve_times).collect();
    for (stage, label) in ["verdicts", "and margins", "and turns"]
        .into_iter()
        .enumerate()
    {
        let times = times.iter().map(|times| times[stage]).collect();
        writeln!(out, "  {label:<14}{}", spread(times))?;
    }
    let nodes: u64 = positions.into_iter().map(count_nodes).sum();
    writeln!(out, "  nodes         {nodes} on one core")?;
    let times = (0..SOLVED_GAMES).map(review_time).collect();
    writeln!(out, "reviewing them  {}", spread(times))
}

fn start(first: Player) -> Position {
    Position::start(first, Direction::default(), Readings::default())
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    (black_box(work()), began.elapsed())
}

fn perft(position: Position, depth: u32) -> u64 {
    if depth == 0 {
        black_box(position);
        return 1;
    }
    let next = position.legal_holes().flat_map(|hole| position.play(hole));
    next.map(|next| perft(next, depth - 1)).sum()
}

fn random_hole(position: Position, dice: &mut Rng) -> Option<Hole> {
    let count = position.legal_holes().count();
    position.legal_holes().nth(dice.usize(..count.max(1)))
}

/// Each turn of a game: the position, and the hole that is sown.
fn random_game(seed: u64) -> impl Iterator<Item = (Position, Hole)> {
    let mut dice = Rng::with_seed(seed);
    let mut turn = move |position| Some((position, random_hole(position, &mut dice)?));
    std::iter::successors(turn(start(Player::South)), move |&(position, hole)| {
        turn(position.play(hole).ok()?)
    })
}

/// The time until every hole has its outcome, until each has its margin, and until all is done.
fn solve_times(position: Position) -> [Duration; 3] {
    let (began, mut outcomes, mut margins) = (Instant::now(), None, None);
    analyse(position, &|| false, &mut |analysis| {
        let verdicts = || analysis.holes.iter().map(|&(_, verdict)| verdict);
        if verdicts().all(|verdict| verdict.outcome().is_some()) {
            outcomes.get_or_insert_with(|| began.elapsed());
        }
        if verdicts().all(|verdict| verdict.margin().is_some()) {
            margins.get_or_insert_with(|| began.elapsed());
        }
    });
    let whole = began.elapsed();
    [outcomes.unwrap_or(whole), margins.unwrap_or(whole), whole]
}

fn review_time(seed: u64) -> Duration {
    let turns: Vec<_> = random_game(seed)
        .flat_map(|(position, hole)| position.trace(hole))
        .collect();
    timed(|| review(&turns, &|| false, &mut |_| {})).1
}

fn spread(mut times: Vec<Duration>) -> String {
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
    fn the_spread_names_the_median_the_99th_percentile_and_the_worst() {
        let times = (1..=200).rev().map(Duration::from_millis).collect();
        assert_eq!(
            spread(times),
            "median 100.00 ms, 99th percentile 198.0 ms, worst 200.0 ms"
        );
    }
}
