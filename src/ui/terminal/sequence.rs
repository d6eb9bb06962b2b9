//! Where a key or an escape sequence ends. That depends only on its shape, so a sequence that the
//! game has never heard of is still read whole.

pub const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const CTRL_X: u8 = 0x18;

/// One whole thing that a terminal sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// A letter, a sign or a control code.
    Character(char),
    /// `ESC [`, any parameters, and a last byte: most named keys, reports and answers.
    Csi { parameters: &'a [u8], last: u8 },
    /// `ESC O`, any modifiers, and a last byte: arrows, function keys and the keypad.
    Ss3 { last: u8 },
    /// `ESC [ M` and three bytes of any value, which are a button, a column and a row.
    OldMouse([u8; 3]),
    /// An answer in words. The text begins with the byte that says what kind it is.
    Text(&'a [u8]),
    /// A key that belongs to the terminal or the desktop, or bytes that are not UTF-8.
    Ignored,
}

/// What the bytes so far amount to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scan<'a> {
    Unfinished,
    Whole(Token<'a>),
    /// An Esc came first. It is Alt if the token is a key, and otherwise a key of its own.
    AfterEscape(Token<'a>),
    /// The last byte cannot belong to those before it, and begins something new.
    BrokenOff,
}

/// Call this after each byte, and start afresh once it says anything but [`Scan::Unfinished`].
pub fn scan(bytes: &[u8]) -> Scan<'_> {
    match bytes {
        [ESC] | [ESC, b'_' | b'P' | b']'] => Scan::Unfinished,
        [ESC, b'[', rest @ ..] => scan_csi(rest),
        [ESC, b'O', rest @ ..] => scan_ss3(rest),
        // Each kind of answer in words has its own second byte. Any other follows Alt and a key.
        [ESC, b'_', b'G', ..] | [ESC, b'P', b'>' | b'!', ..] | [ESC, b']', b'0'..=b'9', ..] => {
            scan_text(&bytes[1..])
        }
        [ESC, b'_' | b'P' | b']', _] | [ESC, ESC, ESC] => Scan::BrokenOff,
        [ESC, ESC, b'[' | b'O' | b'_' | b'P' | b']', ..] => match scan(&bytes[1..]) {
            Scan::Whole(token) => Scan::AfterEscape(token),
            other => other,
        },
        [ESC, ESC, _] => Scan::BrokenOff,
        [ESC, ESC] => Scan::Unfinished,
        [ESC, key @ ..] => ignore(scan_character(key)),
        // Konsole puts these three bytes before a key that is pressed with Super.
        [CTRL_X] | [CTRL_X, b'@'] | [CTRL_X, b'@', b's'] => Scan::Unfinished,
        [CTRL_X, b'@', b's', key @ ..] => ignore(scan(key)),
        [CTRL_X, ..] => Scan::BrokenOff,
        _ => scan_character(bytes),
    }
}

fn ignore(key: Scan<'_>) -> Scan<'_> {
    match key {
        Scan::Whole(_) | Scan::AfterEscape(_) => Scan::Whole(Token::Ignored),
        other => other,
    }
}

fn scan_character(bytes: &[u8]) -> Scan<'_> {
    match std::str::from_utf8(bytes) {
        Ok(text) => Scan::Whole(text.parse().map_or(Token::Ignored, Token::Character)),
        Err(error) if error.error_len().is_none() => Scan::Unfinished,
        Err(_) if bytes.len() > 1 => Scan::BrokenOff,
        Err(_) => Scan::Whole(Token::Ignored),
    }
}

/// `rest` follows `ESC [`.
fn scan_csi(rest: &[u8]) -> Scan<'_> {
    match *rest {
        [b'M', button, column, row] => Scan::Whole(Token::OldMouse([button, column, row])),
        [] | [b'M', ..] | [b'['] => Scan::Unfinished,
        [.., last] if !is_printable(last) => Scan::BrokenOff,
        // The Linux console's first five function keys have a second bracket.
        [b'[', _] => Scan::Whole(Token::Ignored),
        // In rxvt, a number and `$` are a key with Shift. In any other sequence, more follows `$`.
        [ref number @ .., b'$'] if number.iter().all(u8::is_ascii_digit) => {
            Scan::Whole(Token::Ignored)
        }
        [ref parameters @ .., last @ b'@'..=b'~'] => Scan::Whole(Token::Csi { parameters, last }),
        _ => Scan::Unfinished,
    }
}

/// `rest` follows `ESC O`.
fn scan_ss3(rest: &[u8]) -> Scan<'_> {
    match *rest {
        [] | [.., b'0'..=b'9' | b';'] => Scan::Unfinished,
        [.., last] if is_printable(last) => Scan::Whole(Token::Ss3 { last }),
        _ => Scan::BrokenOff,
    }
}

/// `rest` follows `ESC`.
fn scan_text(rest: &[u8]) -> Scan<'_> {
    match rest {
        [text @ .., ESC, b'\\'] | [text @ .., BELL] => Scan::Whole(Token::Text(text)),
        [.., ESC] => Scan::Unfinished,
        [.., last] if last.is_ascii_control() => Scan::BrokenOff,
        _ => Scan::Unfinished,
    }
}

fn is_printable(byte: u8) -> bool {
    matches!(byte, b' '..=b'~')
}
