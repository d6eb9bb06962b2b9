//! Input on Windows, where the console sends presses and releases, and does not mark a paste.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

use super::{AnswerDeadline, Input};
use crate::ui::command::typed;

/// Shorter than the gap between the repeats of a held key.
const AFTER_LETTER: Duration = Duration::from_millis(10);
/// A long paste may come in pieces.
const AFTER_PASTE: Duration = Duration::from_millis(100);

/// Reports input until the console closes. Characters that come quicker than anyone types are
/// taken for a paste, unless a script is sending them and means each one.
pub fn read_input(
    is_scripted: bool,
    _deadline: &AnswerDeadline,
    report: impl Fn(Input),
) -> io::Result<()> {
    let mut burst = Vec::new();
    let mut held = Vec::new();
    loop {
        let is_paste = burst.len() > 1;
        let patience = if is_paste { AFTER_PASTE } else { AFTER_LETTER };
        if !event::poll(patience)? {
            end_burst(&mut burst, &report);
        }
        let event = match event::read()? {
            Event::Key(key) => match as_press(key, &mut held) {
                Some(key) if !is_scripted && letter_of(key).is_some() => {
                    burst.push(key);
                    continue;
                }
                Some(key) => Event::Key(key),
                None => continue,
            },
            other => other,
        };
        end_burst(&mut burst, &report);
        report(Input::Event(event));
    }
}

fn end_burst(burst: &mut Vec<KeyEvent>, report: impl Fn(Input)) {
    match std::mem::take(burst)[..] {
        [] => {}
        [key] => report(Input::Event(Event::Key(key))),
        ref keys => {
            let text = keys.iter().copied().filter_map(letter_of).collect();
            report(Input::Event(Event::Paste(text)));
        }
    }
}

/// The key as the game should see it, unless it is only being let go.
fn as_press(mut key: KeyEvent, held: &mut Vec<KeyCode>) -> Option<KeyEvent> {
    let was_held = held.contains(&key.code);
    held.retain(|code| *code != key.code);
    if key.is_press() {
        held.push(key.code);
    }
    // A letter that is typed by its number, such as Alt+130, comes only as a release.
    let is_foreign = |letter: char| letter.is_alphabetic() && !letter.is_ascii();
    let is_by_number = !was_held && key.code.as_char().is_some_and(is_foreign);
    if key.is_release() && !is_by_number {
        return None;
    }
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    if key.modifiers.contains(alt_gr) || key.is_release() {
        key.modifiers = KeyModifiers::NONE;
    }
    Some(key)
}

fn letter_of(key: KeyEvent) -> Option<char> {
    match key.code {
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => typed(key),
    }
}
