//! How close a sliding head start keeps the games: between two people, and on the way up against
//! the computer.

use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::RangeInclusive;

use fastrand::Rng;

use super::arena::{Arena, GAMES};
use crate::game::{HandicapRule, Match, Setup, Stamp};
use crate::progress::ModelPlayer::{self, Careless, Computer, Counts};
use crate::progress::RUNGS;
use crate::rules::{ByPlayer, Direction, Handicap, Player, Position};
use crate::solver::Level;

pub const MATCHES: u64 = 300;
/// By these games the head start has had time to settle.
const SETTLED_GAMES: RangeInclusive<usize> = 7..=12;
/// A game is open if the starter wins it so many times in a hundred.
const OPEN: RangeInclusive<f64> = 35.0..=65.0;
const PEOPLE: [ModelPlayer; 3] = [Careless(0), Careless(1), Careless(ModelPlayer::ALL_RELAYS)];
/// For each level but the last, a player who is about good enough to pass it.
const CLIMBERS: [ModelPlayer; 3] = [Careless(0), Counts(2), Computer(Level::Hard)];

/// The settled games of many matches between two players.
#[derive(Default)]
struct Contest {
    games: u32,
    open: u32,
    south_wins: u32,
}

pub fn report_open_games(arena: &mut Arena, matches: u64, out: &mut dyn Write) -> io::Result<()> {
    let (first, last) = SETTLED_GAMES.into_inner();
    writeln!(
        out,
        "Per cent of games {first} to {last} in {matches} sliding matches, between careless players:"
    )?;
    writeln!(out, " open  won by the first")?;
    let mut all_open = 0.0;
    for south in PEOPLE {
        for north in PEOPLE {
            let contest = contest(arena, ByPlayer { south, north }, matches);
            let open = contest.per_cent(contest.open);
            let won = contest.per_cent(contest.south_wins);
            writeln!(
                out,
                "{open:5.1}{won:6.1}  {}, starting against {}",
                south.name(),
                north.name()
            )?;
            all_open += open;
        }
    }
    let average = all_open / PEOPLE.len().pow(2) as f64;
    writeln!(
        out,
        "{average:5.1}        on average. A game is open if each player wins it 35 to 65% of the time."
    )
}

/// Plays through the real match, so that the head start and the starter are the game's own.
fn contest(arena: &mut Arena, seats: ByPlayer<ModelPlayer>, matches: u64) -> Contest {
    let setup = Setup {
        handicap: HandicapRule::Sliding(None),
        ..Setup::default()
    };
    let mut contest = Contest::default();
    let mut odds = HashMap::<Position, f64>::new();
    for seed in 0..matches {
        let mut dice = Rng::with_seed(!seed);
        let mut match_ = setup.start(Stamp::default());
        for number in 1..=*SETTLED_GAMES.end() {
            match_.choose_direction(Direction::default());
            let opening = match_.position();
            let winner = play_out(arena, &mut match_, seats, &mut dice);
            if SETTLED_GAMES.contains(&number) {
                let chance = odds
                    .entry(opening)
                    .or_insert_with(|| south_wins(arena, opening, seats));
                contest.games += 1;
                contest.open += u32::from(OPEN.contains(chance));
                contest.south_wins += u32::from(winner == Some(Player::South));
            }
            match_.begin_next_game(Stamp::default());
        }
    }
    contest
}

fn play_out(
    arena: &mut Arena,
    match_: &mut Match,
    seats: ByPlayer<ModelPlayer>,
    dice: &mut Rng,
) -> Option<Player> {
    while let Some(mover) = match_.position().mover() {
        let hole = arena.choose(seats[mover], match_.position(), 0, dice)?;
        match_.sow(hole).ok()?;
    }
    match_.game().winner()
}

/// South's chance in a game that has yet to begin, as a percentage.
fn south_wins(arena: &mut Arena, opening: Position, seats: ByPlayer<ModelPlayer>) -> f64 {
    let is_won = |&seed: &u64| arena.winner(opening, seats, seed) == Some(Player::South);
    100.0 * (0..GAMES).filter(is_won).count() as f64 / GAMES as f64
}

impl Contest {
    fn per_cent(&self, games: u32) -> f64 {
        100.0 * f64::from(games) / f64::from(self.games)
    }
}

pub fn report_ladder(arena: &mut Arena, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "Per cent of {GAMES} games won on each step up, by a starter who is ready for it:"
    )?;
    writeln!(out, " pass  next")?;
    for (climber, step) in CLIMBERS.into_iter().zip(RUNGS.windows(2)) {
        let rung = step[0];
        let next = step[1];
        let giving = Handicap::new(Player::South, rung.gives_to_pass);
        let to_pass = arena.starter_wins(climber, Computer(rung.level), giving);
        let given = next.setup(None).first_handicap();
        let to_begin = arena.starter_wins(climber, Computer(next.level), given);
        writeln!(
            out,
            "{to_pass:5.1}{to_begin:6.1}  {}: gives {} to {}, and is then given {} by {}",
            climber.name(),
            rung.gives_to_pass,
            rung.level,
            next.head_start,
            next.level
        )?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_report_of_open_games_has_each_pair_and_their_average() {
        let mut report = Vec::new();
        report_open_games(&mut Arena::default(), 1, &mut report).unwrap();
        insta::assert_snapshot!(String::from_utf8(report).unwrap());
    }

    #[test]
    fn a_sliding_head_start_leaves_most_games_open_even_between_unequal_players() {
        let seats = ByPlayer {
            south: PEOPLE[2],
            north: PEOPLE[0],
        };
        let contest = contest(&mut Arena::default(), seats, 20);
        assert_eq!(contest.games, 120);
        assert!(
            (45.0..95.0).contains(&contest.per_cent(contest.open)),
            "{}",
            contest.open
        );
        assert!((40.0..65.0).contains(&contest.per_cent(contest.south_wins)));
    }
}
