//! What advice must keep to, worked out from the solver's margins and from the rules alone.

use super::NEVER;
use crate::coach::{Aim, Hint, Judgement, Mistake, Question, Reason};
use crate::rules::{Action, Ending, Hole, Pit, Position, Turn};
use crate::solver::{Analysis, Outcome, Verdict, analyse};
use crate::words;

/// A position with every hole's margin.
pub struct Oracle {
    pub analysis: Analysis,
}

pub fn wins_at_once(position: Position, hole: Hole) -> bool {
    position.play(hole).unwrap().winner() == position.mover()
}

/// Every turn that the other player has after a hole.
fn replies(position: Position, hole: Hole) -> Vec<Turn> {
    let after = position.play(hole).unwrap();
    if after.mover() == position.mover() {
        return Vec::new();
    }
    let holes = after.legal_holes();
    holes.map(|reply| after.trace(reply).unwrap()).collect()
}

/// Whether a turn captures two or more shells that lay in this hole from its start.
pub fn captures_pile(turn: &Turn, pile: Pit) -> bool {
    let is_lifted = turn
        .steps()
        .iter()
        .any(|step| step.pit == pile && matches!(step.action, Action::Lift | Action::Relay));
    let is_captured =
        matches!(turn.ending(), Ending::Capture { opposite, .. } if opposite == Some(pile));
    is_captured && !is_lifted && turn.before().shells(pile) >= 2
}

pub fn assert_short(turn: &Turn) {
    assert!(
        turn.laps().len() <= 3,
        "{} in {}",
        turn.played(),
        turn.before()
    );
}

impl Oracle {
    pub fn of(position: Position) -> Self {
        Self {
            analysis: analyse(position, NEVER, &mut |_| {}),
        }
    }

    /// From margins that the solver has proven already.
    pub fn of_margins(position: Position, margins: &[(Hole, i8)]) -> Self {
        let verdict = |margin: i8| Verdict::Proven {
            outcome: if margin > 0 {
                Outcome::Win
            } else {
                Outcome::Loss
            },
            turns: None,
            margin: Some(margin),
        };
        let holes = margins
            .iter()
            .map(|&(hole, margin)| (hole, verdict(margin)));
        let analysis = Analysis {
            position,
            holes: holes.collect(),
            line: Vec::new(),
            nodes: 0,
        };
        Self { analysis }
    }

    fn position(&self) -> Position {
        self.analysis.position
    }

    fn holes(&self) -> impl Iterator<Item = Hole> + use<> {
        self.position().legal_holes()
    }

    fn margin(&self, hole: Hole) -> i8 {
        self.analysis.verdict(hole).unwrap().margin().unwrap()
    }

    pub fn winning_holes(&self) -> Vec<Hole> {
        self.holes().filter(|&hole| self.margin(hole) > 0).collect()
    }

    fn wins_at_once(&self, hole: Hole) -> bool {
        wins_at_once(self.position(), hole)
    }

    fn hands_over_win(&self, hole: Hole) -> bool {
        let replies = replies(self.position(), hole);
        replies
            .iter()
            .any(|reply| wins_at_once(reply.before(), reply.played().hole))
    }

    fn is_allowed(&self, hole: Hole) -> bool {
        !self.hands_over_win(hole) || self.holes().all(|other| self.hands_over_win(other))
    }

    fn is_best_allowed(&self, hole: Hole) -> bool {
        let mut allowed = self.holes().filter(|&other| self.is_allowed(other));
        self.is_allowed(hole) && allowed.all(|other| self.margin(other) <= self.margin(hole))
    }

    fn leaves_open(&self, hole: Hole, pile: Pit) -> bool {
        let replies = replies(self.position(), hole);
        replies.iter().any(|reply| captures_pile(reply, pile))
    }

    fn does(&self, aim: Aim, hole: Hole) -> bool {
        match aim {
            Aim::Best => self.is_best_allowed(hole),
            Aim::WinAtOnce => self.wins_at_once(hole),
            Aim::StopWin => !self.hands_over_win(hole),
            Aim::Gain(shells) => self.position().trace(hole).unwrap().banked() >= shells,
            Aim::Save(pile) => !self.leaves_open(hole, pile),
            other => panic!("{other:?} is for lessons on the rules"),
        }
    }

