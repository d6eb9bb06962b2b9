//! The bytes from a Unix terminal, as events and as answers to the game's questions.
//!
//! Crossterm's own reader drops the answer that says whether sixels work, and takes kitty's answer
//! for keys. Like `vte`, `terminput` and `termina`, it also takes the end of `ESC O 2 Q`, which is
//! Shift+F2 in Konsole, for the key that quits.

use std::time::Duration;

use crossterm::event::{Event, KeyCode};

use super::input::Input;
use super::meaning::{key, meaning};
use super::sequence::{ESC, Scan, Token, scan};
use crate::store::record::MAX_BYTES;

const CTRL_C: u8 = 0x03;
const PASTE_START: Token = Token::Csi {
    parameters: b"200",
    last: b'~',
};
const PASTE_END: &[u8] = b"\x1b[201~";
/// A longer paste is refused anyway, so the rest of it is not kept.
const LONGEST_PASTE: usize = MAX_BYTES + 64;
/// Too short to feel, and longer than the usual gap between two packets over SSH.
const AFTER_ESCAPE: Duration = Duration::from_millis(30);
/// A terminal finishes a sequence sooner than this. One that is still open came from a person's
/// typing, and must not swallow their next keys.
const WITHIN_SEQUENCE: Duration = Duration::from_millis(500);

/// Turns bytes into input. It has no clock: its caller waits, and tells it of each silence.
#[derive(Debug, Default)]
pub struct Decoder {
    /// The bytes of a character, a sequence or a paste that is not yet whole.
    pending: Vec<u8>,
    state: State,
    ready: Vec<Input>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Reading,
    Pasting,
    /// An Esc came alone. It is held back, because it may begin an answer that is due.
    EscapeHeld,
    /// An Esc came alone and was reported, but the rest of a sequence may still come late.
    EscapeReported,
}

impl Decoder {
    /// How long to wait for more bytes before calling [`Self::on_silence`], if there is a limit.
    pub fn patience(&self, is_answer_due: bool) -> Option<Duration> {
        match self.state {
            State::Pasting => None,
            State::EscapeReported if is_answer_due => None,
            State::EscapeHeld | State::EscapeReported => Some(WITHIN_SEQUENCE),
            State::Reading => match self.pending[..] {
                [] => None,
                [ESC] | [ESC, ESC] => Some(AFTER_ESCAPE),
                // No person types these: they are answers and mouse reports.
                [ESC, b'[', b'?' | b'<', ..] | [ESC, b'_', b'G', ..] => None,
                [ESC, b'[' | b'_' | b'P', ..] if is_answer_due => None,
                _ => Some(WITHIN_SEQUENCE),
            },
        }
    }

    /// Gives up on whatever was unfinished. Only a lone Esc means anything.
    pub fn on_silence(&mut self, is_answer_due: bool) -> Vec<Input> {
        let is_lone_escape = matches!(self.pending[..], [ESC] | [ESC, ESC]);
        self.pending.clear();
        if is_lone_escape && is_answer_due {
            self.state = State::EscapeHeld;
        } else if is_lone_escape || self.state == State::EscapeHeld {
            self.ready.push(key(KeyCode::Esc));
            self.state = State::EscapeReported;
        } else {
            self.state = State::Reading;
        }
        std::mem::take(&mut self.ready)
    }

    /// Takes the bytes of one read.
    pub fn read(&mut self, bytes: &[u8]) -> Vec<Input> {
        if matches!(self.state, State::EscapeHeld | State::EscapeReported) {
            // A person may well type a capital after Esc, but not together with another key.
            if matches!(bytes, [b'[' | b'_', ..] | [b'O' | b'P', _, ..]) {
                self.pending.push(ESC);
            } else if self.state == State::EscapeHeld {
                self.ready.push(key(KeyCode::Esc));
            }
            self.state = State::Reading;
        }
        // The end of a paste may have been lost, and Ctrl-C must still be a way out.
        if self.state == State::Pasting && bytes == [CTRL_C] {
            self.pending.clear();
            self.state = State::Reading;
        }
        for &byte in bytes {
            if self.state == State::Pasting {
                self.push_pasted(byte);
            } else {
                self.push(byte);
            }
        }
        std::mem::take(&mut self.ready)
    }

    fn push(&mut self, byte: u8) {
        self.pending.push(byte);
        let token = match scan(&self.pending) {
            Scan::Unfinished => return,
            Scan::Whole(token) => token,
            Scan::AfterEscape(token) if token == PASTE_START || is_report(token) => {
                self.ready.push(key(KeyCode::Esc));
                token
            }
            Scan::AfterEscape(_) => Token::Ignored,
            Scan::BrokenOff => {
                if self.pending == [ESC, ESC, byte] {
                    self.ready.push(key(KeyCode::Esc));
                }
                self.pending.clear();
                return self.push(byte);
            }
        };
        if token == PASTE_START {
            self.state = State::Pasting;
        }
        self.ready.extend(meaning(token));
        self.pending.clear();
    }

    fn push_pasted(&mut self, byte: u8) {
        self.pending.push(byte);
        if let Some(text) = self.pending.strip_suffix(PASTE_END) {
            let text = String::from_utf8_lossy(text).into_owned();
            self.ready.push(Input::Event(Event::Paste(text)));
            self.pending = Vec::new();
            self.state = State::Reading;
        } else if self.pending.len() > LONGEST_PASTE {
            // The last few bytes stay, because they may be the start of the paste's end.
            self.pending.remove(LONGEST_PASTE - PASTE_END.len());
        }
    }
}

/// Whether the terminal sent this by itself, so that an Esc just before it cannot be Alt.
fn is_report(token: Token) -> bool {
    !matches!(meaning(token), None | Some(Input::Event(Event::Key(_))))
}
