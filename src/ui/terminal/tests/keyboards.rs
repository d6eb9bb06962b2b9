//! Every key with every modifier, as xterm, Konsole, VTE, rxvt and the Linux console send it.

use fastrand::Rng;

use super::decoding::{SILENCE, decoded};

/// Xterm's number for a set of Shift, Alt, Ctrl and Meta. Konsole sends 1 for Meta.
const MODIFIERS: std::ops::RangeInclusive<u8> = 1..=16;
/// The name of a key that the game has no use for, or that belongs to the desktop.
const NOTHING: &str = "";

/// The keys whose sequences end in a letter: F1 to F4 and the keypad's 5 after the named ones.
const LETTERED: [(char, &str); 11] = [
    ('A', "Up"),
    ('B', "Down"),
    ('C', "Right"),
    ('D', "Left"),
    ('H', "Home"),
    ('F', "End"),
    ('P', NOTHING),
    ('Q', NOTHING),
    ('R', NOTHING),
    ('S', NOTHING),
    ('E', NOTHING),
];

/// The bytes of one press, and all that they may be taken for.
struct Press {
    bytes: String,
    name: String,
}

/// Presses that are gathered from one terminal after another.
#[derive(Default)]
struct Presses(Vec<Press>);

impl Presses {
    fn add(&mut self, bytes: String, name: &str) {
        let name = name.to_owned();
        self.0.push(Press { bytes, name });
    }

    /// A key alone, and after the Esc that stands for Alt.
    fn add_with_alt(&mut self, bytes: String, name: &str) {
        self.add(format!("\x1b{bytes}"), NOTHING);
        self.add(bytes, name);
    }

    fn add_characters(&mut self) {
        for character in ('\0'..='\x7f').chain("éжඅ😀".chars()) {
            let name = match character {
                // Esc has tests of its own, and Konsole's Super begins with Ctrl-X.
                '\x1b' | '\x18' => continue,
                '\r' | '\n' => "Enter".to_owned(),
                '\t' => "Tab".to_owned(),
                '\x08' | '\x7f' => "Backspace".to_owned(),
                ..' ' => format!("^{}", char::from(character as u8 | 0x40)).to_lowercase(),
                _ => character.to_string(),
            };
            self.add_with_alt(character.to_string(), &name);
            self.add(format!("\x18@s{character}"), NOTHING);
            self.add(format!("\x18@s\x1b{character}"), NOTHING);
            // Xterm's two forms for a key that would otherwise lose its modifiers.
            let code = u32::from(character);
            for modifiers in MODIFIERS {
                self.add(format!("\x1b[27;{modifiers};{code}~"), NOTHING);
                self.add(format!("\x1b[{code};{modifiers}u"), NOTHING);
            }
        }
    }

    fn add_lettered_keys(&mut self) {
        for (letter, name) in LETTERED {
            self.add_with_alt(format!("\x1bO{letter}"), name);
            self.add_with_alt(format!("\x1b[{letter}"), name);
            for modifiers in MODIFIERS {
                // F3 looks like the answer that says where the cursor is.
                let xterms_name = if letter == 'R' { "reply" } else { name };
                self.add(format!("\x1b[1;{modifiers}{letter}"), xterms_name);
                // Konsole, and old versions of VTE.
                self.add(format!("\x1bO{modifiers}{letter}"), name);
                self.add(format!("\x1bO1;{modifiers}{letter}"), name);
            }
        }
        self.add_with_alt("\x1b[Z".to_owned(), "BackTab");
        for keypad in ('j'..='y').chain(" IMX".chars()) {
            self.add_with_alt(format!("\x1bO{keypad}"), NOTHING);
            for modifiers in MODIFIERS {
                self.add(format!("\x1bO{modifiers}{keypad}"), NOTHING);
            }
        }
    }

    /// The editing keys, and the function keys up to F20.
    fn add_numbered_keys(&mut self) {
        for number in 1..=34 {
            let name = match number {
                1 | 7 => "Home",
                3 => "Delete",
                4 | 8 => "End",
                5 => "PageUp",
                6 => "PageDown",
                _ => NOTHING,
            };
            self.add_with_alt(format!("\x1b[{number}~"), name);
            for modifiers in MODIFIERS {
                self.add(format!("\x1b[{number};{modifiers}~"), name);
            }
            // In rxvt, the last byte stands for Shift, Ctrl or both.
            for last in ['$', '^', '@'] {
                self.add_with_alt(format!("\x1b[{number}{last}"), NOTHING);
            }
        }
    }

    fn add_keys_of_rxvt_and_the_linux_console(&mut self) {
        for arrow in 'a'..='d' {
            self.add_with_alt(format!("\x1b[{arrow}"), NOTHING);
            self.add_with_alt(format!("\x1bO{arrow}"), NOTHING);
        }
        for rest in ["[A", "[B", "[C", "[D", "[E", "G"] {
            self.add_with_alt(format!("\x1b[{rest}"), NOTHING);
        }
    }
}

fn every_press() -> Vec<Press> {
    let mut presses = Presses::default();
    presses.add_characters();
    presses.add_lettered_keys();
    presses.add_numbered_keys();
    presses.add_keys_of_rxvt_and_the_linux_console();
    presses.0
}

/// Alt with one of these signs is byte for byte the start of a sequence. Only the silence that
/// follows a person's key can tell them apart.
fn needs_silence(press: &Press) -> bool {
    let starts = ["\x1b[", "\x1bO", "\x1b]", "\x1b_", "\x1bP"];
    starts.iter().any(|start| press.bytes.ends_with(start))
}

/// Cuts bytes into reads, each of a length that `length` gives.
fn in_pieces(mut bytes: &[u8], mut length: impl FnMut() -> usize) -> Vec<&[u8]> {
    let mut pieces = Vec::new();
    while !bytes.is_empty() {
        let (piece, rest) = bytes.split_at(length().min(bytes.len()));
        pieces.push(piece);
        bytes = rest;
    }
    pieces
}

#[test]
fn no_key_acts_as_another_or_swallows_the_next_whole_or_in_pieces() {
    let presses = every_press();
    let mut dice = Rng::with_seed(1909);
    for press in &presses {
        let next = &presses[dice.usize(..presses.len())];
        let names = [press.name.as_str(), next.name.as_str(), "6"];
        let names: Vec<&str> = names.into_iter().filter(|&name| name != NOTHING).collect();

        // The three keys come in one burst, unless a silence must part them.
        let mut bursts = vec![String::new()];
        for key in [press, next] {
            *bursts.last_mut().unwrap() += &key.bytes;
            if needs_silence(key) {
                bursts.push(String::new());
            }
        }
        *bursts.last_mut().unwrap() += "6";

        for lengths in [1..=1, 1..=6, 100..=100] {
            let mut reads = Vec::new();
            for burst in &bursts {
                reads.extend(in_pieces(burst.as_bytes(), || dice.usize(lengths.clone())));
                reads.push(SILENCE);
            }
            assert_eq!(decoded(&reads), names.join(" "), "{bursts:?} as {reads:?}");
        }
    }
}
