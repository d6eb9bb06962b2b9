//! The painter, and what a terminal would make of the encoders' output.

use std::collections::HashMap;

use base64::Engine;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::{Clear, Widget};

use super::*;
use crate::rules::{Pit, Player};
use crate::testing::{game_of, opening};
use crate::ui::tests::CARVED;
use crate::ui::theme::Glow;
use crate::ui::widgets::board::{Board, is_picture_ground};
use crate::ui::widgets::{BoardView, Drawn, board_layout};

const WINDOW: Size = Size::new(80, 24);
const CELL: Size = Size::new(9, 19);

fn canvas() -> Canvas {
    Canvas {
        layout: board_layout(WINDOW),
        cell: CELL,
    }
}

fn frame(view: &BoardView) -> Buffer {
    let mut buffer = Buffer::empty(WINDOW.into());
    let layout = canvas().layout.turned(view.direction);
    Board {
        view,
        layout,
        look: CARVED.with_picture(),
    }
    .render(layout.area, &mut buffer);
    buffer
}

fn drawn(view: &BoardView) -> Drawn {
    Drawn {
        board: Some((canvas().layout, view.clone())),
        ..Drawn::default()
    }
}

fn painted(view: &BoardView) -> Image {
    let mut painter = Painter::new(canvas());
    painter.update(view, &mut frame(view));
    painter.paint(canvas().layout.area)
}

fn busy_view() -> BoardView {
    let mut view = BoardView::of(game_of("6 2 7").position());
    let glows = [
        Glow::Prize,
        Glow::Of(Player::South),
        Glow::Of(Player::North),
    ];
    view.glows = Pit::all().step_by(5).zip(glows).collect();
    view
}

/// Reads one image as kitty's documents describe it.
fn decode_kitty(codes: &str) -> Image {
    let mut keys = HashMap::new();
    let mut payload = String::new();
    for command in codes.split_terminator("\x1b\\") {
        assert_ne!(keys.get("m"), Some(&"0"), "a chunk follows the last");
        let (control, chunk) = command
            .strip_prefix("\x1b_G")
            .unwrap()
            .split_once(';')
            .unwrap();
        keys.extend(control.split(',').map(|pair| pair.split_once('=').unwrap()));
        assert!(chunk.len() <= 4096 && chunk.len() % 4 == 0);
        payload += chunk;
    }
    assert_eq!(
        ["a", "o", "C", "q", "m"].map(|key| keys[key]),
        ["T", "z", "1", "2", "0"]
    );
    let zipped = base64::engine::general_purpose::STANDARD
        .decode(payload)
        .unwrap();
    let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(&zipped).unwrap();
    let channels = keys["f"].parse::<usize>().unwrap() / 8;
    let with_opacity =
        |pixel: &[u8]| [0, 1, 2, 3].map(|channel| *pixel.get(channel).unwrap_or(&255));
    let [width, height] = ["s", "v"].map(|key| keys[key].parse().unwrap());
    Image {
        width,
        height,
        pixels: bytes.chunks(channels).map(with_opacity).collect(),
    }
}

/// Reads one image as xterm's documents describe it.
fn decode_sixel(codes: &str) -> Image {
    let mut rest = codes
        .strip_prefix("\x1bP0;1q")
        .unwrap()
        .strip_suffix("\x1b\\")
        .unwrap();
    let mut image = Image::from_fn(0, 0, |_, _| [0; 4]);
    let mut palette = HashMap::new();
    let mut x = 0;
    let mut top = 0;
    let mut ink = 0;
    let mut repeat = 1;
    while let Some(symbol) = rest.bytes().next() {
        let after = rest[1..].trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        let numbers: Vec<usize> = rest[1..rest.len() - after.len()]
            .split(';')
            .flat_map(str::parse)
            .collect();
        match (symbol, &numbers[..]) {
            (b'"', &[1, 1, width, height]) => image = Image::from_fn(width, height, |_, _| [0; 4]),
            (b'#', &[index @ ..256, 2, red, green, blue]) => {
                palette.insert(
                    index,
                    [red, green, blue, 100].map(|percent| (percent * 255 / 100) as u8),
                );
            }
            (b'#', &[index]) => ink = index,
            (b'!', &[times]) => repeat = times,
            (b'$', []) => x = 0,
            (b'-', []) => {
                x = 0;
                top += 6;
            }
            (b'?'..=b'~', []) => {
                for column in x..x + repeat {
                    let rows = (0..6).filter(|row| (symbol - b'?') >> row & 1 == 1);
                    for row in rows {
                        image.pixels[(top + row) * image.width + column] = palette[&ink];
                    }
                }
                x += repeat;
                repeat = 1;
            }
            _ => panic!("{:?}", &rest[..10]),
        }
        rest = after;
    }
    assert!(top < image.height);
    image
}

#[test]
fn kitty_gets_the_painted_pixels() {
    let whole = painted(&busy_view());
    let opaque_part = whole.crop(Rect::new(100, 5, 40, 10));
    for image in [whole, opaque_part] {
        let decoded = decode_kitty(&kitty::encode(1, &image, Size::new(4, 2)));
        assert_eq!((decoded.width, decoded.height), (image.width, image.height));
        assert_eq!(decoded.pixels.len(), image.pixels.len());
        for (own, shown) in image.pixels.iter().zip(&decoded.pixels) {
            assert_eq!(own[3], shown[3]);
            assert!((0..3).all(|channel| own[channel].abs_diff(shown[channel]) < 4));
        }
    }
}

