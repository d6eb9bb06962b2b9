//! That what is written can be read, measured by the contrast ratio of the WCAG.

use ratatui::style::{Color, Style};

use super::{Glow, Paint, Tone};
use crate::rules::Player;
use crate::ui::tests::{CARVED, MONO};
use crate::ui::{Colours, Look, Symbols};

const LOOKS: [Look; 2] = [
    CARVED,
    Look {
        colours: Colours::Rgb,
        ..CARVED
    },
];
const BLACK: Color = Color::Rgb(0, 0, 0);
const WHITE: Color = Color::Rgb(255, 255, 255);
/// The least that the WCAG allows for large letters and for shapes.
const READABLE: f32 = 3.0;

fn channels(colour: Color) -> [u8; 3] {
    const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];
    match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(index @ 16..) => {
            [36, 6, 1].map(|unit| CUBE[usize::from((index - 16) / unit % 6)])
        }
        _ => panic!("{colour} depends on the terminal's theme"),
    }
}

fn luminance(colour: Color) -> f32 {
    let linear = |channel: u8| ((f32::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
    let [red, green, blue] = channels(colour).map(linear);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[track_caller]
fn assert_readable(ink: Color, paper: Color) {
    let ratio = (luminance(ink) + 0.05) / (luminance(paper) + 0.05);
    assert!(
        ratio.max(1.0 / ratio) >= READABLE,
        "{ink} on {paper}: {ratio}"
    );
}

#[test]
fn words_round_the_board_can_be_read_on_a_dark_terminal_and_on_a_light_one() {
    for look in LOOKS {
        for tone in [
            Tone::Quiet,
            Tone::Alert,
            Tone::Of(Player::South),
            Tone::Of(Player::North),
        ] {
            assert_readable(look.style(tone).fg.unwrap(), BLACK);
            assert_readable(look.style(tone).fg.unwrap(), WHITE);
        }
    }
}

#[test]
fn words_can_be_read_on_the_wood_and_on_every_patch() {
    for look in LOOKS {
        for paint in [Paint::Numeral, Paint::Cost, Paint::Faint] {
            for streak in 0..10 {
                assert_readable(look.on_board(paint).fg.unwrap(), look.wood(streak));
            }
        }
        let mut patches = vec![Paint::Prize, Paint::Shell, Paint::Button, Paint::Win];
        patches.extend(Player::BOTH.map(Paint::Player));
        patches.extend(Player::BOTH.map(Paint::Pale));
        for patch in patches.into_iter().map(|paint| look.patch(paint)) {
            assert_readable(patch.fg.unwrap(), patch.bg.unwrap());
        }
    }
}

#[test]
fn shells_can_be_seen_in_every_bowl_and_the_gold_bowl_is_the_brightest() {
    for look in LOOKS {
        let gold = look.hollow(Some(Glow::Prize), 0.0);
        assert_readable(look.colour(Paint::OnGold), gold);
        for glow in [
            None,
            Some(Glow::Of(Player::South)),
            Some(Glow::Of(Player::North)),
        ] {
            let floor = look.hollow(glow, 1.0);
            assert_readable(look.colour(Paint::Shell), floor);
            assert!(luminance(gold) > 2.0 * luminance(floor));
        }
    }
}

#[test]
fn a_bowl_is_shaded_evenly_from_shadow_to_light() {
    let shades = [0.0, 0.5, 1.0].map(|light| channels(LOOKS[1].hollow(None, light)));
    assert_eq!(
        shades,
        [[0x1c, 0x0c, 0x04], [0x2d, 0x15, 0x08], [0x3e, 0x1e, 0x0c]]
    );
}

#[test]
fn a_board_in_lines_uses_no_pale_colour() {
    let look = Look {
        symbols: Symbols::Ascii,
        ..CARVED
    };
    let ink = |paint| look.on_board(paint).fg.unwrap();
    for paint in [
        Paint::Pale(Player::South),
        Paint::Prize,
        Paint::Cost,
        Paint::Line,
        Paint::Faint,
    ] {
        assert_readable(ink(paint), WHITE);
    }
    assert_eq!(ink(Paint::Shell), Color::Reset);
}

#[test]
fn with_few_colours_a_patch_is_a_basic_colour_or_reversed() {
    let basic = Look {
        colours: Colours::Basic,
        ..CARVED
    };
    let south = Paint::Player(Player::South);
    let reversed = Style::new().fg(Color::Reset).reversed().bold();
    assert_eq!(basic.patch(south), Style::new().gray().on_red().bold());
    assert_eq!(basic.selected(), reversed);
    assert_eq!(MONO.patch(south), reversed);
}
