//! Numerals, as large as their room allows.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::pen::Pen;

/// The digits from 0 to 9, row by row, with a space after each.
const MEDIUM: [&str; 3] = [
    "┏━┓ ╺┓  ╺━┓ ╺━┓ ╻ ╻ ┏━╸ ┏━╸ ╺━┓ ┏━┓ ┏━┓ ",
    "┃ ┃  ┃  ┏━┛  ━┫ ┗━┫ ┗━┓ ┣━┓   ┃ ┣━┫ ┗━┫ ",
    "┗━┛ ╺┻╸ ┗━╸ ╺━┛   ╹ ╺━┛ ┗━┛   ╹ ┗━┛ ╺━┛ ",
];
const LARGE: [&str; 4] = [
    "▟▀▀▀▙  ▄█   ▝▀▀▀▙ ▝▀▀▀▙   ▟█  █▀▀▀▀ ▟▀▀▀▘ ▀▀▀▀█ ▟▀▀▀▙ ▟▀▀▀▙ ",
    "█   █   █      ▄▛   ▄▄▛ ▗▛ █  █▄▄▄▖ █▄▄▄▖    ▟▘ ▜▄▄▄▛ █   █ ",
    "█   █   █    ▄▛▘      █ █▄▄█▄     █ █   █   ▟▘  █   █ ▝▀▀▀█ ",
    "▜▄▄▄▛  ▄█▄  ▟█▄▄▄ ▗▄▄▄▛    █  ▗▄▄▄▛ ▜▄▄▄▛   █   ▜▄▄▄▛ ▗▄▄▄▛ ",
];

/// Writes a number in the middle of an area. ASCII has no strokes that join, so there it is small.
pub fn draw(number: u8, area: Rect, style: Style, pen: &mut Pen) {
    let digits = number.to_string();
    let font: &[&str] = match area.height {
        // Alone, this zero is a box, and looks like a symbol that the font lacks.
        3 if !pen.look.ascii && number > 0 => &MEDIUM,
        4 if !pen.look.ascii => &LARGE,
        _ => {
            let y = area.y + area.height / 2;
            return pen.centre(Rect { y, ..area }, &digits, style);
        }
    };
    for (strokes, row) in font.iter().zip(area.rows()) {
        let advance = strokes.chars().count() / 10;
        let glyph = |digit: u8| {
            strokes
                .chars()
                .skip(advance * usize::from(digit - b'0'))
                .take(advance)
        };
        let mut line: String = digits.bytes().flat_map(glyph).collect();
        line.pop();
        pen.centre(row, &line, style);
    }
}
