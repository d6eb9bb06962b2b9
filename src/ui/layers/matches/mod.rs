//! Every saved match, to resume, replay, review, copy or delete.

mod view;

use std::path::PathBuf;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::question::Question;
use super::replay::Replay;
use crate::history::Summary;
use crate::referee::{Action, Refusal};
use crate::ui::Key;
use crate::ui::binding::{Binding, help_and_quit, key, unlisted};
use crate::ui::command::Command;
use crate::ui::context::Context;
use crate::ui::layer::{Kind, Layer, Reply};
use crate::ui::sheet::{self, Draft};
use crate::{narrate, record};

pub struct Matches {
    /// A place among the rows that pass the filter.
    selected: usize,
    /// Part of a player's name.
    filter: Draft,
    is_typing: bool,
    /// The match that the open question is about. The list may shift while that is asked.
    to_delete: Option<PathBuf>,
    has_deleted: bool,
}

impl Matches {
    pub fn new(context: &mut Context) -> Self {
        context.referee.ask_for_history();
        Self {
            selected: 0,
            filter: Draft::default(),
            is_typing: false,
            to_delete: None,
            has_deleted: false,
        }
    }

    /// The matches that pass the filter, each with its number in the whole list.
    fn rows<'a>(&self, context: &'a Context) -> Vec<(usize, &'a Summary)> {
        context.referee.history().rows_of(&self.filter.0)
    }

    /// The list may have grown shorter since the row was selected.
    fn selected(&self, rows: usize) -> usize {
        self.selected.min(rows.saturating_sub(1))
    }

    fn chosen<'a>(&self, context: &'a Context) -> Option<&'a Summary> {
        let rows = self.rows(context);
        rows.get(self.selected(rows.len()))
            .map(|&(_, summary)| summary)
    }

    fn step_filter(&mut self, forward: bool, context: &Context) {
        let mut names = context.referee.history().names();
        names.insert(0, String::new());
        self.filter.0 = sheet::turned(&names, &self.filter.0, forward).unwrap_or_default();
        self.selected = 0;
    }

    /// The commands that are about the chosen match.
    fn use_chosen(&mut self, command: Command, context: &mut Context) -> Result<Reply, Refusal> {
        let Some(summary) = self.chosen(context).cloned() else {
            return Ok(Reply::Stay);
        };
        let look_back = || context.referee.look_back(Some(&summary.path));
        Ok(match command {
            Command::Replay => Reply::push(Replay::new(look_back()?)),
            Command::Review => Reply::push(Replay::reviewing(look_back()?)?),
            Command::Copy => {
                let record = record::write(&context.referee.load(&summary.path)?);
                context.tell("Copied, if this terminal allows it.");
                Reply::Copy(record)
            }
            Command::Delete => {
                let text = format!("Delete {}?", narrate::summary(&summary));
                self.to_delete = Some(summary.path);
                Reply::push(Question {
                    title: "Delete",
                    text,
                    verb: "delete",
                })
            }
            _ => context
                .act(Action::Open(summary.path))
                .map_or(Reply::Stay, |_| Reply::ToMatch),
        })
    }
}

impl Layer for Matches {
    fn kind(&self) -> Kind {
        Kind::Sheet
    }

    fn bindings(&self, context: &Context) -> Vec<Binding> {
        use Command::*;
        let has_match = !self.is_typing && self.chosen(context).is_some();
        let mut bindings = vec![
            unlisted(&[Confirm]).footer("done").when(self.is_typing),
            key(&[Confirm], "Resume the match, or play another game in it")
                .footer("resume")
                .when(has_match),
            key(&[Undo], "Bring back the match deleted last").footer_if(self.has_deleted, "undo"),
            key(&[Replay], "Replay it").footer("replay").when(has_match),
            key(&[Review], "Review its last game")
                .footer("review")
                .when(has_match),
            key(&[Copy], "Copy its record, to share")
                .footer("copy")
                .when(has_match),
            key(&[Delete], "Delete it").footer("delete").when(has_match),
            key(&[Find], "Find a player by name"),
            key(&[Left, Right], "Step through the players"),
            key(&[Up, Down], "Choose a match"),
            unlisted(&[First, Last, PageUp, PageDown, Matches]),
            key(&[Back], "Back").footer(if self.filter.0.is_empty() {
                "back"
            } else {
                "all"
            }),
        ];
        bindings.extend(help_and_quit(!self.is_typing));
        bindings
    }

    fn type_key(&mut self, key: Key, _: &mut Context) -> bool {
        let is_typed = self.is_typing && self.filter.type_key(key);
        if is_typed {
            self.selected = 0;
        }
        is_typed
    }

    fn paste(&mut self, text: &str) -> bool {
        if self.is_typing {
            self.filter.paste(text);
        }
        self.is_typing
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Reply {
        use Command::*;
        let was_typing = std::mem::take(&mut self.is_typing);
        let rows = self.rows(context).len();
        match command {
            Back if was_typing || !self.filter.0.is_empty() => self.filter = Draft::default(),
            Back | Matches => return Reply::Close,
            Confirm if was_typing => {}
            Find => self.is_typing = true,
            Left | Right => self.step_filter(command == Right, context),
            Undo => {
                if context.act(Action::Restore).is_some() {
                    self.has_deleted = false;
                    context.tell(narrate::RESTORED);
                }
            }
            Confirmed => {
                if self
                    .to_delete
                    .take()
                    .and_then(|path| context.act(Action::Delete(path)))
                    .is_some()
                {
                    self.has_deleted = true;
                    context.tell(format!("Deleted. {Undo} brings it back."));
                }
            }
            Confirm | Replay | Review | Copy | Delete => {
                let reply = self.use_chosen(command, context);
                return context.or_tell(reply);
            }
            _ => {
                self.selected =
                    sheet::select(command, self.selected(rows), rows, view::page(context))
            }
        }
        Reply::Stay
    }

    fn draw(&self, context: &Context, area: Rect, buffer: &mut Buffer) {
        view::draw(self, context, area, buffer);
    }

    fn command_at(&self, context: &Context, area: Rect, point: Position) -> Option<Command> {
        view::command_at(self, context, area, point)
    }
}
