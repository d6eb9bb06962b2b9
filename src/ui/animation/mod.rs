//! A turn unfolding in time. It only shows a turn: the match has already moved on.

#[cfg(test)]
mod tests;

use std::time::Duration;

use super::theme::{Glow, Tone};
use super::widgets::{BoardView, Hand};
use crate::coach::counting::captured_pile;
use crate::game::Names;
use crate::rules::{Action, Pit, Step, Turn};
use crate::store::Speed;
use crate::words;

/// At normal speed, the first shell of a turn takes this long. Each takes a little less than the
/// last, down to a pace that the eye can still follow.
const FIRST_DROP: Duration = Duration::from_millis(200);
const QUICKENING: Duration = Duration::from_millis(4);
const STEADY_DROP: Duration = Duration::from_millis(100);
/// The hand takes this long to lift a hole.
const LIFT: Duration = Duration::from_millis(200);
/// The hand waits this long where a relay begins, so that the players see why it goes on.
const RELAY_HOLD: Duration = Duration::from_millis(450);
/// Few turns have more steps than this. Those that do may have hundreds, and hurry from here on.
const UNHURRIED_STEPS: f32 = 80.0;
const MOST_HASTE: f32 = 8.0;
/// The share of a step for which the hand stays over its pit, before it glides to the next.
const REST: f32 = 0.3;
/// A capture is lit for this long, and then takes as long to travel to the tachi.
const CAPTURE: Duration = Duration::from_millis(800);
const END_HOLD: Duration = Duration::from_millis(900);
pub const FRAME: Duration = Duration::from_millis(33);

/// A turn that is being shown, and how far the showing has got.
#[derive(Clone, Debug)]
pub struct Animation {
    turn: Turn,
    /// Each part of the turn, and how long it shows at normal speed.
    beats: Vec<(Beat, Duration)>,
    index: usize,
    /// How long the current beat has shown, at normal speed.
    shown: Duration,
    pub is_paused: bool,
}

/// One part of a turn, with one still picture.
#[derive(Clone, Copy, Debug)]
enum Beat {
    /// The hand takes a step, and moves on to the next pit.
    Sow {
        step: Step,
        /// Which of the turn's handfuls it holds, counted from 1.
        handful: usize,
        next: Pit,
    },
    /// The last shell has fallen in an empty hole, by this step.
    Capture(Step),
    /// The hand has picked up all that is captured, by this step.
    Carry(Step),
    /// Every shell has settled.
    End,
}

impl Animation {
    pub fn new(turn: Turn) -> Self {
        let is_sowing = |step: &Step| !matches!(step.action, Action::Capture | Action::Bank);
        let (sown, taken): (Vec<_>, Vec<_>) = turn.steps().into_iter().partition(is_sowing);
        let mut beats = sowing(&sown);
        if let Some(&last) = sown.last()
            && let [.., picked_up, _banked] = taken[..]
        {
            beats.push((Beat::Capture(last), CAPTURE));
            beats.push((Beat::Carry(picked_up), CAPTURE));
        }
        beats.push((Beat::End, END_HOLD));
        Self {
            turn,
            beats,
            index: 0,
            shown: Duration::ZERO,
            is_paused: false,
        }
    }

    /// A paused turn ends as soon as its shells have settled.
    pub fn is_over(&self) -> bool {
        self.index >= self.beats.len() || (self.is_paused && self.has_settled())
    }

    /// Whether every shell has settled, and only the caption is being held.
    pub fn has_settled(&self) -> bool {
        self.index + 1 >= self.beats.len()
    }

    /// Goes to the next still picture.
    pub fn step(&mut self) {
        self.index += 1;
        self.shown = Duration::ZERO;
        self.is_paused = true;
    }

