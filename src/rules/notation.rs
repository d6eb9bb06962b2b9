//! The text forms of everything in the rules.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use super::word::{NotationError, parse_word};
use super::{
    Capture, Counts, Direction, Goal, Handicap, Hole, Move, Pit, Player, Position, PositionError,
    Readings,
};

impl FromStr for Player {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let words = [
            ("south", Self::South),
            ("s", Self::South),
            ("north", Self::North),
            ("n", Self::North),
        ];
        parse_word(text, &words, "a player: south or north")
    }
}

impl FromStr for Direction {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let words = [
            ("ccw", Self::Anticlockwise),
            ("acw", Self::Anticlockwise),
            ("anticlockwise", Self::Anticlockwise),
            ("counterclockwise", Self::Anticlockwise),
            ("cw", Self::Clockwise),
            ("clockwise", Self::Clockwise),
        ];
        let expected = "a direction: ccw (anticlockwise) or cw (clockwise)";
        parse_word(text, &words, expected)
    }
}

impl FromStr for Capture {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let words = [
            ("eitherrow", Self::EitherRow),
            ("opponentrow", Self::OpponentRow),
        ];
        parse_word(text, &words, "a way to capture: either-row or opponent-row")
    }
}

impl FromStr for Goal {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let words = [("half", Self::Half), ("emptyrow", Self::EmptyRow)];
        parse_word(text, &words, "a goal: half or empty-row")
    }
}

/// Reads `south:6`, as on the command line, and `South 6`, as in a record.
impl FromStr for Handicap {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let read = || {
            let (giver, shells) = text
                .trim()
                .split_once(|c: char| c == ':' || c.is_whitespace())?;
            // `parse` alone would accept "+6", which might mean that South gets 6.
            let shells = shells.trim_start();
            if shells.starts_with('+') {
                return None;
            }
            Self::new(giver.parse().ok()?, shells.parse().ok()?)
        };
        let expected = "a handicap: who gives, and from 1 to 40 shells, such as south:6";
        read().ok_or_else(|| NotationError::new(text, expected))
    }
}

impl Display for Handicap {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} {}", self.giver(), self.shells()))
    }
}

impl FromStr for Hole {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let hole = match text.as_bytes() {
            [digit] => Self::new(digit.wrapping_sub(b'0')),
            _ => None,
        };
        hole.ok_or_else(|| NotationError::new(text, "a hole from 1 to 7"))
    }
}

impl Display for Hole {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let read = || {
            let (player, hole) = text.split_at_checked(1)?;
            let player = player.parse().ok()?;
            let hole = hole.parse().ok()?;
            Some(Self { player, hole })
        };
        let expected = "a move: S or N and a hole from 1 to 7, such as S6";
        read().ok_or_else(|| NotationError::new(text, expected))
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.player.letter(), self.hole))
    }
}

/// Prints a hole as the move that lifts it (`S6`), and a tachi as `South's tachi`.
impl Display for Pit {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Hole(player, hole) => Move { player, hole }.fmt(f),
            Self::Tachi(player) => f.pad(&format!("{player}'s tachi")),
        }
    }
}

/// Reads `N` counts with commas between them.
fn parse_counts<const N: usize>(
    text: &str,
    expected: &'static str,
) -> Result<[u8; N], NotationError> {
    let counts = text
        .split(',')
        .take(N + 1)
        .map(|count| {
            count
                .parse::<u8>()
                .map_err(|_| NotationError::new(count, "a number of shells from 0 to 98"))
        })
        .collect::<Result<Vec<u8>, _>>()?;
    counts
        .try_into()
        .map_err(|_| NotationError::new(text, expected))
}

/// People put spaces round commas and the slash. Only those that separate the parts of a position
/// are kept.
fn without_loose_spaces(text: &str) -> String {
    let mut tight = String::new();
    for word in text.split_whitespace() {
        if !tight.is_empty() && !tight.ends_with([',', '/']) && !word.starts_with([',', '/']) {
            tight.push(' ');
        }
        tight.push_str(word);
    }
    tight
}

impl Position {
    /// Reads South's row, North's row, the two tachi, the player to move and the direction.
    /// The text does not say which readings apply, so they are given beside it.
    ///
    /// ```
    /// use chonka::rules::{Player, Position, Readings};
    ///
    /// // South's row is empty, so South passes.
    /// let position = Position::parse("0,0,0,0,0,0,0/1,2,0,0,0,0,0 47,48 S cw", Readings::default())?;
    /// assert_eq!(position.mover(), Some(Player::North));
    /// # Ok::<(), chonka::rules::PositionError>(())
    /// ```
    ///
    /// # Errors
    /// The text has another form, or [`Position::new`] refuses the board.
    pub fn parse(text: &str, readings: Readings) -> Result<Self, PositionError> {
        Self::parse_with_handicap(text, readings, None)
    }

    /// Reads a position as [`parse`](Self::parse) does, for a game with a handicap. The players'
    /// targets decide whether the game is over, and so whether anyone passes.
    ///
    /// # Errors
    /// As for [`parse`](Self::parse) and [`with_handicap`](Self::with_handicap).
    pub fn parse_with_handicap(
        text: &str,
        readings: Readings,
        handicap: Option<Handicap>,
    ) -> Result<Self, PositionError> {
        let expected = "a position such as 7,7,7,7,7,7,7/7,7,7,7,7,7,7 0,0 S ccw";
        let malformed = || NotationError::new(text, expected);
        let tight = without_loose_spaces(text);
        let [rows, tachi, next, direction] = tight.splitn(4, ' ').collect::<Vec<_>>()[..] else {
            return Err(malformed().into());
        };
        let (south, north) = rows.split_once('/').ok_or_else(malformed)?;
        let tachi = parse_counts::<2>(tachi, "two tachi counts, South's and North's")?;
        let mut counts = Counts::default();
        for ((player, row), tachi) in Player::BOTH.into_iter().zip([south, north]).zip(tachi) {
            counts[Pit::Tachi(player)] = tachi;
            let row = parse_counts::<7>(row, "a row of seven counts")?;
            for (hole, shells) in Hole::ALL.into_iter().zip(row) {
                counts[Pit::Hole(player, hole)] = shells;
            }
        }
        Self::start(next.parse()?, direction.parse()?, readings)
            .with_handicap(handicap)?
            .with_counts(counts)
    }
}

/// Prints what [`Position::parse`] reads. In a finished game the letter is that of the player who
/// did not make the last turn.
impl Display for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let counts = self.counts();
        let [south, north] = Player::BOTH.map(|player| {
            counts
                .row(player)
                .map(|shells| shells.to_string())
                .join(",")
        });
        let [south_tachi, north_tachi] = Player::BOTH.map(|player| counts[Pit::Tachi(player)]);
        let next = self.viewer().letter();
        let direction = self.direction();
        write!(
            f,
            "{south}/{north} {south_tachi},{north_tachi} {next} {direction}"
        )
    }
}
