//! What email, chats and spreadsheets put round a line.

use std::borrow::Cow;

use crate::record::RecordError;
use crate::record::doubt::{self, Doubt};
use crate::record::item::Item;
use crate::record::key::Key;
use crate::record::text::{folded, is_blank, is_number, words};
use crate::rules::Hole;

const SIGN_OFFS: [&str; 5] = ["regards", "thanks", "cheers", "wishes", "sincerely"];
/// An address has none of these, but a postscript with a move may.
const TALK: [&str; 9] = [
    "ps", "i", "my", "me", "move", "answer", "answered", "reply", "replied",
];
const HALF_A_DAY: u32 = 12 * 60;

#[derive(Debug, Default)]
pub struct Envelope {
    /// How many `>` the current line has.
    depth: usize,
    /// How many the last line with moves had.
    depth_of_moves: Option<usize>,
    /// The date and the minute of the last message.
    last_sent: Option<(String, u32)>,
    /// A move has come with its sender's name.
    pub is_chat: bool,
    /// An email's signature has begun.
    pub is_signed: bool,
}

impl Envelope {
    /// The line without the `>` marks of a quoted email.
    pub fn unquote<'a>(&mut self, mut text: &'a str) -> &'a str {
        self.depth = 0;
        while let Some(rest) = text.trim_start_matches(is_blank).strip_prefix('>') {
            self.depth += 1;
            text = rest.strip_prefix(' ').unwrap_or(rest);
        }
        text
    }

    /// A later line of a comment, which is quoted only if the first was.
    pub fn continued<'a>(&mut self, text: &'a str) -> &'a str {
        if self.depth > 0 {
            self.unquote(text)
        } else {
            text
        }
    }

    /// A reply above its quotation has the later moves first.
    pub fn check_order(&mut self, items: &[Item], line: usize) -> Result<(), RecordError> {
        if items.iter().any(|item| matches!(item, Item::Move(..)))
            && (self.depth_of_moves.replace(self.depth)).is_some_and(|above| above < self.depth)
        {
            return Err(RecordError::new(
                line,
                "these quoted moves stand below a reply with moves; list them in the order of play",
            ));
        }
        Ok(())
    }

    /// Whether a line is a rule, a code fence or the dashes above a signature.
    /// Notes where a signature begins.
    pub fn is_decoration(&mut self, text: &str) -> bool {
        let is_sign_off = || {
            text == "--"
                || words(&folded(text))
                    .last()
                    .is_some_and(|word| SIGN_OFFS.contains(word))
        };
        self.is_signed |= self.depth_of_moves.is_some() && is_sign_off();
        let is_stroke = |c| is_blank(c) || "-=_~+|:#`".contains(c) || ('─'..='╿').contains(&c);
        let is_language = |name: &str| {
            name.chars().all(char::is_alphabetic) && doubt::about_prose(name).is_none()
        };
        text.chars().all(is_stroke) || text.strip_prefix("```").is_some_and(is_language)
    }

    /// Whether a line's figures may be a house or telephone number in a signature.
    pub fn excuses_figures(&self, text: &str) -> bool {
        let text = folded(text);
        let words = words(&text);
        let holes = words
            .iter()
            .filter(|word| word.parse::<Hole>().is_ok())
            .count();
        let is_talk = words.iter().any(|word| TALK.contains(word));
        self.is_signed && (holes == 0 || (holes == 1 && !is_talk))
    }

    /// Whether a line between moves is a sender and a time, which some chats put above a message.
    pub fn heads_message(&self, text: &str) -> bool {
        if self.depth_of_moves.is_none() || self.is_signed || !text.contains(':') {
            return false;
        }
        let text = folded(text);
        let mut pieces = text.trim_end_matches(']').rsplit(is_blank);
        let last = pieces.find(|piece| !matches!(*piece, "am" | "pm"));
        last.and_then(doubt::minutes).is_some()
    }

    /// What follows a chat's timestamp, such as `[25/12/2026, 18:00]` or `6:00 PM -`.
    pub fn after_time<'a>(
        &mut self,
        text: &'a str,
        line: usize,
    ) -> Result<Option<&'a str>, RecordError> {
        let (mut rest, mut date, mut sent) = (text, String::new(), None);
        while !rest.is_empty() {
            let end = rest.find(|c| is_blank(c) || matches!(c, ']' | ')' | ','));
            let (piece, after) = rest.split_at(end.unwrap_or(rest.len()));
            let piece = folded(piece.trim_start_matches(['[', '(']));
            match (piece.as_str(), sent, doubt::minutes(&piece)) {
                (_, None, Some(minutes)) => sent = Some(minutes),
                ("am", Some(minutes), _) => sent = Some(minutes % HALF_A_DAY),
                ("pm", Some(minutes), _) => sent = Some(minutes % HALF_A_DAY + HALF_A_DAY),
                ("-" | "–" | "—" | "|", Some(_), _) => {}
                _ if doubt::is_date(&piece) => date = piece,
                _ => break,
            }
            rest = after.trim_start_matches(|c| is_blank(c) || matches!(c, ']' | ')' | ','));
        }
        let Some(sent) = sent else {
            return Ok(None);
        };
        // A long step back is the clock passing noon or midnight.
        let is_earlier = |(day, last): &(String, u32)| {
            *day == date && (1..HALF_A_DAY / 2).contains(&last.saturating_sub(sent))
        };
        if self.last_sent.as_ref().is_some_and(is_earlier) {
            return Err(RecordError::new(
                line,
                "this message is older than the one above it; list them in the order of play",
            ));
        }
        self.last_sent = Some((date, sent));
        Ok(Some(rest))
    }
}

/// Splits `Ama: S6` or `<ama> S6` into the name and the message.
pub fn split_speaker(text: &str) -> Option<(&str, &str)> {
    let (speaker, said) = match text.strip_prefix('<') {
        Some(rest) => rest.split_once('>')?,
        None => text.split_once(':')?,
    };
    let is_name = speaker.contains(char::is_alphabetic)
        && words(speaker).len() <= 4
        && Key::named(speaker).is_none_or(|key| key == Key::Computer)
        && doubt::about_prose(speaker).is_none_or(|doubt| doubt == Doubt::Hole)
        && !words(speaker)
            .iter()
            .any(|word| word.len() == 1 && word.contains(char::is_numeric));
    let is_telephone = speaker
        .strip_prefix('+')
        .is_some_and(|number| number.len() > 7 && words(number).into_iter().all(is_number));
    (is_name || is_telephone).then(|| (speaker, said.trim_matches(is_blank)))
}

/// A tag as it was before a spreadsheet saved it as `"[South ""Ama""]"`.
pub fn out_of_cell(text: &str) -> Cow<'_, str> {
    let cell = text.trim_end_matches([',', ';']).strip_suffix('"');
    match cell.and_then(|cell| cell.strip_prefix('"')) {
        Some(tag) if tag.starts_with('[') => tag.replace("\"\"", "\"").into(),
        _ => text.into(),
    }
}
