//! A game, turn by turn. With a review, it also shows what each hole would have cost.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::clipboard::copy_game;
use super::menu::Menu;
use super::review::{Findings, ReviewScreen};
use super::{Handled, Kind, PracticeScreen, STAY, Screen, Transition, open};
use crate::coach::{Answer, Job, PastGame, Practice};
use crate::game::{Names, Refusal};
use crate::rules::{Pit, Player, Position};
use crate::ui::command::{Binding, Command, SOW};
use crate::ui::context::Context;
use crate::ui::text::sentence_names;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Drawn, Part, Tabletop};
use crate::words;

/// Steps through a game that has been played, and lets any of its turns be tried again.
pub struct Replay {
    past: PastGame,
    /// The other matches of a pasted record. In each list, the nearest is the last.
    earlier: Vec<PastGame>,
    later: Vec<PastGame>,
    /// The turns that have been played on the board. The words are about the next.
    turns: usize,
    findings: Option<Findings>,
    is_playing: bool,
    /// How many of this turn's variations have been opened, so that each comes round.
    variations_seen: usize,
}

impl Replay {
    pub fn new(past: PastGame) -> Self {
        Self {
            past,
            earlier: Vec::new(),
            later: Vec::new(),
            turns: 0,
            findings: None,
            is_playing: false,
            variations_seen: 0,
        }
    }

    /// Opens at the turn on which the game turned.
    pub(super) fn reviewed(past: PastGame, findings: Findings) -> Self {
        Self {
            turns: findings.review.turning_point().unwrap_or(0),
            findings: Some(findings),
            ..Self::new(past)
        }
    }

    /// Opens the last game of a record that was pasted. All the others lie before it.
    pub fn pasted(text: &str) -> Result<Self, Refusal> {
        let mut earlier = PastGame::read_all(text)?;
        let last = earlier.pop().ok_or(Refusal::NothingPlayed)?;
        Ok(Self {
            earlier,
            ..Self::new(last)
        })
    }

    fn has_game_before(&self) -> bool {
        self.past.index > 0 || !self.earlier.is_empty()
    }

    fn has_game_after(&self) -> bool {
        self.past.index + 1 < self.past.match_.game_number() || !self.later.is_empty()
    }

    fn go_to_game_before(&mut self) {
        if self.past.index > 0 {
            self.go_to(self.past.with_index(self.past.index - 1));
        } else if let Some(before) = self.earlier.pop() {
            self.later.push(self.past.clone());
            self.go_to(before);
        }
    }

    fn go_to_game_after(&mut self) {
        if self.past.index + 1 < self.past.match_.game_number() {
            self.go_to(self.past.with_index(self.past.index + 1));
        } else if let Some(after) = self.later.pop() {
            self.earlier.push(self.past.clone());
            self.go_to(after);
        }
    }

    fn go_to(&mut self, past: PastGame) {
        *self = Self {
            earlier: std::mem::take(&mut self.earlier),
            later: std::mem::take(&mut self.later),
            ..Self::new(past)
        };
    }

    fn retry(&self) -> Result<Practice, Refusal> {
        Practice::retry(&self.past, self.turns)
    }

    fn length(&self) -> usize {
        self.past.game().entries().len()
    }

    fn open_variation(&mut self) -> Handled {
        let mut line = self.past.variations(self.turns).nth(self.variations_seen);
        if line.is_none() {
            self.variations_seen = 0;
            line = self.past.variations(self.turns).next();
        }
        let mut replay = Self::new(line.ok_or(Refusal::NoVariation)?);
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
        use Command::{Back, Previous, TakeOver, Variation};
        let game = self.past.game();
        let mut parts = match (&self.findings, game.turn(self.turns)) {
            (Some(findings), Some(_)) => {
                Part::sentences(words::turn_cost(&findings.review, self.turns, names))
            }
            (None, Some(turn)) => {
                let told = words::played(&turn, game.entries()[self.turns].is_hinted, names);
                let text = format!("Next: {}", told.join(" "));
                vec![Part::Text(Tone::Of(turn.played().player), text)]
            }
            (_, None) if game.winner().is_some() => vec![Part::plain("That is the whole game.")],
            (_, None) => {
                let text = format!("The record ends here. To play on, press {Back} for the menu.");
                vec![Part::Link(text, TakeOver)]
            }
        };
        let opening = game.comments.iter().filter(|_| self.turns == 0);
        let entry = game.entries().get(self.turns);
        for comment in opening.chain(entry.iter().flat_map(|entry| &entry.comments)) {
            parts.push(Part::Text(Tone::Quiet, format!("\"{comment}\"")));
        }
        if self.has_variation() {
            let text = format!("Other turns were played here too. Press {Back} for the menu.");
            parts.push(Part::Link(text, Variation));
        }
        if self.turns == 0 && !self.earlier.is_empty() {
            let text =
                format!("Games by other players come before this. Press {Previous} for them.");
            parts.push(Part::Link(text, Previous));
        }
        parts
    }

