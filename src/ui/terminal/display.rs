//! All that goes to the terminal's screen: ratatui's text, the picture's tiles, and questions.

use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::time::{Duration, Instant};

use crossterm::terminal::{self, BeginSynchronizedUpdate, EndSynchronizedUpdate};
use crossterm::{execute, queue};
use ratatui::Terminal;
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::layout::Size;

use super::input::AnswerDeadline;
use super::output::Output;
use super::pacing::{PATIENCE, Pacing, RECEIPT_QUESTION};
use super::survey::{Reply, Survey};
use super::window::Window;
use crate::ui::Look;
use crate::ui::app::App;
use crate::ui::picture::{PictureLink, Update};
use crate::ui::widgets::Drawn;

/// A window with no pixels may be a script's, which never answers, and should not be kept waiting.
const PATIENCE_WITH_SCRIPT: Duration = Duration::from_millis(500);

/// Draws frames, and knows what the terminal can show and how soon it can take more.
pub struct Display {
    /// Never dropped: its `Drop` prints if the terminal is dead, and that aborts.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<Output>>>,
    window: Window,
    survey: Survey,
    pacing: Pacing,
    answer_deadline: AnswerDeadline,
    pub pictures: PictureLink,
}

impl Display {
    pub fn new(look: Look, answer_deadline: AnswerDeadline) -> io::Result<Self> {
        let terminal = Terminal::new(CrosstermBackend::new(Output::new(look.colours)))?;
        Ok(Self {
            terminal: ManuallyDrop::new(terminal),
            window: Window::default(),
            survey: Survey::new(look),
            pacing: Pacing::new(Instant::now()),
            answer_deadline,
            pictures: PictureLink::default(),
        })
    }

    pub fn look(&self) -> Look {
        if self.pictures.is_ready() {
            self.survey.look().with_picture()
        } else {
            self.survey.look()
        }
    }

    /// How long until the terminal should be sent another frame.
    pub fn delay(&self) -> Duration {
        self.pacing.delay(Instant::now())
    }

    /// Lets the next frame go as soon as the terminal has read the last.
    pub fn hurry(&mut self) {
        self.pacing.on_key();
    }

    /// A terminal that knows of synchronised updates shows the frame all at once.
    pub fn draw(&mut self, app: &mut App) -> io::Result<Drawn> {
        queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate)?;
        let mut drawn = Drawn::default();
        let mut picture = Update::default();
        self.terminal.draw(|frame| {
            drawn = app.render(frame.area(), frame.buffer_mut());
            picture = self.pictures.update(&drawn, frame.buffer_mut());
        })?;
        self.pacing.on_frame();
        if !picture.codes.is_empty() {
            self.send_picture(&picture)?;
        }
        execute!(self.terminal.backend_mut(), EndSynchronizedUpdate)?;
        Ok(drawn)
    }

    fn send_picture(&mut self, picture: &Update) -> io::Result<()> {
        let backend = self.terminal.backend_mut();
        backend.write_all(picture.codes.as_bytes())?;
        if !picture.text.is_empty() {
            backend.draw(picture.text.iter().map(|(x, y, cell)| (*x, *y, cell)))?;
        }
        self.pacing.on_picture(picture.codes.len(), Instant::now());
        if self.pacing.may_ask() {
            self.ask_for_receipt()?;
        }
        Ok(())
    }

    /// Measures the window afresh and gives its size. The next frame begins by clearing it.
    pub fn clear(&mut self) -> io::Result<Size> {
        let pixels = match terminal::window_size() {
            Ok(window) => Size::new(window.width, window.height),
            Err(_) => Size::ZERO,
        };
        let cells = self.terminal.size()?;
        self.window = Window { cells, pixels };
        self.survey.resize(self.window);

        let backend = self.terminal.backend_mut();
        queue!(backend, BeginSynchronizedUpdate)?;
        backend.write_all(self.pictures.erase().as_bytes())?;
        self.follow_survey()?;
        // `Terminal::clear` would ask for the cursor's position, and can hang doing so.
        self.terminal.resize(cells.into())?;
        Ok(cells)
    }

    pub fn on_reply(&mut self, reply: Reply) {
        // Only an answer to a question of ours counts.
        if self.pacing.may_ask() {
            return;
        }
        self.survey.on_reply(reply);
        if let Reply::Attributes { .. } = reply {
            self.pacing.on_receipt();
            self.answer_deadline.set(None);
        }
    }

    /// Acts on what has been learnt of the terminal, and asks whatever has still to be asked.
    pub fn follow_survey(&mut self) -> io::Result<()> {
        let graphics = self.survey.graphics();
        self.pictures.fit(self.window.cells, graphics);
        if !self.pacing.may_ask() {
            return Ok(());
        }
        let questions = self.survey.questions();
        if questions.is_empty() {
            return Ok(());
        }
        let backend = self.terminal.backend_mut();
        backend.write_all(questions.as_bytes())?;
        self.ask_for_receipt()?;
        Write::flush(self.terminal.backend_mut())
    }

    fn ask_for_receipt(&mut self) -> io::Result<()> {
        let may_be_script = self.window.pixels == Size::ZERO && !self.pictures.is_ready();
        let patience = if may_be_script {
            PATIENCE_WITH_SCRIPT
        } else {
            PATIENCE
        };
        let deadline = Instant::now() + patience;
        self.pacing.on_question(deadline);
        self.answer_deadline.set(Some(deadline));
        let backend = self.terminal.backend_mut();
        backend.write_all(RECEIPT_QUESTION.as_bytes())
    }

    /// How much longer an answer that is on its way is worth waiting for.
    pub fn answer_due_within(&self) -> Option<Duration> {
        let deadline = self.pacing.receipt_deadline()?;
        deadline.checked_duration_since(Instant::now())
    }
}
