//! The list of saved matches.

use crossterm::event::KeyEvent;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{Row, StatefulWidget, Table, TableState, Widget};

use super::menu::{Item, Menu};
use super::review::ReviewScreen;
use super::{Handled, Kind, Replay, STAY, Screen, Transition, open};
use crate::coach::PastGame;
use crate::session::Action;
use crate::store::{Summary, record};
use crate::ui::app::Effect;
use crate::ui::command::{Binding, Command, moved_in_list, with_list_keys};
use crate::ui::context::Context;
use crate::ui::name_field::NameField;
use crate::ui::text::{paragraph, sentence_names};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Drawn, Popup, keep_full};
use crate::words;

const WIDTH: u16 = 90;
const HEADINGS: [&str; 5] = ["#", "Players", "Score", "State", "Played"];

/// A table of the matches, which can be narrowed to one player's.
pub struct Matches {
    /// Those that fit the name, each with its number in the whole list.
    rows: Vec<(usize, Summary)>,
    /// Which row is selected, and how far the table has scrolled.
    state: TableState,
    /// What is said in place of the rows, if there are none.
    why_empty: String,
    name: NameField,
    is_typing: bool,
}

impl Matches {
    pub fn new(cx: &mut Context) -> Self {
        let mut matches = Self {
            rows: Vec::new(),
            state: TableState::new(),
            why_empty: String::new(),
            name: NameField::default(),
            is_typing: false,
        };
        cx.session.library.refresh();
        matches.find(cx);
        matches
    }

    fn find(&mut self, cx: &Context) {
        let listing = cx.session.library.listing();
        let rows = listing.rows_of(self.name.text());
        self.why_empty = words::empty_list(listing, self.name.text());
        self.rows = rows
            .into_iter()
            .map(|(number, row)| (number, row.clone()))
            .collect();
        let last = self.rows.len().saturating_sub(1);
        self.state.select(Some(self.selected().min(last)));
    }

    fn selected(&self) -> usize {
        self.state.selected().unwrap_or(0)
    }

    fn chosen(&self) -> Option<&Summary> {
        self.rows.get(self.selected()).map(|(_, row)| row)
    }

    /// A command that is about the chosen match.
    fn act_on_chosen(&mut self, command: Command, cx: &mut Context) -> Handled {
        let Some(row) = self.chosen().cloned() else {
            return STAY;
        };
        match command {
            Command::Confirm => {
                cx.act(Action::Open(row.id))?;
                Ok(Transition::ToMatch)
            }
            Command::Replay => open(Replay::new(PastGame::saved(&cx.session, &row.id)?)),
            Command::Review => open(ReviewScreen::new(PastGame::saved(&cx.session, &row.id)?)),
            Command::Copy => {
                let text = record::write(&cx.session.library.load(&row.id)?, None);
                cx.tell(words::copied(Some(&row.id.path)));
                Ok(Transition::Effect(Effect::Copy(text)))
            }
            Command::Delete => {
                let question = format!("Delete {}?", words::summary(&row));
                let yes = Item::yes(Command::DeleteMatch, "Yes, delete it");
                let no = Item::no(None, "No, keep it");
                open(Menu::question("Delete", question, vec![yes, no]))
            }
            Command::DeleteMatch => {
                cx.act(Action::Delete(row.id))?;
                cx.tell(format!("Press {} to bring it back.", Command::Undo));
                self.find(cx);
                STAY
            }
            _ => STAY,
        }
    }

    /// What can be done that the footer has no room for.
    fn more(&self) -> Menu {
        let mut items = Vec::new();
        if self.chosen().is_some() {
            items.push(Item::new(Command::Copy, "copy this match"));
            items.push(Item::new(Command::Delete, "delete it"));
        }
        items.push(Item::new(Command::Undo, "bring back the last deleted"));
        Menu::new("More", items)
    }

    fn title(&self) -> String {
        match self.name.text() {
            _ if self.is_typing => format!("Find a player: {}", self.name.line(WIDTH)),
            "" => "Saved matches".to_owned(),
            name => format!("Saved matches of {name}"),
        }
    }

    /// The words under the list.
    fn caption(&self, cx: &Context) -> (Tone, String) {
        match self.chosen().map(|row| &row.details) {
            _ if !cx.notices.is_empty() => (Tone::Alert, cx.notices.join(" ")),
            None => (Tone::Plain, self.why_empty.clone()),
            Some(Err(damage)) => (Tone::Alert, damage.to_string()),
            Some(Ok(details)) => {
                let names = sentence_names(&details.pair.names());
                (Tone::Plain, words::match_state(details, &names))
            }
        }
    }

