//! The set-up form. It gathers edits, and applies them when it closes. A corrected name, the speed
//! and the previews apply at once.

mod fields;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{Row, StatefulWidget, Table, TableState, Widget};

use self::fields::Field;
use super::menu::{Item, Menu};
use super::{Handled, Kind, STAY, Screen, Transition, open};
use crate::game::text::clean;
use crate::game::{Change, Edit, Name, Refusal, Setup};
use crate::rules::Player;
use crate::session::Action;
use crate::store::{Preview, Speed};
use crate::ui::command::{Binding, Command, cycle, moved_in_list, with_list_keys};
use crate::ui::context::Context;
use crate::ui::text::{edit_name, extend_name, paragraph, shorten, width};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Drawn, Popup};

const LABEL_WIDTH: u16 = 15;
const WIDTH: u16 = 46;

pub struct SetupForm {
    edits: Vec<Edit>,
    /// The set-up after those edits.
    draft: Setup,
    /// What closing the form would do to the match, unless it would simply go on.
    warning: Option<&'static str>,
    selected: Field,
    /// The name that is being typed for the selected seat.
    typing: Option<String>,
    /// The name that the players are being asked about. It is dropped if they do not answer.
    in_question: Option<String>,
}

impl SetupForm {
    pub fn new(cx: &Context) -> Self {
        Self {
            edits: Vec::new(),
            draft: cx.session.setup(),
            warning: None,
            selected: Field::Name(Player::South),
            typing: None,
            in_question: None,
        }
    }

    /// Adds an edit, unless the session would refuse it.
    fn edit(&mut self, edit: Edit, cx: &Context) -> Result<(), Refusal> {
        let edits = [&self.edits[..], &[edit]].concat();
        let (draft, change) = cx.session.plan(&edits)?;
        self.warning = match change {
            Change::Same(_) => None,
            Change::Copy(_) => Some("This game will go on in a copy that counts for nobody."),
            Change::New => Some("This will begin a new match. The last one stays saved."),
        };
        (self.edits, self.draft) = (edits, draft);
        Ok(())
    }

    /// Goes to the next or the previous value that is allowed, round and round.
    fn step(&mut self, is_forward: bool, cx: &mut Context) -> Result<(), Refusal> {
        let selected = self.selected;
        cx.session.change_settings(|it| match selected {
            Field::Speed => it.speed = cycle(&Speed::ALL, &it.speed, is_forward),
            Field::Preview(seat) => {
                it.previews[seat] = cycle(&Preview::ALL, &it.previews[seat], is_forward);
            }
            _ => {}
        });
        let (mut choices, mut result) = (selected.choices(&self.draft, &cx.session), Ok(()));
        if !is_forward {
            choices.reverse();
        }
        for choice in choices {
            result = self.edit(choice, cx);
            if result.is_ok() {
                break;
            }
        }
        result
    }

    /// The question to ask if the name that has been typed may be a correction.
    fn question(&self, cx: &Context) -> Option<Menu> {
        use Command::{No, Yes};
        let (Field::Name(seat), Some(text)) = (self.selected, &self.typing) else {
            return None;
        };
        let pair = cx.match_().pair();
        let edit = Edit::Person(seat, Name::new(seat, text));
        let (_, change) = cx.session.plan(&[edit]).ok()?;
        let is_seated = self.draft.pair()[seat] == pair[seat];
        let can_rename = cx.session.allows(&Action::Rename(seat, text.clone()));
        let [new, old] = [clean(text), pair.name(seat)].map(|name| shorten(&name, 20));
        let question = format!("Is {new} the same person as {old}?");
        let yes = Item::new(Yes, "Yes, correct the name", Some(Yes));
        let no = Item::new(No, "No, it is another player", Some(No));
        let must_ask = is_seated && can_rename && !matches!(change, Change::Same(_));
        must_ask.then(|| Menu::question("Name", question, vec![yes, no]))
    }

    /// Takes the name that has been typed, if there is one.
    fn finish_typing(&mut self, is_correction: bool, cx: &mut Context) -> Result<(), Refusal> {
        let (Field::Name(seat), Some(text)) = (self.selected, self.typing.take()) else {
            return Ok(());
        };
        let (name, pair) = (Name::new(seat, &text), cx.match_().pair());
        // Typing the same person's name in other capitals can only be a correction too.
        let both = name.as_ref().zip(pair[seat].name());
        if is_correction || both.is_some_and(|(new, old)| new.is(old)) {
            cx.act(Action::Rename(seat, text))?;
        }
        self.edit(Edit::Person(seat, name), cx)
    }

