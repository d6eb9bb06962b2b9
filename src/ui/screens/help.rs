//! The keys of the screen underneath, the marks on the board, and the rules.

use ratatui::layout::Size;

use crate::narrate::{self, Block};
use crate::rules::Readings;
use crate::ui::keys::{Command, MEANINGS};
use crate::ui::legacy::scene::{Row, Sheet, Tone};
use crate::ui::legacy::view::{KEY_COLUMN, sheet_room, wrap};

const EVERYWHERE: [Command; 7] = [
    Command::Slower,
    Command::Pause,
    Command::Step,
    Command::Skip,
    Command::Again,
    Command::Help,
    Command::Quit,
];

const MARKS: [&str; 4] = [
    "The last turn began at ○, ended at ◆ and captured from ×.",
    "In a hint, W7 wins in 7 turns and L8 loses in 8, counting both players' turns, whatever the other does. ★ is best; ~+3 is only an estimate.",
    "In a preview of the whole turn, =5 is what a hole would hold afterwards.",
    "A slip is a turn that gave a proven win away.",
];

#[derive(Debug)]
pub struct Help {
    commands: &'static [Command],
    readings: Readings,
    scroll: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpReply {
    Stay,
    Close,
    /// Close, and let the screen underneath have the command.
    PassOn,
}

impl Help {
    pub fn new(commands: &'static [Command], readings: Readings) -> Self {
        Self {
            commands,
            readings,
            scroll: 0,
        }
    }

    pub fn obey(&mut self, command: Command, size: Size) -> HelpReply {
        let room = sheet_room(size, false);
        let page = usize::from(room.height);
        let end = self.rows(room.width).len().saturating_sub(page);
        let scroll = self.scroll.min(end);
        self.scroll = match command {
            Command::Up => scroll.saturating_sub(1),
            Command::Down => scroll + 1,
            Command::PageUp | Command::Left => scroll.saturating_sub(page - 1),
            Command::PageDown | Command::Right => scroll + page - 1,
            Command::First => 0,
            Command::Last => end,
            // Nobody means to sow a hole that they cannot see.
            Command::Back | Command::Help | Command::Confirm | Command::Sow(_) => {
                return HelpReply::Close;
            }
            _ => return HelpReply::PassOn,
        };
        HelpReply::Stay
    }

    pub fn sheet(&self, size: Size) -> Sheet {
        Sheet {
            title: "Help",
            rows: self.rows(sheet_room(size, false).width),
            scroll: self.scroll,
            caption: None,
            footer: vec![
                (&[Command::Back], "back"),
                (&[Command::Up, Command::Down], "scroll"),
                (&[Command::PageUp, Command::PageDown], "page"),
            ],
        }
    }

    fn rows(&self, width: u16) -> Vec<Row> {
        let text = |tone, text: &str| {
            wrap(text, width)
                .into_iter()
                .map(move |line| Row::Text(tone, line))
        };
        let heading = |title: &str| {
            [
                Row::Text(Tone::Plain, String::new()),
                Row::Text(Tone::Alert, title.to_owned()),
            ]
        };
        let mut rows: Vec<Row> =
            text(Tone::Plain, &narrate::rules_in_short(self.readings)).collect();
        let which = if self.readings == Readings::default() {
            "full"
        } else {
            "usual"
        };
        rows.extend(text(
            Tone::Quiet,
            &format!("The {which} rules follow the keys."),
        ));
        rows.extend(heading("Keys"));
        let applies =
            |command: &Command| self.commands.contains(command) || EVERYWHERE.contains(command);
        for (commands, meaning) in MEANINGS
            .iter()
            .filter(|(commands, _)| commands.iter().any(applies))
        {
            let lines = wrap(meaning, width - KEY_COLUMN).into_iter().enumerate();
            rows.extend(
                lines.map(|(index, line)| Row::Keys(if index == 0 { commands } else { &[] }, line)),
            );
        }
        rows.extend(heading("Marks"));
        rows.extend(MARKS.iter().flat_map(|line| text(Tone::Plain, line)));
        for block in narrate::rulebook() {
            match block {
                Block::Heading(title) => rows.extend(heading(title)),
                Block::Paragraph(paragraph) => rows.extend(text(Tone::Plain, &paragraph)),
                Block::Diagram(lines) => {
                    rows.extend(lines.into_iter().map(|line| Row::Text(Tone::Strong, line)))
                }
            }
        }
        rows
    }
}
