//! The set-up form. It gathers edits, and applies them when it closes. A corrected name, the speed
//! and the previews apply at once.

mod fields;
mod questions;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, StatefulWidget, Table, TableState, Widget};

use self::fields::Field;
use super::{Handled, Kind, STAY, Screen, Transition, open};
use crate::game::{Change, Edit, Name, Refusal, Setup};
use crate::rules::Player;
use crate::session::Action;
use crate::store::{Preview, Speed};
use crate::ui::command::{Binding, Command, cycle, moved_in_list, typed, with_list_keys};
use crate::ui::context::Context;
use crate::ui::name_field::NameField;
use crate::ui::text::{paragraph, shorten};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Drawn, Popup, keep_full};

const LABEL_WIDTH: u16 = 15;
const WIDTH: u16 = 46;

/// A pop-up with a row for each [`Field`].
pub struct SetupForm {
    edits: Vec<Edit>,
    /// The set-up after those edits.
    draft: Setup,
    /// What closing the form would do to the match, unless it would simply go on.
    warning: Option<&'static str>,
    /// Rows come and go as values change, so the selection is a field and not a row's number.
    selected: Field,
    /// How far the table has scrolled.
    state: TableState,
    /// The name that is being typed for the selected seat.
    typing: Option<NameField>,
}

impl SetupForm {
    pub fn new(cx: &Context) -> Self {
        Self {
            edits: Vec::new(),
            draft: cx.session.setup(),
            warning: None,
            selected: Field::Name(Player::South),
            state: TableState::new(),
            typing: None,
        }
    }

    /// Adds an edit, unless the session would refuse it.
    fn edit(&mut self, edit: Edit, cx: &Context) -> Result<(), Refusal> {
        let mut edits = self.edits.clone();
        edits.push(edit);
        let plan = cx.session.plan(&edits)?;
        self.warning = match plan.change {
            Change::Same(_) => None,
            Change::Copy(_) => Some("This game will go on in a copy that counts for nobody."),
            Change::New => Some("This will begin a new match. The last one is kept."),
        };
        self.edits = edits;
        self.draft = plan.setup;
        Ok(())
    }

    /// Goes to the next or the previous value of the selected field, round and round.
    fn step(&mut self, is_forward: bool, cx: &mut Context) -> Result<(), Refusal> {
        match self.selected {
            Field::Speed => cx
                .session
                .set_speed(cycle(&Speed::ALL, &cx.speed(), is_forward)),
            Field::Preview(seat) => {
                let pair = self.draft.pair();
                cx.session.change_settings(|settings| {
                    let next = cycle(&Preview::ALL, &settings.preview(&pair, seat), is_forward);
                    settings.set_preview(&pair, seat, next);
                });
            }
            field => {
                let mut choices = field.choices(&self.draft, &cx.session);
                if !is_forward {
                    choices.reverse();
                }
                return self.edit_first_allowed(choices, cx);
            }
        }
        Ok(())
    }

    /// If none is allowed, the refusal of the last says why.
    fn edit_first_allowed(&mut self, choices: Vec<Edit>, cx: &Context) -> Result<(), Refusal> {
        let mut result = Ok(());
        for choice in choices {
            result = self.edit(choice, cx);
            if result.is_ok() {
                break;
            }
        }
        result
    }

    /// The seat whose name is being typed, and the text so far.
    fn typed_name(&self) -> Option<(Player, &str)> {
        match (self.selected, &self.typing) {
            (Field::Name(seat), Some(field)) => Some((seat, field.text())),
            _ => None,
        }
    }

    /// Takes the name that has been typed, if there is one.
    fn finish_typing(&mut self, is_correction: bool, cx: &mut Context) -> Result<(), Refusal> {
        let (Field::Name(seat), Some(field)) = (self.selected, self.typing.take()) else {
            return Ok(());
        };
        let name = Name::new(seat, field.text());
        // Typing the same person's name in other capitals can only be a correction too.
        let pair = cx.match_().pair();
        if is_correction || name.as_ref().is_some_and(|name| pair[seat].is_named(name)) {
            cx.act(Action::Rename(seat, field.text().to_owned()))?;
        }
        self.edit(Edit::Person(seat, name), cx)
    }

    fn apply(&mut self, cx: &mut Context) -> Handled {
        if !self.edits.is_empty() {
            cx.act(Action::SetUp(self.edits.clone()))?;
        }
        Ok(Transition::Close)
    }

    fn select(&mut self, command: Command) {
        let fields = Field::all(&self.draft);
        let row = fields.iter().position(|&field| field == self.selected);
        self.selected = fields[moved_in_list(row.unwrap_or(0), fields.len(), command)];
    }

