//! `chonka play`, `learn` and `replay`: works out what to start with, and hands it to a face.

use anyhow::{Result, ensure};

use super::args::{Drawing, Play, SavedGame};
use super::input::{parse_position, saved_game};
use crate::host::{self, Autosave, Store};
use crate::model::{Computer, MatchId};
use crate::plain::Plain;
use crate::rules::{Player, Position, Readings};
use crate::series::{Launch, Series};
use crate::ui::{App, Look};

pub fn play(flags: &Play) -> Result<u8> {
    let mut autosave = Autosave::new(Store::locate());
    let record_on_stdin = flags.file.as_deref().is_some_and(host::is_stdin);
    let launch = launch(flags, &mut autosave)?;
    if flags.plain {
        host::run_plain(Plain::new(launch), autosave)?;
        return Ok(0);
    }
    host::check_terminal(record_on_stdin)?;
    host::run_ui(App::play(launch, look(&flags.drawing)), autosave)
}

pub fn learn(drawing: &Drawing) -> Result<u8> {
    host::check_terminal(false)?;
    open_beside_new_match(drawing, App::learn)
}

pub fn replay(saved: &SavedGame, drawing: &Drawing) -> Result<u8> {
    let (contest, index) = saved_game(saved)?;
    let games = Series::resume(contest, "").games().cloned().collect();
    host::check_terminal(saved.file.as_deref().is_some_and(host::is_stdin))?;
    open_beside_new_match(drawing, |launch, look| {
        App::replay(launch, look, games, index)
    })
}

/// The tutorial and the replay can both lead to play, so a new match waits behind them.
fn open_beside_new_match(drawing: &Drawing, open: impl FnOnce(Launch, Look) -> App) -> Result<u8> {
    let mut autosave = Autosave::new(Store::locate());
    let flags = Play {
        new: true,
        drawing: *drawing,
        ..Play::default()
    };
    let launch = launch(&flags, &mut autosave)?;
    host::run_ui(open(launch, look(drawing)), autosave)
}

fn look(drawing: &Drawing) -> Look {
    host::detect_look(drawing.overrides())
}

fn launch(flags: &Play, autosave: &mut Autosave) -> Result<Launch> {
    let today = host::today();
    let stored = autosave.store().settings();
    let first_start = stored.is_none();
    let (mut settings, mut notices) = stored.unwrap_or_default();
    settings.speed = flags.drawing.speed.unwrap_or(settings.speed);

    let saved = match &flags.file {
        Some(file) => {
            let file = autosave.store().resolve(file)?;
            let defaults = flags.readings.over(Readings::default());
            let (reading, _) = autosave.open(MatchId(0), &file, defaults)?;
            notices.extend(reading.warnings);
            Some(reading.contest)
        }
        None if flags.new || flags.position.is_some() => None,
        None => {
            let (found, more) = autosave.resumable(MatchId(0), flags.resume, |contest| {
                contest.is_unfinished().then_some(0)
            });
            notices.extend(more);
            found.map(|(contest, _)| contest)
        }
    }
    .map(|contest| Series::resume(contest, &today));
    if flags.resume && saved.is_none() {
        notices.push("There is no unfinished match, so this one is new.".to_owned());
    }

    let (mut series, offer) = match saved {
        Some(saved) if flags.resume || flags.file.is_some() => {
            check_flags_fit(&saved, flags)?;
            (saved, None)
        }
        offer => {
            let mut series = new_match(flags, &today)?;
            Player::BOTH
                .into_iter()
                .for_each(|player| series.rename(player, &settings.names[player]));
            (offer.iter().fold(series, Series::replacing), offer)
        }
    };
    let seed = flags.seed.unwrap_or_else(|| fastrand::u32(..).into());
    seat_players(&mut series, flags, seed);
    Ok(Launch {
        series,
        offer,
        settings,
        notices,
        first_start,
        seed,
    })
}

fn new_match(flags: &Play, today: &str) -> Result<Series> {
    let readings = flags.readings.over(Readings::default());
    let start = match &flags.position {
        Some(text) => parse_position(text, readings)?,
        None => Position::start(
            flags.first.unwrap_or(Player::South),
            flags.direction.unwrap_or_default(),
            readings,
        ),
    };
    let mut series = Series::new(start, today);
    if flags.direction.is_none() && flags.position.is_none() {
        series.open_direction();
    }
    Ok(series)
}

/// A match that has begun cannot change its readings, or be shorter than it already is.
fn check_flags_fit(series: &Series, flags: &Play) -> Result<()> {
    let readings = series.position().readings();
    let Readings { capture, goal } = readings;
    ensure!(
        flags.readings.over(readings) == readings,
        "this match has --capture {capture} and --goal {goal}, which cannot change now"
    );
    ensure!(
        series.can_be_best_of(flags.best_of),
        "--best-of: this match is already in game {}",
        series.game_number()
    );
    Ok(())
}

fn seat_players(series: &mut Series, flags: &Play, seed: u64) {
    for (player, name) in [(Player::South, &flags.south), (Player::North, &flags.north)] {
        name.iter().for_each(|name| series.rename(player, name));
    }
    if flags.best_of.is_some() {
        series.set_best_of(flags.best_of);
    }
    let seated = series.setup.seats.computer;
    // Asking for a level is asking for an opponent.
    let seat = flags
        .computer
        .or(seated.map(|computer| computer.seat))
        .or(flags.level.map(|_| Player::North));
    series.set_computer(seat.map(|seat| {
        Computer {
            seat,
            level: flags
                .level
                .or(seated.map(|computer| computer.level))
                .unwrap_or_default(),
            seed: flags
                .seed
                .or(seated.map(|computer| computer.seed))
                .unwrap_or(seed),
        }
    }));
}
