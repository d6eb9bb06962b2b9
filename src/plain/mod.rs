//! The match in lines of text, for screen readers, dumb terminals and pipes.

mod words;

use std::io;

use crate::narrate::{self, Names};
use crate::record::clean;
use crate::rules::{Direction, Hole, Move, Turn};
use crate::series::{Launch, Phase, Series, Snapshot};
use crate::settings::Settings;
use crate::solver::{Answer, Job};
use words::{WORDS, Word};

/// What this face needs from the machine.
pub trait Console {
    fn say(&mut self, line: &str) -> io::Result<()>;
    /// `None` at the end of input.
    fn read_line(&mut self) -> io::Result<Option<String>>;
    /// Returns a warning if the match could not be saved.
    fn save(&mut self, snapshot: Snapshot) -> Option<String>;
    fn save_settings(&mut self, settings: &Settings);
    fn think(&mut self, job: &Job) -> Answer;
}

#[derive(Debug)]
pub struct Plain {
    series: Series,
    /// An unfinished match, while the question whether to resume it is open.
    offer: Option<Series>,
    settings: Settings,
    /// What to say once the match is saved, so that nothing is told that a crash could lose.
    lines: Vec<String>,
    changed: bool,
    warned: bool,
}

impl Plain {
    pub fn new(
        Launch {
            series,
            offer,
            settings,
            notices,
            ..
        }: Launch,
    ) -> Self {
        let mut lines =
            vec!["Chonka. Type help for the commands, or rules for the rules.".to_owned()];
        lines.extend(notices);
        let mut plain = Self {
            series,
            offer,
            settings,
            lines,
            changed: false,
            warned: false,
        };
        if plain.offer.is_none() {
            plain.describe();
        }
        plain
    }

    pub fn run(mut self, console: &mut impl Console) -> io::Result<()> {
        loop {
            self.flush(console)?;
            if self.offer.is_none() && self.computer_acts(console) {
                continue;
            }
            console.say(&self.question())?;
            let Some(line) = console.read_line()?.map(|line| clean(&line)) else {
                return Ok(());
            };
            match Word::parse(&line) {
                Some(Word::Quit) => return Ok(()),
                Some(word) => self.obey(word, console),
                None if line.is_empty() => {}
                None => self.answer(&line),
            }
        }
    }

    fn flush(&mut self, console: &mut impl Console) -> io::Result<()> {
        if let Some(snapshot) = std::mem::take(&mut self.changed)
            .then(|| self.series.snapshot())
            .flatten()
        {
            let warning = console.save(snapshot);
            let was_failing = std::mem::replace(&mut self.warned, warning.is_some());
            self.lines.extend(warning.filter(|_| !was_failing));
            if self.series.remember_names(&mut self.settings) {
                console.save_settings(&self.settings);
            }
        }
        self.lines.drain(..).try_for_each(|line| console.say(&line))
    }

    fn names(&self) -> Names {
        narrate::names(self.series.game())
    }

    fn question(&self) -> String {
        if let Some(offer) = &self.offer {
            return format!(
                "Resume {}? Type yes or no.",
                narrate::progress(offer, &narrate::names(offer.game()))
            );
        }
        let names = self.names();
        match self.series.phase() {
            Phase::Direction(player) => {
                format!(
                    "{} starts. Which direction? Type ccw (anticlockwise) or cw (clockwise).",
                    names[player]
                )
            }
            Phase::Turn(player) => {
                let seat = if names[player] == player.to_string() {
                    String::new()
                } else {
                    format!(" ({player})")
                };
                format!(
                    "{}{seat} to sow. Which hole? {}",
                    names[player],
                    narrate::legal_holes(self.series.position())
                )
            }
            Phase::Won(_) => "Type rematch, review, undo or quit.".to_owned(),
        }
    }

    fn computer_acts(&mut self, console: &mut impl Console) -> bool {
        if let Some(direction) = self.series.computer_direction() {
            self.lines.push(narrate::computer_chose(direction));
            self.choose(direction);
            return true;
        }
        let Some(Answer::Move(Some(hole))) =
            self.series.computer_job().map(|job| console.think(&job))
        else {
            return false;
        };
        self.sow(hole);
        true
    }

    /// A line that is no command answers the question that was asked.
    fn answer(&mut self, line: &str) {
        if self.offer.is_some() {
            return self.lines.push(format!("{line:?} is not yes or no."));
        }
        let answered = match self.series.phase() {
            Phase::Direction(_) => line
                .parse()
                .map(|direction| self.choose(direction))
                .map_err(|error| error.to_string()),
            Phase::Turn(_) | Phase::Won(_) => self
                .series
                .position()
                .read_move(line)
                .map(|hole| self.sow(hole))
                .map_err(|error| error.to_string()),
        };
        self.lines.extend(
            answered
                .err()
                .map(|reason| format!("Sorry, {reason}. Type help for the commands.")),
        );
    }

