//! The help that has been asked for in this turn: first a clue, and then the hole.

use crate::coach::counting::is_short;
use crate::coach::{Answer, Hint, Job, Walkthrough};
use crate::rules::{Position, Turn};
use crate::ui::command::{Binding, Command};
use crate::ui::context::Context;
use crate::ui::widgets::{Part, Tabletop};
use crate::words;

/// A hint belongs to one position, so it cannot outlive its turn.
#[derive(Default)]
pub struct Hinting(Option<Asked>);

struct Asked {
    position: Position,
    stage: Stage,
    /// The best that is known so far.
    hint: Option<Hint>,
    is_final: bool,
}

enum Stage {
    Clue,
    Hole,
    /// The board shows one handful of the turn that the hint is about.
    Counting(Walkthrough),
}

impl Hinting {
    fn current(&self, cx: &Context) -> Option<&Asked> {
        let match_ = cx.match_();
        let is_current = |asked: &&Asked| asked.position == match_.position();
        self.0.as_ref().filter(is_current)
    }

    pub fn is_shown(&self, cx: &Context) -> bool {
        self.current(cx).is_some()
    }

    /// The first time gives the clue, and any later time the hole.
    pub fn ask(&mut self, cx: &Context) {
        let position = cx.match_().position();
        match &mut self.0 {
            Some(asked) if asked.position == position => asked.stage = Stage::Hole,
            _ => {
                self.0 = Some(Asked {
                    position,
                    stage: Stage::Clue,
                    hint: None,
                    is_final: false,
                });
            }
        }
    }

    /// The hint, once it has named its hole.
    fn named(&self, cx: &Context) -> Option<&Hint> {
        let asked = self.current(cx)?;
        match asked.stage {
            Stage::Clue => None,
            Stage::Hole | Stage::Counting(_) => asked.hint.as_ref(),
        }
    }

    /// The turn that the hint has named.
    pub fn turn(&self, cx: &Context) -> Option<&Turn> {
        self.named(cx).map(|hint| &hint.turn)
    }

    /// Shows the next handful, and says whether there is a turn that is short enough to count.
    pub fn count_on(&mut self, cx: &Context) -> bool {
        let Some(turn) = self.turn_to_count(cx).cloned() else {
            return false;
        };
        if let Some(asked) = &mut self.0 {
            asked.stage = match &asked.stage {
                Stage::Counting(picture) => picture.next().map_or(Stage::Hole, Stage::Counting),
                Stage::Clue | Stage::Hole => Stage::Counting(Walkthrough::new(turn)),
            };
        }
        true
    }

    fn turn_to_count(&self, cx: &Context) -> Option<&Turn> {
        Some(self.named(cx)?.turn_to_count()).filter(|turn| is_short(turn))
    }

    pub fn job(&self, cx: &Context) -> Option<Job> {
        let asked = self.current(cx).filter(|asked| !asked.is_final)?;
        Some(Job::Hint(asked.position))
    }

    pub fn on_answer(&mut self, answer: &Answer) {
        if let (Some(asked), Answer::Verdicts { analysis, is_final }) = (&mut self.0, answer) {
            asked.hint = Hint::of(analysis);
            asked.is_final = *is_final;
        }
    }

    pub fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let Some(turn) = self.turn(cx) else {
            let label = if self.is_shown(cx) {
                "which hole"
            } else {
                "hint"
            };
            return vec![
                Command::Hint
                    .in_footer(label)
                    .when(cx.match_().sower().is_ok()),
            ];
        };
        let again = match (
            self.current(cx).map(|asked| &asked.stage),
            self.turn_to_count(cx),
        ) {
            (Some(Stage::Counting(_)), _) => "count on".to_owned(),
            (_, Some(short)) => format!("count {}", short.played()),
            (_, None) => format!("watch {}", turn.played()),
        };
        vec![
            Command::Again.in_footer(again),
            Command::BestPlay.in_menu("watch best play"),
        ]
    }

    /// Puts the marks and the words of this stage on the board.
    pub fn show(&self, cx: &Context, tabletop: &mut Tabletop) {
        let Some(asked) = self.current(cx) else {
            return;
        };
        let hint = asked.hint.as_ref();
        let names = cx.names();
        let sentences = match &asked.stage {
            _ if hint.is_none() && !asked.is_final => vec!["Working it out...".to_owned()],
            Stage::Clue => {
                tabletop.board.marks = hint.map(Hint::clue_marks).unwrap_or_default();
                words::clue(hint, &names)
            }
            Stage::Hole => {
                tabletop.board.marks = hint.map(Hint::marks).unwrap_or_default();
                words::hint(hint, &names)
            }
            Stage::Counting(picture) => {
                let player = picture.turn().played().player;
                tabletop.board.counts = picture.counts();
                tabletop.board.marks = picture.marks();
                tabletop.board.cursor = None;
                tabletop.board.mover = Some(player);
                tabletop.status = Some((player, "would sow"));
                vec![words::walkthrough(picture, &names)]
            }
        };
        tabletop.message = Part::sentences(sentences);
    }

    /// A clue stays while the player looks for the hole, and the hole only until they look elsewhere.
    pub fn on_pointing(&mut self) {
        self.0.take_if(|asked| !matches!(asked.stage, Stage::Clue));
    }
}
