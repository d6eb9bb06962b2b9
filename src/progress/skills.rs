//! The three kinds of counting, each measured as the share of its chances that a player takes.
//!
//! A turn's cost is too noisy to show progress. Chances are sharper, and need no solver.

use std::ops::{Add, RangeInclusive};

use crate::coach::Theme;
use crate::coach::counting::{
    MOST_RELAYS, allows_win, is_short, most_in_reply, most_in_short_reply, relays, turns, wins,
};
use crate::game::Game;
use crate::rules::{Player, Turn};

/// A smaller gain than this is not worth calling a chance.
const TELLING_GAIN: u8 = 5;
/// A share of fewer chances than this says nothing.
const FEWEST_CHANCES: u32 = 5;
/// How many standard errors two shares must lie apart to be a trend. With three skills to look at,
/// this keeps chance from showing one more than about once in twenty.
const TREND_ERRORS: f64 = 2.3;

/// A kind of counting, in the order in which they are learnt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// Where the handful ends.
    Handful,
    Relays,
    /// What a turn leaves open to the other player.
    LeftOpen,
}

/// The chances that a player had, and how many of them they took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chances {
    pub had: u32,
    pub taken: u32,
}

/// One skill in a player's last few games, and in as many before those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    pub skill: Skill,
    pub recent: Chances,
    pub before: Chances,
}

/// A change that is too large to be luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Up,
    Down,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Handful, Self::Relays, Self::LeftOpen];

    /// The puzzles that train it.
    pub fn theme(self) -> Theme {
        match self {
            Self::Handful => Theme::Capture,
            Self::Relays => Theme::Relay,
            Self::LeftOpen => Theme::Save,
        }
    }

    /// The share of chances at which it is learnt. Whoever takes the big gains leaves little open
    /// without ever looking, so that skill has to be nearly perfect to show.
    fn learnt_at(self) -> f64 {
        match self {
            Self::Handful => 0.7,
            Self::Relays => 0.8,
            Self::LeftOpen => 0.96,
        }
    }

    /// One player's chances in a game. Forced and hinted turns show nothing of the player, and
    /// under `empty-row` a gain is not the aim.
    pub fn chances_in(self, game: &Game, player: Player) -> Chances {
        let mut chances = Chances::default();
        for (played, entry) in game.turns().zip(game.entries()) {
            if played.played().player != player || entry.is_hinted || !game.start().has_targets() {
                continue;
            }
            let options: Vec<Turn> = turns(played.before()).collect();
            if options.len() > 1
                && let Some(is_taken) = self.verdict(&played, &options)
            {
                chances.had += 1;
                chances.taken += u32::from(is_taken);
            }
        }
        chances
    }

    /// Whether a turn took its chance, if it had one.
    fn verdict(self, played: &Turn, options: &[Turn]) -> Option<bool> {
        match self {
            Self::Handful => took_gain(played, options, 0..=0),
            Self::Relays => took_gain(played, options, 1..=MOST_RELAYS),
            Self::LeftOpen => kept_safe(played, options),
        }
    }
}

fn took_gain(
    played: &Turn,
    options: &[Turn],
    relays_needed: RangeInclusive<usize>,
) -> Option<bool> {
    let is_chance =
        |turn: &&Turn| relays_needed.contains(&relays(turn)) && turn.banked() >= TELLING_GAIN;
    let chances: Vec<&Turn> = options.iter().filter(is_chance).collect();
    let most = chances.iter().map(|turn| turn.banked()).max()?;
    if played.banked() >= most || wins(played) {
        return Some(true);
    }
    // A player who rightly refuses a bait has missed nothing.
    let mut passed_over = chances
        .iter()
        .filter(|turn| turn.banked() > played.banked());
    if passed_over.all(|turn| is_bait(turn, played)) {
        None
    } else {
        Some(false)
    }
}

/// Whether a turn that gains more than another gives all of that back, or the game.
fn is_bait(greedy: &Turn, other: &Turn) -> bool {
    if wins(greedy) {
        return false;
    }
    let after_any_reply = |turn: &Turn| i16::from(turn.banked()) - i16::from(most_in_reply(turn));
    after_any_reply(greedy) <= after_any_reply(other) || (allows_win(greedy) && !allows_win(other))
}

fn kept_safe(played: &Turn, options: &[Turn]) -> Option<bool> {
    let gains: Vec<i16> = options
        .iter()
        .filter(|turn| is_short(turn))
        .map(net_gain)
        .collect();
    let has_danger = gains.iter().any(|&gain| gain <= -i16::from(TELLING_GAIN));
    let has_safety = gains.iter().any(|&gain| gain >= 0);
    if has_danger && has_safety {
        Some(net_gain(played) >= 0)
    } else {
        None
    }
}

/// What a turn gains, less the most that a short reply gains.
fn net_gain(turn: &Turn) -> i16 {
    i16::from(turn.banked()) - i16::from(most_in_short_reply(turn))
}

impl Chances {
    /// From 0 to 1, if there were enough chances to tell.
    pub fn share(self) -> Option<f64> {
        if self.had < FEWEST_CHANCES {
            return None;
        }
        Some(f64::from(self.taken) / f64::from(self.had))
    }
}

impl Add for Chances {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            had: self.had + other.had,
            taken: self.taken + other.taken,
        }
    }
}

impl Form {
    /// There is none unless the two shares differ by more than luck would explain.
    pub fn trend(self) -> Option<Trend> {
        let change = self.recent.share()? - self.before.share()?;
        let pooled = (self.recent + self.before).share()?;
        let sizes = 1.0 / f64::from(self.recent.had) + 1.0 / f64::from(self.before.had);
        let standard_error = (pooled * (1.0 - pooled) * sizes).sqrt();
        if change.abs() <= TREND_ERRORS * standard_error {
            None
        } else if change > 0.0 {
            Some(Trend::Up)
        } else {
            Some(Trend::Down)
        }
    }

    /// There is no saying until there have been enough chances. Both spans count, unless the player
    /// has plainly changed between them.
    pub fn is_learnt(self) -> Option<bool> {
        let chances = match self.trend() {
            Some(_) => self.recent,
            None => self.recent + self.before,
        };
        Some(chances.share()? >= self.skill.learnt_at())
    }
}
