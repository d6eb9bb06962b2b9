//! A list to choose from, in a pop-up: the menu, or the answers to a question.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Span, Text};
use ratatui::widgets::{List, ListState, StatefulWidget, Widget};

use super::{Handled, Kind, Screen, Transition};
use crate::ui::command::{Binding, Command, Place, moved_in_list, point_at, with_list_keys};
use crate::ui::context::Context;
use crate::ui::text::wrap;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Drawn, Popup};
use crate::words::capitalised;

pub struct Menu {
    title: &'static str,
    question: Option<String>,
    items: Vec<Item>,
    selected: usize,
}

pub struct Item {
    /// Its key chooses the item.
    key: Command,
    label: String,
    /// What the screen beneath is then given, if anything.
    reply: Option<Command>,
}

impl Item {
    pub fn new(key: Command, label: &str, reply: Option<Command>) -> Self {
        let label = capitalised(label);
        Self { key, label, reply }
    }
}

impl Menu {
    /// All that a screen lists in its menu or its footer.
    pub fn of(mut bindings: Vec<Binding>) -> Self {
        bindings.retain(|it| it.place >= Place::Menu && !it.command.is_navigation());
        let item = |it: &Binding| Item::new(it.command, &it.label, Some(it.command));
        Self {
            title: "Menu",
            question: None,
            items: bindings.iter().map(item).collect(),
            selected: 0,
        }
    }

    /// The last answer should be the harmless one, since Enter gives it.
    pub fn question(title: &'static str, question: String, items: Vec<Item>) -> Self {
        Self {
            title,
            question: Some(question),
            selected: items.len().saturating_sub(1),
            items,
        }
    }
}

impl Screen for Menu {
    fn kind(&self) -> Kind {
        Kind::Popup
    }

    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let mut bindings = with_list_keys([
            Command::Up.in_footer("move"),
            Command::Confirm.in_footer("choose"),
            Command::Back.in_footer("close"),
        ]);
        bindings.extend(self.items.iter().map(|item| item.key.unlisted()));
        bindings
    }

    fn handle(&mut self, command: Command, _: &mut Context) -> Handled {
        self.selected = moved_in_list(self.selected, self.items.len(), command);
        let chosen = match command {
            Command::Back => return Ok(Transition::Close),
            Command::Confirm | Command::Choose(_) => self.items.get(self.selected),
            key => self.items.iter().find(|item| item.key == key),
        };
        Ok(chosen.map_or(Transition::Stay, |item| {
            item.reply.map_or(Transition::Close, Transition::CloseWith)
        }))
    }

    fn hover(&mut self, command: Command, _: &Context) -> bool {
        point_at(command, &mut self.selected)
    }

    fn render(&mut self, cx: &Context, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let width = Popup::width_in(area.width, if self.question.is_some() { 46 } else { 34 });
        let mut question = Text::default();
        if let Some(text) = &self.question {
            question.extend(wrap(text, width));
            question.push_line("");
        }
        let rows = question.height() + self.items.len();
        let popup = Popup::new(self.title, width, rows, cx.look);
        popup.render(area, buf);

        let heights = [Length(question.height() as u16), Min(1)];
        let [above, below] = Layout::vertical(heights).areas(popup.inner(area));
        question.render(above, buf);
        let line = |item: &Item| {
            let key = Span::styled(format!("{:2} ", item.key), cx.look.style(Tone::Alert));
            key + Span::from(item.label.clone())
        };
        let list = List::new(self.items.iter().map(line))
            .highlight_style(cx.look.selected())
            .highlight_symbol("► ");
        let mut state = ListState::default().with_selected(Some(self.selected));
        StatefulWidget::render(list, below, buf, &mut state);
        drawn.add_rows(below, state.offset()..self.items.len());
    }
}
