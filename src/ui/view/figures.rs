//! Numerals, three rows tall where there is room.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::pen::Pen;

/// The digits from 0 to 9, each three columns wide and followed by a space.
type Font = [&'static str; 3];

const LINES: Font = [
    "┏━┓ ╺┓  ╺━┓ ╺━┓ ╻ ╻ ┏━╸ ┏━╸ ╺━┓ ┏━┓ ┏━┓ ",
    "┃ ┃  ┃  ┏━┛  ━┫ ┗━┫ ┗━┓ ┣━┓   ┃ ┣━┫ ┗━┫ ",
    "┗━┛ ╺┻╸ ┗━╸ ╺━┛   ╹ ╺━┛ ┗━┛   ╹ ┗━┛ ╺━┛ ",
];
const ASCII: Font = [
    " _       _   _       _   _   _   _   _  ",
    "| |  |   _|  _| |_| |_  |_    | |_| |_| ",
    "|_|  |  |_   _|   |  _| |_|   | |_|  _| ",
];
pub const TALL: u16 = 3;

/// Writes a number in the middle of an area: tall if the area is, or else in its first row.
pub fn draw(number: u8, area: Rect, style: Style, pen: &mut Pen) {
    let digits = number.to_string();
    if area.height < TALL {
        return pen.centre(area, &digits, style);
    }
    let font = if pen.look.ascii { ASCII } else { LINES };
    for (strokes, row) in font.iter().zip(area.rows()) {
        let mut line: String = digits
            .bytes()
            .flat_map(|digit| strokes.chars().skip(4 * usize::from(digit - b'0')).take(4))
            .collect();
        line.pop();
        pen.centre(row, &line, style);
    }
}
