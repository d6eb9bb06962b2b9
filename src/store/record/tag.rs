//! One `[Name "value"]` pair.

use std::fmt;

use strum::{AsRefStr, EnumString};

use super::error::{Problem, RecordError};
use crate::game::HandicapRule;
use crate::game::text::clean;
use crate::rules::{Capture, Direction, Goal, Move, Player, Position, Readings};

const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '‘', '’', '«', '»'];

/// The tags that mean something. Each is written as its variant is spelt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, AsRefStr, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum TagName {
    Game,
    Format,
    Date,
    South,
    North,
    Direction,
    Capture,
    Goal,
    Result,
    Termination,
    Handicap,
    HandicapRule,
    BestOf,
    Position,
    First,
    Computer,
    Id,
    MatchOrigin,
    Undone,
    TakenBack,
    HintSeen,
    HintSeenAfterUndone,
    Choosing,
    NextHandicap,
    NextFirst,
    LastPlayed,
    FinishedAt,
}

/// One tag as it was found, before its value is understood.
#[derive(Clone, Debug)]
pub struct Tag {
    /// As it was spelt.
    pub name: String,
    /// What the name means, if it means anything here.
    pub known: Option<TagName>,
    pub value: String,
    pub line: usize,
}

impl Tag {
    pub fn new(name: &str, value: &str, line: usize) -> Self {
        Self {
            name: name.to_owned(),
            known: comparable_name(name).parse().ok(),
            value: clean(value),
            line,
        }
    }

    pub fn is(&self, name: TagName) -> bool {
        self.known == Some(name)
    }

    pub fn comparable_name(&self) -> String {
        comparable_name(&self.name)
    }

    /// The screens call a handicap a head start, so this tag is likely meant to give one.
    pub fn is_head_start(&self) -> bool {
        self.comparable_name() == "headstart"
    }

    /// Reads the tag that a line starts with, and gives the rest of the line.
    pub fn take(text: &str, line: usize) -> Option<(Self, &str)> {
        let inside = text.strip_prefix('[')?.trim_start();
        let is_name_char = |c: char| c.is_alphanumeric() || c == '_' || c == '-';
        let rest = inside.trim_start_matches(is_name_char);
        let name = &inside[..inside.len() - rest.len()];
        let (value, rest) = take_value(rest)?;
        let rest = rest.trim_start().strip_prefix(']')?;
        if name.is_empty() {
            return None;
        }
        Some((Self::new(name, &value, line), rest))
    }

    /// Refuses an unknown tag that may have been meant to count.
    pub fn check_unknown(&self) -> Result<(), Problem> {
        if self.name.parse::<Move>().is_ok() {
            Err(Problem::NotATag)
        } else if !self.name.is_ascii() {
            Err(Problem::TagName)
        } else if self.is_head_start() {
            Err(Problem::HeadStartTag)
        } else if is_value_of_a_rule(&self.value) {
            Err(Problem::UnknownRule)
        } else {
            Ok(())
        }
    }

    pub fn error(&self, problem: impl Into<Problem>) -> RecordError {
        RecordError::new(self.line, &self.to_string(), problem)
    }
}

/// As a record has it.
impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tag_text(&self.name, &self.value))
    }
}

pub fn tag_text(name: &str, value: &str) -> String {
    let escaped = value.replace('\\', "\\\\").replace('"', "\\\"");
    format!("[{name} \"{escaped}\"]")
}

/// A name without its letter case, hyphens or underscores, none of which makes it another name.
fn comparable_name(name: &str) -> String {
    name.replace(['-', '_'], "").to_ascii_lowercase()
}

fn is_value_of_a_rule(value: &str) -> bool {
    let value = value.trim_end_matches(['.', '!']);
    value.parse::<Direction>().is_ok()
        || value.parse::<Player>().is_ok()
        || value.parse::<Capture>().is_ok()
        || value.parse::<Goal>().is_ok()
        || value.parse().unwrap_or(HandicapRule::NONE) != HandicapRule::NONE
        || (value.contains('/') && Position::parse(value, Readings::default()).is_ok())
}

/// A value without its quotes and escapes, and the text after it.
fn take_value(after_name: &str) -> Option<(String, &str)> {
    let text = after_name.trim_start();
    if text.starts_with('"') || text.starts_with(CURLY_QUOTES) {
        return take_quoted_value(text);
    }
    let end = text.find(|c: char| c.is_whitespace() || c == ']')?;
    let (word, rest) = text.split_at(end);
    let is_apart_from_name = after_name.starts_with(char::is_whitespace);
    if word.is_empty() || !is_apart_from_name {
        return None;
    }
    Some((word.trim_matches('\'').to_owned(), rest))
}

fn take_quoted_value(text: &str) -> Option<(String, &str)> {
    let mut chars = text.chars();
    let is_curly = CURLY_QUOTES.contains(&chars.next()?);
    let mut value = String::new();
    while let Some(c) = chars.next() {
        let rest = chars.as_str();
        // A curly quote may also be an apostrophe, so it ends the value only at the bracket.
        let is_closing_curly_quote =
            is_curly && CURLY_QUOTES.contains(&c) && rest.trim_start().starts_with(']');
        if c == '"' || is_closing_curly_quote {
            return Some((value, rest));
        }
        if c == '\\' && rest.starts_with(['"', '\\', ']']) {
            value.push(chars.next()?);
        } else {
            value.push(c);
        }
    }
    None
}
