//! The record format, which `docs/records.md` describes: a match as text, and back.
//!
//! The reader understands all of a game or refuses it. `split` finds each game's tags, `upgrade`
//! rewrites those of an old save, `token` reads what stands below them, and `build` makes a match
//! of them. `moves` plays every move through the rules, so a match that loads is legal.

mod bare_holes;
mod build;
mod error;
mod header;
mod moves;
mod result;
mod split;
mod tag;
#[cfg(test)]
mod tests;
mod token;
mod upgrade;
mod write;

use chrono::{DateTime, Utc};

pub use error::RecordError;
pub use moves::{follow_variation, play_on};
pub use write::{has_room, write};

use self::error::Problem;
use crate::game::Match;
use crate::rules::Readings;

type Result<T> = std::result::Result<T, RecordError>;

const LATEST_FORMAT: u32 = 3;
pub const MAX_BYTES: usize = 4 << 20;
const MAX_GAMES: usize = 5_000;

/// A match as a record holds it.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedMatch {
    pub match_: Match,
    /// When it was last played, if the record says.
    pub played: Option<DateTime<Utc>>,
}

/// All that was read from one file or one paste.
#[derive(Debug)]
pub struct Record {
    /// One for each run of games by the same two. There is always at least one.
    pub matches: Vec<SavedMatch>,
    /// The only thing that is ever dropped is an `Undone` tag that no longer follows the moves.
    pub warnings: Vec<RecordError>,
}

/// What the reader must be told, because the text does not say it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// These stand in for missing `Capture` and `Goal` tags.
    pub readings: Readings,
    /// The index of the one game to read, so that a bad game shuts out no other.
    pub only: Option<usize>,
    /// The game itself wrote the file, and nobody typed it.
    pub is_save: bool,
}

pub fn read(bytes: &[u8], options: Options) -> Result<Record> {
    let text = decode(bytes)?;
    let mut games = split::split(&text)?;
    upgrade::upgrade(&mut games, options.is_save);
    if let Some(index) = options.only {
        if index >= games.len() {
            // A repeated tag may have been meant to begin the game that is asked for.
            for game in &games {
                header::check_repeats(&game.tags)?;
            }
            return Err(RecordError::of_whole(Problem::NoSuchGame(games.len())));
        }
        games = vec![games.swap_remove(index)];
    }
    let mut matches = Vec::new();
    let mut warnings = Vec::new();
    for game in games {
        let single = build::build(game, options.readings, &mut warnings)?;
        add_game(&mut matches, single);
    }
    Ok(Record { matches, warnings })
}

/// Joins a match of one game to the last of the matches if it belongs there, or else adds it.
fn add_game(matches: &mut Vec<SavedMatch>, single: SavedMatch) {
    let Some(last) = matches.last_mut() else {
        matches.push(single);
        return;
    };
    let played = single.played;
    match last.match_.join(single.match_) {
        Some(match_) => matches.push(SavedMatch { match_, played }),
        None => last.played = last.played.max(played),
    }
}

fn decode(bytes: &[u8]) -> Result<String> {
    if bytes.len() > MAX_BYTES {
        return Err(RecordError::of_whole(Problem::TooLarge));
    }
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    for (line, number) in text.lines().zip(1..) {
        let is_garbled = has_errors && line.contains(char::REPLACEMENT_CHARACTER);
        if is_garbled || line.contains('\0') {
            return Err(RecordError::new(number, line, Problem::NotUtf8));
        }
    }
    Ok(text)
}
