//! Random scripts, against a plain tally that knows nothing of how matches are stored.
//!
//! The tally watches only the board: whether there is a turn, and who has won. From that and the
//! script it works out the players, the scores, the standings and the targets for itself.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::*;
use crate::game::Edit;
use crate::solver::random_hole;

const SCRIPTS: u64 = if cfg!(windows) { 40 } else { 2000 };
const STEPS: usize = 40;
const GUEST: &str = "Guest";

/// A handicap: whether it slides, and the shells that South gives, or gets if that is negative.
type Terms = (bool, i32);

#[derive(Clone, Debug)]
struct TallyMatch {
    players: [String; 2],
    counts: bool,
    /// Each game's terms, and the index of its winner.
    games: Vec<(Terms, Option<usize>)>,
    chosen: Option<Terms>,
    has_begun: bool,
}

impl TallyMatch {
    fn new(players: [String; 2], terms: Terms) -> Self {
        Self {
            players,
            counts: true,
            games: vec![(terms, None)],
            chosen: None,
            has_begun: false,
        }
    }

    fn last(&self) -> (Terms, Option<usize>) {
        *self.games.last().unwrap()
    }

    fn next_terms(&self) -> Terms {
        self.chosen.unwrap_or(after(self.last()))
    }

    fn wins(&self, seat: usize) -> u32 {
        self.games
            .iter()
            .filter(|(_, winner)| *winner == Some(seat))
            .count() as u32
    }
}

fn after(game: (Terms, Option<usize>)) -> Terms {
    match game {
        ((true, gives), Some(winner)) => (true, (gives + [3, -3][winner]).clamp(-40, 40)),
        (terms, _) => terms,
    }
}

fn is_person(player: &str) -> bool {
    player != GUEST && !player.starts_with("Computer")
}

struct Script {
    home: Home,
    session: Session,
    dice: Rng,
    tally: Vec<TallyMatch>,
    /// What follows a game that counts for nobody.
    usual: ([String; 2], Terms),
}

impl Script {
    fn now(&mut self) -> &mut TallyMatch {
        self.tally.last_mut().unwrap()
    }

    fn is_copy_over(&mut self) -> bool {
        !self.now().counts && self.now().last().1.is_some()
    }

    /// The players and the terms that a change would start from.
    fn setup(&mut self) -> ([String; 2], Terms) {
        if self.is_copy_over() {
            self.usual.clone()
        } else {
            (self.now().players.clone(), self.now().next_terms())
        }
    }

    /// Where two named people left their slide.
    fn slide(&self, players: &[String; 2]) -> i32 {
        let of_match = |it: &TallyMatch| {
            let sign = if it.players == *players { 1 } else { -1 };
            let is_theirs = it.counts
                && players
                    .iter()
                    .all(|name| is_person(name) && it.players.contains(name));
            let game = it
                .games
                .iter()
                .rfind(|((slides, _), winner)| *slides && winner.is_some());
            Some(sign * after(*game.filter(|_| is_theirs)?).1)
        };
        self.tally.iter().rev().find_map(of_match).unwrap_or(0)
    }

    /// Where the last game under a slide left it, whoever played.
    fn last_slide(&self) -> i32 {
        let games = self
            .tally
            .iter()
            .filter(|it| it.counts)
            .flat_map(|it| &it.games);
        let mut slides = games.filter(|((slides, _), winner)| *slides && winner.is_some());
        slides.next_back().map_or(0, |game| after(*game).1)
    }

    fn seat(&mut self, seat: usize, player: &str, edit: &str) {
        let (mut players, mut terms) = self.setup();
        let is_mid_game = self.session.match_().is_mid_game();
        let is_computer = |it: &str| it.starts_with("Computer");
        if players[seat] == player
            || (is_person(player) && players[1 - seat] == player)
            || (is_computer(player) && is_computer(&players[1 - seat]))
        {
            return;
        }
        set(&mut self.session, edit);
        let is_naming = players[seat] == GUEST
            && is_person(player)
            && self.now().wins(0) + self.now().wins(1) == 0;
        let (is_theirs, old_terms) = (terms == (true, self.slide(&players)), terms);
        players[seat] = player.to_owned();
        if is_theirs || (terms == (true, self.last_slide()) && self.slide(&players) != 0) {
            terms.1 = self.slide(&players);
        }
        self.usual = (players.clone(), terms);
        if !self.now().has_begun || is_naming {
            self.now().players = players;
        } else if is_mid_game {
            let copy = TallyMatch {
                counts: false,
                has_begun: true,
                ..TallyMatch::new(players, self.now().last().0)
            };
            self.tally.push(copy);
            self.now().chosen = Some(terms);
        } else {
            self.tally.push(TallyMatch::new(players, terms));
        }
        if terms != old_terms {
            self.choose(terms);
        }
    }

