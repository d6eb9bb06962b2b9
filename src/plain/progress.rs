//! `progress`, and the puzzles and games that it leads to.

use super::{Plain, Result, refused};
use crate::coach::{Practice, Puzzler, Theme};
use crate::game::Name;
use crate::progress::{NextStep, Progress};
use crate::rules::Player;
use crate::session::Action;
use crate::words;

impl Plain {
    /// With no name, the pages are those of the people who are playing.
    pub(super) fn tell_progress(&mut self, name: &str) -> Result {
        self.session.library.refresh();
        let pages = if name.is_empty() {
            let people = self.session.match_().pair().people();
            let names = [people.south, people.north].into_iter().flatten();
            names
                .map(|name| Progress::of(&name, &self.session.library))
                .collect()
        } else {
            Progress::of_all_named(name, &self.session.library)
        };
        if pages.is_empty() {
            return Err(refused(&words::no_page(name)));
        }
        self.say_list(pages.iter().flat_map(page_and_commands).collect());
        Ok(())
    }

    /// `puzzle`, which a theme and then a name may follow.
    pub(super) fn solve_puzzles(&mut self, rest: &str) -> Result {
        let (first, after) = rest.split_once(' ').unwrap_or((rest, ""));
        let (theme, name) = match first.parse::<Theme>() {
            Ok(theme) => (Some(theme), after),
            Err(_) => (None, rest),
        };
        let puzzler = match name {
            "" => Puzzler::Guest,
            name => Puzzler::Person(self.person_called(name, "a theme or a player")?),
        };
        self.practise_and_return(Practice::puzzles(&self.session, puzzler, theme))
    }

    /// Begins a person's next match on the way up against the computer.
    pub(super) fn challenge(&mut self, name: &str) -> Result {
        let name = self.person_called(name, "a player")?;
        let rung = Progress::of(&name, &self.session.library).rung_to_play();
        self.perform(Action::SwitchTo(Box::new(rung.setup(Some(&name)))))
    }

    /// Someone who is playing or has played. Any other word is more likely a slip than a newcomer.
    fn person_called(&self, text: &str, expected: &str) -> Result<Name> {
        let typed = Name::new(Player::South, text);
        let mut people = self.session.people().into_iter();
        let found = people.find(|name| typed.as_ref().is_some_and(|typed| typed.is(name)));
        found.ok_or_else(|| super::sorry(format!("{text:?} is not {expected}")))
    }
}

fn page_and_commands(page: &Progress) -> Vec<String> {
    let name = &page.name;
    let command = |step| match step {
        NextStep::Puzzles(skill) => format!("puzzle {} {name}", skill.theme()),
        NextStep::Play(_) => format!("challenge {name}"),
    };
    let commands: Vec<_> = page.next_steps().into_iter().map(command).collect();
    let mut lines = words::progress_page(page);
    lines.push(format!("To begin, type {}.", commands.join(", or ")));
    lines
}