    /// What a row shows, in so many columns.
    fn row(&self, field: Field, room: u16, cx: &Context) -> Row<'static> {
        let label = Line::from(field.label());
        let value = Line::from(shorten(&field.value(&self.draft, &cx.session), room));
        let blank = Line::default;
        match &self.typing {
            _ if field != self.selected => Row::new([label, blank(), value]),
            Some(name) => Row::new([label, blank(), name.line(room)]),
            None => Row::new([label, "◄".into(), value, "►".into()]),
        }
    }

    /// The words under the rows.
    fn caption(&self, cx: &Context) -> (Tone, String) {
        match (self.warning, self.selected) {
            _ if !cx.notices.is_empty() => (Tone::Alert, cx.notices.join(" ")),
            (Some(warning), Field::Name(_) | Field::Computer | Field::Level) => {
                (Tone::Alert, warning.to_owned())
            }
            _ => (Tone::Quiet, self.selected.help(&self.draft, &cx.session)),
        }
    }
}

impl Screen for SetupForm {
    fn kind(&self) -> Kind {
        Kind::Popup
    }

    fn bindings(&self, _: &Context) -> Vec<Binding> {
        use Command::*;
        let is_typing = self.typing.is_some();
        with_list_keys([
            Confirm.in_footer("next").when(is_typing),
            Up.in_footer("move"),
            Left.in_footer("change").when(!is_typing),
            Right.unlisted(),
            Back.in_footer("done"),
        ])
    }

    /// The first letter that is typed replaces the name, but Backspace begins from its end.
    fn type_key(&mut self, key: KeyEvent, _: &mut Context) -> bool {
        let Field::Name(seat) = self.selected else {
            return false;
        };
        if self.typing.is_none() && key.code == KeyCode::Backspace {
            let pair = self.draft.pair();
            self.typing = Some(NameField::new(pair[seat].name().map_or("", Name::as_str)));
        } else if self.typing.is_none() && typed(key).is_some() {
            self.typing = Some(NameField::default());
        }
        self.typing
            .as_mut()
            .is_some_and(|field| field.take_key(key))
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Handled {
        if let Field::Name(_) = self.selected {
            self.typing.get_or_insert_default().paste(text);
        }
        STAY
    }

    fn handle(&mut self, command: Command, cx: &mut Context) -> Handled {
        use Command::*;
        // The typing stays in its field until this is answered.
        if !matches!(command, CorrectName | SeatNewcomer)
            && let Some(question) = self.ask_if_correction(cx)
        {
            return open(question);
        }
        let was_typing = self.typing.is_some();
        self.finish_typing(command == CorrectName, cx)?;
        match command {
            Confirm if was_typing => self.select(Down),
            Confirm | Back => {
                return match self.offer_the_start(cx) {
                    Some(question) => open(question),
                    None => self.apply(cx),
                };
            }
            Starts(player) => {
                self.edit(Edit::Starter(player), cx)?;
                return self.apply(cx);
            }
            Left | Right => self.step(command == Right, cx)?,
            Arrow { row, is_forward } => {
                self.select(Choose(row));
                self.step(is_forward, cx)?;
            }
            _ => self.select(command),
        }
        STAY
    }

    /// A name that may be a correction is taken for a newcomer's, since that changes no result.
    fn before_exit(&mut self, cx: &mut Context) {
        self.finish_typing(false, cx).ok();
        self.apply(cx).ok();
    }

    fn render(&mut self, cx: &Context, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length};
        let fields = Field::all(&self.draft);
        let popup = Popup::new("Set-up", WIDTH, fields.len() + 4, cx.look);
        popup.render(area, buf);
        let spare = if area.height > 15 { 1 } else { 0 };
        let parts = Layout::vertical([Fill(1), Length(2 + spare)]).spacing(spare);
        let [list, caption] = parts.areas(popup.inner(area));

        let columns = [Length(LABEL_WIDTH), Length(1), Fill(1), Length(1)];
        let [_, left, value, right] = Layout::horizontal(columns).spacing(1).areas(list);
        let rows = fields.iter().map(|&field| self.row(field, value.width, cx));
        let table = Table::new(rows, columns).row_highlight_style(cx.look.selected());
        self.state
            .select(fields.iter().position(|&field| field == self.selected));
        keep_full(self.state.offset_mut(), fields.len(), list);
        StatefulWidget::render(table, list, buf, &mut self.state);

        let shown = self.state.offset()..fields.len();
        drawn.add_rows(list, shown.clone(), Command::Choose);
        drawn.add_rows(left, shown.clone(), |row| Command::Arrow {
            row,
            is_forward: false,
        });
        drawn.add_rows(right, shown, |row| Command::Arrow {
            row,
            is_forward: true,
        });

        let (tone, text) = self.caption(cx);
        paragraph(text)
            .style(cx.look.style(tone))
            .render(caption, buf);
    }
}
