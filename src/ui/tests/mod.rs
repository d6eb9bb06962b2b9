//! The app on its own, with this module standing in for the terminal.

mod forms;
mod hints;
mod keys;
mod looking_back;
mod playing;
mod progress;
mod screens;

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::app::{App, Effect, Event};
use super::look::Pictures;
use super::widgets::Drawn;
use super::{Colours, Look, Opening, Symbols};
use crate::session::{Session, Start};
use crate::store::Speed;
use crate::testing::{GAME, Home, sow};

pub const CARVED: Look = Look {
    colours: Colours::Indexed,
    symbols: Symbols::Unicode,
    pictures: Pictures::Off,
};
pub const MONO: Look = Look {
    colours: Colours::None,
    ..CARVED
};
pub const ASCII: Look = Look {
    symbols: Symbols::Ascii,
    ..MONO
};

const NAMES: &str = "south Nimal; north Kamala";

pub fn lines(buffer: &Buffer) -> Vec<String> {
    let line = |row: ratatui::layout::Rect| {
        row.positions()
            .map(|at| buffer[at].symbol())
            .collect::<String>()
            .trim_end()
            .to_owned()
    };
    buffer.area.rows().map(line).collect()
}

/// Where some text first stands.
#[track_caller]
pub fn text_at(buffer: &Buffer, text: &str) -> Position {
    let find = |(line, y): (&String, u16)| {
        Some(Position::new(
            line[..line.find(text)?].chars().count() as u16,
            y,
        ))
    };
    let lines = lines(buffer);
    lines
        .iter()
        .zip(0..)
        .find_map(find)
        .unwrap_or_else(|| panic!("no {text:?} in\n{}", lines.join("\n")))
}

/// An app, its folder and a clock, with what a player would do to them and see.
struct Bench {
    app: App,
    home: Home,
    now: Duration,
    /// All but `Draw`.
    effects: Vec<Effect>,
}

impl Bench {
    /// The app at 80x24 and at instant speed, after these flags and these holes.
    fn new(flags: &str, holes: &str) -> Self {
        let home = Home::new();
        let mut session = home.start(Start::New, flags);
        if !holes.is_empty() {
            sow(&mut session, holes);
        }
        Self::of(session, home)
    }

    fn of(session: Session, home: Home) -> Self {
        let app = App::new(session, Opening::Match, MONO, false);
        let mut bench = Self {
            app,
            home,
            now: Duration::ZERO,
            effects: Vec::new(),
        };
        bench.resize(80, 24);
        bench
    }

    /// Quits, and runs the game again in the same folder with no flags.
    fn restart(self) -> Self {
        drop(self.app);
        Self::of(self.home.start(Start::Ask, ""), self.home)
    }

    /// The same, for a new match with these flags.
    fn restart_with(self, flags: &str) -> Self {
        drop(self.app);
        Self::of(self.home.start(Start::New, flags), self.home)
    }

    fn at_speed(mut self, speed: Speed) -> Self {
        self.app.context.session.set_speed(speed);
        self
    }

    fn send(&mut self, event: Event) -> &mut Self {
        let effects = self.app.update(event, self.now);
        self.effects
            .extend(effects.into_iter().filter(|effect| *effect != Effect::Draw));
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Event::Resize(Size::new(width, height)))
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let mut left = Duration::from_millis(milliseconds);
        while let Some(wake) = self.app.wake_after().filter(|_| !left.is_zero()) {
            let step = wake.min(left);
            left -= step;
            self.now += step;
            self.send(Event::Elapsed(step));
        }
        self.now += left;
        self
    }

    /// Answers every search that is wanted.
    fn think(&mut self) -> &mut Self {
        while let Some(job) = self.app.job() {
            let answer = Box::new(job.run(&|| false));
            self.send(Event::Answer(job, answer));
        }
        self
    }

    /// Presses keys in no hurry. `⏎`, `⎋`, `⌫` and the arrows stand for those keys.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.wait(200)
                .send(Event::Key(key_code(key).into()))
                .wait(120)
                .think();
        }
        self
    }

    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Self {
        let at = text_at(&self.wait(500).render().0, text);
        self.click_at(at)
    }

    fn click_at(&mut self, at: Position) -> &mut Self {
        if let Some(command) = self.render().1.command_at(at) {
            self.send(Event::Click(at, command));
        }
        self.think()
    }

    #[track_caller]
    fn hover(&mut self, text: &str) -> &mut Self {
        let (buffer, drawn) = self.render();
        let command = drawn.command_at(text_at(&buffer, text));
        self.send(Event::Hover(command.unwrap()))
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.to_owned())).think()
    }

    /// Opens the menu, and clicks one of its items.
    #[track_caller]
    fn choose(&mut self, item: &str) -> &mut Self {
        let (buffer, drawn) = self.press("⎋").wait(500).render();
        let mut places = buffer.area.positions().filter(|&at| {
            let rest: String = (at.x..buffer.area.width)
                .map(|x| buffer[(x, at.y)].symbol())
                .collect();
            rest.starts_with(item) && drawn.command_at(at).is_some()
        });
        let at = places
            .next()
            .unwrap_or_else(|| panic!("no {item:?} in\n{}", self.screen()));
        self.click_at(at)
    }

    /// Goes back from a replay, a review or practice.
    fn leave(&mut self) -> &mut Self {
        self.press("⎋⏎")
    }

    fn render(&mut self) -> (Buffer, Drawn) {
        let mut buffer = Buffer::empty(self.app.context.size.into());
        let drawn = self.app.render(buffer.area, &mut buffer);
        (buffer, drawn)
    }

    fn screen(&mut self) -> String {
        lines(&self.render().0).join("\n")
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        text_at(&self.render().0, text);
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(
            !self.screen().contains(text),
            "{text:?} in\n{}",
            self.screen()
        );
        self
    }

    fn turns(&self) -> usize {
        self.app.context.match_().game().entries().len()
    }
}

fn key_code(key: char) -> KeyCode {
    match key {
        '⏎' => KeyCode::Enter,
        '⎋' => KeyCode::Esc,
        '⌫' => KeyCode::Backspace,
        '←' => KeyCode::Left,
        '→' => KeyCode::Right,
        '↑' => KeyCode::Up,
        '↓' => KeyCode::Down,
        letter => KeyCode::Char(letter),
    }
}