    fn choose(&mut self, terms: Terms) {
        let is_at_start = self.session.match_().game().is_at_its_start();
        let now = self.now();
        now.chosen = Some(terms).filter(|_| !is_at_start);
        now.games
            .last_mut()
            .filter(|_| is_at_start)
            .into_iter()
            .for_each(|game| game.0 = terms);
    }

    fn set_handicap(&mut self) {
        let terms @ (slides, gives) = (
            self.dice.bool(),
            self.dice.i32(1..=40) * self.dice.choice([1, -1]).unwrap(),
        );
        let sliding = if slides { "sliding:" } else { "" };
        let giver = if gives > 0 { "south" } else { "north" };
        set(
            &mut self.session,
            &format!("handicap {sliding}{giver}:{}", gives.abs()),
        );
        self.usual = (self.setup().0, terms);
        if self.is_copy_over() {
            self.tally
                .push(TallyMatch::new(self.usual.0.clone(), terms));
        }
        self.choose(terms);
    }

    /// Seats change only before the first turn or, with a new match, after a finished game.
    fn swap(&mut self) {
        let ([south, north], (slides, gives)) = self.setup();
        let is_free = !self.now().has_begun || self.now().last().1.is_some();
        if south != north {
            assert_eq!(
                self.session
                    .apply(Action::SetUp(vec![Edit::SwapSeats]))
                    .is_ok(),
                is_free
            );
            let counts = self.now().counts || self.now().has_begun;
            let swapped = TallyMatch {
                counts,
                ..TallyMatch::new([north, south], (slides, -gives))
            };
            if is_free {
                self.usual = (swapped.players.clone(), swapped.next_terms());
                self.tally.push(swapped);
            }
        }
    }

    fn rematch(&mut self) {
        let ((players, terms), ((slides, gives), winner)) = (self.setup(), self.now().last());
        assert_eq!(
            self.session.apply(Action::Rematch).is_ok(),
            winner.is_some()
        );
        let Some(winner) = winner else { return };
        if !self.now().counts {
            return self.tally.push(TallyMatch::new(players, terms));
        }
        if slides && self.now().chosen.is_none() {
            let rise = i32::from(south_needs(&self.session)) - 49 - gives;
            assert!(
                rise * [1, -1][winner] >= 0,
                "a loss raised the loser's target"
            );
        }
        self.now().games.push((terms, None));
        self.now().chosen = None;
    }

    fn sow(&mut self, turns: usize) {
        for _ in 0..turns {
            if self.session.match_().sower() == Err(Refusal::NoDirectionYet) {
                sow(&mut self.session, "");
            }
            let match_ = self.session.match_();
            let Some(hole) = random_hole(match_.position(), &mut self.dice)
                .filter(|_| match_.game().winner().is_none())
            else {
                return;
            };
            let action = match match_.computers_turn() {
                Some(_) => Action::ComputerSows(hole),
                None => Action::Sow(hole),
            };
            self.session.apply(action).unwrap();
        }
    }

    fn undo(&mut self) {
        // Going back to another match lasts only for one run, so it is tested elsewhere.
        self.session.previous = None;
        if self.session.apply(Action::Undo) == Ok(Outcome::Undone(Undone::NewGame)) {
            let (terms, _) = self.now().games.pop().unwrap();
            self.now().chosen = Some(terms).filter(|&terms| terms != after(self.now().last()));
        }
    }

