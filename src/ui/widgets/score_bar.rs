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
    pub look: Look,
}

impl Widget for &ScoreBar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        use Constraint::{Fill, Length};
        let look = self.look;
        let own = look.style(Tone::Of(self.player));
        let mut who = area;
        if let Some(target) = self.target {
            let needs = format!(" needs {target}");
            let widths = [Fill(1), Length(area.width / 4), Length(width(&needs))];
            let [left, middle, right] = Layout::horizontal(widths).areas(area);
            LineGauge::default()
                .ratio((f64::from(self.shells) / f64::from(target)).min(1.0))
                .label("")
                .filled_symbol("━")
                .filled_style(own)
                .unfilled_symbol("·")
                .unfilled_style(look.style(Tone::Quiet))
                .render(middle, buf);
            Line::from(needs).render(right, buf);
            who = left;
        }

        let mut notes = String::new();
        if self.wins > 0 {
            notes += &format!("  {}", count(self.wins, "win"));
        }
        if self.is_helped {
            notes += "  with help";
        }
        let beside_name = width(self.status.unwrap_or_default()) + width(&notes) + 6;
        let name = shorten(self.name, who.width.saturating_sub(beside_name));
        let patch = look.patch(Paint::Player(self.player));
        let name = match self.status {
            Some(status) => Span::styled(format!(" ► {name} {status} "), patch),
            None => Span::styled(format!("   {name}"), own),
        };
        Line::from_iter([name, Span::styled(notes, look.style(Tone::Quiet))]).render(who, buf);
    }
}
