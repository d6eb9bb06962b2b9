//! The sheet of names, match length, readings, opponent and pace. Each change holds at once.

use ratatui::layout::Size;
use unicode_segmentation::UnicodeSegmentation;

use crate::model::Computer;
use crate::narrate;
use crate::record::is_control_code;
use crate::rules::{Capture, Goal, Player, Readings};
use crate::series::Series;
use crate::settings::{Preview, Settings, Speed};
use crate::solver::Level;
use crate::ui::Key;
use crate::ui::keys::Command;
use crate::ui::legacy::scene::{Prompt, Row, Sheet};
use crate::ui::legacy::view::sheet_room;

const MATCH_LENGTHS: [Option<u32>; 6] = [None, Some(1), Some(3), Some(5), Some(7), Some(9)];
const SEATS: [Option<Player>; 3] = [None, Some(Player::North), Some(Player::South)];
const MAX_TYPED_CHARS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Name(Player),
    Length,
    First,
    Capture,
    Goal,
    Computer,
    Level,
    Speed,
    Preview,
}

const FIELDS: [(Field, &str); 10] = [
    (Field::Name(Player::South), "South"),
    (Field::Name(Player::North), "North"),
    (Field::Length, "Match"),
    (Field::First, "Starter"),
    (Field::Capture, "Capture"),
    (Field::Goal, "Goal"),
    (Field::Computer, "Computer"),
    (Field::Level, "Level"),
    (Field::Speed, "Speed"),
    (Field::Preview, "Preview"),
];

#[derive(Debug, Default)]
pub struct Options {
    selected: usize,
    /// A name that is being typed.
    draft: Option<String>,
}

/// The next or the previous of some values, round and round.
fn turned<T: Copy + PartialEq>(values: &[T], current: T, forward: bool) -> T {
    let index = values
        .iter()
        .position(|&value| value == current)
        .unwrap_or(0);
    values[(index + if forward { 1 } else { values.len() - 1 }) % values.len()]
}

impl Field {
    /// Why the field cannot change now.
    fn lock(self, series: &Series) -> Option<&'static str> {
        match self {
            Self::First | Self::Capture | Self::Goal if !series.can_change_opening() => {
                Some("This is fixed once a match has begun: Esc, then n, starts another.")
            }
            Self::Level if series.setup.seats.computer.is_none() => {
                Some("Give the computer a seat first.")
            }
            Self::Name(player) if series.setup.seats.is_computer(player) => {
                Some("The computer has this seat.")
            }
            _ => None,
        }
    }

    fn value(self, series: &Series, settings: &Settings) -> String {
        let (game, readings) = (&series.setup.seats, series.position().readings());
        match self {
            Self::Name(player) => game.name(player).to_owned(),
            Self::Length => series
                .setup
                .best_of
                .map_or("open score".to_owned(), |games| format!("best of {games}")),
            Self::First => series.first_starter().to_string(),
            Self::Capture => if readings.capture == Capture::EitherRow {
                "in either row"
            } else {
                "only the opponent's"
            }
            .to_owned(),
            Self::Goal => if readings.goal == Goal::Half {
                "first to 49"
            } else {
                "empty your row"
            }
            .to_owned(),
            Self::Computer => game
                .computer
                .map_or("none: two people".to_owned(), |computer| {
                    format!("plays {}", computer.seat)
                }),
            Self::Level => game
                .computer
                .map_or("-", |computer| computer.level.name())
                .to_owned(),
            Self::Speed => settings.speed.name().to_owned(),
            Self::Preview => settings.previews.south.name().to_owned(),
        }
    }

    fn caption(self, series: &Series) -> &'static str {
        let readings = series.position().readings();
        match self {
            Self::Name(_) => "Press Enter to type a name. Nobody needs one.",
            Self::Length if series.setup.best_of.is_some() => {
                "The match ends when someone has won most of its games."
            }
            Self::Length => "An open score counts games for as long as you play.",
            Self::First => "Who starts the first game. After that, you take turns to start.",
            Self::Capture => narrate::capture_reading(readings.capture),
            Self::Goal => narrate::goal_reading(readings.goal),
            Self::Computer => "An opponent for when the second player is away.",
            Self::Level => "A child can beat easy. Perfect never lets a won game go.",
            Self::Speed => "How fast the shells move.",
            Self::Preview => "How much you see of a turn before you play it.",
        }
    }

    fn change(self, forward: bool, series: &mut Series, settings: &mut Settings, seed: u64) {
        let (computer, readings) = (series.setup.seats.computer, series.position().readings());
        let first = series.first_starter();
        match self {
            Self::Name(_) => {}
            Self::Length => {
                let lengths: Vec<_> = MATCH_LENGTHS
                    .into_iter()
                    .filter(|&games| series.can_be_best_of(games))
                    .collect();
                series.set_best_of(turned(&lengths, series.setup.best_of, forward));
            }
            Self::First => series.change_opening(first.other(), readings),
            Self::Capture => {
                let capture = turned(
                    &[Capture::EitherRow, Capture::OpponentRow],
                    readings.capture,
                    forward,
                );
                series.change_opening(
                    first,
                    Readings {
                        capture,
                        ..readings
                    },
                );
            }
            Self::Goal => series.change_opening(
                first,
                Readings {
                    goal: turned(&[Goal::Half, Goal::EmptyRow], readings.goal, forward),
                    ..readings
                },
            ),
            Self::Computer => {
                let seat = turned(&SEATS, computer.map(|computer| computer.seat), forward);
                let (level, seed) = computer.map_or((Level::default(), seed), |computer| {
                    (computer.level, computer.seed)
                });
                series.set_computer(seat.map(|seat| Computer { seat, level, seed }));
            }
            Self::Level => series.set_computer(computer.map(|computer| Computer {
                level: turned(&Level::ALL, computer.level, forward),
                ..computer
            })),
            Self::Speed => settings.speed = turned(&Speed::ALL, settings.speed, forward),
            Self::Preview => {
                settings.previews.south = turned(&Preview::ALL, settings.previews.south, forward);
                settings.previews.north = settings.previews.south
            }
        }
    }
}

