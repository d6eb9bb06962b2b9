//! What makes the games in two files one game.

use std::collections::HashMap;

use crate::game::{Game, Match, Pair};
use crate::rules::Player;

/// Release 1.2.0 wrote mere counters as ids, which every folder repeats. None was longer than this.
const LONGEST_COUNTER: usize = 10;

/// For each game of a match: its id, or else one that is made from its players and its moves.
pub fn identities(match_: &Match) -> Vec<String> {
    let mut times_seen = HashMap::<u64, u32>::new();
    let mut identities = Vec::new();
    for (index, game) in match_.games().enumerate() {
        identities.push(match &game.stamp.id {
            Some(id) if !is_counter(id) => id.clone(),
            _ => {
                // Two players may repeat a game move for move within one match.
                let likeness = fingerprint(&describe(game, &match_.pair_at(index)));
                let repeats = times_seen.entry(likeness).or_default();
                *repeats += 1;
                format!("{likeness:016x}-{repeats}")
            }
        });
    }
    identities
}

/// Writes its identity into each finished game that has no id. A copy then stays the same game as
/// its original, even once a name in it is corrected or a turn is played again.
pub fn fix_identities(match_: &mut Match) {
    let identities = identities(match_);
    for (game, identity) in match_.games_mut().zip(identities) {
        if game.winner().is_some() && game.stamp.id.is_none() {
            game.stamp.id = Some(identity);
        }
    }
}

fn is_counter(id: &str) -> bool {
    id.len() <= LONGEST_COUNTER && id.bytes().all(|byte| byte.is_ascii_digit())
}

/// Saves hold fingerprints of this text, so its form must never change.
fn describe(game: &Game, pair: &Pair) -> String {
    let player = |seat: Player| match (pair[seat].name(), pair.computer()) {
        (Some(name), _) => format!("person {}", name.key()),
        (None, Some((taken, level))) if taken == seat => format!("computer {level}"),
        (None, _) => "guest".to_owned(),
    };
    let mut parts = vec![game.stamp.id.clone().unwrap_or_default()];
    parts.extend(Player::BOTH.map(player));
    parts.push(game.start().direction().to_string());
    parts.extend(
        game.entries()
            .iter()
            .map(|entry| entry.played().to_string()),
    );
    parts.extend(game.winner().map(|winner| winner.to_string()));
    parts.join("\n")
}

/// The FNV-1a hash. The standard library's own may differ from one release of Rust to the next.
fn fingerprint(text: &str) -> u64 {
    const BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;
    text.bytes().fold(BASIS, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(PRIME)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game_of;

    /// The figure is the FNV-1a hash of `\nguest\nguest\nccw\nS6`, which any other program gives too.
    #[test]
    fn an_identity_is_the_same_in_every_release() {
        let match_ = Match::new(Pair::default(), game_of("6"), true);
        assert_eq!(identities(&match_), ["26e34fe67da8b2af-1"]);
    }
}
