//! The list of saved matches. It is read from the records themselves, so no index can go stale.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use chrono::{DateTime, Local, TimeDelta, Utc};

use super::files::{StoreError, read_file, read_record};
use super::folder::{Folder, is_record};
use super::record::{Record, SavedMatch};
use crate::game::text::comparable;
use crate::game::{Game, HandicapRule, Match, Name, Pair, Score, Time};
use crate::rules::{Player, Position, Readings};

/// How far another machine's clock may run ahead of ours before its dates are doubted.
const CLOCK_SLACK: TimeDelta = TimeDelta::minutes(5);

/// Where a match is kept.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MatchId {
    pub path: PathBuf,
    /// Which of the file's matches it is, from 0. Any higher number means the last.
    pub part: usize,
}

impl MatchId {
    pub fn last_in(path: PathBuf) -> Self {
        Self {
            path,
            part: usize::MAX,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Listing {
    /// The last played first: row 1 of the list is `matches[0]`.
    pub matches: Vec<Summary>,
    /// Why the folder cannot be listed.
    pub failure: Option<StoreError>,
}

/// One saved match, as a row of the list.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub id: MatchId,
    played: Option<DateTime<Utc>>,
    /// The error says how the file is damaged.
    pub details: Result<Details, StoreError>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Details {
    pub pair: Pair,
    pub score: Score,
    pub games: usize,
    pub is_finished: bool,
    /// The latest game is not over, and has a turn that stands or can be redone.
    pub is_game_open: bool,
    pub is_rated: bool,
    /// Where the latest game stands.
    pub position: Position,
    /// Each finished game's fingerprint, and its winner.
    pub results: Vec<(u64, Player)>,
    pub slide: Option<(Option<Time>, HandicapRule)>,
}

impl Details {
    pub fn of(match_: &Match) -> Self {
        let result = |(index, (game, winner))| (fingerprint(game, index), winner);
        Self {
            pair: match_.pair(),
            score: match_.score(),
            games: match_.game_number(),
            is_finished: !match_.is_unfinished(),
            is_game_open: match_.game().winner().is_none() && match_.game().has_history(),
            is_rated: match_.is_rated(),
            position: match_.position(),
            results: match_.results().enumerate().map(result).collect(),
            slide: match_.slide(),
        }
    }
}

/// The same for every copy of a game. Without an id, a game is told from one with the same date
/// and moves only by its place in its match.
fn fingerprint(game: &Game, index: usize) -> u64 {
    let mut hasher = DefaultHasher::new();
    (game.stamp.id.as_ref().ok_or(index), &game.stamp.date).hash(&mut hasher);
    (game.start(), game.resigned).hash(&mut hasher);
    for entry in game.entries() {
        entry.played().hash(&mut hasher);
    }
    hasher.finish()
}

/// A file's record. Each match has the time that it was last played: as its save says, or else by
/// the file's date. A time in the future is not believed, because it would stay on top of the list.
pub fn read_dated(path: &Path, bytes: &[u8], readings: Readings) -> Result<Record, StoreError> {
    let mut record = read_record(path, bytes, readings, None)?;
    for (saved, later) in record.matches.iter_mut().rev().zip(0..) {
        // Matches that share a file's date must keep their order once they are apart.
        let of_file = || Some(file_date(path)? - TimeDelta::microseconds(later));
        saved.played = saved.played.filter(is_past).or_else(of_file);
        let time = saved.played.map(|time| time.timestamp_micros());
        saved.match_.date_slides(time);
    }
    Ok(record)
}

fn is_past(time: &DateTime<Utc>) -> bool {
    *time <= Utc::now() + CLOCK_SLACK
}

/// Converting the time directly would panic on a date that is far out of range.
fn file_date(path: &Path) -> Option<DateTime<Utc>> {
    let modified = path.metadata().ok()?.modified().ok()?;
    let since_epoch = modified.duration_since(std::time::UNIX_EPOCH).ok()?;
    DateTime::from_timestamp_micros(since_epoch.as_micros().try_into().ok()?).filter(is_past)
}

impl Summary {
    /// A row for each match of a file, or one that says how it is damaged.
    fn all_in(path: PathBuf, bytes: Result<Vec<u8>, StoreError>) -> Vec<Self> {
        let id = MatchId::last_in(path.clone());
        let row = |part, played, details| Self {
            id: MatchId { part, ..id.clone() },
            played,
            details,
        };
        let sound = |(part, it): (_, SavedMatch)| row(part, it.played, Ok(Details::of(&it.match_)));
        match bytes.and_then(|bytes| read_dated(&path, &bytes, Readings::default())) {
            Ok(record) => (0..).zip(record.matches).map(sound).collect(),
            Err(damage) => vec![row(0, file_date(&path), Err(damage))],
        }
    }

    /// When it was last played, in local time: `2026-12-25 18:30`.
    pub fn played(&self) -> String {
        match self.played.map(|time| time.with_timezone(&Local)) {
            Some(local) => local.format("%Y-%m-%d %H:%M").to_string(),
            None => "undated".to_owned(),
        }
    }

    pub fn state(&self) -> &'static str {
        match &self.details {
            Err(_) => "damaged",
            Ok(details) if !details.is_rated => "explored",
            Ok(details) if details.is_finished => "finished",
            Ok(_) => "unfinished",
        }
    }
}

impl Listing {
    /// Reads every match. Each of the `unsaved` records takes the place of its file.
    pub fn read(folder: &Folder, unsaved: Vec<(PathBuf, String)>) -> Self {
        let (mut matches, mut failure) = (Vec::new(), None);
        match folder.root().and_then(Path::read_dir) {
            Ok(entries) => {
                let is_stale = |path: &PathBuf| unsaved.iter().any(|(ahead, _)| ahead == path);
                for path in entries.flatten().map(|entry| entry.path()) {
                    if is_record(&path) && !is_stale(&path) && path.is_file() {
                        matches.extend(Summary::all_in(path.clone(), read_file(&path)));
                    }
                }
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => failure = Some(StoreError::io(&folder.path(""), &error)),
        }
        for (path, record) in unsaved {
            matches.extend(Summary::all_in(path, Ok(record.into_bytes())));
        }
        matches.sort_unstable_by(|a, b| (b.played, &b.id).cmp(&(a.played, &a.id)));
        Self { matches, failure }
    }

    /// The matches that are not damaged.
    pub fn sound(&self) -> impl Iterator<Item = (&MatchId, &Details)> {
        let rows = self.matches.iter();
        rows.filter_map(|row| Some((&row.id, row.details.as_ref().ok()?)))
    }

    /// The matches that a name asks for, or all of them, each with its number in the whole list.
    pub fn rows_of(&self, name: &str) -> Vec<(usize, &Summary)> {
        let rows = (1..).zip(&self.matches).collect();
        find_player(rows, name, |row| Some(&row.1.details.as_ref().ok()?.pair))
    }

    /// People's names, the most recent first, each once and as it was last spelled.
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        let mut seen = HashSet::new();
        let pairs = self.sound().map(|(_, details)| &details.pair);
        let seats = pairs.flat_map(|pair| Player::BOTH.map(|seat| pair[seat].name()));
        let names = seats.flatten();
        names.filter(move |name| seen.insert(comparable(name.as_str())))
    }
}

/// The rows that have a player of this name. Part of a name will do, but "Ama" does not mean
/// Kamala if Ama has played.
pub fn find_player<T>(mut rows: Vec<T>, name: &str, of: fn(&T) -> Option<&Pair>) -> Vec<T> {
    let wanted = comparable(name);
    if wanted.is_empty() {
        return rows;
    }
    let both = |pair: &Pair| Player::BOTH.map(|seat| comparable(&pair.name(seat)));
    let names = |row: &T| of(row).map(both).unwrap_or_default();
    match rows.iter().any(|row| names(row).contains(&wanted)) {
        true => rows.retain(|row| names(row).contains(&wanted)),
        false => rows.retain(|row| names(row).iter().any(|name| name.contains(&wanted))),
    }
    rows
}