    fn rename(&mut self, seat: usize, name: &str) {
        let players = self.now().players.clone();
        let is_allowed = players[1 - seat] != name && !players[seat].starts_with("Computer");
        let renamed = self
            .session
            .apply(Action::Rename(Player::BOTH[seat], name.to_owned()));
        assert_eq!(renamed.is_ok(), is_allowed);
        if is_allowed {
            self.now().players[seat] = name.to_owned();
        }
    }

    /// Quits, and comes back to the same match, or to the same set-up if nobody has played in it.
    fn restart(&mut self) {
        let start = self
            .session
            .file()
            .map_or(Start::Next, |path| Start::Record(MatchId::last_in(path)));
        let before = (self.session.setup(), self.session.match_().score());
        self.session.library.close();
        self.session = self.home.start(start, "");
        assert_eq!(
            (self.session.setup(), self.session.match_().score()),
            before
        );
    }

    fn step(&mut self) {
        let seat = self.dice.usize(..2);
        let name = self.dice.choice(["Ama", "Bo", "Cy"]).unwrap();
        let word = ["south", "north"][seat];
        match self.dice.u8(..20) {
            0..3 => self.sow(1),
            3 => self.sow(99),
            4..8 => {
                self.sow(1);
                self.session.apply(Action::Resign(Player::BOTH[seat])).ok();
            }
            8..12 => self.rematch(),
            12 | 13 => self.undo(),
            14 => self.seat(seat, name, &format!("{word} {name}")),
            15 if self.dice.bool() => self.seat(seat, GUEST, word),
            15 => {
                let level = self.dice.choice(["easy", "hard"]).unwrap();
                self.seat(
                    seat,
                    &format!("Computer ({level})"),
                    &format!("computer {word}; level {level}"),
                );
            }
            16 => self.set_handicap(),
            17 => self.swap(),
            18 => self.rename(seat, name),
            _ => drop(self.session.apply(Action::Redo)),
        }
        self.now().has_begun = self.session.match_().has_history();
        let winner = self.session.match_().game().winner();
        self.now().games.last_mut().unwrap().1 = winner.map(|seat| seat as usize);
    }

    fn check_match(&mut self) {
        let (now, match_) = (self.now().clone(), self.session.match_());
        let wins = match_.score().wins;
        let found = (
            match_.is_rated(),
            [wins.south, wins.north],
            i32::from(south_needs(&self.session)),
        );
        assert_eq!(
            found,
            (now.counts, [now.wins(0), now.wins(1)], 49 + now.last().0.1),
            "{:#?}",
            self.tally
        );
    }

    fn check_standings(&self) {
        let mut wins = BTreeMap::<_, [u32; 2]>::new();
        for it in self
            .tally
            .iter()
            .filter(|it| it.counts && it.wins(0) + it.wins(1) > 0)
        {
            let order = if it.players[0] < it.players[1] {
                [0, 1]
            } else {
                [1, 0]
            };
            if it.players.iter().all(|name| is_person(name))
                || it.players.iter().any(|name| name.starts_with("Computer"))
            {
                let sums = wins.entry(order.map(|seat| &it.players[seat])).or_default();
                *sums = [0, 1].map(|side| sums[side] + it.wins(order[side]));
            }
        }
        let mut lines: Vec<_> = wins
            .iter()
            .map(|([a, b], [x, y])| format!("{a} {x}, {b} {y}"))
            .collect();
        lines.sort();
        assert_eq!(standings(&self.home.listing()), lines, "{:#?}", self.tally);
    }
}

#[test]
fn scores_standings_and_targets_agree_with_a_tally_with_or_without_restarts() {
    for seed in 0..SCRIPTS {
        let home = Home::new();
        let usual = (["Ama".to_owned(), "Bo".to_owned()], (true, 0));
        let session = home.start(Start::New, "south Ama; north Bo; handicap sliding");
        let tally = vec![TallyMatch::new(usual.0.clone(), usual.1)];
        let mut script = Script {
            home,
            session,
            dice: Rng::with_seed(seed),
            tally,
            usual,
        };
        // Every second script has restarts, of which the tally knows nothing.
        let mut restarts = Rng::with_seed(!seed);
        for _ in 0..STEPS {
            script.step();
            if seed % 2 == 1 && restarts.u8(..4) == 0 {
                script.restart();
            }
            script.check_match();
        }
        script.check_standings();
    }
}
