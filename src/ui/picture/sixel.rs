//! Sixels: an image as bands of six rows, written a colour at a time.
//! See "Sixel Graphics" in <https://invisible-island.net/xterm/ctlseqs/ctlseqs.html>.

use std::array;

use super::{Image, Rgb, Rgba};

/// The most colours that an image may have.
pub const SIXEL_COLOURS: u16 = 256;
const BAND: usize = 6;
/// The eye notices steps in lightness most.
const FINEST_STEPS: Steps = Steps {
    lightness: 5,
    tint: 14,
};

/// How coarsely colours are grouped: by their lightness, and by two kinds of tint.
#[derive(Clone, Copy)]
struct Steps {
    lightness: usize,
    tint: usize,
}

impl Steps {
    fn coarser(self) -> Self {
        Self {
            lightness: self.lightness * 5 / 4,
            tint: self.tint * 5 / 4,
        }
    }
}

/// Gives each colour the number of its group. Its tables save three divisions for each pixel.
struct Groups {
    count: usize,
    by_lightness: [usize; 256],
    by_warmth: [usize; 512],
    by_greenness: [usize; 512],
}

impl Groups {
    fn new(steps: Steps) -> Self {
        let tints = 511 / steps.tint + 1;
        Self {
            count: (255 / steps.lightness + 1) * tints * tints,
            by_lightness: array::from_fn(|value| value / steps.lightness * tints * tints),
            by_warmth: array::from_fn(|value| value / steps.tint * tints),
            by_greenness: array::from_fn(|value| value / steps.tint),
        }
    }

    fn of(&self, pixel: Rgba) -> usize {
        let [red, green, blue, _] = pixel.map(usize::from);
        let lightness = (red + 2 * green + blue) / 4;
        let warmth = 255 + red - blue;
        let greenness = 255 + green - (red + blue) / 2;
        self.by_lightness[lightness] + self.by_warmth[warmth] + self.by_greenness[greenness]
    }
}

/// The pixels of one group of colours, added up.
#[derive(Clone, Copy, Default)]
struct Total {
    channels: [u32; 3],
    pixels: u32,
}

impl Total {
    fn add(&mut self, pixel: Rgba) {
        for (sum, channel) in self.channels.iter_mut().zip(pixel) {
            *sum += u32::from(channel);
        }
        self.pixels += 1;
    }

    fn average(self) -> Rgb {
        self.channels.map(|sum| (sum / self.pixels) as u8)
    }
}

/// An image's colours, and the index of each pixel's, unless it is clear.
struct Palette {
    colours: Vec<Rgb>,
    indexes: Vec<Option<u8>>,
}

impl Palette {
    /// Groups colours ever more coarsely until there are few enough.
    fn of(image: &Image) -> Self {
        let mut steps = FINEST_STEPS;
        loop {
            match Self::with_steps(image, steps) {
                Some(palette) => return palette,
                None => steps = steps.coarser(),
            }
        }
    }

    /// Gives nothing if there are more groups than a byte can count.
    fn with_steps(image: &Image, steps: Steps) -> Option<Self> {
        let groups = Groups::new(steps);
        let mut index_of_group = vec![None; groups.count];
        let mut totals = Vec::new();
        let mut indexes = vec![None; image.pixels.len()];
        for (&pixel, pixel_index) in image.pixels.iter().zip(&mut indexes) {
            let is_clear = pixel[3] < 128;
            if is_clear {
                continue;
            }
            let group = groups.of(pixel);
            let index = match index_of_group[group] {
                Some(index) => index,
                None => {
                    let index = u8::try_from(totals.len()).ok()?;
                    index_of_group[group] = Some(index);
                    totals.push(Total::default());
                    index
                }
            };
            totals[usize::from(index)].add(pixel);
            *pixel_index = Some(index);
        }
        let colours = totals.into_iter().map(Total::average).collect();
        Some(Self { colours, indexes })
    }
}

/// Shows an image at the cursor. Its clear pixels leave the screen as it is.
pub fn encode(image: &Image) -> String {
    let Palette { colours, indexes } = Palette::of(image);
    let mut codes = format!("\x1bP0;1q\"1;1;{};{}", image.width, image.height);
    for (index, colour) in colours.iter().enumerate() {
        // The 2 says that red, green and blue follow, as percentages.
        codes.push('#');
        write_number(&mut codes, index);
        codes.push_str(";2");
        for channel in colour {
            codes.push(';');
            write_number(&mut codes, (usize::from(*channel) * 100 + 127) / 255);
        }
    }
    let mut strokes = vec![Vec::new(); colours.len()];
    for band in indexes.chunks(BAND * image.width) {
        find_strokes(band, image.width, &mut strokes);
        for (index, strokes) in strokes.iter_mut().enumerate() {
            if !strokes.is_empty() {
                write_colour(&mut codes, index, strokes);
                strokes.clear();
            }
        }
        codes.push('-');
    }
    // Another band would take the cursor below the image.
    codes.pop();
    codes + "\x1b\\"
}

/// The pixels of one colour in one column of a band.
#[derive(Clone, Copy)]
struct Stroke {
    column: usize,
    /// A bit for each of the six rows, from the top.
    rows: u8,
}

/// Lists each colour's strokes, from left to right.
fn find_strokes(band: &[Option<u8>], width: usize, strokes: &mut [Vec<Stroke>]) {
    let height = band.len() / width;
    for column in 0..width {
        for row in 0..height {
            let Some(index) = band[row * width + column] else {
                continue;
            };
            let rows = 1 << row;
            let strokes = &mut strokes[usize::from(index)];
            match strokes.last_mut() {
                Some(last) if last.column == column => last.rows |= rows,
                _ => strokes.push(Stroke { column, rows }),
            }
        }
    }
}

/// One pass along a band, which ends back at its left edge.
fn write_colour(codes: &mut String, index: usize, strokes: &[Stroke]) {
    codes.push('#');
    write_number(codes, index);
    let repeats =
        |one: &Stroke, next: &Stroke| next.column == one.column + 1 && next.rows == one.rows;
    let mut column = 0;
    for run in strokes.chunk_by(repeats) {
        let first = run[0];
        write_run(codes, 0, first.column - column);
        write_run(codes, first.rows, run.len());
        column = first.column + run.len();
    }
    codes.push('$');
}

#[inline]
fn write_run(codes: &mut String, rows: u8, length: usize) {
    let sixel = char::from(b'?' + rows);
    if length < 4 {
        for _ in 0..length {
            codes.push(sixel);
        }
    } else {
        codes.push('!');
        write_number(codes, length);
        codes.push(sixel);
    }
}

/// A picture has tens of thousands of these, and `write!` is slow to start.
fn write_number(codes: &mut String, number: usize) {
    if number >= 10 {
        write_number(codes, number / 10);
    }
    codes.push(char::from(b'0' + (number % 10) as u8));
}
