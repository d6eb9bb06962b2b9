//! One game, and all that a record says about it.

use super::HandicapRule;
use crate::rules::{Hole, IllegalMove, Move, Player, Position, Turn};

/// The comment that marks a turn as played with a hint.
pub const HINT_MARK: &str = "hint";
/// Fewer undone turns than this are an ordinary take-back, and easy to play again from memory.
const TURNS_WORTH_KEEPING: usize = 6;

/// Microseconds since 1970.
pub type Time = i64;

/// What tells one game from another, and comes from the clock and from chance.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    /// Copies of a record share it.
    pub id: Option<String>,
    /// As it was written. Nothing computes with it, so no spelling is wrong or ambiguous.
    pub date: Option<String>,
    /// For the computer's choices, so that it does not repeat its last game.
    pub seed: u64,
    /// When it ended. This puts the games of different matches in order.
    pub finished: Option<Time>,
}

/// One turn of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    played: Move,
    after: Position,
    /// The mover saw a hint for this turn.
    pub is_hinted: bool,
    /// Someone's opinions of the move, as PGN has them, with spaces between: `!? $2`.
    pub marks: String,
    pub comments: Vec<String>,
    /// Other lines of play in place of this move, as they stood between their parentheses.
    pub variations: Vec<String>,
}

impl Entry {
    fn new(played: Move, after: Position, is_hinted: bool) -> Self {
        Self {
            played,
            after,
            is_hinted,
            marks: String::new(),
            comments: Vec::new(),
            variations: Vec::new(),
        }
    }

    pub fn played(&self) -> Move {
        self.played
    }

    fn is_annotated(&self) -> bool {
        !(self.marks.is_empty() && self.comments.is_empty() && self.variations.is_empty())
    }

    /// The move and each of its notes, as a record has them.
    pub fn notation(&self) -> Vec<String> {
        let gap = if self.marks.starts_with('$') { " " } else { "" };
        let mut words = vec![format!("{}{gap}{}", self.played, self.marks)];
        if self.is_hinted {
            words.push(format!("{{{HINT_MARK}}}"));
        }
        words.extend(self.comments.iter().map(|comment| format!("{{{comment}}}")));
        words.extend(self.variations.iter().map(|line| format!("({line})")));
        words
    }
}

/// One game: its start, its turns and the notes on them.
///
/// Its history is a list and an index: turns past the index were undone and can be redone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    /// It always gives the handicap of `start`.
    rule: HandicapRule,
    entries: Vec<Entry>,
    /// How many of the entries stand.
    played: usize,
    /// The two contestants sat the other way round from the first game of the match.
    pub(super) is_swapped: bool,
    pub stamp: Stamp,
    /// Who gave the game up.
    pub resigned: Option<Player>,
    /// The mover has seen a hint for the turn that comes next.
    pub is_hint_seen: bool,
    /// A hint was seen for the turn that comes after all the undone ones, which has no entry yet.
    pub is_hint_seen_after_undone: bool,
    /// The comments before the first move.
    pub comments: Vec<String>,
    /// Lines of play that no move can hold as a variation, because the game was then given
    /// another start. Each begins with its direction.
    pub taken_back: Vec<String>,
    /// The tags that change nothing in the game, which are kept for whoever wrote them.
    pub other_tags: Vec<(String, String)>,
}

impl Game {
    pub fn new(start: Position) -> Self {
        Self {
            start,
            rule: HandicapRule::Fixed(start.handicap()),
            entries: Vec::new(),
            played: 0,
            is_swapped: false,
            stamp: Stamp::default(),
            resigned: None,
            is_hint_seen: false,
            is_hint_seen_after_undone: false,
            comments: Vec::new(),
            taken_back: Vec::new(),
            other_tags: Vec::new(),
        }
    }

    /// The same game under a rule, if that rule gives it the handicap that it has.
    pub fn under(mut self, rule: HandicapRule) -> Self {
        if self.start.has_targets() && rule.handicap(self.starter()) == self.start.handicap() {
            self.rule = rule;
        }
        self
    }

