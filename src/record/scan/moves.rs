//! Record text proper: tags, moves, their numbers and marks, comments and variations.

use super::{Scanned, prose, statement};
use crate::record::item::{Item, not_a_move};
use crate::record::key::Key;
use crate::record::limits::{MAX_GAME_ITEMS, MAX_PROSE_BYTES, check_length};
use crate::record::tag::{Form, Tag};
use crate::record::text::{QUOTES, excerpt, folded, is_blank, is_number, narrow};
use crate::record::{HINT_MARK, RecordError, clean, doubt};
use crate::rules::{Direction, Hole, Player};

/// A comment or a variation, which may run over several lines.
#[derive(Debug)]
struct Enclosure {
    /// From its opening bracket on.
    text: String,
    line: usize,
    parentheses: usize,
    in_braces: bool,
}

impl Enclosure {
    /// Takes text up to the closing bracket, and returns what follows if that has come.
    fn extend<'a>(&mut self, text: &'a str) -> Result<Option<&'a str>, RecordError> {
        for (at, c) in text.char_indices() {
            match c {
                '{' if self.in_braces => return Err(self.unclosed()),
                '{' | '}' => self.in_braces = c == '{',
                '(' if !self.in_braces => self.parentheses += 1,
                ')' if !self.in_braces => self.parentheses -= 1,
                _ => {}
            }
            self.text.push(c);
            if self.parentheses == 0 && !self.in_braces {
                return Ok(Some(&text[at + 1..]));
            }
        }
        self.text.push(' ');
        Ok(None)
    }

    fn unclosed(&self) -> RecordError {
        let cause = if self.in_braces {
            "the comment lacks its closing }"
        } else {
            "the variation lacks its closing )"
        };
        RecordError::new(self.line, format!("{}: {cause}", excerpt(&self.text)))
    }

    fn into_item(self) -> Item {
        let inside = clean(&self.text[1..self.text.len() - 1]);
        match inside.as_str() {
            _ if self.text.starts_with('{') => Item::Comment(inside),
            "hint" | "hinted" => Item::Comment(HINT_MARK.to_owned()),
            _ => Item::Variation(inside),
        }
    }
}

#[derive(Debug, Default)]
pub struct MoveText {
    open: Option<Enclosure>,
}

impl MoveText {
    /// Reads text that must close whatever it opens.
    pub fn read_whole(text: &str, line: usize) -> Scanned {
        let mut moves = Self::default();
        let items = moves.read(text, line)?;
        moves.finish().map(|()| items)
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn finish(self) -> Result<(), RecordError> {
        self.open.map_or(Ok(()), |open| Err(open.unclosed()))
    }

    pub fn read(&mut self, text: &str, line: usize) -> Scanned {
        let (mut items, mut rest) = (Vec::new(), text);
        while !rest.is_empty() {
            check_length(items.len(), line)?;
            if let Some(mut enclosure) = self.open.take() {
                let Some(after) = enclosure.extend(rest)? else {
                    self.open = Some(enclosure);
                    break;
                };
                items.push(enclosure.into_item());
                rest = after;
            } else if rest.starts_with(['{', '(']) {
                self.open = Some(Enclosure {
                    text: String::new(),
                    line,
                    parentheses: 0,
                    in_braces: false,
                });
            } else if rest.starts_with('[') {
                rest = bracketed(rest, line, &mut items)?;
            } else {
                rest = Run {
                    items: &mut items,
                    line,
                }
                .read(rest)?;
            }
        }
        Ok(items)
    }
}

/// Reads the tag or the remark that `text` starts with, and returns what follows it.
fn bracketed<'a>(
    text: &'a str,
    line: usize,
    items: &mut Vec<Item>,
) -> Result<&'a str, RecordError> {
    let (tag, rest) = Tag::split_off(text, line)?;
    if tag.form == Form::Quoted {
        items.push(tag.into());
        return Ok(rest);
    }
    let whole = &text[..text.len() - rest.len()];
    let inside = &whole[1..whole.len() - 1];
    let follows_move = matches!(items.last(), Some(Item::Move(..) | Item::Mark(_)));
    let is_seat = matches!(tag.key, Some(Key::South | Key::North));
    let is_hole = |value: &str| value.parse::<Hole>().is_ok();
    if inside.len() > MAX_PROSE_BYTES {
        return Err(tag.error("so long a value needs its quotes"));
    } else if is_number(&tag.name) && tag.value.is_empty() || is_seat && is_hole(&tag.value) {
        return Err(tag.error(doubt::Doubt::Move));
    } else if let Some(stated) = statement::sentence(inside, line) {
        items.extend(stated);
    } else if follows_move && !tag.value.eq_ignore_ascii_case("chonka") {
        let doubt = doubt::about_prose(inside);
        items.push(
            prose(inside, doubt, true, line)
                .map_err(|_| tag.error(doubt.unwrap_or(doubt::Doubt::Move)))?,
        );
    } else {
        items.push(tag.into());
    }
    Ok(rest)
}

