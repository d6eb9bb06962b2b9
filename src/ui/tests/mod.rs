//! The face on its own, with this module standing in for the host.

mod lessons;
mod looking_back;
mod playing;
mod screens;
mod stress;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::{App, Colours, Effect, Event, Key, Look};
use crate::series::{Launch, Series, Snapshot};
use crate::settings::{Settings, Speed};
use crate::testing::{GAME, new_series, play_holes};

const CARVED: Look = Look {
    colours: Colours::Indexed,
    ascii: false,
};
const MONO: Look = Look {
    colours: Colours::None,
    ascii: false,
};
const ASCII: Look = Look {
    colours: Colours::None,
    ascii: true,
};

fn launch(series: Series, speed: Speed) -> Launch {
    let mut settings = Settings::default();
    settings.speed = speed;
    Launch {
        series,
        offer: None,
        settings,
        notices: Vec::new(),
        first_start: false,
        seed: 7,
    }
}

fn played(holes: &str) -> Series {
    let mut series = new_series();
    play_holes(&mut series, holes);
    series
}

struct Bench {
    app: App,
    size: Size,
    saves: Vec<Snapshot>,
}

impl Bench {
    fn of(app: App) -> Self {
        let mut bench = Self {
            app,
            size: Size::ZERO,
            saves: Vec::new(),
        };
        bench.resize(80, 24);
        bench
    }

    fn new(series: Series, speed: Speed) -> Self {
        Self::of(App::play(launch(series, speed), MONO))
    }

    fn instant() -> Self {
        Self::new(new_series(), Speed::Instant)
    }

    fn finished() -> Self {
        Self::new(played(GAME), Speed::Instant)
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.size = Size::new(width, height);
        self.send(Event::Resize(self.size));
        self
    }

    fn send(&mut self, event: Event) -> Vec<Effect> {
        let effects = self.app.update(event);
        for effect in &effects {
            if let Effect::Save(snapshot) = effect {
                self.saves.push(snapshot.clone());
            }
        }
        effects
    }

    /// Presses named keys, and types any other word.
    fn keys(&mut self, words: &str) -> &mut Self {
        for word in words.split_whitespace() {
            let named = [
                Key::Enter,
                Key::Escape,
                Key::Backspace,
                Key::Left,
                Key::Right,
                Key::Up,
                Key::Down,
                Key::Home,
                Key::End,
            ];
            let key = named.into_iter().find(|key| format!("{key:?}") == word);
            for key in key.map_or_else(|| word.chars().map(Key::Char).collect(), |key| vec![key]) {
                self.send(Event::Key(key));
            }
        }
        self
    }

    /// Where some text starts on the screen.
    #[track_caller]
    fn find(&self, text: &str) -> Position {
        let screen = self.screen();
        let place = |(y, line): (usize, &str)| {
            Some(Position::new(
                line[..line.find(text)?].chars().count() as u16,
                y as u16,
            ))
        };
        screen
            .lines()
            .enumerate()
            .find_map(place)
            .unwrap_or_else(|| panic!("no {text:?} in:\n{screen}"))
    }

    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Self {
        self.send(Event::Click(self.find(text)));
        self
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(
            !self.screen().contains(text),
            "{text:?} in:\n{}",
            self.screen()
        );
        self
    }

    /// Runs the job that is wanted to its end.
    fn think(&mut self) -> &mut Self {
        let job = self.app.job().expect("a job");
        let answer = job.run(&|| false, &mut |_| {});
        self.send(Event::Answer {
            job,
            answer,
            last: true,
        });
        self
    }

    /// Lets time pass until nothing moves, and says how long that took.
    fn wait(&mut self) -> Duration {
        std::iter::from_fn(|| {
            self.app
                .wake_after()
                .inspect(|&wake| drop(self.send(Event::Elapsed(wake))))
        })
        .sum()
    }

    fn turns(&self) -> usize {
        self.app.series().game().entries().len()
    }

    fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.size.into());
        self.app.draw(&mut buffer);
        buffer
    }

    fn screen(&self) -> String {
        let buffer = self.buffer();
        let line = |row: &[ratatui::buffer::Cell]| {
            row.iter()
                .map(|cell| cell.symbol())
                .collect::<String>()
                .trim_end()
                .to_owned()
                + "\n"
        };
        buffer
            .content
            .chunks(self.size.width.max(1).into())
            .map(line)
            .collect()
    }
}
