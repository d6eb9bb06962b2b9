//! A search that a face wants answered.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::counting::{turns, wins};
use super::{Puzzle, PuzzleRequest};
use crate::rules::{Hole, Position, Turn};
use crate::session::Session;
use crate::solver::{
    Analysis, Decision, Level, Review, Stop, advise, analyse, best_play, deadline, decide,
    review_with_progress,
};

/// When a hint or a review settles for what is known. Moves and puzzles are bounded in work
/// instead, so that a seed repeats them.
const PATIENCE: Duration = Duration::from_secs(10);
/// Most searches end sooner than this, and an estimate that was replaced so soon would only flicker.
const QUIET: Duration = Duration::from_millis(150);

/// A question for the solver. Jobs compare equal when they ask the same thing, which is how stale
/// answers are told apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    /// All that can be proven about every hole, answered by [`Answer::Analysis`].
    Analyse(Position),
    /// Enough to name the best hole, answered by [`Answer::Verdicts`].
    Hint(Position),
    /// Enough to judge any hole, answered by [`Answer::Verdicts`].
    Judge(Position),
    /// The computer's turn, at a level and with a seed, answered by [`Answer::Decision`].
    Decide(Position, Level, u64),
    /// The hole with the best margin, answered by [`Answer::Move`].
    BestPlay(Position),
    Review(Vec<Turn>),
    Puzzle(PuzzleRequest),
}

/// What a [`Job`] has found. One that is not final will be followed by a better one.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Analysis(Analysis),
    Verdicts { analysis: Analysis, is_final: bool },
    Move(Option<Hole>),
    Decision(Option<Decision>),
    Review { review: Review, is_final: bool },
    Puzzle(Option<Box<Puzzle>>),
}

impl Job {
    /// The search for the computer's turn, if the match is waiting for one.
    pub fn computers_decision(session: &Session) -> Option<Self> {
        if session.is_offering() {
            return None;
        }
        let match_ = session.match_();
        let (level, position) = match_.computers_turn()?;
        Some(Self::Decide(position, level, match_.game().stamp.seed))
    }

    /// Gives only the final answer.
    pub fn run(&self, stop: Stop) -> Answer {
        self.search(stop, &mut |_| {})
    }

    /// Gives the final answer. While a long search lasts, `report` hears the best that is known.
    pub fn run_reporting(&self, stop: Stop, report: &mut dyn FnMut(Answer)) -> Answer {
        self.run_reporting_after(QUIET, stop, report)
    }

    /// The same, with no report until `quiet` has passed. The search has a thread of its own, so
    /// that what it knows by then is reported on time, even in the middle of a long proof.
    pub(super) fn run_reporting_after(
        &self,
        quiet: Duration,
        stop: Stop,
        report: &mut dyn FnMut(Answer),
    ) -> Answer {
        let (sender, receiver) = mpsc::channel();
        thread::scope(|scope| {
            let search = scope.spawn(move || {
                self.search(stop, &mut |answer| {
                    sender.send(answer).ok();
                })
            });
            pass_on_after(quiet, &receiver, report);
            search.join().unwrap_or_else(|cause| resume_unwind(cause))
        })
    }

    fn search(&self, stop: Stop, report: &mut dyn FnMut(Answer)) -> Answer {
        let is_late = deadline(PATIENCE);
        let is_over = || stop() || is_late();
        match *self {
            Self::Analyse(position) => Answer::Analysis(analyse(position, &is_over, &mut |_| {})),
            Self::Hint(position) => FOR_HINT.run(position, &is_over, report),
            Self::Judge(position) => FOR_JUDGE.run(position, &is_over, report),
            Self::BestPlay(position) => Answer::Move(best_play(position, stop)),
            Self::Decide(position, level, seed) => {
                Answer::Decision(decide(position, level, seed, stop))
            }
            Self::Review(ref turns) => review(turns, &is_over, report),
            Self::Puzzle(request) => Answer::Puzzle(request.find(stop).map(Box::new)),
        }
    }
}

/// Waits for `quiet`, reports the latest answer, and then each that follows, until the search ends.
fn pass_on_after(quiet: Duration, answers: &Receiver<Answer>, report: &mut dyn FnMut(Answer)) {
    let start = Instant::now();
    let mut latest = None;
    while start.elapsed() < quiet {
        match answers.recv_timeout(quiet.saturating_sub(start.elapsed())) {
            Ok(answer) => latest = Some(answer),
            Err(RecvTimeoutError::Timeout) => break,
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
    for answer in latest.into_iter().chain(answers) {
        report(answer);
    }
}

fn review(turns: &[Turn], stop: Stop, report: &mut dyn FnMut(Answer)) -> Answer {
    let mut on_progress = |review: &Review| {
        report(Answer::Review {
            review: review.clone(),
            is_final: false,
        });
    };
    // The solver reports only what it proves, and the first proof may take seconds.
    on_progress(&review_with_progress(turns, &|| true, &mut |_| {}));
    Answer::Review {
        review: review_with_progress(turns, stop, &mut on_progress),
        is_final: true,
    }
}

/// One of the solver's searches of a position, with a listener for its progress.
type Search = fn(Position, Stop, &mut dyn FnMut(&Analysis)) -> Analysis;

/// A search of one position, which ends as soon as it knows all that will be said.
struct Inquiry {
    search: Search,
    is_enough: fn(&Analysis) -> bool,
}

const FOR_HINT: Inquiry = Inquiry {
    search: advise,
    is_enough: names_the_best_hole,
};

const FOR_JUDGE: Inquiry = Inquiry {
    search: analyse,
    is_enough: judges_any_hole,
};

impl Inquiry {
    fn run(&self, position: Position, stop: Stop, report: &mut dyn FnMut(Answer)) -> Answer {
        let has_enough = AtomicBool::new(false);
        let mut reported = Vec::new();
        let mut on_progress = |analysis: &Analysis| {
            if (self.is_enough)(analysis) {
                has_enough.store(true, Ordering::Relaxed);
            } else if analysis.holes != reported {
                reported.clone_from(&analysis.holes);
                report(Answer::Verdicts {
                    analysis: analysis.clone(),
                    is_final: false,
                });
            }
        };
        let is_over = || stop() || has_enough.load(Ordering::Relaxed);
        Answer::Verdicts {
            analysis: (self.search)(position, &is_over, &mut on_progress),
            is_final: true,
        }
    }
}

/// Where there are no margins, [`advise`] stops by itself at the first win.
fn names_the_best_hole(analysis: &Analysis) -> bool {
    analysis.best_margin().is_some() || turns(analysis.position).any(|turn| wins(&turn))
}

fn judges_any_hole(analysis: &Analysis) -> bool {
    if analysis.position.has_targets() {
        analysis.has_every_margin()
    } else {
        analysis.has_every_outcome()
    }
}
