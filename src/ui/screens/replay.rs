//! A game, turn by turn. With a review, it also shows what each hole would have cost.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::review::ReviewScreen;
use super::{Handled, Kind, PracticeScreen, STAY, Screen, Transition, open};
use crate::coach::{PastGame, Practice};
use crate::game::{Names, Refusal};
use crate::rules::{Pit, Player, Position};
use crate::solver::Review;
use crate::ui::command::{Binding, Command, SOW};
use crate::ui::context::Context;
use crate::ui::text::sentence_names;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Drawn, Part, Tabletop};
use crate::words;

pub struct Replay {
    past: PastGame,
    /// The turns that have been played on the board. The words are about the next.
    turns: usize,
    review: Option<Review>,
    is_playing: bool,
    /// How many of this turn's variations have been opened, so that each comes round.
    variations_seen: usize,
}

impl Replay {
    pub fn new(past: PastGame) -> Self {
        Self {
            past,
            turns: 0,
            review: None,
            is_playing: false,
            variations_seen: 0,
        }
    }

    /// Opens at the turn on which the game turned.
    pub fn reviewed(past: PastGame, review: Review) -> Self {
        Self {
            turns: review.turning_point().unwrap_or(0),
            review: Some(review),
            ..Self::new(past)
        }
    }

    fn length(&self) -> usize {
        self.past.game().entries().len()
    }

    fn open_variation(&mut self) -> Handled {
        let lines: Vec<_> = self.past.variations(self.turns).collect();
        let line = lines.iter().cycle().nth(self.variations_seen);
        let mut replay = Self::new(line.ok_or(Refusal::NoVariation)?.clone());
        replay.turns = self.turns;
        self.variations_seen += 1;
        open(replay)
    }

    fn has_variation(&self) -> bool {
        self.past.variations(self.turns).next().is_some()
    }

    fn mover(&self) -> Option<Player> {
        self.past.game().position_after(self.turns).mover()
    }

    fn message(&self, names: &Names) -> Vec<Part> {
        use Command::{TakeOver, Variation};
        let game = self.past.game();
        let mut parts = match (&self.review, game.turn(self.turns)) {
            (Some(review), Some(_)) => Part::sentences(words::turn_cost(review, self.turns, names)),
            (None, Some(turn)) => {
                let told = words::played(&turn, game.entries()[self.turns].is_hinted, names);
                let text = format!("Next: {}", told.join(" "));
                vec![Part::Text(Tone::Of(turn.played().player), text)]
            }
            (_, None) if game.winner().is_some() => vec![Part::plain("That is the whole game.")],
            (_, None) => {
                let text = format!("The record ends here. Press {TakeOver} to play on.");
                vec![Part::Link(text, TakeOver)]
            }
        };
        let opening = game.comments.iter().filter(|_| self.turns == 0);
        let entry = game.entries().get(self.turns);
        for comment in opening.chain(entry.iter().flat_map(|it| &it.comments)) {
            parts.push(Part::Text(Tone::Quiet, format!("\"{comment}\"")));
        }
        if self.has_variation() {
            let text = format!("Other turns were played here too. Press {Variation} to see them.");
            parts.push(Part::Link(text, Variation));
        }
        parts
    }

    fn title(&self, cx: &Context) -> Vec<String> {
        let kind = self.review.as_ref().map_or("replay", |_| "review");
        // While it plays, the turn in motion is counted already.
        let place = match self.turns + usize::from(!self.is_playing || cx.animation.is_none()) {
            number if number > self.length() => "the end".to_owned(),
            number => format!("turn {number} of {}", self.length()),
        };
        let game = words::game_label(self.past.index + 1, self.past.match_.score().best_of);
        vec![kind.to_owned(), place, game]
    }
}

impl Screen for Replay {
    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn position(&self, _: &Context) -> Position {
        self.past.game().start()
    }