#[test]
fn sixels_come_close_to_the_painted_pixels_in_every_colour() {
    let image = painted(&busy_view());
    let decoded = decode_sixel(&sixel::encode(&image));
    assert_eq!((decoded.width, decoded.height), (image.width, image.height));
    let mut errors = Vec::new();
    for (own, shown) in image.pixels.iter().zip(&decoded.pixels) {
        assert_eq!(own[3] >= 128, shown[3] == 255);
        if shown[3] == 255 {
            errors.extend((0..3).map(|channel| usize::from(own[channel].abs_diff(shown[channel]))));
        }
    }
    let mean = errors.iter().sum::<usize>() as f64 / errors.len() as f64;
    let worst = *errors.iter().max().unwrap();
    assert!(mean < 4.0 && worst < 40, "{mean} {worst}");
}

#[test]
fn the_picture_is_clear_at_its_corners_under_text_and_under_a_pop_up() {
    let view = busy_view();
    let area = canvas().layout.area;
    let mut painter = Painter::new(canvas());
    let mut buffer = frame(&view);
    painter.update(&view, &mut buffer.clone());
    Clear.render(Rect::new(20, 5, 30, 6), &mut buffer);
    painter.update(&view, &mut buffer);
    for at in area.inner(ratatui::layout::Margin::new(4, 1)).positions() {
        let opacity = if is_picture_ground(&buffer[at]) {
            255
        } else {
            0
        };
        assert!(
            painter
                .paint((at, Size::new(1, 1)).into())
                .pixels
                .iter()
                .all(|pixel| pixel[3] == opacity),
            "{at}"
        );
    }
    assert_eq!(painter.paint(area).pixels[0][3], 0);

    painter.update(&view, &mut frame(&view));
    assert!(
        painter.paint(area) == painted(&view),
        "the pop-up left something behind"
    );
}

#[test]
fn each_of_98_shells_lands_in_its_bowl_and_moves_no_other() {
    for pit in [Pit::all().next().unwrap(), Pit::Tachi(Player::North)] {
        let mut painter = Painter::new(canvas());
        let mut view = BoardView::of(opening());
        let cells = canvas().layout.bowl(pit);
        let buffer = frame(&view);
        view.counts[pit] = 0;
        painter.update(&view, &mut buffer.clone());
        for shells in 1..=98 {
            let before = painter.paint(cells);
            view.counts[pit] = shells;
            let tiles = painter.update(&view, &mut buffer.clone());
            assert!(
                (1..=4).contains(&tiles.len()) && painter.paint(cells) != before,
                "{shells} in {pit}"
            );
            assert!(tiles.iter().any(|tile| tile.cells.intersects(cells)));
        }
        assert!(painter.update(&view, &mut buffer.clone()).is_empty());
    }
}

#[test]
fn a_tile_is_the_same_as_its_part_of_the_whole_picture() {
    let view = busy_view();
    let mut painter = Painter::new(canvas());
    let tiles = painter.update(&view, &mut frame(&view));
    let whole = painter.paint(canvas().layout.area);
    for tile in tiles {
        let part = whole.crop(canvas().pixels(tile.cells));
        assert!(painter.paint(tile.cells) == part, "{tile:?}");
    }
}

#[test]
fn a_full_bowl_that_is_lit_in_gold_outshines_one_in_a_players_colour() {
    let pit = Pit::all().next().unwrap();
    let brightness = |glows: &[Glow]| -> u32 {
        let mut view = BoardView::of(opening());
        view.counts[pit] = 20;
        view.glows = glows.iter().map(|&glow| (pit, glow)).collect();
        let bowl = painted(&view).crop(canvas().pixels(canvas().layout.bowl(pit)));
        bowl.pixels
            .into_flattened()
            .into_iter()
            .map(u32::from)
            .sum()
    };
    let unlit = brightness(&[]);
    let gold = brightness(&[Glow::Prize]) - unlit;
    for player in [Player::South, Player::North] {
        let own = brightness(&[Glow::Of(player)]) - unlit;
        assert!(own > 0 && gold > 3 * own / 2, "{gold} {own}");
    }
}

#[test]
fn a_window_too_small_or_too_large_for_a_picture_has_no_canvas() {
    assert_eq!(Canvas::fitting(WINDOW, CELL), Some(canvas()));
    for window in [Size::new(30, 8), Size::new(40, 12)] {
        assert_eq!(Canvas::fitting(window, CELL), None);
    }
    for cell in [Size::new(3, 8), Size::new(100, 200), Size::new(9000, 19)] {
        assert_eq!(Canvas::fitting(WINDOW, cell), None);
    }
}

/// A link whose painter is ready.
fn link(protocol: Protocol) -> PictureLink {
    let mut link = PictureLink::default();
    link.fit(
        WINDOW,
        Some(Graphics {
            protocol,
            cell: CELL,
        }),
    );
    link.on_painter(Painter::new(link.job().unwrap()));
    link
}

#[test]
fn a_frame_is_sent_once_but_sixels_again_when_the_window_gets_the_focus() {
    let view = busy_view();
    let is_sent = |link: &mut PictureLink| {
        let update = link.update(&drawn(&view), &mut frame(&view));
        !update.codes.is_empty()
    };
    for protocol in [Protocol::Kitty, Protocol::Sixel] {
        let mut link = link(protocol);
        assert!(is_sent(&mut link));
        assert!(!is_sent(&mut link));
        assert_eq!(link.on_focus(), protocol == Protocol::Sixel);
        assert_eq!(is_sent(&mut link), protocol == Protocol::Sixel);
    }
}

#[test]
fn the_text_on_the_board_is_written_again_after_sixels() {
    let view = BoardView::of(opening());
    let update = link(Protocol::Sixel).update(&drawn(&view), &mut frame(&view));
    let text: String = update
        .text
        .iter()
        .map(|(_, _, cell)| cell.symbol())
        .collect();
    assert!(text.contains("N1") && text.contains("S7"), "{text}");
}
