//! Text to games. Every move is played through the rules, so a game that loads is legal.

use super::decode::decode;
use super::keys::Key;
use super::limits::{MAX_GAMES, fits_after, settled_bytes};
use super::moves::{Word, resembles_moves, words};
use super::tags::{Tag, Tags};
use super::text::{excerpt, is_blank};
use super::{HINT_MARK, clean};
use crate::model::{Game, Match};
use crate::rules::{Player, Position, Readings};

/// Why a record is refused. The message starts with the offending text, where there is any.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct RecordError {
    pub line: usize,
    pub message: String,
}

impl RecordError {
    pub(super) fn new(line: usize, message: impl Into<String>) -> Self {
        Self {
            line,
            message: message.into(),
        }
    }
}

/// A match that was read, and what its reader should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub contest: Match,
    pub warnings: Vec<String>,
}

/// Reads a match: at least one game. `defaults` stand in for missing `Capture` and `Goal` tags.
pub fn read(bytes: &[u8], defaults: Readings) -> Result<Reading, RecordError> {
    let text = decode(bytes)?;
    let mut reader = Reader {
        defaults,
        ..Reader::default()
    };
    for (index, line) in text.split('\n').enumerate() {
        reader.line(line, index + 1)?;
    }
    reader.finish()
}

/// Plays a move list on from a position. If `open_start`, the first move's letter says who starts.
pub fn play_on(position: Position, moves: &str, open_start: bool) -> Result<Position, String> {
    let items = items_of(moves, 1).map_err(|error| error.message)?;
    let start = match opener(&items) {
        Some(first) if open_start => {
            Position::start(first, position.direction(), position.readings())
                .with_handicap(position.handicap())
                .map_err(|error| error.to_string())?
        }
        _ => position,
    };
    let mut game = Game::new(start);
    apply(&mut game, items).map_err(|error| error.message)?;
    Ok(game.position())
}

/// A part of a move list.
#[derive(Debug)]
enum Item {
    Word(Word, usize),
    Comment(String),
}

/// A game that is still being read.
#[derive(Debug, Default)]
struct Draft {
    tags: Tags,
    items: Vec<Item>,
    /// The line of the first tag or move.
    line: Option<usize>,
    has_moves: bool,
}

#[derive(Debug, Default)]
struct Reader {
    defaults: Readings,
    games: Vec<Game>,
    draft: Draft,
    last_tags: Tags,
    best_of: Option<u32>,
    bytes: usize,
    warnings: Vec<String>,
    /// Lines of prose that are a title if tags follow, and the error that they are if not.
    title: Option<(Vec<String>, RecordError)>,
    /// A comment that has not closed yet, and its first line.
    comment: Option<(String, usize)>,
}

impl Reader {
    fn line(&mut self, text: &str, line: usize) -> Result<(), RecordError> {
        let mut rest = text.trim_matches(is_blank);
        if self.comment.is_none() && !rest.starts_with(['[', '{']) {
            // Chat programs put fences round pasted text.
            if rest.starts_with("```") && !rest.contains(|c: char| c.is_ascii_digit()) {
                return Ok(());
            }
            let before_comment = rest.split(['{', '[']).next().unwrap_or_default();
            let is_broken_tag = rest.contains('"') && rest.contains(']');
            if let Err(message) = words(before_comment)
                && !(is_broken_tag || resembles_moves(rest))
            {
                let (lines, _) = self
                    .title
                    .get_or_insert_with(|| (Vec::new(), RecordError::new(line, message)));
                lines.push(clean(rest).replace('{', "(").replace('}', ")"));
                return Ok(());
            }
        }
        while !rest.is_empty() {
            rest = self.take(rest, line)?.trim_start_matches(is_blank);
        }
        Ok(())
    }

