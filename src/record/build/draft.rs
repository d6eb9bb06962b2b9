//! One game's items, and the game that they make.

use super::header::{self, Header};
use super::{lists, turns};
use crate::model::{Game, Names};
use crate::record::doubt::{self, Doubt};
use crate::record::item::{Item, Located, Prose};
use crate::record::key::Key;
use crate::record::limits::{MAX_PROSE_BYTES, MAX_TAGS, check_length};
use crate::record::tag::Tag;
use crate::record::text::excerpt;
use crate::record::{RecordError, scan};
use crate::rules::{Capture, Direction, Hole, Player, Readings};

#[derive(Debug, Default)]
pub struct Draft {
    tags: Vec<Tag>,
    items: Vec<Located>,
    /// The line of the first tag, heading or move.
    line: Option<usize>,
    pub has_moves: bool,
    /// What a heading gave.
    pub number: Option<usize>,
    names: Option<Box<Names>>,
}

pub struct Built {
    pub game: Game,
    pub header: Header,
    pub warnings: Vec<RecordError>,
}

impl Draft {
    pub fn has(&self, key: Key) -> bool {
        self.tags.iter().any(|tag| tag.key == Some(key))
    }

    pub fn has_said(&self, tag: &Tag) -> bool {
        self.tags
            .iter()
            .any(|said| said.key == tag.key && said.value == tag.value)
    }

    pub fn add_tag(&mut self, tag: Tag) -> Result<(), RecordError> {
        // Checked at once, because a newer format may change what any later line means.
        if tag.key == Some(Key::Format) {
            header::format(&tag)?;
        }
        // The header holds unknown tags to the limit itself, leaving room for the game's own.
        if self.tags.len() > MAX_TAGS + Key::all().count() {
            return Err(header::too_many_tags(tag.line));
        }
        self.line.get_or_insert(tag.line);
        self.tags.push(tag);
        Ok(())
    }

    pub fn head(
        &mut self,
        number: usize,
        names: Option<Box<Names>>,
        line: usize,
    ) -> Result<(), RecordError> {
        self.number = Some(number);
        if names.is_none() {
            return self.push(Item::Comment(format!("Game {number}")), line);
        }
        self.line.get_or_insert(line);
        self.names = names;
        Ok(())
    }

    pub fn push(&mut self, item: Item, line: usize) -> Result<(), RecordError> {
        if !matches!(
            item,
            Item::Prose(_) | Item::Comment(_) | Item::Variation(_) | Item::Table
        ) {
            self.line.get_or_insert(line);
        }
        self.has_moves |= matches!(item, Item::Move(..));
        match item {
            // Before any move there is nothing to vary, so this is a title in parentheses.
            Item::Variation(text) if !self.has_moves => {
                for item in scan::title(&text, line)? {
                    match item {
                        Item::Tag(tag) => self.add_tag(*tag)?,
                        item => self.items.push((item, line)),
                    }
                }
            }
            item => self.items.push((item, line)),
        }
        check_length(self.items.len(), line)
    }

    pub fn first_line(&self) -> Result<usize, RecordError> {
        self.line.ok_or_else(|| match self.prose().next() {
            Some((prose, line)) => prose.not_a_move(line),
            None => RecordError::new(
                self.items.first().map_or(1, |&(_, line)| line),
                "there is no game here: no tags and no moves",
            ),
        })
    }

    fn prose(&self) -> impl Iterator<Item = (&Prose, usize)> {
        self.items.iter().filter_map(|(item, line)| match item {
            Item::Prose(prose) => Some((&**prose, *line)),
            _ => None,
        })
    }

    pub fn build(mut self, defaults: Readings) -> Result<Built, RecordError> {
        lists::number_rows(&mut self.items)?;
        let is_saved = header::is_saved_layout(&self.tags);
        if !is_saved {
            lists::check_no_repeat(&self.items)?;
        }
        let built = self.build_as(is_saved, defaults);
        // If the game only adds up with its Handicap or Termination, 1.0.0 did not write it.
        if is_saved && built.is_err() && (self.has(Key::Handicap) || self.has(Key::Termination)) {
            return self.build_as(false, defaults).or(built);
        }
        built
    }

    /// `is_saved`: the game wrote this, so whatever it kept as a tag or a comment stays one.
    fn build_as(&mut self, is_saved: bool, defaults: Readings) -> Result<Built, RecordError> {
        let mut warnings = Vec::new();
        let mut header = Header::new(&self.tags, is_saved, &mut warnings)?;
        self.heed_comments(&mut header, is_saved, &mut warnings)?;
        let seats = header.seats(self.names.as_deref())?;
        let stated = header.starter()?.or(turns::opener(&self.items));
        lists::seat_speakers(&mut self.items, &seats, stated)?;
        let first = stated.or(turns::opener(&self.items));
        if first.is_none() && header.get(Key::Position).is_none() && self.has_moves {
            self.check_nothing_names_a_starter(&header, &seats.people)?;
        }
        let mut game = self.play(&header, first.unwrap_or(Player::South), defaults)?;
        let resigned = header
            .resigned(&game)?
            .or(game.resigned.filter(|_| game.position().winner().is_none()));
        if let Some(tag) = header.get(Key::Undone)
            && let Err(error) = turns::add_undone(&mut game, &tag.value)
        {
            warnings.push(tag.error(format!(
                "these turns no longer follow the moves, and are dropped ({})",
                error.message
            )));
        }
        (game.resigned, game.played_by) = (resigned, Some(seats));
        header.fill_in(&mut game)?;
        Ok(Built {
            game,
            header,
            warnings,
        })
    }

