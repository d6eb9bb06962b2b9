//! The tags of one game, and the ways to read a value from them.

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

    /// A tag's value as `read` understands it. The tag may be repeated, but not contradicted.
    pub fn value<T: PartialEq, E: Into<Problem>>(
        &self,
        name: TagName,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, RecordError> {
        let mut first = None;
        for tag in self.known.iter().filter(|tag| tag.is(name)) {
            let value = read(&tag.value).map_err(|problem| tag.error(problem))?;
            match &first {
                None => first = Some((value, tag.line)),
                Some((earlier, _)) if *earlier == value => {}
                Some((_, line)) => return Err(tag.error(Problem::Contradicts(*line))),
            }
        }
        Ok(first.map(|(value, _)| value))
    }

    pub fn text(&self, name: TagName) -> Result<Option<String>, RecordError> {
        self.value(name, |text| Ok::<_, Problem>(text.to_owned()))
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
