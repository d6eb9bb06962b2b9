//! Keeps people's text from acting on a terminal.

/// One line of text without control or bidirectional characters, and with single spaces.
/// Joiners stay, because Sinhala and Tamil are spelled with them.
pub fn clean(text: &str) -> String {
    let is_bidi = |c| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_text =
        |&c: &char| c.is_whitespace() || !(c.is_control() || is_bidi(c) || c == '\u{feff}');
    let kept: String = text.chars().filter(is_text).collect();
    kept.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The start of some offending text, safe to repeat in an error.
pub(super) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 60;
    let start: String = text.chars().take(LENGTH).collect();
    clean(&start) + if start.len() < text.len() { "..." } else { "" }
}

/// Spaces, and the invisible characters that editors, chat programs and joined files leave.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{1a}'
        )
}
