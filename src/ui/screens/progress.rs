//! One person's page: their three counts, their record, and their next step.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{LineGauge, Widget};

use super::{Handled, Kind, PracticeScreen, STAY, Screen, Transition, open};
use crate::coach::{Practice, Puzzler};
use crate::game::{Contestant, Name};
use crate::progress::{Form, NextStep, Progress, Trend};
use crate::rules::Player;
use crate::session::Action;
use crate::ui::command::{Binding, Command, point_at};
use crate::ui::context::Context;
use crate::ui::text::shorten;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Drawn, Message, Part, Popup};
use crate::words;

const WIDTH: u16 = 74;
/// With fewer columns than this, the counts and the computer go by shorter names.
const NARROW: u16 = 50;
const LABEL_WIDTH: u16 = 23;
const NAME_WIDTH: u16 = 18;
/// The rows of the whole page, apart from the record. With fewer, each count is only its bar.
const FULL_ROWS: u16 = 15;
/// A longer record is read a few opponents at a time.
const RECORD_ROWS: usize = 4;

/// The page is worked out once, as it opens.
pub struct ProgressScreen {
    progress: Progress,
    /// Which of the next steps Enter would begin.
    selected: usize,
}

impl ProgressScreen {
    /// A guest has no name and so no page, and is told so.
    pub fn open_for(name: Option<Name>, cx: &mut Context) -> Handled {
        let Some(name) = name else {
            cx.tell(words::GUEST_HAS_NO_PAGE);
            return STAY;
        };
        cx.session.library.refresh();
        open(Self {
            progress: Progress::of(&name, &cx.session.library),
            selected: 0,
        })
    }

    fn begin(&self, step: NextStep, cx: &mut Context) -> Handled {
        let name = &self.progress.name;
        match step {
            NextStep::Puzzles(skill) => {
                let puzzler = Puzzler::Person(name.clone());
                open(PracticeScreen::new(Practice::puzzles(
                    &cx.session,
                    puzzler,
                    Some(skill.theme()),
                )))
            }
            NextStep::Play(rung) => {
                cx.act(Action::SwitchTo(Box::new(rung.setup(Some(name)))))?;
                Ok(Transition::ToMatch)
            }
        }
    }

    /// Each count takes one row, or three if there is room for its sentence.
    fn render_skills(&self, is_full: bool, cx: &Context, area: Rect, buf: &mut Buffer) {
        let [heading, rest] = Layout::vertical([Length(is_full.into()), Fill(1)]).areas(area);
        Line::styled(words::RECENT_SPAN, cx.look.style(Tone::Quiet)).render(heading, buf);
        let places: [Rect; 3] = Layout::vertical([Fill(1); 3]).areas(rest);
        for (form, place) in self.progress.skills.into_iter().zip(places) {
            let [bar, sentence] =
                Layout::vertical([Length(1), Length(is_full.into())]).areas(place);
            render_bar(form, cx, bar, buf);
            Line::from(shorten(&words::form(form), sentence.width)).render(sentence, buf);
        }
    }

    fn render_records(&self, cx: &Context, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let pages = self.progress.records.chunks(area.height.max(1).into());
        drawn.has_more |= pages.len() > 1;
        let page = pages.cycle().nth(cx.page).unwrap_or_default();
        for (record, row) in page.iter().zip(area.rows()) {
            let opponent = match record.opponent {
                Contestant::Computer(level) if area.width < NARROW => level.to_string(),
                _ => words::opponent(&record.opponent),
            };
            let sentence = words::record(record, &opponent);
            Line::from(shorten(&sentence, row.width)).render(row, buf);
        }
    }

    fn render_steps(&self, cx: &Context, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let steps = self.progress.next_steps();
        let [sentence, buttons] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        let labels = steps.iter().map(|&step| words::step_label(step)).collect();
        let text = words::step(steps[self.selected], &self.progress);
        let parts = [
            (Part::Text(Tone::Strong, text), sentence),
            (Part::Buttons(labels, self.selected), buttons),
        ];
        for (part, place) in parts {
            let message = Message {
                parts: &[part],
                page: cx.page,
                look: cx.look,
            };
            message.render(place, buf, drawn);
        }
    }
}

/// A count's name, a bar as long as the share of chances taken, and the figures.
fn render_bar(form: Form, cx: &Context, area: Rect, buf: &mut Buffer) {
    let figures = match (form.recent.share(), form.trend()) {
        (None, _) => "too few".to_owned(),
        (Some(_), Some(Trend::Up)) => format!("▲ {}", words::chances(form.recent)),
        (Some(_), _) => words::chances(form.recent),
    };
    let is_narrow = area.width < NARROW;
    let label = if is_narrow {
        words::skill_word(form.skill)
    } else {
        words::skill_name(form.skill)
    };
    let label_width = if is_narrow { 9 } else { LABEL_WIDTH };
    let [left, middle, right] =
        Layout::horizontal([Length(label_width), Fill(1), Length(11)]).areas(area);
    Line::styled(label, cx.look.style(Tone::Strong)).render(left, buf);
    LineGauge::default()
        .ratio(form.recent.share().unwrap_or(0.0))
        .label("")
        .filled_symbol("━")
        .filled_style(cx.look.style(Tone::Of(Player::South)))
        .unfilled_symbol("·")
        .unfilled_style(cx.look.style(Tone::Quiet))
        .render(middle, buf);
    Line::from(figures).right_aligned().render(right, buf);
}

impl Screen for ProgressScreen {
    fn kind(&self) -> Kind {
        Kind::Page
    }

    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![
            Command::Confirm.in_footer("begin"),
            Command::Left
                .in_footer("choose")
                .when(self.progress.next_steps().len() > 1),
            Command::Right.unlisted(),
            Command::More.unlisted(),
            Command::Back.in_footer("back"),
        ]
    }

    fn handle(&mut self, command: Command, cx: &mut Context) -> Handled {
        let steps = self.progress.next_steps();
        point_at(command, &mut self.selected);
        match command {
            Command::Left => self.selected = 0,
            Command::Right => self.selected = steps.len() - 1,
            Command::Confirm | Command::Choose(_) => return self.begin(steps[self.selected], cx),
            Command::Back => return Ok(Transition::Close),
            _ => {}
        }
        STAY
    }

    fn hover(&mut self, command: Command, _: &Context) -> bool {
        point_at(command, &mut self.selected)
    }

    fn render(&mut self, cx: &Context, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let record_rows = self.progress.records.len().min(RECORD_ROWS);
        let name = shorten(self.progress.name.as_str(), NAME_WIDTH);
        let title = words::progress_title(&name, self.progress.games);
        let popup = Popup::new(&title, WIDTH, usize::from(FULL_ROWS) + record_rows, cx.look);
        popup.render(area, buf);

        let inner = popup.inner(area);
        let rows_for_all = FULL_ROWS + record_rows.min(1) as u16;
        let is_full = inner.height >= rows_for_all && inner.width == WIDTH;
        let heights = if is_full {
            [Length(10), Fill(1), Length(1), Length(4)]
        } else {
            [Length(3), Fill(1), Length(0), Length(4)]
        };
        let [skills, records, _, steps] = Layout::vertical(heights).areas(inner);
        self.render_skills(is_full, cx, skills, buf);
        self.render_records(cx, records, buf, drawn);
        self.render_steps(cx, steps, buf, drawn);
    }
}
