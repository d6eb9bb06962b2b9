//! What each screen looks like.

use ratatui::style::Color;

use super::*;
use crate::rules::{self, Player, Readings};
use crate::ui::keys::{Command, MEANINGS};

/// Every screen, by name.
fn screens(look: Look) -> Vec<(&'static str, Bench)> {
    let play = |series: Series, keys: &str| {
        let mut bench = Bench::of(App::play(launch(series, Speed::Normal), look));
        bench.keys(keys);
        bench
    };
    let solved = |mut bench: Bench, keys: &str| {
        bench.think().keys(keys);
        bench
    };
    let offer = Launch {
        offer: Some(played("6 2")),
        ..launch(new_series(), Speed::Normal)
    };
    let late = "1 2 2 5 1 7 6 4 7 7 3 7";
    let mut from_late = Series::new(played(late).position(), "2026-12-25");
    play_holes(&mut from_late, "4 7 6 5 1 1 1 7 4");
    let heap = rules::Position::parse(
        "40,0,1,2,3,0,0/0,12,0,0,20,0,5 7,8 S cw",
        Readings::default(),
    )
    .unwrap();
    vec![
        (
            "start",
            Bench::of(App::play(
                Launch {
                    first_start: true,
                    ..launch(new_series(), Speed::Normal)
                },
                look,
            )),
        ),
        ("offer", Bench::of(App::play(offer, look))),
        ("relay", play(new_series(), "6 ........")),
        ("capture", play(new_series(), "6 s")),
        ("full_holes", play(Series::new(heap, "2026-12-25"), "v")),
        ("hint", solved(play(played(late), "i"), "")),
        ("ending", play(played(GAME), "")),
        ("replay", play(played(GAME), "w Right Right")),
        ("review", solved(play(from_late, "e"), "Left")),
        ("options", play(new_series(), "o Enter Ama")),
        ("help", play(new_series(), "?")),
        (
            "lesson",
            Bench::of(App::learn(launch(new_series(), Speed::Normal), look)),
        ),
    ]
}

#[test]
fn every_screen_matches_its_snapshot() {
    for ((name, mut carved), (_, mut ascii)) in screens(CARVED).into_iter().zip(screens(ASCII)) {
        let pictures = [
            carved.resize(40, 12).screen(),
            carved.resize(80, 24).screen(),
            ascii.screen(),
            ascii.resize(40, 12).screen(),
        ];
        insta::assert_snapshot!(name, pictures.join("\n"));
    }
    let mut large = Bench::of(App::play(launch(played("6 2 3 5"), Speed::Normal), CARVED));
    insta::assert_snapshot!("large", large.resize(160, 48).screen());
    insta::assert_snapshot!("tall", large.resize(120, 40).screen());
}

#[test]
fn every_screen_draws_at_every_size() {
    let widths = [
        0, 1, 2, 39, 40, 41, 47, 48, 50, 59, 60, 65, 66, 79, 80, 88, 103, 104, 113, 114, 119, 120,
        136, 138, 158, 208, 500,
    ];
    let heights = [
        0, 1, 11, 12, 13, 14, 16, 17, 19, 20, 23, 24, 26, 30, 32, 35, 38, 48, 200,
    ];
    for look in [CARVED, ASCII] {
        for (name, mut bench) in screens(look) {
            for (width, height) in widths
                .into_iter()
                .flat_map(|width| heights.map(|height| (width, height)))
            {
                let screen = bench.resize(width, height).screen();
                assert!(
                    screen.is_ascii() || !look.ascii,
                    "{name} at {width}x{height}:\n{screen}"
                );
                let has_way_on = ["? help", "Esc "]
                    .iter()
                    .any(|prompt| screen.contains(prompt));
                assert_eq!(
                    has_way_on,
                    width >= 40 && height >= 12,
                    "{name} at {width}x{height}:\n{screen}"
                );
            }
        }
    }
}

#[test]
fn no_colour_is_set_without_colours_and_no_rgb_with_256() {
    let colours = |look| {
        screens(look)
            .into_iter()
            .flat_map(|(_, bench)| bench.buffer().content)
            .flat_map(|cell| [cell.fg, cell.bg])
    };
    assert!(colours(MONO).all(|colour| colour == Color::Reset));
    assert!(colours(CARVED).all(|colour| matches!(colour, Color::Reset | Color::Indexed(16..))));
}

#[test]
fn a_small_window_asks_for_room_and_takes_no_move() {
    let mut bench = Bench::instant();
    bench.resize(39, 12).shows("needs 40x12").keys("6");
    assert_eq!(bench.turns(), 0);
    assert_eq!(bench.send(Event::Key(Key::Char('q'))), [Effect::Exit(0)]);
}

#[test]
fn names_of_uncertain_width_keep_to_their_own_lines_and_long_ones_are_cut() {
    let mut series = played("6 2");
    series.rename(Player::South, "ශ්\u{200d}රියානි");
    series.rename(Player::North, &"Wickramasinghe ".repeat(40));
    let mut bench = Bench::new(series, Speed::Instant);
    bench
        .shows("South sowed 15 shells")
        .shows("Wickramasingh… sowed")
        .shows("… (North)")
        .shows("2 of 49");
    assert_eq!(
        bench
            .screen()
            .lines()
            .filter(|line| line.contains('ශ'))
            .count(),
        1
    );
}

#[test]
fn the_readme_lists_the_keys_as_the_help_does() {
    let row = |(commands, meaning): &(&[Command], &str)| {
        let keys: Vec<_> = commands
            .iter()
            .map(|command| format!("`{}`", command.key_name(false)))
            .collect();
        format!("| {} | {meaning} |\n", keys.join(" "))
    };
    let table: String = MEANINGS.iter().map(row).collect();
    assert!(
        include_str!("../../../README.md")
            .replace('\r', "")
            .contains(&table),
        "the README should have:\n{table}"
    );
    for command in (' '..='~').map(Key::Char).filter_map(Command::of) {
        assert!(
            table.contains(&format!("`{}`", command.key_name(false))),
            "{command:?} is not listed"
        );
    }
}
