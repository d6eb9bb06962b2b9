//! Cleans the text that people wrote, so that it cannot act on a terminal.

use unicode_normalization::UnicodeNormalization;

/// Whether a character moves the cursor, reorders text or starts a command.
/// Joiners do not count, because Sinhala and Tamil are spelled with them.
pub fn is_control_code(c: char) -> bool {
    let is_break = matches!(c, '\u{2028}' | '\u{2029}');
    let is_bidi_mark = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{feff}');
    let is_bidi_override = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    c.is_control() || is_break || is_bidi_mark || is_bidi_override
}

/// One line of text without control codes, and with single spaces.
pub fn clean(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        let mut letters = word.chars().filter(|&c| !is_control_code(c)).peekable();
        if !line.is_empty() && letters.peek().is_some() {
            line.push(' ');
        }
        line.extend(letters);
    }
    line
}

/// Text with its control codes spelled out, so that a terminal shows them and obeys none.
pub fn spell_out(text: &str) -> String {
    let mut spelled = String::with_capacity(text.len());
    for c in text.chars() {
        if is_control_code(c) {
            spelled.extend(c.escape_default());
        } else {
            spelled.push(c);
        }
    }
    spelled
}

/// Text without its letter case, and with each accent spelled in one way.
pub fn comparable(text: &str) -> String {
    text.trim().to_uppercase().nfd().collect()
}

/// East Asian keyboards type ASCII at full width. This gives the usual character.
pub fn narrow(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        _ => c,
    }
}
