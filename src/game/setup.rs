//! The terms of a match that is yet to be played, and the edits that change them.

use super::contestant::swapped_names;
use super::{Game, HandicapRule, Match, Name, Pair, Refusal, Stamp, parse_best_of};
use crate::rules::{
    ByPlayer, Capture, Direction, Goal, Handicap, NotationError, Player, Position, Readings,
};
use crate::solver::Level;

/// Each option's word, as a flag and plain mode's `set` take it, and the values that it takes.
pub const OPTIONS: [(&str, &str); 9] = [
    ("south", "NAME"),
    ("north", "NAME"),
    ("computer", "south|north|none"),
    ("level", "easy|medium|hard|perfect"),
    (
        "handicap",
        "none|even|sliding|south:N|north:N|sliding:south:N|sliding:north:N",
    ),
    ("best-of", "N|none"),
    ("first", "south|north|random"),
    ("capture", "either-row|opponent-row"),
    ("goal", "half|empty-row"),
];

/// Who is to play, and on what terms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Someone whose seat the computer takes stays here, to come back when it leaves.
    pub people: ByPlayer<Option<Name>>,
    pub computer: Option<Player>,
    pub level: Level,
    pub handicap: HandicapRule,
    /// Without a length, the score stays open.
    pub best_of: Option<u32>,
    pub starter: Player,
    pub readings: Readings,
}

/// One change to a [`Setup`]: a flag, a row of the form, or plain mode's `set`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Seats a person, or a guest if there is no name.
    Person(Player, Option<Name>),
    Computer(Option<Player>),
    Level(Level),
    Handicap(HandicapRule),
    /// A sliding handicap, from wherever these two players left theirs.
    Sliding,
    BestOf(Option<u32>),
    Starter(Player),
    DrawStarter,
    Capture(Capture),
    Goal(Goal),
    SwapSeats,
}

/// Which of the next game's terms the players have named, even if they left them as they were.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chosen {
    pub handicap: bool,
    pub starter: bool,
}

impl Chosen {
    pub fn by(edits: &[Edit]) -> Self {
        let names_starter = |edit: &Edit| matches!(edit, Edit::Starter(_) | Edit::DrawStarter);
        Self {
            handicap: edits.iter().any(|edit| matches!(edit, Edit::Handicap(_))),
            starter: edits.iter().any(names_starter),
        }
    }
}

impl Edit {
    /// Two people, with no head start, who play by the default readings.
    pub const RESET: [Self; 4] = [
        Self::Computer(None),
        Self::Handicap(HandicapRule::NONE),
        Self::Capture(Capture::EitherRow),
        Self::Goal(Goal::Half),
    ];

    /// Reads the value of one of the [`OPTIONS`].
    pub fn parse(option: &str, value: &str) -> Result<Self, NotationError> {
        let is = |word: &str| value.trim().eq_ignore_ascii_case(word);
        let person = |seat| Self::Person(seat, Name::new(seat, value));
        let seat = |words| value.parse().map_err(|_| NotationError::new(value, words));
        Ok(match option.to_lowercase().as_str() {
            "south" => person(Player::South),
            "north" => person(Player::North),
            "computer" if is("none") => Self::Computer(None),
            "computer" => Self::Computer(Some(seat("south, north or none")?)),
            "level" => Self::Level(value.parse()?),
            "handicap" if is("sliding") => Self::Sliding,
            "handicap" => Self::Handicap(value.parse()?),
            "best-of" => Self::BestOf(parse_best_of(value)?),
            "first" if is("random") => Self::DrawStarter,
            "first" => Self::Starter(seat("south, north or random")?),
            "capture" => Self::Capture(value.parse()?),
            "goal" => Self::Goal(value.parse()?),
            _ => return Err(NotationError::new(option, "an option")),
        })
    }

    /// Whether it says who plays, and not on what terms.
    pub fn is_about_players(&self) -> bool {
        matches!(self, Self::Person(..) | Self::Computer(_) | Self::Level(_))
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            people: ByPlayer::default(),
            computer: None,
            level: Level::default(),
            handicap: HandicapRule::NONE,
            best_of: None,
            starter: Player::South,
            readings: Readings::default(),
        }
    }
}

