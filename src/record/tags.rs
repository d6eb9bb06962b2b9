//! The `[Name "value"]` pairs above a game's moves.

use std::str::FromStr;

use super::text::{excerpt, is_blank};
use super::{Computer, FORMAT, Game, MAX_BEST_OF, RecordError, clean};
use crate::rules::{Direction, NotationError, Player, Position, Readings, parse_word};

pub const QUOTES: [char; 10] = ['"', '\'', '“', '”', '„', '‘', '’', '«', '»', '″'];

/// The tags that mean something, in lower case.
const KNOWN: [&str; 15] = [
    "game",
    "format",
    "date",
    "south",
    "north",
    "direction",
    "capture",
    "goal",
    "result",
    "position",
    "bestof",
    "first",
    "computer",
    "undone",
    "hintseen",
];

#[derive(Debug)]
pub struct Tag {
    name: String,
    pub value: String,
    pub line: usize,
}

impl Tag {
    /// Reads the tag that `text` starts with, and returns what follows it.
    pub fn split_off(text: &str, line: usize) -> Result<(Self, &str), RecordError> {
        let malformed = |cause| RecordError::new(line, format!("{}: {cause}", excerpt(text)));
        let inside = text[1..].trim_start_matches(is_blank);
        let spaced_name = inside
            .get(..7)
            .filter(|start| start.eq_ignore_ascii_case("best of"));
        let name = spaced_name.unwrap_or_else(|| {
            inside
                .split(|c: char| !c.is_alphanumeric() && c != '_' && c != '-')
                .next()
                .unwrap_or_default()
        });
        if name.is_empty() {
            return Err(malformed(
                "a tag starts with its name, as in [South \"Ama\"]",
            ));
        }
        let rest = inside[name.len()..].trim_start_matches(|c| is_blank(c) || c == ':' || c == '=');
        let (value, rest) = match rest.strip_prefix(QUOTES) {
            Some(quoted) => split_quoted(quoted)
                .ok_or_else(|| malformed("the tag lacks its closing quote or ]"))?,
            None => rest
                .split_once(']')
                .filter(|(value, _)| !value.contains('['))
                .map(|(value, rest)| (value.trim_end_matches(['"', '”']).to_owned(), rest))
                .ok_or_else(|| malformed("the tag lacks its closing ]"))?,
        };
        Ok((
            Self {
                name: name.to_owned(),
                value: clean(&value),
                line,
            },
            rest,
        ))
    }

    pub fn is(&self, name: &str) -> bool {
        parse_word(&self.name, &[(name, ())], "").is_ok()
    }

    pub fn error(&self, cause: impl std::fmt::Display) -> RecordError {
        RecordError::new(
            self.line,
            format!("[{} \"{}\"]: {cause}", self.name, excerpt(&self.value)),
        )
    }

    pub fn parse<T: FromStr<Err = NotationError>>(&self) -> Result<T, RecordError> {
        self.value.parse().map_err(|error| self.error(error))
    }
}

/// Splits after the first `]` that follows an unescaped quote.
fn split_quoted(text: &str) -> Option<(String, &str)> {
    let (mut value, mut closing_quote) = (String::new(), None);
    let (mut has_bracket, mut has_quote) = (false, false);
    let mut chars = text.char_indices().peekable();
    while let Some((at, c)) = chars.next() {
        if let Some((_, escaped)) =
            chars.next_if(|&(_, next)| c == '\\' && matches!(next, '"' | '\\' | ']'))
        {
            value.push(escaped);
            closing_quote = None;
            continue;
        }
        match closing_quote {
            Some(length) if c == ']' => {
                value.truncate(length);
                // A bracket and a bare quote together mean that the value ran into the next tag.
                return (!(has_bracket && has_quote && value.contains('"')))
                    .then(|| (value, &text[at + 1..]));
            }
            _ if is_blank(c) => {}
            _ => {
                has_quote |= closing_quote.is_some_and(|length| value[length..].starts_with('"'));
                has_bracket |= c == ']';
                closing_quote = QUOTES.contains(&c).then_some(value.len());
            }
        }
        value.push(c);
    }
    None
}

/// One game's tags.
#[derive(Debug, Default)]
pub struct Tags {
    known: Vec<(&'static str, Tag)>,
    unknown: Vec<(String, String)>,
}

impl Tags {
    pub fn is_empty(&self) -> bool {
        self.known.is_empty() && self.unknown.is_empty()
    }

    /// A tag that was given and has a value.
    pub fn get(&self, name: &str) -> Option<&Tag> {
        self.known
            .iter()
            .find(|(key, _)| *key == name)
            .map(|(_, tag)| tag)
    }

