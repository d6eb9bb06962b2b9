//! Where each part of the board lies, in cells. The blocks and the picture both go by it.
//!
//! From either long edge inwards, the rows are: the rim, if there is room for one; the holes'
//! names; the bowls; their counts; and the lane, where the hand travels.

use ratatui::layout::{Constraint, Position, Rect, Size};

use super::Hand;
use crate::rules::{Direction, Pit, Player};

/// The widest spacing of holes. A larger board is no easier to read.
const WIDEST_PITCH: u16 = 25;
const COMPACT_ROWS: u16 = 8;

/// A board's size and place in the window, from which the place of each of its parts follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardLayout {
    pub area: Rect,
    /// From the middle of one hole to the middle of the next.
    pub pitch: u16,
    bowl_rows: u16,
    pub rim_rows: u16,
    pub lane_rows: u16,
    /// It says which tachi is whose.
    pub direction: Direction,
}

impl BoardLayout {
    /// The widest board that fits in some room, and leaves rows for the words under it.
    pub fn fitting(room: Size, direction: Direction) -> Self {
        let layout = |pitch: u16, bowl_rows, rim_rows, lane_rows: u16| {
            let width = (9 * pitch + 6 + 2 * (pitch / 3 + 1)).min(room.width);
            let height = match lane_rows {
                0 => COMPACT_ROWS,
                _ => 2 * (rim_rows + bowl_rows + 2) + lane_rows,
            };
            Self {
                // The width is odd, like that of a bowl, so that everything has a middle column.
                area: Rect::new(0, 0, width.saturating_sub(1) | 1, height),
                pitch,
                bowl_rows,
                rim_rows,
                lane_rows,
                direction,
            }
        };
        let edges = if room.width < 80 { 6 } else { 8 };
        let widest = (room.width.saturating_sub(edges) / 9).min(WIDEST_PITCH);
        for pitch in (6..=widest).rev() {
            // In a short window the rim and the lane give way before the bowls do.
            let tightest = if pitch > 6 { (1, 1, 4) } else { (0, 1, 3) };
            for (rim_rows, lane_rows, word_rows) in [(2, 3, 11), (1, 3, 8), (1, 1, 4), tightest] {
                // A cell is about twice as tall as it is wide.
                let board = layout(pitch, pitch / 2, rim_rows, lane_rows);
                if board.area.height + word_rows <= room.height {
                    return board;
                }
            }
        }
        layout((room.width.saturating_sub(4) / 9).clamp(4, 8), 3, 0, 0)
    }

    pub fn placed_in(mut self, rows: Rect) -> Self {
        let place = rows.centered_horizontally(Constraint::Length(self.area.width));
        self.area.x = place.x;
        self.area.y = place.y;
        self
    }

    pub fn turned(self, direction: Direction) -> Self {
        Self { direction, ..self }
    }

    /// The smallest board has no lane, and its bowls hold numerals in place of shells.
    pub fn is_compact(&self) -> bool {
        self.lane_rows == 0
    }

    /// The middle column of a pit.
    pub fn column(&self, pit: Pit) -> u16 {
        let middle = self.area.x + self.area.width / 2;
        let pitch = self.pitch;
        let reach = 4 * pitch + u16::from(pitch > 4);
        match pit {
            Pit::Hole(_, hole) => middle + u16::from(hole.number()) * pitch - 4 * pitch,
            Pit::Tachi(player) if self.direction.runs_right(player) => middle + reach,
            Pit::Tachi(_) => middle - reach,
        }
    }

    /// So many rows, so far in from a player's edge of the board.
    fn rows(&self, player: Player, depth: u16, height: u16) -> Rect {
        let y = match player {
            Player::North => self.area.y + depth,
            Player::South => self.area.bottom() - depth - height,
        };
        Rect::new(self.area.x, y, self.area.width, height)
    }