impl Setup {
    /// A person, or a guest, who sits at the bottom and starts.
    pub fn against_computer(person: Option<&Name>, level: Level) -> Self {
        Self {
            people: ByPlayer {
                south: person.cloned(),
                north: None,
            },
            computer: Some(Player::North),
            level,
            ..Self::default()
        }
    }

    pub fn pair(&self) -> Pair {
        Pair::new(&self.people, self.computer.map(|seat| (seat, self.level)))
    }

    /// The handicap of the first game.
    pub fn first_handicap(&self) -> Option<Handicap> {
        self.handicap.handicap(self.starter)
    }

    /// Whether it is the game as recorded, which is what [`Edit::RESET`] gives.
    pub fn is_as_recorded(&self) -> bool {
        self.computer.is_none()
            && self.handicap == HandicapRule::NONE
            && self.readings == Readings::default()
    }

    /// A match whose starter has yet to choose the direction.
    pub fn start(&self, stamp: Stamp) -> Match {
        let mut match_ = Match::new(self.pair(), self.first_game(stamp), true);
        match_.best_of = self.best_of;
        match_.is_choosing_direction = true;
        match_
    }

    pub(super) fn first_game(&self, stamp: Stamp) -> Game {
        let even = Position::start(self.starter, Direction::default(), self.readings);
        let start = even.with_handicap(self.first_handicap()).unwrap_or(even);
        Game::new(start).under(self.handicap).stamped(stamp)
    }

    /// The set-up after all of these edits, unless one of them is refused. `drawn` is who wins a
    /// draw for the start.
    pub fn edited(&self, edits: &[Edit], drawn: Player) -> Result<Self, Refusal> {
        let mut setup = self.clone();
        for edit in edits {
            setup.edit(edit, drawn)?;
        }
        if setup.readings.goal == Goal::EmptyRow && setup.handicap != HandicapRule::NONE {
            return Err(Refusal::HandicapNeedsTargets);
        }
        Ok(setup)
    }

    fn edit(&mut self, edit: &Edit, drawn: Player) -> Result<(), Refusal> {
        match *edit {
            Edit::Person(seat, ref name) => self.seat(seat, name.clone()),
            Edit::Computer(seat) => self.computer = seat,
            Edit::Level(_) if self.computer.is_none() => return Err(Refusal::NoComputer),
            Edit::Level(level) => self.level = level,
            Edit::Handicap(rule) => self.handicap = rule,
            Edit::Sliding if self.handicap.is_sliding() => {}
            // Only the session knows where these two left it, and fills that in.
            Edit::Sliding => self.handicap = HandicapRule::Sliding(None),
            Edit::BestOf(games) => self.best_of = games,
            Edit::Starter(seat) => self.starter = seat,
            Edit::DrawStarter => self.starter = drawn,
            Edit::Capture(capture) => self.readings.capture = capture,
            Edit::Goal(goal) => self.readings.goal = goal,
            Edit::SwapSeats => self.swap_seats(),
        }
        Ok(())
    }

    /// Someone who has the other seat moves across, so that nobody faces themselves.
    fn seat(&mut self, seat: Player, name: Option<Name>) {
        let people = Pair::new(&self.people, None);
        if let Some(name) = &name
            && people[seat.other()].is_named(name)
            && !people[seat].is_named(name)
        {
            if self.computer == Some(seat.other()) {
                self.people[seat.other()] = None;
            } else {
                self.swap_seats();
            }
        }
        self.people[seat] = name;
        if self.computer == Some(seat) {
            self.computer = None;
        }
    }

    fn swap_seats(&mut self) {
        self.people = swapped_names(&self.people);
        self.computer = self.computer.map(Player::other);
        self.handicap = self.handicap.swapped();
        // Under a sliding head start, the start belongs to a player and not to a seat.
        if self.handicap.is_sliding() {
            self.starter = self.starter.other();
        }
    }
}
