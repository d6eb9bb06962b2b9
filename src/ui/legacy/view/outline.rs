//! The board as a line drawing, for terminals without colours or without Unicode.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::Canvas;
use super::geometry::Geometry;
use super::theme::Paint;
use crate::rules::Pit;

/// The corners from the top left, clockwise; then the horizontal and the vertical.
pub type Lines = [&'static str; 6];
pub const LIGHT: Lines = ["╭", "╮", "╯", "╰", "─", "│"];
const HEAVY: Lines = ["┏", "┓", "┛", "┗", "━", "┃"];

pub fn draw(geometry: Geometry, floor: impl Fn(Pit) -> Paint, canvas: &mut Canvas) {
    let wood = canvas.theme.ink(Paint::Wood);
    if geometry.scale.edge > 0 {
        frame(geometry.area, LIGHT, wood, canvas);
    }
    for pit in Pit::all() {
        let (lines, style) = match floor(pit) {
            Paint::Lit(player) => (HEAVY, canvas.theme.ink(Paint::Player(player)).bold()),
            _ => (LIGHT, wood),
        };
        let hollow = geometry.hollow(pit);
        if hollow.height > 2 {
            frame(hollow, lines, style, canvas);
        } else {
            // The smallest holes share walls.
            for y in hollow.top()..hollow.bottom() {
                canvas.put(hollow.x - 1, y, LIGHT[5], wood);
                canvas.put(hollow.right(), y, LIGHT[5], wood);
            }
        }
    }
}

pub fn frame(area: Rect, lines: Lines, style: Style, canvas: &mut Canvas) {
    let [top_left, top_right, bottom_right, bottom_left, across, down] = lines;
    let across = across.repeat(area.width.saturating_sub(2).into());
    canvas.put(
        area.x,
        area.y,
        &format!("{top_left}{across}{top_right}"),
        style,
    );
    canvas.put(
        area.x,
        area.bottom() - 1,
        &format!("{bottom_left}{across}{bottom_right}"),
        style,
    );
    for y in area.top() + 1..area.bottom() - 1 {
        canvas.put(area.x, y, down, style);
        canvas.put(area.right() - 1, y, down, style);
    }
}