    /// Reads the tag, comment or run of moves that `text` starts with, and returns the rest.
    fn take<'a>(&mut self, text: &'a str, line: usize) -> Result<&'a str, RecordError> {
        if let Some((mut comment, opened)) = self.comment.take() {
            let (part, rest) = text.split_at(text.find(['{', '}']).unwrap_or(text.len()));
            comment.push_str(part);
            if let Some(rest) = rest.strip_prefix('}') {
                self.draft.items.push(Item::Comment(clean(&comment)));
                return Ok(rest);
            }
            if !rest.is_empty() {
                return Err(unclosed(&comment, opened));
            }
            self.comment = Some((comment + " ", opened));
            Ok("")
        } else if let Some(rest) = text.strip_prefix('{') {
            self.comment = Some((String::new(), line));
            Ok(rest)
        } else if text.starts_with('[') {
            let (tag, rest) = Tag::split_off(text, line)?;
            self.tag(tag)?;
            Ok(rest)
        } else {
            let (run, rest) = text.split_at(text.find(['{', '[']).unwrap_or(text.len()));
            self.moves(
                words(run).map_err(|message| RecordError::new(line, message))?,
                line,
            )?;
            Ok(rest)
        }
    }

    fn tag(&mut self, tag: Tag) -> Result<(), RecordError> {
        let title = self.title.take();
        if self.draft.has_moves
            || (tag.key() == Some(Key::Game) && self.draft.tags.get(Key::Game).is_some())
        {
            self.close_game()?;
        }
        if let Some((lines, error)) = title {
            // Prose among the tags is a broken tag, and figures after an open game are broken moves.
            let after_open_game = self
                .games
                .last()
                .is_some_and(|game| game.position().winner().is_none());
            let has_word = |line: &str| {
                line.split(|c: char| !c.is_alphabetic())
                    .any(|word| word.len() > 2)
            };
            let is_figures = |line: &String| line.contains(char::is_numeric) && !has_word(line);
            if !self.draft.tags.is_empty() || (after_open_game && lines.iter().any(is_figures)) {
                return Err(error);
            }
            self.draft
                .items
                .extend(lines.into_iter().map(Item::Comment));
        }
        self.draft.line.get_or_insert(tag.line);
        self.draft.tags.add(tag)
    }

    fn moves(&mut self, words: Vec<Word>, line: usize) -> Result<(), RecordError> {
        if words.is_empty() {
            return Ok(());
        }
        if let Some((lines, error)) = self.title.take() {
            // With no tags to set it apart, only a title without digits is surely not moves.
            if self.draft.line.is_some() || lines.iter().any(|line| line.contains(char::is_numeric))
            {
                return Err(error);
            }
            self.draft
                .items
                .extend(lines.into_iter().map(Item::Comment));
        }
        self.draft.line.get_or_insert(line);
        self.draft.has_moves = true;
        self.draft
            .items
            .extend(words.into_iter().map(|word| Item::Word(word, line)));
        Ok(())
    }

    fn close_game(&mut self) -> Result<(), RecordError> {
        let Draft {
            mut tags,
            items,
            line,
            has_moves,
        } = std::mem::take(&mut self.draft);
        let Some(line) = line else {
            return Err(RecordError::new(
                1,
                "there is no game here: no tags and no moves",
            ));
        };
        if !has_moves && !self.games.is_empty() && tags.get(Key::Game).is_none() {
            return Err(RecordError::new(
                line,
                "tags with no moves below them: a game's tags go above its moves",
            ));
        }
        let mut game = tags.open_game(self.defaults, opener(&items))?;
        apply(&mut game, items)?;
        let mut resigned = None;
        if let Some(tag) = tags.get(Key::Result).filter(|tag| tag.value != "*") {
            let claimed: Player = tag.parse()?;
            match game.position().winner() {
                Some(winner) if winner == claimed => {}
                Some(winner) => return Err(tag.error(format!("the moves show that {winner} won"))),
                None if tags.get(Key::Termination).is_some() => resigned = Some(claimed.other()),
                None => return Err(tag.error("the moves do not finish the game")),
            }
        }
        if let Some(tag) = tags.get(Key::Undone) {
            let standing = game.entries().len();
            let undone = items_of(&tag.value, tag.line).and_then(|items| apply(&mut game, items));
            game.rewind(standing);
            if let Err(error) = undone {
                game = game.cut_to(standing);
                self.warnings.push(
                    tag.error(format!("dropped, since {}", error.message))
                        .to_string(),
                );
            }
        }
        game.hint_seen = tags.hint_seen()?;
        (game.resigned, game.played_by) = (resigned, Some(tags.seats.clone()));
        if self.games.len() == MAX_GAMES || !fits_after(self.bytes, &game) {
            return Err(RecordError::new(
                line,
                format!("a record holds at most {MAX_GAMES} games and 4 MiB"),
            ));
        }
        self.bytes += settled_bytes(&game);
        self.best_of = tags.best_of()?.or(self.best_of);
        self.last_tags = tags;
        self.games.push(game);
        Ok(())
    }

    fn check_nothing_is_open(&mut self) -> Result<(), RecordError> {
        match (self.title.take(), self.comment.take()) {
            (Some((_, error)), _) => Err(error),
            (_, Some((comment, opened))) => Err(unclosed(&comment, opened)),
            _ => Ok(()),
        }
    }

    fn finish(mut self) -> Result<Reading, RecordError> {
        self.check_nothing_is_open()?;
        self.close_game()?;
        let last = self.games.remove(self.games.len() - 1);
        let mut contest = self.last_tags.close_match(last)?;
        (contest.earlier, contest.setup.best_of) = (self.games, self.best_of);
        Ok(Reading {
            contest,
            warnings: self.warnings,
        })
    }
}

