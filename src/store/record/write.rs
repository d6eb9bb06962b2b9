//! Writes a match as a record.

use chrono::{DateTime, SecondsFormat, Utc};

use super::tag::{TagName, tag_text};
use super::{LATEST_FORMAT, MAX_BYTES, MAX_GAMES};
use crate::game::{Entry, Game, HandicapRule, Match};
use crate::rules::Player;

const LINE_WIDTH: usize = 78;
/// More than a game takes with the longest names and the most turns.
const GAME_BYTES: usize = 8 * 1024;

/// A save says when it was last `played`. A record that is only passed on need not.
pub fn write(match_: &Match, played: Option<DateTime<Utc>>) -> String {
    let indices = 0..match_.games().count();
    let games = indices.map(|index| write_game(match_, index, played));
    games.collect::<Vec<_>>().join("\n")
}

/// Whether another game may be added.
pub fn has_room(match_: &Match) -> bool {
    match_.game_number() < MAX_GAMES && write(match_, None).len() + GAME_BYTES <= MAX_BYTES
}

fn write_game(match_: &Match, index: usize, played: Option<DateTime<Utc>>) -> String {
    let game = match_.game_at(index);
    let mut tags = TagLines::default();
    tags.add_players_and_rules(match_, index);
    tags.add_outcome(game);
    tags.add_origin(match_, index);
    tags.add_unplayed_turns(game);
    if index + 1 == match_.game_number() {
        tags.add_what_comes_next(match_);
        tags.add_optional(TagName::LastPlayed, played.map(exact_time));
    }
    for line in &game.taken_back {
        tags.add(TagName::TakenBack, line);
    }
    for (name, value) in &game.other_tags {
        tags.add_line(name, value);
    }
    let comments = game.comments.iter().map(|comment| format!("{{{comment}}}"));
    let moves = game.entries().iter().flat_map(Entry::notation);
    tags.text + &wrapped(comments.chain(moves))
}

/// The tags of one game as they are written, one to a line.
#[derive(Default)]
struct TagLines {
    text: String,
}

impl TagLines {
    fn add_line(&mut self, name: &str, value: &str) {
        self.text += &tag_text(name, value);
        self.text.push('\n');
    }

    fn add(&mut self, name: TagName, value: impl ToString) {
        self.add_line(name.as_ref(), &value.to_string());
    }

    fn add_optional(&mut self, name: TagName, value: Option<impl ToString>) {
        if let Some(value) = value {
            self.add(name, value);
        }
    }

    fn add_players_and_rules(&mut self, match_: &Match, index: usize) {
        let game = match_.game_at(index);
        let pair = match_.pair_at(index);
        let start = game.start();
        self.add(TagName::Game, "Chonka");
        self.add(TagName::Format, LATEST_FORMAT);
        self.add_optional(TagName::Date, game.stamp.date.as_ref());
        self.add(TagName::South, pair.name(Player::South));
        self.add(TagName::North, pair.name(Player::North));
        self.add(TagName::Direction, start.direction());
        self.add(TagName::Capture, start.readings().capture);
        self.add(TagName::Goal, start.readings().goal);
    }

    /// The result, the handicap that it was reached under, and when.
    fn add_outcome(&mut self, game: &Game) {
        match game.winner() {
            Some(winner) => self.add(TagName::Result, winner),
            None => self.add(TagName::Result, "*"),
        }
        if game.resigned.is_some() {
            self.add(TagName::Termination, "resigned");
        }
        self.add_optional(TagName::Handicap, game.start().handicap());
        match game.rule() {
            HandicapRule::Fixed(_) => {}
            HandicapRule::Even => self.add(TagName::HandicapRule, "even"),
            HandicapRule::Sliding(_) => self.add(TagName::HandicapRule, "sliding"),
        }
        let finished = game.stamp.finished;
        let finished = finished.and_then(DateTime::from_timestamp_micros);
        self.add_optional(TagName::FinishedAt, finished.map(exact_time));
    }

    /// The match that a game belongs to, and how the game began.
    fn add_origin(&mut self, match_: &Match, index: usize) {
        let game = match_.game_at(index);
        self.add_optional(TagName::BestOf, match_.best_of);
        // A position names the starter, and so does the first move's letter.
        if !game.starts_fresh() {
            self.add(TagName::Position, game.start());
        } else if game.entries().is_empty() && game.starter() == Player::North {
            self.add(TagName::First, Player::North);
        }
        if let Some((seat, level)) = match_.pair_at(index).computer() {
            let seed = game.stamp.seed;
            self.add(TagName::Computer, format!("{seat} {level} {seed}"));
        }
        self.add_optional(TagName::Id, game.stamp.id.as_ref());
        if !match_.is_rated() {
            self.add(TagName::MatchOrigin, "explored");
        }
    }

    /// The turns that can be redone, and any hint that was seen for a turn not yet played.
    fn add_unplayed_turns(&mut self, game: &Game) {
        if !game.undone().is_empty() {
            self.add(TagName::Undone, game.undone_notation());
        }
        if game.is_hint_seen {
            self.add(TagName::HintSeen, "yes");
        }
        if game.is_hint_seen_after_undone {
            self.add(TagName::HintSeenAfterUndone, "yes");
        }
    }

    fn add_what_comes_next(&mut self, match_: &Match) {
        if match_.is_choosing_direction {
            self.add(TagName::Choosing, "direction");
        }
        self.add_optional(TagName::NextHandicap, match_.next_handicap);
        self.add_optional(TagName::NextFirst, match_.next_starter);
    }
}

fn exact_time(time: DateTime<Utc>) -> String {
    time.to_rfc3339_opts(SecondsFormat::Micros, true)
}

/// Wraps words into lines, the first of which is left blank. A comment or a variation counts as one
/// word, and is never split.
fn wrapped(words: impl Iterator<Item = String>) -> String {
    let mut text = String::new();
    let mut column = 0;
    for word in words {
        if column > 0 && column + word.len() < LINE_WIDTH {
            text.push(' ');
            column += 1;
        } else {
            text.push('\n');
            column = 0;
        }
        text.push_str(&word);
        column += word.len();
    }
    if column > 0 {
        text.push('\n');
    }
    text
}
