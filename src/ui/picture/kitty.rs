//! Kitty's graphics protocol: <https://sw.kovidgoyal.net/kitty/graphics-protocol/>.

use std::array;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use ratatui::layout::Size;

use super::{Image, Rgba};

/// Removes every picture from the screen, and frees its memory.
pub const ERASE: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
/// The most that the protocol allows in one piece.
const CHUNK: usize = 4096;
const COMPRESSION_LEVEL: u8 = 1;
/// Colours lose their two lowest bits, which nobody can see and which compress worst.
const KEPT_BITS: u8 = 0xfc;

/// The first so many channels of each pixel.
fn channels<const COUNT: usize>(image: &Image) -> Vec<u8> {
    let masks: Rgba = [KEPT_BITS, KEPT_BITS, KEPT_BITS, u8::MAX];
    let kept = |pixel: &Rgba| array::from_fn(|channel| pixel[channel] & masks[channel]);
    let pixels: Vec<[u8; COUNT]> = image.pixels.iter().map(kept).collect();
    pixels.into_flattened()
}

/// Shows an image at the cursor, stretched over so many cells, in place of any with this id. The
/// cursor stays where it is, and the terminal sends no answer.
pub fn encode(id: usize, image: &Image, cells: Size) -> String {
    let is_opaque = image.pixels.iter().all(|pixel| pixel[3] == u8::MAX);
    let (bits, bytes) = if is_opaque {
        (24, channels::<3>(image))
    } else {
        (32, channels::<4>(image))
    };
    let compressed = compress_to_vec_zlib(&bytes, COMPRESSION_LEVEL);
    let payload = STANDARD.encode(compressed);
    // Without a placement id, `p`, Ghostty would keep every earlier placement. It must be this
    // image's own, because iTerm2 removes all that share one.
    let mut keys = format!(
        "a=T,i={id},p={id},f={bits},o=z,s={},v={},c={},r={},C=1,",
        image.width, image.height, cells.width, cells.height
    );
    let mut codes = String::new();
    for start in (0..payload.len()).step_by(CHUNK) {
        let end = payload.len().min(start + CHUNK);
        let chunk = &payload[start..end];
        let has_more = u8::from(end < payload.len());
        codes += &format!("\x1b_G{keys}q=2,m={has_more};{chunk}\x1b\\");
        // Only the first chunk has them.
        keys.clear();
    }
    codes
}
