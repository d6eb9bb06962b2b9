//! `clue` and `hint`, in a match.

use super::{Plain, Result};
use crate::coach::counting::is_short;
use crate::coach::{Answer, Hint, Job, Walkthrough};
use crate::game::Refusal;
use crate::rules::Move;
use crate::session::Action;
use crate::solver::Analysis;
use crate::words;

impl Plain {
    pub(super) fn tell_clue(&mut self) -> Result {
        let position = self.session.match_().position();
        let analysis = self.mark_and_search(Job::Hint(position))?;
        let names = self.session.match_().names();
        self.say_together(words::clue(Hint::of(&analysis).as_ref(), &names));
        Ok(())
    }

    pub(super) fn tell_hint(&mut self) -> Result {
        let position = self.session.match_().position();
        let player = self.session.match_().at_keyboard();
        // Without targets, proving every hole for `more` would keep the player waiting.
        let job = if position.has_targets() {
            Job::Analyse(position)
        } else {
            Job::Hint(position)
        };
        let analysis = self.mark_and_search(job)?;
        let hint = Hint::of(&analysis);
        let names = self.session.match_().names();
        self.say_together(words::hint(hint.as_ref(), &names));

        let mut lines = Vec::new();
        if let Some(turn) = hint.as_ref().map(Hint::turn_to_count)
            && is_short(turn)
        {
            for picture in Walkthrough::all(turn.clone()) {
                lines.push(words::walkthrough(&picture, &names));
            }
        }
        for &(hole, verdict) in &analysis.holes {
            lines.push(format!(
                "{} {}.",
                Move { player, hole },
                words::verdict(verdict)
            ));
        }
        if !analysis.line.is_empty() {
            lines.push(format!(
                "Best play would go {}.",
                words::moves(&analysis.line)
            ));
        }
        self.offer_more("the counting, every hole, and best play", lines.into_iter());
        Ok(())
    }

    /// The turn is marked before anything is said, so that no crash can leave a hint unmarked.
    fn mark_and_search(&mut self, job: Job) -> Result<Analysis> {
        self.act(Action::Hint)?;
        match self.think(&job)? {
            Answer::Analysis(analysis) | Answer::Verdicts { analysis, .. } => Ok(analysis),
            _ => Err(Refusal::GameOver.into()),
        }
    }
}
