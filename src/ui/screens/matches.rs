//! The list of saved matches.

use crossterm::event::KeyEvent;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{Row, StatefulWidget, Table, TableState, Widget};

use super::menu::{Item, Menu};
use super::review::ReviewScreen;
use super::{Handled, Help, Kind, STAY, Screen, Transition, open};
use crate::coach::PastGame;
use crate::game::text::clean;
use crate::session::Action;
use crate::store::{Summary, printable, record};
use crate::ui::app::Effect;
use crate::ui::command::{Binding, Command, moved_in_list, with_list_keys};
use crate::ui::context::Context;
use crate::ui::text::{edit_name, extend_name, paragraph, sentence_names};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Drawn, Popup};
use crate::words::{self, Block};

const WIDTH: u16 = 90;
const HEADINGS: [&str; 5] = ["#", "Players", "Score", "State", "Played"];

#[derive(Default)]
pub struct Matches {
    /// Those that fit the name, each with its number in the whole list.
    rows: Vec<(usize, Summary)>,
    selected: usize,
    name: String,
    is_typing: bool,
}

impl Matches {
    pub fn new(cx: &mut Context) -> Self {
        let mut matches = Self::default();
        cx.session.library.refresh();
        matches.find(cx);
        matches
    }

    fn find(&mut self, cx: &Context) {
        let rows = cx.session.library.listing().rows_of(&self.name);
        self.rows = Vec::from_iter(rows.into_iter().map(|(number, it)| (number, it.clone())));
        self.selected = self.selected.min(self.rows.len().saturating_sub(1));
    }

    fn chosen(&self) -> Option<&Summary> {
        self.rows.get(self.selected).map(|(_, row)| row)
    }

    /// A command that is about the chosen match.
    fn act_on(&mut self, row: &Summary, command: Command, cx: &mut Context) -> Handled {
        use Command::*;
        let id = row.id.clone();
        match command {
            Confirm => cx.act(Action::Open(id)).map(|_| Transition::ToMatch),
            Replay => open(super::Replay::new(PastGame::saved(&cx.session, &id)?)),
            Review => open(ReviewScreen::new(PastGame::saved(&cx.session, &id)?)),
            Copy => {
                let text = record::write(&cx.session.library.load(&id)?, None);
                let file = printable(&id.path);
                cx.tell(format!("Sent to the clipboard. The file is {file}"));
                Ok(Transition::Effect(Effect::Copy(text)))
            }
            Delete => {
                let question = format!("Delete {}?", words::summary(row));
                let yes = Item::new(Yes, "Yes, delete it", Some(Yes));
                let no = Item::new(No, "No, keep it", None);
                open(Menu::question("Delete", question, vec![yes, no]))
            }
            Yes => {
                cx.act(Action::Delete(id))?;
                cx.tell(format!("Press {Undo} to bring it back."));
                self.find(cx);
                STAY
            }
            _ => STAY,
        }
    }

    fn standings(&self, cx: &Context) -> Help {
        let (listing, mut text) = (cx.session.library.listing(), Vec::new());
        for standing in listing.standings_of(&self.name) {
            let names = sentence_names(&standing.pair.names());
            text.push(Block::Heading(words::standing_line(&standing, &names)));
            text.push(Block::Paragraph(words::recent_form(&standing, &names)));
        }
        if text.is_empty() {
            text.push(Block::Paragraph(words::no_standings(listing)));
        }
        Help::new("Standings", text)
    }

