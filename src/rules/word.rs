//! Reading one word of a few, and the error for any text that cannot be read.

/// The characters of offending text that an error repeats.
const QUOTED: usize = 60;

/// Text that is not what was expected. The message quotes it with control codes escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found:?} is not {expected}")]
pub struct NotationError {
    found: String,
    expected: &'static str,
}

impl NotationError {
    pub(crate) fn new(found: &str, expected: &'static str) -> Self {
        let mut quoted: String = found.chars().take(QUOTED).collect();
        if quoted.len() < found.len() {
            quoted.push_str("...");
        }
        Self {
            found: quoted,
            expected,
        }
    }
}

/// Looks a word up, ignoring case, spaces, hyphens and underscores.
pub(crate) fn parse_word<T: Copy>(
    text: &str,
    words: &[(&str, T)],
    expected: &'static str,
) -> Result<T, NotationError> {
    let is_joiner = |c: char| c.is_whitespace() || matches!(c, '-' | '_' | '\u{2010}'..='\u{2015}');
    let letters = || {
        text.chars()
            .filter(|&c| !is_joiner(c))
            .map(|c| c.to_ascii_lowercase())
    };
    let found = words.iter().find(|(word, _)| letters().eq(word.chars()));
    found
        .map(|&(_, value)| value)
        .ok_or_else(|| NotationError::new(text, expected))
}
