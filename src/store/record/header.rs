//! The tags of one game, and the ways to read a value from them.

use std::collections::HashMap;

use super::error::{Problem, RecordError};
use super::tag::{Tag, TagName};
use crate::rules::parse_word;

/// The tags of one game, sorted by whether they mean anything here.
pub struct Header {
    known: Vec<Tag>,
    /// The name and the value of each tag that is only kept.
    pub unknown: Vec<(String, String)>,
}

impl Header {
    /// A blank tag is no tag, and nor is a result of `*`.
    pub fn new(tags: Vec<Tag>) -> Result<Self, RecordError> {
        check_repeats(&tags)?;
        let mut known = Vec::new();
        let mut unknown = Vec::new();
        for tag in tags {
            let is_open_result = tag.is(TagName::Result) && tag.value == "*";
            if tag.value.is_empty() || is_open_result {
                continue;
            }
            if tag.known.is_some() {
                known.push(tag);
            } else {
                tag.check_unknown().map_err(|problem| tag.error(problem))?;
                unknown.push((tag.name, tag.value));
            }
        }
        Ok(Self { known, unknown })
    }

    pub fn get(&self, name: TagName) -> Option<&Tag> {
        self.known.iter().find(|tag| tag.is(name))
    }

    /// A tag's value as `read` understands it.
    pub fn value<T, E: Into<Problem>>(
        &self,
        name: TagName,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, RecordError> {
        let Some(tag) = self.get(name) else {
            return Ok(None);
        };
        let value = read(&tag.value).map_err(|problem| tag.error(problem))?;
        Ok(Some(value))
    }

    /// Every value of a tag that may be repeated.
    pub fn texts(&self, name: TagName) -> Vec<String> {
        let tags = self.known.iter().filter(|tag| tag.is(name));
        tags.map(|tag| tag.value.clone()).collect()
    }

    pub fn text(&self, name: TagName) -> Option<String> {
        self.get(name).map(|tag| tag.value.clone())
    }

    /// Whether the tag is there, with one of the `words` that mean yes. A value that is none of
    /// the words is refused, with advice that it is not the `expected` one.
    pub fn says_yes(
        &self,
        name: TagName,
        words: &[(&str, bool)],
        expected: &'static str,
    ) -> Result<bool, RecordError> {
        let answer = self.value(name, |text| parse_word(text, words, expected))?;
        Ok(answer == Some(true))
    }
}

/// Refuses a tag that comes twice, since it may have been meant to begin another game.
pub fn check_repeats(tags: &[Tag]) -> Result<(), RecordError> {
    let mut lines = HashMap::new();
    for tag in tags {
        if tag.value.is_empty() || tag.is(TagName::TakenBack) {
            continue;
        }
        if let Some(first_line) = lines.insert(tag.comparable_name(), tag.line) {
            return Err(tag.error(Problem::RepeatedTag(first_line)));
        }
    }
    Ok(())
}
