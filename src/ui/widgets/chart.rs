//! Who could win, and how safely, turn by turn: North above the axis and South below, as they sit.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::Drawn;
use super::board::EIGHTHS;
use crate::game::Names;
use crate::rules::Player;
use crate::solver::Review;
use crate::ui::Look;
use crate::ui::command::Command;
use crate::ui::text::fitted_names;
use crate::ui::theme::{Paint, Tone};

/// With fewer rows it could not be read, so it is left out.
const FEWEST_ROWS: u16 = 5;
const TALLEST_HALF: u16 = 4;
const LEGEND_WIDTH: u16 = 19;
const WIDEST_BAR: u16 = 5;
/// A smaller scale would make a close game look wild.
const LEAST_SCALE: u16 = 10;

/// A review as a bar for each turn. A click on a bar goes to that turn.
pub struct Chart<'a> {
    pub review: &'a Review,
    /// The turns played on the board that is on show.
    pub current: usize,
    pub names: &'a Names,
    pub look: Look,
}

impl Chart<'_> {
    pub fn render(&self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let room = area.width.saturating_sub(LEGEND_WIDTH);
        let bars = (self.review.holders.len() as u16).min(room);
        if area.height < FEWEST_ROWS || bars == 0 {
            return;
        }
        let pitch = (room / bars).min(WIDEST_BAR);
        let height = 2 * ((area.height - 1) / 2).min(TALLEST_HALF) + 1;
        let widths = [LEGEND_WIDTH, bars * pitch].map(Constraint::Length);
        let columns = Layout::horizontal(widths).flex(Flex::Center);
        let [legend, plot] = columns.areas(Rect { height, ..area });
        self.render_legend(legend, buf);

        // Where not every bar fits, the current one stays as near the middle as it can.
        let latest_first = self.review.holders.len() - usize::from(bars);
        let centred_first = self.current.saturating_sub(usize::from(bars) / 2);
        let first = centred_first.min(latest_first);
        let is_roomy = pitch > 2;
        for index in 0..bars {
            let turns = first + usize::from(index);
            let mut column = Rect::new(plot.x + index * pitch, plot.y, pitch, height);
            drawn.targets.push((column, Command::Choose(turns)));
            if is_roomy {
                column.width -= 1;
            }
            self.render_bar(turns, column, is_roomy, buf);
        }
    }
}

/// The row of an area that lies so far from its axis, on a player's side.
fn row(area: Rect, player: Player, distance: u16) -> Rect {
    let y = match player {
        Player::North => area.y + area.height / 2 - distance,
        Player::South => area.y + area.height / 2 + distance,
    };
    Rect::new(area.x, y, area.width, 1)
}

impl Chart<'_> {
    fn render_legend(&self, area: Rect, buf: &mut Buffer) {
        let names = fitted_names(self.names, LEGEND_WIDTH - 9);
        let line = |text, tone| Line::styled(text, self.look.style(tone)).right_aligned();
        line("after turn ".to_owned(), Tone::Quiet).render(row(area, Player::South, 0), buf);
        for player in Player::BOTH {
            let text = format!("{} can win ", names[player]);
            line(text, Tone::Of(player)).render(row(area, player, 1), buf);
        }
    }

    fn render_bar(&self, turns: usize, area: Rect, is_numbered: bool, buf: &mut Buffer) {
        let review = self.review;
        let number = turns.to_string();
        let style = if turns == self.current {
            self.look.selected()
        } else {
            self.look.style(Tone::Quiet)
        };
        let label = Line::styled(if is_numbered { &number } else { "·" }, style);
        label.centered().render(row(area, Player::South, 0), buf);

        let Some(holder) = review.holder(turns) else {
            return;
        };
        let lead = |turns| {
            review
                .lead(turns)
                .map(|shells| u16::from(shells.unsigned_abs()))
        };
        let leads = (0..review.holders.len()).filter_map(lead);
        let scale = leads.fold(LEAST_SCALE, u16::max);
        // A win whose size is not known gets a bar of half the height.
        let shells = lead(turns).unwrap_or(scale / 2);
        let tallest = 8 * (area.height / 2);
        let eighths = (shells * tallest).div_ceil(scale);
        for distance in 0..eighths.div_ceil(8) {
            let (block, style) = self.block(holder, (eighths - 8 * distance).min(8).into());
            let line = Line::styled(block.repeat(area.width.into()), style);
            line.render(row(area, holder, distance + 1), buf);
        }
    }

    /// One row of a bar. No block hangs from the top, so South's are the reverse of one that
    /// stands.
    fn block(&self, player: Player, eighths: usize) -> (&'static str, Style) {
        let style = self.look.ink(Paint::Player(player));
        match player {
            Player::South if eighths < 8 && !self.look.is_ascii() => {
                (EIGHTHS[8 - eighths], style.reversed())
            }
            Player::South => (EIGHTHS[8], style),
            Player::North => (EIGHTHS[eighths], style),
        }
    }
}
