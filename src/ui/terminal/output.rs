//! Standard output, a frame at a time.

use std::io::{self, Write};

use crate::ui::Colours;

/// Gathers bytes until they are flushed, and then sends them in one piece.
pub struct Output {
    bytes: Vec<u8>,
    colours: Colours,
}

impl Output {
    pub fn new(colours: Colours) -> Self {
        Self {
            bytes: Vec::new(),
            colours,
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut bytes = std::mem::take(&mut self.bytes);
        if self.colours <= Colours::Basic {
            bytes = with_basic_codes(&String::from_utf8_lossy(&bytes)).into_bytes();
        }
        let mut out = io::stdout().lock();
        out.write_all(&bytes).and_then(|()| out.flush())
    }
}

/// Crossterm names even the first eight colours by their place among 256, and ratatui resets the
/// colour of underlines. A terminal with eight colours knows neither code.
pub fn with_basic_codes(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let mut basic = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_parameter = |character: char| character.is_ascii_digit() || character == ';';
        let rest = piece.trim_start_matches(is_parameter);
        let codes = &piece[..piece.len() - rest.len()];
        match (codes, rest.strip_prefix('m')) {
            ("59", Some(text)) => basic += text,
            (_, Some(_)) => basic.extend(["\x1b[", &codes.replace("8;5;", ""), rest]),
            (_, None) => basic.extend(["\x1b[", piece]),
        }
    }
    basic
}
