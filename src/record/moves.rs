//! The words of a move list: moves and move numbers.

use super::text::{excerpt, is_blank};
use crate::rules::{Hole, Move, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    /// `S6`.
    Move(Move),
    /// A bare `6`, for whoever is to move.
    Hole(Hole),
    /// `12.`
    Number(usize),
}

impl Word {
    pub fn player(self) -> Option<Player> {
        match self {
            Self::Move(played) => Some(played.player),
            Self::Hole(_) | Self::Number(_) => None,
        }
    }
}

/// The East Asian full-width forms of ASCII as ASCII.
pub fn narrow(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        _ => c,
    }
}

/// The pieces of `text` between separators. A lone `*` is how PGN ends an unfinished game.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| is_blank(c) || matches!(narrow(c), ',' | ';'))
        .filter(|piece| !matches!(*piece, "" | "*"))
}

/// Reads text that has no tags or comments. The error names the piece that is not a move.
pub fn words(text: &str) -> Result<Vec<Word>, String> {
    let mut words = Vec::new();
    for piece in pieces(text) {
        let narrowed: String = piece.chars().map(narrow).collect();
        let mut rest = narrowed.as_str();
        while !rest.is_empty() {
            let Some((word, after)) = first_word(rest) else {
                let piece = excerpt(&piece.escape_debug().take(200).collect::<String>());
                return Err(format!(
                    "{piece}: not a move such as S6, N2 or 6 (remarks go in {{braces}})"
                ));
            };
            words.push(word);
            rest = after;
        }
    }
    Ok(words)
}

fn first_word(text: &str) -> Option<(Word, &str)> {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &text[..text.len() - after_digits.len()];
    if digits.is_empty() {
        let (played, rest) = text.split_at_checked(2)?;
        let word = Word::Move(played.parse().ok()?);
        return (!rest.starts_with(|c: char| c.is_ascii_digit()))
            .then(|| (word, if rest == "." { "" } else { rest }));
    }
    let rest = after_digits.trim_start_matches(['.', '…', ')', ':']);
    if rest.len() < after_digits.len() {
        Some((Word::Number(digits.parse().ok()?), rest))
    } else {
        Some((Word::Hole(text.parse().ok()?), ""))
    }
}

/// Whether text that is not a move list still seems meant as one, and so cannot pass as a title.
pub fn resembles_moves(text: &str) -> bool {
    let (mut holes, mut others) = (0, 0);
    for piece in pieces(text) {
        match words(piece).as_deref() {
            Ok([.., Word::Move(_)]) => return true,
            Ok([.., Word::Hole(_)]) => holes += 1,
            _ => others += 1,
        }
    }
    let starts_with_hole = pieces(text)
        .next()
        .is_some_and(|piece| piece.parse::<Hole>().is_ok());
    holes > others || (starts_with_hole && holes == others)
}