    fn bindings(&self, _: &Context) -> Vec<Binding> {
        use Command::*;
        let (can_sow, is_review) = (self.mover().is_some(), self.review.is_some());
        let (index, is_at_end) = (self.past.index, self.turns == self.length());
        let has_next = index + 1 < self.past.match_.game_number();
        let mut bindings = vec![
            Left.in_footer("turn"),
            Confirm.in_footer("play").when(!is_at_end),
            SOW.in_footer("try a hole").when(can_sow),
            TakeOver
                .offered("play on from here", !is_review)
                .when(can_sow),
            BestPlay.offered("watch best play", is_review).when(can_sow),
            Again.in_menu("watch this turn"),
            Variation.in_menu("other turns").when(self.has_variation()),
            Review.in_menu("review").when(!is_review),
            Previous.in_menu("the game before").when(index > 0),
            Next.offered("next game", is_at_end).when(has_next),
            Back.in_footer("back"),
        ];
        bindings.extend([Right, Up, Down, First, Last].map(Command::unlisted));
        bindings
    }

    fn handle(&mut self, command: Command, cx: &mut Context) -> Handled {
        use Command::*;
        self.is_playing = command == Confirm;
        let (past, retry) = (&self.past, || Practice::retry(&self.past, self.turns));
        match command {
            Back => return Ok(Transition::Close),
            Left | Up => self.turns = self.turns.saturating_sub(1),
            Right | Down => self.turns = (self.turns + 1).min(self.length()),
            First => self.turns = 0,
            Last => self.turns = self.length(),
            Choose(turns) => self.turns = turns.min(self.length()),
            Again => cx.watch(past.game().turn(self.turns)),
            Previous if past.index > 0 => *self = Self::new(past.with_index(past.index - 1)),
            Next if past.index + 1 < past.match_.game_number() => {
                *self = Self::new(past.with_index(past.index + 1));
            }
            Sow(hole) => return PracticeScreen::trying(retry()?, hole, cx),
            Touch(Pit::Hole(owner, hole)) if self.mover() == Some(owner) => {
                return PracticeScreen::trying(retry()?, hole, cx);
            }
            BestPlay => return PracticeScreen::watching(retry()?, None, cx),
            TakeOver => {
                cx.act(past.take_over(self.turns))?;
                return Ok(Transition::ToMatch);
            }
            Variation => return self.open_variation(),
            Review if self.length() == 0 => return Err(Refusal::NothingPlayed),
            Review => return open(ReviewScreen::new(past.clone())),
            _ => {}
        }
        STAY
    }

    fn wake_after(&self) -> Option<Duration> {
        self.is_playing.then_some(Duration::ZERO)
    }

    /// Plays the next turn, now that the last has been shown.
    fn advance(&mut self, _: Duration, cx: &mut Context) {
        self.is_playing &= self.turns < self.length();
        if self.is_playing {
            cx.watch(self.past.game().turn(self.turns));
            self.turns += 1;
        }
    }

    fn render(&mut self, cx: &Context, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let (game, names) = (self.past.game(), sentence_names(&self.past.names()));
        let position = game.position_after(self.turns);
        let mut tabletop = Tabletop::new(position, self.past.names(), cx.look);
        (tabletop.title, tabletop.message) = (self.title(cx), self.message(&names));
        tabletop.computer = self.past.pair().computer();
        match game.entries().get(self.turns) {
            Some(entry) => tabletop.board.cursor = Some(entry.played().pit()),
            None => tabletop.board.plaque = words::game_result(position, game.resigned, &names),
        }
        tabletop.status.take_if(|_| tabletop.board.plaque.is_some());
        if let Some(review) = &self.review {
            tabletop.chart = Some((review, self.turns));
            if let Some(turn) = review.turns.get(self.turns) {
                let of_pit = |(hole, cost)| (Pit::Hole(turn.played.player, hole), cost);
                tabletop.board.costs = turn.costs().map(of_pit).collect();
            }
        }
        cx.overlay(tabletop).render(area, buf, drawn);
    }
}
