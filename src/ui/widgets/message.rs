//! The words under the board, with any buttons among them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::Drawn;
use crate::ui::Look;
use crate::ui::command::Command;
use crate::ui::text::{shorten, width, wrap_evenly};
use crate::ui::theme::{Paint, Tone};

/// One paragraph of a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Text(Tone, String),
    /// A quiet sentence that names a key, and does the same when it is clicked.
    Link(String, Command),
    /// Labels side by side, and the index of the one that Enter would choose.
    Buttons(Vec<String>, usize),
    /// A blank line, if there is room for one.
    Gap,
}

impl Part {
    /// The first sentence stands out.
    pub fn sentences(sentences: Vec<String>) -> Vec<Self> {
        let mut parts = Vec::new();
        for sentence in sentences {
            let tone = if parts.is_empty() {
                Tone::Strong
            } else {
                Tone::Plain
            };
            parts.push(Self::Text(tone, sentence));
        }
        parts
    }

    pub fn plain(text: &str) -> Self {
        Self::Text(Tone::Plain, text.to_owned())
    }
}

/// Wraps and centres its parts, and turns to another page if they do not fit.
pub struct Message<'a> {
    pub parts: &'a [Part],
    /// Which screenful to show, round and round, if there are several.
    pub page: usize,
    pub look: Look,
}

impl Message<'_> {
    /// The rows that it takes in an area, each a part that fits on one.
    pub fn rows(&self, area: Rect) -> Vec<Part> {
        let wrap = |text| wrap_evenly(text, area.width).into_iter();
        let rows = self.parts.iter().flat_map(|part| match part {
            Part::Text(tone, text) => wrap(text).map(|line| Part::Text(*tone, line)).collect(),
            Part::Link(text, command) => {
                wrap(text).map(|line| Part::Link(line, *command)).collect()
            }
            part => vec![part.clone()],
        });
        let mut rows: Vec<_> = rows.collect();
        while rows.len() > area.height.into()
            && let Some(gap) = rows.iter().position(|row| *row == Part::Gap)
        {
            rows.remove(gap);
        }
        rows
    }

    fn buttons(&self, labels: &[String], chosen: usize, width: u16) -> Vec<Line<'_>> {
        let room = (width / labels.len() as u16).saturating_sub(5);
        let button = |(index, label): (usize, &String)| match shorten(label, room) {
            text if index == chosen => Line::styled(format!("► {text}  "), self.look.selected()),
            text if self.look.is_carved() => {
                Line::styled(format!("  {text}  "), self.look.patch(Paint::Button))
            }
            text => Line::from(format!("[ {text} ]")),
        };
        labels.iter().enumerate().map(button).collect()
    }

    pub fn render(&self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let rows = self.rows(area);
        let pages = rows.chunks(area.height.max(1).into());
        drawn.has_more |= pages.len() > 1;
        let page = pages.cycle().nth(self.page).unwrap_or_default();
        for (part, row) in page.iter().zip(area.rows()) {
            let lines = match part {
                Part::Text(tone, text) => vec![Line::styled(text, self.look.style(*tone))],
                Part::Link(text, _) => vec![Line::styled(text, self.look.style(Tone::Quiet))],
                Part::Buttons(labels, chosen) => self.buttons(labels, *chosen, row.width),
                Part::Gap => continue,
            };
            let widths = lines.iter().map(|line| width(&line.to_string()));
            let places = Layout::horizontal(widths.map(Constraint::Length))
                .flex(Flex::Center)
                .spacing(if row.width < 60 { 1 } else { 3 })
                .split(row);
            for (index, (line, &place)) in lines.iter().zip(places.iter()).enumerate() {
                line.render(place, buf);
                match part {
                    Part::Link(_, command) => drawn.targets.push((place, *command)),
                    Part::Buttons(..) => drawn.targets.push((place, Command::Choose(index))),
                    Part::Text(..) | Part::Gap => {}
                }
            }
        }
    }
}
