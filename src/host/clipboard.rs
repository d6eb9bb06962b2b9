//! The clipboard, by way of the terminal, which works over SSH too.

use std::io;

use crossterm::clipboard::CopyToClipboard;

/// Asks the terminal to copy text (OSC 52). One that cannot ignores it, and does not tell us.
pub fn copy_to_clipboard(text: &str) -> io::Result<()> {
    crossterm::execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
}
