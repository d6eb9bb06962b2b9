//! Splits a record into its games, and each game into its tags and the text below them.

use std::collections::HashSet;

use super::MAX_GAMES;
use super::error::{Problem, RecordError};
use super::tag::{Tag, TagName};
use super::token::{Text, Token, is_separator, seat, words};
use crate::game::text::clean;
use crate::rules::Move;

/// One game as it is written.
#[derive(Debug, Default)]
pub struct GameText<'a> {
    /// Words above the first tag of the file.
    pub title: Option<Text<'a>>,
    pub tags: Vec<Tag>,
    /// Comments that were not written as such.
    pub remarks: Vec<String>,
    /// All that stands between and below the tags.
    pub body: Vec<Text<'a>>,
    has_moves: bool,
    /// The first thing found wrong with it. Only this game is refused for that.
    pub error: Option<RecordError>,
}

pub fn split(text: &str) -> Result<Vec<GameText<'_>>, RecordError> {
    let mut games = Games::default();
    // The text that has not yet gone to any game begins at this byte, on this line.
    let mut unread_start = 0;
    let mut unread_line = 1;
    let mut line_end = 0;
    let mut is_in_comment = false;
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        let line_start = line_end;
        line_end += line.len();
        let mut rest = line.trim_start_matches(is_separator);
        // A Game tag ends even a comment that was left open, so that the next game can be read.
        if rest.starts_with('[') && (!is_in_comment || rest.starts_with("[Game ")) {
            games.add_text_above_tags(Text {
                line: unread_line,
                rest: &text[unread_start..line_start],
            });
            while rest.starts_with('[') {
                rest = games.take_tag(rest, number)?;
            }
            unread_start = line_end - rest.len();
            unread_line = if rest.is_empty() { number + 1 } else { number };
            is_in_comment = false;
        }
        if let Some(brace) = rest.rfind(['{', '}']) {
            is_in_comment = rest[brace..].starts_with('{');
        }
    }
    games.current.add_body(Text {
        line: unread_line,
        rest: &text[unread_start..],
    });
    Ok(games.finish())
}

/// The games that have been found so far.
#[derive(Default)]
struct Games<'a> {
    earlier: Vec<GameText<'a>>,
    current: GameText<'a>,
}

impl<'a> Games<'a> {
    fn add_text_above_tags(&mut self, text: Text<'a>) {
        let game = &mut self.current;
        let is_above_first_tag =
            self.earlier.is_empty() && game.tags.is_empty() && game.error.is_none();
        if is_above_first_tag {
            game.add_title(text);
        } else {
            game.add_body(text);
        }
    }

    /// Reads the tag that `text` starts with, and gives what is left of its line.
    fn take_tag(&mut self, text: &'a str, line: usize) -> Result<&'a str, RecordError> {
        let taken = Tag::take(text, line);
        let is_game_tag = taken.as_ref().is_some_and(|(tag, _)| tag.is(TagName::Game));
        let is_second_game_tag = is_game_tag && self.current.tag(TagName::Game).is_some();
        if self.current.has_moves || is_second_game_tag {
            self.earlier.push(std::mem::take(&mut self.current));
        }
        if self.earlier.len() == MAX_GAMES {
            return Err(RecordError::new(line, text, Problem::TooManyGames));
        }
        let Some((tag, rest)) = taken else {
            self.current
                .refuse(RecordError::new(line, text, Problem::NotATag));
            return Ok("");
        };
        self.current.tags.push(tag);
        Ok(rest.trim_start_matches(is_separator))
    }

    fn finish(self) -> Vec<GameText<'a>> {
        let mut games = self.earlier;
        games.push(self.current);
        for index in 1..games.len() {
            if !games[index].can_follow(&games[index - 1])
                && let Some(first) = games[index].tags.first()
            {
                let error = first.error(Problem::TagBelowMoves);
                games[index].refuse(error);
            }
        }
        games
    }
}

impl<'a> GameText<'a> {
    pub fn tag(&self, name: TagName) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.is(name))
    }

    pub fn add_tag_as_remark(&mut self, tag: &Tag) {
        self.add_remark(&format!("{}: {}", tag.name, tag.value));
    }

    /// Keeps any text as a comment. That cannot hold braces, so they become parentheses.
    fn add_remark(&mut self, text: &str) {
        let remark = clean(text).replace('{', "(").replace('}', ")");
        if !remark.is_empty() {
            self.remarks.push(remark);
        }
    }

    fn refuse(&mut self, error: RecordError) {
        self.error.get_or_insert(error);
    }

    fn add_body(&mut self, text: Text<'a>) {
        if !text.rest.chars().all(is_separator) {
            self.has_moves |= after_comments(text).is_some();
            self.body.push(text);
        }
    }

    fn add_title(&mut self, above: Text<'a>) {
        let Some(title) = after_comments(above) else {
            self.add_body(above);
            return;
        };
        if let Some(line) = line_that_might_count(title) {
            self.refuse(line.error(Problem::TitleCounts));
        }
        self.add_remark(above.rest);
        self.title = Some(title);
    }

    /// A tag that has strayed below the moves must not pass for the start of another game.
    fn can_follow(&self, last: &Self) -> bool {
        let repeats_a_tag = !self.known_names().is_disjoint(&last.known_names());
        self.tag(TagName::Game).is_some() || (self.has_moves && repeats_a_tag)
    }

    fn known_names(&self) -> HashSet<TagName> {
        self.tags.iter().filter_map(|tag| tag.known).collect()
    }
}

/// The text from its first token that is not a comment, if it has one.
fn after_comments(mut text: Text) -> Option<Text> {
    let (place, _) = text.find(|(_, token)| !matches!(token, Ok(Token::Comment(_))))?;
    Some(place)
}

/// The first line of a title that holds a seat or a move, and so may belong to the game.
fn line_that_might_count(title: Text) -> Option<Text> {
    let is_all_holes = title
        .into_iter()
        .all(|(_, token)| matches!(token, Ok(Token::Move(..) | Token::Number(_))));
    let is_seat_or_move = |word: &str| seat(word).is_some() || word.parse::<Move>().is_ok();
    for (rest, line) in title.rest.lines().zip(title.line..) {
        if is_all_holes || words(rest).any(is_seat_or_move) {
            return Some(Text { line, rest });
        }
    }
    None
}
