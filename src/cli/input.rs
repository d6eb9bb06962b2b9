//! Finds the position or the game that a command's arguments name.

use std::path::Path;

use anyhow::{Context, Result, anyhow};

use super::args::{Input, SavedGame};
use crate::host::{Store, load, printable};
use crate::model::Match;
use crate::narrate::count;
use crate::record::play_on;
use crate::rules::{Player, Position, Readings};

pub fn position(input: &Input) -> Result<Position> {
    let readings = input.readings.over(Readings::default());
    let position = match (&input.file, &input.position) {
        (Some(file), _) => {
            let contest = load_match(file, readings)?;
            let index = input.game.map_or(Ok(contest.earlier.len()), |number| {
                game_index(file, &contest, number)
            })?;
            reread(contest.game_at(index).position(), input)?
        }
        (None, Some(text)) => parse_position(text, readings)?,
        (None, None) => {
            Position::start(Player::South, input.direction.unwrap_or_default(), readings)
        }
    };
    let from_the_start = input.file.is_none() && input.position.is_none();
    let Some(moves) = &input.moves else {
        return Ok(position);
    };
    play_on(position, moves, from_the_start).map_err(|cause| anyhow!("--moves: {cause}"))
}

pub fn parse_position(text: &str, readings: Readings) -> Result<Position> {
    Position::parse(text, readings).context("--position")
}

/// A record is played by its own readings; the flags hold from where it ends.
fn reread(position: Position, input: &Input) -> Result<Position> {
    match input.readings.over(position.readings()) {
        readings if readings == position.readings() => Ok(position),
        readings => Ok(Position::parse(&position.to_string(), readings)?),
    }
}

/// A match, and the index of the game asked for.
pub fn saved_game(saved: &SavedGame) -> Result<(Match, usize)> {
    let store = Store::locate();
    let file = match &saved.file {
        Some(file_or_row) => store.resolve(file_or_row)?,
        None => store
            .latest()?
            .context("there is no saved match yet: name a record, or run `chonka play`")?,
    };
    let contest = load_match(&file, Readings::default())?;
    let last_played = contest.last_played().unwrap_or(contest.earlier.len());
    let index = saved.game.map_or(Ok(last_played), |number| {
        game_index(&file, &contest, number)
    })?;
    Ok((contest, index))
}

/// Reads a record, and prints its warnings.
fn load_match(file: &Path, defaults: Readings) -> Result<Match> {
    let reading = load(file, defaults)?;
    for warning in reading.warnings {
        super::complain(&anyhow!("{}: {warning}", printable(file)));
    }
    Ok(reading.contest)
}

fn game_index(file: &Path, contest: &Match, number: u32) -> Result<usize> {
    let index = (number as usize)
        .checked_sub(1)
        .filter(|&index| index < contest.game_number());
    index.with_context(|| {
        format!(
            "{}: there is no game {number}; the record has {}",
            printable(file),
            count(contest.game_number(), "game")
        )
    })
}
