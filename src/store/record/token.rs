//! Splits what stands below a game's tags into moves and notes. It knows nothing of the board.

use super::error::{Problem, RecordError};
use crate::game::text::narrow;
use crate::rules::{Direction, Hole, Move, Player};

/// One thing that may stand among the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// `S6`, or a bare `6` for whoever is to move.
    Move(Option<Player>, Hole),
    /// A move number, such as `1.`.
    Number(usize),
    /// `!?` or `$2`.
    Mark(&'a str),
    Comment(&'a str),
    Variation(&'a str),
    Direction(Direction),
    /// `1-0` or `0-1`, as the player who has the 1 if South's figure comes first.
    Winner(Player),
}

/// Some text, and the number of the line that it starts on. As an iterator it gives each token
/// with its place, and goes on after an error.
#[derive(Clone, Copy, Debug)]
pub struct Text<'a> {
    pub line: usize,
    pub rest: &'a str,
}

/// A token or what is wrong with it, and the text that follows.
type Taken<'a> = (Result<Token<'a>, Problem>, &'a str);

/// Any space or punctuation that has no meaning of its own.
pub fn is_separator(c: char) -> bool {
    match narrow(c) {
        '[' | ']' | '{' | '}' | '(' | ')' | '!' | '?' => false,
        // Unicode's block of general punctuation, and the ideographic space, comma and full stop.
        '\u{2000}'..='\u{206f}' | '\u{3000}'..='\u{3003}' => true,
        '«' | '»' | '·' | '¡' | '¿' | '→' | '\u{feff}' | '\u{1a}' => true,
        c => c.is_whitespace() || c.is_ascii_punctuation(),
    }
}

/// A hyphen, or a dash of any length.
pub fn is_dash(c: char) -> bool {
    matches!(
        narrow(c),
        '-' | '\u{2010}'..='\u{2015}' | '\u{2043}' | '\u{2053}'
    )
}

/// The word that some text starts with, in ASCII where it can be, and the text after it.
fn take_word(text: &str) -> (String, &str) {
    let is_end = |c: char| is_separator(c) || c.is_ascii_punctuation();
    let (word, rest) = text.split_at(text.find(is_end).unwrap_or(text.len()));
    (word.chars().map(narrow).collect(), rest)
}

/// The words of any text, for a look at what a title holds.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
}

/// The seat that a whole word names.
pub fn seat(word: &str) -> Option<Player> {
    word.parse().ok().filter(|_| word.len() > 1)
}

impl<'a> Text<'a> {
    pub fn of(rest: &'a str) -> Self {
        Self { line: 1, rest }
    }

    pub fn error(self, problem: impl Into<Problem>) -> RecordError {
        RecordError::new(self.line, self.rest, problem)
    }

    /// Each token with its place, and before them the separators that were skipped to reach it.
    pub fn with_gaps(
        mut self,
    ) -> impl Iterator<Item = (&'a str, Self, Result<Token<'a>, Problem>)> {
        std::iter::from_fn(move || {
            let unread = self.rest;
            let (place, token) = self.next()?;
            let gap = &unread[..unread.len() - place.rest.len()];
            Some((gap, place, token))
        })
    }

    fn advance_to(&mut self, rest: &'a str) {
        let passed = &self.rest[..self.rest.len() - rest.len()];
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
    }
}

impl<'a> Iterator for Text<'a> {
    type Item = (Text<'a>, Result<Token<'a>, Problem>);

    fn next(&mut self) -> Option<Self::Item> {
        let mut chars = self.rest.char_indices();
        let (start, _) = chars.find(|&(at, c)| !is_separator(c) || is_glyph(&self.rest[at..]))?;
        self.advance_to(&self.rest[start..]);
        let place = *self;
        let (token, rest) = take_token(self.rest);
        self.advance_to(rest);
        Some((place, token))
    }
}

/// Whether some text starts with a mark such as `$2`.
fn is_glyph(text: &str) -> bool {
    matches!(text.as_bytes(), [b'$', b'0'..=b'9', ..])
}

