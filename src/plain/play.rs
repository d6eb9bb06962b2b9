//! The match: its questions, and what each reply does.

use super::commands::{self, InMatch};
use super::{Plain, Reply, Result, read_hole, sorry};
use crate::coach::{Answer, Job, Practice};
use crate::game::{Edit, Phase, Refusal, Undone};
use crate::session::{Action, Outcome};
use crate::words;

/// An action that waits for a yes, and the question that asks for it.
pub(super) type Confirmation = (Action, String);

impl Plain {
    pub(super) fn play(&mut self) -> Result {
        self.describe();
        let mut waiting: Option<Confirmation> = None;
        loop {
            if let Some(job) = Job::for_computer(&self.session)
                && let Answer::Move(Some(hole)) = self.think(&job)?
            {
                self.perform(Action::ComputerSows(hole))?;
                continue;
            }
            let reply = self.ask_and_act(waiting);
            waiting = self.recover(reply)?.flatten();
        }
    }

    /// Asks one question. The reply may call for a confirmation, which is then the next question.
    fn ask_and_act(&mut self, waiting: Option<Confirmation>) -> Result<Option<Confirmation>> {
        let (action, question) = waiting.unzip();
        let question = question.unwrap_or_else(|| self.question());
        match (self.ask(&question, &commands::MATCH)?, action) {
            (Reply::Command(InMatch::Yes, _), Some(action)) => self.perform(action)?,
            (Reply::Command(InMatch::No, _), Some(_)) => self.say("Nothing has changed."),
            (Reply::Command(command, rest), _) => return self.handle(command, &rest),
            // After a slip of the fingers, the next yes must not answer some other question.
            (Reply::Other(line), Some(action)) if !line.contains(char::is_numeric) => {
                self.say(format!("{line:?} is not yes or no."));
                return Ok(Some((action, question)));
            }
            (Reply::Other(line), _) => self.answer(&line)?,
        }
        Ok(None)
    }

    fn question(&self) -> String {
        let (match_, names) = (self.session.match_(), self.session.match_().names());
        match match_.phase() {
            _ if self.session.is_offering() => {
                let progress = words::progress(match_, &names);
                format!("Resume {progress}? Type yes or no.")
            }
            Phase::Direction(player) => format!(
                "{} starts. Which direction? Neither is better. Type ccw (anticlockwise) or cw (clockwise).",
                names[player]
            ),
            Phase::Turn(_) => super::telling::which_hole(match_.position(), &names),
            Phase::Won(_) => "Type rematch, review, undo or quit.".to_owned(),
        }
    }

    /// A line that is no command answers the question that was asked.
    fn answer(&mut self, line: &str) -> Result {
        let match_ = self.session.match_();
        let action = match match_.phase() {
            _ if self.session.is_offering() => Err(sorry(format!("{line:?} is not yes or no")))?,
            Phase::Direction(_) => Action::ChooseDirection(line.parse().map_err(sorry)?),
            Phase::Turn(_) | Phase::Won(_) => Action::Sow(read_hole(line, match_.position())?),
        };
        self.perform(action)
    }

    fn handle(&mut self, command: InMatch, rest: &str) -> Result<Option<Confirmation>> {
        use InMatch::*;
        let is_offer = self.session.is_offering();
        match command {
            Yes | Resume if is_offer => self.perform(Action::Resume)?,
            No if is_offer => self.perform(Action::NewMatch)?,
            Yes | No => self.say("That was not a yes-or-no question. Type help for the commands."),
            Resume => self.say("Nothing has changed. To resume a saved match, type matches."),
            Board if is_offer => self.show_board(),
            Board => self.describe(),
            Last => self.retell_last_turn()?,
            Preview if is_offer => self.say(Refusal::OfferIsOpen),
            Preview => self.preview(rest)?,
            Hint => self.perform(Action::Hint)?,
            Undo => self.perform(Action::Undo)?,
            Redo => self.perform(Action::Redo)?,
            Resign => return self.ask_to_resign(rest).map(Some),
            Rematch => self.perform(Action::Rematch)?,
            New => self.perform(Action::NewMatch)?,
            Options => self.list_options(),
            Set => self.set(rest)?,
            Rename => self.rename(rest)?,
            Swap => self.perform(Action::SetUp(vec![Edit::SwapSeats]))?,
            Reset => self.perform(Action::SetUp(Edit::RESET.into()))?,
            Replay => self.replay(rest)?,
            Review => self.review(rest)?,
            Try => self.try_again(rest)?,
            Variation => self.follow_variation(rest)?,
            TakeOver => self.take_over(rest)?,
            Record => self.print_record(rest)?,
            Matches => self.list_matches(rest),
            Standings => self.list_standings(rest),
            Open => {
                let id = self.row(rest)?.id;
                self.perform(Action::Open(id))?;
            }
            Delete => return self.ask_to_delete(rest).map(Some),
            Restore => self.perform(Action::Restore)?,
            Puzzle => {
                let theme = (!rest.is_empty()).then(|| rest.parse().map_err(sorry));
                let puzzles = Practice::puzzles(&mut self.session, None, theme.transpose()?);
                self.practise_and_return(puzzles)?;
            }
            Learn => self.practise_and_return(Practice::tutorial(0))?,
        }
        Ok(None)
    }

    fn ask_to_resign(&self, who: &str) -> Result<Confirmation> {
        let likely = who.is_empty().then(|| self.session.match_().at_keyboard());
        let player = likely.or(super::options::seat_of(who, &self.session.match_().pair()));
        let player = player.ok_or_else(|| sorry(format!("{who:?} is not playing")))?;
        self.session.check(&Action::Resign(player))?;
        let question = words::resign_question(&self.session.match_().names()[player]);
        Ok((Action::Resign(player), question + " Type yes or no."))
    }

    /// Acts, and tells what came of it.
    pub(super) fn perform(&mut self, action: Action) -> Result {
        match self.act(action)? {
            Outcome::GameReady | Outcome::NewMatch | Outcome::Copied | Outcome::Changed => {
                self.describe();
            }
            Outcome::Sown(_) => self.tell_last_turns(1),
            Outcome::Redone(turns) => self.tell_last_turns(turns.len()),
            Outcome::Undone(Undone::NewGame) => self.describe(),
            Outcome::Undone(_) | Outcome::BackToLastMatch | Outcome::Resigned => self.show_board(),
            Outcome::Hinted => {
                let job = Job::Analyse(self.session.match_().position());
                if let Answer::Analysis(analysis) = self.think(&job)? {
                    self.tell_hint(&analysis);
                }
            }
            Outcome::Deleted => self.say("Type restore to bring it back."),
            Outcome::Restored => {}
        }
        Ok(())
    }
}
