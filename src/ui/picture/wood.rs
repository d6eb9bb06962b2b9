//! The carved board. Every point has a height and a grain, and the lamp does the rest.
//!
//! Lengths are in radii of a hole, unless they are said to be pixels.

use std::ops::Range;

use super::grain::Grain;
use super::light::{Colour, Lighting, Point, bump, length, mix, ramp, to_pixel};
use super::parallel::map_in_parallel;
use super::{Canvas, Image, Rgba};
use crate::rules::Pit;

const DARK_GRAIN: Colour = [0.23, 0.11, 0.058];
const LIGHT_GRAIN: Colour = [0.47, 0.255, 0.125];
const POLISH: Colour = [1.0, 0.84, 0.64];

const BOWL_DEPTH: f32 = 0.5;
/// A raised lip runs round each bowl, and a groove round that.
const LIP: Ring = Ring {
    distance: 1.04,
    height: 0.03,
    half_width: 0.085,
};
const LIP_GROOVE: Ring = Ring {
    distance: 1.135,
    height: -0.012,
    half_width: 0.035,
};
/// The shadow of a bowl's rim falls this far to the right and down.
const RIM_SHADOW: [f32; 2] = [0.17, 0.22];
const CORNER_RADIUS: f32 = 1.3;
const BEVEL_DEPTH: f32 = 0.11;
const BEVEL_WIDTH: f32 = 0.15;
/// A line is cut round the board, this far in from its edge.
const BORDER_INSET: f32 = 0.2;
/// A string of round beads runs between the rows, with a line cut on either side. It is the same
/// from both ends, so that nobody takes it for the direction of play.
const BEAD_SPACING: f32 = 0.38;
const BEAD_RADIUS: f32 = 0.115;
const BEAD_HEIGHT: f32 = 0.05;
const BAND_HALF_WIDTH: f32 = 0.22;
/// The border and the lines beside the beads.
const LINE_DEPTH: f32 = 0.016;
const LINE_HALF_WIDTH: f32 = 0.04;
/// The wood is shared among threads in strips of so many rows of pixels.
const STRIP_ROWS: usize = 32;

/// A ridge round a bowl, or a groove if its height is negative.
struct Ring {
    distance: f32,
    height: f32,
    half_width: f32,
}

/// A circle or, for a tachi, a circle drawn out by `reach` above and below. All in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bowl {
    pub middle: Point,
    pub radius: f32,
    pub reach: f32,
}

impl Bowl {
    /// 0 in the middle and 1 at the lip.
    pub fn distance(&self, [x, y]: Point) -> f32 {
        let down = ((y - self.middle[1]).abs() - self.reach).max(0.0);
        length(x - self.middle[0], down) / self.radius
    }

    /// In pixels, at such a distance.
    fn height(&self, distance: f32) -> f32 {
        if distance > LIP_GROOVE.distance + LIP_GROOVE.half_width {
            return 0.0;
        }
        let hollow = (1.0 - distance * distance * distance.sqrt()).max(0.0);
        let ring = |ring: Ring| ring.height * bump(distance - ring.distance, ring.half_width);
        let depth = BOWL_DEPTH * hollow * ramp(1.02, 0.9, distance);
        self.radius * (ring(LIP) + ring(LIP_GROOVE) - depth)
    }
}

/// The board's shape, in pixels.
pub struct Slab {
    width: f32,
    height: f32,
    bowls: Vec<Bowl>,
    /// The radius of a hole.
    unit: f32,
    /// How far the beads reach each way from the middle. A narrow lane has none.
    band_reach: Option<f32>,
}

/// A corner of a pixel.
#[derive(Clone, Copy)]
struct Corner<'a> {
    nearest_bowl: &'a Bowl,
    /// In pixels.
    height: f32,
    /// How far inside the board's edge it lies.
    inset: f32,
}

impl Slab {
    pub fn new(canvas: &Canvas) -> Self {
        let layout = canvas.layout;
        let unit = canvas.hole_radius();
        let whole = canvas.pixels(layout.area);
        let to_last_hole = f32::from(3 * layout.pitch * canvas.cell.width) / unit + 0.5;
        let beads = (to_last_hole / BEAD_SPACING).floor();
        Self {
            width: whole.width.into(),
            height: whole.height.into(),
            bowls: Pit::all().map(|pit| canvas.bowl(pit)).collect(),
            unit,
            band_reach: (layout.lane_rows > 1).then_some(beads * BEAD_SPACING),
        }
    }

    pub fn paint(&self) -> Image {
        let width = self.width as usize;
        let height = self.height as usize;
        let columns: Vec<_> = (0..=width).map(|x| self.bowls_near(x as f32)).collect();
        let tops: Vec<_> = (0..height).step_by(STRIP_ROWS).collect();
        let strips = map_in_parallel(&tops, |&top| {
            self.paint_strip(top..height.min(top + STRIP_ROWS), &columns)
        });
        Image {
            width,
            height,
            pixels: strips.concat(),
        }
    }

