//! The shower that falls when a match is won.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::board::is_picture_ground;
use crate::rules::Player;
use crate::ui::Look;
use crate::ui::theme::Paint;

const CELLS_TO_A_PIECE: u32 = 18;
/// A piece tumbles through these as it falls.
const FACES: [&str; 4] = ["▀", "◆", "▄", "★"];
const PAINTS: [Paint; 3] = [
    Paint::Gold,
    Paint::Player(Player::South),
    Paint::Player(Player::North),
];

/// One moment of the shower, drawn over a finished screen.
pub struct Confetti {
    /// From 0 to 1, by when the last piece has fallen.
    pub progress: f32,
    pub look: Look,
}

impl Widget for &Confetti {
    /// It hides no letter, and falls behind a picture.
    fn render(self, area: Rect, buf: &mut Buffer) {
        // Every frame draws the same lots, so each piece keeps its own path.
        let mut lots = fastrand::Rng::with_seed(1);
        for piece in 0..(area.area() / CELLS_TO_A_PIECE) as usize {
            let start = 0.45 * lots.f32();
            let length = 0.35 + 0.2 * lots.f32();
            let column = lots.u16(area.left()..area.right());
            let fallen = (self.progress - start) / length;
            let rows = (fallen * f32::from(area.height)) as u16;
            let sway = rows / 2 % 2;
            if (0.0..1.0).contains(&fallen)
                && let Some(cell) = buf.cell_mut((column + sway, area.y + rows))
                && cell.symbol() == " "
                && cell.modifier.is_empty()
                && !is_picture_ground(cell)
            {
                let face = FACES[usize::from(rows + column) % FACES.len()];
                cell.set_symbol(face)
                    .set_style(self.look.ink(PAINTS[piece % PAINTS.len()]));
            }
        }
    }
}
