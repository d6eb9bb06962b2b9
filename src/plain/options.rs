//! `players`, `options`, `set` and `rename`.

use super::{Plain, Result, numbered, refused, sorry};
use crate::game::text::comparable;
use crate::game::{Edit, Name, OPTIONS, Pair, Setup};
use crate::rules::Player;
use crate::session::{Action, Outcome};
use crate::words;

/// More names than this are too many to listen to.
const MOST_NAMES: usize = 8;

/// The value of each of the [`OPTIONS`], in their order.
fn values(setup: &Setup) -> [String; OPTIONS.len()] {
    let pair = setup.pair();
    [
        pair.name(Player::South),
        pair.name(Player::North),
        setup.computer.map_or("none".to_owned(), word),
        setup.level.to_string(),
        setup.handicap.to_string(),
        setup
            .best_of
            .map_or("none".to_owned(), |games| games.to_string()),
        word(setup.starter),
        setup.readings.capture.to_string(),
        setup.readings.goal.to_string(),
    ]
}

/// A seat, as it is typed.
fn word(seat: Player) -> String {
    seat.to_string().to_lowercase()
}

/// The player that a seat's word or a name stands for.
pub(super) fn seat_of(text: &str, pair: &Pair) -> Option<Player> {
    let is_named = |&seat: &Player| comparable(&pair.name(seat)) == comparable(text);
    let named = Player::BOTH.into_iter().find(is_named);
    named.or(text.parse().ok())
}

impl Plain {
    pub(super) fn list_or_choose_players(&mut self, number: &str) -> Result {
        if number.is_empty() || self.on_offer.is_empty() {
            self.session.library.refresh();
            self.on_offer = self.session.recent_setups();
        }
        if !number.is_empty() {
            let usage = "Add a number from the list. Type players to hear it.";
            let setup = numbered(&self.on_offer, number)
                .ok_or(refused(usage))?
                .clone();
            self.on_offer.clear();
            return self.perform(Action::SwitchTo(Box::new(setup)));
        }
        for (number, setup) in (1..).zip(&self.on_offer) {
            let label = words::setup_on_offer(setup, &setup.pair().names());
            self.lines.push(format!("{number}. {label}."));
        }
        self.say("Type players and a number, or options to seat someone else.");
        Ok(())
    }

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
        let (option, value) = line.split_once(' ').unwrap_or((line, ""));
        let is_meant = |(known, _): &(&str, _)| known.eq_ignore_ascii_case(option);
        let usage = "Type set, an option and its value. Type options for the list.";
        let index = OPTIONS.iter().position(is_meant).ok_or(refused(usage))?;
        let edits = vec![Edit::parse(option, value).map_err(sorry)?];
        let before = self.session.setup();
        if self.act(Action::SetUp(edits.clone()))? != Outcome::Changed {
            if let [Edit::Person(_, Some(_))] = edits[..] {
                self.say("To correct a name instead, type undo, and then use rename.");
            }
            self.describe();
            return Ok(());
        }

        let setup = self.session.setup();
        let names = setup.pair().names();
        let option = words::capitalised(OPTIONS[index].0);
        self.say(format!("{option}: {}.", values(&setup)[index]));
        if let Some(new) = setup.first_handicap()
            && Some(new) != before.first_handicap()
            && !self.session.match_().is_mid_game()
        {
            self.say(words::targets(new, &names));
        }
        if let Some(seat) = setup.start_to_offer(&before, &edits) {
            let command = format!("set first {}", word(seat));
            self.say(format!(
                "To let {} start every game too, type {command}.",
                names[seat]
            ));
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
