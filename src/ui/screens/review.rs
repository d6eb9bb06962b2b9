//! The front of a review: how the game went, and whose game to look at.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::menu::Menu;
use super::{Handled, Kind, PracticeScreen, Replay, STAY, Screen, Transition, open};
use crate::coach::{Answer, Job, PastGame, Practice};
use crate::game::Names;
use crate::rules::{Player, Position};
use crate::solver::Review;
use crate::ui::command::{Binding, Command, point_at};
use crate::ui::context::Context;
use crate::ui::text::sentence_names;
use crate::ui::widgets::{Drawn, Part, Tabletop};
use crate::words;

/// A review as far as it has been proven.
#[derive(Clone)]
pub struct Findings {
    pub review: Review,
    /// Otherwise the search goes on.
    pub is_final: bool,
}

/// Tells how a game went, as the proof arrives, and leads to each player's part in it.
pub struct ReviewScreen {
    past: PastGame,
    findings: Option<Findings>,
    /// There is a button for each person, and then one for the turns.
    selected: usize,
}

impl ReviewScreen {
    pub fn new(past: PastGame) -> Self {
        Self {
            past,
            findings: None,
            selected: 0,
        }
    }

    fn open_selected(&self) -> Handled {
        let Some(findings) = &self.findings else {
            return STAY;
        };
        let past = self.past.clone();
        let practice = match self.past.people().get(self.selected) {
            Some(&seat) if findings.is_final => Practice::review(past, &findings.review, seat),
            Some(&seat) => Practice::review_when_proven(past, seat),
            None => return open(Replay::reviewed(past, findings.clone())),
        };
        open(PracticeScreen::new(practice))
    }

    fn message(&self, names: &Names) -> Vec<Part> {
        let Some(Findings { review, is_final }) = &self.findings else {
            return vec![Part::plain("Working out what each turn cost...")];
        };
        let label = |&seat: &Player| format!("{}'s game", names[seat]);
        let mut labels: Vec<_> = self.past.people().iter().map(label).collect();
        labels.push(match review.turning_point() {
            Some(index) => format!("See turn {}", index + 1),
            None => "See every turn".to_owned(),
        });
        let question = if *is_final {
            "Whose game shall we look at?"
        } else {
            "Still proving the game. Whose game shall we look at?"
        };
        let mut parts = Part::sentences(words::headline(review, self.past.game(), names));
        parts.extend([
            Part::Gap,
            Part::plain(question),
            Part::Buttons(labels, self.selected),
        ]);
        parts
    }
}

impl Screen for ReviewScreen {
    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn position(&self, _: &Context) -> Position {
        self.past.game().start()
    }

    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let is_ready = self.findings.is_some();
        vec![
            Command::Leave.in_menu("back"),
            Command::Replay.in_menu("replay this game"),
            Command::Confirm.in_footer("open").when(is_ready),
            Command::Left.in_footer("choose").when(is_ready),
            Command::Right.unlisted(),
            Command::Back.in_footer("menu"),
        ]
    }

    fn handle(&mut self, command: Command, cx: &mut Context) -> Handled {
        point_at(command, &mut self.selected);
        match command {
            Command::Back => return open(Menu::of(self.bindings(cx))),
            Command::Leave => return Ok(Transition::Close),
            Command::Replay => return open(Replay::new(self.past.clone())),
            Command::Left => self.selected = self.selected.saturating_sub(1),
            Command::Right => self.selected = (self.selected + 1).min(self.past.people().len()),
            Command::Confirm | Command::Choose(_) => return self.open_selected(),
            _ => {}
        }
        STAY
    }

    fn hover(&mut self, command: Command, _: &Context) -> bool {
        point_at(command, &mut self.selected)
    }

    fn job(&self, _: &Context) -> Option<Job> {
        match &self.findings {
            Some(findings) if findings.is_final => None,
            _ => Some(self.past.review_job()),
        }
    }

    fn on_answer(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::Review { review, is_final } = answer {
            self.findings = Some(Findings { review, is_final });
        }
    }

    fn render(&mut self, cx: &Context, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let game = self.past.game();
        let names = sentence_names(&self.past.names());
        let mut tabletop = Tabletop::new(game.position(), self.past.names(), cx.look);
        let label = words::game_label(self.past.index + 1, None);
        tabletop.title = vec!["review".to_owned(), label];
        tabletop.status = None;
        tabletop.computer = self.past.pair().computer();
        tabletop.board.plaque = words::game_result(game.position(), game.resigned, &names);
        tabletop.message = self.message(&names);
        cx.overlay(tabletop).render(area, buf, drawn);
    }
}