    /// `columns` has the bowls that are near each column of corners.
    fn paint_strip(&self, rows: Range<usize>, columns: &[[Bowl; 3]]) -> Vec<Rgba> {
        let mut pixels = Vec::with_capacity(rows.len() * columns.len());
        let mut grain = Grain::default();
        let mut above = self.corners(rows.start, columns);
        for y in rows {
            let below = self.corners(y + 1, columns);
            for (x, (top, bottom)) in above.windows(2).zip(below.windows(2)).enumerate() {
                // A pixel's slope comes from the heights of its four corners.
                let falling = bottom[1].height - top[0].height;
                let rising = top[1].height - bottom[0].height;
                let across = (falling + rising) / 2.0;
                let down = (falling - rising) / 2.0;
                let point = [x as f32 + 0.5, y as f32 + 0.5];
                let lighting = Lighting::of_slope(across, down);
                let colour = self.shade(point, top[0], lighting, &mut grain);
                let opacity = ramp(0.0, 1.5, self.unit * (top[0].inset + bottom[1].inset) / 2.0);
                pixels.push(to_pixel(colour, opacity));
            }
            above = below;
        }
        pixels
    }

    fn corners<'a>(&self, y: usize, columns: &'a [[Bowl; 3]]) -> Vec<Corner<'a>> {
        let corner = |(x, bowls): (usize, &'a [Bowl; 3])| {
            let point = [x as f32, y as f32];
            let distances = bowls.each_ref().map(|bowl| bowl.distance(point));
            let mut nearest = 0;
            for other in 1..bowls.len() {
                if distances[other] < distances[nearest] {
                    nearest = other;
                }
            }
            let nearest_bowl = &bowls[nearest];
            let inset = self.inset(point);
            let carving = edging(inset) + self.band(point);
            let height = nearest_bowl.height(distances[nearest]) - self.unit * carving;
            Corner {
                nearest_bowl,
                height,
                inset,
            }
        };
        columns.iter().enumerate().map(corner).collect()
    }

    /// Only three bowls can shape a column of pixels: one in each row, and a tachi.
    fn bowls_near(&self, x: f32) -> [Bowl; 3] {
        let distance = |bowl: &Bowl| bowl.distance([x, bowl.middle[1]]);
        let mut bowls = self.bowls.clone();
        bowls.sort_by(|one, other| distance(one).total_cmp(&distance(other)));
        [bowls[0], bowls[1], bowls[2]]
    }

    /// How far inside the board's rounded edge a point lies.
    fn inset(&self, [x, y]: Point) -> f32 {
        let corner = CORNER_RADIUS * self.unit;
        let past = |at: f32, size: f32| (at - size / 2.0).abs() - size / 2.0 + corner;
        let across = past(x, self.width);
        let down = past(y, self.height);
        (corner - length(across.max(0.0), down.max(0.0)) - across.max(down).min(0.0)) / self.unit
    }

    /// How much is cut from the face for the band between the rows.
    fn band(&self, [x, y]: Point) -> f32 {
        let Some(reach) = self.band_reach else {
            return 0.0;
        };
        let across = (y - self.height / 2.0).abs() / self.unit;
        if across > BAND_HALF_WIDTH + LINE_HALF_WIDTH {
            return 0.0;
        }
        let along = (x - self.width / 2.0).abs() / self.unit;
        // The two lines join in a half circle round the last bead.
        let from_string = length((along - reach).max(0.0), across);
        let line = LINE_DEPTH * bump(from_string - BAND_HALF_WIDTH, LINE_HALF_WIDTH);
        let nearest_bead = ((along / BEAD_SPACING).round() * BEAD_SPACING).min(reach);
        let from_bead = length(along - nearest_bead, across) / BEAD_RADIUS;
        line - BEAD_HEIGHT * (1.0 - from_bead * from_bead).max(0.0)
    }

    fn shade(
        &self,
        [x, y]: Point,
        corner: Corner,
        lighting: Lighting,
        grain: &mut Grain,
    ) -> Colour {
        let bowl = corner.nearest_bowl;
        // The grain runs through the wood, so it bends where a bowl cuts down into it.
        let streak = grain.at(x / self.unit, (y - 0.6 * corner.height) / self.unit);
        let wood = mix(DARK_GRAIN, LIGHT_GRAIN, streak);
        let distance = bowl.distance([x, y]);
        let [right, down] = RIM_SHADOW.map(|offset| offset * self.unit);
        let under_rim = bowl.distance([x - right, y - down]);
        let shadow = ramp(1.0, 0.93, distance) * (0.2 + 0.4 * ramp(0.72, 1.12, under_rim));
        // A broad band of light crosses the polished face.
        let band = bump(x / self.width - 0.36 + 0.22 * y / self.height, 0.55);
        let sheen = band * ramp(0.95, 1.05, distance);
        let brightness = (0.3 + 0.9 * lighting.diffuse + 0.2 * sheen) * (1.0 - shadow);
        let glint = ramp(0.95, 1.0, lighting.glint).powi(3) * (0.3 - 0.7 * shadow).max(0.0);
        let gloss = glint + 0.045 * sheen * sheen;
        mix(wood.map(|channel| channel * brightness), POLISH, gloss)
    }
}

/// How much is cut from the face for the bevel and the border, so far inside the edge.
fn edging(inset: f32) -> f32 {
    if inset > BORDER_INSET + LINE_HALF_WIDTH {
        return 0.0;
    }
    let bevel = BEVEL_DEPTH * ramp(BEVEL_WIDTH, -BEVEL_WIDTH, inset);
    let border = LINE_DEPTH * bump(inset - BORDER_INSET, LINE_HALF_WIDTH);
    bevel + border
}
