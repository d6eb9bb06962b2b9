//! The rows of the set-up form: what each shows, and the values that its arrows step through.

use crate::game::HandicapRule::{Even, Fixed, Sliding};
use crate::game::{Edit, Name, Pair, SLIDE_STEP, STARTER_GIVES, Setup};
use crate::rules::{Capture, Goal, Handicap, Player, Readings};
use crate::session::Session;
use crate::solver::Level;
use crate::store::Preview;
use crate::ui::text::sentence_names;
use crate::words;

/// More earlier names than this are quicker to type than to step through.
const MOST_NAMES: usize = 12;
/// The size of a head start when a player is first chosen for it.
const USUAL_HEAD_START: u8 = 10;

/// One row of the form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name(Player),
    Computer,
    Level,
    HeadStart,
    HeadStartSize,
    HeadStartAdjusts,
    Length,
    Starter,
    Capture,
    Goal,
    Speed,
    Preview(Player),
}

const FIELDS: [Field; 14] = [
    Field::Name(Player::South),
    Field::Name(Player::North),
    Field::Computer,
    Field::Level,
    Field::HeadStart,
    Field::HeadStartSize,
    Field::HeadStartAdjusts,
    Field::Length,
    Field::Starter,
    Field::Preview(Player::South),
    Field::Preview(Player::North),
    Field::Speed,
    Field::Capture,
    Field::Goal,
];

