//! The board, its turns and its results as lines.

use super::{Error, Plain, Result, narrowed, read_move, sorry};
use crate::coach::Forecast;
use crate::coach::counting::{row, wins};
use crate::game::{Game, Names, Phase, Refusal};
use crate::rules::{Player, Position, Turn};
use crate::store::Preview;
use crate::words;

pub(super) fn which_hole(position: Position, names: &Names) -> String {
    let player = position.mover().unwrap_or(Player::South);
    let name = &names[player];
    let holes = words::legal_holes(position);
    // A guest's name, or a namesake's, already says which seat it is.
    if name.trim_end_matches(')').ends_with(&player.to_string()) {
        format!("{name} to sow. Which hole? {holes}")
    } else {
        format!("{name} ({player}) to sow. Which hole? {holes}")
    }
}

/// The rows of a game as it stands, and its result if it has one.
pub(super) fn board_of(game: &Game, names: &Names) -> Vec<String> {
    let result = words::game_result(game.position(), game.resigned, names);
    let rows = words::rows(game.position(), names).into_iter();
    rows.chain(result.map(|result| result + ".")).collect()
}

impl Plain {
    /// The match, its terms and its board.
    pub(super) fn describe(&mut self) {
        if self.session.is_offering() {
            return;
        }
        let match_ = self.session.match_();
        let names = match_.names();
        let mut lines = vec![words::progress(match_, &names) + "."];
        let is_new = matches!(match_.phase(), Phase::Direction(_)) && !match_.has_history();
        if is_new {
            lines.push(words::setup(&self.session.setup(), &names));
        }
        if let Some(handicap) = match_.position().handicap() {
            lines.push(words::targets(handicap, &names));
        }
        if is_new && !self.session.setup().is_as_recorded() {
            lines.push("Type options to change that, players for another pair, or reset for the game as recorded.".to_owned());
        } else if let Phase::Turn(_) = match_.phase() {
            lines.extend(words::conditions(match_.position()));
        }
        self.say_each(lines);
        self.show_board();
    }

    pub(super) fn show_board(&mut self) {
        let match_ = self.session.match_();
        let names = match_.names();
        if !matches!(match_.phase(), Phase::Direction(_)) {
            self.say_each(board_of(match_.game(), &names));
        }
        let Some(ending) = self.session.ending() else {
            return;
        };
        self.say_each(words::ending(&ending, &names));
        if let Some(player) = ending.outmatched {
            self.say(words::outmatched(player, &names) + " Type set handicap sliding.");
        }
    }

    pub(super) fn tell_last_turns(&mut self, count: usize) {
        let game = self.session.match_().game();
        let names = self.session.match_().names();
        let turns = game.turns().zip(game.entries());
        for (turn, entry) in turns.skip(game.entries().len() - count) {
            let told = words::played(&turn, entry.is_hinted, &names);
            self.lines.extend(told);
        }
        self.show_board();
    }

    pub(super) fn retell_last_turn(&mut self) -> Result {
        let match_ = self.session.match_();
        let turn = match_.game().last_turn().ok_or(Refusal::NothingPlayed)?;
        self.lines.extend(words::handfuls(&turn));
        self.say(words::turn(&turn, &match_.names()));
        Ok(())
    }

    /// What pointing at one of the mover's holes shows on the board, for a player with no help.
    pub(super) fn tell_handful(&mut self, hole: &str) -> Result {
        let match_ = self.session.match_();
        let position = match_.position();
        let played = read_move(&narrowed(hole), match_.sower()?)?;
        position.check(played).map_err(sorry)?;
        if let Some(forecast) = Forecast::of(position, played, Preview::FirstHandful) {
            self.say_together(words::forecast(&forecast, &match_.names()));
        }
        Ok(())
    }

    /// Each hole's gain and the biggest threat, or one hole in full.
    pub(super) fn preview(&mut self, hole: &str) -> Result {
        let match_ = self.session.match_();
        let position = match_.position();
        let names = match_.names();
        let mover = match_.sower()?;
        let forecast = |played| Forecast::of(position, played, Preview::WholeTurn);
        let told = |turn: Turn| Some(words::forecast(&forecast(turn.played())?, &names).join(" "));
        if hole.is_empty() {
            self.say(words::gains(position));
            let threat =
                row(position, mover.other()).max_by_key(|turn| (wins(turn), turn.banked()));
            self.lines.extend(threat.and_then(told));
            let turns = row(position, mover).chain(row(position, mover.other()));
            self.offer_more("every hole of both rows", turns.filter_map(told));
            return Ok(());
        }
        let played = read_move(&narrowed(hole), mover)?;
        let forecast = forecast(played).ok_or(Error::Refused(format!("{played} is empty.")))?;
        self.say_together(words::forecast(&forecast, &names));
        self.offer_more("each relay", words::handfuls(forecast.turn()).into_iter());
        Ok(())
    }
}
