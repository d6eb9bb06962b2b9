//! Where the shells lie in a bowl. Each rolls as low as the earlier ones let it, so a shell that
//! has landed never moves.

use fastrand::Rng;

use super::cowry::{Cowry, HALF_WIDTH};
use super::light::{Point, length};
use super::wood::Bowl;

/// The places that are tried for each shell.
const TRIES: usize = 120;
/// How much worse it is to lie on another shell than to lie up the side. It is high, so that the
/// floor fills first and a few shells can be counted at a glance.
const DISLIKE_OF_OVERLAP: f32 = 14.0;
/// Two shells leave a sliver of wood between them while there is room.
const CLEARANCE: f32 = 1.12;

/// Where one shell lies, and which of the painted cowries it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub middle: Point,
    pub cowry: usize,
    /// The way that it points.
    axis: (f32, f32),
}

/// The shells of one bowl. Their places are worked out as they are needed, and then kept.
pub struct Heap {
    pub bowl: Bowl,
    half_length: f32,
    places: Vec<Place>,
    dice: Rng,
}

impl Heap {
    pub fn new(bowl: Bowl, half_length: f32, seed: u64) -> Self {
        Self {
            bowl,
            half_length,
            places: Vec::new(),
            dice: Rng::with_seed(seed),
        }
    }

    /// The places of the first so many shells, from the bottom up.
    pub fn places(&mut self, shells: usize, cowries: &[Cowry]) -> &[Place] {
        while self.places.len() < shells {
            let tries: Vec<_> = (0..TRIES).map(|_| self.random_place(cowries)).collect();
            let costed = tries.into_iter().map(|place| (self.cost(&place), place));
            let lowest = costed.min_by(|(cost, _), (other_cost, _)| cost.total_cmp(other_cost));
            self.places.extend(lowest.map(|(_, place)| place));
        }
        &self.places[..shells]
    }

    /// How far from the bowl's middle the middle of a shell may lie.
    fn room(&self) -> f32 {
        self.bowl.radius - self.half_length
    }

    fn random_place(&mut self, cowries: &[Cowry]) -> Place {
        let distance = self.room() * self.dice.f32().sqrt();
        let (down, across) = (self.dice.f32() * std::f32::consts::TAU).sin_cos();
        let drawn_out = self.bowl.reach * (2.0 * self.dice.f32() - 1.0);
        let cowry = self.dice.usize(..cowries.len());
        let [x, y] = self.bowl.middle;
        let (sin, cos) = cowries[cowry].angle.sin_cos();
        Place {
            middle: [x + distance * across, y + distance * down + drawn_out],
            cowry,
            axis: (cos, sin),
        }
    }

    /// How bad a place is, for lying on other shells and for lying up the side.
    fn cost(&self, place: &Place) -> f32 {
        let offset = |[x, y]: Point| (x - place.middle[0], y - place.middle[1]);
        let overlap = |other: &Place| {
            let (across, down) = offset(other.middle);
            let apart = length(across, down) + 0.01;
            if apart > 2.0 * CLEARANCE * self.half_length {
                return 0.0;
            }
            // A shell reaches furthest along its axis.
            let reach = |(x, y): (f32, f32)| {
                HALF_WIDTH + (1.0 - HALF_WIDTH) * ((across * x + down * y) / apart).powi(2)
            };
            let touching = CLEARANCE * self.half_length * (reach(place.axis) + reach(other.axis));
            (1.0 - apart / touching).max(0.0).powf(1.5)
        };
        let (across, down) = offset(self.bowl.middle);
        let squash = self.room() / (self.room() + 0.5 * self.bowl.reach);
        let up_the_side = length(across, down * squash) / self.room();
        DISLIKE_OF_OVERLAP * self.places.iter().map(overlap).sum::<f32>() + up_the_side
    }
}
