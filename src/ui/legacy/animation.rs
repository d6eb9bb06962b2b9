//! A turn unfolding in time. It only shows a turn: the match has already moved on.

use std::time::Duration;

use crate::rules::{Action, Pit, Step, Turn};
use crate::settings::Speed;

/// At normal speed a turn of 9 shells takes this long, and one of 400 about 12 seconds.
const MEDIAN_SECONDS: f64 = 1.9;
const MEDIAN_DROPS: f64 = 9.0;
const GROWTH: f64 = 0.486;
const SLOWEST_DROP_SECONDS: f64 = 0.19;
const SHORTEST_FRAME: Duration = Duration::from_millis(16);

#[derive(Clone, Debug)]
pub struct Animation {
    pub turn: Turn,
    /// Each step, and how long it shows at normal speed.
    steps: Vec<(Step, Duration)>,
    index: usize,
    /// How long the current step has shown, at normal speed.
    shown: Duration,
    pub paused: bool,
    /// Someone tried to move meanwhile.
    pub interrupted: bool,
}

impl Animation {
    pub fn new(turn: Turn, paused: bool) -> Self {
        let steps = turn.steps();
        let drops = f64::from(turn.drops());
        let weights: Vec<f64> = steps
            .iter()
            .enumerate()
            .map(|(index, step)| weight(step, index as f64, drops))
            .collect();
        let seconds = MEDIAN_SECONDS * (drops / MEDIAN_DROPS).max(1.0).powf(GROWTH);
        let unit = (seconds / weights.iter().sum::<f64>()).min(SLOWEST_DROP_SECONDS);
        let steps = steps
            .into_iter()
            .zip(
                weights
                    .iter()
                    .map(|weight| Duration::from_secs_f64(weight * unit)),
            )
            .collect();
        Self {
            turn,
            steps,
            index: 0,
            shown: Duration::ZERO,
            paused,
            interrupted: false,
        }
    }

    /// The step on show, or `None` once the turn is over.
    pub fn step(&self) -> Option<Step> {
        self.steps.get(self.index).map(|&(step, _)| step)
    }

    /// The current lap, from 1.
    pub fn lap(&self) -> usize {
        1 + self
            .steps
            .iter()
            .take(self.index + 1)
            .filter(|(step, _)| step.action == Action::Relay)
            .count()
    }

    pub fn next_step(&mut self) {
        (self.index, self.shown) = (self.index + 1, Duration::ZERO);
    }

    /// Lets time pass, and says whether the picture changed.
    pub fn advance(&mut self, elapsed: Duration, speed: Speed) -> bool {
        let before = self.index;
        if !self.paused {
            self.shown += elapsed.div_f64(stretch(speed));
        }
        while let Some(rest) = self
            .steps
            .get(self.index)
            .and_then(|&(_, length)| self.shown.checked_sub(length))
        {
            (self.index, self.shown) = (self.index + 1, rest);
        }
        self.index != before
    }

    pub fn wake_after(&self, speed: Speed) -> Option<Duration> {
        let &(_, length) = self.steps.get(self.index).filter(|_| !self.paused)?;
        Some(
            length
                .saturating_sub(self.shown)
                .mul_f64(stretch(speed))
                .max(SHORTEST_FRAME),
        )
    }
}

/// A step's share of the time. Sowing gathers pace as it goes, and the ending slows down again.
fn weight(step: &Step, index: f64, drops: f64) -> f64 {
    let pace = (1.0 + index / 10.0).powf(-0.55).max(0.2);
    let finale = 1.0 + drops / 150.0;
    match step.action {
        Action::Lift => 1.4,
        Action::Drop if matches!(step.pit, Pit::Tachi(_)) && step.hand == 0 => 2.0 * finale,
        Action::Drop => pace,
        Action::Relay => 2.4 * pace,
        Action::Capture => 2.0 * finale,
        Action::Bank => 1.4 * finale,
    }
}

/// At `instant`, a turn is animated only when someone asks to watch it.
fn stretch(speed: Speed) -> f64 {
    match speed {
        Speed::Slow => 2.0,
        Speed::Normal => 1.0,
        Speed::Fast | Speed::Instant => 0.45,
    }
}
