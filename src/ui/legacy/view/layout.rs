//! Shares the window out between the board and the words.

use ratatui::layout::{Position, Rect, Size};

use super::geometry::{Geometry, SCALES, Scale};
use crate::rules::ByPlayer;
use crate::ui::legacy::scene::Scene;

/// From this width the log stands beside the board.
const SIDE_LOG_FROM: u16 = 120;
const SIDE_LOG_WIDTHS: (u16, u16) = (28, 60);
const SIDE_LOG_GAP: u16 = 2;
const CHART_HEIGHTS: (u16, u16) = (6, 12);
const MOST_TEXT_ROWS: u16 = 14;
/// The header and the footer.
const BARS: u16 = 2;

#[derive(Debug)]
pub struct Layout {
    /// Missing where the chart needs its row.
    pub header: Option<Rect>,
    pub seats: Option<ByPlayer<Rect>>,
    pub board: Geometry,
    pub chart: Option<Rect>,
    /// The message, and the log if it has no place of its own.
    pub text: Rect,
    pub side_log: Option<Rect>,
    pub footer: Rect,
}

impl Layout {
    pub fn new(scene: &Scene, size: Size) -> Option<Self> {
        if !super::fits(size) {
            return None;
        }
        let side = if size.width >= SIDE_LOG_FROM {
            SIDE_LOG_WIDTHS.0 + 2 * SIDE_LOG_GAP
        } else {
            0
        };
        let least_chart = if scene.chart.is_some() {
            CHART_HEIGHTS.0
        } else {
            0
        };
        let needs = |scale: Scale| BARS + 2 + scale.size().height + least_chart + scale.text;
        let roomy = SCALES
            .into_iter()
            .find(|&scale| scale.size().width + side <= size.width && needs(scale) <= size.height);
        let scale = roomy.unwrap_or(SCALES[SCALES.len() - 1]);
        let board = scale.size();

        // Rows are handed out in order of need.
        let mut spare = size.height - BARS - board.height - scale.text;
        let mut take = |least: u16, most: u16| {
            let rows = if spare >= least { spare.min(most) } else { 0 };
            spare -= rows;
            rows
        };
        let seat = take(2, 2) / 2;
        let mut chart = if scene.chart.is_some() {
            take(least_chart, least_chart)
        } else {
            0
        };
        let breath = take(2, 2) / 2;
        if chart > 0 {
            chart += take(2, CHART_HEIGHTS.1 - chart);
        }
        let text = scale.text
            + take(
                0,
                if side > 0 {
                    0
                } else {
                    MOST_TEXT_ROWS - scale.text
                },
            );

        let log_width = if side > 0 && scene.log.is_some() {
            (size.width - board.width - 2 * SIDE_LOG_GAP).min(SIDE_LOG_WIDTHS.1)
        } else {
            0
        };
        let used = board.width
            + if log_width > 0 {
                SIDE_LOG_GAP + log_width
            } else {
                0
            };
        let x = (size.width - used) / 2;
        // Words may be wider than a small board.
        let words = if side > 0 {
            Rect::new(x, 0, board.width, 0)
        } else {
            centred(size.width, board.width.max(80))
        };
        let words = if words.width >= 60 {
            Rect {
                x: words.x + 1,
                width: words.width - 2,
                ..words
            }
        } else {
            words
        };

        let top = 1 + breath + spare / 2;
        let mut y = top;
        let mut rows = |height: u16| {
            y += height;
            Rect {
                y: y - height,
                height,
                ..words
            }
        };
        let (north, board_rows, south) = (rows(seat), rows(board.height), rows(seat));
        rows(breath);
        let (chart, text) = (rows(chart), rows(text));

        let margin = u16::from(size.width >= 60);
        let bar = |y| Rect::new(margin, y, size.width - 2 * margin, 1);
        let chart_is_strip = scene.chart.is_some() && chart.is_empty();
        Some(Self {
            header: (!chart_is_strip).then(|| bar(0)),
            seats: (seat > 0).then_some(ByPlayer { south, north }),
            board: Geometry::new(
                scale,
                Position {
                    x: if side > 0 {
                        x
                    } else {
                        (size.width - board.width) / 2
                    },
                    y: board_rows.y,
                },
                scene.board.direction,
            ),
            chart: scene
                .chart
                .as_ref()
                .map(|_| if chart_is_strip { bar(0) } else { chart }),
            text,
            side_log: (log_width > 0).then(|| {
                Rect::new(
                    x + board.width + SIDE_LOG_GAP,
                    top,
                    log_width,
                    text.bottom() - top,
                )
            }),
            footer: bar(size.height - 1),
        })
    }
}

fn centred(room: u16, width: u16) -> Rect {
    Rect::new(room.saturating_sub(width) / 2, 0, width.min(room), 0)
}
