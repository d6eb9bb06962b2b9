//! A valid state of the game, and the moves from it.

use super::board::{AfterTurn, Observer, PackedBoard, ROW, TACHI};
use super::{
    ByPlayer, Counts, Direction, Goal, HALF, Handicap, Hole, Move, NotationError, Pit, Player,
    Readings, SHELLS,
};

/// Whose turn it is, or who has won. There are no draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// This player sows next, and has a hole to sow from.
    ToMove(Player),
    /// The game is over.
    Won(Player),
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The hole has no shells.
    #[error("{}'s hole {} is empty", .0.player, .0.hole)]
    EmptyHole(Move),
    /// It is the turn of this player, not of the one named in the move.
    #[error("it is {0}'s turn")]
    TurnOf(Player),
    /// This player has already won.
    #[error("the game is over: {0} has won")]
    GameOver(Player),
}

/// Why a position is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// A part of the text cannot be read.
    #[error(transparent)]
    Notation(#[from] NotationError),
    /// The board holds this many shells.
    #[error("the position holds {0} shells, not {SHELLS}")]
    ShellCount(u32),
    /// The game would have ended before the second tachi got there.
    #[error("both tachi hold {HALF}, but the first to get there ends the game")]
    TwoWinners,
    /// The same under a handicap.
    #[error(
        "both players have the shells that they need, but the first to get there ends the game"
    )]
    BothAtTheirLines,
    /// [`Goal::EmptyRow`] has no targets for a handicap to change.
    #[error("a handicap changes the shells needed, which do not count under the goal empty-row")]
    HandicapWithoutLines,
}

/// The shells, the player to move, the direction, the readings and any handicap: all that decides
/// the rest of a game.
///
/// Passes are resolved at once, so the player to move can always move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Seen by `viewer`.
    board: PackedBoard,
    /// The player to move or, in a finished game, the one who did not make the last turn.
    viewer: Player,
    direction: Direction,
    readings: Readings,
    handicap: Option<Handicap>,
}

impl Position {
    /// Seven shells in every hole, and `first` to move.
    pub fn start(first: Player, direction: Direction, readings: Readings) -> Self {
        let slots = std::array::from_fn(|slot| if slot % 8 == TACHI { 0 } else { 7 });
        Self {
            board: PackedBoard::from_slots(slots),
            viewer: first,
            direction,
            readings,
            handicap: None,
        }
    }

    /// Checks a board, and makes it a position with `next` to move, unless they must pass.
    ///
    /// # Errors
    /// The board does not hold 98 shells or, under [`Goal::Half`], both tachi hold 49.
    pub fn new(
        counts: Counts,
        next: Player,
        direction: Direction,
        readings: Readings,
    ) -> Result<Self, PositionError> {
        Self::start(next, direction, readings).with_counts(counts)
    }

    /// The same shells under another handicap, or none. That may end the game, or reopen it.
    ///
    /// ```
    /// use chonka::rules::{Direction, Player, Position, Readings};
    ///
    /// let start = Position::start(Player::South, Direction::Anticlockwise, Readings::default());
    /// let lines = start.with_handicap(Some("south:6".parse()?))?.lines();
    /// assert_eq!(lines.map(|lines| (lines.south, lines.north)), Some((55, 43)));
    /// # Ok::<(), chonka::rules::PositionError>(())
    /// ```
    ///
    /// # Errors
    /// There is a handicap under [`Goal::EmptyRow`], or both players have reached their targets.
    pub fn with_handicap(self, handicap: Option<Handicap>) -> Result<Self, PositionError> {
        if handicap == self.handicap {
            return Ok(self);
        }
        if self.readings.goal == Goal::EmptyRow {
            return Err(PositionError::HandicapWithoutLines);
        }
        Self { handicap, ..self }.with_counts(self.counts())
    }

    /// The same shells with another player next, or under other rules.
    pub(crate) fn rearranged(
        self,
        next: Player,
        direction: Direction,
        readings: Readings,
        handicap: Option<Handicap>,
    ) -> Result<Self, PositionError> {
        Self::start(next, direction, readings)
            .with_handicap(handicap)?
            .with_counts(self.counts())
    }

    /// Other shells under the same rules, with the same player next unless they must pass.
    pub(super) fn with_counts(self, counts: Counts) -> Result<Self, PositionError> {
        let total = Pit::all().map(|pit| u32::from(counts[pit])).sum();
        if total != u32::from(SHELLS) {
            return Err(PositionError::ShellCount(total));
        }
        let next = self.viewer;
        let has_won =
            |player| self.has_targets() && counts[Pit::Tachi(player)] >= self.target(player);
        if has_won(next) && has_won(next.other()) {
            return Err(match self.handicap {
                Some(_) => PositionError::BothAtTheirLines,
                None => PositionError::TwoWinners,
            });
        }
        let last_mover = if has_won(next) { next } else { next.other() };
        let view = Self {
            viewer: last_mover,
            ..self
        };
        let slots = std::array::from_fn(|slot| counts[view.pit_at(slot)]);
        Ok(view.after_turn(PackedBoard::from_slots(slots)))
    }

    /// Whose turn it is, or who has won.
    pub fn status(&self) -> Status {
        let last_mover = self.viewer.other();
        let board = self.board.flipped();
        match board.after_turn(self.readings.goal, self.target(last_mover)) {
            AfterTurn::MoverWon => Status::Won(last_mover),
            AfterTurn::MoverLost => Status::Won(self.viewer),
            AfterTurn::OtherMoves | AfterTurn::OtherPasses => Status::ToMove(self.viewer),
        }
    }

