//! Text to read, in a pop-up: a screen's keys, or the rules.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::ScrollbarOrientation::VerticalRight;
use ratatui::widgets::{Paragraph, Scrollbar, ScrollbarState, StatefulWidget, Widget};

use super::{Handled, Kind, STAY, Screen, Transition};
use crate::rules::Position;
use crate::ui::command::{Binding, Command, LIST_KEYS, Place, SOW, moved_in_list, with_list_keys};
use crate::ui::context::Context;
use crate::ui::text::wrap;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Drawn, Popup};
use crate::words::{self, Block, capitalised};

const WIDTH: u16 = 72;
const KEY_WIDTH: u16 = 7;

/// The few keys that a game needs. The menu has the rest.
const MATCH_KEYS: [(Command, &str); 5] = [
    (SOW, "sow that hole, as a click does"),
    (
        Command::Left,
        "point at a hole to see where its shells end; Enter sows it",
    ),
    (Command::Undo, "take back a turn"),
    (
        Command::Hint,
        "ask for a clue, and again for the hole to sow",
    ),
    (Command::Back, "open the menu, which has everything else"),
];

/// Some keys and what they do, and then some text. It scrolls if it must.
pub struct Help {
    title: &'static str,
    keys: Vec<Binding>,
    text: Vec<Block>,
    /// The index of the first line on show.
    top: usize,
}

impl Help {
    pub fn new(title: &'static str, text: Vec<Block>) -> Self {
        Self {
            title,
            keys: Vec::new(),
            text,
            top: 0,
        }
    }

    /// A screen's keys, and then the rules of its game in a paragraph.
    pub fn keys(bindings: &[Binding], is_match: bool, position: Position) -> Self {
        let rules = Block::Paragraph(words::rules_in_short(position));
        let mut help = Self::new("Help", vec![Block::Heading("The rules".into()), rules]);
        if is_match {
            help.keys = MATCH_KEYS.map(|(key, label)| key.in_menu(label)).into();
        } else {
            let has_key = |binding: &&Binding| !binding.command.to_string().is_empty();
            let listed = bindings
                .iter()
                .filter(|binding| binding.place >= Place::Menu);
            help.keys = listed.filter(has_key).cloned().collect();
        }
        let quit = "quit; every turn of a match is already saved";
        help.keys.push(Command::Quit.in_menu(quit));
        help
    }

    fn lines(&self, cx: &Context) -> Vec<Line<'static>> {
        let width = Popup::width_in(cx.size.width, WIDTH);
        let mut lines = Vec::new();
        for Binding { command, label, .. } in &self.keys {
            let mut key = command.to_string();
            for line in wrap(&(capitalised(label) + "."), width - KEY_WIDTH) {
                let column = format!("{:1$}", std::mem::take(&mut key), KEY_WIDTH.into());
                lines.push(Span::styled(column, cx.look.style(Tone::Alert)) + Span::from(line));
            }
        }
        for block in &self.text {
            let (rows, tone) = match block {
                Block::Heading(text) => (wrap(text, width), Tone::Strong),
                Block::Paragraph(text) => (wrap(text, width), Tone::Plain),
                Block::Diagram(rows) => (rows.clone(), Tone::Quiet),
            };
            if tone == Tone::Strong && !lines.is_empty() {
                lines.push(Line::default());
            }
            let style = cx.look.style(tone);
            lines.extend(rows.into_iter().map(|row| Line::styled(row, style)));
        }
        lines
    }

    /// How many places there are to scroll to. The frame and the footer take three rows.
    fn scroll_places(&self, cx: &Context) -> usize {
        let room = cx.size.height.saturating_sub(3);
        self.lines(cx).len().saturating_sub(room.into()) + 1
    }
}

impl Screen for Help {
    fn kind(&self) -> Kind {
        Kind::Popup
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        use Command::*;
        with_list_keys([
            Up.in_footer("scroll").when(self.scroll_places(cx) > 1),
            Back.in_footer("close"),
            Confirm.unlisted(),
        ])
    }

    fn handle(&mut self, command: Command, cx: &mut Context) -> Handled {
        if !LIST_KEYS.contains(&command) {
            return Ok(Transition::Close);
        }
        self.top = moved_in_list(self.top, self.scroll_places(cx), command);
        STAY
    }

    fn render(&mut self, cx: &Context, area: Rect, buf: &mut Buffer, _: &mut Drawn) {
        let mut lines = self.lines(cx);
        let places = self.scroll_places(cx);
        let popup = Popup::new(self.title, WIDTH, lines.len(), cx.look);
        let inner = popup.inner(area);
        let top = self.top.min(places - 1);
        popup.render(area, buf);
        Paragraph::new(lines.split_off(top)).render(inner, buf);
        if places > 1 {
            let mut state = ScrollbarState::new(places).position(top);
            let bar = Scrollbar::new(VerticalRight).track_symbol(None);
            bar.render(inner.outer(Margin::new(2, 0)), buf, &mut state);
        }
    }
}
