//! Paints what a board shows, and works out which tiles that changes. It is pure.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use super::canvas::Canvas;
use super::cowry::Cowry;
use super::heap::Heap;
use super::parallel::map_in_parallel;
use super::sprite::Sprite;
use super::wood::Slab;
use super::{Image, Rgb, within};
use crate::rules::Pit;
use crate::ui::widgets::board::{ON_WOOD, cell, is_picture_ground};
use crate::ui::widgets::{BoardLayout, BoardView, Hand};

/// The cowries that are painted, each at its own angle. Every shell on the board is one of them.
const COWRIES: usize = 48;
/// Half a shell's length, in radii of a hole.
const SHELL_SIZE: f32 = 0.275;
/// The hand shows no more of its shells than this.
const MOST_IN_HAND: u8 = 7;

/// All that sets some part of the picture apart from bare wood.
#[derive(Clone, Debug, Default, PartialEq)]
struct Contents {
    sprites: Vec<Sprite>,
    /// The cells that hold text, and so are clear.
    covered: Vec<Position>,
}

/// A few cells of the picture, which are sent together.
struct Tile {
    cells: Rect,
    /// What the terminal has there, if anything.
    shown: Option<Contents>,
}

/// A tile that must be sent again.
#[derive(Clone, Copy, Debug)]
pub struct ChangedTile {
    pub index: usize,
    pub cells: Rect,
}

/// Holds the painted wood and cowries for one canvas, and puts them together for each frame.
pub struct Painter {
    pub canvas: Canvas,
    wood: Image,
    /// In the order of [`Pit::all`], for the direction that the canvas has.
    heaps: Vec<Heap>,
    cowries: Vec<Cowry>,
    cowry_images: Vec<Image>,
    /// What lay on the whole board in the last frame.
    contents: Contents,
    tiles: Vec<Tile>,
}

impl Painter {
    /// Paints the wood and the cowries, which takes long enough to want a thread.
    pub fn new(canvas: Canvas) -> Self {
        let wood = Slab::new(&canvas).paint();
        let half_length = SHELL_SIZE * canvas.hole_radius();
        let heap = |(pit, seed)| Heap::new(canvas.bowl(pit), half_length, seed);
        let mut dice = fastrand::Rng::with_seed(1909);
        let cowry = |index| Cowry {
            angle: std::f32::consts::TAU * index as f32 / COWRIES as f32,
            yellowness: dice.f32(),
            is_mouth_up: index % 5 < 2,
        };
        let cowries: Vec<_> = (0..COWRIES).map(cowry).collect();
        let tile = |cells| Tile { cells, shown: None };
        Self {
            canvas,
            wood,
            heaps: Pit::all().zip(1..).map(heap).collect(),
            cowry_images: map_in_parallel(&cowries, |cowry| cowry.paint(half_length)),
            cowries,
            contents: Contents::default(),
            tiles: canvas.tiles().into_iter().map(tile).collect(),
        }
    }

    /// The terminal no longer has the picture, so every tile is new.
    pub fn forget(&mut self) {
        for tile in &mut self.tiles {
            tile.shown = None;
        }
    }

    /// Takes in a frame, and gives the tiles that it changes. Text that stands on the wood gets
    /// the wood's colour for its paper.
    pub fn update(&mut self, view: &BoardView, buffer: &mut Buffer) -> Vec<ChangedTile> {
        let sprites = [self.sprites(view), self.plates(buffer)].concat();
        let with_bounds = |&sprite: &Sprite| (sprite, sprite.bounds(&self.cowry_images));
        let bounded: Vec<_> = sprites.iter().map(with_bounds).collect();
        let covered_in = |cells: Rect| {
            let is_covered = |&at: &Position| !is_picture_ground(&buffer[at]);
            cells.positions().filter(is_covered).collect()
        };
        let mut changed = Vec::new();
        for (index, tile) in self.tiles.iter_mut().enumerate() {
            let cells = tile.cells;
            let pixels = self.canvas.pixels(cells);
            let touching = bounded
                .iter()
                .filter(|(_, bounds)| bounds.intersects(pixels));
            let contents = Contents {
                sprites: touching.map(|&(sprite, _)| sprite).collect(),
                covered: covered_in(cells),
            };
            if tile.shown.as_ref() != Some(&contents) {
                tile.shown = Some(contents);
                changed.push(ChangedTile { index, cells });
            }
        }
        let covered = covered_in(self.canvas.layout.area);
        self.contents = Contents { sprites, covered };
        changed
    }

