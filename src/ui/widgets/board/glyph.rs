//! The block characters, and which of them best shows a part of a cell.

use ratatui::buffer::Cell;
use ratatui::style::Color;

/// The blocks that fill so many eighths of a cell, from the bottom.
pub const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// A part of a cell, as 8 rows of 8 dots. Each row is a byte, and the top row is the highest.
pub type Dots = u64;

const TOP: Dots = 0xffff_ffff_0000_0000;
const LEFT: Dots = 0xf0f0_f0f0_f0f0_f0f0;

/// Each block with the dots that it inks. The blank comes first, so that it wins a tie.
const BLOCKS: [(&str, Dots); 19] = [
    (" ", 0),
    ("▁", Dots::MAX >> 56),
    ("▂", Dots::MAX >> 48),
    ("▃", Dots::MAX >> 40),
    ("▄", !TOP),
    ("▅", Dots::MAX >> 24),
    ("▆", Dots::MAX >> 16),
    ("▇", Dots::MAX >> 8),
    ("▀", TOP),
    ("▌", LEFT),
    ("▐", !LEFT),
    ("▘", TOP & LEFT),
    ("▝", TOP & !LEFT),
    ("▖", !TOP & LEFT),
    ("▗", !TOP & !LEFT),
    ("▛", TOP | LEFT),
    ("▜", TOP | !LEFT),
    ("▙", !TOP | LEFT),
    ("▟", !TOP | !LEFT),
];

/// Whether so little of a cell is left out that all of it is painted.
pub fn is_whole(dots: Dots) -> bool {
    dots.count_zeros() <= 7
}

/// Paints a part of a cell as nearly as a block can. The rest keeps the cell's main colour.
pub fn paint(cell: &mut Cell, dots: Dots, colour: Color) {
    if is_whole(dots) {
        cell.set_symbol(" ").set_fg(Color::Reset).set_bg(colour);
        return;
    }
    let under = main_colour(cell);
    let (block, misses) = nearest(dots);
    // No thin block hangs from the top, but inking the rest of the cell comes to the same thing.
    // The terminal's own background cannot be used as ink.
    let (inverse, inverse_misses) = nearest(!dots);
    if inverse_misses < misses && under != Color::Reset {
        cell.set_symbol(inverse).set_fg(under).set_bg(colour);
    } else if block != " " {
        cell.set_symbol(block).set_fg(colour).set_bg(under);
    }
}

/// The block that is most like some dots, and how many it gets wrong.
fn nearest(dots: Dots) -> (&'static str, u32) {
    let scored = BLOCKS.map(|(block, inked)| (block, (inked ^ dots).count_ones()));
    let best = scored.into_iter().min_by_key(|&(_, misses)| misses);
    best.unwrap_or(scored[0])
}

/// The colour that most of a cell shows.
pub fn main_colour(cell: &Cell) -> Color {
    let block = BLOCKS.iter().find(|(block, _)| *block == cell.symbol());
    match block {
        Some((_, inked)) if inked.count_ones() > inked.count_zeros() => cell.fg,
        _ => cell.bg,
    }
}