    pub fn advance(&mut self, elapsed: Duration, speed: Speed) {
        if !self.is_paused {
            self.shown += elapsed.div_f64(stretch(speed));
        }
        while let Some(&(_, length)) = self.beats.get(self.index)
            && let Some(rest) = self.shown.checked_sub(length)
        {
            self.index += 1;
            self.shown = rest;
        }
    }

    /// How long it is until the picture next changes, if it ever will by itself.
    pub fn wake_after(&self, speed: Speed) -> Option<Duration> {
        if self.is_paused {
            return None;
        }
        let &(beat, length) = self.beats.get(self.index)?;
        let still = length.mul_f32(beat.stillness()).saturating_sub(self.shown);
        Some(still.mul_f64(stretch(speed)).max(FRAME))
    }

    /// The board at this moment, and its caption.
    pub fn moment(&self, names: &Names) -> (BoardView, Tone, String) {
        let (beat, length) = self.beats[self.index.min(self.beats.len() - 1)];
        let turn = &self.turn;
        let player = turn.played().player;
        let own = Glow::Of(player);
        let tachi = Pit::Tachi(player);
        let moving = self.shown.div_duration_f32(length) - beat.stillness();
        let progress = if moving > 0.0 {
            moving / (1.0 - beat.stillness())
        } else {
            0.0
        };
        let hand = |step: Step, to, glow| Hand {
            glow,
            shells: step.hand,
            from: step.pit,
            to,
            progress,
        };
        let mut board = BoardView::of(turn.before());
        match beat {
            Beat::Sow {
                step,
                handful,
                next,
            } => {
                board.counts = step.counts;
                board.hand = Some(hand(step, next, own));
                if step.hand == 0 {
                    board.glows.push((step.pit, own));
                }
                (board, Tone::Plain, words::lap_caption(turn, handful))
            }
            Beat::Capture(step) => {
                let captured = [step.pit].into_iter().chain(captured_pile(turn));
                board.counts = step.counts;
                board.glows.extend(captured.map(|pit| (pit, Glow::Prize)));
                (board, Tone::Strong, words::capture_caption(turn, names))
            }
            Beat::Carry(step) => {
                board.counts = step.counts;
                board.hand = Some(hand(step, tachi, Glow::Prize));
                (board, Tone::Strong, words::capture_caption(turn, names))
            }
            Beat::End => {
                board.counts = turn.after().counts();
                board.glows.push((tachi, own));
                (board, Tone::Of(player), words::turn(turn, names))
            }
        }
    }
}

impl Beat {
    /// The share of the beat that passes before anything moves.
    fn stillness(self) -> f32 {
        match self {
            Self::Sow { step, next, .. } if step.pit != next => REST,
            Self::Carry(_) => 0.0,
            Self::Sow { .. } | Self::Capture(_) | Self::End => 1.0,
        }
    }
}

/// A beat for each step but the last, which belongs to the turn's ending.
fn sowing(steps: &[Step]) -> Vec<(Beat, Duration)> {
    let mut beats = Vec::new();
    let mut handful = 1;
    for (pair, index) in steps.windows(2).zip(0..) {
        let step = pair[0];
        let next = pair[1].pit;
        let quickened = FIRST_DROP.saturating_sub(QUICKENING * index);
        let length = match step.action {
            Action::Lift | Action::Relay => LIFT,
            _ if step.hand == 0 => {
                handful += 1;
                RELAY_HOLD
            }
            _ => quickened.max(STEADY_DROP),
        };
        let haste = (index as f32 / UNHURRIED_STEPS).powi(2);
        let length = length.div_f32(haste.clamp(1.0, MOST_HASTE));
        beats.push((
            Beat::Sow {
                step,
                handful,
                next,
            },
            length,
        ));
    }
    beats
}

/// At `instant`, a turn is animated only when someone asks to watch it.
fn stretch(speed: Speed) -> f64 {
    match speed {
        Speed::Slow => 2.0,
        Speed::Normal => 1.0,
        Speed::Fast | Speed::Instant => 0.5,
    }
}
