//! Every screen: as a picture, at every size, and in every look.

use std::collections::HashMap;

use ratatui::style::Color;

use super::*;
use crate::ui::command::Command;

/// A screen, and the way to it.
struct Route {
    name: &'static str,
    /// The holes that are sown first.
    holes: &'static str,
    /// The items of the menu that are then chosen.
    menu: &'static [&'static str],
    keys: &'static str,
}

const fn by_keys(name: &'static str, holes: &'static str, keys: &'static str) -> Route {
    Route {
        name,
        holes,
        menu: &[],
        keys,
    }
}

const fn by_menu(name: &'static str, holes: &'static str, menu: &'static [&'static str]) -> Route {
    Route {
        name,
        holes,
        menu,
        keys: "",
    }
}

const LEARN: &str = "Learn and practise";
const SCREENS: &[Route] = &[
    by_keys("start", "", ""),
    by_keys("players", "", "↓"),
    by_keys("turn", "6 2", ""),
    by_keys("sowing", "6", "a"),
    by_keys("preview", "6", "→"),
    by_keys("clue", "6 2 7", "i"),
    by_keys("hint", "6 2 7", "ii"),
    by_keys("ending", GAME, ""),
    by_keys("next_game", GAME, "⏎"),
    by_keys("menu", "6", "⎋"),
    by_keys("help", "6", "?"),
    by_menu("rules", "", &[LEARN, "The rules"]),
    by_menu("question", "6", &["Resign"]),
    by_keys("setup", "", "o"),
    by_keys("matches", GAME, "m"),
    by_menu("whose", GAME, &["Progress"]),
    by_menu("progress", GAME, &["Progress", "► "]),
    by_keys("replay", GAME, "w→→"),
    by_keys("review", GAME, "e"),
    by_keys("mistake", GAME, "e⏎"),
    by_keys("review_turn", GAME, "e→→⏎"),
    by_keys("trial", "6 2", "w→1"),
    by_keys("lesson", "", "t2"),
    by_menu("puzzle", "", &[LEARN, "Puzzles", "A guest"]),
];

fn open(route: &Route) -> Bench {
    let flags = "south Nimal; north Kamala; best-of 3; handicap sliding";
    let mut bench = Bench::new(flags, route.holes);
    if let [first, rest @ ..] = route.menu {
        bench.choose(first);
        for item in rest {
            bench.click(item);
        }
    }
    bench.press(route.keys);
    bench
}

fn check_snapshot(name: &str, bench: &mut Bench) {
    let sizes = [(80, 24), (40, 12)];
    let mut picture = sizes
        .map(|(width, height)| bench.resize(width, height).screen())
        .join("\n\n");
    // The date of a save, and the day's puzzle, change from run to run.
    if let Some(row) = bench.home.listing().matches.first() {
        picture = picture.replace(&row.played(), "2026-12-25 18:30");
    }
    if name == "puzzle" {
        assert!(picture.contains("puzzle 1 · streak 0"), "{picture}");
    } else {
        insta::assert_snapshot!(name, picture);
    }
}

/// Each screen takes its own share of the small sizes, so that between them they try every one.
fn check_sizes(share: usize, bench: &mut Bench) {
    let looks = [CARVED, ASCII, CARVED.with_picture()];
    let limits = [
        (0, 0),
        (39, 12),
        (40, 11),
        (40, 12),
        (80, 24),
        (119, 41),
        (200, 55),
        (400, 20),
        (41, 120),
    ];
    let small = (0..=72).flat_map(|width| (0..=24).map(move |height| (width, height)));
    let sizes = small.skip(share % 7).step_by(7).chain(limits);
    for (number, (width, height)) in sizes.enumerate() {
        let look = looks[(number + share) % looks.len()];
        let picture = bench.send(Event::Look(look)).resize(width, height).screen();
        assert!(look != ASCII || picture.is_ascii(), "{picture}");
        assert_eq!(
            picture.contains("Esc"),
            width >= 40 && height >= 12,
            "{picture}"
        );
    }
}

fn check_colours(name: &str, bench: &mut Bench) {
    let basic = [
        Color::Reset,
        Color::Black,
        Color::Red,
        Color::Green,
        Color::Blue,
        Color::Gray,
    ];
    for (colours, allowed) in [(Colours::None, &basic[..1]), (Colours::Basic, &basic[..])] {
        let (buffer, _) = bench
            .resize(80, 24)
            .send(Event::Look(Look { colours, ..MONO }))
            .render();
        for cell in &buffer.content {
            assert!(
                allowed.contains(&cell.fg) && allowed.contains(&cell.bg),
                "{name}: {cell:?}"
            );
        }
    }
}

/// Notes what each key means on this screen, and checks that it means nothing else on another.
fn check_keys(bench: &Bench, meanings: &mut HashMap<KeyCode, Command>) {
    for key in (' '..='~').chain("⏎⎋←→↑↓".chars()).map(key_code) {
        for binding in bench.app.bindings() {
            if let Some(command) = binding.command.given_by(key.into()) {
                assert_eq!(*meanings.entry(key).or_insert(command), command, "{key}");
            }
        }
    }
}

/// Some screens take a search to open, so each is opened once for all of these checks.
#[test]
fn each_screen_looks_right_at_every_size_and_in_every_look_and_gives_a_key_its_one_meaning() {
    let mut meanings = HashMap::new();
    for (index, route) in SCREENS.iter().enumerate() {
        let mut bench = open(route);
        check_snapshot(route.name, &mut bench);
        check_keys(&bench, &mut meanings);
        check_sizes(index, &mut bench);
        check_colours(route.name, &mut bench);
    }
    let bound = ('a'..='z').filter(|&letter| meanings.contains_key(&KeyCode::Char(letter)));
    assert_eq!(bound.collect::<String>(), "aefimnopqrstuwy");
}

#[test]
fn a_large_window_centres_the_board_and_its_words() {
    let picture = open(&SCREENS[0]).resize(120, 40).screen();
    let rows: Vec<_> = picture.lines().collect();
    let is_blank = |row: &&&str| row.is_empty();
    let above = rows[1..].iter().take_while(is_blank).count();
    let below = rows[..39].iter().rev().take_while(is_blank).count();
    assert!(above.abs_diff(below) <= 1 && above + below < 8, "{picture}");
}

#[test]
fn names_of_any_script_or_length_stay_off_the_board() {
    let board = |names: &str| lines(&Bench::new(names, "6").render().0)[2..17].to_vec();
    let long = format!("south {}", "W".repeat(100));
    for names in ["south නිමාලි; north கமலா", "south שרה; north 👩‍👩‍👧", &long]
    {
        assert_eq!(board(names), board(NAMES));
    }
}

#[test]
fn a_sinhala_name_is_printed_in_one_piece_and_what_follows_keeps_its_place() {
    let (buffer, _) = Bench::new("south නිමාලි", "6").render();
    let has_name = |cell: &&ratatui::buffer::Cell| cell.symbol().ends_with("Gනිමාලි");
    assert_eq!(buffer.content.iter().filter(has_name).count(), 2);
    assert!(lines(&buffer).concat().contains("නිමාලි gained 10 with S6"));
}

#[test]
fn a_name_that_runs_right_to_left_gives_way_to_its_seat_in_sentences() {
    let mut bench = Bench::new("south שרה; north Bo", "6");
    bench.sees("שרה").sees("South gained 10");
}

#[test]
fn long_names_that_begin_alike_are_still_told_apart() {
    let mut bench = Bench::new("south Wickramasinghe Ama; north Wickramasinghe Bo", "6");
    bench.sees("Wickramas… (S) gained 10");
}
