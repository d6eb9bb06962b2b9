//! The commands and flags. The comments here are the text of `--help`.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};
use clap_complete::Shell;

use crate::coach::Theme;
use crate::game::{Edit, OPTIONS};
use crate::rules::{Capture, Direction, Goal, Handicap, NotationError, Readings};
use crate::store::Speed;
use crate::ui::{Colours, Overrides, Symbols};

const EXAMPLES: &str = "\
Examples:
  chonka                                   Play, or resume an unfinished match
  chonka learn                             Learn the game in three minutes
  chonka play --south Nimal --north Kamala --best-of 3
  chonka play --computer north --level easy
  chonka play --handicap sliding           Keep the games close
  chonka review                            Find what each turn of the latest game cost
  chonka solve --moves \"S6 N2\"             Prove which holes win from there";

const PLAY_EXAMPLES: &str = "\
Examples:
  chonka play --direction ccw --new        Straight to the board
  chonka play --resume                     Straight back to an unfinished match
  chonka play match.chonka                 Carry on from a record, in a copy
  chonka play --plain                      Lines of text, for screen readers and pipes";

const INPUT_EXAMPLES: &str = "\
The position is the end of FILE, or --position, or else the start. --moves plays on from there.

Examples of a position:
  --direction cw --moves \"S2 N6\"
  --position \"9,9,9,9,9,0,8/9,0,0,8,8,0,8 10,2 S ccw\"
  match.chonka --game 2";

/// Chonka, the Sri Lankan mancala, for two players at one keyboard
#[derive(Debug, Parser)]
#[command(name = "chonka", version, after_help = EXAMPLES)]
#[command(override_usage = "chonka [COMMAND]\n       chonka FILE")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

