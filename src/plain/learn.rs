//! The tutorial.

use super::telling::which_hole;
use super::words::{self, Word};
use super::{Plain, Reply, Talk};
use crate::lessons::{FAREWELL, LESSONS, Lesson};
use crate::narrate;

impl Plain<'_> {
    pub(super) fn learn(&mut self) -> Talk {
        let mut index = 0;
        while let Some(lesson) = LESSONS.get(index) {
            self.say(format!(
                "Lesson {} of {}: {}.",
                index + 1,
                LESSONS.len(),
                lesson.title
            ));
            match self.lesson(lesson)? {
                Word::Back => return Ok(()),
                Word::Undo => index = index.saturating_sub(1),
                _ => index += 1,
            }
        }
        self.say(FAREWELL);
        Ok(())
    }

    /// Asks until the lesson is done or left, and gives the way to go from it.
    fn lesson(&mut self, lesson: &Lesson) -> Talk<Word> {
        let (start, names) = (lesson.start(), narrate::seats());
        let board = [narrate::conditions(start), narrate::rows(start).into()].concat();
        self.lines.extend(board.clone());
        self.say(format!("{} {}", lesson.task, lesson.advice));
        loop {
            let line = match self.ask(&which_hole(start, &names), &words::LESSON)? {
                Reply::Word(Word::Board, _) => {
                    self.lines.extend(board.clone());
                    continue;
                }
                Reply::Word(Word::Hint, _) => {
                    self.lines.extend(
                        lesson
                            .solution()
                            .map(|turn| format!("Try {}.", turn.played())),
                    );
                    continue;
                }
                Reply::Word(word, _) => return Ok(word),
                Reply::Other(line) => line,
            };
            let Some(turn) = self
                .read_hole(&line, start)
                .and_then(|hole| start.trace(hole).ok())
            else {
                continue;
            };
            if let Some(reason) = lesson.objection(&turn) {
                self.say(reason + " Try again.");
                continue;
            }
            self.lines.extend(narrate::laps(&turn));
            self.say(format!("{} {}", lesson.outcome, lesson.moral));
            return Ok(Word::Next);
        }
    }
}