    /// The player to move, unless the game is over.
    pub fn mover(&self) -> Option<Player> {
        self.mover_or_error().ok()
    }

    /// The winner, once the game is over.
    pub fn winner(&self) -> Option<Player> {
        match self.status() {
            Status::ToMove(_) => None,
            Status::Won(player) => Some(player),
        }
    }

    /// The direction of sowing.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// The readings that the game is played by.
    pub fn readings(&self) -> Readings {
        self.readings
    }

    /// The handicap that the game is played with, if any.
    pub fn handicap(&self) -> Option<Handicap> {
        self.handicap
    }

    /// The shells that each player needs to win. [`Goal::EmptyRow`] has no such targets.
    pub fn lines(&self) -> Option<ByPlayer<u8>> {
        if !self.has_targets() {
            return None;
        }
        Some(ByPlayer::from_fn(|player| self.target(player)))
    }

    /// Whether the players race to a number of shells. Handicaps and margins exist only if so.
    pub(crate) fn has_targets(&self) -> bool {
        self.readings.goal == Goal::Half
    }

    fn target(&self, player: Player) -> u8 {
        self.handicap.map_or(HALF, |handicap| handicap.line(player))
    }

    /// The shells in one pit.
    pub fn shells(&self, pit: Pit) -> u8 {
        self.board.get(self.slot_of(pit))
    }

    /// The shells that neither tachi holds.
    pub(crate) fn shells_in_holes(&self) -> u8 {
        let [south, north] = Player::BOTH.map(|player| self.shells(Pit::Tachi(player)));
        SHELLS - south - north
    }

    /// The shells in every pit.
    pub fn counts(&self) -> Counts {
        let mut counts = Counts::default();
        for pit in Pit::all() {
            counts[pit] = self.shells(pit);
        }
        counts
    }

    /// The holes that the mover can sow, from left to right. A finished game has none.
    pub fn legal_holes(&self) -> impl Iterator<Item = Hole> + use<> {
        let position = *self;
        let playing = self.mover().is_some();
        Hole::ALL
            .into_iter()
            .filter(move |&hole| playing && position.shells(Pit::Hole(position.viewer, hole)) > 0)
    }

    /// Checks a move that names its player, and gives the hole to [`play`](Self::play).
    ///
    /// # Errors
    /// The game is over, it is the other player's turn, or the hole is empty.
    pub fn check(&self, candidate: Move) -> Result<Hole, IllegalMove> {
        let mover = self.mover_or_error()?;
        if candidate.player != mover {
            Err(IllegalMove::TurnOf(mover))
        } else if self.shells(candidate.pit()) == 0 {
            Err(IllegalMove::EmptyHole(candidate))
        } else {
            Ok(candidate.hole)
        }
    }

    /// The position after the mover's whole turn from `hole`.
    ///
    /// # Errors
    /// The game is over, or the hole is empty.
    pub fn play(&self, hole: Hole) -> Result<Self, IllegalMove> {
        self.play_observed(hole, &mut ())
    }

    pub(super) fn play_observed(
        &self,
        hole: Hole,
        observer: &mut impl Observer,
    ) -> Result<Self, IllegalMove> {
        let played = Move {
            player: self.viewer,
            hole,
        };
        self.check(played)?;
        let slot = self.slot_of(played.pit());
        Ok(self.after_turn(self.board.sow(slot, self.readings.capture, observer)))
    }

    fn mover_or_error(&self) -> Result<Player, IllegalMove> {
        match self.status() {
            Status::ToMove(player) => Ok(player),
            Status::Won(player) => Err(IllegalMove::GameOver(player)),
        }
    }

    /// The position in which the viewer has just left `board`.
    fn after_turn(&self, board: PackedBoard) -> Self {
        match board.after_turn(self.readings.goal, self.target(self.viewer)) {
            AfterTurn::OtherPasses => Self { board, ..*self },
            _ => Self {
                board: board.flipped(),
                viewer: self.viewer.other(),
                ..*self
            },
        }
    }

    /// The packed board, with `player`'s row first.
    pub(crate) fn board_seen_by(&self, player: Player) -> PackedBoard {
        if player == self.viewer {
            self.board
        } else {
            self.board.flipped()
        }
    }

    pub(super) fn viewer(&self) -> Player {
        self.viewer
    }

    /// Where a pit lies on the packed board, as the player to move sees it.
    pub(super) fn slot_of(&self, pit: Pit) -> usize {
        let side = if pit.owner() == self.viewer {
            0
        } else {
            ROW + 1
        };
        side + match pit {
            Pit::Tachi(_) => TACHI,
            Pit::Hole(owner, hole) => self.in_sowing_order(owner, hole.index()),
        }
    }

    pub(super) fn pit_at(&self, slot: usize) -> Pit {
        let owner = if slot <= TACHI {
            self.viewer
        } else {
            self.viewer.other()
        };
        match slot % (ROW + 1) {
            TACHI => Pit::Tachi(owner),
            place => Pit::Hole(owner, Hole::ALL[self.in_sowing_order(owner, place)]),
        }
    }

    /// Turns a column into its place in the order of sowing, and back.
    fn in_sowing_order(&self, owner: Player, index: usize) -> usize {
        if self.direction.runs_right(owner) {
            index
        } else {
            ROW - 1 - index
        }
    }
}
