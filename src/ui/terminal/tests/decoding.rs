//! Bytes to events and answers.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Size};

use crate::store::record::MAX_BYTES;
use crate::ui::app;
use crate::ui::command::Command;
use crate::ui::terminal::decoder::Decoder;
use crate::ui::terminal::input::Input;
use crate::ui::terminal::mouse;
use crate::ui::terminal::survey::Reply;
use crate::ui::widgets::Drawn;

/// In place of a read: no bytes come for as long as the decoder is willing to wait, once.
pub const SILENCE: &[u8] = b"";
const ANSWERS: &[u8] = b"\x1b_Gi=31;OK\x1b\\\x1b[?1;0;1024S\x1b[?62;4;22c";

/// What some reads come to, in a word each.
pub fn decoded(reads: &[&[u8]]) -> String {
    decoded_while(false, reads)
}

fn decoded_while(is_answer_due: bool, reads: &[&[u8]]) -> String {
    let mut decoder = Decoder::default();
    let mut inputs = Vec::new();
    for &bytes in reads {
        if bytes != SILENCE {
            inputs.extend(decoder.read(bytes));
        } else if decoder.patience(is_answer_due).is_some() {
            inputs.extend(decoder.on_silence(is_answer_due));
        }
    }
    let words: Vec<String> = inputs.into_iter().map(word).collect();
    words.join(" ")
}

fn word(input: Input) -> String {
    match input {
        Input::Event(Event::Key(key)) => match key.code {
            KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => format!("^{letter}"),
            KeyCode::Char(letter) => letter.to_string(),
            code => format!("{code:?}"),
        },
        Input::Event(Event::Mouse(mouse)) => {
            format!("{:?}@{},{}", mouse.kind, mouse.column, mouse.row)
        }
        Input::Event(Event::Paste(text)) => format!("<{text}>"),
        Input::Event(event) => format!("{event:?}"),
        Input::Reply(_) => "reply".to_owned(),
    }
}

#[test]
fn keys_clicks_and_pastes_are_read_however_they_are_split() {
    let cases = [
        ("6é\r\x03", "6 é Enter ^c"),
        (
            "\x1b[C\x1bOA\x1b[1;5D\x1b[4~\x1b[27u",
            "Right Up Left End Esc",
        ),
        ("\x1b[<0;12;7M\x1b[<0;12;7m", "Down(Left)@11,6"),
        ("\x1b[<65;1;1M\x1b[M #$", "ScrollDown@0,0 Down(Left)@2,3"),
        ("\x1b[96;1;1M\x1b[I", "ScrollUp@0,0 FocusGained"),
        ("\x1b[200~1\x1b2\x1b[201~3", "<1\x1b2> 3"),
        // Esc and then a report is no key with Alt.
        ("\x1b\x1b[<35;12;7M", "Esc Moved@11,6"),
        ("\x1b\x1b[200~1\x1b[201~", "Esc <1>"),
        ("\x1b\x1b6", "Esc 6"),
        // Past column 223, the old form of report has a zero.
        ("\x1b[MC\x0016", "6"),
        // Answers to another program's questions.
        ("\x1b]11;rgb:1/2/3\x07\x1b[?2026;2$y\x1bP!|1234\x1b\\6", "6"),
    ];
    for (bytes, expected) in cases {
        for size in 1..=bytes.len() {
            let reads: Vec<_> = bytes.as_bytes().chunks(size).collect();
            assert_eq!(decoded(&reads), expected, "{bytes:?} by {size}");
        }
    }
}

#[test]
fn nothing_unknown_or_unfinished_sows_or_swallows_later_keys() {
    let strays = [
        "\x1b[<0;0;0M",
        "\x1b[",
        "\x1bO",
        "\x1b]",
        "\x1b[1",
        "\x1b_Gi=31;ENOTSUP\x1b\\",
    ];
    for stray in strays {
        assert_eq!(
            decoded(&[stray.as_bytes(), SILENCE, b"6"]),
            "6",
            "{stray:?}"
        );
    }
    assert_eq!(decoded(&[b"\xff6\xc37"]), "6 7");
}

#[test]
fn alt_with_a_letter_of_several_bytes_is_passed_over_whole() {
    assert_eq!(decoded(&[b"\x1b\xc3", b"\xa96"]), "6");
    assert_eq!(decoded(&[b"\x1b", b"q", b"6"]), "6");
}

