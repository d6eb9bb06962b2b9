//! A line in which a name is typed, with a caret.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use tui_input::{Input, InputRequest};
use unicode_segmentation::UnicodeSegmentation;

use super::command::typed;
use super::text::width;
use crate::game::MAX_NAME_CHARS;
use crate::game::text::{clean, is_control_code};

/// Stands before the letter that the caret is at. A mark of its own shows in every look.
const CARET: &str = "_";

/// The text so far, and where the next letter will go.
#[derive(Clone, Debug, Default)]
pub struct NameField(Input);

impl NameField {
    /// A field that holds this text, with the caret at its end.
    pub fn new(text: &str) -> Self {
        Self(Input::new(text.to_owned()))
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    /// Types, erases or moves the caret, and says whether the key does any of those.
    pub fn take_key(&mut self, key: KeyEvent) -> bool {
        if let Some(letter) = typed(key) {
            self.insert(letter);
            return true;
        }
        let request = match key.code {
            KeyCode::Backspace => InputRequest::DeletePrevChar,
            KeyCode::Delete => InputRequest::DeleteNextChar,
            KeyCode::Left => InputRequest::GoToPrevChar,
            KeyCode::Right => InputRequest::GoToNextChar,
            KeyCode::Home => InputRequest::GoToStart,
            KeyCode::End => InputRequest::GoToEnd,
            _ => return false,
        };
        self.0.handle(request);
        true
    }

    pub fn paste(&mut self, text: &str) {
        for letter in clean(text).chars().take(MAX_NAME_CHARS) {
            self.insert(letter);
        }
    }

    fn insert(&mut self, letter: char) {
        if !is_control_code(letter) && self.text().chars().count() < MAX_NAME_CHARS {
            self.0.handle(InputRequest::InsertChar(letter));
        }
    }

    /// The text with its caret. If it is too long for the room, its start gives way.
    pub fn line(&self, room: u16) -> Line<'static> {
        let before: String = self.text().chars().take(self.0.cursor()).collect();
        let after: String = self.text().chars().skip(self.0.cursor()).collect();
        let mut ends = before
            .grapheme_indices(true)
            .map(|(start, _)| &before[start..]);
        let shown = ends.find(|end| width(end) < room).unwrap_or("");
        Line::from_iter([
            Span::from(shown.to_owned()),
            CARET.bold(),
            Span::from(after),
        ])
    }
}