    /// The words under the list.
    fn caption(&self, cx: &Context) -> (Tone, String) {
        let listing = cx.session.library.listing();
        match self.chosen().map(|row| &row.details) {
            _ if !cx.notices.is_empty() => (Tone::Alert, cx.notices.join(" ")),
            None => (Tone::Plain, words::empty_list(listing, &self.name)),
            Some(Err(damage)) => (Tone::Alert, damage.to_string()),
            Some(Ok(details)) => {
                let names = sentence_names(&details.pair.names());
                (Tone::Plain, words::match_state(details, &names))
            }
        }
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
            Replay.in_footer("replay").when(has_row),
            Review.in_footer("review").when(has_row),
            Standings.in_footer("standings"),
            Find.in_footer("find"),
            Copy.in_footer("copy").when(has_row),
            Delete.in_footer("delete").when(has_row),
            Undo.in_menu("bring back the match deleted last"),
            Back.in_footer("back"),
        ])
    }

    fn type_key(&mut self, key: KeyEvent, cx: &mut Context) -> bool {
        let is_help = Command::Help.given_by(key).is_some();
        let is_taken = self.is_typing && !is_help && edit_name(&mut self.name, key);
        if is_taken {
            self.find(cx);
        }
        is_taken
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Handled {
        if self.is_typing {
            extend_name(&mut self.name, &clean(text));
            self.find(cx);
        }
        STAY
    }

    fn handle(&mut self, mut command: Command, cx: &mut Context) -> Handled {
        // A second click on a row opens it.
        if command == Command::Choose(self.selected) {
            command = Command::Confirm;
        }
        self.selected = moved_in_list(self.selected, self.rows.len(), command);
        match (command, self.chosen().cloned()) {
            (Command::Find, _) => self.is_typing = true,
            (Command::Confirm, _) if self.is_typing => self.is_typing = false,
            (Command::Back, _) if self.is_typing || !self.name.is_empty() => {
                (self.name, self.is_typing) = (String::new(), false);
                self.find(cx);
            }
            (Command::Back, _) => return Ok(Transition::Close),
            (Command::Standings, _) => return open(self.standings(cx)),
            (Command::Undo, _) => {
                cx.act(Action::Restore)?;
                self.find(cx);
            }
            (_, Some(row)) => return self.act_on(&row, command, cx),
            (_, None) => {}
        }
        STAY
    }

    fn render(&mut self, cx: &Context, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let title = match (self.is_typing, self.name.as_str()) {
            (true, name) => format!("Find a player: {name}_"),
            (false, "") => "Saved matches".to_owned(),
            (false, name) => format!("Saved matches of {name}"),
        };
        let popup = Popup::new(&title, WIDTH, (self.rows.len() + 4).max(10), cx.look);
        popup.render(area, buf);
        let parts = Layout::vertical([Fill(1), Length(2)]).spacing(u16::from(area.height > 15));
        let [list, caption] = parts.areas(popup.inner(area));

        // Only the page on show is built, since there may be thousands of rows.
        let [_heading, rows] = Layout::vertical([Length(1), Fill(1)]).areas(list);
        let page = usize::from(rows.height).max(1);
        let first = self.selected / page * page;
        let last_number = self.rows.last().map_or(1, |&(number, _)| number);
        let digits = last_number.to_string().len() as u16;
        let widths = [Length(digits), Fill(1), Length(7), Length(10), Length(16)];
        let widths = &widths[..if list.width < 70 { 3 } else { 5 }];
        let table = Table::new(self.rows[first..].iter().take(page).map(cells), widths)
            .header(Row::new(HEADINGS).style(cx.look.style(Tone::Quiet)))
            .column_spacing(2)
            .row_highlight_style(cx.look.selected())
            .highlight_symbol("► ");
        let mut state = TableState::new().with_selected(self.selected - first);
        StatefulWidget::render(table, list, buf, &mut state);
        drawn.add_rows(rows, first..self.rows.len());

        let (tone, text) = self.caption(cx);
        let text = paragraph(text).style(cx.look.style(tone));
        text.render(caption, buf);
    }
}

fn cells((number, row): &(usize, Summary)) -> Row<'static> {
    let pairing = |it| words::pairing(it, &sentence_names(&it.pair.names()));
    let [score, players] = row.details.as_ref().map(pairing).unwrap_or_default();
    let state = row.state().to_owned();
    Row::new([number.to_string(), players, score, state, row.played()])
}
