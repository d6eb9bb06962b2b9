//! Each widget alone, on a buffer.

use std::sync::LazyLock;

use ratatui::buffer::Buffer;
use ratatui::widgets::Widget;

use super::chart::Chart;
use super::confetti::Confetti;
use super::message::Message;
use super::score_bar::ScoreBar;
use super::*;
use crate::rules::{Direction, Pit, Player};
use crate::solver::Review;
use crate::testing::{GAME, game_of, opening};
use crate::ui::tests::{CARVED, MONO, lines, text_at};
use crate::ui::theme::{Paint, Tone};
use crate::words::seats;

/// Working this out takes a while, so the tests of the chart share it.
static REVIEW: LazyLock<Review> = LazyLock::new(|| {
    let turns: Vec<_> = game_of(GAME).turns().collect();
    crate::solver::review(&turns, &|| false)
});

fn render<W>(
    widget: &W,
    draw: fn(&W, Rect, &mut Buffer, &mut Drawn),
    width: u16,
    height: u16,
) -> (Buffer, Drawn) {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    let mut drawn = Drawn::default();
    draw(widget, buffer.area, &mut buffer, &mut drawn);
    (buffer, drawn)
}

fn render_plain(widget: impl Widget, width: u16, height: u16) -> Vec<String> {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    widget.render(buffer.area, &mut buffer);
    lines(&buffer)
}

#[test]
fn the_footer_keeps_the_way_out_and_drops_what_does_not_fit() {
    let bindings = [
        Command::Undo.in_footer("undo"),
        Command::Replay.in_menu("replay"),
        Command::Hint.in_footer("a label that is much too long"),
        Command::Left.in_footer("turn"),
        Command::Back.in_footer("menu"),
    ];
    let (buffer, drawn) = render(
        &Footer {
            bindings: &bindings,
            look: MONO,
        },
        Footer::render,
        30,
        1,
    );
    assert_eq!(lines(&buffer), ["u undo  ← → turn      Esc menu"]);
    let clicks = [0, 8, 10, 20, 29].map(|x| drawn.command_at(Position::new(x, 0)));
    assert_eq!(
        clicks,
        [
            Some(Command::Undo),
            Some(Command::Left),
            Some(Command::Right),
            None,
            Some(Command::Back)
        ]
    );
}

#[test]
fn a_message_gives_up_its_gaps_and_then_turns_pages() {
    let parts = [
        Part::Text(Tone::Plain, "Which way?".to_owned()),
        Part::Gap,
        Part::Buttons(vec!["Left".to_owned(), "Right".to_owned()], 1),
        Part::Link("Press o.".to_owned(), Command::SetUp),
    ];
    let page = |page, height| {
        render(
            &Message {
                parts: &parts,
                page,
                look: MONO,
            },
            Message::render,
            24,
            height,
        )
    };
    assert_eq!(lines(&page(0, 4).0)[1], "");
    let (buffer, drawn) = page(0, 2);
    assert!(drawn.has_more);
    assert_eq!(
        drawn.command_at(text_at(&buffer, "Right")),
        Some(Command::Choose(1))
    );
    let (buffer, drawn) = page(1, 2);
    assert_eq!(
        drawn.command_at(text_at(&buffer, "Press o.")),
        Some(Command::SetUp)
    );
}

#[test]
fn a_pop_up_is_centred_and_frames_its_contents() {
    let popup = Popup::new("Hi", 4, 1, MONO);
    assert_eq!(
        render_plain(&popup, 12, 3),
        ["  ╭ Hi ──╮", "  │      │", "  ╰──────╯"]
    );
    assert_eq!(popup.inner(Rect::new(0, 0, 12, 3)), Rect::new(4, 1, 4, 1));
}

