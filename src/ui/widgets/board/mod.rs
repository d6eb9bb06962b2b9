//! The board, as one widget. Its surface is a picture, coloured blocks or lines, and the same words
//! and figures are written on each.

mod blocks;
mod glyph;
mod heap;
mod layout;
mod lines;
mod marks;
mod pile;
mod shape;
#[cfg(test)]
mod tests;
mod view;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

pub use glyph::EIGHTHS;
pub use layout::BoardLayout;
pub use view::{BoardView, Hand};

use crate::rules::{Pit, Player};
use crate::ui::Look;
use crate::ui::look::Pictures;
use crate::ui::text::{shorten, width};
use crate::ui::theme::{Glow, Paint};

/// The ink of a blank cell that the picture covers. Nothing else is drawn in it.
const PICTURE_GROUND: Color = Color::Rgb(1, 2, 3);
/// The paper of a letter that stands on the picture's wood, until the picture gives it its own.
pub const ON_WOOD: Color = Color::Rgb(0x58, 0x30, 0x18);

/// Whether the picture shows in a cell. Anything that is drawn over the board ends that, so one
/// rule takes care of counts, the hand and pop-ups.
pub fn is_picture_ground(cell: &Cell) -> bool {
    cell.fg == PICTURE_GROUND
}

/// Draws a view of the board, at the place that a layout gives.
pub struct Board<'a> {
    pub view: &'a BoardView,
    pub layout: BoardLayout,
    pub look: Look,
}

impl Widget for &Board<'_> {
    /// The layout has its own place, so `area` is only checked.
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.intersection(buf.area).intersection(self.layout.area) != self.layout.area {
            return;
        }
        if self.is_picture() {
            self.render_ground(buf);
        } else if self.look.is_carved() {
            blocks::render(self, buf);
        } else {
            lines::render(self, buf);
        }
        for pit in Pit::all() {
            if !self.is_picture() {
                heap::render(self, pit, buf);
            }
            match pit {
                Pit::Hole(..) => self.render_hole(pit, buf),
                Pit::Tachi(player) => self.render_tachi(player, buf),
            }
        }
        marks::render(self, buf);
        if let Some(hand) = &self.view.hand {
            self.render_hand(hand, buf);
        }
        if let Some(words) = &self.view.plaque {
            let words = shorten(words, self.layout.area.width.saturating_sub(6));
            let style = self.look.patch(Paint::Prize);
            self.write_tag(self.layout.middle(), &format!("★ {words} ★"), style, buf);
        }
    }
}