    fn obey(&mut self, word: Word, console: &mut impl Console) {
        match (word, self.offer.is_some()) {
            (Word::Help, _) => self.lines.extend(help()),
            (Word::Rules, _) => self.lines.extend(narrate::rules_text()),
            (Word::Yes | Word::No | Word::New, true) => {
                if let Some(offer) = self.offer.take().filter(|_| word == Word::Yes) {
                    self.series = offer;
                }
                self.describe();
            }
            (_, true) => self.lines.push("First say whether to resume.".to_owned()),
            (Word::Yes | Word::No | Word::Quit, false) => self
                .lines
                .push("That was not a yes-or-no question. Type help for the commands.".to_owned()),
            (Word::Board, _) => self.describe(),
            (Word::Undo, _) => {
                let undone = self.series.undo();
                self.lines.push(narrate::undone(undone.as_ref()));
                if undone.is_some() {
                    self.show_change();
                }
            }
            (Word::Redo, _) => match &self.series.redo()[..] {
                [] => self.lines.push(narrate::redone(&[])),
                turns => self.tell(turns),
            },
            (Word::Rematch, _) if self.series.position().winner().is_none() => {
                self.lines.push(
                    "This game is not over. Type new to leave it for a new match.".to_owned(),
                );
            }
            (Word::Rematch, _) => {
                self.series.rematch();
                self.describe();
            }
            (Word::New, _) => {
                self.series.new_match();
                self.describe();
            }
            (Word::Hint, _) => self.hint(console),
            (Word::Review, _) => self.review(console),
            (Word::Record, _) => match self.series.snapshot() {
                Some(snapshot) => self
                    .lines
                    .extend(snapshot.record.lines().map(str::to_owned)),
                None => self.lines.push("Nobody has moved yet.".to_owned()),
            },
        }
    }

    fn choose(&mut self, direction: Direction) {
        self.series.choose_direction(direction);
        self.changed = true;
        self.describe();
    }

    fn sow(&mut self, hole: Hole) {
        match self.series.play(hole) {
            Ok(turn) => self.tell(&[turn]),
            Err(reason) => self.lines.push(format!("Sorry, {reason}.")),
        }
    }

    /// Tells the last turns of the game.
    fn tell(&mut self, turns: &[Turn]) {
        let (names, entries) = (self.names(), self.series.game().entries());
        for (turn, entry) in turns.iter().zip(&entries[entries.len() - turns.len()..]) {
            let hinted = if entry.hinted { " (hinted)" } else { "" };
            self.lines.push(format!(
                "{}: {}{hinted}",
                turn.played(),
                narrate::turn(turn, &names)
            ));
            self.lines.extend(narrate::pass(turn, &names));
        }
        self.show_change();
    }

    fn show_change(&mut self) {
        self.changed = true;
        self.show_board();
    }

    fn show_board(&mut self) {
        let (position, names) = (self.series.position(), self.names());
        if !matches!(self.series.phase(), Phase::Direction(_)) {
            self.lines.extend(narrate::rows(position));
        }
        if let Some(result) = narrate::game_result(position, &names) {
            self.lines.extend([
                result.to_string(),
                narrate::standing(self.series.score(), &names),
            ]);
        }
    }

    fn describe(&mut self) {
        self.lines
            .push(narrate::progress(&self.series, &self.names()) + ".");
        if let Phase::Turn(_) = self.series.phase() {
            self.lines
                .extend(narrate::conditions(self.series.position()));
        }
        self.show_board();
    }

    fn hint(&mut self, console: &mut impl Console) {
        let (Some(job), Some(player)) = (self.series.ask_hint(), self.series.position().mover())
        else {
            return self.lines.push(narrate::NO_HINT_NOW.to_owned());
        };
        self.changed = true;
        if let Answer::Hint(analysis) = console.think(&job) {
            let line = |&(hole, verdict)| {
                format!("{} {}.", Move { player, hole }, narrate::verdict(verdict))
            };
            self.lines.extend(
                analysis
                    .holes
                    .iter()
                    .map(line)
                    .chain(narrate::hint(&analysis)),
            );
        }
    }

    fn review(&mut self, console: &mut impl Console) {
        if self.series.position().winner().is_none() {
            return self.lines.push(narrate::NO_REVIEW_YET.to_owned());
        }
        if let Answer::Review(review) =
            console.think(&Job::Review(self.series.game().turns().collect()))
        {
            self.lines
                .extend(narrate::review_report(&review, true, &self.names()));
        }
    }
}

fn help() -> impl Iterator<Item = String> {
    let moves = "To sow, type a hole from 1 to 7, or a move such as S6. Other commands:".to_owned();
    let words = WORDS
        .iter()
        .filter_map(|(_, spellings, help)| Some(format!("  {}: {}", spellings[0], (*help)?)));
    std::iter::once(moves).chain(words)
}