/// Spaces, and what lists, spreadsheets and Markdown put between moves. PGN ends an unfinished
/// game with `*`.
fn is_separator(c: char) -> bool {
    is_blank(c) || QUOTES.contains(&c) || ",;|`*•·、".contains(narrow(c))
}

/// Text up to the next bracket.
struct Run<'a> {
    items: &'a mut Vec<Item>,
    line: usize,
}

impl Run<'_> {
    /// Returns what follows the run.
    fn read<'t>(&mut self, text: &'t str) -> Result<&'t str, RecordError> {
        let end = text.find(['{', '(', '[']).unwrap_or(text.len());
        let mut start = 0;
        for part in text[..end].split(';') {
            let before = self.items.len();
            if let Err(error) = self.pieces(part, start + part.len() < end) {
                // As in PGN, words after a semicolon are a comment to the end of the line.
                let remark = &text[start..];
                if start == 0 || remark.len() > MAX_PROSE_BYTES {
                    return Err(error);
                }
                self.items.truncate(before);
                match statement::read(remark, self.line) {
                    Some(stated) => self.items.extend(stated),
                    None => {
                        self.items
                            .push(prose(remark, doubt::about_prose(remark), true, self.line)?)
                    }
                }
                return Ok("");
            }
            start += part.len() + 1;
        }
        Ok(&text[end..])
    }

    fn pieces(&mut self, text: &str, has_more: bool) -> Result<(), RecordError> {
        let mut pieces = text.split(is_separator).filter(|piece| !piece.is_empty());
        let is_seat = |piece: &str| seat(&folded(piece)).is_some();
        let (mut is_spelled, items_before) = (false, self.items.len());
        while let Some(piece) = pieces.next() {
            check_length(self.items.len(), self.line)?;
            let word = folded(piece);
            let (unnumbered, next) = (self.number(&word), pieces.clone().next());
            let is_read = match seat(unnumbered.trim_end_matches(':')) {
                Some(player) => {
                    is_spelled = true;
                    self.spelled(player, &mut pieces)
                }
                None if is_spelled && is_number(&word) && !next.is_some_and(is_seat) => {
                    return Err(self.error(piece, "this may list one player's holes; give both players' moves in the order of play"));
                }
                None if self.is_count(&word, next.is_some() || has_more) => true,
                None if is_link(unnumbered)
                    && next.is_some_and(|next| next.parse::<Hole>().is_ok()) =>
                {
                    return Err(self.error(piece, "before a bare hole, this may stand for a missing turn or join two places; give the moves their letters, as in S6"));
                }
                None if is_link(unnumbered) => leads_to_a_letter(next),
                None if matches!(unnumbered, "and" | "then") => {
                    self.items.len() > items_before && next.is_some() && leads_to_a_letter(next)
                }
                None => self.word(unnumbered),
            };
            if !is_read || piece.contains(char::is_control) {
                return Err(not_a_move(piece, self.line));
            }
        }
        Ok(())
    }

    fn error(&self, piece: &str, cause: &str) -> RecordError {
        RecordError::new(self.line, format!("{}: {cause}", excerpt(piece)))
    }

    /// Takes the `12.`, `12)` or `12...` that a word starts with, and returns the rest.
    fn number<'w>(&mut self, word: &'w str) -> &'w str {
        let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let rest = after_digits.trim_start_matches(['.', '…', ')', ':']);
        let dots = &after_digits[..after_digits.len() - rest.len()];
        let has_dots = dots.contains("..") || dots.contains('…');
        match word[..word.len() - after_digits.len()].parse() {
            Ok(number) if !dots.is_empty() => self.items.push(Item::Number(number)),
            Err(_) if has_dots && after_digits == word => {}
            _ => return word,
        }
        self.items.extend(has_dots.then_some(Item::Dots));
        rest
    }

    /// Takes a number above 7 if it starts a line and something follows it.
    fn is_count(&mut self, word: &str, is_followed: bool) -> bool {
        let count = word.parse().ok().filter(|count| (8..100).contains(count));
        let count = count.filter(|_| is_followed && self.items.is_empty() && is_number(word));
        self.items.extend(count.map(Item::Count));
        count.is_some()
    }

    /// What follows a seat's name: `6`, `plays hole six`, `N2` or `passes`.
    fn spelled<'t>(&mut self, player: Player, pieces: impl Iterator<Item = &'t str>) -> bool {
        const VERBS: [&str; 8] = [
            "plays", "played", "sows", "sowed", "from", "hole", "pit", "-",
        ];
        let Some(word) = pieces
            .map(folded)
            .find(|word| !VERBS.contains(&word.as_str()))
        else {
            return false;
        };
        let letter = player.letter().to_ascii_lowercase();
        match doubt::SPELLED_HOLES
            .iter()
            .position(|&hole| hole == word.trim_end_matches('.'))
        {
            Some(index) => self.word(&format!("{letter}{}", index + 1)),
            None if is_pass(&word) => self.word(&word),
            None => self.word(&format!(
                "{letter}{}",
                word.strip_prefix(letter).unwrap_or(&word)
            )),
        }
    }

    /// Takes a word that has no number before it, and says whether it was understood.
    fn word(&mut self, word: &str) -> bool {
        let stated = |key, value| Tag::new(key, value, Form::Words, self.line).into();
        let item = match word {
            "" => return true,
            "1-0" | "0-1" | "1/2-1/2" | "½-½" => stated(Key::Result, word),
            _ if is_pass(word) => Item::Pass,
            _ if is_mark(word) => Item::Mark(word.to_owned()),
            _ if word.starts_with(['a', 'c'])
                && word.trim_end_matches(':').parse::<Direction>().is_ok() =>
            {
                stated(Key::Direction, word.trim_end_matches(':'))
            }
            _ => return self.moves(word),
        };
        self.items.push(item);
        true
    }

    /// `6`, `S6!`, or several with letters and nothing or a dash between them: `S6-N2`.
    fn moves(&mut self, word: &str) -> bool {
        let (mut rest, mut is_first) = (word, true);
        while !rest.is_empty() && self.items.len() <= MAX_GAME_ITEMS {
            let after_seat = rest.trim_start_matches(|c: char| c.is_ascii_alphabetic());
            let player = seat(&rest[..rest.len() - after_seat.len()]);
            let hole = match player {
                Some(_) => after_seat.strip_prefix(['-', ':']).unwrap_or(after_seat),
                None if is_first => rest,
                None => return false,
            };
            let Some((Ok(hole), after)) = hole
                .split_at_checked(1)
                .map(|(hole, after)| (hole.parse(), after))
            else {
                return false;
            };
            rest = after.trim_start_matches(['!', '?']);
            let mark = &after[..after.len() - rest.len()];
            if (player.is_none() && !rest.is_empty()) || !(mark.is_empty() || is_mark(mark)) {
                return false;
            }
            self.items.push(Item::Move(player, hole));
            self.items
                .extend((!mark.is_empty()).then(|| Item::Mark(mark.to_owned())));
            (rest, is_first) = (
                rest.trim_start_matches(|c| c == '.' || LINKS.contains(c)),
                false,
            );
        }
        true
    }
}

pub fn seat(word: &str) -> Option<Player> {
    match word {
        "s" | "south" => Some(Player::South),
        "n" | "north" => Some(Player::North),
        _ => None,
    }
}

fn is_pass(word: &str) -> bool {
    matches!(word.trim_end_matches('.'), "pass" | "passes" | "passed")
}

fn is_mark(word: &str) -> bool {
    match word.strip_prefix('$') {
        Some(code) => is_number(code) && code.len() <= 3,
        None => (1..=3).contains(&word.len()) && word.chars().all(|c| c == '!' || c == '?'),
    }
}

/// The strokes of bullets and arrows.
const LINKS: &str = "-–—>→/+=";

fn is_link(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| LINKS.contains(c))
}

/// Before a bare hole, a dash might stand for the other player's missing turn.
fn leads_to_a_letter(next: Option<&str>) -> bool {
    next.is_none_or(|next| next.starts_with(char::is_alphabetic))
}
