//! The board's size and outline, in blocks, in lines and as the ground of a picture.

use std::collections::HashSet;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::super::glyph::{self, Dots};
use super::super::{Board, BoardView, Hand, ON_WOOD, is_picture_ground};
use super::{TRUE_COLOUR, draw, every_pitch, layout_in, opening_view, pit, text_in};
use crate::coach::Mark;
use crate::rules::{Pit, Player};
use crate::testing::game_of;
use crate::ui::tests::{ASCII, CARVED, MONO, lines, text_at};
use crate::ui::theme::{Glow, Paint};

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
        (MONO, 80, 24),
        (ASCII, 80, 24),
        (CARVED, 80, 24),
        (CARVED.with_picture(), 80, 24),
        (MONO, 40, 12),
        (CARVED, 40, 12),
        (CARVED, 49, 12),
        (MONO, 60, 20),
        (CARVED, 70, 20),
        (MONO, 110, 30),
        (CARVED, 110, 30),
        (TRUE_COLOUR, 120, 40),
        (CARVED, 146, 40),
    ] {
        pictures.extend(lines(&draw(&view, layout_in(width, height), look)));
    }
    insta::assert_snapshot!(pictures.join("\n"));
}

#[test]
fn at_every_size_the_board_fits_and_no_two_pits_share_a_cell() {
    for width in (40..=240).step_by(3) {
        for height in 12..=60 {
            let layout = layout_in(width, height);
            assert!(layout.area.width <= width);
            assert!(layout.area.height <= height - 4);
            for one in Pit::all() {
                assert_eq!(layout.area.union(layout.click_area(one)), layout.area);
                assert_eq!(
                    layout.click_area(one).union(layout.bowl(one)),
                    layout.click_area(one)
                );
                for other in Pit::all().filter(|&other| other != one) {
                    assert!(
                        !layout.bowl(one).intersects(layout.bowl(other)),
                        "{width}x{height}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_board_with_no_room_draws_nothing() {
    let layout = layout_in(80, 24);
    let mut buffer = Buffer::empty(Rect::new(0, 0, 60, 24));
    Board {
        view: &opening_view(),
        layout,
        look: CARVED,
    }
    .render(buffer.area, &mut buffer);
    assert_eq!(buffer, Buffer::empty(buffer.area));
}

#[test]
fn the_terminals_own_ink_is_never_part_of_the_wood() {
    for layout in every_pitch() {
        let buffer = draw(&opening_view(), layout, TRUE_COLOUR);
        let has_own_ink = |cell: &Cell| cell.symbol() != " " && cell.fg == Color::Reset;
        assert!(
            !buffer.content.iter().any(has_own_ink),
            "at pitch {}",
            layout.pitch
        );
    }
}

#[test]
fn in_true_colour_the_wood_has_a_grain_and_a_bowl_is_darkest_at_the_top() {
    let layout = layout_in(120, 40);
    let buffer = draw(&opening_view(), layout, TRUE_COLOUR);
    let margin = (3..layout.area.height - 3).map(|y| buffer[(1, y)].bg);
    assert!(margin.collect::<HashSet<_>>().len() >= 4);

    let tachi = Pit::Tachi(Player::South);
    let floor = |y| glyph::main_colour(&buffer[(layout.column(tachi), y)]);
    assert_eq!(
        floor(layout.bowl(tachi).top()),
        TRUE_COLOUR.hollow(None, 0.0)
    );
    assert_eq!(
        floor(layout.bowl(tachi).bottom() - 1),
        TRUE_COLOUR.hollow(None, 1.0)
    );
}

#[test]
fn a_part_of_a_cell_is_painted_with_the_nearest_block() {
    let painted = |dots: Dots, under| {
        let mut cell = Cell::default();
        cell.set_bg(under);
        glyph::paint(&mut cell, dots, Color::Red);
        (cell.symbol().to_owned(), cell.fg, cell.bg)
    };
    for (dots, block) in [
        (0x0000_0000_0000_ffff, "▂"),
        (0xffff_ffff_0000_0000, "▀"),
        (0xf0f0_f0f0_f0f0_f0f1, "▌"),
        (0xf0f0_f0f0_0000_0000, "▘"),
        (0x0f0f_0f0f_0000_0000, "▝"),
        (0x0000_0000_f0f0_f0f0, "▖"),
        (0x0000_0000_0f0f_0f0f, "▗"),
        (0xffff_ffff_f0f0_f0f0, "▛"),
        (0xffff_ffff_0f0f_0f0f, "▜"),
        (0xf0f0_f0f0_ffff_ffff, "▙"),
        (0x0f0f_0f0f_ffff_ffff, "▟"),
    ] {
        assert_eq!(
            painted(dots, Color::Blue),
            (block.to_owned(), Color::Red, Color::Blue)
        );
    }
    let most_of_the_top = 0xffff_ffff_ffff_0000;
    assert_eq!(
        painted(most_of_the_top, Color::Blue),
        ("▂".to_owned(), Color::Blue, Color::Red)
    );
    assert_eq!(painted(most_of_the_top, Color::Reset).1, Color::Red);
}

#[test]
fn a_picture_covers_all_but_the_words() {
    let layout = layout_in(80, 24);
    let look = TRUE_COLOUR.with_picture();
    let buffer = draw(&opening_view(), layout, look);
    for cell in &buffer.content {
        assert_eq!(is_picture_ground(cell), cell.symbol() == " ");
    }
    let paper = |row: Rect| buffer[(layout.column(pit("S1")), row.y)].bg;
    assert_eq!(paper(layout.label(pit("S1"))), ON_WOOD);
    assert_eq!(paper(layout.lane(pit("S1"))), ON_WOOD);
    assert_eq!(paper(layout.count(pit("S1"))), look.colour(Paint::Inlay));
    assert_eq!(buffer[(0, 0)].bg, Color::Reset);
}

#[test]
fn the_hand_eases_from_one_pit_to_the_next_and_points_at_the_nearer() {
    let layout = layout_in(200, 55);
    let hand_at = |progress, shells| Hand {
        glow: Glow::Of(Player::South),
        shells,
        from: pit("S1"),
        to: pit("N7"),
        progress,
    };
    let places = [0.0, 0.25, 0.5, 1.0].map(|progress| layout.hand(&hand_at(progress, 3)));
    let start = Position::new(layout.column(pit("S1")), layout.lane(pit("S1")).y);
    let steps = places.map(|at| (at.x - start.x, start.y - at.y));
    assert_eq!(steps, [(0, 0), (20, 0), (63, 1), (126, 2)]);

    for (progress, shells, text) in [(0.4, 3, "▼ 3"), (0.5, 3, "▲ 3"), (0.0, 0, "▼relay")] {
        let hand = hand_at(progress, shells);
        let view = BoardView {
            hand: Some(hand),
            ..opening_view()
        };
        let at = layout.hand(&hand);
        let around = Rect::new(at.x - 4, at.y, 9, 1);
        assert_eq!(text_in(&draw(&view, layout, CARVED), around), text);
    }
}

#[test]
fn the_result_is_written_across_the_middle() {
    let layout = layout_in(80, 24);
    let view = BoardView {
        plaque: Some("Ama wins".to_owned()),
        ..opening_view()
    };
    let buffer = draw(&view, layout, CARVED);
    assert_eq!(text_in(&buffer, layout.middle()), "★ Ama wins ★");
    assert_eq!(text_at(&buffer, "★"), Position::new(33, 7));
}