    /// What a row shows, in so many columns.
    fn value(&self, field: Field, room: u16, cx: &Context) -> String {
        let Some(name) = self.typing.as_ref().filter(|_| field == self.selected) else {
            return shorten(&field.value(&self.draft, &cx.session), room);
        };
        // The end of a long name is what its typist needs to see.
        let mut ends = name.char_indices().map(|(at, _)| &name[at..]);
        format!("{}_", ends.find(|end| width(end) < room).unwrap_or(""))
    }
}

impl Screen for SetupForm {
    fn kind(&self) -> Kind {
        Kind::Popup
    }

    fn bindings(&self, _: &Context) -> Vec<Binding> {
        use Command::*;
        with_list_keys([
            Confirm.in_footer("next").when(self.typing.is_some()),
            Up.in_footer("move"),
            Left.in_footer("change"),
            Right.unlisted(),
            Back.in_footer("done"),
        ])
    }

    /// The first letter that is typed replaces the name, but Backspace begins from its end.
    fn type_key(&mut self, key: KeyEvent, _: &mut Context) -> bool {
        let Field::Name(seat) = self.selected else {
            return false;
        };
        let old = self.draft.pair()[seat].name().map(Name::to_string);
        let old = old.filter(|_| key.code == KeyCode::Backspace);
        let mut name = self.typing.clone().or(old).unwrap_or_default();
        let is_taken = edit_name(&mut name, key);
        if is_taken {
            self.typing = Some(name);
        }
        is_taken
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Handled {
        if let Field::Name(_) = self.selected {
            extend_name(self.typing.get_or_insert_default(), &clean(text));
        }
        STAY
    }

    fn handle(&mut self, mut command: Command, cx: &mut Context) -> Handled {
        use Command::*;
        if matches!(command, Yes | No) {
            self.typing = self.in_question.take();
        } else if let Some(question) = self.question(cx) {
            self.in_question = self.typing.take();
            return open(question);
        } else if command == Confirm && self.typing.is_some() {
            command = Down;
        }
        self.finish_typing(command == Yes, cx)?;
        let fields = Field::all(&self.draft);
        let row = fields.iter().position(|&field| field == self.selected);
        match command {
            Confirm | Back => {
                if !self.edits.is_empty() {
                    cx.act(Action::SetUp(self.edits.clone()))?;
                }
                return Ok(Transition::Close);
            }
            Left | Right => self.step(command == Right, cx)?,
            Arrow { row, is_forward } => {
                self.selected = fields.get(row).copied().unwrap_or(self.selected);
                self.step(is_forward, cx)?;
            }
            _ => self.selected = fields[moved_in_list(row.unwrap_or(0), fields.len(), command)],
        }
        STAY
    }

    fn render(&mut self, cx: &Context, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length};
        let fields = Field::all(&self.draft);
        let popup = Popup::new("Set-up", WIDTH, fields.len() + 4, cx.look);
        popup.render(area, buf);
        let spare = u16::from(area.height > 15);
        let parts = Layout::vertical([Fill(1), Length(2 + spare)]).spacing(spare);
        let [list, help] = parts.areas(popup.inner(area));

        let columns = [Length(LABEL_WIDTH), Length(1), Fill(1), Length(1)];
        let [_, left, value, right] = Layout::horizontal(columns).spacing(1).areas(list);
        let row = |&field: &Field| {
            let text = self.value(field, value.width, cx);
            let arrow = |it| String::from(if field == self.selected { it } else { "" });
            Row::new([field.label().to_owned(), arrow("◄"), text, arrow("►")])
        };
        let selected = fields.iter().position(|&field| field == self.selected);
        let mut state = TableState::new().with_selected(selected);
        let table = Table::new(fields.iter().map(row), columns);
        let table = table.row_highlight_style(cx.look.selected());
        StatefulWidget::render(table, list, buf, &mut state);
        let shown = state.offset()..fields.len();
        drawn.add_rows(list, shown.clone());
        for (arrows, is_forward) in [(left, false), (right, true)] {
            let commands = shown.clone().map(|row| Command::Arrow { row, is_forward });
            drawn.targets.extend(arrows.rows().zip(commands));
        }

        let (tone, text) = match (self.warning, self.selected) {
            _ if !cx.notices.is_empty() => (Tone::Alert, cx.notices.join(" ")),
            (Some(warning), Field::Name(_) | Field::Computer | Field::Level) => {
                (Tone::Alert, warning.to_owned())
            }
            _ => (Tone::Quiet, self.selected.help(&self.draft, &cx.session)),
        };
        paragraph(text).style(cx.look.style(tone)).render(help, buf);
    }
}
