//! Works out what a terminal can show. `docs/terminals.md` gives the rules.

use std::str::FromStr;

use anyhow::{Result, bail};

const VARIABLE: &str = "CHONKA_LOOK";

/// The colours that a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colours {
    None,
    /// Eight or sixteen, none of them brown.
    Basic,
    /// The palette of 256.
    Indexed,
    Rgb,
}

impl FromStr for Colours {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        match word.to_lowercase().as_str() {
            "none" => Ok(Self::None),
            "8" | "16" => Ok(Self::Basic),
            "256" => Ok(Self::Indexed),
            "true" | "truecolor" | "24bit" => Ok(Self::Rgb),
            _ => Err("expected none, 8, 256 or true"),
        }
    }
}

/// The symbols that a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbols {
    Ascii,
    /// Those of the fonts in the classic Windows console, which borrows none from other fonts.
    Console,
    /// Unicode, unless the terminal turns out to draw its symbols two columns wide.
    UnicodeIfNarrow,
    Unicode,
}

/// Whether the board is a picture, or may become one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pictures {
    Off,
    /// The terminal may be asked whether it can show them.
    Allowed,
    /// The board is a picture now.
    Shown,
}

/// How the game is drawn on this terminal. Every widget goes by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub colours: Colours,
    pub symbols: Symbols,
    pub pictures: Pictures,
}

/// What the players have asked for, whatever the terminal seems to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    pub colours: Option<Colours>,
    pub symbols: Option<Symbols>,
    pub no_pictures: bool,
}

impl Look {
    /// Flags overrule `CHONKA_LOOK`, and that overrules what is detected.
    pub fn detect(flags: Overrides) -> Result<Self> {
        let variable = |name: &str| std::env::var(name).unwrap_or_default();
        let asked = parse(&variable(VARIABLE))?;
        let found = detect(cfg!(windows), variable);
        let mut look = Self {
            colours: flags.colours.or(asked.colours).unwrap_or(found.colours),
            symbols: flags.symbols.or(asked.symbols).unwrap_or(found.symbols),
            pictures: found.pictures,
        };
        if flags.no_pictures || asked.no_pictures || !look.is_carved() {
            look.pictures = Pictures::Off;
        }
        Ok(look)
    }

    /// Every terminal that shows pictures has true colour, whether or not it says so.
    pub(super) fn with_picture(self) -> Self {
        Self {
            colours: Colours::Rgb,
            pictures: Pictures::Shown,
            ..self
        }
    }
}

fn parse(words: &str) -> Result<Overrides> {
    let mut asked = Overrides::default();
    for word in words.to_lowercase().split([',', ' ']) {
        match (word, word.parse()) {
            ("", _) => {}
            ("ascii", _) => asked.symbols = Some(Symbols::Ascii),
            ("console", _) => asked.symbols = Some(Symbols::Console),
            ("unicode", _) => asked.symbols = Some(Symbols::Unicode),
            ("no-pictures", _) => asked.no_pictures = true,
            (_, Ok(colours)) => asked.colours = Some(colours),
            (_, Err(expected)) => {
                bail!(
                    "{VARIABLE} has `{word}`: {expected}, or ascii, console, unicode or no-pictures"
                )
            }
        }
    }
    Ok(asked)
}

/// `variable` gives an environment variable's value, which is empty if it is not set.
fn detect(is_windows: bool, variable: impl Fn(&str) -> String) -> Look {
    let is_set = |name| !variable(name).is_empty();
    let term = variable("TERM");
    let family = term.split(['-', '.']).next().unwrap_or_default();
    let is_vt = matches!(family.as_bytes(), [b'v', b't', b'0'..=b'9', ..]);
    let is_console = matches!(family, "linux" | "ansi" | "cons25" | "cygwin");
    // Every console of Windows 10 and later has true colour, and none of them sets TERM.
    let is_windows_console = is_windows && term.is_empty();
    let claims_rgb = matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
        || term.ends_with("-direct")
        || is_set("WT_SESSION")
        || is_windows_console;
    // GNU screen passes on COLORTERM from the terminal outside it, but not the colours.
    let in_screen = is_set("STY") || (family == "screen" && !is_set("TMUX"));
    let has_few = in_screen || term == "rxvt" || term.ends_with("color");

    let colours = if is_set("NO_COLOR") || is_vt || term.ends_with("-mono") {
        Colours::None
    } else if is_console {
        Colours::Basic
    } else if claims_rgb && !in_screen {
        Colours::Rgb
    } else if claims_rgb || term.contains("256color") || !has_few {
        Colours::Indexed
    } else {
        Colours::Basic
    };
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find(|name| is_set(name));
    let symbols = if is_vt || is_console || locale.is_some_and(|name| !is_utf8(&variable(name))) {
        Symbols::Ascii
    } else if is_windows_console && !is_set("WT_SESSION") && !is_set("TERM_PROGRAM") {
        Symbols::Console
    } else if is_windows {
        // Only a Unix terminal is asked questions.
        Symbols::Unicode
    } else {
        Symbols::UnicodeIfNarrow
    };
    // Tmux and screen would take kitty's question for a title, and Zellij claims sixels whether or
    // not the terminal outside it has them.
    let is_relayed =
        is_set("TMUX") || is_set("STY") || is_set("ZELLIJ") || matches!(family, "tmux" | "screen");
    let pictures = if is_windows || is_relayed {
        Pictures::Off
    } else {
        Pictures::Allowed
    };
    Look {
        colours,
        symbols,
        pictures,
    }
}