fn unclosed(comment: &str, line: usize) -> RecordError {
    RecordError::new(
        line,
        format!("{{{}: the comment lacks its closing }}", excerpt(comment)),
    )
}

/// Reads a move list that stands alone.
fn items_of(text: &str, line: usize) -> Result<Vec<Item>, RecordError> {
    let mut reader = Reader::default();
    let mut rest = text;
    while !rest.is_empty() {
        if reader.comment.is_none() && rest.starts_with('[') {
            return Err(RecordError::new(
                line,
                format!("{}: a tag cannot stand among these moves", excerpt(rest)),
            ));
        }
        rest = reader.take(rest, line)?;
    }
    reader.check_nothing_is_open()?;
    Ok(reader.draft.items)
}

/// The player whose letter the first move has.
fn opener(items: &[Item]) -> Option<Player> {
    items.iter().find_map(|item| match item {
        Item::Word(Word::Number(_), _) | Item::Comment(_) => None,
        Item::Word(word, _) => Some(word.player()),
    })?
}

fn apply(game: &mut Game, items: Vec<Item>) -> Result<(), RecordError> {
    let stray = |(number, line)| {
        RecordError::new(
            line,
            format!("{number}.: a move number with no move after it (a hole takes no dot)"),
        )
    };
    let (mut last_number, mut awaiting_move) = (None, None);
    for item in items {
        let (word, line) = match item {
            Item::Comment(comment) => {
                add_comment(game, comment);
                continue;
            }
            Item::Word(word, line) => (word, line),
        };
        let (text, hole) = match word {
            Word::Move(played) => (played.to_string(), game.position().check(played)),
            Word::Hole(hole) => (hole.to_string(), Ok(hole)),
            Word::Number(number) => {
                if let Some(earlier) = awaiting_move.replace((number, line)) {
                    return Err(stray(earlier));
                }
                check_number(number, last_number.replace(number), game, line)?;
                continue;
            }
        };
        awaiting_move = None;
        hole.and_then(|hole| game.play(hole))
            .map_err(|error| RecordError::new(line, format!("{text}: {error}")))?;
    }
    awaiting_move.map_or(Ok(()), |number| Err(stray(number)))
}

fn add_comment(game: &mut Game, comment: String) {
    match game.last_entry_mut() {
        Some(entry) if comment == HINT_MARK => entry.hinted = true,
        Some(entry) => entry.comments.push(comment),
        None => game.comments.push(comment),
    }
}

/// Numbers may count turns, pairs or lines. A gap means that moves were lost.
fn check_number(
    number: usize,
    last: Option<usize>,
    game: &Game,
    line: usize,
) -> Result<(), RecordError> {
    let turns = game.entries().len();
    let follows = last.map_or(turns == 0 && !game.starts_fresh(), |last| {
        number.checked_sub(last) == Some(1)
    });
    if follows || number == turns + 1 || number == turns / 2 + 1 {
        return Ok(());
    }
    Err(RecordError::new(
        line,
        format!("{number}.: this move number is out of order; are moves missing or repeated?"),
    ))
}
