//! What a player could count on the board, given patience. No search is involved, so none of it
//! is a hint.

use crate::rules::{Ending, Hole, Move, Pit, Player, Position, Turn};

/// A beginner cannot follow more relays than this, so nobody is asked to.
pub const MOST_RELAYS: usize = 2;
/// Fewer shells than this are no pile.
const LEAST_PILE: u8 = 2;

/// A turn that ends by capturing a pile which is already on the board when the turn begins.
#[derive(Clone, Debug, PartialEq)]
pub struct PileCapture {
    pub turn: Turn,
    pub pile: Pit,
    /// The shells in the pile before the turn. More may fall in it on the way.
    pub shells: u8,
}

impl PileCapture {
    pub fn of(turn: &Turn) -> Option<Self> {
        let pile = captured_pile(turn)?;
        let shells = turn.before().shells(pile);
        let is_lifted = turn.laps().iter().any(|lap| lap.from == pile);
        if shells < LEAST_PILE || is_lifted {
            return None;
        }
        Some(Self {
            turn: turn.clone(),
            pile,
            shells,
        })
    }

    /// Every pile that the other player could capture straight after a turn.
    pub fn after(turn: &Turn) -> impl Iterator<Item = Self> + use<> {
        replies(turn).filter_map(|reply| Self::of(&reply))
    }

    /// Every pile that a player's row could capture, if it were their turn.
    pub fn all(position: Position, player: Player) -> impl Iterator<Item = Self> {
        row(position, player).filter_map(|turn| Self::of(&turn))
    }
}

pub fn relays(turn: &Turn) -> usize {
    turn.laps().len() - 1
}

/// Whether a player can be asked to count a turn.
pub fn is_short(turn: &Turn) -> bool {
    relays(turn) <= MOST_RELAYS
}

/// The hole that a turn captures along with its last shell.
pub fn captured_pile(turn: &Turn) -> Option<Pit> {
    match turn.ending() {
        Ending::Capture { opposite, .. } => opposite,
        Ending::Tachi => None,
    }
}

/// The shells that a turn captures, the last shell included.
pub fn captured(turn: &Turn) -> u8 {
    match turn.ending() {
        Ending::Capture { shells, .. } => shells,
        Ending::Tachi => 0,
    }
}

/// The turn that a hole of either row would give if its owner sowed it now.
pub fn turn_from(position: Position, played: Move) -> Option<Turn> {
    if position.winner().is_some() {
        return None;
    }
    let their_turn = position.rearranged(
        played.player,
        position.direction(),
        position.readings(),
        position.handicap(),
    );
    let their_turn = their_turn.ok()?;
    let hole = their_turn.check(played).ok()?;
    their_turn.trace(hole).ok()
}

/// The turn from every hole of a row that has shells.
pub fn row(position: Position, player: Player) -> impl Iterator<Item = Turn> {
    let turn = move |hole| turn_from(position, Move { player, hole });
    Hole::ALL.into_iter().filter_map(turn)
}

/// Every turn that the mover has.
pub fn turns(position: Position) -> impl Iterator<Item = Turn> {
    let holes = position.legal_holes();
    holes.flat_map(move |hole| position.trace(hole))
}

/// Every answer to a turn. There is none if it ends the game or makes the other player pass.
pub fn replies(turn: &Turn) -> impl Iterator<Item = Turn> + use<> {
    let can_reply = turn.passer().is_none();
    turns(turn.after()).filter(move |_| can_reply)
}

/// The most that the other player could gain straight after a turn.
pub fn most_in_reply(turn: &Turn) -> u8 {
    replies(turn).map(|reply| reply.banked()).max().unwrap_or(0)
}

/// The same, among the replies that are short enough to count.
pub fn most_in_short_reply(turn: &Turn) -> u8 {
    let short_replies = replies(turn).filter(is_short);
    short_replies.map(|reply| reply.banked()).max().unwrap_or(0)
}

/// The shortest reply with which the other player could win straight after a turn.
pub fn winning_reply(turn: &Turn) -> Option<Turn> {
    replies(turn).filter(wins).min_by_key(relays)
}

/// Whether a turn lets the other player win, by the turn itself or by their next.
pub fn allows_win(turn: &Turn) -> bool {
    loses(turn) || winning_reply(turn).is_some()
}

/// Whether a turn ends the game in its player's favour.
pub fn wins(turn: &Turn) -> bool {
    turn.after().winner() == Some(turn.played().player)
}

/// Under the goal `empty-row`, a turn that empties the other row gives its owner the game.
pub fn loses(turn: &Turn) -> bool {
    turn.after().winner() == Some(turn.played().player.other())
}

/// The shells that the mover still needs, unless the goal is `empty-row`.
pub fn still_needed(position: Position) -> Option<u8> {
    let mover = position.mover()?;
    Some(position.lines()?[mover] - position.shells(Pit::Tachi(mover)))
}
