//! What is painted over the wood. A tile with the same sprites as last time need not be sent.
//!
//! Every length and every rectangle here is in pixels.

use ratatui::layout::{Margin, Rect};

use super::light::{Point, bump, length, ramp};
use super::wood::Bowl;
use super::{Image, Rgb, Rgba, within};
use crate::rules::Player;
use crate::ui::theme::Glow;

const ARROW: Rgb = [0xf0, 0xcc, 0x98];
/// How far a bowl's glow reaches, in radii of the bowl.
const GLOW_REACH: f32 = 1.2;

/// One thing that lies on the wood.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sprite {
    /// A bowl lit in a colour.
    Glow(Bowl, Glow),
    /// An arrowhead, and half its length. That is negative if it points left.
    Arrow(Point, f32),
    /// The painted cowry with this index.
    Shell(Point, usize),
    /// Round ends for some text that has a patch of colour.
    Plate(Rect, Rgb),
    /// A soft edge for some text that stands on the wood.
    Halo(Rect, Rgb),
}

/// The pixels that lie so far to either side of a point, and so far above and below it.
fn around([x, y]: Point, across: f32, down: f32) -> Rect {
    let [left, top] = [x - across, y - down].map(|edge| edge.round() as u16);
    let [width, height] = [across, down].map(|reach| (2.0 * reach).round() as u16);
    Rect::new(left, top, width, height)
}

impl Sprite {
    pub fn bounds(&self, cowries: &[Image]) -> Rect {
        match *self {
            Self::Glow(bowl, _) => {
                let radius = GLOW_REACH * bowl.radius;
                around(bowl.middle, radius, radius + bowl.reach)
            }
            Self::Arrow(middle, size) => around(middle, size.abs() + 2.0, size.abs() + 2.0),
            Self::Shell(middle, cowry) => {
                let reach = cowries[cowry].width as f32 / 2.0;
                around(middle, reach, reach)
            }
            Self::Plate(text, _) => text.outer(Margin::new(text.height / 2 + 1, 0)),
            Self::Halo(text, _) => text.outer(Margin::new(text.height / 2 + 1, text.height / 4)),
        }
    }

    /// Paints the sprite on an image of one `area` of the board.
    pub fn paint(&self, image: &mut Image, area: Rect, cowries: &[Image]) {
        let bounds = self.bounds(cowries);
        if !bounds.intersects(area) {
            return;
        }
        for row in bounds.intersection(area).rows() {
            let pixels = image.row_mut(within(area, row));
            match *self {
                Self::Glow(bowl, glow) => {
                    let light = Light::of(glow);
                    tint(pixels, row, light.colour, |point| {
                        light.opacity(bowl.distance(point))
                    });
                }
                Self::Arrow(middle, size) => {
                    tint(pixels, row, ARROW, |point| arrow(point, middle, size));
                }
                Self::Shell(_, cowry) => {
                    let shell = cowries[cowry].row(within(bounds, row));
                    for (under, &over) in pixels.iter_mut().zip(shell) {
                        blend(under, over);
                    }
                }
                Self::Plate(text, colour) => tint(pixels, row, colour, |point| plate(text, point)),
                Self::Halo(text, colour) => tint(pixels, row, colour, |point| halo(text, point)),
            }
        }
    }
}

/// Lays a colour over the pixels of one row, as thickly at each point as `opacity` says.
fn tint(pixels: &mut [Rgba], row: Rect, colour: Rgb, opacity: impl Fn(Point) -> f32) {
    let [red, green, blue] = colour;
    for (under, x) in pixels.iter_mut().zip(row.left()..row.right()) {
        let middle = [f32::from(x) + 0.5, f32::from(row.y) + 0.5];
        blend(under, [red, green, blue, (255.0 * opacity(middle)) as u8]);
    }
}

fn blend(under: &mut Rgba, over: Rgba) {
    let opacity = u16::from(over[3]);
    for channel in 0..3 {
        let new = u16::from(over[channel]) * opacity;
        let old = u16::from(under[channel]) * (255 - opacity);
        under[channel] = ((new + old) / 255) as u8;
    }
}

/// A glow as it is painted: a ring on a bowl's lip, a wash inside that, and a haze round it.
struct Light {
    colour: Rgb,
    ring_half_width: f32,
    /// The opacity in the middle of the bowl.
    wash: f32,
}

impl Light {
    /// Gold marks the bowl that matters most. Shells may hide its wash, so its ring is wider.
    fn of(glow: Glow) -> Self {
        let players = |colour| Self {
            colour,
            ring_half_width: 0.045,
            wash: 0.2,
        };
        match glow {
            Glow::Of(Player::South) => players([0xf0, 0x64, 0x20]),
            Glow::Of(Player::North) => players([0x28, 0xa0, 0xe0]),
            Glow::Prize => Self {
                colour: [0xff, 0xbe, 0x28],
                ring_half_width: 0.1,
                wash: 0.45,
            },
        }
    }

    /// At a distance from the bowl's middle, where its lip is at 1.
    fn opacity(&self, distance: f32) -> f32 {
        let ring = ramp(
            0.025,
            -0.025,
            (distance - 1.03).abs() - self.ring_half_width,
        );
        let wash = (self.wash + 0.35 * distance * distance) * ramp(1.05, 1.0, distance);
        let haze = 0.4 * bump(distance - 1.05, 0.15);
        ring.max(wash).max(haze)
    }
}

/// The opacity of two strokes that meet in a point.
fn arrow([x, y]: Point, middle: Point, size: f32) -> f32 {
    let ahead = (x - middle[0]) * size.signum();
    let aside = (y - middle[1]).abs();
    let size = size.abs();
    let from_stroke = (ahead + aside - size / 2.0).abs();
    let stroke = ramp(0.45 * size + 0.7, 0.45 * size - 0.7, from_stroke);
    0.8 * stroke * ramp(size + 0.7, size - 0.7, aside)
}

/// The opacity of a patch with round ends.
fn plate(text: Rect, point: Point) -> f32 {
    let half = f32::from(text.height) / 2.0;
    let [past_end, from_middle] = from_middle_line(text, point);
    ramp(half + 0.7, half - 0.3, length(1.25 * past_end, from_middle))
}

/// The opacity of a patch that fades away on every side.
fn halo(text: Rect, point: Point) -> f32 {
    let half = f32::from(text.height) / 2.0;
    let [past_end, from_middle] = from_middle_line(text, point);
    let past_edge = (from_middle - half).max(0.0);
    ramp(half, 0.0, length(past_end, 2.0 * past_edge))
}

/// How far a point is past either end of some text, and how far above or below its middle.
fn from_middle_line(text: Rect, [x, y]: Point) -> Point {
    let nearest_x = x.clamp(text.left().into(), text.right().into());
    let middle_y = f32::from(text.y) + f32::from(text.height) / 2.0;
    [(x - nearest_x).abs(), (y - middle_y).abs()]
}
