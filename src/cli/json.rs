//! The values that several commands print in their JSON.

use serde_json::{Value, json};

use crate::rules::{Move, Player, Position};

pub fn seat(player: Player) -> String {
    player.to_string().to_lowercase()
}

/// A value for each player.
pub fn by_seat<T: Into<Value>>(value: impl Fn(Player) -> T) -> Value {
    json!({ "south": value(Player::South).into(), "north": value(Player::North).into() })
}

/// The shells that each player needs, unless the goal is `empty-row`.
pub fn targets(position: Position) -> Option<Value> {
    let targets = position.lines()?;
    Some(by_seat(|player| targets[player]))
}

pub fn moves(moves: &[Move]) -> Value {
    moves.iter().map(Move::to_string).collect()
}