    fn render_table(&mut self, cx: &Context, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let [_heading, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        // There may be thousands of rows, so only those that could be on show get their cells.
        let height = usize::from(body.height);
        let selected = self.selected();
        let could_show = selected.saturating_sub(height)..=selected + height;
        let rows = self
            .rows
            .iter()
            .enumerate()
            .map(|(index, (number, summary))| {
                if could_show.contains(&index) {
                    cells(*number, summary)
                } else {
                    Row::new([""; 0])
                }
            });

        let last_number = self.rows.last().map_or(1, |&(number, _)| number);
        let digits = last_number.to_string().len() as u16;
        let widths = [Length(digits), Fill(1), Length(7), Length(10), Length(16)];
        let columns = if area.width < 70 { 3 } else { widths.len() };
        let table = Table::new(rows, &widths[..columns])
            .header(Row::new(HEADINGS).style(cx.look.style(Tone::Quiet)))
            .column_spacing(2)
            .row_highlight_style(cx.look.selected())
            .highlight_symbol("► ");
        keep_full(self.state.offset_mut(), self.rows.len(), body);
        StatefulWidget::render(table, area, buf, &mut self.state);
        drawn.add_rows(body, self.state.offset()..self.rows.len(), Command::Row);
    }
}

impl Screen for Matches {
    fn kind(&self) -> Kind {
        Kind::Page
    }

    fn bindings(&self, _: &Context) -> Vec<Binding> {
        use Command::*;
        if self.is_typing {
            return with_list_keys([Confirm.in_footer("done"), Back.in_footer("show all")]);
        }
        let has_row = self.chosen().is_some();
        with_list_keys([
            Confirm.in_footer("resume").when(has_row),
            Right.in_footer("more"),
            Replay.in_footer("replay").when(has_row),
            Review.in_footer("review").when(has_row),
            Find.in_footer("find"),
            Delete.in_menu("delete the match").when(has_row),
            Undo.in_menu("bring back the match deleted last"),
            Back.in_footer("back"),
        ])
    }

    fn type_key(&mut self, key: KeyEvent, cx: &mut Context) -> bool {
        let is_help = Command::Help.given_by(key).is_some();
        let is_taken = self.is_typing && !is_help && self.name.take_key(key);
        if is_taken {
            self.find(cx);
        }
        is_taken
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Handled {
        if self.is_typing {
            self.name.paste(text);
            self.find(cx);
        }
        STAY
    }

    fn handle(&mut self, command: Command, cx: &mut Context) -> Handled {
        // A click on the row that is selected opens it, so a double click does.
        if command == Command::Row(self.selected()) {
            return self.act_on_chosen(Command::Confirm, cx);
        }
        self.state.select(Some(moved_in_list(
            self.selected(),
            self.rows.len(),
            command,
        )));
        match command {
            Command::Find => self.is_typing = true,
            Command::Confirm if self.is_typing => self.is_typing = false,
            Command::Back if self.is_typing || !self.name.text().is_empty() => {
                self.name = NameField::default();
                self.is_typing = false;
                self.find(cx);
            }
            Command::Back => return Ok(Transition::Close),
            Command::Right => return open(self.more()),
            Command::Undo => {
                cx.act(Action::Restore)?;
                self.find(cx);
            }
            _ => return self.act_on_chosen(command, cx),
        }
        STAY
    }

    fn render(&mut self, cx: &Context, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let popup = Popup::new(&self.title(), WIDTH, (self.rows.len() + 4).max(10), cx.look);
        popup.render(area, buf);
        let gap = if area.height > 15 { 1 } else { 0 };
        let parts = Layout::vertical([Fill(1), Length(2)]).spacing(gap);
        let [table, caption] = parts.areas(popup.inner(area));
        self.render_table(cx, table, buf, drawn);
        let (tone, text) = self.caption(cx);
        paragraph(text)
            .style(cx.look.style(tone))
            .render(caption, buf);
    }
}

fn cells(number: usize, row: &Summary) -> Row<'static> {
    let [score, players] = match &row.details {
        Ok(details) => words::pairing(details, &sentence_names(&details.pair.names())),
        Err(_) => Default::default(),
    };
    Row::new([
        number.to_string(),
        players,
        score,
        row.state().to_owned(),
        row.played(),
    ])
}
