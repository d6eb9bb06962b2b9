//! One money cowry, lying on its mouth or on its back.
//!
//! A point of a shell is measured in half-lengths: `along` from its blunt end to its narrow one,
//! and `across`.

use super::Image;
use super::light::{Colour, Lighting, bump, length, mix, ramp, to_pixel};

const IVORY: Colour = [0.99, 0.96, 0.88];
const CREAM: Colour = [0.98, 0.9, 0.68];
const YELLOW: Colour = [0.96, 0.81, 0.4];
/// Faint grey bands cross the back, and an orange ring runs round it.
const BAND: Colour = [0.7, 0.71, 0.54];
const RING: Colour = [0.93, 0.62, 0.2];
const TOOTH: Colour = [0.62, 0.45, 0.26];
const MOUTH: Colour = [0.24, 0.13, 0.06];
/// What is left of each channel where no light falls. Shadows on a shell are warm.
const UNLIT: Colour = [0.6, 0.5, 0.38];
const SHADOW: Colour = [0.05, 0.02, 0.0];

pub const HALF_WIDTH: f32 = 0.665;
const TAPER: f32 = 0.1;
const HEIGHT: f32 = 0.36;
const TEETH: f32 = 27.0;
/// The shadow falls this far to the right and down.
const SHADOW_OFFSET: [f32; 2] = [0.1, 0.15];
const SHADOW_DEPTH: f32 = 0.64;
/// From the middle of a shell's image to its edge, shadow and all.
const REACH: f32 = 1.55;

/// What makes one shell look unlike the next.
#[derive(Clone, Copy, Debug)]
pub struct Cowry {
    pub angle: f32,
    /// From 0 for a pale shell to 1 for a yellow one.
    pub yellowness: f32,
    pub is_mouth_up: bool,
}

/// 0 in the middle of a shell and 1 at its outline. It has shoulders near its blunt end.
fn spread(along: f32, across: f32) -> f32 {
    let half_width = HALF_WIDTH - TAPER * along.clamp(-1.0, 1.0) + 0.075 * bump(along + 0.42, 0.46);
    length(along, across / half_width)
}

/// How far a point is from the mouth, which curves a little.
fn from_mouth(along: f32, across: f32) -> f32 {
    across - 0.085 * (1.0 - 2.0 * along * along) + 0.03
}

impl Cowry {
    /// The shell and its shadow on a clear square, for a shell that is twice so many pixels long.
    pub fn paint(&self, half_length: f32) -> Image {
        let side = 2 * (REACH * half_length).ceil() as usize;
        let (sin, cos) = self.angle.sin_cos();
        let turned = |x: f32, y: f32| (x * cos + y * sin, y * cos - x * sin);
        let blur = 0.8 / half_length;
        Image::from_fn(side, side, |x, y| {
            let [x, y] = [x, y].map(|pixel| (pixel as f32 + 0.5 - side as f32 / 2.0) / half_length);
            let (along, across) = turned(x - SHADOW_OFFSET[0], y - SHADOW_OFFSET[1]);
            let shadow = SHADOW_DEPTH * ramp(1.36, 0.8, spread(along, across));
            let (along, across) = turned(x, y);
            let cover = ramp(1.0 + blur, 1.0 - blur, spread(along, across));
            if cover == 0.0 {
                return to_pixel(SHADOW, shadow);
            }
            let height = |on: f32, aside: f32| self.height(along + on, across + aside);
            let lengthways = (height(0.03, 0.0) - height(-0.03, 0.0)) / 0.06;
            let sideways = (height(0.0, 0.03) - height(0.0, -0.03)) / 0.06;
            let rightwards = lengthways * cos - sideways * sin;
            let downwards = lengthways * sin + sideways * cos;
            let colour = self.shade(along, across, &Lighting::of_slope(rightwards, downwards));
            let opacity = cover + shadow * (1.0 - cover);
            to_pixel(mix(SHADOW, colour, cover / opacity), opacity)
        })
    }

    fn height(&self, along: f32, across: f32) -> f32 {
        let dome = HEIGHT * (1.03 - spread(along, across).powi(2)).max(0.0).sqrt();
        if self.is_mouth_up {
            return dome - 0.13 * bump(from_mouth(along, across), 0.3);
        }
        let hump = 0.15 * bump(spread((along + 0.08) * 0.9, across * 1.05), 0.92);
        let knobs = 0.035 * bump(length(along + 0.45, across.abs() - 0.5), 0.27);
        dome + hump + knobs
    }

    fn shade(&self, along: f32, across: f32, lighting: &Lighting) -> Colour {
        let ground = mix(IVORY, CREAM, 0.7 * self.yellowness);
        let own = if self.is_mouth_up {
            self.underside(ground, along, across)
        } else {
            self.back(ground, along, across)
        };
        let polish = if self.is_mouth_up { 0.45 } else { 0.92 };
        let unlit = std::array::from_fn(|channel| own[channel] * UNLIT[channel]);
        let lit = mix(unlit, own, ramp(-0.25, 0.95, lighting.diffuse));
        let gloss = polish * own[0] * ramp(0.955, 0.992, lighting.glint);
        mix(lit, [1.0; 3], gloss)
    }

    fn underside(&self, ground: Colour, along: f32, across: f32) -> Colour {
        let side = from_mouth(along, across);
        // The teeth of one lip face the gaps of the other.
        let wave = (along * TEETH + side.signum()).sin();
        let tooth = ramp(-0.3, 0.7, wave) * ramp(0.92, 0.72, along.abs());
        let gape = 0.045 + 0.035 * bump(along - 0.62, 0.35) + 0.04 * tooth;
        let edge = ramp(0.55, 1.05, spread(along, across));
        let lips = mix(ground, YELLOW, edge * (0.3 + 0.4 * self.yellowness));
        let ridged = mix(lips, TOOTH, 0.6 * tooth * ramp(0.3, 0.06, side.abs()));
        mix(ridged, MOUTH, ramp(gape + 0.03, gape - 0.03, side.abs()))
    }

    fn back(&self, ground: Colour, along: f32, across: f32) -> Colour {
        let from_crown = spread((along + 0.06) * 0.95, across * 1.05);
        let band = 0.22 * ramp(0.0, 1.0, (along * 11.0 + 1.0).sin());
        let banded = mix(mix(CREAM, YELLOW, self.yellowness), BAND, band);
        let crowned = mix(ground, banded, ramp(0.78, 0.52, from_crown));
        let ring = bump(from_crown - 0.66, 0.09) * (0.55 - 0.3 * self.yellowness);
        mix(crowned, RING, ring)
    }
}
