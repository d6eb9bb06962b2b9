//! How long a player waits for each command, each screen and each plain-mode command.
//!
//! Each is run once, so this finds long waits, and says little about small differences.

use std::fs;
use std::path::Path;
use std::time::Duration;

use super::process::{BLOCKS, Game, run_command};
use super::{GAME, folder_with};

/// Anything slower is marked.
const TOO_LONG: Duration = Duration::from_millis(300);
const LONG_MATCH: usize = 1_000;
const WINDOW: (u16, u16) = (120, 40);
/// These go on with the game in the file `game`, or look back at it.
const PLAY: &str = "play game --speed instant";
const PLAIN: &str = "play game --plain";

/// Something that a player asks for.
#[derive(Clone, Copy)]
enum Ask {
    /// A command that prints, from its start to its exit.
    Command(&'static str),
    /// A whole run of plain mode, with these lines typed.
    Plain(&'static str),
    /// A command that opens the full screen, until its first frame.
    Opening(&'static str),
    /// A key in a match, until the next frame.
    Key(&'static str),
    /// The question of whose page to open, and then the page.
    Page,
}

use Ask::{Command, Key, Opening, Page, Plain};

/// These may read the saves. `chonka bench` times the solver under the other readings.
#[rustfmt::skip]
const WITH_SAVES: &[Ask] = &[
    Command("rules"), Command("games"), Command("show game"), Command("solve game"),
    Command("completions bash"),
    Opening("play"), Opening("play --new --south Ama --north Bo --handicap sliding"),
    Opening("learn"), Opening("puzzle"), Opening("replay game"),
    Key("3"), Key("u"), Key("\x1b"), Key("?"), Key("o"), Key("m"), Key("t"),
    Plain("board"), Plain("3"), Plain("last"), Plain("preview"), Plain("undo\nredo"),
    Plain("resign south\nyes\nrematch"), Plain("new"), Plain("options"), Plain("set north Bo"),
    Plain("rename south Ama"), Plain("new\nswap"), Plain("reset"), Plain("replay"),
    Plain("variation 1"), Plain("takeover 2"), Plain("record"), Plain("matches"),
    Plain("standings"), Plain("open 1"), Plain("delete 1\nyes\nrestore"), Plain("learn"),
    Plain("puzzle"), Plain("rules"), Plain("help"), Plain("players"), Plain("clue"),
    Page, Command("progress"), Plain("progress Ama"), Plain("puzzle Ama\nnext"),
];

/// These may go through every game of the match.
#[rustfmt::skip]
const IN_A_LONG_MATCH: &[Ask] = &[
    Command("show game"), Opening("play game"), Key("3"), Key("u"), Key("o"), Key("w"),
    Plain("3"), Plain("resign south\nyes\nrematch"), Plain("replay"), Plain("record"),
];

/// These search.
#[rustfmt::skip]
const WITH_READINGS: &[Ask] = &[
    Command("review game"), Key("ii"), Key("e"),
    Plain("hint"), Plain("review"), Plain("try 2"),
];

pub fn run() {
    let mut readings = Vec::new();
    for goal in ["half", "empty-row"] {
        for capture in ["either-row", "opponent-row"] {
            readings.push(format!("[Goal \"{goal}\"] [Capture \"{capture}\"]"));
        }
    }
    for saves in [0, 100, 10_000] {
        println!("With {saves} saves:");
        measure_all(WITH_SAVES, saves, &readings[0]);
    }
    println!("After {LONG_MATCH} games in one match:");
    let earlier_games = format!("[Game Chonka] {GAME}\n").repeat(LONG_MATCH);
    measure_all(IN_A_LONG_MATCH, 0, &format!("{earlier_games}[Game Chonka]"));
    for tags in &readings {
        println!("With 100 saves and {tags}:");
        measure_all(WITH_READINGS, 100, tags);
    }
}

/// The game has only begun, which is when a search is hardest.
fn measure_all(asks: &[Ask], saves: usize, tags: &str) {
    let data = folder_with(saves);
    for (number, &ask) in asks.iter().enumerate() {
        // Each has a match of its own, so that none resumes what an earlier one played.
        let record = format!("{tags} [Id \"game-{number}\"] S6 N2");
        fs::write(data.path().join("game"), record).unwrap();
        let (name, time) = measure(ask, data.path());
        let mark = if time > TOO_LONG { "  <- slow" } else { "" };
        println!("  {name}: {} ms{mark}", time.as_millis());
    }
}

/// What to call it, and how long it took.
fn measure(ask: Ask, data: &Path) -> (String, Duration) {
    match ask {
        Command(args) => (format!("chonka {args}"), run_command(data, args, "").time),
        Plain(lines) => {
            let run = run_command(data, PLAIN, &format!("{lines}\n"));
            (format!("plain {lines:?}"), run.time)
        }
        Opening(args) => {
            let game = Game::start(data, WINDOW, BLOCKS, args);
            (
                format!("the screen of chonka {args}"),
                game.next_frame().at - game.began,
            )
        }
        Key(key) => {
            let game = Game::start(data, WINDOW, BLOCKS, PLAY);
            game.next_frame();
            game.frames(100);
            (format!("the key {key:?}"), game.press(key))
        }
        Page => {
            let game = Game::start(data, WINDOW, BLOCKS, PLAY);
            game.next_frame();
            // Esc, End and Up lead to the menu of things to learn, and Down to the page.
            for key in ["\x1b", "\x1b[F", "\x1b[A", "\r", "\x1b[B"] {
                game.types(key);
                game.frames(100);
            }
            let asking = game.press("\r");
            ("a player's page".to_owned(), asking + game.press("\r"))
        }
    }
}
