//! The event loop, which joins the app to a real terminal.
//!
//! Threads for input, signals, the solver and the painter feed one channel. This thread waits on
//! it, drains it and draws once. The input thread blocks for ever, so it is never joined.

#[cfg(unix)]
mod decoder;
mod input;
mod modes;
mod output;
mod signals;
#[cfg(all(test, unix))]
mod tests;
mod worker;

use std::io::{self, IsTerminal, Write};
use std::mem::ManuallyDrop;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crossterm::event::{self, MouseButton, MouseEvent, MouseEventKind};
use crossterm::style::Print;
use crossterm::terminal::{self, BeginSynchronizedUpdate, EndSynchronizedUpdate};
use crossterm::{execute, queue};
use ratatui::Terminal;
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::layout::{Position, Size};

pub use modes::check_terminal;
pub use signals::{Signal, watch_signals};

use self::input::Input;
use self::output::Output;
use self::signals::HANG_UP_EXIT;
use self::worker::Worker;
use super::Look;
use super::app::{App, Effect, Event, Opening};
use super::command::Command;
use super::picture::{Canvas, Painter, PictureLink, Reply};
use super::widgets::Drawn;
use crate::coach::{Answer, Job};
use crate::session::Session;
use crate::solver::Stop;

const PANIC_EXIT: u8 = 101;
/// The longest that a flood of input may put off drawing.
const MAX_DRAIN: Duration = Duration::from_millis(50);
/// After a longer stall than this, as when the machine has slept, an animation goes on where it
/// was.
const MAX_STALL: Duration = Duration::from_secs(1);
/// How long to wait, on leaving, for a terminal that may never answer.
const LAST_ANSWER: Duration = Duration::from_millis(1500);

enum Message {
    /// With the moment that it came: a busy game must not take a held key for slow presses.
    Input(Input, Instant),
    Signal(Signal),
    Answer(Box<Answer>, Job),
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

struct EventLoop {
    app: App,
    look: Look,
    /// Never dropped: its `Drop` prints if the terminal is dead, and that aborts.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<Output>>>,
    drawn: Drawn,
    pictures: PictureLink,
    /// Tells the input thread that the terminal owes an answer.
    is_answer_due: Arc<AtomicBool>,
    solver: Worker<Job>,
    painter: Worker<Canvas>,
    sender: Sender<Message>,
    messages: Receiver<Message>,
    began: Instant,
    must_draw: bool,
    /// The shell has the terminal, after Ctrl-Z.
    is_away: bool,
    exit: Option<u8>,
}

impl EventLoop {
    fn open(app: App, look: Look, is_scripted: bool) -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        // Nobody is left to hear once the loop has ended, and that is no error.
        let reporter = sender.clone();
        let report = move |message| drop(reporter.send(message));
        let (on_signal, on_panic) = (report.clone(), report.clone());
        watch_signals(move |signal| on_signal(Message::Signal(signal)))?;
        modes::give_back_on_panic(move || on_panic(Message::Signal(Signal::Exit(PANIC_EXIT))));
        modes::take()?;

        let is_answer_due = Arc::new(AtomicBool::new(false));
        let is_due = Arc::clone(&is_answer_due);
        std::thread::spawn(move || {
            let on_input = |input| report(Message::Input(input, Instant::now()));
            input::read_input(is_scripted, || is_due.load(Ordering::SeqCst), on_input).ok();
            report(Message::Signal(Signal::Exit(HANG_UP_EXIT)));
        });
        let terminal = Terminal::new(CrosstermBackend::new(Output::new(look.colours)))?;
        Ok(Self {
            app,
            look,
            terminal: ManuallyDrop::new(terminal),
            drawn: Drawn::default(),
            pictures: PictureLink::new(look.pictures),
            is_answer_due,
            solver: Worker::new(),
            painter: Worker::new(),
            sender,
            messages,
            began: Instant::now(),
            must_draw: true,
            is_away: false,
            exit: None,
        })
    }

