//! Routes each event to the screen in front, and works out what the host must do about it.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::keys::Command;
use super::legacy::scene::Scene;
use super::legacy::view::{self, Frame, Look};
use super::screens::{Help, HelpReply, Learn, Next, Options, Play, Replay, Screen};
use super::stage::Stage;
use super::{Effect, Event, Key};
use crate::model::Game;
use crate::series::{Launch, Snapshot};
use crate::settings::Settings;
use crate::solver::Job;

const INTERRUPT_EXIT: u8 = 130;
const QUIT_SIGNAL_EXIT: u8 = 131;

#[derive(Debug)]
pub struct App {
    size: Size,
    look: Look,
    stage: Stage,
    play: Play,
    /// The replay or the tutorial, while it stands in for the match.
    visit: Option<Box<dyn Screen>>,
    options: Option<Options>,
    help: Option<Help>,
    seed: u64,
    saved: Option<Snapshot>,
    saved_settings: Option<Settings>,
    warning: Option<String>,
}

impl App {
    pub fn play(launch: Launch, look: Look) -> Self {
        let Launch {
            series,
            offer,
            settings,
            notices,
            first_start,
            seed,
        } = launch;
        let mut app = Self {
            size: Size::ZERO,
            look,
            stage: Stage::new(settings, notices),
            saved: series.snapshot(),
            play: Play::new(series, offer, first_start),
            visit: None,
            options: None,
            help: None,
            seed,
            saved_settings: None,
            warning: None,
        };
        app.play.settle(&mut app.stage);
        app
    }

    pub fn learn(launch: Launch, look: Look) -> Self {
        Self {
            visit: Some(Box::new(Learn::default())),
            ..Self::play(
                Launch {
                    first_start: false,
                    ..launch
                },
                look,
            )
        }
    }

    pub fn replay(launch: Launch, look: Look, games: Vec<Game>, index: usize) -> Self {
        Self {
            visit: Some(Box::new(Replay::new(games, index))),
            ..Self::play(launch, look)
        }
    }

    pub fn draw(&self, buffer: &mut Buffer) {
        view::draw(&self.frame(), buffer);
    }

    /// How long until time alone changes the picture.
    pub fn wake_after(&self) -> Option<Duration> {
        self.is_watched().then(|| {
            self.stage
                .wake_after()
                .or_else(|| self.screen().wake_after(&self.stage))
        })?
    }

    /// The search that should be running.
    pub fn job(&self) -> Option<Job> {
        self.screen()
            .job(self.is_watched() && !self.stage.is_moving())
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        let settings = self.stage.settings.clone();
        let redraw_if = |changed: bool| changed.then_some(Effect::Draw).into_iter().collect();
        match event {
            Event::Key(Key::Control('c')) => return vec![Effect::Exit(INTERRUPT_EXIT)],
            Event::Key(Key::Control('\\')) => return vec![Effect::Exit(QUIT_SIGNAL_EXIT)],
            Event::Key(Key::Control('z')) => return vec![Effect::Suspend],
            Event::Key(Key::Control('l')) => return vec![Effect::Repaint],
            Event::Resize(size) => {
                self.size = size;
                return vec![Effect::Draw];
            }
            Event::Saved { warning } => {
                return redraw_if(std::mem::replace(&mut self.warning, warning) != self.warning);
            }
            Event::Elapsed(elapsed) => {
                return redraw_if(self.is_watched() && self.advance(elapsed));
            }
            Event::Hover(point) => {
                let pit = (self.is_watched() && !self.stage.is_moving())
                    .then(|| view::pit_at(&self.scene(), self.size, point));
                return redraw_if(pit.flatten().is_some_and(|pit| self.parts().0.hover(pit)));
            }
            Event::Answer { job, answer, last } if self.job().as_ref() == Some(&job) => {
                let (screen, stage) = self.parts();
                screen.hear(answer, last, stage);
            }
            Event::Key(key) if self.is_typing() => self
                .options
                .iter_mut()
                .for_each(|options| options.type_key(key, &mut self.play.series)),
            Event::Paste(text) if self.is_typing() => self
                .options
                .iter_mut()
                .for_each(|options| options.paste(&text)),
            Event::Answer { .. } | Event::Paste(_) => return Vec::new(),
            Event::Key(_) | Event::Click(_) => match self.command_of(&event) {
                Some(Command::Quit) => return vec![Effect::Exit(0)],
                Some(command) if view::fits(self.size) => self.obey(command),
                _ => return Vec::new(),
            },
        }
        self.saves(&settings).chain([Effect::Draw]).collect()
    }