/// Many locales are UTF-8 without saying so.
fn is_utf8(locale: &str) -> bool {
    match locale.split_once('.') {
        Some((_, encoding)) => encoding.to_lowercase().replace('-', "").starts_with("utf8"),
        None => !matches!(locale, "C" | "POSIX") && !locale.ends_with("@euro"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_terminal_gets_what_it_can_show() {
        use Colours::{Basic, Indexed, None, Rgb};
        use Symbols::{Ascii, Console, Unicode, UnicodeIfNarrow};
        let cases = [
            ("", Indexed, UnicodeIfNarrow),
            ("TERM=xterm", Indexed, UnicodeIfNarrow),
            (
                "TERM=xterm-256color LANG=en_GB.UTF-8",
                Indexed,
                UnicodeIfNarrow,
            ),
            ("TERM=vte-256color", Indexed, UnicodeIfNarrow),
            (
                "TERM=xterm-256color COLORTERM=truecolor",
                Rgb,
                UnicodeIfNarrow,
            ),
            ("TERM=xterm-direct", Rgb, UnicodeIfNarrow),
            ("WT_SESSION=1", Rgb, UnicodeIfNarrow),
            ("OS=Windows_NT WT_SESSION=1", Rgb, Unicode),
            ("OS=Windows_NT TERM_PROGRAM=vscode", Rgb, Unicode),
            ("OS=Windows_NT TERM=xterm-256color", Indexed, Unicode),
            ("OS=Windows_NT", Rgb, Console),
            ("COLORTERM=truecolor NO_COLOR=1", None, UnicodeIfNarrow),
            ("COLORTERM=truecolor NO_COLOR=", Rgb, UnicodeIfNarrow),
            (
                "TERM=screen STY=1 COLORTERM=truecolor",
                Indexed,
                UnicodeIfNarrow,
            ),
            ("TERM=screen.xterm-256color STY=1", Indexed, UnicodeIfNarrow),
            ("TERM=screen STY=1", Basic, UnicodeIfNarrow),
            ("TERM=screen.xterm", Basic, UnicodeIfNarrow),
            ("TERM=screen TMUX=1", Indexed, UnicodeIfNarrow),
            (
                "TERM=tmux-256color TMUX=1 COLORTERM=24bit",
                Rgb,
                UnicodeIfNarrow,
            ),
            ("TERM=xterm-256color ZELLIJ=0", Indexed, UnicodeIfNarrow),
            ("TERM=xterm-16color", Basic, UnicodeIfNarrow),
            ("TERM=xterm-mono", None, UnicodeIfNarrow),
            ("TERM=vt100", None, Ascii),
            ("TERM=vt220 COLORTERM=truecolor", None, Ascii),
            ("TERM=linux LANG=C.UTF-8", Basic, Ascii),
            ("LC_ALL=C LANG=en_GB.UTF-8", Indexed, Ascii),
            ("LC_CTYPE=UTF-8 LANG=C", Indexed, UnicodeIfNarrow),
            ("LANG=de_DE.ISO-8859-1", Indexed, Ascii),
            ("LANG=POSIX", Indexed, Ascii),
            ("LANG=de_DE@euro", Indexed, Ascii),
            ("LANG=bn_BD", Indexed, UnicodeIfNarrow),
            ("LANG=en_NG", Indexed, UnicodeIfNarrow),
            ("LANG=ta_IN.utf8", Indexed, UnicodeIfNarrow),
            ("LANG=si_LK", Indexed, UnicodeIfNarrow),
        ];
        for (environment, colours, symbols) in cases {
            let variable = |name: &str| {
                let mut pairs = environment
                    .split(' ')
                    .filter_map(|pair| pair.split_once('='));
                let value = pairs.find(|&(key, _)| key == name).unwrap_or_default().1;
                value.to_owned()
            };
            let look = detect(environment.contains("OS=Windows_NT"), variable);
            assert_eq!(
                (look.colours, look.symbols),
                (colours, symbols),
                "{environment}"
            );
            let is_off = ["Windows_NT", "screen", "tmux", "ZELLIJ"]
                .iter()
                .any(|word| environment.contains(word));
            assert_eq!(look.pictures == Pictures::Off, is_off, "{environment}");
        }
    }

    #[test]
    fn the_variable_is_read_or_refused() {
        let both = Overrides {
            colours: Some(Colours::Indexed),
            symbols: Some(Symbols::Unicode),
            no_pictures: true,
        };
        assert_eq!(parse("256, Unicode no-pictures").unwrap(), both);
        assert_eq!(parse("").unwrap(), Overrides::default());
        assert!(
            parse("ascii,blue")
                .unwrap_err()
                .to_string()
                .contains("`blue`")
        );
    }
}