// Clap would print a doc comment here, or on a flattened struct below, in place of a command's own.
#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play a match (the default)
    #[command(after_help = PLAY_EXAMPLES)]
    Play(Box<Play>),
    /// Learn the game on the board, in about three minutes
    Learn(Face),
    /// Practise counting, in one position after another
    Puzzle {
        /// Get the same puzzles as anyone else with this seed [default: the date]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// Get only puzzles of one kind [default: each in turn]
        #[arg(long, value_name = "capture|relay|save|bait|win")]
        theme: Option<Theme>,
        /// Keep this person's own streak, and mix in mistakes from their games
        #[arg(long, value_name = "NAME")]
        player: Option<String>,
        /// Print the next puzzles and their answers as JSON, and store nothing
        #[arg(long, conflicts_with = "plain")]
        json: bool,
        /// How many puzzles to print [default: 1]
        #[arg(long, value_name = "N", requires = "json", value_parser = value_parser!(u32).range(1..))]
        count: Option<u32>,
        #[command(flatten)]
        face: Face,
    },
    /// Show what each player has learnt, and their next step
    Progress {
        /// Show only this player's page. Part of a name will do, in capitals or not
        name: Option<String>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print the rules
    Rules,
    /// List the saved matches
    Games {
        /// List only this player's matches. Part of a name will do, in capitals or not
        #[arg(long, value_name = "NAME")]
        player: Option<String>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Watch a match again
    Replay {
        #[command(flatten)]
        saved: SavedGame,
        #[command(flatten)]
        drawing: Drawing,
    },
    /// Find where a game turned, and what each turn cost
    Review {
        #[command(flatten)]
        saved: SavedGame,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a position
    #[command(after_help = INPUT_EXAMPLES)]
    Show {
        #[command(flatten)]
        input: Input,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Prove which holes win in a position, and with how many shells to spare
    #[command(after_help = INPUT_EXAMPLES)]
    Solve {
        #[command(flatten)]
        input: Input,
        /// Print JSON
        #[arg(long)]
        json: bool,
        /// Stop after this long, and print what is known
        #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
        time: Duration,
    },
    /// Measure the speed of the rules and the solver
    Bench {
        /// Play the computer's levels, and players who count, against each other instead
        #[arg(long)]
        levels: bool,
    },
    /// Print a completion script for a shell
    Completions { shell: Shell },
}

#[derive(Debug, Default, Args)]
pub struct Play {
    /// Carry on from this record (- for standard input) or row of `chonka games`. Your own file is never overwritten
    #[arg(conflicts_with_all = ["direction", "first", "position", "resume", "new"])]
    pub file: Option<PathBuf>,
    /// Skip the choice of direction in the first game
    #[arg(long, value_name = "cw|ccw")]
    pub direction: Option<Direction>,
    #[command(flatten)]
    pub setup: SetupFlags,
    /// Start from a position, as `chonka show` prints it
    #[arg(long, value_name = "POS", conflicts_with_all = ["direction", "first", "resume"])]
    pub position: Option<String>,
    /// Resume the latest unfinished match without asking
    #[arg(long, conflicts_with = "new")]
    pub resume: bool,
    /// Start a new match without asking
    #[arg(long)]
    pub new: bool,
    #[command(flatten)]
    pub face: Face,
    /// Make the computer's choices and the draw for the start repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Debug, Default, Args)]
pub struct SetupFlags {
    /// The name of the player with the bottom row
    #[arg(long, value_name = values("south"), value_parser = edit("south"))]
    pub south: Option<Edit>,
    /// The name of the player with the top row
    #[arg(long, value_name = values("north"), value_parser = edit("north"))]
    pub north: Option<Edit>,
    /// Let the computer play this seat
    #[arg(long, value_name = values("computer"), value_parser = edit("computer"))]
    computer: Option<Edit>,
    /// How well the computer plays [default: medium]
    #[arg(long, value_name = values("level"), value_parser = edit("level"))]
    level: Option<Edit>,
    /// Keep games close. With south:10, South needs 10 shells more and North 10 fewer. With even,
    /// each game's starter needs 5 more. With sliding, whoever wins needs 3 more next time
    #[arg(long, value_name = values("handicap"), value_parser = edit("handicap"))]
    pub handicap: Option<Edit>,
    /// Play until someone has won most of N games [default: an open score]
    #[arg(long, value_name = values("best-of"), value_parser = edit("best-of"))]
    best_of: Option<Edit>,
    /// Who starts the first game [default: south]
    #[arg(long, value_name = values("first"), value_parser = edit("first"))]
    first: Option<Edit>,
    /// The rows in which an opposite hole can be captured [default: either-row]
    #[arg(long, value_name = values("capture"), value_parser = edit("capture"))]
    capture: Option<Edit>,
    /// What wins: 49 shells, or emptying your row [default: half]
    #[arg(long, value_name = values("goal"), value_parser = edit("goal"))]
    goal: Option<Edit>,
}

impl SetupFlags {
    /// Those about the players come first.
    pub fn edits(&self) -> Vec<Edit> {
        let flags = [
            &self.south,
            &self.north,
            &self.computer,
            &self.level,
            &self.handicap,
            &self.best_of,
            &self.first,
            &self.capture,
            &self.goal,
        ];
        flags.into_iter().flatten().cloned().collect()
    }
}

fn values(option: &str) -> &'static str {
    let found = OPTIONS.iter().find(|(word, _)| *word == option);
    found.map_or("VALUE", |(_, values)| values)
}

fn edit(option: &'static str) -> impl Fn(&str) -> Result<Edit, NotationError> + Clone {
    move |value| Edit::parse(option, value)
}

#[derive(Clone, Copy, Debug, Default, Args)]
pub struct Face {
    /// Use lines of text, with no escape codes
    #[arg(long)]
    pub plain: bool,
    #[command(flatten)]
    pub drawing: Drawing,
}

#[derive(Clone, Copy, Debug, Default, Args)]
pub struct Drawing {
    /// The pace of sowing [default: the last one used]
    #[arg(long, value_parser = speed())]
    pub speed: Option<Speed>,
    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
    /// Draw with blocks and shapes, even if the terminal seems to lack them
    #[arg(long, conflicts_with = "ascii")]
    pub unicode: bool,
    /// The colours that the terminal can show [default: detected]
    #[arg(long, alias = "colors", value_name = "none|8|256|true")]
    pub colours: Option<Colours>,
    /// Draw the board in characters, even if the terminal can show pictures
    #[arg(long)]
    pub no_pictures: bool,
}

impl Drawing {
    pub fn overrides(self) -> Overrides {
        let symbols = if self.ascii {
            Some(Symbols::Ascii)
        } else if self.unicode {
            Some(Symbols::Unicode)
        } else {
            None
        };
        Overrides {
            no_pictures: self.no_pictures,
            colours: self.colours,
            symbols,
        }
    }
}

#[derive(Debug, Args)]
pub struct SavedGame {
    /// A record (- for standard input), or a row of `chonka games` [default: the latest saved match]
    pub file: Option<PathBuf>,
    /// Which game of the match, from 1 [default: the last with a turn in it]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub game: Option<u32>,
}

#[derive(Debug, Args)]
pub struct Input {
    /// A record (- for standard input)
    #[arg(conflicts_with_all = ["position", "direction"])]
    pub file: Option<PathBuf>,
    /// Which game of the record, from 1 [default: the last]
    #[arg(long, value_name = "N", requires = "file", value_parser = value_parser!(u32).range(1..))]
    pub game: Option<u32>,
    /// South's holes / North's holes, then the two tachi, who is to sow, and the direction
    #[arg(long, value_name = "POS", conflicts_with = "direction")]
    pub position: Option<String>,
    /// The direction at the start [default: ccw]
    #[arg(long, value_name = "cw|ccw")]
    pub direction: Option<Direction>,
    /// The rows in which an opposite hole can be captured [default: either-row]
    #[arg(long, value_name = "either-row|opponent-row")]
    pub capture: Option<Capture>,
    /// What wins: 49 shells, or emptying your row [default: half]
    #[arg(long, value_name = "half|empty-row")]
    pub goal: Option<Goal>,
    /// That player needs N shells more than 49, and the other N fewer
    #[arg(long, value_name = "south:N|north:N|none", value_parser = fixed_handicap)]
    pub handicap: Option<FixedHandicap>,
    /// Moves to play on from there, such as "S6 N2"
    #[arg(long)]
    pub moves: Option<String>,
}

impl Input {
    /// `readings`, with any that a flag names replaced.
    pub fn readings_over(&self, readings: Readings) -> Readings {
        Readings {
            capture: self.capture.unwrap_or(readings.capture),
            goal: self.goal.unwrap_or(readings.goal),
        }
    }
}

/// The handicap of one game, or none.
#[derive(Clone, Copy, Debug)]
pub struct FixedHandicap(pub Option<Handicap>);

fn fixed_handicap(text: &str) -> Result<FixedHandicap, NotationError> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(FixedHandicap(None));
    }
    Ok(FixedHandicap(Some(text.parse()?)))
}

/// Clap is given the words themselves, so that the help and the completions can list them.
fn speed() -> impl TypedValueParser<Value = Speed> {
    let words = Speed::ALL.map(<&str>::from);
    PossibleValuesParser::new(words).try_map(|word| word.parse::<Speed>())
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = Duration::try_from_secs_f64(text.parse().unwrap_or(f64::NAN));
    time.map_err(|_| "expected a number of seconds, such as 10 or 0.5")
}
