//! What each key, report and answer means to the game. Any that it has no use for means nothing.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Size};

use super::input::Input;
use super::sequence::Token;
use super::survey::Reply;

/// The older forms of mouse report add this to their numbers.
const OLD_MOUSE_OFFSET: u16 = 32;
const SIXEL_ATTRIBUTE: u16 = 4;

pub fn meaning(token: Token) -> Option<Input> {
    match token {
        Token::Character(character) => Some(key(character_key(character))),
        Token::Csi { parameters, last } => csi(std::str::from_utf8(parameters).ok()?, last),
        Token::Ss3 { last } => cursor_key(last).map(key),
        Token::OldMouse(bytes) => {
            let numbers = bytes.map(|byte| u16::from(byte).checked_sub(OLD_MOUSE_OFFSET));
            let [button, column, row] = numbers;
            mouse(button?, column?, row?)
        }
        Token::Text(text) => answer_in_words(text).map(Input::Reply),
        Token::Ignored => None,
    }
}

pub fn key(key: impl Into<KeyEvent>) -> Input {
    Input::Event(Event::Key(key.into()))
}

fn character_key(character: char) -> KeyEvent {
    match character {
        '\r' | '\n' => KeyCode::Enter.into(),
        '\t' => KeyCode::Tab.into(),
        '\x08' | '\x7f' => KeyCode::Backspace.into(),
        ..' ' => {
            let letter = char::from(character as u8 + b'@').to_ascii_lowercase();
            KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)
        }
        _ => KeyCode::Char(character).into(),
    }
}

fn csi(parameters: &str, last: u8) -> Option<Input> {
    let marker = parameters.chars().next().filter(char::is_ascii_punctuation);
    let parts = parameters.trim_start_matches(['?', '<']).split(';');
    let numbers: Vec<u16> = parts.flat_map(str::parse).collect();
    let reply = |reply| Some(Input::Reply(reply));
    match (marker, &numbers[..], last) {
        (Some('<'), &[button, column, row], b'M') => mouse(button, column, row),
        (None, &[button, column, row], b'M') => {
            mouse(button.checked_sub(OLD_MOUSE_OFFSET)?, column, row)
        }
        (None, [], b'I') => Some(Input::Event(Event::FocusGained)),

        (Some('?'), [_class, attributes @ ..], b'c') => reply(Reply::Attributes {
            has_sixels: attributes.contains(&SIXEL_ATTRIBUTE),
        }),
        (Some('?'), &[1, 0, colours], b'S') => reply(Reply::SixelColours(colours)),
        (None, &[4, height, width], b't') => reply(Reply::TextPixels(Size::new(width, height))),
        (None, &[6, height, width], b't') => reply(Reply::CellPixels(Size::new(width, height))),
        (None, &[row, column], b'R') => reply(Reply::Cursor(position(column, row)?)),

        (None, [1 | 7, ..], b'~') => Some(key(KeyCode::Home)),
        (None, [4 | 8, ..], b'~') => Some(key(KeyCode::End)),
        (None, [3, ..], b'~') => Some(key(KeyCode::Delete)),
        (None, [5, ..], b'~') => Some(key(KeyCode::PageUp)),
        (None, [6, ..], b'~') => Some(key(KeyCode::PageDown)),
        (None, [27, ..], b'u') => Some(key(KeyCode::Esc)),
        (None, _, b'Z') => Some(key(KeyCode::BackTab)),
        (None, _, _) => cursor_key(last).map(key),
        _ => None,
    }
}

fn cursor_key(last: u8) -> Option<KeyCode> {
    match last {
        b'A' => Some(KeyCode::Up),
        b'B' => Some(KeyCode::Down),
        b'C' => Some(KeyCode::Right),
        b'D' => Some(KeyCode::Left),
        b'H' => Some(KeyCode::Home),
        b'F' => Some(KeyCode::End),
        _ => None,
    }
}

fn mouse(button: u16, column: u16, row: u16) -> Option<Input> {
    let kind = match button {
        0 => MouseEventKind::Down(MouseButton::Left),
        35 => MouseEventKind::Moved,
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        _ => return None,
    };
    let cell = position(column, row)?;
    Some(Input::Event(Event::Mouse(MouseEvent {
        kind,
        column: cell.x,
        row: cell.y,
        modifiers: KeyModifiers::NONE,
    })))
}

/// A terminal counts its cells from 1.
fn position(column: u16, row: u16) -> Option<Position> {
    Some(Position::new(column.checked_sub(1)?, row.checked_sub(1)?))
}

fn answer_in_words(text: &[u8]) -> Option<Reply> {
    if text == b"_Gi=31;OK" {
        return Some(Reply::HasKittyPictures);
    }
    let name = text.strip_prefix(b"P>|")?;
    if name.starts_with(b"Zellij") || name.starts_with(b"tmux") {
        return Some(Reply::IsMultiplexer);
    }
    None
}
