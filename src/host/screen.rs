//! The event loop of the full-screen face.
//!
//! Threads for input, signals and the solver feed one channel. This thread waits on it, drains it
//! and draws once. The input thread blocks for ever, so it is never joined.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::input::Decoder;
use super::signals::{self, Signal};
use super::thinker::Thinker;
use super::{Autosave, terminal};
use crate::ui::{App, Effect, Event};

const PANIC_EXIT: u8 = 101;
const HANG_UP_EXIT: u8 = 129;
/// The longest that a flood of input may put off drawing.
const MAX_DRAIN: Duration = Duration::from_millis(50);

enum Message {
    Event(Event),
    Signal(Signal),
}

/// Runs until the players leave, and returns the exit code.
pub fn run_ui(app: App, mut autosave: Autosave) -> Result<u8> {
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        Session::open(app, &mut autosave)?.run()
    }));
    terminal::give_back();
    autosave.finish();
    match outcome {
        Ok(Err(_)) if !io::stdout().is_terminal() => Ok(HANG_UP_EXIT),
        Ok(result) => result.context("the terminal failed"),
        Err(_) => Ok(PANIC_EXIT),
    }
}

struct Session<'a> {
    app: App,
    autosave: &'a mut Autosave,
    thinker: Thinker,
    /// Never dropped: its `Drop` prints if the terminal is dead, and that aborts.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    sender: Sender<Message>,
    messages: Receiver<Message>,
    must_draw: bool,
    exit: Option<u8>,
}

impl<'a> Session<'a> {
    fn open(app: App, autosave: &'a mut Autosave) -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        let signal_sender = sender.clone();
        let signal = move |signal| drop(signal_sender.send(Message::Signal(signal)));
        signals::watch(true, signal.clone())?;
        signals::watch_hang_up(signal.clone());
        let on_panic = signal.clone();
        terminal::give_back_on_panic(move || on_panic(Signal::Exit(PANIC_EXIT)));
        terminal::take()?;

        let events = sender.clone();
        thread::spawn(move || {
            let mut decoder = Decoder::default();
            while let Ok(event) = crossterm::event::read() {
                if let Some(event) = decoder.decode(event) {
                    events.send(Message::Event(event)).ok();
                }
            }
            signal(Signal::Exit(HANG_UP_EXIT));
        });
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let terminal = ManuallyDrop::new(Terminal::new(backend)?);
        Ok(Self {
            app,
            autosave,
            thinker: Thinker::default(),
            terminal,
            sender,
            messages,
            must_draw: true,
            exit: None,
        })
    }

    fn run(mut self) -> io::Result<u8> {
        self.repaint()?;
        let mut clock = Instant::now();
        loop {
            if let Some(code) = self.exit {
                return Ok(code);
            }
            if std::mem::take(&mut self.must_draw) {
                self.terminal
                    .draw(|frame| self.app.draw(frame.buffer_mut()))?;
            }
            let wake = self.app.wake_after();
            let mut message = match wake {
                Some(wake) => self
                    .messages
                    .recv_timeout(wake.saturating_sub(clock.elapsed()))
                    .ok(),
                None => self.messages.recv().ok(),
            };
            let elapsed = std::mem::replace(&mut clock, Instant::now()).elapsed();
            if let Some(wake) = wake {
                // A key that was waiting was pressed during the frame on screen, so it must not
                // find the animation already over.
                let limit = if message.is_some() {
                    wake.saturating_sub(Duration::from_micros(1))
                } else {
                    wake * 2
                };
                self.dispatch(Event::Elapsed(elapsed.min(limit)))?;
            }
            while let Some(next) = message.take() {
                self.handle(next)?;
                if self.exit.is_none() && clock.elapsed() < MAX_DRAIN {
                    message = self.messages.try_recv().ok();
                }
            }
        }
    }

    fn handle(&mut self, message: Message) -> io::Result<()> {
        match message {
            Message::Event(Event::Resize(_)) => self.repaint(),
            Message::Event(event) => self.dispatch(event),
            Message::Signal(Signal::Exit(code)) => self.perform(Effect::Exit(code)),
            Message::Signal(Signal::Suspend) => self.perform(Effect::Suspend),
            Message::Signal(Signal::Continued) => terminal::take().and_then(|()| self.repaint()),
        }
    }

    fn dispatch(&mut self, event: Event) -> io::Result<()> {
        if let Event::Answer {
            job, last: true, ..
        } = &event
        {
            self.thinker.finished(job);
        }
        for effect in self.app.update(event) {
            self.perform(effect)?;
        }
        let sender = self.sender.clone();
        self.thinker
            .pursue(self.app.job(), move |job, answer, last| {
                sender
                    .send(Message::Event(Event::Answer {
                        job: job.clone(),
                        answer,
                        last,
                    }))
                    .ok();
            });
        Ok(())
    }

    fn perform(&mut self, effect: Effect) -> io::Result<()> {
        match effect {
            Effect::Draw => self.must_draw = true,
            Effect::Repaint => self.repaint()?,
            Effect::Save(snapshot) => {
                let warning = save(self.autosave, snapshot);
                self.dispatch(Event::Saved { warning })?;
            }
            Effect::SaveSettings(settings) => self.autosave.save_settings(&settings),
            Effect::Suspend => {
                terminal::give_back();
                signals::stop_process_group();
                terminal::take()?;
                self.repaint()?;
            }
            Effect::Exit(code) => self.exit = Some(code),
        }
        Ok(())
    }

    /// `Terminal::clear` would ask for the cursor's position, and can hang doing so.
    fn repaint(&mut self) -> io::Result<()> {
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())?;
        self.dispatch(Event::Resize(size))
    }
}

pub(super) fn save(autosave: &mut Autosave, snapshot: crate::series::Snapshot) -> Option<String> {
    let (id, record) = (crate::model::MatchId(snapshot.id), snapshot.record);
    let origin = crate::model::Origin::Played;
    let report = autosave.save(crate::model::Save { id, origin, record });
    autosave.keep_only(&[id]);
    report.failure.or(report.notice)
}
