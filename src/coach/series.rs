//! The series of puzzles: which comes next, and the streak.

use chrono::Local;
use fastrand::Rng;

use super::own_mistakes::OwnMistakes;
use super::{Answer, Job, Mistake, PastGame, Puzzle, PuzzleRequest, Theme};
use crate::game::Name;
use crate::session::Session;
use crate::solver::Review;
use crate::store::{Library, PuzzleProgress, Settings, TriedMistake};

/// Whom a series is for.
#[derive(Clone, Debug, PartialEq)]
pub enum Puzzler {
    /// Whoever gives no name.
    Guest,
    Person(Name),
    /// Everyone who gives this seed. Nothing is stored for them.
    Seed(u64),
}

/// An endless run of puzzles, and the player's place in it.
#[derive(Clone, Debug)]
pub struct Series {
    puzzler: Puzzler,
    /// Without a seed, it is the series of the day on which it began.
    day: String,
    /// Without one, the themes take turns.
    theme: Option<Theme>,
    own_mistakes: OwnMistakes,
    /// The position of the current puzzle, if it is one of those.
    own_position: Option<String>,
    /// The current puzzle's number, from 1.
    pub number: u32,
    /// The puzzles solved at the first try since the last one that was not. Where it is stored,
    /// this is only for show: another window may have changed it since.
    pub streak: u32,
    attempt: Attempt,
}

/// Where the current puzzle comes from.
pub(super) enum Source {
    Own(Box<PastGame>, Box<Mistake>),
    /// This search finds it, or reviews a game that may hold it.
    Search(Job),
}

/// How far the current puzzle has got. Only the first thing that settles it counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Attempt {
    Unaided,
    AfterClue,
    Settled,
}

impl Series {
    /// Today's puzzles from where they were left, or those of a seed from their start.
    pub fn new(
        puzzler: Puzzler,
        theme: Option<Theme>,
        settings: &Settings,
        library: &Library,
    ) -> Self {
        let day = Local::now().date_naive().to_string();
        let mut own_mistakes = OwnMistakes::default();
        let stored = match &puzzler {
            Puzzler::Seed(_) => PuzzleProgress::default(),
            Puzzler::Guest => settings.puzzles.clone(),
            Puzzler::Person(name) => {
                let person = settings.person(name);
                own_mistakes = OwnMistakes::of(name, &person, &day, theme, library);
                person.puzzles
            }
        };
        let done_today = if stored.day == day { stored.done } else { 0 };
        Self {
            puzzler,
            day,
            theme,
            own_mistakes,
            own_position: None,
            number: done_today.saturating_add(1),
            streak: stored.streak,
            attempt: Attempt::Unaided,
        }
    }

    /// Every second puzzle is one of the player's own mistakes, while any are left.
    pub(super) fn current(&mut self) -> Source {
        self.own_position = None;
        if self.number.is_multiple_of(2) {
            if let Some((past, mistake)) = self.own_mistakes.pop() {
                self.own_position = Some(mistake.played.before().to_string());
                return Source::Own(Box::new(past), Box::new(mistake));
            }
            if let Some(review) = self.own_mistakes.job() {
                return Source::Search(review);
            }
        }
        Source::Search(Job::Puzzle(self.request()))
    }

    /// The review that the next of those mistakes will need.
    pub(super) fn job_ahead(&self) -> Option<Job> {
        self.own_mistakes.job()
    }

    pub(super) fn take_review(&mut self, review: &Review) {
        self.own_mistakes.take_review(review);
    }

    /// The search for the current puzzle, if it is not one of the player's own.
    pub(super) fn request(&self) -> PuzzleRequest {
        let seed = match self.puzzler {
            Puzzler::Seed(seed) => seed,
            _ => self.day.replace('-', "").parse().unwrap_or_default(),
        };
        let in_turn = Theme::ALL[(self.number as usize - 1) % Theme::ALL.len()];
        // Each series starts far from the others, and low enough for any number to be added.
        let start = Rng::with_seed(seed).u64(..u64::MAX / 2);
        PuzzleRequest {
            seed: start + u64::from(self.number),
            theme: self.theme.unwrap_or(in_turn),
            streak: self.streak,
        }
    }

    /// The current puzzle and all that follow, as they would come if each were solved.
    pub fn if_each_is_solved(mut self) -> impl Iterator<Item = Puzzle> {
        std::iter::from_fn(move || {
            let puzzle = self.find_current();
            self.number = self.number.saturating_add(1);
            self.streak = self.streak.saturating_add(1);
            puzzle
        })
    }

    /// Runs whatever searches the current puzzle needs.
    fn find_current(&mut self) -> Option<Puzzle> {
        loop {
            let answer = match self.current() {
                Source::Search(job) => job.run(&|| false),
                Source::Own(_, mistake) => {
                    let theme = mistake.theme();
                    let question = mistake.question;
                    return Some(Puzzle { theme, question });
                }
            };
            match answer {
                Answer::Review { review, .. } => self.take_review(&review),
                Answer::Puzzle(Some(puzzle)) => return Some(*puzzle),
                _ => return None,
            }
        }
    }

    /// Passing a puzzle by ends the streak.
    pub(super) fn move_on(&mut self, session: &mut Session) {
        self.settle(false, session);
        self.number = self.number.saturating_add(1);
        self.attempt = Attempt::Unaided;
    }

    /// A puzzle that is solved after a clue neither adds to the streak nor ends it.
    pub(super) fn note_clue(&mut self) {
        if self.attempt == Attempt::Unaided {
            self.attempt = Attempt::AfterClue;
        }
    }

    pub(super) fn settle(&mut self, is_right: bool, session: &mut Session) {
        if self.attempt == Attempt::Settled {
            return;
        }
        let mut streak = self.streak_after(self.streak, is_right);
        match &self.puzzler {
            Puzzler::Seed(_) => {}
            Puzzler::Guest => session.change_settings(|settings| {
                streak = self.store(&mut settings.puzzles, is_right);
            }),
            Puzzler::Person(name) => session.change_settings(|settings| {
                let person = settings.person_mut(name);
                streak = self.store(&mut person.puzzles, is_right);
                if let Some(position) = self.own_position.clone() {
                    let missed = if is_right {
                        None
                    } else {
                        Some(self.day.clone())
                    };
                    person.note_try(TriedMistake { position, missed });
                }
            }),
        }
        self.streak = streak;
        self.attempt = Attempt::Settled;
    }

    /// Goes on from the streak that is stored, and gives the new one.
    fn store(&self, stored: &mut PuzzleProgress, is_right: bool) -> u32 {
        stored.day.clone_from(&self.day);
        stored.done = self.number;
        stored.streak = self.streak_after(stored.streak, is_right);
        stored.streak
    }

    fn streak_after(&self, streak: u32, is_right: bool) -> u32 {
        if !is_right {
            0
        } else if self.attempt == Attempt::AfterClue {
            streak
        } else {
            streak.saturating_add(1)
        }
    }
}