impl Field {
    /// The fields that mean something under a set-up, in the order of the form.
    pub fn all(setup: &Setup) -> Vec<Self> {
        let applies = |field: &Self| match *field {
            Self::Level => setup.computer.is_some(),
            Self::HeadStartSize => setup.first_handicap().is_some() && setup.handicap != Even,
            Self::Preview(seat) => setup.computer != Some(seat),
            _ => true,
        };
        FIELDS.into_iter().filter(applies).collect()
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Name(Player::South) => "South (bottom)",
            Self::Name(Player::North) => "North (top)",
            Self::Computer => "Computer",
            Self::Level => "  Its level",
            Self::HeadStart => "Head start for",
            Self::HeadStartSize => "  Its size",
            Self::HeadStartAdjusts => "  After a game",
            Self::Length => "Games",
            Self::Starter => "Who starts",
            Self::Speed => "Speed",
            Self::Preview(Player::South) => "South's preview",
            Self::Preview(Player::North) => "North's preview",
            Self::Capture => "Capture",
            Self::Goal => "Goal",
        }
    }

    pub fn value(self, setup: &Setup, session: &Session) -> String {
        let names = setup.pair().names();
        let Readings { capture, goal } = setup.readings;
        let value = match (self, setup.first_handicap()) {
            (Self::Name(seat), _) => &setup.pair().name(seat),
            (Self::Computer, _) => match setup.computer {
                Some(seat) => &format!("plays {seat}"),
                None => "does not play",
            },
            (Self::Level, _) => setup.level.into(),
            (Self::HeadStart, _) if setup.handicap == Even => "whoever is second",
            (Self::HeadStart, Some(handicap)) => &names[handicap.giver().other()],
            (Self::HeadStartSize, Some(handicap)) => &words::count(handicap.shells(), "shell"),
            (Self::HeadStart | Self::HeadStartSize, None) => "nobody",
            (Self::HeadStartAdjusts, _) if setup.handicap.is_sliding() => "it adjusts",
            (Self::HeadStartAdjusts, _) => "it stays the same",
            (Self::Length, _) => match setup.best_of {
                Some(games) => &format!("best of {games}"),
                None => "as many as you like",
            },
            (Self::Starter, _) => &names[setup.starter],
            (Self::Speed, _) => session.speed().into(),
            (Self::Preview(seat), _) => {
                &session.settings().preview(&setup.pair(), seat).to_string()
            }
            (Self::Capture, _) if capture == Capture::EitherRow => "in either row",
            (Self::Capture, _) => "only the opponent's",
            (Self::Goal, _) if goal == Goal::Half => "half of the shells",
            (Self::Goal, _) => "an empty row",
        };
        value.to_owned()
    }

    /// What its value means, in a sentence or two that a child could follow.
    pub fn help(self, setup: &Setup, session: &Session) -> String {
        let help = match self {
            Self::Name(_) => "Type a name, or use the arrows for someone who has played before.",
            Self::Computer => "The computer can take a seat when you have nobody to play with.",
            Self::Level => words::level(setup.level),
            Self::HeadStart if setup.handicap == Even => {
                &format!("Starting is an advantage, so the starter needs {STARTER_GIVES} more.")
            }
            Self::HeadStart | Self::HeadStartSize => match setup.first_handicap() {
                Some(handicap) => &words::targets(handicap, &sentence_names(&setup.pair().names())),
                None => "With a head start, one player needs fewer shells and the other more.",
            },
            Self::HeadStartAdjusts => {
                &format!("If it adjusts, whoever wins needs {SLIDE_STEP} more shells next time.")
            }
            Self::Length => "With a length, whoever wins most of the games wins the match.",
            Self::Starter if setup.handicap.is_sliding() => {
                "While the head start adjusts, the same player starts every game."
            }
            Self::Starter => "After the first game, you take turns to start.",
            Self::Speed => "This is how fast the shells move.",
            Self::Preview(seat) => match session.settings().preview(&setup.pair(), seat) {
                Preview::WholeTurn => {
                    "This help counts for the player. It shows what a hole gains, and what it leaves open."
                }
                Preview::FirstHandful => "Pointing at a hole shows where its own shells would end.",
                Preview::Off => "This player counts every turn out alone.",
            },
            Self::Capture => words::capture_reading(setup.readings.capture),
            Self::Goal => words::goal_reading(setup.readings.goal),
        };
        help.to_owned()
    }

    /// The edits that the arrows lead to, from the next value round to the one before. The speed
    /// and the previews have none, since they are no part of a set-up.
    pub fn choices(self, setup: &Setup, session: &Session) -> Vec<Edit> {
        let rule = setup.handicap;
        let handicap = setup.first_handicap();
        let with = if rule.is_sliding() { Sliding } else { Fixed };
        match self {
            Self::Name(seat) => {
                let names = session.library.listing().names();
                let seated = Pair::new(&setup.people, None);
                let free = names.filter(|name| !seated[seat.other()].is_named(name));
                let people = free
                    .take(MOST_NAMES)
                    .map(|name| Name::new(seat, name.as_str()));
                let now = setup.people[seat].clone();
                after(now, people.chain([None]), |name| Edit::Person(seat, name))
            }
            Self::Computer => {
                let seats = [None, Some(Player::North), Some(Player::South)];
                after(setup.computer, seats, Edit::Computer)
            }
            Self::Level => after(setup.level, Level::ALL, Edit::Level),
            Self::HeadStart => {
                let chosen = handicap.filter(|_| rule != Even);
                let size = chosen.map_or(USUAL_HEAD_START, Handicap::shells);
                let favouring = |seat: Player| with(Handicap::new(seat.other(), size));
                let [south, north] = Player::BOTH.map(favouring);
                after(rule, [with(None), south, north, Even], Edit::Handicap)
            }
            Self::HeadStartSize => {
                let giver = handicap.map_or(Player::South, Handicap::giver);
                let rules = (1..=Handicap::MOST).map(|size| with(Handicap::new(giver, size)));
                after(rule, rules, Edit::Handicap)
            }
            Self::HeadStartAdjusts => vec![match rule {
                Sliding(handicap) => Edit::Handicap(Fixed(handicap)),
                Fixed(handicap @ Some(_)) => Edit::Handicap(Sliding(handicap)),
                Fixed(None) | Even => Edit::Sliding,
            }],
            Self::Length => {
                let lengths = [None, Some(1), Some(3), Some(5), Some(7), Some(9)];
                after(setup.best_of, lengths, Edit::BestOf)
            }
            Self::Starter => vec![Edit::Starter(setup.starter.other())],
            Self::Capture => {
                let captures = [Capture::EitherRow, Capture::OpponentRow];
                after(setup.readings.capture, captures, Edit::Capture)
            }
            Self::Goal => after(
                setup.readings.goal,
                [Goal::Half, Goal::EmptyRow],
                Edit::Goal,
            ),
            Self::Speed | Self::Preview(_) => Vec::new(),
        }
    }
}

/// An edit for each of the values but `now`, beginning with the one after it.
fn after<T: PartialEq>(
    now: T,
    all: impl IntoIterator<Item = T>,
    edit: impl Fn(T) -> Edit,
) -> Vec<Edit> {
    let mut values = Vec::from_iter(all);
    if let Some(index) = values.iter().position(|value| *value == now) {
        values.remove(index);
        values.rotate_left(index);
    }
    values.into_iter().map(edit).collect()
}
