//! The last touches to a frame, whichever widgets drew it.

use std::num::NonZeroU16;

use ratatui::buffer::{Buffer, Cell, CellDiffOption, CellWidth};

use super::text::{is_disputed, width};
use super::{Look, Symbols};

/// The game's own symbols, grouped by their stand-ins. Names are left as they are.
const ASCII: [(&str, char); 14] = [
    ("●○", 'o'),
    ("◆★", '*'),
    ("▲↑", '^'),
    ("▼↓", 'v'),
    ("►→", '>'),
    ("◄←", '<'),
    ("─·", '-'),
    ("│", '|'),
    ("╭╮", '.'),
    ("╰╯", '\''),
    ("━", '='),
    ("┃┏┓┗┛█▇▆▅▄▀", '#'),
    ("▃▂▁", '_'),
    ("…", '~'),
];

const CONSOLE: [(&str, char); 16] = [
    ("◆", '♦'),
    ("★", '*'),
    ("━", '═'),
    ("┃", '║'),
    ("┏", '╔'),
    ("┓", '╗'),
    ("┗", '╚'),
    ("┛", '╝'),
    ("╭", '┌'),
    ("╮", '┐'),
    ("╰", '└'),
    ("╯", '┘'),
    ("▁▂", ' '),
    ("▃▅▖▗", '▄'),
    ("▘▝", '▀'),
    ("▆▇▙▟▛▜▚▞", '█'),
];

/// Replaces the symbols that the terminal lacks, and keeps each Sinhala or Tamil word whole.
pub fn finish(buffer: &mut Buffer, look: Look) {
    let left = buffer.area.x;
    let columns = buffer.area.width.max(1);
    for row in buffer.content.chunks_mut(columns.into()) {
        let mut x = 0;
        while let Some(cell) = row.get_mut(x) {
            let symbol = cell.symbol();
            if symbol.len() == 1 {
                x += 1;
                continue;
            }
            if let Some(plain) = stand_in(symbol, look.symbols) {
                cell.set_char(plain);
            }
            x += if is_disputed(cell.symbol()) {
                join_word(&mut row[x..], usize::from(left) + x)
            } else {
                1
            };
        }
    }
}

fn stand_in(symbol: &str, symbols: Symbols) -> Option<char> {
    let table: &[_] = match symbols {
        Symbols::Ascii => &ASCII,
        Symbols::Console => &CONSOLE,
        Symbols::Unicode | Symbols::UnicodeIfNarrow => &[],
    };
    let group = table.iter().find(|(group, _)| group.contains(symbol));
    group.map(|&(_, stand_in)| stand_in)
}

/// Makes one cell of the word that `cells` begin with, and returns the columns that it now takes.
///
/// Ratatui places each letter by its own idea of the last one's width, which overwrites vowels
/// in Sinhala and Tamil. As one cell the word is printed in one piece, and the terminal is then
/// told the column of whatever follows.
fn join_word(cells: &mut [Cell], column: usize) -> usize {
    let mut word = String::new();
    let mut drawn = 0;
    while let Some(cell) = cells.get(drawn).filter(|cell| is_disputed(cell.symbol())) {
        word += cell.symbol();
        drawn += usize::from(cell.cell_width().max(1));
    }
    let drawn = drawn.min(cells.len());
    let room = usize::from(width(&word)).clamp(drawn, cells.len());
    make_room(&mut cells[drawn..], room - drawn);

    // Blanking the room first leaves nothing stale where a terminal draws the word narrower.
    let symbol = format!("{:room$}\x1b[{}G{word}", "", column + 1);
    cells[0]
        .set_symbol(&symbol)
        .set_diff_option(CellDiffOption::ForcedWidth(NonZeroU16::MIN));
    // These differ from any ordinary cell, so they are redrawn once the word has gone.
    for cell in &mut cells[1..room] {
        cell.set_symbol("").set_diff_option(CellDiffOption::Skip);
    }
    room
}

/// Moves cells to the right, as far as the first gap that can spare so many blanks.
fn make_room(cells: &mut [Cell], extra: usize) {
    let is_blank = |cell: &Cell| cell.symbol() == " ";
    let end = cells
        .windows(extra + 2)
        .position(|gap| gap.iter().all(is_blank))
        .map_or(cells.len(), |gap| gap + extra + 1);
    cells[..end].rotate_right(extra);
}
