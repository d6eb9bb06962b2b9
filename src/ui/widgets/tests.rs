//! Each widget alone, on a buffer.

use ratatui::buffer::Buffer;
use ratatui::widgets::Widget;

use super::board::Board;
use super::chart::Chart;
use super::confetti::Confetti;
use super::message::Message;
use super::score_bar::ScoreBar;
use super::*;
use crate::coach::Mark;
use crate::rules::{Direction, Move, Pit, Player};
use crate::testing::{GAME, game_of, opening};
use crate::ui::tests::{CARVED, MONO, lines, text_at};
use crate::ui::theme::{Glow, Tone};
use crate::words::seats;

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

fn pit(name: &str) -> Pit {
    name.parse::<Move>().unwrap().pit()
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
fn a_score_bar_shows_the_player_their_wins_and_their_way_to_the_target() {
    let bar = ScoreBar {
        player: Player::North,
        name: "Kamala",
        status: Some("to sow"),
        wins: 2,
        is_helped: false,
        shells: 20,
        target: Some(40),
        look: MONO,
    };
    assert_eq!(
        render_plain(&bar, 52, 1),
        [" ► Kamala to sow   2 wins      ━━━━━━······ needs 40"]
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
    assert!(
        drawn.has_more && drawn.command_at(text_at(&buffer, "Right")) == Some(Command::Choose(1))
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
fn confetti_falls_and_is_gone_at_the_end() {
    let pieces = |progress| {
        render_plain(
            &Confetti {
                progress,
                look: CARVED,
            },
            40,
            12,
        )
        .concat()
        .replace(' ', "")
        .chars()
        .count()
    };
    assert!(pieces(0.5) > 10 && pieces(1.0) == 0);
}

#[test]
fn the_chart_is_readable_or_left_out() {
    let turns: Vec<_> = game_of(GAME).turns().collect();
    let review = crate::solver::review(&turns, &|| false);
    let chart = Chart {
        review: &review,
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
fn the_board_shows_its_marks_and_its_hand_on_every_surface() {
    let mut view = BoardView::of(game_of("6 2").position());
    view.marks = vec![
        (pit("S6"), Mark::End),
        (pit("N6"), Mark::Pile),
        (pit("S1"), Mark::Start),
    ];
    view.costs = vec![(pit("S2"), 0), (pit("S3"), 12)];
    view.hand = Some(Hand {
        glow: Glow::Prize,
        shells: 9,
        from: pit("N3"),
        to: pit("N5"),
        progress: 0.5,
    });
    let mut pictures = Vec::new();
    for (look, width, height) in [
        (MONO, 80, 20),
        (CARVED, 80, 20),
        (CARVED.with_picture(), 80, 20),
        (MONO, 40, 10),
    ] {
        let layout = BoardLayout::fitting(Size::new(width, height), view.direction);
        pictures.extend(render_plain(
            &Board {
                view: &view,
                layout,
                look,
            },
            width,
            layout.area.height,
        ));
    }
    insta::assert_snapshot!(pictures.join("\n"));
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