    /// The picture of the last frame in some cells.
    pub(super) fn paint(&self, cells: Rect) -> Image {
        let area = self.canvas.pixels(cells);
        let mut image = self.wood.crop(area);
        for sprite in &self.contents.sprites {
            sprite.paint(&mut image, area, &self.cowry_images);
        }
        for &covered in &self.contents.covered {
            if cells.contains(covered) {
                for row in self.canvas.pixels(cell(covered)).rows() {
                    image.row_mut(within(area, row)).fill([0; 4]);
                }
            }
        }
        image
    }

    /// All that lies on the wood, from the bottom up.
    fn sprites(&mut self, view: &BoardView) -> Vec<Sprite> {
        let canvas = self.canvas;
        let mut sprites = Vec::new();
        let layout = canvas.layout.turned(view.direction);
        // The two tachi change ends with the direction.
        let placed = |pit| match pit {
            Pit::Tachi(player) if layout != canvas.layout => Pit::Tachi(player.other()),
            pit => pit,
        };
        for (pit, heap) in Pit::all().map(placed).zip(&mut self.heaps) {
            if let Pit::Hole(player, _) = pit {
                let size = 0.25 * f32::from(canvas.cell.height);
                let points_right = view.direction.runs_right(player);
                let size = if points_right { size } else { -size };
                sprites.push(Sprite::Arrow(canvas.middle(cell(layout.arrow(pit))), size));
            }
            if let Some(glow) = view.glow(pit) {
                sprites.push(Sprite::Glow(heap.bowl, glow));
            }
            let places = heap.places(view.counts[pit].into(), &self.cowries);
            for place in places {
                sprites.push(Sprite::Shell(place.middle, place.cowry));
            }
        }
        if let Some(hand) = &view.hand {
            sprites.extend(self.handful(hand, &layout));
        }
        sprites
    }

    /// The shells in the hand trail behind its count, in two rows.
    fn handful(&self, hand: &Hand, layout: &BoardLayout) -> Vec<Sprite> {
        let [x, y] = self.canvas.middle(cell(layout.hand(hand)));
        let goes_right = layout.column(hand.to) > layout.column(hand.from);
        let behind = if goes_right { -1.0 } else { 1.0 };
        let half_length = SHELL_SIZE * self.canvas.hole_radius();
        let clear_of_count = 2.6 * f32::from(self.canvas.cell.width);
        let shell = |order: usize| {
            let back = clear_of_count + half_length * (0.6 + 0.7 * order as f32);
            let aside = half_length * [0.2, -0.2][order % 2];
            // These lie across the lane, so that they overlap least.
            let cowry = COWRIES / 4 + order % 2 * COWRIES / 2 + order / 2 - 2;
            Sprite::Shell([x + behind * back, y + aside], cowry)
        };
        let shown = usize::from(hand.shells.min(MOST_IN_HAND));
        (0..shown).map(shell).collect()
    }

    /// A surround for each run of text on the board that has one colour of paper.
    fn plates(&self, buffer: &mut Buffer) -> Vec<Sprite> {
        let mut plates = Vec::new();
        for row in self.canvas.layout.area.rows() {
            let paper = |cell: &Cell| (!is_picture_ground(cell)).then_some(cell.bg);
            let papers = Vec::from_iter(row.positions().map(|at| (at.x, paper(&buffer[at]))));
            for run in papers.chunk_by(|(_, left), (_, right)| left == right) {
                let (x, paper) = run[0];
                let cells = Rect::new(x, row.y, run.len() as u16, 1);
                let text = self.canvas.pixels(cells);
                if paper == Some(ON_WOOD) {
                    let wood = self.wood_under(text);
                    buffer.set_style(cells, Style::new().bg(wood.into()));
                    plates.push(Sprite::Halo(text, wood));
                } else if let Some(Color::Rgb(red, green, blue)) = paper {
                    plates.push(Sprite::Plate(text, [red, green, blue]));
                }
            }
        }
        plates
    }

    /// The average colour of some of the wood.
    fn wood_under(&self, area: Rect) -> Rgb {
        [0, 1, 2].map(|channel| {
            let pixels = area.rows().flat_map(|row| self.wood.row(row));
            let sum: u32 = pixels.map(|pixel| u32::from(pixel[channel])).sum();
            (sum / area.area()) as u8
        })
    }
}