    fn run(mut self) -> io::Result<u8> {
        self.repaint()?;
        let mut clock = Instant::now();
        while self.exit.is_none() {
            let busy = self.pictures.busy_for();
            if self.must_draw && busy.is_none() {
                self.draw()?;
            }
            self.start_jobs();
            // A big picture is followed by a longer pause, which keeps an animation within its
            // budget.
            let wake = self.app.wake_after().filter(|_| !self.is_away);
            let wake = wake.map(|wake| wake.max(self.pictures.pause()));
            let until_wake = wake.map(|wake| wake.saturating_sub(clock.elapsed()));
            let wait = until_wake.into_iter().chain(busy).min();
            let mut message = self.next_message(wait.unwrap_or(Duration::MAX));
            // An answer follows every picture, and must not cut that pause short.
            if let Some(Message::Input(Input::Reply(reply), _)) = message {
                self.on_reply(reply);
                continue;
            }

            let elapsed = std::mem::replace(&mut clock, Instant::now()).elapsed();
            if let Some(wake) = wake {
                // A key that was waiting was pressed during the frame on screen, so it must not
                // find the animation already over.
                let limit = match message {
                    Some(_) => wake.saturating_sub(Duration::from_micros(1)),
                    None => wake + MAX_STALL,
                };
                self.dispatch(Event::Elapsed(elapsed.min(limit)), clock)?;
            }
            while let Some(next) = message.take() {
                self.handle(next)?;
                if self.exit.is_none() && clock.elapsed() < MAX_DRAIN {
                    message = self.messages.try_recv().ok();
                }
            }
        }
        self.leave();
        Ok(self.exit.unwrap_or_default())
    }

    fn next_message(&self, patience: Duration) -> Option<Message> {
        self.messages.recv_timeout(patience).ok()
    }

