//! The game in lines of text, for screen readers, dumb terminals and pipes.
//!
//! Each activity is a loop that asks a question and acts on the reply: `play` for the match, and
//! `practice` for all the rest.

mod commands;
mod hints;
mod matches;
mod options;
mod past_game;
mod play;
mod practice;
mod progress;
mod telling;

use std::io::{self, BufRead, Read, Write};

use crate::coach::{Answer, Job, PastGame, Practice};
use crate::game::text::{clean, narrow};
use crate::game::{Refusal, Setup};
use crate::rules::{Hole, Move, Player, Position};
use crate::session::{Action, Outcome, Session};
use crate::solver::Review;
use crate::store::{StoreError, Summary};
use crate::words;
use commands::{COMMON, Commands, Common};

/// A list longer than this is told in parts.
const PAGE: usize = 20;
/// No command is near this long. The rest of such a line is read and dropped.
const MAX_LINE: u64 = 1024;

/// Why a command was not carried out.
enum Error {
    /// The players are told this, and asked again.
    Refused(String),
    Quit,
    Io(io::Error),
}

type Result<T = ()> = std::result::Result<T, Error>;

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal.to_string())
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        Self::Refused(error.to_string())
    }
}

fn refused(why: &str) -> Error {
    Error::Refused(why.to_owned())
}

fn sorry(reason: impl std::fmt::Display) -> Error {
    Error::Refused(format!("Sorry, {reason}. Type help for the commands."))
}

/// A line that the activity in hand must act on.
enum Reply<C> {
    /// A command, and the rest of its line.
    Command(C, String),
    Other(String),
}

/// The plain face: the session, and what has been said or is still to be said about it.
struct Plain {
    session: Session,
    /// Said before the next question, or before a wait.
    lines: Vec<String>,
    /// The game that was replayed or reviewed since the last action.
    past_game: Option<PastGame>,
    /// What is proven about that game, if it was reviewed.
    review: Option<Review>,
    /// The saved matches as they were last listed, so that a number means what the players heard.
    listed: Option<Vec<Summary>>,
    /// The same for the set-ups that `players` listed.
    on_offer: Vec<Setup>,
    /// The rest of the last long list, which `more` tells.
    untold: Vec<String>,
    /// The players have heard that saving fails.
    is_warned: bool,
}

/// The match waits until the `practice` is over.
pub fn run(session: Session, practice: Option<Practice>) -> io::Result<()> {
    let mut plain = Plain {
        session,
        lines: Vec::new(),
        past_game: None,
        review: None,
        listed: None,
        on_offer: Vec::new(),
        untold: Vec::new(),
        is_warned: false,
    };
    plain.say("Chonka. Type help for the commands, or rules for the rules.");
    plain.session.save();
    plain.tell_notices();
    let practised = practice.map_or(Ok(()), |practice| plain.practise(practice));
    match practised.and_then(|()| plain.play()) {
        Err(Error::Io(error)) => Err(error),
        _ => Ok(()),
    }
}

impl Plain {
    fn say(&mut self, line: impl ToString) {
        self.lines.push(line.to_string());
    }

    /// Tells the start of a list, and keeps the rest for `more`.
    fn say_list(&mut self, mut lines: Vec<String>) {
        self.untold = lines.split_off(lines.len().min(PAGE));
        self.lines.extend(lines);
        if !self.untold.is_empty() {
            self.say(format!("Type more for the other {}.", self.untold.len()));
        }
    }

    /// Tells sentences that belong together on one line.
    fn say_together(&mut self, sentences: Vec<String>) {
        if !sentences.is_empty() {
            self.say(sentences.join(" "));
        }
    }

    fn say_each(&mut self, lines: impl IntoIterator<Item = String>) {
        self.lines.extend(lines);
    }

    /// Keeps the long form of an answer for `more`.
    fn offer_more(&mut self, what: &str, lines: impl Iterator<Item = String>) {
        self.untold = lines.collect();
        self.say(format!("Type more for {what}."));
    }

    fn flush(&mut self) -> Result {
        for line in self.lines.drain(..) {
            writeln!(io::stdout(), "{line}").map_err(Error::Io)?;
        }
        Ok(())
    }

