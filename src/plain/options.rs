//! `options`, `set` and `rename`.

use super::{Plain, Result, refused, sorry};
use crate::game::text::comparable;
use crate::game::{Edit, Name, OPTIONS, Pair, Setup};
use crate::rules::Player;
use crate::session::{Action, Outcome};
use crate::words;

/// More names than this are too many to listen to.
const MOST_NAMES: usize = 8;

/// The value of each of the [`OPTIONS`], in their order.
fn values(setup: &Setup) -> [String; OPTIONS.len()] {
    let (pair, word) = (setup.pair(), |seat: Player| seat.to_string().to_lowercase());
    [
        pair.name(Player::South),
        pair.name(Player::North),
        setup.computer.map_or("none".to_owned(), word),
        setup.level.to_string(),
        setup.handicap.to_string(),
        setup.best_of.map_or("none".to_owned(), |it| it.to_string()),
        word(setup.starter),
        setup.readings.capture.to_string(),
        setup.readings.goal.to_string(),
    ]
}

/// The player that a seat's word or a name stands for.
pub(super) fn seat_of(text: &str, pair: &Pair) -> Option<Player> {
    let is_named = |&seat: &Player| comparable(&pair.name(seat)) == comparable(text);
    let named = Player::BOTH.into_iter().find(is_named);
    named.or(text.parse().ok())
}

impl Plain {
    pub(super) fn list_options(&mut self) {
        self.say("Type set, an option and its value, as in set handicap sliding.");
        for ((word, takes), now) in OPTIONS.into_iter().zip(values(&self.session.setup())) {
            let takes = takes.replace('|', ", ");
            self.say(format!("  {word} takes {takes}. Now: {now}."));
        }
        let names = self.session.library.listing().names();
        let names: Vec<_> = names.take(MOST_NAMES).map(Name::as_str).collect();
        if !names.is_empty() {
            self.say(format!("Earlier players: {}.", names.join(", ")));
        }
    }

    pub(super) fn set(&mut self, line: &str) -> Result {
        let (word, value) = line.split_once(' ').unwrap_or((line, ""));
        let is_meant = |(option, _): &(&str, _)| option.eq_ignore_ascii_case(word);
        let usage = "Type set, an option and its value. Type options for the list.";
        let index = OPTIONS.iter().position(is_meant).ok_or(refused(usage))?;
        let edit = Edit::parse(word, value).map_err(sorry)?;
        let may_mean_rename = matches!(edit, Edit::Person(_, Some(_)));
        let old_handicap = self.session.setup().first_handicap();
        if self.act(Action::SetUp(vec![edit]))? != Outcome::Changed {
            if may_mean_rename {
                self.say("To correct a name instead, type undo, and then use rename.");
            }
            self.describe();
            return Ok(());
        }
        let (setup, option) = (self.session.setup(), words::capitalised(OPTIONS[index].0));
        self.say(format!("{option}: {}.", values(&setup)[index]));
        if let Some(new) = setup.first_handicap()
            && Some(new) != old_handicap
            && !self.session.match_().is_mid_game()
        {
            self.say(words::targets(new, &setup.pair().names()));
        }
        Ok(())
    }

    pub(super) fn rename(&mut self, line: &str) -> Result {
        let pair = self.session.match_().pair();
        let mut splits = line.match_indices(' ').map(|(at, _)| line.split_at(at));
        let found = splits.find_map(|(who, name)| Some((seat_of(who, &pair)?, name)));
        let usage = "Type rename, a seat and the right name, as in rename south Nimal.";
        let (seat, name) = found.ok_or(refused(usage))?;
        self.act(Action::Rename(seat, name.to_owned()))?;
        let name = self.session.match_().pair().name(seat);
        self.say(format!("{seat} is {name}, in every game of this match."));
        Ok(())
    }
}
