//! Who else might want to play: the pairs who have played lately, and the computer.

use super::Session;
use crate::game::{Name, Setup};
use crate::rules::Player;
use crate::solver::Level;

/// A longer list would be slower to read than two names are to type.
const MOST_RECENT: usize = 5;

impl Session {
    /// Everyone who has given a name: those in the match, and then the others, the latest first.
    pub fn people(&self) -> Vec<Name> {
        let pair = self.match_.pair();
        let seated = Player::BOTH
            .into_iter()
            .filter_map(|seat| pair[seat].name());
        let others = self
            .library
            .listing()
            .names()
            .filter(|name| pair.seat_named(name).is_none());
        seated.chain(others).cloned().collect()
    }

    /// The set-ups that the players could go to in one step, each with its own head start and
    /// length. The pair in hand is not among them.
    pub fn recent_setups(&self) -> Vec<Setup> {
        let current = self.setup();
        // The settings begin with two guests, whom nobody chose.
        let chosen = self
            .settings()
            .setups()
            .filter(|&setup| *setup != Setup::default());
        let saved = self.library.listing().sound().map(|(_, details)| details);
        let played = saved
            .filter(|details| details.is_rated)
            .map(|details| &details.setup);

        let mut setups = vec![current.clone()];
        for setup in chosen.chain(played) {
            add_if_new(&mut setups, setup);
            if setups.len() > MOST_RECENT {
                break;
            }
        }
        for setup in first_steps(&current, &setups) {
            add_if_new(&mut setups, &setup);
        }
        setups
            .into_iter()
            .skip(1)
            .map(|setup| self.with_current_slide(setup))
            .collect()
    }
}

fn add_if_new(setups: &mut Vec<Setup>, setup: &Setup) {
    let pair = setup.pair();
    if !setups.iter().any(|listed| listed.pair().is_same_two(&pair)) {
        setups.push(setup.clone());
    }
}

/// What those at the keyboard have yet to try: the computer for each, and a game for two.
fn first_steps(current: &Setup, listed: &[Setup]) -> Vec<Setup> {
    let pair = current.pair();
    let mut steps = Vec::new();
    for seat in Player::BOTH
        .into_iter()
        .filter(|&seat| !pair.is_computer(seat))
    {
        let is_theirs = |setup: &Setup| setup.pair().identity().contains(&pair[seat].identity());
        if !listed
            .iter()
            .any(|setup| setup.computer.is_some() && is_theirs(setup))
        {
            steps.push(Setup::against_computer(pair[seat].name(), Level::Easy));
        }
    }
    if listed.iter().all(|setup| setup.computer.is_some()) {
        steps.push(Setup {
            people: current.people.clone(),
            ..Setup::default()
        });
    }
    steps
}
