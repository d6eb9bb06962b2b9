//! A list to choose from, in a pop-up: the menu, or the answers to a question.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Span, Text};
use ratatui::widgets::{List, ListState, StatefulWidget, Widget};

use super::{Handled, Kind, STAY, Screen, Transition};
use crate::ui::command::{Binding, Command, Place, moved_in_list, point_at, with_list_keys};
use crate::ui::context::Context;
use crate::ui::text::{shorten, width, wrap};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Drawn, Popup, keep_full};
use crate::words::capitalised;

const QUESTION_WIDTH: u16 = 46;
/// The columns before a label: the pointer, the key and a space.
const INDENT: u16 = 6;

/// Choosing an item closes it, and gives that item's command to the screen beneath.
pub struct Menu {
    title: &'static str,
    question: Option<String>,
    items: Vec<Item>,
    /// Which item is selected, and how far the list has scrolled.
    state: ListState,
}

/// One line of a [`Menu`].
pub struct Item {
    /// The command whose key chooses the item, if it has a key.
    key: Option<Command>,
    label: String,
    /// What the screen beneath is then given, if anything.
    reply: Option<Command>,
}

impl Item {
    /// An item that gives a command, and shares its key.
    pub fn new(command: Command, label: &str) -> Self {
        Self {
            key: Some(command),
            label: capitalised(label),
            reply: Some(command),
        }
    }

    /// The answer that `y` gives.
    pub fn yes(reply: Command, label: &str) -> Self {
        Self {
            key: Some(Command::Yes),
            ..Self::new(reply, label)
        }
    }

    /// The answer that `n` gives. With no reply, it only closes the question.
    pub fn no(reply: Option<Command>, label: &str) -> Self {
        Self {
            reply,
            ..Self::new(Command::No, label)
        }
    }

    /// An item whose label is shown just as it is, because it begins with someone's name.
    pub fn named(reply: Command, label: String) -> Self {
        Self {
            key: None,
            label,
            reply: Some(reply),
        }
    }

    fn key_name(&self) -> String {
        self.key.map(|key| key.to_string()).unwrap_or_default()
    }
}

impl Menu {
    pub fn new(title: &'static str, items: Vec<Item>) -> Self {
        Self {
            title,
            question: None,
            items,
            state: ListState::default().with_selected(Some(0)),
        }
    }

    /// All that a screen lists in its menu or its footer.
    pub fn of(mut bindings: Vec<Binding>) -> Self {
        bindings.retain(|binding| binding.place >= Place::Menu && binding.command.suits_a_menu());
        let item = |binding: &Binding| Item::new(binding.command, &binding.label);
        Self::new("Menu", bindings.iter().map(item).collect())
    }

    /// The last answer should be the harmless one, since Enter gives it.
    pub fn question(title: &'static str, question: String, items: Vec<Item>) -> Self {
        let mut menu = Self::new(title, items);
        menu.question = Some(question);
        menu.state.select(menu.items.len().checked_sub(1));
        menu
    }

    /// Has Enter give the first answer, for a question to which that is the likely one.
    pub fn suggesting_first(mut self) -> Self {
        self.state.select_first();
        self
    }

    fn selected(&self) -> usize {
        self.state.selected().unwrap_or(0)
    }

    /// The columns that the contents would like.
    fn width(&self) -> u16 {
        if self.question.is_some() {
            return QUESTION_WIDTH;
        }
        let widest = self.items.iter().map(|item| width(&item.label)).max();
        (INDENT + widest.unwrap_or(0) + 2).max(width(self.title))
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
        let keys = self.items.iter().filter_map(|item| item.key);
        bindings.extend(keys.map(Command::unlisted));
        bindings
    }

    fn handle(&mut self, command: Command, _: &mut Context) -> Handled {
        let selected = moved_in_list(self.selected(), self.items.len(), command);
        self.state.select(Some(selected));
        let chosen = match command {
            Command::Back => return Ok(Transition::Close),
            Command::Confirm | Command::Choose(_) => self.items.get(selected),
            key => self.items.iter().find(|item| item.key == Some(key)),
        };
        let Some(item) = chosen else {
            return STAY;
        };
        Ok(item.reply.map_or(Transition::Close, Transition::CloseWith))
    }

    fn hover(&mut self, command: Command, _: &Context) -> bool {
        let mut selected = self.selected();
        let is_change = point_at(command, &mut selected);
        self.state.select(Some(selected));
        is_change
    }

    fn render(&mut self, cx: &Context, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let width = Popup::width_in(area.width, self.width());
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
        let key_width = self.items.iter().map(|item| item.key_name().len()).max();
        let key_width = key_width.unwrap_or(0);
        let line = |item: &Item| {
            let key = format!("{:key_width$} ", item.key_name());
            let label = shorten(&item.label, width.saturating_sub(key_width as u16 + 3));
            Span::styled(key, cx.look.style(Tone::Alert)) + Span::from(label)
        };
        let list = List::new(self.items.iter().map(line))
            .highlight_style(cx.look.selected())
            .highlight_symbol("► ");
        keep_full(self.state.offset_mut(), self.items.len(), below);
        StatefulWidget::render(list, below, buf, &mut self.state);
        drawn.add_rows(
            below,
            self.state.offset()..self.items.len(),
            Command::Choose,
        );
    }
}