    pub fn add(&mut self, tag: Tag) -> Result<(), RecordError> {
        let Some(key) = KNOWN.into_iter().find(|key| tag.is(key)) else {
            self.unknown.push((tag.name, tag.value));
            return Ok(());
        };
        // Checked at once, because a newer format may change what any later line means.
        if key == "format" {
            check_format(&tag)?;
        }
        match self.get(key) {
            Some(earlier) if earlier.value == tag.value => {}
            Some(earlier) => {
                return Err(tag.error(format!(
                    "line {} gives this tag another value",
                    earlier.line
                )));
            }
            None if tag.value.is_empty()
                && matches!(key, "date" | "south" | "north" | "result") => {}
            None => self.known.push((key, tag)),
        }
        Ok(())
    }

    /// The game before its first move. `opener` is the player whose letter that move has.
    pub fn open_game(
        &mut self,
        defaults: Readings,
        opener: Option<Player>,
    ) -> Result<Game, RecordError> {
        if let Some(tag) = self
            .get("game")
            .filter(|tag| !tag.value.eq_ignore_ascii_case("chonka"))
        {
            return Err(tag.error("this is not a record of Chonka"));
        }
        let mut game = Game::new(self.start(defaults, opener)?);
        game.computer = self.get("computer").map(computer).transpose()?;
        for player in Player::BOTH {
            // A person who later takes the computer's seat must not inherit its name.
            if let Some(tag) = self.get(&player.to_string().to_lowercase())
                && !game.is_computer(player)
            {
                game.names[player].clone_from(&tag.value);
            }
        }
        game.date = self.get("date").map(|tag| tag.value.clone());
        game.best_of = self.get("bestof").map(best_of).transpose()?;

        game.unknown_tags = std::mem::take(&mut self.unknown);
        Ok(game)
    }

    pub fn hint_seen(&self) -> Result<bool, RecordError> {
        self.get("hintseen").map_or(Ok(false), |tag| {
            parse_word(&tag.value, &[("yes", true), ("no", false)], "yes or no")
                .map_err(|error| tag.error(error))
        })
    }

    fn value<T: FromStr<Err = NotationError>>(&self, name: &str) -> Result<Option<T>, RecordError> {
        self.get(name).map(Tag::parse).transpose()
    }

    fn start(&self, defaults: Readings, opener: Option<Player>) -> Result<Position, RecordError> {
        let readings = Readings {
            capture: self.value("capture")?.unwrap_or(defaults.capture),
            goal: self.value("goal")?.unwrap_or(defaults.goal),
        };
        let (direction, first) = (
            self.value::<Direction>("direction")?,
            self.value::<Player>("first")?,
        );
        let Some(tag) = self.get("position") else {
            let first = first.or(opener).unwrap_or(Player::South);
            return Ok(Position::start(
                first,
                direction.unwrap_or_default(),
                readings,
            ));
        };
        let position = Position::parse(&tag.value, readings).map_err(|error| tag.error(error))?;
        if direction.is_some_and(|direction| direction != position.direction()) {
            Err(tag.error("the Direction tag names the other direction"))
        } else if first.is_some() && first != position.mover() {
            Err(tag.error("the First tag names a player who is not to move"))
        } else {
            Ok(position)
        }
    }
}

fn check_format(tag: &Tag) -> Result<(), RecordError> {
    match tag.value.parse::<f64>() {
        Ok(version) if version == f64::from(FORMAT) => Ok(()),
        Ok(version) if version > f64::from(FORMAT) => Err(tag.error(format!(
            "Format {} is newer than this chonka, which reads Format {FORMAT}; please upgrade",
            excerpt(&tag.value)
        ))),
        _ => Err(tag.error(format!("no such Format; this chonka reads Format {FORMAT}"))),
    }
}

fn best_of(tag: &Tag) -> Result<u32, RecordError> {
    let games = tag
        .value
        .parse()
        .ok()
        .filter(|games| (1..=MAX_BEST_OF).contains(games));
    games.ok_or_else(|| tag.error(format!("a match has from 1 to {MAX_BEST_OF} games")))
}

fn computer(tag: &Tag) -> Result<Computer, RecordError> {
    let mut words = tag.value.split(' ');
    let mut read = || {
        let seat = words.next()?.parse().ok()?;
        let level = words
            .next()
            .map_or(Ok(Default::default()), str::parse)
            .ok()?;
        let seed = words.next().map_or(Ok(0), str::parse).ok()?;
        words
            .next()
            .is_none()
            .then_some(Computer { seat, level, seed })
    };
    read().ok_or_else(|| tag.error("expected a seat, a level and a seed, as in \"North hard 42\""))
}
