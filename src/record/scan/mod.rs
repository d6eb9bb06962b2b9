//! The first pass: says what each line of text is. It knows nothing of the board.

mod envelope;
mod moves;
mod printed;
mod printout;
mod statement;
mod table;

use super::doubt::{self, Doubt};
use super::item::{Item, Located, Prose};
use super::key::Key;
use super::limits::{MAX_ITEMS, MAX_PROSE_BYTES, MAX_PROSE_ITEMS};
use super::tag::{Form, Tag};
use super::text::{excerpt, folded, is_blank};
use super::{RecordError, clean};
use crate::rules::Player;
use envelope::Envelope;
use moves::MoveText;
use printout::Printout;
use table::Table;

type Scanned = Result<Vec<Item>, RecordError>;

/// Hands every item of a text to `take`, with the number of its line.
pub fn scan(
    text: &str,
    mut take: impl FnMut(Item, usize) -> Result<(), RecordError>,
) -> Result<(), RecordError> {
    let (mut scanner, mut count, mut remarks) = (Scanner::default(), 0, 0);
    for (text, line) in text.split('\n').zip(1..) {
        if text.chars().all(is_blank) {
            continue;
        }
        let items = scanner.line(text, line)?;
        count += items.len().max(1);
        if count > MAX_ITEMS {
            let limit = format!("a record has at most {MAX_ITEMS} lines, moves, tags and comments");
            return Err(RecordError::new(line, limit));
        }
        remarks += items
            .iter()
            .filter(|item| matches!(item, Item::Prose(_)))
            .count();
        if remarks > MAX_PROSE_ITEMS {
            let limit = format!("a record has at most {MAX_PROSE_ITEMS} remarks outside braces");
            return Err(RecordError::new(line, limit));
        }
        items.into_iter().try_for_each(|item| take(item, line))?;
    }
    scanner.moves.finish()?;
    scanner.printout.finish()
}

/// Reads moves that stand alone, where a tag or a title has no place.
pub fn move_list(text: &str) -> Result<Vec<Located>, RecordError> {
    let mut items = Vec::new();
    scan(text, |item, line| match item {
        Item::Tag(tag) => Err(tag.error("a tag cannot stand among these moves")),
        Item::Heading(..) | Item::Resigned(_) => {
            Err(RecordError::new(line, "only moves can stand here"))
        }
        Item::Prose(prose) if !prose.is_remark => Err(prose.not_a_move(line)),
        _ => {
            items.push((item, line));
            Ok(())
        }
    })?;
    Ok(items)
}

/// What the lines so far mean for the next.
#[derive(Debug, Default)]
struct Scanner {
    envelope: Envelope,
    moves: MoveText,
    printout: Printout,
    table: Option<Table>,
}

impl Scanner {
    fn line(&mut self, text: &str, line: usize) -> Scanned {
        if self.moves.is_open() {
            return self.moves.read(self.envelope.continued(text), line);
        }
        let text = self.envelope.unquote(text);
        let mut items = self.unquoted(text, line)?;
        if matches!(items[..], [Item::Move(None, _)]) && !text.starts_with(char::is_numeric) {
            items.insert(0, Item::Indent);
        }
        self.envelope.check_order(&items, line)?;
        Ok(items)
    }

    fn unquoted(&mut self, text: &str, line: usize) -> Scanned {
        // A variation may hold any text, even some that looks like a printout or a table.
        let has_variation = || {
            text.contains('(')
                && self.table.is_none()
                && !self.printout.is_transcript()
                && is_moves(text)
        };
        if text.len() > MAX_PROSE_BYTES || has_variation() {
            return self.moves.read(text, line);
        }
        if let Some(items) = self.printout.read(text, line)? {
            return Ok(items);
        }
        let trimmed = text.trim_matches(is_blank);
        if self.envelope.is_decoration(trimmed) {
            return Ok(Vec::new());
        }
        if self.envelope.is_signed || trimmed.starts_with('[') {
            self.table = None;
        }
        if let Some(table) = &self.table
            && text.contains(char::is_numeric)
        {
            return table.row(text, line);
        }
        if let Some(table) = Table::headed_by(text) {
            self.table = Some(table);
            return Ok(vec![Item::Table]);
        }
        match self.envelope.after_time(trimmed, line)? {
            Some(message) => self.message(message, true, line),
            None => self.message(&envelope::out_of_cell(trimmed), false, line),
        }
    }