    /// A hole that is called right gives away no won game, hands over no win that can be withheld,
    /// and does better than the mistake.
    fn check_is_sound(&self, hole: Hole, mistake: Option<Hole>) {
        let place = format!("hole {hole} of {}", self.position());
        let is_won = !self.winning_holes().is_empty();
        assert!(!is_won || self.margin(hole) > 0, "{place}");
        assert!(self.is_allowed(hole), "{place}");
        if let Some(mistake) = mistake {
            let stops_win = self.hands_over_win(mistake) && !self.hands_over_win(hole);
            let is_higher = self.margin(hole) > self.margin(mistake);
            assert_ne!(hole, mistake, "{place}");
            assert!(is_higher || stops_win || self.wins_at_once(hole), "{place}");
        }
    }

    /// Tries every hole. The best is never turned down, and one that does what was asked is never
    /// told that it did not.
    pub fn check_question(&self, question: &Question, mistake: Option<Hole>) {
        assert!(question.judgement(&question.answer.turn) == Judgement::Right);
        for hole in self.holes() {
            let judgement = question.judgement(&self.position().trace(hole).unwrap());
            let place = format!("{judgement:?} for hole {hole} of {}", self.position());
            if judgement.is_accepted() {
                self.check_is_sound(hole, mistake);
            } else {
                assert!(!self.is_best_allowed(hole), "{place}");
            }
            let is_said_to_do_it = matches!(judgement, Judgement::Right | Judgement::Flawed(_));
            let does_it = self.does(question.aim, hole)
                || (question.aim == Aim::Best && self.wins_at_once(hole));
            assert_eq!(is_said_to_do_it, does_it, "{place}");
        }
    }

    /// A reason is true, short from end to end, and a difference between the two turns.
    pub fn check_fault(&self, reason: &Reason, played: &Turn, better: &Turn) {
        let played_hole = played.played().hole;
        let better_hole = better.played().hole;
        assert_short(better);
        assert_short(reason.key_turn());
        let is_difference = match reason {
            Reason::Win(_) => self.wins_at_once(better_hole) && !self.wins_at_once(played_hole),
            Reason::Capture(capture) => {
                captures_pile(better, capture.pile) && !captures_pile(played, capture.pile)
            }
            Reason::LeftOpen { reply, .. } => {
                assert_short(played);
                self.leaves_open(played_hole, reply.pile)
                    && !self.leaves_open(better_hole, reply.pile)
            }
            Reason::AllowsWin { .. } => {
                assert_short(played);
                self.hands_over_win(played_hole) && !self.hands_over_win(better_hole)
            }
            Reason::Saved { .. } => false,
        };
        assert!(is_difference, "{} in {}", played.played(), self.position());
    }

    pub fn check_mistake(&self, mistake: &Mistake) {
        self.check_fault(&mistake.reason, &mistake.played, mistake.better());
        self.check_question(&mistake.question, Some(mistake.played.played().hole));
    }

    pub fn check_praise(&self, turn: &Turn) {
        let hole = turn.played().hole;
        let place = format!("hole {hole} of {}", self.position());
        let could_win_at_once = self.holes().any(|other| self.wins_at_once(other));
        assert_short(turn);
        assert!(self.holes().count() > 1, "{place}");
        assert!(!self.hands_over_win(hole), "{place}");
        assert_eq!(could_win_at_once, self.wins_at_once(hole), "{place}");
        assert!(could_win_at_once || self.is_best_allowed(hole), "{place}");
    }

    /// A hint is a best hole, and says so if it lets the other player win at once.
    pub fn check_hint(&self, hint: &Hint) {
        let hole = hint.turn.played().hole;
        self.check_is_sound(hole, None);
        assert!(self.wins_at_once(hole) || self.is_best_allowed(hole));
        for stage in [words::clue, words::hint] {
            let said = stage(Some(hint), &words::seats()).join(" ");
            let warns = said.contains("can win at once") || said.contains("can then win at once");
            assert_eq!(warns, self.hands_over_win(hole), "{said}");
        }
    }
}
