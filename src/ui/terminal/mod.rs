//! The event loop, which joins the app to a real terminal: draw, wait, update.
//!
//! Threads for input, signals, the solver and the painter feed one channel. This thread waits on
//! it, drains it and draws once. The input thread blocks for ever, so it is never joined.

#[cfg(unix)]
mod decoder;
mod display;
mod input;
#[cfg(unix)]
mod meaning;
mod modes;
mod mouse;
mod output;
mod pacing;
#[cfg(unix)]
mod sequence;
mod signals;
mod survey;
#[cfg(test)]
mod tests;
mod window;
mod worker;

use std::io::{self, IsTerminal, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, MouseEvent, MouseEventKind};

pub use modes::check_terminal;
pub use signals::{Signal, watch_signals};

use self::display::Display;
use self::input::{AnswerDeadline, Input};
use self::signals::HANG_UP_EXIT;
use self::worker::{Outbox, Worker};
use super::Look;
use super::app::{App, Effect, Event, Opening};
use super::picture::{Canvas, Painter};
use super::widgets::Drawn;
use crate::coach::{Answer, Job};
use crate::session::Session;

const PANIC_EXIT: u8 = 101;
/// The longest that a flood of input may put off drawing.
const MAX_DRAIN: Duration = Duration::from_millis(50);
/// After a longer stall than this, as when the machine has slept, an animation goes on where it
/// was.
const MAX_STALL: Duration = Duration::from_secs(1);

/// What the other threads tell the event loop.
enum Message {
    /// With the moment that it came: a busy game must not take a held key for slow presses.
    Input(Input, Instant),
    Signal(Signal),
    /// The best that a search knows so far, or its last answer.
    Answer(Job, Box<Answer>),
    SearchEnded(Job),
    Painter(Box<Painter>),
}

/// Runs until the players leave, and returns the exit code. `is_scripted` says that a program may
/// be pressing the keys.
pub fn run(session: Session, opening: Opening, look: Look, is_scripted: bool) -> io::Result<u8> {
    let app = App::new(session, opening, look, is_scripted);
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        EventLoop::open(app, look, is_scripted)?.run()
    }));
    modes::give_back();
    match outcome {
        Ok(Err(_)) if !io::stdout().is_terminal() => Ok(HANG_UP_EXIT),
        Ok(result) => result,
        Err(_) => Ok(PANIC_EXIT),
    }
}

/// The app, and everything that it needs from the world outside.
struct EventLoop {
    app: App,
    display: Display,
    /// What the last frame holds for the mouse.
    drawn: Drawn,
    solver: Worker<Job, Message>,
    painter: Worker<Canvas, Message>,
    sender: Sender<Message>,
    messages: Receiver<Message>,
    began: Instant,
    /// When the app was last told that time had passed.
    last_tick: Instant,
    must_draw: bool,
    /// The shell has the terminal, after Ctrl-Z.
    is_away: bool,
    exit: Option<u8>,
}

impl EventLoop {
    fn open(app: App, look: Look, is_scripted: bool) -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        let reporter = sender.clone();
        let on_signal = move |signal| {
            // Nobody is left to hear once the loop has ended, and that is no error.
            reporter.send(Message::Signal(signal)).ok();
        };
        signals::watch_signals_and_stops(on_signal.clone())?;
        modes::give_back_on_panic(move || on_signal(Signal::Exit(PANIC_EXIT)));
        modes::take()?;

