//! One player's line, above or below the board: who they are, and how near they are to winning.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{LineGauge, Widget};

use crate::rules::Player;
use crate::ui::Look;
use crate::ui::text::{shorten, width};
use crate::ui::theme::{Paint, Tone};
use crate::words::count;

/// What is said of a player who has the preview of the whole turn.
pub const WITH_HELP: &str = "with help";
/// A narrower bar has no gauge, and leaves the room to the name.
const GAUGE_FROM: u16 = 50;
/// No note beside a name cuts it shorter than this.
const SHORTEST_NAME: u16 = 8;

/// A player's name and standing on the left, and their race to the target on the right.
pub struct ScoreBar<'a> {
    pub player: Player,
    pub name: &'a str,
    /// What this player is doing, if the game is waiting for them: `to sow`.
    pub status: Option<&'a str>,
    pub wins: u32,
    /// Whether this player has the preview of the whole turn as a help.
    pub is_helped: bool,
    pub shells: u8,
    /// There is none under the goal `empty-row`.
    pub target: Option<u8>,
    /// The shells that they still need, once those are few.
    pub to_go: Option<u8>,
    pub look: Look,
}

impl Widget for &ScoreBar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        use Constraint::{Fill, Length};
        let Some(target) = self.target else {
            self.render_player(area, buf);
            return;
        };
        let score = Line::from_iter([
            Span::styled(
                format!(" {:>2}", self.shells),
                self.look.style(Tone::Strong),
            ),
            Span::raw(format!(" of {target}")),
        ]);
        let call = match self.to_go {
            Some(shells) => format!(" {shells} to go "),
            None => String::new(),
        };
        let has_gauge = area.width >= GAUGE_FROM;
        let race_width = if has_gauge {
            area.width / 4
        } else {
            width(&call)
        };
        let widths = [Fill(1), Length(race_width), Length(score.width() as u16)];
        let [left, race, right] = Layout::horizontal(widths).areas(area);

        self.render_player(left, buf);
        if has_gauge {
            self.render_gauge(target, race, buf);
        }
        // This covers the start of the gauge, which by now is sure to be filled.
        Span::styled(call, self.look.patch(Paint::Prize)).render(race, buf);
        score.render(right, buf);
    }
}

impl ScoreBar<'_> {
    fn render_gauge(&self, target: u8, area: Rect, buf: &mut Buffer) {
        LineGauge::default()
            .ratio((f64::from(self.shells) / f64::from(target)).min(1.0))
            .label("")
            .filled_symbol("━")
            .filled_style(self.look.style(Tone::Of(self.player)))
            .unfilled_symbol("·")
            .unfilled_style(self.look.style(Tone::Quiet))
            .render(area, buf);
    }

    fn render_player(&self, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let (before, after, style) = match self.status {
            Some(status) => (
                " ► ",
                format!(" {status} "),
                look.patch(Paint::Player(self.player)),
            ),
            None => ("   ", String::new(), look.style(Tone::Of(self.player))),
        };
        // One column stays clear before the race.
        let room = area.width.saturating_sub(width(before) + width(&after) + 1);
        let least_name = width(self.name).min(SHORTEST_NAME);
        let notes = self.notes(room.saturating_sub(least_name));
        let name = shorten(self.name, room - width(&notes));
        let line = Line::from_iter([
            Span::styled(format!("{before}{name}{after}"), style),
            Span::styled(notes, look.style(Tone::Quiet)),
        ]);
        line.render(area, buf);
    }

    /// As much as fits in so many columns of what follows the name, the most needed first.
    fn notes(&self, room: u16) -> String {
        let mut wanted = Vec::new();
        if self.is_helped {
            wanted.push(WITH_HELP.to_owned());
        }
        if self.wins > 0 {
            wanted.push(count(self.wins, "win"));
        }
        let mut notes = String::new();
        for note in wanted {
            let longer = format!("{notes}  {note}");
            if width(&longer) <= room {
                notes = longer;
            }
        }
        notes
    }
}
