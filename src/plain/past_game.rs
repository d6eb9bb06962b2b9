//! Looking back on a game: `replay` and `review`, and what can be done from one of its turns.

use super::options::seat_of;
use super::telling::board_of;
use super::{Plain, Result, narrowed, refused};
use crate::coach::{Answer, PastGame, Practice};
use crate::game::Refusal;
use crate::solver::Review;
use crate::words;

fn read_number(text: &str, what: &str, most: usize) -> Result<usize> {
    let usage = format!("Add the number of a {what}, from 1 to {most}.");
    match narrowed(text).parse() {
        Ok(number) if (1..=most).contains(&number) => Ok(number),
        _ if most == 0 => Err(Refusal::NothingPlayed.into()),
        _ => Err(refused(&usage)),
    }
}

/// What comes before a closing `game N`, and the N. A record's own `[Game "Chonka"]` is none.
fn split_off_game(arguments: &str) -> (&str, Option<&str>) {
    if let Some(start) = arguments.to_ascii_lowercase().rfind("game") {
        let number = arguments[start + "game".len()..].trim();
        if number.chars().all(char::is_alphanumeric) {
            return (arguments[..start].trim(), Some(number));
        }
    }
    (arguments.trim(), None)
}

/// The game with this index, counting through one match after another.
fn nth_game(matches: &[PastGame], mut index: usize) -> Option<PastGame> {
    for past in matches {
        let games = past.match_.game_number();
        if index < games {
            return Some(past.with_index(index));
        }
        index -= games;
    }
    None
}

impl Plain {
    /// The game that `[MATCH] [game N]` names, or that is typed out. Later commands refer to it.
    fn look_back(&mut self, arguments: &str) -> Result<PastGame> {
        let (source, game) = split_off_game(arguments);
        let row = narrowed(source);
        let matches = if row.is_empty() {
            vec![PastGame::latest(self.session.match_())?]
        } else if row.chars().all(|letter| letter.is_ascii_digit()) {
            let id = self.row(&row)?.id;
            vec![PastGame::saved(&self.session, &id)?]
        } else {
            PastGame::read_all(source)?
        };
        let games = matches.iter().map(|past| past.match_.game_number()).sum();
        if game.is_none() && matches.len() > 1 {
            self.say(format!(
                "That holds {games} games, by more than one pair of players. This is the last pair's. \
                 For another, type it again and add a game's number, as in game 1."
            ));
        }
        let past_game = match game {
            Some(number) => nth_game(&matches, read_number(number, "game", games)? - 1),
            None => matches.last().cloned(),
        };
        let past_game = past_game.ok_or(Refusal::NothingPlayed)?;
        self.look_at(&past_game);
        Ok(past_game)
    }

    fn look_at(&mut self, past_game: &PastGame) {
        self.past_game = Some(past_game.clone());
        self.review = None;
    }

    fn last_looked_at(&mut self) -> Result<PastGame> {
        match self.past_game.clone() {
            Some(past_game) => Ok(past_game),
            None => self.look_back(""),
        }
    }

    pub(super) fn replay(&mut self, arguments: &str) -> Result {
        let past_game = self.look_back(arguments)?;
        let names = past_game.names();
        let best_of = past_game.match_.score().best_of;
        let label = words::game_label(past_game.index + 1, best_of);
        self.say(format!("{} v {}, {label}.", names.south, names.north));
        self.retell(&past_game, 0);
        Ok(())
    }

    /// Tells a game from the turn with this index to its end.
    fn retell(&mut self, past_game: &PastGame, from: usize) {
        let game = past_game.game();
        let names = past_game.names();
        let braced = |comment: &String| format!("{{{comment}}}");
        self.say_each(words::conditions(game.start()));
        if from == 0 {
            self.say_each(game.comments.iter().map(braced));
        }
        for ((turn, entry), number) in game.turns().zip(game.entries()).zip(1..).skip(from) {
            let told = words::played(&turn, entry.is_hinted, &names).join(" ");
            self.say(format!("{number}. {told}"));
            self.say_each(entry.comments.iter().map(braced));
            if past_game.variations(number - 1).next().is_some() {
                self.say(format!(
                    "Type variation {number} for other turns from there."
                ));
            }
        }
        self.say_each(board_of(game, &names));
    }

    /// Tells each variation of a turn. Later commands refer to the last.
    pub(super) fn follow_variation(&mut self, number: &str) -> Result {
        let (past_game, turns) = self.turn_named(number)?;
        let lines: Vec<_> = past_game.variations(turns).collect();
        for line in &lines {
            self.retell(line, turns);
        }
        self.look_at(lines.last().ok_or(Refusal::NoVariation)?);
        Ok(())
    }

    fn reviewed(&mut self, past_game: &PastGame) -> Result<Review> {
        if self.review.is_none()
            && !past_game.game().entries().is_empty()
            && let Answer::Review { review, .. } = self.think(&past_game.review_job())?
        {
            self.review = Some(review);
        }
        Ok(self.review.clone().ok_or(Refusal::NothingPlayed)?)
    }

    pub(super) fn review(&mut self, arguments: &str) -> Result {
        let past_game = self.look_back(arguments)?;
        let review = self.reviewed(&past_game)?;
        let names = past_game.names();
        self.say_together(words::headline(&review, past_game.game(), &names));
        let people = past_game.people().into_iter();
        let choices = Vec::from_iter(people.map(|seat| &*names[seat])).join(", or try ");
        self.say(format!("Whose game shall we look at? Type try {choices}."));
        if let Some(index) = review.turning_point() {
            self.say(format!("To go back to that turn, type try {}.", index + 1));
        }
        let costs = (0..review.turns.len()).map(|index| {
            let cost = words::turn_cost(&review, index, &names).join(" ");
            format!("Turn {}: {cost}", index + 1)
        });
        self.offer_more("what every turn cost", costs);
        Ok(())
    }

    /// The game last looked at, and the turns that came before the one with this number.
    fn turn_named(&mut self, number: &str) -> Result<(PastGame, usize)> {
        let past_game = self.last_looked_at()?;
        let number = read_number(number, "turn", past_game.game().entries().len())?;
        Ok((past_game, number - 1))
    }

    /// With no player and no turn, it is the game of whoever has most to learn.
    pub(super) fn try_again(&mut self, player_or_turn: &str) -> Result {
        let past_game = self.last_looked_at()?;
        let player = match player_or_turn {
            "" => past_game.people().first().copied(),
            text => seat_of(text, &past_game.pair()),
        };
        let practice = match player {
            Some(seat) => Practice::review(past_game.clone(), &self.reviewed(&past_game)?, seat),
            None => {
                let (_, turns) = self.turn_named(player_or_turn)?;
                Practice::retry(&past_game, turns)?
            }
        };
        self.practise_and_return(practice)
    }

    pub(super) fn take_over(&mut self, number: &str) -> Result {
        let (past_game, turns) = self.turn_named(number)?;
        self.perform(past_game.take_over(turns))
    }
}