    fn command_of(&self, event: &Event) -> Option<Command> {
        match *event {
            Event::Key(key) => Command::of(key),
            Event::Click(point) => view::command_at(&self.frame(), self.size, point),
            _ => None,
        }
    }

    fn obey(&mut self, command: Command) {
        match self.help.as_mut().map(|help| help.obey(command, self.size)) {
            Some(HelpReply::Stay) => return,
            Some(HelpReply::Close) => return self.help = None,
            Some(HelpReply::PassOn) | None => self.help = None,
        }
        if command == Command::Help {
            self.help = Some(Help::new(
                self.screen().commands(),
                self.scene().board.readings,
            ));
        } else if let Some(options) = &mut self.options {
            if !options.obey(
                command,
                &mut self.play.series,
                &mut self.stage.settings,
                self.seed,
            ) {
                self.options = None;
            }
        } else {
            self.stage.notices.clear();
            let (screen, stage) = self.parts();
            let next = screen.obey(command, stage);
            self.go(next);
        }
        if self.options.is_none() && self.visit.is_none() {
            self.play.settle(&mut self.stage);
        }
    }

    fn go(&mut self, next: Next) {
        match next {
            Next::Stay => return,
            Next::Unused => return self.stage.tell("That key does nothing here; ? lists them."),
            Next::Options => self.options = Some(Options::default()),
            Next::Visit(screen) => self.visit = Some(screen),
            Next::Match => self.visit = None,
            Next::TakeOver(game, turns) => {
                self.visit = None;
                self.play.take_over(&game, turns, &mut self.stage);
            }
        }
        self.stage.stop();
    }

    fn advance(&mut self, elapsed: Duration) -> bool {
        let (screen, stage) = self.parts();
        if stage.is_moving() {
            stage.advance(elapsed)
        } else {
            screen.advance(elapsed, stage)
        }
    }

    /// Whatever has changed since it was last stored.
    fn saves(&mut self, settings_before: &Settings) -> impl Iterator<Item = Effect> {
        let snapshot = self
            .play
            .series
            .snapshot()
            .filter(|snapshot| self.saved.as_ref() != Some(snapshot));
        if snapshot.is_some() {
            self.saved.clone_from(&snapshot);
        }
        let settings = &mut self.stage.settings;
        if snapshot.is_some() || self.options.is_some() {
            self.play.series.remember_names(settings);
        }
        let is_due = snapshot.is_some() || settings != settings_before;
        let settings = (is_due && self.saved_settings.as_ref() != Some(settings))
            .then(|| self.saved_settings.insert(settings.clone()).clone());
        snapshot
            .map(Effect::Save)
            .into_iter()
            .chain(settings.map(Effect::SaveSettings))
    }

    /// Whether the players can see the board. Nothing moves while they cannot.
    fn is_watched(&self) -> bool {
        self.help.is_none() && self.options.is_none() && view::fits(self.size)
    }

    fn is_typing(&self) -> bool {
        self.help.is_none()
            && view::fits(self.size)
            && self.options.as_ref().is_some_and(Options::is_typing)
    }

    fn screen(&self) -> &dyn Screen {
        self.visit.as_deref().unwrap_or(&self.play)
    }

    fn parts(&mut self) -> (&mut dyn Screen, &mut Stage) {
        (
            self.visit.as_deref_mut().unwrap_or(&mut self.play),
            &mut self.stage,
        )
    }

    fn scene(&self) -> Scene {
        self.screen().scene(&self.stage)
    }

    fn frame(&self) -> Frame<'_> {
        let options = || {
            Some(
                self.options
                    .as_ref()?
                    .sheet(&self.play.series, &self.stage.settings, self.size),
            )
        };
        let sheet = self
            .help
            .as_ref()
            .map(|help| help.sheet(self.size))
            .or_else(options);
        Frame {
            scene: self.scene(),
            sheet,
            warning: self.warning.as_deref(),
            look: self.look,
        }
    }
}