/// The token that some text starts with, and the text after it.
fn take_token(text: &str) -> Taken<'_> {
    let mut chars = text.chars();
    let first = chars.next();
    let after_first = chars.as_str();
    let after_mark = match first {
        Some('{' | '(') => return take_note(text),
        Some('}' | ')' | '[' | ']') => return (Err(Problem::StrayBracket), after_first),
        Some('!' | '?') => text.trim_start_matches(['!', '?']),
        Some('$') => after_first.trim_start_matches(|c: char| c.is_ascii_digit()),
        _ => return take_result(text).unwrap_or_else(|| take_move(text)),
    };
    let mark = &text[..text.len() - after_mark.len()];
    (Ok(Token::Mark(mark)), after_mark)
}

/// A comment or a variation. Comments do not nest, and hide any parentheses in them.
fn take_note(text: &str) -> Taken<'_> {
    let mut parentheses = 0;
    let mut is_in_braces = false;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'{' if is_in_braces => break,
            b'{' => is_in_braces = true,
            b'}' => is_in_braces = false,
            b'(' if !is_in_braces => parentheses += 1,
            b')' if !is_in_braces => parentheses -= 1,
            _ => {}
        }
        if parentheses == 0 && !is_in_braces {
            let inside = &text[1..at];
            let rest = &text[at + 1..];
            return match byte {
                b'}' => (Ok(Token::Comment(inside)), rest),
                _ => (Ok(Token::Variation(inside)), rest),
            };
        }
    }
    if is_in_braces {
        (Err(Problem::OpenComment), "")
    } else {
        (Err(Problem::OpenVariation), "")
    }
}

/// A result as PGN has it, if some text starts with one.
pub fn take_result(text: &str) -> Option<Taken<'_>> {
    if let Some(rest) = strip_score(text, "1", "0") {
        Some((Ok(Token::Winner(Player::South)), rest))
    } else if let Some(rest) = strip_score(text, "0", "1") {
        Some((Ok(Token::Winner(Player::North)), rest))
    } else {
        let rest = strip_score(text, "1/2", "1/2")?;
        Some((Err(Problem::Draw), rest))
    }
}

/// The text after a score, if it starts with these two figures and a dash between them.
fn strip_score<'a>(text: &'a str, left: &str, right: &str) -> Option<&'a str> {
    let after_dash = text.strip_prefix(left)?.strip_prefix(is_dash)?;
    let rest = after_dash.strip_prefix(right)?;
    if rest.starts_with(char::is_alphanumeric) {
        return None;
    }
    Some(rest)
}

/// A move, a move number or a direction.
fn take_move(text: &str) -> Taken<'_> {
    let (word, rest) = take_word(text);
    if let Ok(number) = word.parse()
        && rest.starts_with('.')
    {
        return (Ok(Token::Number(number)), rest);
    }
    if let Ok(hole) = word.parse() {
        return (Ok(Token::Move(None, hole)), rest);
    }
    if let Ok(Move { player, hole }) = word.parse() {
        return (Ok(Token::Move(Some(player), hole)), rest);
    }
    if let Some(player) = seat(&word) {
        let (number, rest) = take_next_word_on_line(rest);
        let token = number.parse().map(|hole| Token::Move(Some(player), hole));
        return (token.or(Err(Problem::NotAMove)), rest);
    }
    if matches!(word.to_lowercase().as_str(), "anti" | "counter") {
        let (second_half, rest) = take_next_word_on_line(rest);
        return (read_direction(&(word + &second_half)), rest);
    }
    (read_direction(&word), rest)
}

fn take_next_word_on_line(text: &str) -> (String, &str) {
    take_word(text.trim_start_matches(|c| c != '\n' && is_separator(c)))
}

fn read_direction(word: &str) -> Result<Token<'static>, Problem> {
    let direction = word.parse().or(Err(Problem::NotAMove))?;
    Ok(Token::Direction(direction))
}
