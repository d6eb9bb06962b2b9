//! `chonka bench`: how fast the rules and the solver are, and how strong the levels.

use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::rules::{Direction, Hole, Player, Position, Readings};
use crate::solver::{Level, analyse, choose, count_nodes};

const PERFT_DEPTH: u32 = 9;
const RANDOM_GAMES: u64 = 200_000;
/// The games whose every position is solved.
const SOLVED_GAMES: u64 = 20;
const GAMES_PER_PAIRING: u64 = 400;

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
    let positions: Vec<_> = later.chain([start(Player::South)]).collect();
    writeln!(
        out,
        "solving         {} positions of {SOLVED_GAMES} random games",
        positions.len()
    )?;
    let (verdicts, distances) = positions.iter().copied().map(solve_times).unzip();
    writeln!(out, "  verdicts      {}", spread(verdicts))?;
    writeln!(out, "  and distances {}", spread(distances))?;
    let nodes: u64 = positions.into_iter().map(count_nodes).sum();
    writeln!(out, "  nodes         {nodes} on one core")
}

/// Prints how each level does against the one below, and `easy` against random play.
pub fn levels(out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "{GAMES_PER_PAIRING} seeded games a pairing, with alternating starts"
    )?;
    for (level, below) in pairings() {
        let wins = wins(level, below);
        let percent = 100.0 * wins as f64 / GAMES_PER_PAIRING as f64;
        let below = below.map_or("random", Level::name);
        writeln!(out, "{level:<7} beats {below:<6} in {wins} ({percent:.1}%)")?;
    }
    Ok(())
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

/// The position before each turn.
fn random_game(seed: u64) -> impl Iterator<Item = Position> {
    let mut dice = Rng::with_seed(seed);
    std::iter::successors(Some(start(Player::South)), move |&position| {
        let next = position.play(random_hole(position, &mut dice)?).ok()?;
        next.mover().map(|_| next)
    })
}

/// The time until every outcome is proven, and until the whole analysis is done.
fn solve_times(position: Position) -> (Duration, Duration) {
    let (began, mut verdicts) = (Instant::now(), None);
    analyse(position, &|| false, &mut |analysis| {
        if analysis
            .holes
            .iter()
            .all(|(_, verdict)| verdict.outcome().is_some())
        {
            verdicts.get_or_insert_with(|| began.elapsed());
        }
    });
    let whole = began.elapsed();
    (verdicts.unwrap_or(whole), whole)
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let [median, high, worst] = [50, 99, 100].map(|percent| {
        let time = times.get((times.len() * percent).div_ceil(100).saturating_sub(1));
        time.map_or(0.0, |time| time.as_secs_f64() * 1e3)
    });
    format!("median {median:.2} ms, 99th percentile {high:.1} ms, worst {worst:.1} ms")
}

/// Each level and the one below it; `None` plays at random.
fn pairings() -> impl Iterator<Item = (Level, Option<Level>)> {
    let below = [None].into_iter().chain(Level::ALL.map(Some));
    Level::ALL.into_iter().zip(below)
}

/// The games that `south` wins, starting every other one.
fn wins(south: Level, north: Option<Level>) -> usize {
    let winner = |seed: u64| {
        let mut dice = Rng::with_seed(seed);
        let mut position = start(Player::BOTH[seed as usize % 2]);
        while let Some(mover) = position.mover() {
            let hole = match (mover, north) {
                (Player::South, _) => choose(position, south, seed, &|| false),
                (Player::North, Some(north)) => choose(position, north, seed, &|| false),
                (Player::North, None) => random_hole(position, &mut dice),
            };
            position = position.play(hole?).ok()?;
        }
        position.winner()
    };
    (0..GAMES_PER_PAIRING)
        .filter(|&seed| winner(seed) == Some(Player::South))
        .count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_level_beats_the_one_below() {
        for (level, below) in pairings() {
            let games = GAMES_PER_PAIRING;
            let wins = wins(level, below) as u64;
            assert!(100 * wins >= 65 * games, "{level} won {wins} of {games}");
        }
    }

    #[test]
    fn the_spread_names_the_median_the_99th_percentile_and_the_worst() {
        let times = (1..=200).rev().map(Duration::from_millis).collect();
        assert_eq!(
            spread(times),
            "median 100.00 ms, 99th percentile 198.0 ms, worst 200.0 ms"
        );
    }
}