#[test]
fn the_chart_is_readable_or_left_out() {
    let chart = Chart {
        review: &REVIEW,
        current: 3,
        names: &seats(),
        look: MONO,
    };
    assert_eq!(lines(&render(&chart, Chart::render, 110, 4).0).concat(), "");
    let (buffer, drawn) = render(&chart, Chart::render, 110, 7);
    assert_eq!(
        drawn.command_at(text_at(&buffer, "17")),
        Some(Command::Choose(17))
    );
    insta::assert_snapshot!(lines(&buffer).join("\n"));
}

#[test]
fn a_click_on_a_holes_name_touches_it_and_the_tachi_follow_the_direction() {
    for (width, height) in [(40, 11), (80, 23), (200, 54)] {
        for direction in [Direction::Anticlockwise, Direction::Clockwise] {
            let mut tabletop = Tabletop::new(opening(), seats(), CARVED);
            tabletop.board.direction = direction;
            let (buffer, drawn) = render(&tabletop, Tabletop::render, width, height);
            for hole in Pit::all().filter(|pit| matches!(pit, Pit::Hole(..))) {
                assert_eq!(
                    drawn.command_at(text_at(&buffer, &hole.to_string())),
                    Some(Command::Touch(hole))
                );
            }
            let (layout, _) = drawn.board.unwrap();
            assert_eq!(
                layout.column(Pit::Tachi(Player::South)) > width / 2,
                direction == Direction::Anticlockwise
            );
        }
    }
}

fn score_bar() -> ScoreBar<'static> {
    ScoreBar {
        player: Player::North,
        name: "Kamala",
        status: Some("to sow"),
        wins: 2,
        is_helped: false,
        shells: 20,
        target: Some(40),
        to_go: None,
        look: MONO,
    }
}

#[test]
fn a_score_bar_shows_the_player_their_wins_and_their_way_to_the_target() {
    assert_eq!(
        render_plain(&score_bar(), 52, 1),
        [" ► Kamala to sow   2 wins      ━━━━━━······ 20 of 40"]
    );
    let without_target = ScoreBar {
        status: None,
        wins: 0,
        target: None,
        ..score_bar()
    };
    assert_eq!(render_plain(&without_target, 52, 1), ["   Kamala"]);
}

#[test]
fn a_score_bar_says_how_few_shells_are_still_needed_at_any_width() {
    let bar = ScoreBar {
        shells: 36,
        to_go: Some(4),
        ..score_bar()
    };
    assert_eq!(
        render_plain(&bar, 64, 1),
        [" ► Kamala to sow   2 wins               4 to go ━━━━━·· 36 of 40"]
    );
    assert_eq!(
        render_plain(&bar, 40, 1),
        [" ► Kamala to sow       4 to go  36 of 40"]
    );
}

#[test]
fn a_narrow_score_bar_keeps_the_name_and_then_the_help_and_then_the_wins() {
    let bar = ScoreBar {
        is_helped: true,
        ..score_bar()
    };
    let line = |width| render_plain(&bar, width, 1).concat();
    assert_eq!(line(46), " ► Kamala to sow   with help  2 wins  20 of 40");
    assert_eq!(line(45), " ► Kamala to sow   with help         20 of 40");
    let long = ScoreBar {
        name: "Kamala Wijesinghe",
        ..bar
    };
    assert_eq!(
        render_plain(&long, 42, 1),
        [" ► Kamala Wi… to sow   with help  20 of 40"]
    );
}

fn screen(tabletop: &Tabletop, width: u16, height: u16) -> Vec<String> {
    lines(&render(tabletop, Tabletop::render, width, height).0)
}

#[test]
fn help_is_shown_for_the_player_who_has_it_even_in_the_smallest_window() {
    let mut tabletop = Tabletop::new(opening(), seats(), MONO);
    tabletop.title = vec!["game 1".to_owned()];
    tabletop.helped.north = true;
    let large = screen(&tabletop, 80, 23);
    assert!(large[1].contains("North  with help"), "{}", large[1]);
    assert_eq!(large.concat().matches("with help").count(), 1);
    assert_eq!(screen(&tabletop, 40, 11)[0], " South to sow   game 1");
    tabletop.helped.south = true;
    assert_eq!(
        screen(&tabletop, 40, 11)[0],
        " South to sow   with help · game 1"
    );
}

