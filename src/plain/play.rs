//! The match: its questions, and what each reply does.

use super::commands::{self, InMatch};
use super::{Plain, Reply, Result, read_hole, sorry};
use crate::coach::{Answer, Job, Practice};
use crate::game::{Edit, Phase, Refusal, Undone};
use crate::session::{Action, Outcome};
use crate::words;

/// An action that waits for a yes, and the question that asks for it.
pub(super) struct Confirmation {
    pub action: Action,
    pub question: String,
}

impl Plain {
    pub(super) fn play(&mut self) -> Result {
        self.describe();
        let mut waiting: Option<Confirmation> = None;
        loop {
            if let Some(job) = Job::computers_decision(&self.session)
                && let Answer::Decision(Some(decision)) = self.think(&job)?
            {
                if decision.is_guess {
                    self.say(words::COMPUTER_GUESSED);
                }
                self.perform(Action::ComputerSows(decision.hole))?;
                continue;
            }
            let reply = self.ask_and_act(waiting);
            waiting = self.recover(reply)?.flatten();
        }
    }

    /// Asks one question. The reply may call for a confirmation, which is then the next question.
    fn ask_and_act(&mut self, waiting: Option<Confirmation>) -> Result<Option<Confirmation>> {
        let question = match &waiting {
            Some(waiting) => waiting.question.clone(),
            None => self.question(),
        };
        match (self.ask(&question, &commands::MATCH)?, waiting) {
            (Reply::Command(InMatch::Yes, _), Some(waiting)) => self.perform(waiting.action)?,
            (Reply::Command(InMatch::No, _), Some(_)) => self.say("Nothing has changed."),
            (Reply::Command(command, rest), _) => return self.handle(command, &rest),
            // After a slip of the fingers, the next yes must not answer some other question.
            (Reply::Other(line), Some(waiting)) if !line.contains(char::is_numeric) => {
                self.say(format!("{line:?} is not yes or no."));
                return Ok(Some(waiting));
            }
            (Reply::Other(line), _) => self.answer(&line)?,
        }
        Ok(None)
    }

    fn question(&self) -> String {
        let match_ = self.session.match_();
        let names = match_.names();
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
        if self.session.is_offering() {
            return Err(sorry(format!("{line:?} is not yes or no")));
        }
        let action = match match_.phase() {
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
            Handful | Preview if is_offer => self.say(Refusal::OfferIsOpen),
            Handful => self.tell_handful(rest)?,
            Preview => self.preview(rest)?,
            Clue => self.tell_clue()?,
            Hint => self.tell_hint()?,
            Undo => self.perform(Action::Undo)?,
            Redo => self.perform(Action::Redo)?,
            Resign => return self.ask_to_resign(rest).map(Some),
            Rematch => self.perform(Action::Rematch)?,
            New => self.perform(Action::NewMatch)?,
            Players => self.list_or_choose_players(rest)?,
            Position => self.perform(self.session.play_from(rest)?)?,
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
            Progress => self.tell_progress(rest)?,
            Challenge => self.challenge(rest)?,
            Puzzle => self.solve_puzzles(rest)?,
            Learn => self.practise_and_return(Practice::resume_tutorial(&self.session))?,
        }
        Ok(None)
    }

    fn ask_to_resign(&self, who: &str) -> Result<Confirmation> {
        let match_ = self.session.match_();
        let player = if who.is_empty() {
            match_.at_keyboard()
        } else {
            let named = super::options::seat_of(who, &match_.pair());
            named.ok_or_else(|| sorry(format!("{who:?} is not playing")))?
        };
        let action = Action::Resign(player);
        self.session.check(&action)?;
        let question = words::resign_question(&match_.names()[player]) + " Type yes or no.";
        Ok(Confirmation { action, question })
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
            Outcome::Deleted => self.say("Type restore to bring it back."),
            Outcome::Hinted | Outcome::Restored => {}
        }
        Ok(())
    }
}
