//! The commands: from arguments to output and an exit code.

mod args;
mod bench;
mod completions;
mod games;
mod input;
mod json;
mod play;
mod progress;
mod puzzle;
mod review;
mod show;
mod solve;

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::error::ContextValue;
use clap::{CommandFactory, Parser};

use crate::coach::Practice;
use crate::game::text::spell_out;
use crate::words;
use args::{Cli, Command};

/// Runs `chonka` with the arguments of this process.
///
/// The exit code is 0 for success, 1 for a bad file, position or move, and 2 for bad usage.
pub fn run() -> ExitCode {
    let command = match Cli::try_parse_from(with_default_command(std::env::args_os().collect())) {
        Ok(cli) => cli.command,
        Err(error) => return report_usage(error),
    };
    match execute(command) {
        Ok(code) => ExitCode::from(code),
        // A reader that has seen enough, such as `head`, is no failure.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        // Flags that conflict only in some of their values are found after parsing.
        Err(error) => match error.downcast() {
            Ok(usage) => report_usage(usage),
            Err(error) => {
                complain(&format!("{error:#}"));
                ExitCode::FAILURE
            }
        },
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe)
}

fn complain(message: &str) {
    writeln!(io::stderr(), "chonka: {}", spell_out(message)).ok();
}

/// With no command, a file and any flags are those of `play`. A word that is no file is left for
/// clap, which suggests the command that was meant.
fn with_default_command(mut args: Vec<OsString>) -> Vec<OsString> {
    let is_for_play = |first: &OsString| {
        let text = first.to_string_lossy();
        let is_command = text == "help" || Cli::command().find_subcommand(first).is_some();
        let is_file = text == "-" || text.contains(['.', '/', '\\']) || Path::new(first).is_file();
        let is_flag = text.starts_with("--") && !["--help", "--version"].contains(&&*text);
        is_flag || (is_file && !is_command)
    };
    if args.get(1).is_none_or(is_for_play) {
        args.insert(args.len().min(1), "play".into());
    }
    args
}

/// Clap quotes the argument that it refuses, which may hold control codes.
fn report_usage(mut error: clap::Error) -> ExitCode {
    let quoted = error.context().filter_map(|(kind, value)| match value {
        ContextValue::String(text) => Some((kind, ContextValue::String(spell_out(text)))),
        ContextValue::StyledStrs(tips) => {
            let tips = tips.iter().map(|tip| spell_out(&tip.to_string()).into());
            Some((kind, ContextValue::StyledStrs(tips.collect())))
        }
        _ => None,
    });
    for (kind, value) in quoted.collect::<Vec<_>>() {
        error.insert(kind, value);
    }
    error.print().ok();
    ExitCode::from(if error.use_stderr() { 2 } else { 0 })
}

fn execute(command: Command) -> Result<u8> {
    let out = &mut io::stdout();
    match command {
        Command::Play(flags) => return play::play(*flags),
        Command::Learn(face) => return play::practise(face, Practice::resume_tutorial),
        Command::Puzzle {
            seed,
            theme,
            player,
            json,
            count,
            face,
        } => {
            let puzzler = puzzle::puzzler(seed, player.as_deref());
            if !json {
                return play::practise(face, |session| Practice::puzzles(session, puzzler, theme));
            }
            puzzle::run(puzzler, theme, count.unwrap_or(1), out)?;
        }
        Command::Progress { name, json } => progress::run(name.as_deref(), json, out)?,
        Command::Replay { saved, drawing } => return play::replay(&saved, drawing),
        Command::Rules => writeln!(out, "{}", words::rules_text().join("\n"))?,
        Command::Games { player, json } => games::run(player.as_deref(), json, out)?,
        Command::Review { saved, json } => review::run(&saved, json, out)?,
        Command::Show { input, json } => show::run(&input, json, out)?,
        Command::Solve { input, json, time } => {
            let (position, _resigned) = input::position(&input)?;
            solve::run(position, time, json, out)?;
        }
        Command::Bench { levels: false } => bench::run(out)?,
        Command::Bench { levels: true } => bench::levels::run(out)?,
        Command::Completions { shell } => completions::run(shell, out)?,
    }
    Ok(0)
}
