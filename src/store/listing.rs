//! The list of saved matches. It is read from the records themselves, so no index can go stale.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use chrono::{DateTime, Local, TimeDelta, Utc};

use super::files::{StoreError, read_record};
use super::folder::Folder;
use super::ledger::GameSummary;
use super::record::Record;
use super::scanner::Scanner;
use crate::game::text::comparable;
use crate::game::{Match, Name, Pair, Score, Setup};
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

/// Every saved match.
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
    pub details: Result<Arc<Details>, StoreError>,
}

/// What is known of a saved match without keeping its turns.
#[derive(Clone, Debug, PartialEq)]
pub struct Details {
    pub pair: Pair,
    /// The terms on which it would go on.
    pub setup: Setup,
    pub score: Score,
    pub games: usize,
    pub is_finished: bool,
    /// The latest game is not over, and has a turn that stands or can be redone.
    pub is_game_open: bool,
    pub is_rated: bool,
    /// Where the latest game stands.
    pub position: Position,
    pub(super) game_summaries: Vec<GameSummary>,
}

impl Details {
    fn of(match_: &Match) -> Self {
        Self {
            pair: match_.pair(),
            setup: match_.setup(&Setup::default()),
            score: match_.score(),
            games: match_.game_number(),
            is_finished: !match_.is_unfinished(),
            is_game_open: match_.game().winner().is_none() && match_.game().has_history(),
            is_rated: match_.is_rated(),
            position: match_.position(),
            game_summaries: GameSummary::all_in(match_),
        }
    }
}

/// A file's record. Each match has the time that it was last played: as its save says, or else by
/// the file's date. A time in the future is not believed, because it would stay on top of the list.
pub(super) fn read_dated(
    path: &Path,
    bytes: &[u8],
    readings: Readings,
) -> Result<Record, StoreError> {
    let mut record = read_record(path, bytes, readings, None)?;
    for (saved, later_matches) in record.matches.iter_mut().rev().zip(0..) {
        if !saved.played.is_some_and(is_past) {
            // Matches that share a file's date must keep their order once they are apart.
            let earlier = TimeDelta::microseconds(later_matches);
            saved.played = file_date(path).map(|date| date - earlier);
        }
        if let Some(played) = saved.played {
            saved.match_.date_finished_games(played.timestamp_micros());
        }
    }
    Ok(record)
}

pub(super) fn is_past(time: DateTime<Utc>) -> bool {
    time <= Utc::now() + CLOCK_SLACK
}

/// Converting the time directly would panic on a date that is far out of range.
fn file_date(path: &Path) -> Option<DateTime<Utc>> {
    let modified = path.metadata().ok()?.modified().ok()?;
    let since_epoch = modified.duration_since(std::time::UNIX_EPOCH).ok()?;
    let date = DateTime::from_timestamp_micros(since_epoch.as_micros().try_into().ok()?)?;
    Some(date).filter(|&date| is_past(date))
}

impl Summary {
    /// A row for each match of a file, or one that says how it is damaged.
    pub(super) fn all_in(path: &Path, bytes: Result<Vec<u8>, StoreError>) -> Vec<Self> {
        let row = |part, played, details| Self {
            id: MatchId {
                path: path.to_owned(),
                part,
            },
            played,
            details,
        };
        let record = match bytes.and_then(|bytes| read_dated(path, &bytes, Readings::default())) {
            Ok(record) => record,
            Err(damage) => return vec![row(0, file_date(path), Err(damage))],
        };
        let mut rows = Vec::new();
        for (part, saved) in record.matches.iter().enumerate() {
            rows.push(row(
                part,
                saved.played,
                Ok(Arc::new(Details::of(&saved.match_))),
            ));
        }
        rows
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
        Scanner::new(folder.clone()).listing(unsaved)
    }

    pub(super) fn new(mut matches: Vec<Summary>, failure: Option<StoreError>) -> Self {
        matches
            .sort_unstable_by(|one, other| (other.played, &other.id).cmp(&(one.played, &one.id)));
        Self { matches, failure }
    }

    /// The matches that are not damaged.
    pub fn sound(&self) -> impl Iterator<Item = (&MatchId, &Details)> {
        let rows = self.matches.iter();
        rows.filter_map(|row| Some((&row.id, row.details.as_deref().ok()?)))
    }

    /// The matches that a name asks for, or all of them, each with its number in the whole list.
    pub fn rows_of(&self, name: &str) -> Vec<(usize, &Summary)> {
        let rows = (1..).zip(&self.matches).collect();
        find_by_name(rows, name, |(_, row)| match &row.details {
            Ok(details) => names_of(&details.pair),
            Err(_) => Vec::new(),
        })
    }

    /// People's names, the most recent first, each once and as it was last spelled.
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        let mut seen = HashSet::new();
        let pairs = self.sound().map(|(_, details)| &details.pair);
        let seats = pairs.flat_map(|pair| Player::BOTH.map(|seat| pair[seat].name()));
        seats.flatten().filter(move |name| seen.insert(name.key()))
    }
}

pub(super) fn names_of(pair: &Pair) -> Vec<String> {
    Player::BOTH.map(|seat| pair.name(seat)).into()
}

/// The rows that have a player of this name, or all of them if it is blank. Part of a name will
/// do, but "Ama" does not mean Kamala if Ama has played.
pub fn find_by_name<T>(mut rows: Vec<T>, name: &str, names_in: fn(&T) -> Vec<String>) -> Vec<T> {
    let wanted = comparable(name);
    if wanted.is_empty() {
        return rows;
    }
    let has_whole = |row: &T| names_in(row).iter().any(|name| comparable(name) == wanted);
    let has_part = |row: &T| {
        names_in(row)
            .iter()
            .any(|name| comparable(name).contains(&wanted))
    };
    if rows.iter().any(has_whole) {
        rows.retain(has_whole);
    } else {
        rows.retain(has_part);
    }
    rows
}