#[test]
fn the_heading_drops_the_parts_that_do_not_fit() {
    let mut tabletop = Tabletop::new(opening(), seats(), MONO);
    tabletop.status = None;
    tabletop.title = vec!["game 1".to_owned(), "x".repeat(24), "y".repeat(23)];
    assert_eq!(
        screen(&tabletop, 40, 11)[0],
        format!("CHONKA  game 1 · {}", "y".repeat(23))
    );
}

#[test]
fn the_bars_the_message_and_the_log_lie_round_the_board() {
    let mut tabletop = Tabletop::new(opening(), seats(), MONO);
    tabletop.board.counts[Pit::Tachi(Player::North)] = 45;
    tabletop.message = vec![Part::plain("The message.")];
    tabletop.log = (1..20).map(|turn| format!("Turn {turn}.")).collect();
    let mut outline = Vec::new();
    for (width, height) in [(40, 11), (59, 16), (60, 19), (80, 23), (80, 26), (120, 39)] {
        let window = Size::new(width, height + 1);
        let board = board_layout(window).area;
        outline.push(format!("{window}, with the board at {board}"));
        for (line, y) in screen(&tabletop, width, height).into_iter().zip(0..) {
            if !line.is_empty() && !(board.top()..board.bottom()).contains(&y) {
                outline.push(format!("{y:>2} |{line}"));
            }
        }
    }
    insta::assert_snapshot!(outline.join("\n"));
}

fn shower(progress: f32, buffer: &mut Buffer) {
    Confetti {
        progress,
        look: CARVED,
    }
    .render(buffer.area, buffer);
}

#[test]
fn confetti_falls_and_is_gone_at_the_end() {
    let frame = |progress| {
        render_plain(
            &Confetti {
                progress,
                look: CARVED,
            },
            40,
            12,
        )
        .join("\n")
    };
    assert_eq!(frame(0.0).trim(), "");
    assert_eq!(frame(1.0).trim(), "");
    insta::assert_snapshot!([0.3, 0.6].map(frame).join("\n----\n"));
}

#[test]
fn confetti_has_three_colours_and_hides_no_letter_and_no_patch() {
    let area = Rect::new(0, 0, 40, 12);
    let mut open = Buffer::empty(area);
    shower(0.5, &mut open);
    for paint in [
        Paint::Gold,
        Paint::Player(Player::South),
        Paint::Player(Player::North),
    ] {
        assert!(
            open.content
                .iter()
                .any(|cell| cell.fg == CARVED.colour(paint))
        );
    }

    let letters = Buffer::filled(area, 'x'.into());
    let mut patch = Buffer::empty(area);
    patch.set_style(area, CARVED.selected());
    for before in [letters, patch] {
        let mut after = before.clone();
        shower(0.5, &mut after);
        assert_eq!(after, before);
    }
}

#[test]
fn a_narrow_chart_keeps_the_current_turn_in_view_and_marks_it() {
    let last = REVIEW.holders.len() - 1;
    for (current, first) in [(0, 0), (10, 6), (last, last - 8)] {
        let chart = Chart {
            review: &REVIEW,
            current,
            names: &seats(),
            look: CARVED,
        };
        let (buffer, drawn) = render(&chart, Chart::render, 28, 5);
        let shown: Vec<_> = drawn.targets.iter().map(|&(_, command)| command).collect();
        assert_eq!(
            shown,
            Vec::from_iter((first..first + 9).map(Command::Choose))
        );
        let is_marked = |&at: &Position| Some(buffer[at].bg) == CARVED.selected().bg;
        let marked: Vec<_> = buffer.area.positions().filter(is_marked).collect();
        assert_eq!(marked.len(), 1);
        assert_eq!(drawn.command_at(marked[0]), Some(Command::Choose(current)));
    }
}
