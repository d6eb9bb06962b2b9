//! The parts of the terminal that need no terminal. `tests/program` tests them together on one.

#[cfg(unix)]
mod decoding;
#[cfg(unix)]
mod keyboards;
mod pacing;
mod survey;
mod worker;

use super::output::with_basic_codes;

#[test]
fn eight_colours_get_only_the_basic_codes() {
    let frame = "\x1b[3;38H\x1b[38;5;1;48;5;4m38;5;1\x1b[39;49m\x1b[59m.\x1b[?25l";
    assert_eq!(
        with_basic_codes(frame),
        "\x1b[3;38H\x1b[31;44m38;5;1\x1b[39;49m.\x1b[?25l"
    );
}
