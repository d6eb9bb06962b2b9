//! What is concluded from each terminal's answers.

use ratatui::layout::{Position, Size};

use crate::ui::look::{Colours, Look, Pictures, Symbols};
use crate::ui::picture::Protocol::{self, Kitty, Sixel};
use crate::ui::terminal::survey::{Reply, Survey};
use crate::ui::terminal::window::{SizeAnswers, Window};

const DETECTED: Look = Look {
    colours: Colours::Rgb,
    symbols: Symbols::UnicodeIfNarrow,
    pictures: Pictures::Allowed,
};
const WITH_SIXELS: Reply = Reply::Attributes { has_sixels: true };
const NO_SIXELS: Reply = Reply::Attributes { has_sixels: false };

fn window(width: u16, height: u16) -> Window {
    Window {
        cells: Size::new(120, 40),
        pixels: Size::new(width, height),
    }
}

fn survey_after(look: Look, replies: &[Reply]) -> Survey {
    let mut survey = Survey::new(look);
    survey.resize(window(1200, 800));
    survey.questions();
    for &reply in replies {
        survey.on_reply(reply);
    }
    survey
}

#[test]
fn the_answers_choose_the_protocol() {
    let cases: [(&[Reply], Option<Protocol>); 7] = [
        (&[Reply::HasKittyPictures, WITH_SIXELS], Some(Kitty)),
        (&[WITH_SIXELS], Some(Sixel)),
        (&[Reply::SixelColours(256), WITH_SIXELS], Some(Sixel)),
        (&[Reply::SixelColours(16), WITH_SIXELS], None),
        (&[Reply::IsMultiplexer, WITH_SIXELS], None),
        (&[NO_SIXELS], None),
        (&[], None),
    ];
    for (replies, protocol) in cases {
        let mut survey = survey_after(DETECTED, replies);
        let chosen = survey.graphics().map(|graphics| graphics.protocol);
        assert_eq!(chosen, protocol, "{replies:?}");
        assert_eq!(survey.questions(), "");
    }
}

#[test]
fn wide_symbols_give_way_to_ascii_unless_the_players_asked_for_them() {
    let after = |look, column, row| {
        let cursor = Reply::Cursor(Position::new(column, row));
        survey_after(look, &[cursor, WITH_SIXELS])
    };
    let wide = after(DETECTED, 8, 1);
    assert_eq!(wide.look().symbols, Symbols::Ascii);
    assert_eq!(wide.graphics(), None);
    assert_eq!(after(DETECTED, 7, 1).look(), DETECTED);
    // This is F3 with modifiers.
    assert_eq!(after(DETECTED, 15, 0).look(), DETECTED);
    let asked = Look {
        symbols: Symbols::Unicode,
        ..DETECTED
    };
    assert_eq!(after(asked, 14, 1).look(), asked);
}

/// The cell for a window, given the terminal's answers for the text and for a cell.
fn cell(window: Window, protocol: Protocol, answers: &[(u16, u16)]) -> Option<(u16, u16)> {
    let answers = SizeAnswers {
        text: answers.first().copied().map(Size::from),
        cell: answers.get(1).copied().map(Size::from),
    };
    let cell = window.cell(protocol, Some(answers))?;
    Some((cell.width, cell.height))
}

#[test]
fn a_window_of_whole_cells_needs_no_answer_and_is_overruled_by_none() {
    assert_eq!(cell(window(1200, 760), Sixel, &[]), Some((10, 19)));
    let in_points = [(600, 360), (5, 9)];
    assert_eq!(cell(window(1200, 760), Sixel, &in_points), Some((10, 19)));
    assert_eq!(cell(Window::default(), Sixel, &in_points), None);
}

#[test]
fn a_few_pixels_over_are_a_border_unless_the_terminal_says_otherwise() {
    let xterm = window(1204, 764);
    assert_eq!(cell(xterm, Sixel, &[(1200, 760)]), Some((10, 19)));
    assert_eq!(cell(xterm, Sixel, &[(600, 380)]), None);
    assert_eq!(cell(xterm, Sixel, &[]), Some((10, 19)));
    assert_eq!(cell(window(1260, 764), Sixel, &[]), None);
}

#[test]
fn cells_with_a_fraction_of_a_pixel_get_a_picture_only_if_whole_tiles_can_be_stretched() {
    let halves = [(900, 600), (8, 15)];
    assert_eq!(cell(window(900, 600), Kitty, &halves), Some((8, 15)));
    assert_eq!(cell(window(900, 600), Sixel, &halves), None);
    for protocol in [Kitty, Sixel] {
        assert_eq!(
            cell(window(864, 576), protocol, &[(864, 576), (7, 14)]),
            None
        );
        assert_eq!(
            cell(window(960, 568), protocol, &[(960, 568), (8, 14)]),
            None
        );
    }
}

#[test]
fn a_window_with_no_pixels_or_made_up_ones_needs_two_answers_that_agree() {
    for window in [window(0, 0), window(640, 480)] {
        assert_eq!(
            cell(window, Sixel, &[(1200, 800), (10, 20)]),
            Some((10, 20))
        );
        assert_eq!(cell(window, Sixel, &[(900, 600), (8, 15)]), None);
        assert_eq!(cell(window, Sixel, &[(1200, 800)]), None);
    }
}

#[test]
fn sizes_are_asked_for_once_at_each_size_of_window() {
    let mut survey = survey_after(DETECTED, &[WITH_SIXELS]);
    survey.resize(window(1204, 764));
    // This answer is about the window as it was.
    survey.on_reply(Reply::TextPixels(Size::new(1200, 760)));
    assert_eq!(survey.graphics(), None);
    assert_eq!(survey.questions(), "\x1b[14t\x1b[16t");
    assert_eq!(survey.questions(), "");
    survey.on_reply(Reply::TextPixels(Size::new(1200, 760)));
    assert_eq!(survey.graphics(), None);
    survey.on_reply(WITH_SIXELS);
    survey.resize(window(1204, 764));
    assert_eq!(survey.graphics().unwrap().cell, Size::new(10, 19));
    survey.resize(window(1205, 765));
    assert_eq!(survey.graphics(), None);
}
