//! The `[Name "value"]` pairs above a game's moves.

use std::str::FromStr;

use super::keys::{KEPT_PREFIX, Key};
use super::limits::MAX_TAGS;
use super::text::{QUOTES, excerpt, is_blank};
use super::{FORMAT, RecordError, clean, clean_name};
use crate::model::{Computer, Game, HandicapRule, MAX_BEST_OF, Match, Origin, Seats, Setup};
use crate::rules::{Direction, Handicap, NotationError, Player, Position, Readings, parse_word};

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

    pub fn key(&self) -> Option<Key> {
        Key::named(&self.name)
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
    known: Vec<(Key, Tag)>,
    pub seats: Seats,
    unknown: Vec<(String, String)>,
}

impl Tags {
    pub fn is_empty(&self) -> bool {
        self.known.is_empty() && self.unknown.is_empty()
    }

    /// A tag that was given and has a value.
    pub fn get(&self, name: Key) -> Option<&Tag> {
        self.known
            .iter()
            .find(|(key, _)| *key == name)
            .map(|(_, tag)| tag)
    }

    pub fn add(&mut self, tag: Tag) -> Result<(), RecordError> {
        let Some(key) = tag.key() else {
            if self.unknown.len() == MAX_TAGS {
                return Err(tag.error(format!("a game has at most {MAX_TAGS} tags")));
            }
            self.unknown.push((tag.name, tag.value));
            return Ok(());
        };
        // Checked at once, because a newer format may change what any later line means.
        if key == Key::Format {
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
                && matches!(key, Key::Date | Key::South | Key::North | Key::Result) => {}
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
            .get(Key::Game)
            .filter(|tag| !tag.value.eq_ignore_ascii_case("chonka"))
        {
            return Err(tag.error("this is not a record of Chonka"));
        }
        let mut game = Game::new(self.start(defaults, opener)?);
        let mut seats = Seats {
            computer: self.get(Key::Computer).map(computer).transpose()?,
            ..Seats::default()
        };
        for (player, key) in [(Player::South, Key::South), (Player::North, Key::North)] {
            let key = if seats.is_computer(player) {
                Key::ComputerReplaces
            } else {
                key
            };
            if let Some(tag) = self.get(key) {
                seats.people[player] = clean_name(&tag.value);
            }
        }
        self.seats = seats;
        game.date = self.get(Key::Date).map(|tag| tag.value.clone());
        game.unknown_tags = std::mem::take(&mut self.unknown);
        if self.get(Key::Format).is_some_and(|tag| tag.value == "2") {
            for (name, _) in &mut game.unknown_tags {
                *name = name.strip_prefix(KEPT_PREFIX).unwrap_or(name).to_owned();
            }
        }
        Ok(game)
    }

    pub fn best_of(&self) -> Result<Option<u32>, RecordError> {
        self.get(Key::BestOf).map(best_of).transpose()
    }

    /// The match whose last game has these tags.
    pub fn close_match(&self, mut game: Game) -> Result<Match, RecordError> {
        let mut seats = self.seats.clone();
        for (player, key) in [
            (Player::South, Key::NextSouth),
            (Player::North, Key::NextNorth),
        ] {
            if let Some(tag) = self.get(key) {
                seats.people[player] = clean_name(&tag.value);
            }
        }
        if let Some(tag) = self.get(Key::NextComputer) {
            seats.computer = (tag.value != "none").then(|| computer(tag)).transpose()?;
        }
        let handicap = match self.get(Key::HandicapRule) {
            Some(tag) => match tag.value.strip_prefix("sliding ").map(str::parse) {
                Some(Ok(carried)) => HandicapRule::Sliding { carried },
                _ => tag.value.parse().map_err(|error| tag.error(error))?,
            },
            None => game
                .start()
                .handicap()
                .map_or(HandicapRule::None, HandicapRule::Fixed),
        };
        let origins = [
            ("explored", Origin::Explored),
            ("setaside", Origin::SetAside),
        ];
        let origin = self
            .get(Key::MatchOrigin)
            .map_or(Ok(Origin::Played), |tag| {
                parse_word(&tag.value, &origins, "explored or set-aside")
                    .map_err(|error| tag.error(error))
            })?;
        if !game.was_finished() {
            game.played_by = None;
        }
        Ok(Match {
            origin,
            choosing_direction: self.get(Key::Choosing).is_some() && game.entries().is_empty(),
            ..Match::new(
                Setup {
                    seats,
                    best_of: None,
                    handicap,
                },
                game,
            )
        })
    }

    pub fn hint_seen(&self) -> Result<bool, RecordError> {
        self.get(Key::HintSeen).map_or(Ok(false), |tag| {
            parse_word(&tag.value, &[("yes", true), ("no", false)], "yes or no")
                .map_err(|error| tag.error(error))
        })
    }

    fn value<T: FromStr<Err = NotationError>>(&self, name: Key) -> Result<Option<T>, RecordError> {
        self.get(name).map(Tag::parse).transpose()
    }

    fn start(&self, defaults: Readings, opener: Option<Player>) -> Result<Position, RecordError> {
        let readings = Readings {
            capture: self.value(Key::Capture)?.unwrap_or(defaults.capture),
            goal: self.value(Key::Goal)?.unwrap_or(defaults.goal),
        };
        let (direction, first) = (
            self.value::<Direction>(Key::Direction)?,
            self.value::<Player>(Key::First)?,
        );
        let given = self.get(Key::Handicap);
        let handicap: Option<Handicap> = given
            .map(|tag| tag.value.parse().map_err(|error| tag.error(error)))
            .transpose()?;
        let Some(tag) = self.get(Key::Position) else {
            let first = first.or(opener).unwrap_or(Player::South);
            let start = Position::start(first, direction.unwrap_or_default(), readings);
            return given.map_or(Ok(start), |tag| {
                start
                    .with_handicap(handicap)
                    .map_err(|error| tag.error(error))
            });
        };
        let position = Position::parse_with_handicap(&tag.value, readings, handicap)
            .map_err(|error| tag.error(error))?;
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
        Ok(version) if version == 1.0 || version == f64::from(FORMAT) => Ok(()),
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
