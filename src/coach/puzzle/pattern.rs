//! What a board must show, to make a puzzle of a theme.

use fastrand::Rng;

use super::Theme;
use crate::coach::counting::{PileCapture, is_short, most_in_reply, relays, turns, wins};
use crate::coach::reason::TELLING;
use crate::coach::{Aim, Question, Reason, Rescue};
use crate::rules::{HALF, Pit, Player, Position, Turn};
use crate::solver::{Stop, only_winner, with_shells_moved};

/// With fewer holes to choose from, a guess would do.
const FEWEST_HOLES: usize = 4;
/// A pile that a puzzle is about has at least so many shells.
const LEAST_PILE: u8 = 4;

/// The puzzle that is wanted. Left to chance, a habit would solve most: sowing the pile that is in
/// danger, or the biggest handful, or the first. So each is allowed only some of the time.
pub struct Pattern {
    theme: Theme,
    /// The relays in the longest turn that the player has to count.
    relays: usize,
    rescue: Rescue,
    may_sow_biggest: bool,
    may_sow_first: bool,
}

/// A board that shows the theme, on the face of it.
pub struct Sketch {
    pub answer: Turn,
    reason: Reason,
    /// The other holes that counting does not rule out. A puzzle has none, so nobody has to guess.
    pub rivals: usize,
}

impl Pattern {
    pub fn draw(theme: Theme, relays: usize, rng: &mut Rng) -> Self {
        Self {
            theme,
            relays,
            rescue: Rescue::ALL[rng.usize(..Rescue::ALL.len())],
            // To save a pile in the other three ways, a handful usually has to reach the other row.
            may_sow_biggest: matches!(theme, Theme::Save | Theme::Bait) || rng.bool(),
            may_sow_first: rng.bool(),
        }
    }

    /// The answer with the fewest rivals, if any turn has the theme.
    pub fn sketch(&self, mut board: Position) -> Option<Sketch> {
        if board.legal_holes().count() < FEWEST_HOLES {
            return None;
        }
        if self.theme == Theme::Win {
            board = one_turn_from_winning(board)?;
        }
        let all: Vec<Turn> = turns(board).collect();
        if self.theme != Theme::Win && all.iter().any(wins) {
            return None;
        }
        let threat = match self.theme {
            Theme::Save => Some(only_threat(board)?),
            _ => None,
        };
        let sketch_of = |answer: &Turn| {
            let reason = self.reason_for(answer, &all, threat.as_ref())?;
            let is_small = reason
                .capture()
                .is_some_and(|pile| pile.shells < LEAST_PILE);
            if is_small || reason.relays().max(relays(answer)) != self.relays {
                return None;
            }
            let others = all.iter().filter(|&turn| turn != answer);
            let rivals = others.filter(|turn| !is_ruled_out(turn, answer, &reason));
            Some(Sketch {
                rivals: rivals.count(),
                answer: answer.clone(),
                reason,
            })
        };
        let answers = all.iter().filter(|turn| self.may_be_answer(turn, &all));
        answers
            .filter_map(sketch_of)
            .min_by_key(|sketch| sketch.rivals)
    }

    /// The question, if the answer can be made the only hole that wins.
    pub fn prove(&self, sketch: &Sketch, stop: Stop) -> Option<Question> {
        let played = sketch.answer.played();
        let board = only_winner(sketch.answer.before(), played.hole, stop)?;
        // The proof may move shells between the tachi, which can change what there is to see.
        let proven = self.sketch(board)?;
        if proven.rivals > 0 || proven.answer.played() != played {
            return None;
        }
        let aim = match self.theme {
            Theme::Bait => Aim::Best,
            _ => Aim::for_reason(&proven.reason),
        };
        Some(Question::only_winner(
            aim,
            proven.answer,
            Some(proven.reason),
        ))
    }

    fn may_be_answer(&self, turn: &Turn, all: &[Turn]) -> bool {
        let handful = |turn: &Turn| turn.laps()[0].shells;
        let is_biggest = all.iter().all(|other| handful(other) <= handful(turn));
        let is_first = all.first() == Some(turn);
        relays(turn) <= self.relays
            && (self.may_sow_biggest || !is_biggest)
            && (self.may_sow_first || !is_first)
    }

