//! A question to be answered with a yes or a no. Enter is a no, so that a bounce confirms nothing.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Text;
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
    fn layout(&self, context: &Context, area: Rect) -> (Sheet, Text<'static>) {
        let keys = format!("{Yes} is yes; {No} is no.");
        let texts = [(Tone::Strong, self.text.clone()), (Tone::Quiet, keys)];
        let text = sheet::wrapped(texts, WIDTH, context.look).centered();
        (
            Sheet::new(area, Size::new(WIDTH, text.height() as u16)),
            text,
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
        let (sheet, text) = self.layout(context, area);
        sheet.draw(self.title, "", buffer, context.look);
        text.render(sheet.inside, buffer);
    }

    fn command_at(&self, context: &Context, area: Rect, point: Position) -> Option<Command> {
        (!self.layout(context, area).0.contains(point)).then_some(Back)
    }
}