    /// A printout may omit the direction and the way to capture, but then its figures show them.
    fn play(
        &self,
        header: &Header,
        first: Player,
        defaults: Readings,
    ) -> Result<Game, RecordError> {
        let play = |direction, capture| {
            let mut game = Game::new(header.start(
                first,
                direction,
                Readings {
                    capture,
                    ..defaults
                },
            )?);
            turns::play(&mut game, &self.items).map(|()| game)
        };
        let played = play(Direction::default(), defaults.capture);
        if played.is_ok()
            || !self
                .items
                .iter()
                .any(|(item, _)| matches!(item, Item::Figures(_)))
        {
            return played;
        }
        [defaults.capture, Capture::EitherRow, Capture::OpponentRow]
            .into_iter()
            .flat_map(|capture| {
                [Direction::Anticlockwise, Direction::Clockwise].map(|way| (way, capture))
            })
            .find_map(|(direction, capture)| play(direction, capture).ok())
            .map_or(played, Ok)
    }

    /// `{clockwise}` above the moves gives the direction, if no tag does.
    fn heed_comments(
        &self,
        header: &mut Header,
        is_saved: bool,
        warnings: &mut Vec<RecordError>,
    ) -> Result<(), RecordError> {
        let (mut is_above_moves, mut unclear, mut passed_over) = (true, None, None);
        for (item, line) in &self.items {
            is_above_moves &= !matches!(item, Item::Move(..));
            let (Item::Comment(text) | Item::Variation(text)) = item else {
                continue;
            };
            if text.len() > MAX_PROSE_BYTES || (is_saved && !is_above_moves) {
                continue;
            }
            let error =
                |cause: &str| RecordError::new(*line, format!("{{{}}}: {cause}", excerpt(text)));
            let stated = if is_above_moves {
                scan::conditions(text, *line)
            } else {
                Vec::new()
            };
            for tag in &stated {
                if header.contradicts(tag) {
                    warnings.push(error(&format!(
                        "this is only a comment, and the {} tag holds",
                        tag.name
                    )));
                } else if !is_saved {
                    header.add(tag.clone())?;
                }
            }
            let direction = Doubt::Tag(Key::Direction);
            if !is_saved && stated.is_empty() && doubt::may_be(direction, text) {
                // Beside a move, `{the other way wins}` is most likely about that move.
                if is_above_moves || doubt::names_direction(text) {
                    unclear.get_or_insert(error(&direction.to_string()));
                } else {
                    passed_over
                        .get_or_insert(error("this is only a comment, and gives no direction"));
                }
            }
            if !is_saved
                && !self.has_moves
                && text.contains(char::is_numeric)
                && scan::is_moves(text)
            {
                return Err(error(
                    "the only moves are in braces, which make them a comment",
                ));
            }
        }
        if header
            .get(Key::Direction)
            .or(header.get(Key::Position))
            .is_some()
        {
            return Ok(());
        }
        warnings.extend(passed_over);
        unclear.map_or(Ok(()), Err)
    }

    /// Bare holes let South start, unless something else in the text may say otherwise.
    fn check_nothing_names_a_starter(
        &self,
        header: &Header,
        names: &Names,
    ) -> Result<(), RecordError> {
        let leads_with_north =
            |text: &str| text.to_lowercase().starts_with(&names.north.to_lowercase());
        let mut is_above_moves = true;
        for (item, line) in &self.items {
            is_above_moves &= !matches!(item, Item::Move(..));
            let text = match item {
                Item::Prose(prose) if prose.may_name_starter || leads_with_north(&prose.text) => {
                    &prose.text
                }
                Item::Comment(text) if is_above_moves && doubt::may_be(Doubt::Starter, text) => {
                    text
                }
                Item::Comment(text) if scan::says_north_started(text) => text,
                Item::Variation(text) if doubt::may_be(Doubt::Starter, text) => text,
                // In `6 (2) 7 (1)` the brackets may only set the other player's holes apart.
                Item::Variation(text) if text.parse::<Hole>().is_ok() => {
                    return Err(RecordError::new(
                        *line,
                        format!("({text}): {}", Doubt::Move),
                    ));
                }
                Item::Table => {
                    let cause = "the table does not say who starts; give the moves their letters, or add [First \"South\"] or \"North\"";
                    return Err(RecordError::new(*line, cause));
                }
                _ => continue,
            };
            return Err(RecordError::new(
                *line,
                format!("{}: {}", excerpt(text), Doubt::Starter),
            ));
        }
        lists::check_first_cell(&self.items)?;
        header.starter_doubt().map_or(Ok(()), Err)
    }
}
