//! Follows what the game itself prints: `show`, `solve`, `review`, plain mode and the log of turns.
//! `tests/program/records.rs` feeds the real output back, so a change of wording shows there.

use super::moves::seat;
use super::printed::PrintedLine;
use crate::model::{Names, Seats};
use crate::record::item::Item;
use crate::record::text::{folded, is_blank, is_number, words};
use crate::record::{RecordError, doubt};

/// Words that mark a line of `solve` or `review` as being about moves, not a list of them.
const ANALYSIS: [&str; 17] = [
    "wins",
    "loses",
    "won",
    "lost",
    "held",
    "holds",
    "best",
    "better",
    "cost",
    "costliest",
    "unproven",
    "proven",
    "proof",
    "nothing",
    "never",
    "only",
    "turn",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Within {
    /// No line has come yet.
    Start,
    Nothing,
    /// The picture of a board that starts on this line.
    Diagram(usize),
    Solution,
    Review,
    /// A turn whose sentence runs on to the next line.
    Sentence,
    Transcript,
}

#[derive(Debug)]
pub struct Printout {
    within: Within,
    /// In a transcript, the readings count only below a heading: `rules` prints them all.
    is_below_heading: bool,
    /// From the last heading.
    names: Names,
    /// A line of a transcript that looks like play, until the game has answered it.
    unanswered: Option<RecordError>,
}

impl Default for Printout {
    fn default() -> Self {
        Self {
            within: Within::Start,
            is_below_heading: false,
            names: Seats::default().people,
            unanswered: None,
        }
    }
}

impl Printout {
    /// The items of a line, if it is part of a printout.
    pub fn read(&mut self, text: &str, line: usize) -> Result<Option<Vec<Item>>, RecordError> {
        let folded = folded(text);
        let words = words(&folded);
        let row = PrintedLine {
            text: text.trim_matches(is_blank),
            words: &words,
            line,
        };
        // A saved game's moves are never indented, and never come first.
        let is_diagram = words == ["n1", "n2", "n3", "n4", "n5", "n6", "n7"]
            && (self.within == Within::Start || text.starts_with(is_blank));
        if self.within == Within::Start {
            self.within = Within::Nothing;
        }
        let items = match self.within {
            Within::Transcript => Some(self.in_transcript(&row)?),
            Within::Diagram(first) if line <= first + 3 => Some(Vec::new()),
            Within::Diagram(_) if words.first() == Some(&"position") => {
                self.enter(Within::Nothing, None)
            }
            Within::Diagram(first) => return Err(lone_diagram(first)),
            _ if is_diagram => self.enter(Within::Diagram(line), Some(Vec::new())),
            Within::Nothing if words.len() < 3 => None,
            _ if row.text.contains(['{', '[']) => None,
            _ => self.elsewhere(&row),
        };
        Ok(items)
    }

    pub fn is_transcript(&self) -> bool {
        self.within == Within::Transcript
    }

    pub fn finish(self) -> Result<(), RecordError> {
        match self.within {
            Within::Diagram(first) => Err(lone_diagram(first)),
            _ => self.unanswered.map_or(Ok(()), Err),
        }
    }

    fn enter(&mut self, within: Within, items: Option<Vec<Item>>) -> Option<Vec<Item>> {
        self.within = within;
        items
    }

    fn elsewhere(&mut self, row: &PrintedLine) -> Option<Vec<Item>> {
        let after_sentence = if row.text.ends_with(['.', ')']) {
            Within::Nothing
        } else {
            Within::Sentence
        };
        if let Some(items) = self.heading(row).or_else(|| row.logged_turn()) {
            return self.enter(Within::Nothing, Some(items));
        }
        if let Some(items) = row.told_turn() {
            return self.enter(after_sentence, Some(items));
        }
        let is_analysis = || ANALYSIS.iter().any(|word| row.has(word));
        match (self.within, row.words) {
            (Within::Sentence, _) if row.is_rest_of_sentence() => {
                self.enter(after_sentence, Some(Vec::from_iter(row.hint())))
            }
            (Within::Review, ["start", ..]) => Some(Vec::new()),
            (Within::Review, [number, ..]) if is_number(number) => row.reviewed_turn(),
            (Within::Solution, [_, "line", ..]) => None,
            (Within::Solution | Within::Review, _) if is_analysis() => Some(Vec::new()),
            (_, ["turn", "move", .., "by"]) if row.has("tachi") => {
                self.enter(Within::Review, Some(Vec::new()))
            }
            (_, [.., "sown", "in", "captured", "gain", "total"]) => Some(Vec::new()),
            (_, [who, "to", "sow"]) if row.text.ends_with(':') => {
                self.enter(Within::Solution, Some(vec![Item::Mover(seat(who)?)]))
            }
            // The holes are those that can be sown. People would write `South to sow 6`.
            (_, [who, "to", "sow", holes @ ..])
                if row.text.contains("sow: ")
                    && holes.iter().all(|hole| is_number(hole))
                    && self.is_below_heading =>
            {
                Some(vec![Item::Mover(seat(who)?)])
            }
            _ if row.is_prompt() || row.board().is_some() => {
                self.enter(Within::Transcript, Some(Vec::from_iter(row.board())))
            }
            _ => {
                let condition = row.condition();
                self.is_below_heading |= condition.is_some();
                condition
                    .or_else(|| row.finish_lines(&self.names))
                    .or_else(|| row.ending(&self.names))
            }
        }
    }

    /// The game tells every turn and every board, so what was typed, and the answers to `help` or
    /// `hint`, can be passed over.
    fn in_transcript(&mut self, row: &PrintedLine) -> Result<Vec<Item>, RecordError> {
        if row.is_prompt() || row.board().is_some() {
            (self.unanswered, self.is_below_heading) = (None, false);
            return Ok(Vec::from_iter(row.board()));
        }
        if let ["back", "to", "the", "game" | "match", ..] | ["try", "it", "again", ..] = row.words
        {
            return Err(row.error(
                "the transcript leaves its game here; plain mode's record command prints the moves",
            ));
        }
        let told = match row.words {
            ["took", "back", "the", "resignation"] => Some(vec![Item::Resigned(None)]),
            // A replay numbers its turns, which were told when they were played.
            [number, ..] if is_number(number) && row.has("sowed") => Some(Vec::new()),
            _ if self.is_below_heading || row.has("needed") => {
                row.condition().or_else(|| row.finish_lines(&self.names))
            }
            _ => None,
        };
        let told = told
            .or_else(|| self.heading(row))
            .or_else(|| row.told_turn())
            .or_else(|| row.ending(&self.names));
        let is_standing = row.has("games") || row.has("all") || row.has("match");
        if told.is_none()
            && self.unanswered.is_none()
            && !is_standing
            && doubt::about_prose(row.text).is_some()
        {
            self.unanswered =
                Some(row.error("the transcript ends before the game has answered this"));
        }
        Ok(told.unwrap_or_default())
    }

    fn heading(&mut self, row: &PrintedLine) -> Option<Vec<Item>> {
        let (names, items) = row.heading()?;
        (self.names, self.is_below_heading) = (names, true);
        Some(items)
    }
}

fn lone_diagram(line: usize) -> RecordError {
    RecordError::new(
        line,
        "a picture of the board does not say who is to sow; include its Position line",
    )
}
