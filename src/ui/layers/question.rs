//! A question to be answered with a yes or a no. Enter is a no, so that a bounce confirms nothing.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect, Size};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use crate::ui::binding::{Binding, unlisted};
use crate::ui::command::Command::{self, *};
use crate::ui::context::Context;
use crate::ui::layer::{Kind, Layer, Reply};
use crate::ui::scene::Tone;
use crate::ui::sheet::{self, Sheet};

const WIDTH: u16 = 36;

pub struct Question {
    pub title: &'static str,
    pub text: String,
    /// What a yes does, in a word.
    pub verb: &'static str,
}

impl Question {
    /// The frame, the words, and the two buttons.
    fn layout(&self, context: &Context, area: Rect) -> (Sheet, Text<'static>, [Rect; 2]) {
        let text =
            sheet::wrapped([(Tone::Strong, self.text.clone())], WIDTH, context.look).centered();
        let sheet = Sheet::new(area, Size::new(WIDTH, text.height() as u16 + 2));
        let row = sheet.inside.rows().next_back().unwrap_or_default();
        (
            sheet,
            text,
            Layout::horizontal([Constraint::Fill(1); 2])
                .spacing(2)
                .areas(row),
        )
    }
}

impl Layer for Question {
    fn kind(&self) -> Kind {
        Kind::Popup
    }

    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![
            unlisted(&[Yes]).footer(self.verb),
            unlisted(&[No, Confirm, Quit]),
            unlisted(&[Back]).footer("cancel"),
        ]
    }

    fn handle(&mut self, command: Command, _: &mut Context) -> Reply {
        match command {
            Yes => Reply::CloseWith(Confirmed),
            _ => Reply::Close,
        }
    }

    fn draw(&self, context: &Context, area: Rect, buffer: &mut Buffer) {
        let (sheet, text, buttons) = self.layout(context, area);
        sheet.draw(self.title, "", buffer, context.look);
        text.render(sheet.inside, buffer);
        for (area, label) in buttons
            .into_iter()
            .zip([format!("Yes ({Yes})"), format!("No ({No})")])
        {
            Line::styled(label, context.look.selected())
                .centered()
                .render(area, buffer);
        }
    }

    fn command_at(&self, context: &Context, area: Rect, point: Position) -> Option<Command> {
        let (sheet, _, [yes, no]) = self.layout(context, area);
        if yes.contains(point) {
            Some(Yes)
        } else {
            (no.contains(point) || !sheet.contains(point)).then_some(No)
        }
    }
}
