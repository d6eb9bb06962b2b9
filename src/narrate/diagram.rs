//! A board in plain characters.

use crate::rules::{Hole, Pit, Player, Position};

/// Four lines of at most 35 columns. Each tachi stands at the end of its owner's line.
pub fn diagram(position: Position) -> [String; 4] {
    let cells = |cell: &dyn Fn(Hole) -> String| {
        Hole::ALL.map(|hole| format!("{:>2}", cell(hole))).join(" ")
    };
    let labels = |player| {
        format!(
            "       {}",
            cells(&|hole| Pit::Hole(player, hole).to_string())
        )
    };
    let row = |player| {
        let holes = cells(&|hole| position.shells(Pit::Hole(player, hole)).to_string());
        let tachi = format!("[{:>2}]", position.shells(Pit::Tachi(player)));
        if position.direction().runs_right(player) {
            format!("     > {holes} > {tachi}")
        } else {
            format!("{tachi} < {holes} <")
        }
    };
    [
        labels(Player::North),
        row(Player::North),
        row(Player::South),
        labels(Player::South),
    ]
}

/// Two lines that line up for the eye and read aloud well.
pub fn rows(position: Position) -> [String; 2] {
    [Player::North, Player::South].map(|player| {
        let holes = position
            .counts()
            .row(player)
            .map(|shells| format!("{shells:>2}"))
            .join(" ");
        format!(
            "{player} holes 1 to 7: {holes}, tachi {}",
            position.shells(Pit::Tachi(player))
        )
    })
}
