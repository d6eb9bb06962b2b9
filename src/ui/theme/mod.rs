//! Every colour. The terminal's own background shows round the board, so the colours used there
//! are middle tones that read on dark and light alike.

#[cfg(test)]
mod tests;

use ratatui::style::{Color, Style};

use super::{Colours, Look, Symbols};
use crate::rules::Player;

/// How some words stand out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    Quiet,
    Alert,
    Of(Player),
}

/// The light in a bowl that matters now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glow {
    Of(Player),
    Prize,
}

/// A colour, named for its use. A [`Look`] turns it into one that the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// The thickness of the board.
    Edge,
    /// The light on the board's far edge.
    Shine,
    /// What a count is written on, in a picture.
    Inlay,
    /// The wood of a board that is drawn in lines.
    Line,
    Shell,
    /// A shell that lies between others in a heap.
    BuriedShell,
    /// A shell or a figure in a bowl that is lit with gold, where a pale one would be lost.
    OnGold,
    /// What is written on the wood to be read first.
    Numeral,
    /// What a hole would cost.
    Cost,
    /// What is written on the wood but need not catch the eye.
    Faint,
    /// Letters on a light patch.
    Ink,
    Player(Player),
    /// A player's colour, light enough to read on the board.
    Pale(Player),
    Button,
    Gold,
    Prize,
    Quiet,
    Win,
}

impl Paint {
    /// What it is among 8 colours, among 256, and where any colour will do. Yellow and cyan are
    /// left out of the 8, because they vanish on white.
    fn values(self) -> (Color, u8, u32) {
        match self {
            Self::Edge => (Color::Reset, 52, 0x4a_2810),
            Self::Shine => (Color::Reset, 180, 0xac_7444),
            Self::Inlay => (Color::Reset, 52, 0x26_1208),
            Self::Line => (Color::Reset, 137, 0xa8_7440),
            Self::Shell => (Color::Reset, 230, 0xf8_eed8),
            Self::BuriedShell => (Color::Reset, 180, 0xcc_b48c),
            Self::OnGold => (Color::Reset, 52, 0x4a_2008),
            Self::Numeral => (Color::Reset, 16, 0xff_f0c0),
            Self::Cost => (Color::Reset, 231, 0xff_d050),
            Self::Faint => (Color::Reset, 52, 0xd4_a878),
            Self::Ink => (Color::Black, 16, 0x24_1206),
            Self::Player(Player::South) => (Color::Red, 166, 0xd8_581c),
            Self::Player(Player::North) => (Color::Blue, 31, 0x1c_88b8),
            Self::Pale(Player::South) => (Color::Red, 223, 0xff_ac78),
            Self::Pale(Player::North) => (Color::Blue, 195, 0x8c_d0f0),
            Self::Button => (Color::Reset, 52, 0x74_4420),
            Self::Gold => (Color::Reset, 136, 0xb0_8410),
            Self::Prize => (Color::Reset, 221, 0xff_d050),
            Self::Quiet => (Color::Reset, 244, 0x84_8078),
            Self::Win => (Color::Green, 22, 0x1c_7030),
        }
    }
}

impl Look {
    pub fn is_ascii(self) -> bool {
        self.symbols == Symbols::Ascii
    }

    pub fn style(self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => Style::new(),
            Tone::Strong => Style::new().bold(),
            Tone::Quiet => self.ink(Paint::Quiet),
            Tone::Alert => self.ink(Paint::Gold).bold(),
            Tone::Of(player) => self.ink(Paint::Player(player)).bold(),
        }
    }

    /// For the current row of a menu or a list.
    pub fn selected(self) -> Style {
        self.patch(Paint::Prize)
    }

    /// Whether the board is a solid of coloured blocks, and not a drawing in lines.
    pub fn is_carved(self) -> bool {
        self.colours >= Colours::Indexed && !self.is_ascii()
    }

    /// Without colours this is the terminal's default, so that no colour code is ever sent.
    pub fn colour(self, paint: Paint) -> Color {
        let (basic, indexed, rgb) = paint.values();
        match self.colours {
            Colours::None => Color::Reset,
            Colours::Basic => basic,
            Colours::Indexed => Color::Indexed(indexed),
            Colours::Rgb => Color::from_u32(rgb),
        }
    }

    pub fn ink(self, paint: Paint) -> Style {
        Style::new().fg(self.colour(paint))
    }

    /// For what is written on the board. With no wood under it, pale colours would be lost on a
    /// light theme.
    pub fn on_board(self, paint: Paint) -> Style {
        if self.is_carved() {
            return self.ink(paint);
        }
        match paint {
            Paint::Pale(player) => self.ink(Paint::Player(player)),
            Paint::Prize | Paint::Cost => self.ink(Paint::Gold),
            Paint::OnGold => self.patch(Paint::Prize),
            Paint::Line => self.ink(paint),
            Paint::Faint | Paint::BuriedShell => self.ink(Paint::Quiet),
            _ => Style::new().fg(Color::Reset),
        }
    }

    /// Bold letters on a patch of colour.
    pub fn patch(self, paint: Paint) -> Style {
        if self.colour(paint) == Color::Reset {
            return self.ink(paint).reversed().bold();
        }
        if self.colours == Colours::Basic {
            return Style::new().gray().bg(self.colour(paint)).bold();
        }
        let letters = match paint {
            Paint::Prize | Paint::Shell | Paint::Pale(_) => Paint::Ink,
            _ => Paint::Shell,
        };
        self.ink(letters).bg(self.colour(paint)).bold()
    }

    /// One streak of the board's grain. The 256 colours have one good wood, which is oak.
    pub fn wood(self, streak: usize) -> Color {
        const STREAKS: [u32; 5] = [0x80_4b26, 0x85_502a, 0x7d_4824, 0x83_4e28, 0x7a_4623];
        match self.colours {
            Colours::Rgb => Color::from_u32(STREAKS[streak % STREAKS.len()]),
            _ => Color::Indexed(137),
        }
    }

    /// The inside of a bowl, where `light` runs from 0 in the shadow to 1.
    pub fn hollow(self, glow: Option<Glow>, light: f32) -> Color {
        // The dark browns of the 256 colours are olive, so there the bowls are lacquered red.
        let (shadow, lit, indexed) = match glow {
            None => (0x1c_0c04, 0x3e_1e0c, 52),
            Some(Glow::Of(Player::South)) => (0x88_2808, 0xc8_4c14, 166),
            Some(Glow::Of(Player::North)) => (0x0a_4060, 0x18_74a4, 24),
            Some(Glow::Prize) => (0xdc_9c20, 0xff_d050, 221),
        };
        match self.colours {
            Colours::Rgb => blend(shadow, lit, light, 20),
            // The 256 colours have too few browns to shade with.
            _ => Color::Indexed(indexed),
        }
    }
}

/// A colour between two others. Few `steps` let neighbouring cells share one escape code.
fn blend(from: u32, to: u32, share: f32, steps: u8) -> Color {
    let step = (share.clamp(0.0, 1.0) * f32::from(steps) + 0.5) as u32;
    let steps = u32::from(steps);
    let mix = |from: u8, to: u8| {
        let sum = u32::from(from) * (steps - step) + u32::from(to) * step;
        (sum / steps) as u8
    };
    let [_, red, green, blue] = from.to_be_bytes();
    let [_, to_red, to_green, to_blue] = to.to_be_bytes();
    Color::Rgb(mix(red, to_red), mix(green, to_green), mix(blue, to_blue))
}
