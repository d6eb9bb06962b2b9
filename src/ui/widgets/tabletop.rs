//! A whole screen with a board on it: the heading, the two players, the board and its words.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Drawn;
use super::board::{Board, BoardLayout, BoardView};
use super::chart::Chart;
use super::confetti::Confetti;
use super::message::{Message, Part};
use super::score_bar::{ScoreBar, WITH_HELP};
use crate::game::Names;
use crate::rules::{ByPlayer, Direction, Pit, Player, Position};
use crate::solver::{Level, Review};
use crate::ui::Look;
use crate::ui::command::Command;
use crate::ui::text::{sentence_names, shorten, width};
use crate::ui::theme::{Paint, Tone};
use crate::words::with_level;

/// The board is centred together with this many rows of words.
const USUAL_WORDS: u16 = 7;
const WIDEST_WORDS: u16 = 110;
/// The rows kept for the message, so that a log or a chart under it seldom has to move.
const MESSAGE_ROWS: u16 = 3;

/// All that a screen with a board shows. A screen fills one in for each frame, and renders it.
pub struct Tabletop<'a> {
    /// The parts of the heading, the most needed first.
    pub title: Vec<String>,
    pub names: Names,
    pub computer: Option<(Player, Level)>,
    pub wins: ByPlayer<u32>,
    /// Who has the preview of the whole turn as a help. Their score bar says so.
    pub helped: ByPlayer<bool>,
    /// Whom the game is waiting for, and for what.
    pub status: Option<(Player, &'static str)>,
    pub board: BoardView,
    pub message: Vec<Part>,
    pub page: usize,
    /// Earlier turns, the latest first, for whatever room is left.
    pub log: Vec<String>,
    /// In place of the log: a review, and the turns played on this board.
    pub chart: Option<(&'a Review, usize)>,
    /// How far a celebration has got, from 0 to 1.
    pub confetti: Option<f32>,
    pub look: Look,
}

impl Tabletop<'_> {
    pub fn new(position: Position, names: Names, look: Look) -> Self {
        Self {
            title: Vec::new(),
            names,
            computer: None,
            wins: ByPlayer::default(),
            helped: ByPlayer::default(),
            status: position.mover().map(|player| (player, "to sow")),
            board: BoardView::of(position),
            message: Vec::new(),
            page: 0,
            log: Vec::new(),
            chart: None,
            confetti: None,
            look,
        }
    }
}

/// Where the parts lie. It depends on the window alone, so the board never moves.
struct Areas {
    heading: Rect,
    /// The smallest windows have no room for these, and the heading says whose turn it is.
    bars: ByPlayer<Rect>,
    board: BoardLayout,
    words: Rect,
}

impl Areas {
    fn new(area: Rect, direction: Direction) -> Self {
        use Constraint::{Fill, Length};
        let [heading, below] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let between_bars = Size::new(area.width, below.height.saturating_sub(2));
        let board = BoardLayout::fitting(between_bars, direction);
        let spare = below.height.saturating_sub(board.area.height);
        let bar = if spare >= 2 + MESSAGE_ROWS { 1 } else { 0 };
        let for_words = spare - 2 * bar;
        let above = for_words.saturating_sub(USUAL_WORDS) / 2;
        let gap = if for_words >= USUAL_WORDS { 1 } else { 0 };
        let heights = [above, bar, board.area.height, bar, gap].map(Length);
        let rows = Layout::vertical(heights.into_iter().chain([Fill(1)]));
        let [_, north, middle, south, _, words] = rows.areas(below);

        let side_margin = if area.width >= 60 { 1 } else { 0 };
        let margin = Margin::new(side_margin, 0);
        let centred = |row: Rect, width| row.centered_horizontally(Length(width)).inner(margin);
        let bar_width = board.area.width.max(60);
        Self {
            heading: heading.inner(margin),
            bars: ByPlayer {
                south: centred(south, bar_width),
                north: centred(north, bar_width),
            },
            board: board.placed_in(middle),
            words: centred(words, WIDEST_WORDS),
        }
    }
}

/// Where the board lies in a window, above the footer.
pub fn board_layout(window: Size) -> BoardLayout {
    let above_footer = Rect::new(0, 0, window.width, window.height.saturating_sub(1));
    Areas::new(above_footer, Direction::default()).board
}

impl Tabletop<'_> {
    pub fn render(&self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let look = self.look;
        let areas = Areas::new(area, self.board.direction);
        self.render_heading(areas.heading, areas.bars.south.is_empty(), buf);
        for player in Player::BOTH {
            self.render_bar(player, areas.bars[player], buf);
        }
        let view = &self.board;
        let layout = areas.board;
        Board { view, layout, look }.render(layout.area, buf);
        let touch = |pit| (layout.click_area(pit), Command::Touch(pit));
        drawn.targets.extend(Pit::all().map(touch));
        drawn.board = Some((layout, view.clone()));
        self.render_words(areas.words, buf, drawn);
        if let Some(progress) = self.confetti {
            Confetti { progress, look }.render(area, buf);
        }
    }

    fn render_heading(&self, area: Rect, has_status: bool, buf: &mut Buffer) {
        let mut line = Line::from(Span::styled("CHONKA", self.look.style(Tone::Alert)));
        let mut parts: Vec<&str> = self.title.iter().map(String::as_str).collect();
        if has_status && let Some((player, status)) = self.status {
            let text = format!(" {} {status} ", sentence_names(&self.names)[player]);
            line = Span::styled(text, self.look.patch(Paint::Player(player))).into();
            if self.helped[player] {
                parts.insert(0, WITH_HELP);
            }
        }
        for (index, part) in parts.into_iter().enumerate() {
            let separator = if index == 0 { "  " } else { " · " };
            if line.width() as u16 + width(separator) + width(part) <= area.width {
                line.extend([separator, part].map(Span::raw));
            }
        }
        line.render(area, buf);
    }

    fn render_bar(&self, player: Player, area: Rect, buf: &mut Buffer) {
        let status = match self.status {
            Some((awaited, status)) if awaited == player => Some(status),
            _ => None,
        };
        let bar = ScoreBar {
            player,
            name: &with_level(self.computer, &self.names)[player],
            status,
            wins: self.wins[player],
            is_helped: self.helped[player],
            shells: self.board.counts[Pit::Tachi(player)],
            target: self.board.targets.map(|targets| targets[player]),
            to_go: self.board.to_go(player),
            look: self.look,
        };
        bar.render(area, buf);
    }

    /// The message, and under it the chart or the log.
    fn render_words(&self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length};
        let look = self.look;
        let message = Message {
            parts: &self.message,
            page: self.page,
            look,
        };
        message.render(area, buf, drawn);
        let used = (message.rows(area).len() as u16).saturating_add(1);
        let [_, rest] = Layout::vertical([Length(used.max(MESSAGE_ROWS)), Fill(1)]).areas(area);
        if let Some((review, current)) = self.chart {
            let chart = Chart {
                review,
                current,
                names: &self.names,
                look,
            };
            chart.render(rest, buf, drawn);
            return;
        }
        // One row stays clear above the footer.
        let rows = rest.rows().take(rest.height.saturating_sub(1).into());
        for (turn, row) in self.log.iter().zip(rows) {
            let line = Line::styled(shorten(turn, row.width), look.style(Tone::Quiet));
            line.centered().render(row, buf);
        }
    }
}
