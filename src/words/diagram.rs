//! A board in plain characters, for the eye or for the ear.

use super::Names;
use crate::rules::{Hole, Pit, Player, Position};

/// Four lines of at most 35 columns. Each tachi stands at the end of its owner's line.
pub fn diagram(position: Position) -> [String; 4] {
    let labels = |player| {
        let names = Hole::ALL.map(|hole| Pit::Hole(player, hole).to_string());
        format!("       {}", names.join(" "))
    };
    let row = |player| {
        let counts = Hole::ALL.map(|hole| position.shells(Pit::Hole(player, hole)));
        let holes = counts.map(|shells| format!("{shells:>2}")).join(" ");
        let tachi = format!("[{:>2}]", position.shells(Pit::Tachi(player)));
        if position.direction().runs_right(player) {
            format!("     > {holes} > {tachi}")
        } else {
            format!("{tachi} < {holes} <")
        }
    };
    let [south, north] = Player::BOTH;
    [labels(north), row(north), row(south), labels(south)]
}

/// A line for each player, to be heard: every count comes with its hole's name.
pub fn rows(position: Position, names: &Names) -> [String; 2] {
    [Player::North, Player::South].map(|player| {
        let holes = Hole::ALL.map(|hole| {
            let pit = Pit::Hole(player, hole);
            match position.shells(pit) {
                0 => format!("{pit} empty"),
                shells => format!("{pit} {shells}"),
            }
        });
        let name = &names[player];
        let tachi = position.shells(Pit::Tachi(player));
        format!("{name}'s holes: {}. Tachi {tachi}.", holes.join(", "))
    })
}
