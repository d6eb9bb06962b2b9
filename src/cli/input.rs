//! Finds the position or the game that a command's arguments name.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use clap::error::ErrorKind;

use super::args::{Input, SavedGame};
use crate::coach::PastGame;
use crate::game::{Game, Match};
use crate::rules::{Goal, Player, Position, PositionError, Readings};
use crate::store::record;
use crate::store::{Folder, Listing, MatchId, StoreError, printable, read_file, read_record};

/// The position that the arguments name, and who gave the game up there if a record says so.
pub fn position(input: &Input) -> Result<(Position, Option<Player>)> {
    let readings = input.readings_over(Readings::default());
    let handicap = input.handicap.and_then(|flag| flag.0);
    check_handicap_fits_goal(handicap.is_some(), readings)?;
    let mut resigned = None;
    let position = if let Some(file) = &input.file {
        let id = MatchId::last_in(file.clone());
        let found = find_game(&id, Wanted::number_or(input.game, Wanted::Last), readings)?;
        let game = found.past.game();
        resigned = game.resigned;
        apply_flags(game.position(), input).with_context(|| printable(file))?
    } else if let Some(text) = &input.position {
        Position::parse_with_handicap(text, readings, handicap).context("--position")?
    } else {
        let direction = input.direction.unwrap_or_default();
        Position::start(Player::South, direction, readings).with_handicap(handicap)?
    };
    let Some(moves) = &input.moves else {
        return Ok((position, resigned.filter(|_| position.winner().is_none())));
    };
    let is_start = input.file.is_none() && input.position.is_none();
    let played = record::play_on(position, moves, is_start, input.direction);
    let position = played.map_err(|error| anyhow!("--moves: {}", error.without_line()))?;
    Ok((position, None))
}

/// Clap cannot see this conflict, which depends on the values of the flags.
pub fn check_handicap_fits_goal(has_handicap: bool, readings: Readings) -> Result<()> {
    if has_handicap && readings.goal == Goal::EmptyRow {
        return Err(conflict("--handicap cannot be used with --goal empty-row"));
    }
    Ok(())
}

pub fn conflict(message: &str) -> anyhow::Error {
    clap::Error::raw(ErrorKind::ArgumentConflict, format!("{message}\n")).into()
}

/// A record is played by its own readings and handicap; the flags hold from where it ends.
fn apply_flags(position: Position, input: &Input) -> Result<Position, PositionError> {
    let readings = input.readings_over(position.readings());
    let handicap = input.handicap.map_or(position.handicap(), |flag| flag.0);
    if readings == position.readings() && handicap == position.handicap() {
        return Ok(position);
    }
    Position::parse_with_handicap(&position.to_string(), readings, handicap)
}

/// A game, and its number from 1 in the file or the match that was named.
pub struct NamedGame {
    pub past: PastGame,
    pub number: usize,
}

/// The game that `review` or `replay` names. By default it is the last one that has a turn.
pub fn saved_game(saved: &SavedGame) -> Result<NamedGame> {
    let nothing = "there is no saved match yet: name a record, or run `chonka play`";
    let id = match &saved.file {
        Some(file_or_row) => resolve(file_or_row)?,
        None => rows()?.into_iter().next().context(nothing)?,
    };
    let wanted = Wanted::number_or(saved.game, Wanted::LastWithATurn);
    find_game(&id, wanted, Readings::default())
}

/// Which game of a file or a match a command is about.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    /// Counted from 1.
    Number(usize),
    Last,
    /// If no game has a turn, this is the last.
    LastWithATurn,
}

impl Wanted {
    fn number_or(flag: Option<u32>, default: Self) -> Self {
        flag.map_or(default, |number| Self::Number(number as usize))
    }
}

fn find_game(id: &MatchId, wanted: Wanted, defaults: Readings) -> Result<NamedGame> {
    let bytes = read_file(&id.path)?;
    let read = |only| read_matches(&id.path, &bytes, defaults, only);
    let mut matches = match (read(None), wanted) {
        (Ok(matches), _) => matches,
        // One bad game does not shut out another that is named.
        (Err(_), Wanted::Number(number)) => {
            let alone = read(Some(number - 1))?;
            let past = game_numbered(alone, 1).context("the game cannot be read")?;
            return Ok(NamedGame { past, number });
        }
        (Err(error), _) => return Err(error),
    };
    let mut holder = "the record";
    if matches.len() > 1 && id.part < matches.len() {
        matches = vec![matches.swap_remove(id.part)];
        holder = "that match";
    }

    let games: Vec<&Game> = matches.iter().flat_map(Match::games).collect();
    let game_count = games.len();
    let number = match wanted {
        Wanted::Number(number) => number,
        Wanted::Last => game_count,
        Wanted::LastWithATurn => {
            let index = games.iter().rposition(|game| !game.entries().is_empty());
            index.map_or(game_count, |index| index + 1)
        }
    };
    let match_count = matches.len();
    let file = printable(&id.path);
    let Some(past) = game_numbered(matches, number) else {
        bail!("{file}: there is no game {number}, because {holder} has only {game_count}");
    };
    if match_count > 1 && wanted != Wanted::Number(number) {
        let names = past.names();
        super::complain(&format!(
            "{file} holds {match_count} matches. This is game {number} of {game_count}, {} v {}. \
            Use --game N for another.",
            names.south, names.north
        ));
    }
    Ok(NamedGame { past, number })
}

/// The matches of a file, or `only` the game with that index. Any warning is printed.
fn read_matches(
    path: &Path,
    bytes: &[u8],
    defaults: Readings,
    only: Option<usize>,
) -> Result<Vec<Match>> {
    let record = read_record(path, bytes, defaults, only)?;
    for warning in &record.warnings {
        super::complain(&StoreError::new(path, warning).to_string());
    }
    Ok(record
        .matches
        .into_iter()
        .map(|saved| saved.match_)
        .collect())
}

/// A game by its number from 1, counted through all the matches.
fn game_numbered(matches: Vec<Match>, number: usize) -> Option<PastGame> {
    let mut index = number - 1;
    for match_ in matches {
        if index < match_.game_number() {
            return Some(PastGame { match_, index });
        }
        index -= match_.game_number();
    }
    None
}

/// A number stands for that row of `chonka games`, unless a file has it as its name.
pub fn resolve(file_or_row: &Path) -> Result<MatchId> {
    let text = file_or_row.to_str().unwrap_or_default();
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    if !is_number || (file_or_row.exists() && !file_or_row.is_dir()) {
        return Ok(MatchId::last_in(file_or_row.to_owned()));
    }
    let mut rows = rows()?;
    if let Ok(row) = text.parse()
        && (1..=rows.len()).contains(&row)
    {
        return Ok(rows.swap_remove(row - 1));
    }
    let list = match rows.len() {
        0 => "no match is saved yet".to_owned(),
        1 => "`chonka games` has only row 1".to_owned(),
        last => format!("`chonka games` has only rows 1 to {last}"),
    };
    bail!("{text}: no file has that name, and {list}")
}

fn rows() -> Result<Vec<MatchId>> {
    let listing = Listing::read(&Folder::locate(), Vec::new());
    if let Some(failure) = listing.failure {
        return Err(failure.into());
    }
    Ok(listing.matches.into_iter().map(|row| row.id).collect())
}