    /// The reason of this theme that a turn has, if it has one.
    fn reason_for(
        &self,
        answer: &Turn,
        all: &[Turn],
        threat: Option<&PileCapture>,
    ) -> Option<Reason> {
        match self.theme {
            Theme::Win => wins(answer).then(|| Reason::Win(answer.clone())),
            Theme::Capture | Theme::Relay => PileCapture::of(answer).map(Reason::Capture),
            Theme::Save if Rescue::of(answer, threat?) == Some(self.rescue) => {
                Reason::saved_by(answer).filter(|reason| reason.capture() == threat)
            }
            Theme::Save => None,
            Theme::Bait => {
                self.bait_refused_by(answer, all.iter().max_by_key(|turn| turn.banked())?)
            }
        }
    }

    /// The reply that takes more than the bait gains.
    fn bait_refused_by(&self, answer: &Turn, bait: &Turn) -> Option<Reason> {
        if bait.banked() < answer.banked() + TELLING || relays(bait) > self.relays {
            return None;
        }
        let costs_more = |reply: &PileCapture| reply.turn.banked() > bait.banked();
        // This is quick, and few boards pass it.
        PileCapture::after(bait).find(costs_more)?;
        let fault = Reason::bait_refused_by(answer)?;
        let reply = fault.capture().filter(|reply| costs_more(reply))?;
        if answer.played().pit() == reply.pile && self.rescue != Rescue::MovePile {
            return None;
        }
        Some(fault)
    }
}

/// The capture that North threatens, if there is just one of any size.
fn only_threat(board: Position) -> Option<PileCapture> {
    let mut threats =
        PileCapture::all(board, Player::North).filter(|threat| threat.shells >= LEAST_PILE);
    let first = threats.next()?;
    threats.next().is_none().then_some(first)
}

/// Whether counting shows that a turn is worse than the answer.
fn is_ruled_out(turn: &Turn, answer: &Turn, reason: &Reason) -> bool {
    let can_be_counted = |fault: &Reason| is_short(fault.key_turn());
    let has_fault = || Reason::faults(turn, answer).iter().any(can_be_counted);
    // A turn that keeps about as much, once the best reply is counted, seldom proves to be worse.
    let kept = |turn: &Turn| i16::from(turn.banked()) - i16::from(most_in_reply(turn));
    let keeps_less = || kept(turn) + i16::from(TELLING) <= kept(answer);
    match reason {
        Reason::Win(_) => !wins(turn) && loses_the_race(turn),
        Reason::Capture(_) => turn.banked() + TELLING <= answer.banked(),
        // The rest depend on the board that the turn leaves, so it must be counted to its end.
        _ if !is_short(turn) => false,
        Reason::Saved { threat, .. } => match Reason::leaves_open(turn, threat.pile) {
            Some(fault) => can_be_counted(&fault) && keeps_less(),
            None => keeps_less() && has_fault(),
        },
        Reason::LeftOpen { .. } | Reason::AllowsWin { .. } => keeps_less() && has_fault(),
    }
}

/// Whether the other player's best reply would bring them level, or better. Without that, a turn
/// that passes over a win nearly always wins later, and the puzzle would have two answers.
fn loses_the_race(turn: &Turn) -> bool {
    let player = turn.played().player;
    let tachi = |owner| turn.after().shells(Pit::Tachi(owner));
    tachi(player.other()) + most_in_reply(turn) >= tachi(player)
}

/// The position with shells moved between the tachi, until the mover's biggest gain just wins.
fn one_turn_from_winning(position: Position) -> Option<Position> {
    let gain = turns(position).map(|turn| turn.banked()).max()?;
    if gain <= LEAST_PILE {
        return None;
    }
    let tachi = position.shells(Pit::Tachi(position.mover()?));
    with_shells_moved(position, HALF.checked_sub(gain)? as i8 - tachi as i8)
}
