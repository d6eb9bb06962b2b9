//! Every colour. The terminal's own background shows round the board, so the colours used there
//! are middle tones that read on dark and light alike.

use ratatui::style::{Color, Style};

use crate::rules::Player;
use crate::ui::legacy::scene::Tone;

pub use crate::ui::view::{Colours, Look};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Wood,

    /// The thickness of the board.
    Edge,
    Hollow,
    /// A hollow under the cursor or the hand.
    Lit(Player),
    /// The hollow where a preview ends.
    Target,
    Shell,
    Numeral,
    /// Letters burnt into the wood.
    Burnt,
    Player(Player),
    Gold,
    Quiet,
    Win,
    Loss,
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub look: Look,
}

impl Paint {
    /// Its place among the 256 colours, and what it is where any colour will do.
    fn values(self) -> (u8, u32) {
        match self {
            Self::Wood => (137, 0xb0_7c48),

            Self::Edge => (95, 0x6b_4220),
            Self::Hollow => (235, 0x35_1f10),
            Self::Lit(Player::South) => (88, 0x8a_3410),
            Self::Lit(Player::North) => (24, 0x12_506e),
            Self::Target => (239, 0x5c_4630),
            Self::Shell => (230, 0xf6_ead0),
            Self::Numeral => (221, 0xff_cf60),
            Self::Burnt => (234, 0x2e_1808),
            Self::Player(Player::South) => (166, 0xd8_5c1c),
            Self::Player(Player::North) => (31, 0x20_8cb8),
            Self::Gold => (136, 0xb0_8410),
            Self::Quiet => (244, 0x84_8078),
            Self::Win => (22, 0x1c_6428),
            Self::Loss => (52, 0x6c_1818),
        }
    }
}

impl Theme {
    /// Whether the board is a solid of coloured blocks, and not a drawing in lines.
    pub fn is_carved(self) -> bool {
        self.look.colours != Colours::None && !self.look.ascii
    }

    /// Without colours this is the terminal's default, so that no colour code is ever sent.
    pub fn colour(self, paint: Paint) -> Color {
        match self.look.colours {
            Colours::None => Color::Reset,
            Colours::Basic | Colours::Indexed => Color::Indexed(paint.values().0),
            Colours::Rgb => Color::from_u32(paint.values().1),
        }
    }

    /// Wood with its grain, from -1 to 1, where there are enough colours to show any.
    pub fn wood(self, grain: f32) -> Color {
        let shade = |level: u8| (f32::from(level) * (1.0 + (grain * 4.0).round() / 70.0)) as u8;
        match self.colour(Paint::Wood) {
            Color::Rgb(red, green, blue) => Color::Rgb(shade(red), shade(green), shade(blue)),
            plain => plain,
        }
    }

    pub fn ink(self, paint: Paint) -> Style {
        Style::new().fg(self.colour(paint))
    }

    /// For what is written on the board: the terminal's own ink if there is no wood under it.
    pub fn on_board(self, paint: Paint) -> Style {
        if self.is_carved() {
            self.ink(paint)
        } else {
            Style::new().fg(Color::Reset)
        }
    }

    /// Light letters on a patch of colour.
    pub fn chip(self, paint: Paint) -> Style {
        match self.look.colours {
            Colours::None => Style::new().reversed().bold(),
            _ => self.ink(Paint::Shell).bg(self.colour(paint)).bold(),
        }
    }

    pub fn tone(self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => Style::new(),
            Tone::Strong => Style::new().bold(),
            Tone::Quiet => self.ink(Paint::Quiet),
            Tone::Alert => self.ink(Paint::Gold).bold(),
            Tone::Of(player) => self.ink(Paint::Player(player)).bold(),
        }
    }
}