    /// A line without its wrapping: moves and tags, a statement, a move in a chat, or prose.
    fn message(&mut self, text: &str, is_timed: bool, line: usize) -> Scanned {
        let (label, unlabelled) = statement::split_move_label(text);
        let not_moves = match self.moves.read(unlabelled, line) {
            Ok(items) => return Ok(label.into_iter().chain(items).collect()),
            Err(error) if unlabelled.starts_with(['[', '{']) => return Err(error),
            Err(error) => error,
        };
        if let Some(items) = statement::read(text, line) {
            return Ok(items);
        }
        let (number, unnumbered) = statement::split_number(text);
        if let Some((speaker, said)) = envelope::split_speaker(unnumbered)
            && let Some(items) = self.said(speaker, said, is_timed, line)
        {
            return Ok(number.into_iter().chain(items).collect());
        }
        let is_sender = self.envelope.heads_message(text);
        let is_remark =
            is_timed || is_sender || self.envelope.is_chat || text.starts_with(['#', '%', '/']);
        let doubt = match doubt::about_prose(text) {
            Some(Doubt::Hole) if self.envelope.excuses_figures(text) => None,
            // In a sentence, the first word is not the trouble, so the whole line is quoted.
            Some(Doubt::Hole | Doubt::Move) if !is_sentence(unlabelled) => return Err(not_moves),
            _ if text.contains('"') && text.contains(']') => return Err(not_moves),
            None if is_sender => Some(Doubt::Starter),
            doubt => doubt,
        };
        Ok(vec![prose(text, doubt, is_remark, line)?])
    }

    /// What follows `Ama:`. Without a time the label may be anything, such as `Score:`, so then
    /// only a single move counts, and the second pass checks that its sender could have made it.
    fn said(
        &mut self,
        speaker: &str,
        text: &str,
        is_timed: bool,
        line: usize,
    ) -> Option<Vec<Item>> {
        let Ok(mut items) = MoveText::read_whole(text, line) else {
            return statement::read(text, line).filter(|_| is_timed);
        };
        let moves = items.iter().filter(|item| matches!(item, Item::Move(..)));
        if moves.count() != 1 {
            return is_timed.then_some(items);
        }
        self.envelope.is_chat = true;
        items.insert(0, Item::Speaker(clean(speaker)));
        Some(items)
    }
}

/// Whether text starts with a word that no list of moves would, and goes on.
fn is_sentence(text: &str) -> bool {
    let Some((first, _)) = text.trim_matches(is_blank).split_once(is_blank) else {
        return false;
    };
    let is_seat = moves::seat(folded(first).trim_end_matches(':')).is_some();
    !(first.contains(char::is_numeric) || is_seat || is_moves(first))
}

/// Text that was not understood, unless there is a doubt about it that the moves cannot settle.
fn prose(
    text: &str,
    doubt: Option<Doubt>,
    is_remark: bool,
    line: usize,
) -> Result<Item, RecordError> {
    match doubt {
        None | Some(Doubt::Starter) => Ok(Item::Prose(Box::new(Prose {
            // It is kept as a comment, which cannot hold braces.
            text: clean(text).replace('{', "(").replace('}', ")"),
            may_name_starter: doubt.is_some(),
            is_remark,
        }))),
        Some(doubt) => Err(RecordError::new(
            line,
            format!("{}: {doubt}", excerpt(text)),
        )),
    }
}

/// A title in parentheses: a statement, or else prose.
pub fn title(text: &str, line: usize) -> Scanned {
    if text.len() > MAX_PROSE_BYTES {
        return Err(super::item::not_a_move(text, line));
    }
    statement::read(text, line).map_or_else(
        || Ok(vec![prose(text, doubt::about_prose(text), true, line)?]),
        Ok,
    )
}

/// What a comment says of how the game starts, if it says nothing else.
pub fn conditions(comment: &str, line: usize) -> Vec<Tag> {
    let tags = statement::sentence(comment, line)
        .unwrap_or_default()
        .into_iter();
    tags.filter_map(|item| match item {
        Item::Tag(tag) => Some(*tag),
        Item::Mover(player) => Some(Tag::new(Key::First, player, Form::Words, line)),
        _ => None,
    })
    .filter(|tag| !matches!(tag.key, Some(Key::Result | Key::Termination | Key::BestOf)))
    .collect()
}

/// Whether a comment says that North started, and nothing that is not understood.
pub fn says_north_started(comment: &str) -> bool {
    let is_start = |item: &Item| matches!(item, Item::Tag(tag) if tag.key == Some(Key::First) && tag.parse() == Ok(Player::North));
    comment.len() <= MAX_PROSE_BYTES
        && statement::sentence(comment, 0).is_some_and(|items| items.iter().any(is_start))
}

pub fn is_moves(text: &str) -> bool {
    MoveText::read_whole(text, 0).is_ok()
}
