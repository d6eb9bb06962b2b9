//! `chonka play`, `learn`, `puzzle` and `replay`: launches a session, and shows it.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

use super::args::{Drawing, Face, Play, SavedGame};
use super::complain;
use super::input::{check_handicap_fits_goal, conflict, resolve, saved_game};
use crate::coach::Practice;
use crate::game::{Edit, HandicapRule};
use crate::plain;
use crate::rules::{Position, Readings};
use crate::session::{Flags, Session, Start};
use crate::store::{Farewell, Folder, Speed, is_stdin, printable};
use crate::ui::{self, Look, Opening, Signal, watch_signals};

pub fn play(args: Play) -> Result<u8> {
    let setup = &args.setup;
    let drawing = args.face.drawing;
    let flags = Flags {
        edits: setup.edits(),
        direction: args.direction,
        seed: args.seed,
        speed: drawing.speed,
    };
    let readings = flags.readings_over(Readings::default());
    let rule = match setup.handicap {
        Some(Edit::Handicap(rule)) => rule,
        Some(_) => HandicapRule::Sliding(None),
        None => HandicapRule::NONE,
    };
    check_handicap_fits_goal(rule != HandicapRule::NONE, readings)?;
    if let Some(Edit::Person(_, Some(south))) = &setup.south
        && let Some(Edit::Person(_, Some(north))) = &setup.north
        && south.is(north)
    {
        return Err(conflict(
            "--south and --north cannot give both players one name",
        ));
    }

    let start = match (&args.file, &args.position) {
        (Some(file_or_row), _) => Start::Record(resolve(file_or_row)?),
        (None, Some(text)) => {
            // A tachi of 50 may still be in play, so the handicap is needed to read it.
            let handicap = match rule {
                HandicapRule::Fixed(handicap) | HandicapRule::Sliding(handicap) => handicap,
                HandicapRule::Even => None,
            };
            let position = Position::parse_with_handicap(text, readings, handicap);
            Start::Position(position.context("--position")?)
        }
        (None, None) if args.resume => Start::Resume,
        (None, None) if args.new => Start::New,
        (None, None) => Start::Ask,
    };
    let session = Session::launch(Folder::locate(), start, flags)?;
    if args.face.plain {
        return in_words(session, None);
    }
    on_screen(session, Opening::Match, drawing, args.file.as_deref())
}

pub fn practise(face: Face, begin: impl FnOnce(&Session) -> Practice) -> Result<u8> {
    let session = waiting_session(face.drawing)?;
    let practice = begin(&session);
    if face.plain {
        return in_words(session, Some(practice));
    }
    let opening = Opening::Practice(Box::new(practice));
    on_screen(session, opening, face.drawing, None)
}

pub fn replay(saved: &SavedGame, drawing: Drawing) -> Result<u8> {
    let opening = Opening::Replay(Box::new(saved_game(saved)?.past));
    let session = waiting_session(drawing)?;
    on_screen(session, opening, drawing, saved.file.as_deref())
}

/// The match that waits behind a tutorial, a puzzle or a replay.
fn waiting_session(drawing: Drawing) -> Result<Session> {
    let flags = Flags {
        speed: drawing.speed,
        ..Flags::default()
    };
    Ok(Session::launch(Folder::locate(), Start::Next, flags)?)
}

/// `file` is the record that was read, since standard input may have been used up on it.
fn on_screen(session: Session, first: Opening, flags: Drawing, file: Option<&Path>) -> Result<u8> {
    ui::check_terminal(file.is_some_and(is_stdin))?;
    let look = Look::detect(flags.overrides())?;
    let is_scripted = flags.speed == Some(Speed::Instant);
    let autosave = session.library.autosave();
    let result = ui::run(session, first, look, is_scripted);
    say_farewell(autosave.finish());
    result.context("the terminal failed")
}

fn in_words(session: Session, practice: Option<Practice>) -> Result<u8> {
    let autosave = session.library.autosave();
    let on_signal = autosave.clone();
    watch_signals(move |signal| {
        if let Signal::Exit(code) = signal {
            say_farewell(on_signal.finish());
            std::process::exit(code.into());
        }
    })?;
    let result = plain::run(session, practice);
    say_farewell(autosave.finish());
    result?;
    Ok(0)
}

/// The terminal may be gone by now, so a failure to print is passed over.
fn say_farewell(farewells: Vec<Farewell>) {
    let mut out = io::stdout();
    let saved = "Your match is saved. To carry on, run: chonka";
    for farewell in farewells {
        match farewell {
            Farewell::Moved(why) => complain(why),
            Farewell::Unsaved { cause, records } => {
                let advice = "To carry on later, keep this record in a file:";
                complain(&format!("saving failed ({cause}). {advice}"));
                for record in records {
                    write!(out, "\n{record}").ok();
                }
            }
            Farewell::OnOffer => {
                writeln!(out, "{saved}").ok();
            }
            Farewell::SavedIn(path) => {
                writeln!(out, "{saved} play \"{}\"", printable(&path)).ok();
            }
        }
    }
}
