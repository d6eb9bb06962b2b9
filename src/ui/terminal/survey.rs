//! Asks the terminal what it can show, and draws conclusions from its answers. It does no I/O.
//!
//! A wrong picture is worse than blocks, so there is none until both the protocol and the size of
//! a cell are certain.

use ratatui::layout::{Position, Size};

use super::window::{SizeAnswers, Window};
use crate::ui::look::{Look, Pictures, Symbols};
use crate::ui::picture::{Graphics, Protocol, SIXEL_COLOURS};

/// Asks whether a picture of one pixel could be shown, and shows nothing.
const KITTY_QUESTION: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
const SIXEL_COLOURS_QUESTION: &str = "\x1b[?1;1;0S";
const NAME_QUESTION: &str = "\x1b[>0q";
/// Ask for the pixels of all the text, and of one cell.
const SIZE_QUESTIONS: &str = "\x1b[14t\x1b[16t";
/// Some of each family of symbols that a terminal set up for Chinese, Japanese or Korean may
/// draw two columns wide.
const SAMPLE_SYMBOLS: &str = "●★►█─→·";
/// Not the top row, where the cursor's position would have the same code as F3 with a modifier.
const SAMPLE_ROW: u16 = 1;

/// What a terminal says when it is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code))]
pub enum Reply {
    Cursor(Position),
    HasKittyPictures,
    SixelColours(u16),
    IsMultiplexer,
    TextPixels(Size),
    CellPixels(Size),
    /// This is asked for last, so it ends each round of answers.
    Attributes {
        has_sixels: bool,
    },
}

/// What is known of the terminal so far.
#[derive(Debug)]
pub struct Survey {
    look: Look,
    window: Window,
    has_asked: bool,
    has_kitty_pictures: bool,
    has_too_few_colours: bool,
    protocol: Option<Protocol>,
    sizes: Sizes,
}

/// How far the asking has got, for the window at its present size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sizes {
    Unasked,
    Awaited(SizeAnswers),
    Heard(SizeAnswers),
}

impl Survey {
    pub fn new(look: Look) -> Self {
        Self {
            look,
            window: Window::default(),
            has_asked: false,
            has_kitty_pictures: false,
            has_too_few_colours: false,
            protocol: None,
            sizes: Sizes::Unasked,
        }
    }

    pub fn resize(&mut self, window: Window) {
        if window != self.window {
            self.window = window;
            self.sizes = Sizes::Unasked;
        }
    }

    /// What has still to be asked. The first questions leave marks, so the screen must be cleared
    /// after them.
    pub fn questions(&mut self) -> String {
        if !self.has_asked {
            self.has_asked = true;
            return self.first_questions();
        }
        if self.protocol.is_some() && self.sizes == Sizes::Unasked && self.graphics().is_none() {
            self.sizes = Sizes::Awaited(SizeAnswers::default());
            return SIZE_QUESTIONS.to_owned();
        }
        String::new()
    }

    fn first_questions(&self) -> String {
        let mut questions = String::new();
        if self.look.symbols == Symbols::UnicodeIfNarrow {
            // This prints the sample, and asks where that has left the cursor.
            questions += &format!("\x1b[{};1H{SAMPLE_SYMBOLS}\x1b[6n", SAMPLE_ROW + 1);
        }
        if self.look.pictures == Pictures::Allowed {
            questions.extend([KITTY_QUESTION, SIXEL_COLOURS_QUESTION, NAME_QUESTION]);
        }
        questions
    }

    pub fn on_reply(&mut self, reply: Reply) {
        match reply {
            Reply::Cursor(cursor) => self.on_cursor(cursor),
            Reply::HasKittyPictures => self.has_kitty_pictures = true,
            Reply::SixelColours(colours) => self.has_too_few_colours = colours < SIXEL_COLOURS,
            // Zellij claims sixels whether or not the terminal outside it has them.
            Reply::IsMultiplexer => self.look.pictures = Pictures::Off,
            Reply::TextPixels(pixels) => {
                if let Sizes::Awaited(sizes) = &mut self.sizes {
                    sizes.text = Some(pixels);
                }
            }
            Reply::CellPixels(pixels) => {
                if let Sizes::Awaited(sizes) = &mut self.sizes {
                    sizes.cell = Some(pixels);
                }
            }
            Reply::Attributes { has_sixels } => {
                self.protocol = self.best_protocol(has_sixels);
                if let Sizes::Awaited(sizes) = self.sizes {
                    self.sizes = Sizes::Heard(sizes);
                }
            }
        }
    }

    fn on_cursor(&mut self, cursor: Position) {
        let is_our_answer = self.look.symbols == Symbols::UnicodeIfNarrow && cursor.y == SAMPLE_ROW;
        if is_our_answer && usize::from(cursor.x) > SAMPLE_SYMBOLS.chars().count() {
            self.look.symbols = Symbols::Ascii;
            self.look.pictures = Pictures::Off;
        }
    }

    fn best_protocol(&self, has_sixels: bool) -> Option<Protocol> {
        if self.look.pictures == Pictures::Off {
            None
        } else if self.has_kitty_pictures {
            Some(Protocol::Kitty)
        } else if has_sixels && !self.has_too_few_colours {
            Some(Protocol::Sixel)
        } else {
            None
        }
    }

    /// The look that the game began with, less whatever the terminal has turned out to lack.
    pub fn look(&self) -> Look {
        self.look
    }

    /// How to show pictures, if that is certain.
    pub fn graphics(&self) -> Option<Graphics> {
        let protocol = self.protocol?;
        let sizes = match self.sizes {
            Sizes::Heard(sizes) => Some(sizes),
            Sizes::Unasked | Sizes::Awaited(_) => None,
        };
        let cell = self.window.cell(protocol, sizes)?;
        Some(Graphics { protocol, cell })
    }
}
