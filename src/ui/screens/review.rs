//! The front of a review: how the game went, and whose game to look at.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{Handled, Kind, PracticeScreen, Replay, STAY, Screen, Transition, open};
use crate::coach::{Answer, Job, PastGame, Practice};
use crate::rules::{Player, Position};
use crate::solver::Review;
use crate::ui::command::{Binding, Command, point_at};
use crate::ui::context::Context;
use crate::ui::text::sentence_names;
use crate::ui::widgets::{Drawn, Part, Tabletop};
use crate::words;

pub struct ReviewScreen {
    past: PastGame,
    review: Option<Review>,
    /// There is a button for each person, and then one for the turns.
    selected: usize,
}

impl ReviewScreen {
    pub fn new(past: PastGame) -> Self {
        Self {
            past,
            review: None,
            selected: 0,
        }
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
        let is_ready = self.review.is_some();
        vec![
            Command::Confirm.in_footer("open").when(is_ready),
            Command::Left.in_footer("choose").when(is_ready),
            Command::Right.unlisted(),
            Command::Back.in_footer("back"),
        ]
    }

    fn handle(&mut self, command: Command, _: &mut Context) -> Handled {
        let people = self.past.people();
        point_at(command, &mut self.selected);
        match (command, &self.review) {
            (Command::Back, _) => return Ok(Transition::Close),
            (Command::Left, _) => self.selected = self.selected.saturating_sub(1),
            (Command::Right, _) => self.selected = (self.selected + 1).min(people.len()),
            (Command::Confirm | Command::Choose(_), Some(review)) => {
                let past = self.past.clone();
                return match people.get(self.selected) {
                    Some(&seat) => open(PracticeScreen::new(Practice::review(past, review, seat))),
                    None => open(Replay::reviewed(past, review.clone())),
                };
            }
            _ => {}
        }
        STAY
    }

    fn hover(&mut self, command: Command, _: &Context) -> bool {
        point_at(command, &mut self.selected)
    }

    fn job(&self, _: &Context) -> Option<Job> {
        self.review.is_none().then(|| self.past.review_job())
    }

    fn on_answer(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::Review(review) = answer {
            self.review = Some(review);
        }
    }

    fn render(&mut self, cx: &Context, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let (game, names) = (self.past.game(), sentence_names(&self.past.names()));
        let mut tabletop = Tabletop::new(game.position(), self.past.names(), cx.look);
        let label = words::game_label(self.past.index + 1, None);
        tabletop.title = vec!["review".to_owned(), label];
        (tabletop.status, tabletop.computer) = (None, self.past.pair().computer());
        tabletop.board.plaque = words::game_result(game.position(), game.resigned, &names);
        tabletop.message = vec![Part::plain("Working out what each turn cost...")];
        if let Some(review) = &self.review {
            let label = |&seat: &Player| format!("{}'s game", names[seat]);
            let mut labels: Vec<_> = self.past.people().iter().map(label).collect();
            labels.push(match review.turning_point() {
                Some(index) => format!("See turn {}", index + 1),
                None => "See every turn".to_owned(),
            });
            let question = Part::plain("Whose game shall we look at?");
            let buttons = Part::Buttons(labels, self.selected);
            tabletop.message = Part::sentences(words::headline(review, game, &names));
            tabletop.message.extend([Part::Gap, question, buttons]);
        }
        cx.overlay(tabletop).render(area, buf, drawn);
    }
}
