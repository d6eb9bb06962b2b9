//! Writes a match as a record.

use chrono::{DateTime, SecondsFormat, Utc};

use super::tag::{TagName, tag_text};
use super::{LATEST_FORMAT, MAX_BYTES, MAX_GAMES};
use crate::game::HandicapRule::{Even, Fixed, Sliding};
use crate::game::{Entry, Match};
use crate::rules::Player;

const LINE_WIDTH: usize = 78;
/// More than a game takes with the longest names and the most turns.
const GAME_BYTES: usize = 8 << 10;

/// A save says when it was last `played`. A record that is only passed on need not.
pub fn write(match_: &Match, played: Option<DateTime<Utc>>) -> String {
    let games = (0..match_.game_number()).map(|index| write_game(match_, index, played));
    games.collect::<Vec<_>>().join("\n")
}

/// Whether another game may be added.
pub fn has_room(match_: &Match) -> bool {
    match_.game_number() < MAX_GAMES && write(match_, None).len() + GAME_BYTES <= MAX_BYTES
}

fn write_game(match_: &Match, index: usize, played: Option<DateTime<Utc>>) -> String {
    use TagName::*;
    let (game, pair) = (match_.game_at(index), match_.pair_at(index));
    let (start, stamp, mut text) = (game.start(), &game.stamp, String::new());
    let position = (!game.starts_fresh()).then_some(start);
    // Otherwise the position or the first move's letter says so.
    let needs_first = position.is_none() && game.entries().is_empty();
    let first = (needs_first && game.starter() == Player::North).then_some(Player::North);
    let rule = match game.rule() {
        Fixed(_) => None,
        Even => Some("even"),
        Sliding(_) => Some("sliding"),
    };
    let with_seed = |(seat, level)| format!("{seat} {level} {}", stamp.seed);
    let exactly = |time: DateTime<Utc>| time.to_rfc3339_opts(SecondsFormat::Micros, true);
    let finished = stamp.finished.and_then(DateTime::from_timestamp_micros);
    let result = game.winner().map_or("*".into(), |won| won.to_string());

    text += &tag(Game, Some("Chonka"));
    text += &tag(Format, Some(LATEST_FORMAT));
    text += &tag(Date, stamp.date.as_ref());
    text += &tag(South, Some(pair.name(Player::South)));
    text += &tag(North, Some(pair.name(Player::North)));
    text += &tag(Direction, Some(start.direction()));
    text += &tag(Capture, Some(start.readings().capture));
    text += &tag(Goal, Some(start.readings().goal));
    text += &tag(Result, Some(result));
    text += &tag(Termination, game.resigned.map(|_| "resigned"));
    text += &tag(Handicap, start.handicap());
    text += &tag(HandicapRule, rule);
    text += &tag(FinishedAt, finished.map(exactly));
    text += &tag(BestOf, match_.best_of);
    text += &tag(Position, position);
    text += &tag(First, first);
    text += &tag(Computer, pair.computer().map(with_seed));
    text += &tag(Id, stamp.id.as_ref());
    text += &tag(MatchOrigin, (!match_.is_rated()).then_some("explored"));
    text += &tag(
        Undone,
        game.undone().first().map(|_| game.undone_notation()),
    );
    text += &tag(HintSeen, game.is_hint_seen.then_some("yes"));
    if index + 1 == match_.game_number() {
        text += &tag(
            Choosing,
            match_.is_choosing_direction.then_some("direction"),
        );
        text += &tag(NextHandicap, match_.next_handicap);
        text += &tag(NextFirst, match_.next_starter);
        text += &tag(LastPlayed, played.map(exactly));
    }
    for (name, value) in &game.other_tags {
        text += &(tag_text(name, value) + "\n");
    }
    let comments = game.comments.iter().map(|comment| format!("{{{comment}}}"));
    text + &wrapped(comments.chain(game.entries().iter().flat_map(Entry::notation)))
}

/// A tag's line, or nothing if it has no value.
fn tag(name: TagName, value: Option<impl ToString>) -> String {
    let line = value.map(|value| tag_text(name.as_ref(), &value.to_string()) + "\n");
    line.unwrap_or_default()
}

/// Wraps words into lines, the first of which is left blank. A note is one word, however long.
fn wrapped(words: impl Iterator<Item = String>) -> String {
    let (mut text, mut column) = (String::new(), 0);
    for word in words {
        let fits = column > 0 && column + word.len() < LINE_WIDTH;
        text.push(if fits { ' ' } else { '\n' });
        column = word.len() + if fits { column + 1 } else { 0 };
        text.push_str(&word);
    }
    if column > 0 {
        text.push('\n');
    }
    text
}