#[test]
fn the_wheel_turns_both_ways_wherever_the_mouse_is() {
    for (kind, expected) in [
        (MouseEventKind::ScrollUp, Command::Up),
        (MouseEventKind::ScrollDown, Command::Down),
    ] {
        let mouse = MouseEvent {
            kind,
            column: 0,
            row: 0,
            modifiers: KeyModifiers::NONE,
        };
        let event = mouse::event_for(mouse, &Drawn::default());
        assert!(matches!(event, Some(app::Event::Wheel(command)) if command == expected));
    }
}

#[test]
fn ctrl_c_breaks_off_whatever_is_open() {
    for open in ["\x1b[", "\x1bO", "\x1b[?1", "\x1b_G1", "\x1b[200~12"] {
        assert_eq!(decoded(&[open.as_bytes(), b"\x03"]), "^c", "{open:?}");
    }
}

#[test]
fn a_lone_esc_is_a_key_and_a_late_sequence_after_it_is_still_read_whole() {
    let after_escape = |rest: &[u8]| decoded(&[b"\x1b", SILENCE, rest]);
    assert_eq!(after_escape(b"q"), "Esc q");
    assert_eq!(after_escape(b"O"), "Esc O");
    assert_eq!(after_escape(b"O2Q"), "Esc");
    assert_eq!(after_escape(b"[<35;12;7M"), "Esc Moved@11,6");
    assert_eq!(after_escape(b"[200~123q\x1b[201~"), "Esc <123q>");
    assert_eq!(decoded(&[b"\x1b", SILENCE, SILENCE, b"[6"]), "Esc [ 6");
}

#[test]
fn esc_acts_sooner_than_a_person_can_notice() {
    let mut decoder = Decoder::default();
    decoder.read(b"\x1b");
    assert!(decoder.patience(false).unwrap() < Duration::from_millis(50));
}

#[test]
fn while_an_answer_is_due_esc_waits_for_the_next_key_or_a_second_silence() {
    assert_eq!(decoded_while(true, &[b"\x1b", SILENCE]), "");
    assert_eq!(decoded_while(true, &[b"\x1b", SILENCE, SILENCE]), "Esc");
    assert_eq!(decoded_while(true, &[b"\x1b", SILENCE, b"q"]), "Esc q");
}

#[test]
fn an_answer_is_no_key_wherever_it_pauses() {
    for split in 1..ANSWERS.len() {
        let (first, second) = ANSWERS.split_at(split);
        let heard = decoded_while(true, &[b"1", first, SILENCE, second, b"2"]);
        assert_eq!(heard, "1 reply reply reply 2", "{split}");
        // An Esc that nothing follows for half a second can only be taken for the key.
        let heard = decoded_while(true, &[first, SILENCE, SILENCE, SILENCE, second]);
        assert_eq!(heard.replace("Esc ", ""), "reply reply reply", "{split}");
    }
}

#[test]
fn each_answer_is_understood() {
    let cases = [
        ("\x1b_Gi=31;OK\x1b\\", Reply::HasKittyPictures),
        ("\x1b[?1;0;16S", Reply::SixelColours(16)),
        ("\x1b[?62;4;22c", Reply::Attributes { has_sixels: true }),
        ("\x1b[?4;6c", Reply::Attributes { has_sixels: false }),
        ("\x1b[4;600;1200t", Reply::TextPixels(Size::new(1200, 600))),
        ("\x1b[6;20;10t", Reply::CellPixels(Size::new(10, 20))),
        ("\x1b[2;8R", Reply::Cursor(Position::new(7, 1))),
        ("\x1bP>|Zellij(4301)\x1b\\", Reply::IsMultiplexer),
        ("\x1bP>|tmux 3.4\x1b\\", Reply::IsMultiplexer),
    ];
    for (bytes, reply) in cases {
        let inputs = Decoder::default().read(bytes.as_bytes());
        assert_eq!(inputs, [Input::Reply(reply)], "{bytes:?}");
    }
    assert_eq!(decoded(&[b"\x1bP>|XTerm(379)\x1b\\"]), "");
}

#[test]
fn a_paste_that_is_too_long_is_cut_but_stays_too_long() {
    let paste = vec![b'6'; MAX_BYTES + 1000];
    let heard = decoded(&[b"\x1b[200~", &paste, SILENCE, b"\x1b[201~7"]);
    let text = heard
        .strip_prefix('<')
        .unwrap()
        .strip_suffix("> 7")
        .unwrap();
    assert!((MAX_BYTES + 1..paste.len()).contains(&text.len()));
}