impl Options {
    pub fn is_typing(&self) -> bool {
        self.draft.is_some()
    }

    pub fn type_key(&mut self, key: Key, series: &mut Series) {
        let Some(draft) = &mut self.draft else { return };
        match key {
            Key::Char(letter) => self.paste(&letter.to_string()),
            Key::Backspace => draft.truncate(
                draft
                    .grapheme_indices(true)
                    .next_back()
                    .map_or(0, |(start, _)| start),
            ),
            Key::Control('u') => draft.clear(),
            Key::Escape => self.draft = None,
            Key::Enter | Key::Down | Key::Up => {
                self.keep_draft(series);
                self.step(key != Key::Up);
            }
            _ => {}
        }
    }

    pub fn paste(&mut self, text: &str) {
        if let Some(draft) = &mut self.draft {
            let text = text
                .chars()
                .map(|c| if c.is_whitespace() { ' ' } else { c })
                .filter(|&c| !is_control_code(c));
            draft.extend(text.take(MAX_TYPED_CHARS.saturating_sub(draft.chars().count())));
        }
    }

    /// Says whether the sheet stays open.
    pub fn obey(
        &mut self,
        command: Command,
        series: &mut Series,
        settings: &mut Settings,
        seed: u64,
    ) -> bool {
        // Only a click gets here during typing.
        if self.is_typing() && matches!(command, Command::Back | Command::Confirm) {
            self.type_key(
                if command == Command::Back {
                    Key::Escape
                } else {
                    Key::Enter
                },
                series,
            );
            return true;
        }
        self.keep_draft(series);
        match command {
            Command::Back | Command::Options => return false,
            Command::Up | Command::Down => self.step(command == Command::Down),
            Command::First | Command::PageUp => self.selected = 0,
            Command::Last | Command::PageDown => self.selected = FIELDS.len() - 1,
            Command::Left | Command::Right | Command::Confirm | Command::Option(_) => {
                if let Command::Option(index) = command {
                    self.selected = index.min(FIELDS.len() - 1);
                }
                match FIELDS[self.selected].0 {
                    field if field.lock(series).is_some() => {}
                    Field::Name(player) => {
                        let name = &series.setup.seats.people[player];
                        let is_unnamed = *name == player.to_string();
                        self.draft = Some(if is_unnamed {
                            String::new()
                        } else {
                            name.clone()
                        });
                    }
                    field => field.change(command != Command::Left, series, settings, seed),
                }
            }
            _ => {}
        }
        true
    }

    fn step(&mut self, down: bool) {
        self.selected = (self.selected + if down { 1 } else { FIELDS.len() - 1 }) % FIELDS.len();
    }

    fn keep_draft(&mut self, series: &mut Series) {
        if let (Some(name), Field::Name(player)) = (self.draft.take(), FIELDS[self.selected].0) {
            series.rename(player, &name);
        }
    }

    pub fn sheet(&self, series: &Series, settings: &Settings, size: Size) -> Sheet {
        let row = |(index, &(field, label)): (usize, &(Field, &'static str))| {
            let draft = self.draft.clone().filter(|_| index == self.selected);
            let typing = draft.is_some();
            Row::Field {
                label,
                value: draft.unwrap_or_else(|| field.value(series, settings)),
                selected: index == self.selected,
                typing,
                locked: field.lock(series).is_some(),
            }
        };
        let field = FIELDS[self.selected].0;
        let (caption, footer): (_, &[Prompt]) = if self.is_typing() {
            (
                "Type a name, then press Enter.",
                &[(&[Command::Confirm], "keep"), (&[Command::Back], "cancel")],
            )
        } else {
            let caption = field.lock(series).unwrap_or(field.caption(series));
            (
                caption,
                &[
                    (&[Command::Back], "done"),
                    (&[Command::Up, Command::Down], "choose"),
                    (&[Command::Left, Command::Right], "change"),
                ],
            )
        };
        Sheet {
            title: "Options",
            rows: FIELDS.iter().enumerate().map(row).collect(),
            scroll: self
                .selected
                .saturating_sub(usize::from(sheet_room(size, true).height) / 2),
            caption: Some(caption.to_owned()),
            footer: footer.into(),
        }
    }
}
