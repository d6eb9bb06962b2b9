//! Players who count as a person does, and search nothing.

use fastrand::Rng;

use crate::rules::{Action, Hole, Pit, Position, Turn};

/// Any legal hole, unless the game is over.
pub fn random_hole(position: Position, rng: &mut Rng) -> Option<Hole> {
    rng.choice(position.legal_holes().collect::<Vec<_>>())
}

/// What a turn seems to gain, to someone who follows only so many of its relays.
pub fn counted_gain(turn: &Turn, relays: usize) -> u8 {
    let tachi = Pit::Tachi(turn.played().player);
    let mut lifts = turn
        .steps()
        .into_iter()
        .filter(|step| step.action == Action::Relay);
    match lifts.nth(relays) {
        Some(unseen) => unseen.counts[tachi] - turn.before().shells(tachi),
        None => turn.banked(),
    }
}
