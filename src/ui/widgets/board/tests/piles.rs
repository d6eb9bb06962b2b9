//! How the shells lie in their bowls, at every count and size.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::super::{Board, BoardLayout, blocks, heap, lines};
use super::{draw, every_pitch, layout_in, opening_view, pit};
use crate::rules::{Counts, Pit, Player};
use crate::ui::Look;
use crate::ui::tests::{CARVED, MONO};
use crate::ui::theme::Paint;

const ALL_SHELLS: u8 = 98;

/// The cells that so many shells cover in one bowl, drawn on nothing else.
fn pile(count: u8, pit: Pit, layout: BoardLayout, look: Look) -> Vec<Position> {
    let mut view = opening_view();
    view.counts[pit] = count;
    let mut buffer = Buffer::empty(layout.click_area(pit).union(layout.bowl(pit)));
    heap::render(
        &Board {
            view: &view,
            layout,
            look,
        },
        pit,
        &mut buffer,
    );
    let is_shell = |&at: &Position| buffer[at].symbol() != " ";
    buffer.area.positions().filter(is_shell).collect()
}

#[test]
fn every_pile_is_symmetric_stays_in_its_bowl_and_shows_each_shell_until_the_bowl_is_full() {
    let mut empty = opening_view();
    empty.counts = Counts::default();
    for layout in every_pitch() {
        for look in [CARVED, MONO] {
            let board = Board {
                view: &empty,
                layout,
                look,
            };
            let bare = draw(&empty, layout, look);
            let columns = if board.has_wide_shells() { 2 } else { 1 };
            for pit in [pit("N1"), Pit::Tachi(Player::South)] {
                // A cell of the rim is a part block or a line, and the wood has another colour.
                let is_bare_floor = |&at: &Position| {
                    let is_inside = if look.is_carved() {
                        bare[at].bg == look.hollow(None, 0.0)
                    } else {
                        lines::floor(&layout, pit).contains(at)
                    };
                    is_inside && bare[at].symbol() == " "
                };
                let twice_the_axis = 2 * layout.column(pit) + 1 - columns;
                let room = pile(ALL_SHELLS, pit, layout, look).len() / usize::from(columns);
                assert!(room >= 9, "{pit} holds {room} at pitch {}", layout.pitch);

                for count in 0..=ALL_SHELLS {
                    let case = format!("{count} in {pit} at pitch {}, {look:?}", layout.pitch);
                    let cells = pile(count, pit, layout, look);
                    let shown = cells.len() / usize::from(columns);
                    assert_eq!(shown, room.min(count.into()), "{case}");
                    assert!(cells.iter().all(is_bare_floor), "{case}");
                    let mirrored = |at: &Position| Position::new(twice_the_axis - at.x, at.y);
                    assert!(
                        cells.iter().all(|at| cells.contains(&mirrored(at))),
                        "{case}"
                    );
                }
            }
        }
    }
}

#[test]
fn seven_shells_are_a_rosette_in_every_carved_bowl() {
    for layout in every_pitch() {
        let view = opening_view();
        let board = Board {
            view: &view,
            layout,
            look: CARVED,
        };
        let columns = if board.has_wide_shells() { 2 } else { 1 };
        let cells = pile(7, pit("S4"), layout, CARVED);
        let rows = cells.chunk_by(|one, next| one.y == next.y);
        let shells: Vec<_> = rows.map(|row| row.len() / columns).collect();
        assert_eq!(shells, [2, 3, 2], "at pitch {}", layout.pitch);
    }
}

#[test]
fn a_bowl_is_the_same_on_its_left_as_on_its_right() {
    let view = opening_view();
    for layout in every_pitch() {
        let board = Board {
            view: &view,
            layout,
            look: CARVED,
        };
        let lone_shell = pile(1, pit("S4"), layout, CARVED);
        let twice_the_axis = lone_shell[0].x + lone_shell[lone_shell.len() - 1].x;
        let outline = blocks::bowl_shape(&board, pit("S4"));
        for at in layout.bowl(pit("S4")).positions() {
            let mirrored = Position::new(twice_the_axis - at.x, at.y);
            assert_eq!(
                outline.dots(at).count_ones(),
                outline.dots(mirrored).count_ones()
            );
        }
    }
}

#[test]
fn each_count_has_its_own_pattern() {
    let mut pictures = Vec::new();
    for (width, height) in [(80, 24), (120, 40), (160, 48)] {
        let layout = layout_in(width, height);
        let bowl = layout.bowl(pit("N1"));
        for counts in [1..=7, 8..=14] {
            let mut rows = vec![String::new(); bowl.height.into()];
            for count in counts {
                let cells = pile(count, pit("N1"), layout, CARVED);
                for (text, row) in rows.iter_mut().zip(bowl.rows()) {
                    let spot = |at| if cells.contains(&at) { 'o' } else { ' ' };
                    text.extend(row.positions().map(spot));
                    text.push('|');
                }
            }
            pictures.push(rows.join("\n"));
        }
    }
    insta::assert_snapshot!(pictures.join("\n\n"));
}

#[test]
fn only_the_shells_that_fill_gaps_are_darker() {
    let layout = layout_in(80, 24);
    for (count, darker) in [(7, 0), (8, 0), (9, 2), (11, 4)] {
        let mut view = opening_view();
        view.counts[pit("S1")] = count;
        let buffer = draw(&view, layout, CARVED);
        let is_darker = |&at: &Position| buffer[at].fg == CARVED.colour(Paint::BuriedShell);
        assert_eq!(
            layout.bowl(pit("S1")).positions().filter(is_darker).count(),
            darker
        );
    }
}
