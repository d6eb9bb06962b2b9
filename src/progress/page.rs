//! All that one person's page says.

use std::collections::HashMap;

use super::{Chances, Form, RUNGS, Rung, Skill};
use crate::game::{Contestant, Game, Name};
use crate::rules::Player;
use crate::store::{CountedGame, Library, find_by_name};

/// Five games hold about a dozen chances of each kind, which is just enough to tell a share by.
const RECENT_GAMES: usize = 5;

/// How one person is getting on.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub name: Name,
    /// Their finished games that count.
    pub games: usize,
    /// In the order of [`Skill::ALL`].
    pub skills: [Form; 3],
    /// With the opponent whom they played last first.
    pub records: Vec<Record>,
    /// There is none once they have beaten the last.
    pub rung: Option<Rung>,
}

/// A person's games against one opponent.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub opponent: Contestant,
    pub won: u32,
    pub lost: u32,
}

/// Something that a person could begin now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    Puzzles(Skill),
    Play(Rung),
}

impl Progress {
    pub fn of(name: &Name, library: &Library) -> Self {
        let games = library.listing().ledger().games_of(name);
        Self::from_games(name, &games, library)
    }

    /// The page of everyone whom a name asks for, or of everyone, the last to play first.
    pub fn of_all_named(name: &str, library: &Library) -> Vec<Self> {
        let listing = library.listing();
        let mut games_by_name = HashMap::<&str, Vec<CountedGame>>::new();
        for game in listing.ledger().games {
            for name in Player::BOTH
                .iter()
                .filter_map(|&seat| game.pair[seat].name())
            {
                games_by_name.entry(name.key()).or_default().push(game);
            }
        }
        let names = find_by_name(listing.names().collect(), name, |name| {
            vec![name.to_string()]
        });
        let page = |name: &Name| {
            let games = games_by_name.remove(name.key()).unwrap_or_default();
            Self::from_games(name, &games, library)
        };
        names.into_iter().map(page).collect()
    }

    /// `games` are that person's, the latest first.
    fn from_games(name: &Name, games: &[CountedGame], library: &Library) -> Self {
        let latest = &games[..games.len().min(2 * RECENT_GAMES)];
        let mut played = Vec::new();
        for (match_, index) in library.load_games(latest) {
            if let Some(seat) = match_.pair_at(index).seat_named(name) {
                played.push((match_.game_at(index).clone(), seat));
            }
        }
        Self {
            name: name.clone(),
            games: games.len(),
            skills: skills_in(&played),
            records: records(name, games),
            rung: Rung::next_for(name, games),
        }
    }

    /// The first count that they have yet to learn, as far as their games can tell.
    pub fn next_skill(&self) -> Option<Skill> {
        next_skill(self.skills)
    }

    /// Whoever has reached the top stays there.
    pub fn rung_to_play(&self) -> Rung {
        self.rung.unwrap_or(RUNGS[RUNGS.len() - 1])
    }

    /// What they could do now, the most useful first. There is always at least one thing.
    pub fn next_steps(&self) -> Vec<NextStep> {
        let play = NextStep::Play(self.rung_to_play());
        match self.next_skill() {
            Some(skill) => vec![NextStep::Puzzles(skill), play],
            None => vec![play],
        }
    }
}

/// `played` has each game with the player's seat in it, the latest first.
pub(super) fn skills_in(played: &[(Game, Player)]) -> [Form; 3] {
    let (recent, before) = played.split_at(played.len().min(RECENT_GAMES));
    Skill::ALL.map(|skill| {
        let total = |games: &[(Game, Player)]| {
            let each = games
                .iter()
                .map(|(game, seat)| skill.chances_in(game, *seat));
            each.fold(Chances::default(), |sum, chances| sum + chances)
        };
        Form {
            skill,
            recent: total(recent),
            before: total(before),
        }
    })
}

pub(super) fn next_skill(skills: [Form; 3]) -> Option<Skill> {
    let unlearnt = skills.iter().find(|form| form.is_learnt() == Some(false));
    unlearnt.map(|form| form.skill)
}

fn records(name: &Name, games: &[CountedGame]) -> Vec<Record> {
    let mut records = Vec::<Record>::new();
    let mut places = HashMap::new();
    for game in games.iter().filter(|game| game.pair.has_standing()) {
        let Some(seat) = game.pair.seat_named(name) else {
            continue;
        };
        let opponent = &game.pair[seat.other()];
        let place = *places.entry(opponent.identity()).or_insert(records.len());
        if place == records.len() {
            records.push(Record {
                opponent: opponent.clone(),
                won: 0,
                lost: 0,
            });
        }
        if game.winner == seat {
            records[place].won += 1;
        } else {
            records[place].lost += 1;
        }
    }
    records
}