    pub fn stamped(self, stamp: Stamp) -> Self {
        Self { stamp, ..self }
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn rule(&self) -> HandicapRule {
        self.rule
    }

    /// The rule of the next game, as far as this one decides it.
    pub fn rule_after(&self) -> HandicapRule {
        match self.winner() {
            Some(winner) => self.rule.after(winner),
            None => self.rule,
        }
    }

    pub(super) fn is_finished_slide(&self) -> bool {
        self.rule.is_sliding() && self.winner().is_some()
    }

    /// A record may begin at a position that is already won. South then counts as the starter.
    pub fn starter(&self) -> Player {
        self.start.mover().unwrap_or(Player::South)
    }

    /// Whether the game starts with seven shells in every hole.
    pub fn starts_fresh(&self) -> bool {
        let start = self.start;
        let fresh = Position::start(self.starter(), start.direction(), start.readings());
        fresh.with_handicap(start.handicap()) == Ok(start)
    }

    /// The winner, on the board or by resignation.
    pub fn winner(&self) -> Option<Player> {
        let on_board = self.position().winner();
        on_board.or(self.resigned.map(Player::other))
    }

    /// Whether anything was ever done in it, even if that is now undone.
    pub fn has_history(&self) -> bool {
        !self.entries.is_empty() || self.resigned.is_some() || !self.taken_back.is_empty()
    }

    /// Whether nothing stands in it, though there may be turns to redo.
    pub fn is_at_its_start(&self) -> bool {
        self.played == 0 && self.resigned.is_none()
    }

    /// The turns that stand.
    pub fn entries(&self) -> &[Entry] {
        &self.entries[..self.played]
    }

    /// The turns that were undone, the next to be redone first.
    pub fn undone(&self) -> &[Entry] {
        &self.entries[self.played..]
    }

    pub fn undone_notation(&self) -> String {
        let words: Vec<_> = self.undone().iter().flat_map(Entry::notation).collect();
        words.join(" ")
    }

    /// The other lines of play after so many turns.
    pub fn variations(&self, turns: usize) -> impl Iterator<Item = &String> {
        let next = self.entries().get(turns);
        let in_place = next.into_iter().flat_map(|entry| &entry.variations);
        let from_another_start = if turns == 0 {
            &self.taken_back[..]
        } else {
            &[]
        };
        in_place.chain(from_another_start)
    }

    pub fn position(&self) -> Position {
        self.position_after(self.played)
    }

    /// The position after that many turns, or the latest one if the game has fewer.
    pub fn position_after(&self, turns: usize) -> Position {
        let standing = &self.entries[..turns.min(self.played)];
        standing.last().map_or(self.start, |entry| entry.after)
    }

    /// The trace of a turn that stands, counted from 0.
    pub fn turn(&self, index: usize) -> Option<Turn> {
        let hole = self.entries().get(index)?.played.hole;
        self.position_after(index).trace(hole).ok()
    }

    pub fn last_turn(&self) -> Option<Turn> {
        self.turn(self.played.checked_sub(1)?)
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        (0..self.played).filter_map(|index| self.turn(index))
    }

    pub fn last_entry_mut(&mut self) -> Option<&mut Entry> {
        self.entries[..self.played].last_mut()
    }

    /// Plays a turn. Any hole but the one that was undone here ends the chance to redo, and undone
    /// turns that would be missed become a variation of the new move.
    pub fn play(&mut self, hole: Hole) -> Result<(), IllegalMove> {
        let before = self.position();
        let after = before.play(hole)?;
        let player = before.mover().unwrap_or(Player::South);
        let played = Move { player, hole };
        let undone = self.undone().first();
        // Undoing does not unsee a hint.
        let is_hinted = self.is_hint_seen || undone.is_some_and(|entry| entry.is_hinted);
        if undone.is_none_or(|entry| entry.played != played) {
            let mut entry = Entry::new(played, after, is_hinted);
            entry.variations = self.take_undone();
            self.entries.push(entry);
        }
        self.entries[self.played].is_hinted = is_hinted;
        self.played += 1;
        self.is_hint_seen = false;
        if self.undone().is_empty() {
            self.is_hint_seen = std::mem::take(&mut self.is_hint_seen_after_undone);
        }
        Ok(())
    }

    /// Removes the undone turns, and gives the lines among them that would be missed.
    fn take_undone(&mut self) -> Vec<String> {
        // A game keeps the time of its end only for as long as redoing could reach that end again.
        self.stamp.finished = None;
        let Some(first) = self.entries.get_mut(self.played) else {
            return Vec::new();
        };
        let mut lines = std::mem::take(&mut first.variations);
        let undone = self.undone();
        let is_missed = |entry: &Entry| entry.is_annotated() || entry.after.winner().is_some();
        if undone.len() >= TURNS_WORTH_KEEPING || undone.iter().any(is_missed) {
            lines.push(self.undone_notation());
        }
        self.entries.truncate(self.played);
        self.is_hint_seen_after_undone = false;
        lines
    }

    /// Gives a game in which no turn stands another start. The start that it has already changes
    /// nothing, so the turns to redo are kept.
    pub(super) fn restart(&mut self, start: Position, rule: HandicapRule) {
        if start != self.start {
            let direction = self.start.direction();
            for line in self.take_undone() {
                if !line.is_empty() {
                    self.taken_back.push(format!("{direction} {line}"));
                }
            }
            self.start = start;
            self.is_hint_seen = false;
        }
        self.rule = rule;
    }

    /// Undoes turns until only the first `turns` stand.
    pub fn rewind(&mut self, turns: usize) {
        if turns < self.played {
            // A hint that was seen here stays seen, for when the players come back.
            match self.entries.get_mut(self.played) {
                Some(next) => next.is_hinted |= self.is_hint_seen,
                None => self.is_hint_seen_after_undone = self.is_hint_seen,
            }
            self.played = turns;
            self.is_hint_seen = false;
        }
    }

    /// A copy with the first `turns` only, and nothing to redo.
    pub fn cut_to(&self, turns: usize) -> Self {
        let mut game = self.clone();
        game.resigned = None;
        game.rewind(turns);
        game.entries.truncate(game.played);
        game.is_hint_seen_after_undone = false;
        game
    }

    /// A new game with the same terms and the first `turns`, and nothing that was written about it.
    pub fn without_notes(&self, turns: usize) -> Self {
        let mut game = Self::new(self.start);
        game.rule = self.rule;
        for entry in self.entries().iter().take(turns) {
            let bare = Entry::new(entry.played, entry.after, entry.is_hinted);
            game.entries.push(bare);
        }
        game.played = game.entries.len();
        game
    }
}