    fn think(&mut self, job: &Job) -> Result<Answer> {
        self.flush()?;
        Ok(job.run(&|| false))
    }

    /// Asks until the reply is one that is not the same in every activity.
    fn ask<C: Copy>(&mut self, question: &str, commands: &Commands<C>) -> Result<Reply<C>> {
        loop {
            self.say(question);
            self.flush()?;
            let line = read_line().map_err(Error::Io)?.ok_or(Error::Quit)?;
            if let Some((command, rest)) = commands.parse(&line) {
                return Ok(Reply::Command(command, rest.to_owned()));
            }
            match COMMON.parse(&line).map(|(command, _)| command) {
                Some(Common::Quit) => return Err(Error::Quit),
                Some(Common::Help) => {
                    self.say("To sow, type a hole from 1 to 7, or a move such as S6. Or type:");
                    self.lines.extend(commands.help().chain(COMMON.help()));
                }
                Some(Common::Rules) => self.lines.extend(words::rules_aloud()),
                Some(Common::More) if self.untold.is_empty() => self.say("There is no more."),
                Some(Common::More) => self.say_list(self.untold.clone()),
                None if line.is_empty() => {}
                None => return Ok(Reply::Other(line)),
            }
        }
    }

    /// Tells the players of a refusal, and passes on only what ends the run.
    fn recover<T>(&mut self, result: Result<T>) -> Result<Option<T>> {
        if let Err(Error::Refused(why)) = result {
            self.say(why);
            return Ok(None);
        }
        result.map(Some)
    }

    /// Puts an action to the session, and tells whatever the board will not show by itself.
    fn act(&mut self, action: Action) -> Result<Outcome> {
        let result = self.session.apply(action);
        // These describe the match before the action, so they may no longer be true.
        self.past_game = None;
        self.review = None;
        self.untold.clear();
        self.tell_notices();
        self.lines.extend(result.iter().flat_map(words::outcome));
        Ok(result?)
    }

    fn tell_notices(&mut self) {
        let notices = self.session.take_notices();
        self.lines.extend(notices.iter().map(words::notice));
        let failure = self.session.save_failure();
        let was_warned = self.is_warned;
        self.is_warned = failure.is_some();
        if !was_warned {
            self.lines.extend(failure);
        }
    }
}

/// `None` at the end of input.
fn read_line() -> io::Result<Option<String>> {
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    let length = input.by_ref().take(MAX_LINE).read_until(b'\n', &mut line)?;
    if length == 0 {
        return Ok(None);
    }
    if length as u64 == MAX_LINE && line.last() != Some(&b'\n') {
        input.skip_until(b'\n')?;
        // The mark keeps the start of a long line from passing as a command.
        line.extend(b" and more");
    }
    Ok(Some(clean(&String::from_utf8_lossy(&line))))
}

/// The hole that a line names, if it can be sown.
fn read_hole(line: &str, position: Position) -> Result<Hole> {
    let line = narrowed(line);
    if !line.contains(|c: char| c.is_ascii_digit()) {
        return Err(sorry(format!("{line:?} is no hole and no command here")));
    }
    let mover = position.mover().unwrap_or(Player::South);
    let played = read_move(line.strip_prefix("sow ").unwrap_or(&line), mover)?;
    position.check(played).map_err(sorry)
}

/// `S6`, or a bare `6` for this player's hole.
fn read_move(text: &str, player: Player) -> Result<Move> {
    let played = if text.starts_with(|c: char| c.is_ascii_digit()) {
        text.parse().map(|hole| Move { player, hole })
    } else {
        text.parse()
    };
    played.map_err(sorry)
}

/// The item of a list that has this number, counting from 1.
fn numbered<'a, T>(list: &'a [T], number: &str) -> Option<&'a T> {
    let number: usize = narrowed(number).parse().ok()?;
    list.get(number.checked_sub(1)?)
}

/// East Asian keyboards type digits at full width.
fn narrowed(text: &str) -> String {
    text.chars().map(narrow).collect()
}