    /// The part of some rows that belongs to a pit.
    fn across(&self, pit: Pit, rows: Rect) -> Rect {
        let half = (self.pitch - 1) / 2;
        let (left, right) = match pit {
            Pit::Hole(..) => (half, half),
            _ if self.pitch > 4 => (half + 1, half + 1),
            // The narrowest board has one column to spare for each tachi, on the outside.
            Pit::Tachi(player) if self.direction.runs_right(player) => (half, half + 1),
            Pit::Tachi(_) => (half + 1, half),
        };
        let x = self.column(pit) - left;
        let width = left + 1 + right;
        Rect { x, width, ..rows }
    }

    /// The cells that a pit's bowl touches.
    pub fn bowl(&self, pit: Pit) -> Rect {
        let depth = self.rim_rows + 1;
        let height = match pit {
            Pit::Hole(..) => self.bowl_rows,
            Pit::Tachi(_) => self.area.height - 2 * depth,
        };
        self.across(pit, self.rows(pit.owner(), depth, height))
    }

    /// Where a hole is named.
    pub fn label(&self, pit: Pit) -> Rect {
        self.across(pit, self.rows(pit.owner(), self.rim_rows, 1))
    }

    /// Where a pit's count is written: a hole's by the lane, and a tachi's on its owner's side.
    /// On the smallest board, both are in the bowl.
    pub fn count(&self, pit: Pit) -> Rect {
        let row = match pit {
            // The target is written under it, so both are near the top.
            Pit::Tachi(_) if self.is_compact() => self.rows(Player::North, 2, 1),
            Pit::Tachi(player) => self.rows(player, self.rim_rows, 1),
            Pit::Hole(player, _) if self.is_compact() => self.rows(player, 2, 1),
            Pit::Hole(player, _) => self.rows(player, self.rim_rows + 1 + self.bowl_rows, 1),
        };
        self.across(pit, row)
    }

    /// The arrow that follows a hole, in the direction of sowing.
    pub fn arrow(&self, hole: Pit) -> Position {
        let row = if self.is_compact() {
            self.lane(hole)
        } else {
            self.count(hole)
        };
        let x = if self.direction.runs_right(hole.owner()) {
            self.column(hole) + self.pitch / 2
        } else {
            self.column(hole) - self.pitch / 2
        };
        Position::new(x, row.y)
    }

    /// The stretch of the lane beside a pit, where the hand passes it.
    pub fn lane(&self, pit: Pit) -> Rect {
        let depth = (self.area.height - self.lane_rows.max(1)) / 2;
        match pit {
            Pit::Hole(player, _) => self.across(pit, self.rows(player, depth, 1)),
            Pit::Tachi(_) => self.across(pit, self.middle()),
        }
    }

    /// Where a word about a pit stands: a hole's in the lane, and a tachi's at its far end, where
    /// it hides no shell.
    pub fn sign(&self, pit: Pit) -> Rect {
        match pit {
            Pit::Hole(..) => self.lane(pit),
            Pit::Tachi(player) => self.across(pit, self.rows(player.other(), self.rim_rows, 1)),
        }
    }

    /// The middle row, between the two tachi.
    pub fn middle(&self) -> Rect {
        let half = 3 * self.pitch + self.pitch / 2 - 1;
        let row = self.rows(Player::North, (self.area.height - 1) / 2, 1);
        Rect::new(row.x + row.width / 2 - half, row.y, 2 * half + 1, 1)
    }

    /// Where the hand has got to. It eases in and out.
    pub fn hand(&self, hand: &Hand) -> Position {
        let share = hand.progress * hand.progress * (3.0 - 2.0 * hand.progress);
        let along = |from: u16, to: u16| {
            (f32::from(from) * (1.0 - share) + f32::from(to) * share + 0.5) as u16
        };
        Position::new(
            along(self.column(hand.from), self.column(hand.to)),
            along(self.lane(hand.from).y, self.lane(hand.to).y),
        )
    }

    /// All that a click on a pit may land on: its half of the board, with the gap beside it.
    pub fn click_area(&self, pit: Pit) -> Rect {
        let Pit::Hole(player, _) = pit else {
            return self.bowl(pit);
        };
        let half = self.rows(player, 0, self.area.height / 2);
        let x = self.column(pit) - self.pitch / 2;
        Rect::new(x, half.y, self.pitch, half.height)
    }
}