impl Board<'_> {
    fn is_picture(&self) -> bool {
        self.look.pictures == Pictures::Shown
    }

    /// The light in a bowl. Characters show no shell falling, so the bowl under the hand lights up.
    fn light(&self, pit: Pit) -> Option<Glow> {
        let glow = self.view.glow(pit);
        match self.view.hand {
            Some(hand) if hand.from == pit && self.look.is_carved() => glow.or(Some(hand.glow)),
            _ => glow,
        }
    }

    /// Blank cells for the picture to cover. Round its corners the terminal's own background shows.
    /// Where the hand travels they are brown, because some terminals show the cell that the hand
    /// has left for a moment before its tile arrives.
    fn render_ground(&self, buf: &mut Buffer) {
        let area = self.layout.area;
        let middle = area.inner(Margin::new(self.layout.pitch / 2, area.height / 3));
        buf.set_style(area, Style::new().fg(PICTURE_GROUND));
        buf.set_style(middle, Style::new().bg(ON_WOOD));
    }

    /// Writes in the middle of an area's first row, on the wood that is there unless the style has
    /// a background. Wider text spills evenly, but stays on the board.
    fn write(&self, area: Rect, text: &str, style: Style, buf: &mut Buffer) {
        let x = (2 * area.x + area.width).saturating_sub(width(text)) / 2;
        let place = Rect::new(x, area.y, width(text), 1).clamp(self.layout.area);
        for at in place.positions() {
            let paper = glyph::main_colour(&buf[at]);
            buf[at].reset();
            buf[at].bg = if self.is_picture() { ON_WOOD } else { paper };
            buf[at].set_style(style);
        }
        buf.set_stringn(place.x, place.y, text, place.width.into(), style);
    }

    /// Writes on a patch of colour, with a margin if there is room. The picture paints its own.
    fn write_tag(&self, area: Rect, text: &str, style: Style, buf: &mut Buffer) {
        let has_margin = !self.is_picture() && width(text) + 2 <= area.width;
        let margin = if has_margin { " " } else { "" };
        self.write(area, &format!("{margin}{text}{margin}"), style, buf);
    }

    fn patch(&self, glow: Glow) -> Style {
        match glow {
            Glow::Of(player) => self.look.patch(Paint::Player(player)),
            Glow::Prize => self.look.patch(Paint::Prize),
        }
    }

    fn render_hole(&self, pit: Pit, buf: &mut Buffer) {
        let layout = &self.layout;
        let look = self.look;
        if !self.is_picture() {
            let points_right = layout.direction.runs_right(pit.owner());
            let arrow = if points_right { "►" } else { "◄" };
            let faint = look.on_board(Paint::Faint);
            self.write(cell(layout.arrow(pit)), arrow, faint, buf);
        }
        let count = self.view.counts[pit].to_string();
        let style = self.count_style(pit);
        if layout.is_compact() {
            self.write(layout.count(pit), &count, style, buf);
        } else {
            self.write_tag(layout.count(pit), &count, style, buf);
        }
        self.render_label(pit, buf);
    }

    /// A count stands on the wood, except on the smallest board, where it lies in its bowl.
    fn count_style(&self, hole: Pit) -> Style {
        let look = self.look;
        if self.view.is_at_stake(hole) {
            return look.patch(Paint::Prize);
        }
        let is_empty = self.view.counts[hole] == 0;
        let ink = if !self.layout.is_compact() {
            if is_empty {
                look.on_board(Paint::Faint)
            } else {
                look.on_board(Paint::Numeral).bold()
            }
        } else if self.is_on_gold(hole) {
            look.on_board(Paint::OnGold).bold()
        } else if is_empty {
            look.on_board(Paint::BuriedShell)
        } else {
            look.on_board(Paint::Shell).bold()
        };
        if self.is_picture() {
            ink.bg(look.colour(Paint::Inlay))
        } else {
            ink
        }
    }

    /// Whether what lies in a bowl has a gold floor under it. The picture only tints its floors.
    fn is_on_gold(&self, pit: Pit) -> bool {
        !self.is_picture() && self.light(pit) == Some(Glow::Prize)
    }

    /// A hole's name, and any cost that a review gives it.
    fn render_label(&self, pit: Pit, buf: &mut Buffer) {
        let area = self.layout.label(pit);
        let look = self.look;
        let cost = self.view.cost(pit);
        let label = label(pit, cost, area.width);
        if cost == Some(0) {
            self.write_tag(area, &label, look.patch(Paint::Win), buf);
        } else if self.view.is_chosen(pit) {
            // Its bowl is gold if the turn also ends there, so its name must show the choice.
            self.write_tag(area, &label, self.patch(Glow::Of(pit.owner())), buf);
        } else if let Some(glow) = self.view.glow(pit) {
            self.write_tag(area, &label, self.patch(glow), buf);
        } else if cost.is_some() {
            self.write(area, &label, look.on_board(Paint::Cost).bold(), buf);
        } else if self.view.mover == Some(pit.owner()) {
            self.write(area, &label, look.on_board(Paint::Numeral).bold(), buf);
        } else {
            self.write(area, &label, look.on_board(Paint::Faint), buf);
        }
    }

    fn render_tachi(&self, player: Player, buf: &mut Buffer) {
        let pit = Pit::Tachi(player);
        let layout = &self.layout;
        let shells = self.view.counts[pit];
        let patch = self.patch(Glow::Of(player));
        let count = layout.count(pit).inner(Margin::new(1, 0));
        self.write_tag(count, &shells.to_string(), patch, buf);
        // The smallest windows have no other place for the targets.
        if layout.is_compact()
            && let Some(targets) = self.view.targets
        {
            let target = targets[player].to_string();
            let style = if self.view.to_go(player).is_some() {
                self.look.patch(Paint::Prize)
            } else if self.is_on_gold(pit) {
                self.look.on_board(Paint::OnGold)
            } else {
                self.look.on_board(Paint::BuriedShell)
            };
            let rows = layout.bowl(pit).rows();
            for (row, text) in rows.skip(2).zip(["of", &target]) {
                self.write(row, text, style, buf);
            }
        }
    }

    fn render_hand(&self, hand: &Hand, buf: &mut Buffer) {
        let is_nearer_start = hand.progress < 0.5;
        let pointer = pointer(if is_nearer_start { hand.from } else { hand.to });
        let text = match (hand.glow, hand.shells) {
            (Glow::Prize, shells) => format!("+{shells}"),
            (_, 0) if self.layout.pitch >= 6 => format!("{pointer}relay"),
            (_, shells) => format!("{pointer} {shells}"),
        };
        let at = self.layout.hand(hand);
        let reach = self.layout.pitch / 2;
        let area = Rect::new(at.x.saturating_sub(reach), at.y, 2 * reach + 1, 1);
        self.write_tag(area, &text, self.patch(hand.glow), buf);
    }
}

/// A hole's name with its cost, or the cost alone where so many columns have no room for both.
fn label(hole: Pit, cost: Option<u8>, room: u16) -> String {
    let note = match cost {
        None => return hole.to_string(),
        Some(0) => "best".to_owned(),
        Some(cost) => format!("-{cost}"),
    };
    let both = format!("{hole} {note}");
    if width(&both) <= room { both } else { note }
}

/// Points from the lane at a pit.
fn pointer(pit: Pit) -> &'static str {
    match pit {
        Pit::Hole(Player::North, _) => "▲",
        Pit::Hole(Player::South, _) => "▼",
        Pit::Tachi(_) => "◆",
    }
}

pub fn cell(at: Position) -> Rect {
    Rect::new(at.x, at.y, 1, 1)
}
