//! The board, as one widget. Its surface is a picture, coloured blocks or lines, and the same words
//! and figures are written on each.

mod blocks;
mod heap;
mod layout;
mod lines;
mod shape;
mod view;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

pub use blocks::EIGHTHS;
pub use layout::BoardLayout;
pub use view::{BoardView, Hand};

use crate::coach::Mark;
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
        self.render_marks(buf);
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
            let paper = blocks::paper(&buf[at]);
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
        let shells = self.view.counts[pit];
        let mut ink = match (layout.is_compact(), shells) {
            (true, 0) => look.on_board(Paint::BuriedShell),
            (true, _) => look.on_board(Paint::Shell).bold(),
            (false, 0) => look.on_board(Paint::Faint),
            (false, _) => look.on_board(Paint::Numeral).bold(),
        };
        if self.is_picture() {
            ink = ink.bg(look.colour(Paint::Inlay));
        } else {
            let points_right = layout.direction.runs_right(pit.owner());
            let arrow = if points_right { "►" } else { "◄" };
            let faint = look.on_board(Paint::Faint);
            self.write(cell(layout.arrow(pit)), arrow, faint, buf);
        }
        if layout.is_compact() {
            self.write(layout.count(pit), &shells.to_string(), ink, buf);
        } else {
            self.write_tag(layout.count(pit), &shells.to_string(), ink, buf);
        }
        self.render_label(pit, buf);
    }

    /// A hole's name, and any cost that a review gives it.
    fn render_label(&self, pit: Pit, buf: &mut Buffer) {
        let area = self.layout.label(pit);
        let look = self.look;
        let cost = self.view.cost(pit);
        let label = label(pit, cost, area.width);
        if cost == Some(0) {
            self.write_tag(area, &label, look.patch(Paint::Win), buf);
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
            let rows = layout.bowl(pit).rows();
            for (row, text) in rows.skip(2).zip(["of", &target]) {
                self.write(row, text, self.look.on_board(Paint::BuriedShell), buf);
            }
        }
    }

    /// Says in the lane what each marked hole is. Where two share a place, the first is told.
    fn render_marks(&self, buf: &mut Buffer) {
        let mover = self.view.mover.unwrap_or(Player::South);
        let mut taken = Vec::new();
        for &(pit, mark) in &self.view.marks {
            let (word, paint) = match mark {
                Mark::Start => ("start", Paint::Pale(pit.owner())),
                Mark::Relay => ("relay", Paint::Shell),
                Mark::End => ("end", Paint::Prize),
                Mark::Open => ("open", Paint::Pale(mover.other())),
                // It faces the end, and its glow says the rest.
                Mark::Pile => continue,
            };
            let place = self.layout.lane(pit);
            if !taken.contains(&place) {
                // The narrowest lane has room for a pointer and one letter.
                let letters = if self.layout.pitch < 6 { 1 } else { word.len() };
                let text = format!("{}{word:.letters$}", pointer(pit));
                self.write_tag(place, &text, self.look.patch(paint), buf);
                taken.push(place);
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