        let answer_deadline = AnswerDeadline::default();
        start_input_thread(sender.clone(), answer_deadline.clone(), is_scripted);
        Ok(Self {
            app,
            display: Display::new(look, answer_deadline)?,
            drawn: Drawn::default(),
            solver: Worker::new(sender.clone(), search),
            painter: Worker::new(sender.clone(), paint),
            sender,
            messages,
            began: Instant::now(),
            last_tick: Instant::now(),
            must_draw: true,
            is_away: false,
            exit: None,
        })
    }

    fn run(mut self) -> io::Result<u8> {
        self.repaint()?;
        loop {
            if self.must_draw && self.display.delay().is_zero() {
                self.draw()?;
            }
            let message = self.wait();
            self.update(message)?;
            if let Some(code) = self.exit {
                self.leave();
                return Ok(code);
            }
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        self.must_draw = false;
        if !self.is_away {
            self.drawn = self.display.draw(&mut self.app)?;
        }
        Ok(())
    }

    /// Starts any work that is wanted, and sleeps until there is a message or something is due.
    fn wait(&mut self) -> Option<Message> {
        self.solver.set_job(self.app.job());
        self.painter.set_job(self.display.pictures.job());

        let mut timeout = Duration::MAX;
        if let Some(wake_after) = self.wake_after() {
            timeout = wake_after.saturating_sub(self.last_tick.elapsed());
        }
        if self.must_draw {
            timeout = timeout.min(self.display.delay());
        }
        self.messages.recv_timeout(timeout).ok()
    }

    /// How long after the last tick time alone changes anything.
    fn wake_after(&self) -> Option<Duration> {
        if self.is_away {
            return None;
        }
        self.app.wake_after()
    }

    /// Tells the app of the time that has passed, of this message, and of any behind it.
    fn update(&mut self, mut message: Option<Message>) -> io::Result<()> {
        self.tick(message.is_some())?;
        while let Some(next) = message.take() {
            self.handle(next)?;
            if self.exit.is_none() && self.last_tick.elapsed() < MAX_DRAIN {
                message = self.messages.try_recv().ok();
            }
        }
        Ok(())
    }

    fn tick(&mut self, has_message: bool) -> io::Result<()> {
        let now = Instant::now();
        let elapsed = now - self.last_tick;
        self.last_tick = now;
        let Some(wake_after) = self.wake_after() else {
            return Ok(());
        };
        // A key that was waiting was pressed during the frame on screen, so it must not find the
        // animation already over.
        let limit = if has_message {
            wake_after.saturating_sub(Duration::from_micros(1))
        } else {
            wake_after + MAX_STALL
        };
        self.dispatch(Event::Elapsed(elapsed.min(limit)), now)
    }

    fn handle(&mut self, message: Message) -> io::Result<()> {
        match message {
            Message::Input(Input::Event(event), at) => self.on_event(event, at)?,
            Message::Input(Input::Reply(reply), _) => {
                let look = self.display.look();
                self.display.on_reply(reply);
                if !self.is_away {
                    self.display.follow_survey()?;
                }
                if self.display.look() != look {
                    self.repaint()?;
                }
            }
            Message::Answer(job, answer) => {
                self.dispatch(Event::Answer(job, answer), Instant::now())?;
            }
            Message::SearchEnded(job) => self.solver.finished(&job),
            Message::Painter(painter) => {
                self.painter.finished(&painter.canvas);
                self.display.pictures.on_painter(*painter);
                self.dispatch(Event::Look(self.display.look()), Instant::now())?;
            }
            Message::Signal(Signal::Exit(code)) => self.exit = Some(code),
            Message::Signal(Signal::Stop) => self.suspend()?,
            Message::Signal(Signal::Continued) => self.come_back()?,
            Message::Signal(Signal::Resized) => self.repaint()?,
        }
        Ok(())
    }

    fn on_event(&mut self, event: event::Event, at: Instant) -> io::Result<()> {
        match event {
            event::Event::Key(key) => {
                self.display.hurry();
                self.dispatch(Event::Key(key), at)?;
            }
            event::Event::Paste(text) => self.dispatch(Event::Paste(text), at)?,
            event::Event::Mouse(mouse) => self.on_mouse(mouse, at)?,
            event::Event::Resize(..) => self.repaint()?,
            event::Event::FocusGained => self.must_draw |= self.display.pictures.on_focus(),
            event::Event::FocusLost => {}
        }
        Ok(())
    }

    fn on_mouse(&mut self, mouse: MouseEvent, at: Instant) -> io::Result<()> {
        // Two clicks may come before a frame, and the first may have changed what the second hits.
        if matches!(mouse.kind, MouseEventKind::Down(_)) {
            if self.must_draw {
                self.draw()?;
            }
            self.display.hurry();
        }
        match mouse::event_for(mouse, &self.drawn) {
            Some(event) => self.dispatch(event, at),
            None => Ok(()),
        }
    }

    /// Gives the app an event, and does what it asks in return.
    fn dispatch(&mut self, event: Event, at: Instant) -> io::Result<()> {
        for effect in self.app.update(event, at - self.began) {
            match effect {
                Effect::Draw => self.must_draw = true,
                Effect::Repaint => self.repaint()?,
                Effect::Copy(text) => modes::copy_to_clipboard(&text),
                Effect::Suspend => self.suspend()?,
                Effect::Exit(code) => self.exit = Some(code),
            }
        }
        Ok(())
    }

    fn repaint(&mut self) -> io::Result<()> {
        if self.is_away {
            return Ok(());
        }
        let size = self.display.clear()?;
        self.dispatch(Event::Look(self.display.look()), Instant::now())?;
        self.dispatch(Event::Resize(size), Instant::now())
    }

    fn suspend(&mut self) -> io::Result<()> {
        self.leave();
        signals::stop_process_group();
        self.come_back()
    }

    /// Gives the terminal back, with no picture on it and no answer on its way.
    fn leave(&mut self) {
        if !modes::is_taken() || !io::stdout().is_terminal() {
            return;
        }
        modes::stop_reports();
        let mut put_off = Vec::new();
        while let Some(patience) = self.display.answer_due_within() {
            match self.messages.recv_timeout(patience) {
                Ok(Message::Input(Input::Reply(reply), _)) => self.display.on_reply(reply),
                Ok(other) => put_off.push(other),
                Err(_) => break,
            }
        }
        for message in put_off {
            self.sender.send(message).ok();
        }
        write!(io::stdout(), "{}", self.display.pictures.erase()).ok();
        modes::give_back();
    }

    /// A game that is continued in the background, as `kill` does, must leave the terminal alone.
    fn come_back(&mut self) -> io::Result<()> {
        self.is_away = signals::is_in_background();
        if !self.is_away {
            modes::take()?;
        }
        self.repaint()
    }
}

/// The input ends only when the terminal has been closed.
fn start_input_thread(sender: Sender<Message>, deadline: AnswerDeadline, is_scripted: bool) {
    thread::spawn(move || {
        let report = |input| {
            sender.send(Message::Input(input, Instant::now())).ok();
        };
        input::read_input(is_scripted, &deadline, report).ok();
        let hang_up = Signal::Exit(HANG_UP_EXIT);
        sender.send(Message::Signal(hang_up)).ok();
    });
}

fn search(job: Job, outbox: &Outbox<Message>) {
    let mut report = |answer| outbox.send(Message::Answer(job.clone(), Box::new(answer)));
    let last = job.run_reporting(&|| outbox.is_cancelled(), &mut report);
    report(last);
    outbox.send(Message::SearchEnded(job));
}

fn paint(canvas: Canvas, outbox: &Outbox<Message>) {
    outbox.send(Message::Painter(Box::new(Painter::new(canvas))));
}