    fn title(&self, cx: &Context) -> Vec<String> {
        let kind = match &self.findings {
            None => "replay",
            Some(findings) if findings.is_final => "review",
            Some(_) => "review, still proving",
        };
        // While it plays, the turn in motion is counted already.
        let is_in_motion = self.is_playing && cx.animation.is_some();
        let number = if is_in_motion {
            self.turns
        } else {
            self.turns + 1
        };
        let place = if number > self.length() {
            "the end".to_owned()
        } else {
            format!("turn {number} of {}", self.length())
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
        let can_sow = self.mover().is_some();
        let is_at_end = self.turns == self.length();
        let mut bindings = vec![
            Leave.in_menu("back"),
            Left.in_footer("turn"),
            Confirm.in_footer("play").when(!is_at_end),
            SOW.in_footer("try a hole").when(can_sow),
            Variation
                .in_menu("see the other turns")
                .when(self.has_variation()),
            TakeOver.in_menu("play on from here").when(can_sow),
            BestPlay.in_menu("watch best play").when(can_sow),
            Again.in_menu("watch this turn").when(!is_at_end),
            Review.in_menu("review").when(self.findings.is_none()),
            Previous
                .in_menu("the game before")
                .when(self.has_game_before()),
            Next.offered("next game", is_at_end)
                .when(self.has_game_after()),
            Copy.in_menu("copy this game"),
            Back.in_footer("menu"),
        ];
        bindings.extend([Right, Up, Down, First, Last].map(Command::unlisted));
        bindings
    }

    fn handle(&mut self, command: Command, cx: &mut Context) -> Handled {
        use Command::*;
        self.is_playing = command == Confirm;
        match command {
            Back => return open(Menu::of(self.bindings(cx))),
            Leave => return Ok(Transition::Close),
            Left | Up => self.turns = self.turns.saturating_sub(1),
            Right | Down => self.turns = (self.turns + 1).min(self.length()),
            First => self.turns = 0,
            Last => self.turns = self.length(),
            Choose(turns) => self.turns = turns.min(self.length()),
            Again => cx.watch(self.past.game().turn(self.turns)),
            Previous => self.go_to_game_before(),
            Next => self.go_to_game_after(),
            Sow(hole) => return PracticeScreen::trying(self.retry()?, hole, cx),
            Touch(Pit::Hole(owner, hole)) if self.mover() == Some(owner) => {
                return PracticeScreen::trying(self.retry()?, hole, cx);
            }
            BestPlay => return PracticeScreen::watching(self.retry()?, None, cx),
            TakeOver => {
                cx.act(self.past.take_over(self.turns))?;
                return Ok(Transition::ToMatch);
            }
            Variation => return self.open_variation(),
            Copy => return copy_game(&self.past, None, cx),
            Review if self.length() == 0 => return Err(Refusal::NothingPlayed),
            Review => return open(ReviewScreen::new(self.past.clone())),
            _ => {}
        }
        STAY
    }

    fn job(&self, _: &Context) -> Option<Job> {
        match &self.findings {
            Some(findings) if !findings.is_final => Some(self.past.review_job()),
            _ => None,
        }
    }

    fn on_answer(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::Review { review, is_final } = answer {
            self.findings = Some(Findings { review, is_final });
        }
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
        let game = self.past.game();
        let names = sentence_names(&self.past.names());
        let position = game.position_after(self.turns);
        let mut tabletop = Tabletop::new(position, self.past.names(), cx.look);
        tabletop.title = self.title(cx);
        tabletop.message = self.message(&names);
        tabletop.computer = self.past.pair().computer();
        match game.entries().get(self.turns) {
            Some(entry) => tabletop.board.cursor = Some(entry.played().pit()),
            None => tabletop.board.plaque = words::game_result(position, game.resigned, &names),
        }
        if tabletop.board.plaque.is_some() {
            tabletop.status = None;
        }
        if let Some(Findings { review, .. }) = &self.findings {
            tabletop.chart = Some((review, self.turns));
            if let Some(turn) = review.turns.get(self.turns) {
                let of_pit = |(hole, cost)| (Pit::Hole(turn.played.player, hole), cost);
                tabletop.board.costs = turn.costs().map(of_pit).collect();
            }
        }
        cx.overlay(tabletop).render(area, buf, drawn);
    }
}
