//! The saved matches, by their numbers in the list, and the standings.

use super::play::Confirmation;
use super::{Plain, Result, numbered, refused};
use crate::game::Refusal;
use crate::session::Action;
use crate::store::{Listing, Standing, Summary, record};
use crate::words;

impl Plain {
    fn read_listing(&mut self) -> Listing {
        self.session.library.refresh();
        self.session.library.listing().clone()
    }

    pub(super) fn list_matches(&mut self, name: &str) {
        let listing = self.read_listing();
        let line = |(number, summary)| format!("{number}. {}.", words::summary(summary));
        let lines: Vec<_> = listing.rows_of(name).into_iter().map(line).collect();
        if lines.is_empty() {
            self.say(words::empty_list(&listing, name));
        } else {
            self.say_list(lines);
            self.say("Type open, replay, review, record or delete, and a number.");
        }
        self.listed = Some(listing.matches);
    }

    pub(super) fn list_standings(&mut self, name: &str) {
        let listing = self.read_listing();
        let standings = listing.standings_of(name);
        if standings.is_empty() {
            return self.say(words::no_standings(&listing));
        }
        let line = |standing: &Standing| {
            let names = standing.pair.names();
            let form = words::recent_form(standing, &names);
            format!("{}. {form}", words::standing_line(standing, &names))
        };
        self.say_list(standings.iter().map(line).collect());
    }

    /// The match that had this number when the list was last heard, as it stands now.
    pub(super) fn row(&mut self, number: &str) -> Result<Summary> {
        let now = self.read_listing().matches;
        let listed = self.listed.get_or_insert_with(|| now.clone());
        let usage = "Add the number of a saved match. Type matches for the list.";
        let heard = numbered(listed, number).ok_or(refused(usage))?;
        // Matches that shared a file get one each when any of them is played in or deleted.
        let in_file = |rows: &[Summary]| {
            rows.iter()
                .filter(|row| row.id.path == heard.id.path)
                .count()
        };
        match now.iter().find(|row| row.id == heard.id) {
            Some(row) if in_file(&now) == in_file(listed) => Ok(row.clone()),
            _ => Err(refused(
                "That match has been deleted or moved. Type matches for the list.",
            )),
        }
    }

    pub(super) fn ask_to_delete(&mut self, number: &str) -> Result<Confirmation> {
        let row = self.row(number)?;
        let question = format!("Delete {}? Type yes or no.", words::summary(&row));
        let action = Action::Delete(row.id);
        Ok(Confirmation { action, question })
    }

    pub(super) fn print_record(&mut self, number: &str) -> Result {
        let record = if number.is_empty() {
            if !self.session.match_().has_history() {
                return Err(Refusal::NothingPlayed.into());
            }
            record::write(self.session.match_(), None)
        } else {
            let id = self.row(number)?.id;
            record::write(&self.session.library.load(&id)?, None)
        };
        self.lines.extend(record.lines().map(str::to_owned));
        Ok(())
    }
}
