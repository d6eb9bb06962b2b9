//! Colours, soft edges and the one lamp that lights everything.

use super::Rgba;

/// Red, green and blue, each from 0 to 1.
pub type Colour = [f32; 3];

/// Across and down, in pixels.
pub type Point = [f32; 2];

/// Towards the lamp, which hangs above the upper left.
const LAMP: [f32; 3] = [-0.42, -0.55, 0.72];
/// Halfway between the lamp and the eye: a surface that faces this way glints.
const GLINT: [f32; 3] = [-0.226, -0.296, 0.928];

/// How a surface is lit, each from 0 to 1.
pub struct Lighting {
    pub diffuse: f32,
    pub glint: f32,
}

impl Lighting {
    /// For a surface that rises so steeply to the right, and downwards.
    #[inline]
    pub fn of_slope(across: f32, down: f32) -> Self {
        let length = (across * across + down * down + 1.0).sqrt();
        let facing = |[x, y, z]: [f32; 3]| ((z - across * x - down * y) / length).max(0.0);
        Self {
            diffuse: facing(LAMP),
            glint: facing(GLINT),
        }
    }
}

#[inline]
pub fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    std::array::from_fn(|channel| from[channel] + (to[channel] - from[channel]) * share)
}

/// Rises smoothly from 0 to 1, as `value` goes from `from` to `to`.
#[inline]
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    // The ends are nearly always constants, and then this division is done by the compiler.
    let steepness = 1.0 / (to - from);
    let share = ((value - from) * steepness).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// 1 at an offset of 0, falling smoothly to 0 at `reach` on either side.
#[inline]
pub fn bump(offset: f32, reach: f32) -> f32 {
    ramp(reach, 0.0, offset.abs())
}

#[inline]
pub fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

#[inline]
pub fn to_pixel(colour: Colour, opacity: f32) -> Rgba {
    let [red, green, blue] = colour;
    [red, green, blue, opacity].map(|channel| (channel * 255.0 + 0.5) as u8)
}