    /// A terminal that knows of synchronised updates shows the frame all at once.
    fn draw(&mut self) -> io::Result<()> {
        self.must_draw = false;
        if self.is_away {
            return Ok(());
        }
        queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate)?;
        let mut picture = Default::default();
        self.terminal.draw(|frame| {
            self.drawn = self.app.render(frame.area(), frame.buffer_mut());
            picture = self.pictures.update(&self.drawn, frame.buffer_mut());
        })?;
        self.tell_input_thread();
        let backend = self.terminal.backend_mut();
        backend.write_all(picture.codes.as_bytes())?;
        if !picture.text.is_empty() {
            backend.draw(picture.text.iter().map(|(x, y, cell)| (*x, *y, cell)))?;
        }
        execute!(backend, EndSynchronizedUpdate)
    }

    fn on_reply(&mut self, reply: Reply) {
        self.pictures.on_reply(reply);
        self.tell_input_thread();
    }

    fn tell_input_thread(&self) {
        let is_due = self.pictures.is_answer_due();
        self.is_answer_due.store(is_due, Ordering::SeqCst);
    }

    fn handle(&mut self, message: Message) -> io::Result<()> {
        match message {
            Message::Input(Input::Event(event), at) => match event {
                event::Event::Key(key) => self.dispatch(Event::Key(key), at)?,
                event::Event::Paste(text) => self.dispatch(Event::Paste(text), at)?,
                event::Event::Mouse(mouse) => self.on_mouse(mouse, at)?,
                event::Event::Resize(..) => self.repaint()?,
                event::Event::FocusGained => self.must_draw |= self.pictures.on_focus(),
                event::Event::FocusLost => {}
            },
            Message::Input(Input::Reply(reply), _) => self.on_reply(reply),
            Message::Answer(answer, job) => {
                self.solver.finished(&job);
                self.dispatch(Event::Answer(job, answer), Instant::now())?;
            }
            Message::Painter(painter) => {
                self.painter.finished(&painter.canvas);
                self.pictures.on_painter(*painter);
                self.update_look()?;
            }
            Message::Signal(Signal::Exit(code)) => self.exit = Some(code),
            Message::Signal(Signal::Continued) => self.come_back()?,
            Message::Signal(Signal::Resized) => self.repaint()?,
        }
        Ok(())
    }

    fn on_mouse(&mut self, mouse: MouseEvent, at: Instant) -> io::Result<()> {
        let cell = Position::new(mouse.column, mouse.row);
        // Two clicks may come before a frame, and the first may have changed what the second hits.
        if self.must_draw && matches!(mouse.kind, MouseEventKind::Down(_)) {
            self.draw()?;
        }
        let event = match (mouse.kind, self.drawn.command_at(cell)) {
            (MouseEventKind::Down(MouseButton::Left), Some(command)) => Event::Click(cell, command),
            (MouseEventKind::Moved, Some(command)) => Event::Hover(command),
            (MouseEventKind::ScrollUp, _) => Event::Wheel(Command::Up),
            (MouseEventKind::ScrollDown, _) => Event::Wheel(Command::Down),
            _ => return Ok(()),
        };
        self.dispatch(event, at)
    }

    fn dispatch(&mut self, event: Event, at: Instant) -> io::Result<()> {
        for effect in self.app.update(event, at - self.began) {
            match effect {
                Effect::Draw => self.must_draw = true,
                Effect::Repaint => self.repaint()?,
                Effect::Copy(text) => modes::copy_to_clipboard(&text),
                Effect::Suspend => {
                    self.leave();
                    signals::stop_process_group();
                    self.come_back()?;
                }
                Effect::Exit(code) => self.exit = Some(code),
            }
        }
        Ok(())
    }

    /// Comes after drawing, so that no frame waits for a thread to start.
    fn start_jobs(&mut self) {
        let solve = |job: Job, stop: Stop| Message::Answer(Box::new(job.run(stop)), job);
        let paint = |canvas, _: Stop| Message::Painter(Box::new(Painter::new(canvas)));
        let (search, canvas) = (self.app.job(), self.pictures.job());
        self.solver.set_job(search, &self.sender, solve);
        self.painter.set_job(canvas, &self.sender, paint);
    }

    /// `Terminal::clear` would ask for the cursor's position, and can hang doing so.
    fn repaint(&mut self) -> io::Result<()> {
        if self.is_away {
            return Ok(());
        }
        let size = self.terminal.size()?;
        let pixels =
            terminal::window_size().map_or(Size::ZERO, |it| Size::new(it.width, it.height));
        // The screen is cleared as a part of the next frame. That comes after the questions, since
        // a terminal that does not know one may print it.
        let codes = self.pictures.erase().to_owned() + &self.pictures.resize(size, pixels);
        queue!(
            self.terminal.backend_mut(),
            BeginSynchronizedUpdate,
            Print(codes)
        )?;
        self.terminal.resize(size.into())?;
        self.update_look()?;
        self.dispatch(Event::Resize(size), Instant::now())
    }

    fn update_look(&mut self) -> io::Result<()> {
        let look = match self.pictures.is_ready() {
            true => self.look.with_picture(),
            false => self.look,
        };
        self.dispatch(Event::Look(look), Instant::now())
    }

    /// Gives the terminal back, with no picture on it and no answer on its way.
    fn leave(&mut self) {
        if !modes::is_taken() || !io::stdout().is_terminal() {
            return;
        }
        modes::stop_reports();
        let (began, mut others) = (Instant::now(), Vec::new());
        let patience = self.pictures.busy_for().unwrap_or(LAST_ANSWER);
        while self.pictures.is_answer_due() {
            match self.next_message(patience.saturating_sub(began.elapsed())) {
                Some(Message::Input(Input::Reply(reply), _)) => self.on_reply(reply),
                Some(other) => others.push(other),
                None => break,
            }
        }
        for message in others {
            self.sender.send(message).ok();
        }
        write!(io::stdout(), "{}", self.pictures.erase()).ok();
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
