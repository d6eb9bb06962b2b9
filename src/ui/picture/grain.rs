//! The grain of the wood. Lengths are in radii of a hole.

use super::light::ramp;

/// From broad bands to pores.
const STREAKS: [Streaks; 3] = [
    Streaks {
        weight: 0.45,
        along: 0.1,
        across: 3.0,
    },
    Streaks {
        weight: 0.35,
        along: 0.25,
        across: 13.0,
    },
    Streaks {
        weight: 0.2,
        along: 2.2,
        across: 34.0,
    },
];

/// One layer of the grain, and how many of its streaks fit in a radius each way.
struct Streaks {
    weight: f32,
    along: f32,
    across: f32,
}

/// Layers of streaks, which are bent by waves and ripples. It is quickest when each point lies
/// near the last.
#[derive(Default)]
pub struct Grain {
    waves: Noise,
    ripples: Noise,
    streaks: [Noise; STREAKS.len()],
}

impl Grain {
    /// From 0 in a dark streak to 1 in a light one.
    pub fn at(&mut self, along: f32, across: f32) -> f32 {
        let waves = 0.55 * self.waves.at(along * 0.22, across * 0.55);
        let ripples = 0.08 * self.ripples.at(along * 0.9, across * 2.0);
        let across = across + waves + ripples;
        let mut lightness = 0.0;
        for (layer, noise) in STREAKS.iter().zip(&mut self.streaks) {
            lightness += layer.weight * noise.at(along * layer.along, across * layer.across);
        }
        ramp(0.15, 0.9, lightness)
    }
}

/// Smooth random hills, from 0 to 1 and about one apart. It keeps the square between four peaks
/// that it was last asked about.
struct Noise {
    left: f32,
    top: f32,
    /// Top left, top right, bottom left and bottom right.
    peaks: [f32; 4],
}

impl Default for Noise {
    fn default() -> Self {
        Self::around(0.0, 0.0)
    }
}

impl Noise {
    #[cold]
    fn around(x: f32, y: f32) -> Self {
        let column = x as u32;
        let row = y as u32;
        Self {
            left: column as f32,
            top: row as f32,
            peaks: [
                peak(column, row),
                peak(column + 1, row),
                peak(column, row + 1),
                peak(column + 1, row + 1),
            ],
        }
    }

    #[inline]
    fn at(&mut self, x: f32, y: f32) -> f32 {
        let square = 0.0..1.0;
        if !square.contains(&(x - self.left)) || !square.contains(&(y - self.top)) {
            *self = Self::around(x, y);
        }
        let across = ramp(0.0, 1.0, x - self.left);
        let down = ramp(0.0, 1.0, y - self.top);
        let [top_left, top_right, bottom_left, bottom_right] = self.peaks;
        let top = top_left + (top_right - top_left) * across;
        let bottom = bottom_left + (bottom_right - bottom_left) * across;
        top + (bottom - top) * down
    }
}

/// A height from 0 to 1 that looks random, but is always the same in one place.
fn peak(column: u32, row: u32) -> f32 {
    let hash = column.wrapping_mul(374_761_393) ^ row.wrapping_mul(668_265_263);
    let hash = (hash ^ (hash >> 13)).wrapping_mul(1_274_126_177);
    f32::from((hash ^ (hash >> 16)) as u16) / f32::from(u16::MAX)
}
