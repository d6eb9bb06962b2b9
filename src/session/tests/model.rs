//! Random scripts in two windows on one folder, checked after every step against the plain tally.

use std::collections::HashMap;
use std::fs;
use std::ops::Range;

use fastrand::Rng;

use super::tally::{GUEST, Moment, SeenMatch, Tally, Terms, are_known, is_computer};
use super::*;
use crate::game::Edit;
use crate::solver::random_hole;
use crate::store::record;

const STEPS: Moment = 40;
const PEOPLE: [&str; 3] = ["Ama", "Bo", "Cy"];
const LAST_SHELLS: &str = "0,0,0,0,0,0,1/1,0,0,0,0,0,0 48,48 S ccw";

struct Window {
    session: Session,
    /// Its match as it stood after its last step.
    seen: SeenMatch,
}

struct Script {
    seed: u64,
    home: Home,
    /// The first is the one at which the players are.
    windows: [Window; 2],
    dice: Rng,
    now: Moment,
    tally: Tally,
    /// What each file held after the last step, which tells when one has been saved.
    contents: HashMap<PathBuf, Vec<u8>>,
    deleted: Vec<(PathBuf, SeenMatch)>,
    /// Once the players have chosen a number, the games alone no longer say what comes next.
    has_chosen: bool,
}

impl Script {
    fn new(seed: u64) -> Self {
        let home = Home::new();
        let window = || {
            let session = home.start(Start::New, "south Ama; north Bo; handicap sliding");
            let seen = SeenMatch::of(session.match_(), &SeenMatch::default(), 0);
            Window { session, seen }
        };
        Self {
            seed,
            windows: [window(), window()],
            home,
            dice: Rng::with_seed(seed),
            now: 0,
            tally: Tally::default(),
            contents: HashMap::new(),
            deleted: Vec::new(),
            has_chosen: false,
        }
    }

    fn session(&mut self) -> &mut Session {
        &mut self.windows[0].session
    }

    fn seen(&self) -> SeenMatch {
        self.windows[0].seen.clone()
    }

    /// Applies an action, and shows the tally what is then on the board.
    fn apply(&mut self, action: Action) -> Result<Outcome, Refusal> {
        let result = self.session().apply(action);
        self.look();
        result
    }

    fn look(&mut self) {
        self.now += 1;
        let Window { session, seen } = &mut self.windows[0];
        *seen = SeenMatch::of(session.match_(), seen, self.now);
        let Some(path) = session.file() else { return };
        let bytes = fs::read(&path).unwrap();
        if self.contents.get(&path) != Some(&bytes) {
            let saved = session
                .library
                .load(&MatchId::last_in(path.clone()))
                .unwrap();
            assert_eq!(
                record::write(&saved, None),
                record::write(session.match_(), None)
            );
            self.tally.files.insert(path.clone(), seen.clone());
            self.contents.insert(path, bytes);
        }
    }

    fn any_file(&mut self) -> Option<PathBuf> {
        self.dice.choice(self.tally.files.keys()).cloned()
    }

    fn sow(&mut self, turns: usize) {
        for _ in 0..turns {
            if self.session().match_().sower() == Err(Refusal::NoDirectionYet) {
                sow(self.session(), "");
            }
            let match_ = self.windows[0].session.match_();
            if match_.game().winner().is_some() {
                break;
            }
            let hole = random_hole(match_.position(), &mut self.dice).unwrap();
            let action = match match_.computers_turn() {
                Some(_) => Action::ComputerSows(hole),
                None => Action::Sow(hole),
            };
            self.session().apply(action).unwrap();
        }
        self.look();
    }

    /// Checks a game that has just been set out. `own` is what follows from the last in its match.
    #[track_caller]
    fn check_head_start(&self, own: Option<(Moment, Terms)>) {
        let seen = self.seen();
        if self.has_chosen || !seen.last().is_sliding || !are_known(&seen.players) {
            return;
        }
        let slides = own.into_iter().chain(self.tally.slide(&seen.players));
        match slides.max_by_key(|&(since, _)| since) {
            Some((_, terms)) => assert_eq!(seen.last().terms, terms, "seed {}", self.seed),
            None => assert_eq!(seen.last().terms.south_gives, 0, "seed {}", self.seed),
        }
    }

    fn rematch(&mut self) {
        let before = self.seen();
        let is_over = before.last().winner.is_some();
        assert_eq!(self.apply(Action::Rematch).is_ok(), is_over);
        if is_over {
            self.check_head_start(before.last().slide().filter(|_| before.counts));
        }
    }

    /// Another contestant takes a seat, and must get nothing of what the last one played for.
    fn seat(&mut self, seat: Player, player: &str, edit: &str) {
        let before = self.seen();
        let has_finished_a_copy = !before.counts && before.last().winner.is_some();
        let is_seated = before.players.iter().any(|name| name == player);
        let is_second_computer =
            is_computer(player) && is_computer(&before.players[seat.other() as usize]);
        if has_finished_a_copy || is_seated || is_second_computer {
            return;
        }
        let match_ = self.session().match_().clone();
        let is_naming = before.players[seat as usize] == GUEST
            && !is_computer(player)
            && match_.score().games() == 0;
        let expected = if !match_.has_history() || is_naming {
            Outcome::Changed
        } else if match_.is_mid_game() {
            Outcome::Copied
        } else {
            Outcome::NewMatch
        };
        assert_eq!(
            self.apply(Action::SetUp(edits(edit))),
            Ok(expected.clone()),
            "seed {}",
            self.seed
        );
        let after = self.seen();
        assert_eq!(after.players[seat as usize], player);
        assert_eq!(
            after.counts,
            expected == Outcome::NewMatch || (expected == Outcome::Changed && before.counts)
        );
        if !self.session().match_().has_history() {
            self.check_head_start(None);
        }
    }

    /// What was chosen is what is played, in the next game that has no turn.
    fn choose_head_start(&mut self) {
        let shells = self.dice.i32(1..=40);
        let sliding = if self.dice.bool() { "sliding:" } else { "" };
        let edit = edits(&format!("handicap {sliding}south:{shells}"));
        if !self.seen().counts {
            return;
        }
        self.has_chosen = true;
        self.apply(Action::SetUp(edit)).unwrap();
        let next = self.session().setup().first_handicap().unwrap();
        assert_eq!((next.giver(), i32::from(next.shells())), (South, shells));
        if self.apply(Action::Rematch).is_ok() {
            assert_eq!(self.seen().last().terms.south_gives, shells);
        }
    }

    fn undo(&mut self) {
        // Going back to another match is opening it, which is a step of its own.
        self.session().previous = None;
        self.apply(Action::Undo).ok();
    }

    fn open(&mut self) {
        let Some(path) = self.any_file() else { return };
        let id = MatchId::last_in(path.clone());
        if !self.session().is_in_hand(&id) {
            self.windows[0].seen = self.tally.files[&path].clone();
            self.apply(Action::Open(id)).unwrap();
        }
    }

    /// Copies a save, or changes its date where it lies, as someone might in an editor.
    fn meddle(&mut self) {
        let Some(path) = self.any_file() else { return };
        let text = fs::read_to_string(&path)
            .unwrap()
            .replace("[Date \"", "[Date \"about ");
        let target = if self.dice.bool() {
            path.clone()
        } else {
            self.home.path(&format!("copy{}.chonka", self.now))
        };
        fs::write(&target, &text).unwrap();
        self.now += 1;
        self.contents.insert(target.clone(), text.into_bytes());
        self.tally
            .files
            .insert(target, self.tally.files[&path].clone());
    }

    fn delete(&mut self) {
        let Some(path) = self.any_file() else { return };
        match self.apply(Action::Delete(MatchId::last_in(path.clone()))) {
            Ok(_) => self.deleted.extend(self.tally.files.remove_entry(&path)),
            Err(refusal) => return assert_eq!(refusal, Refusal::MatchInUse),
        }
        self.check_unplayed_match();
    }

    fn restore(&mut self) {
        assert_eq!(
            self.apply(Action::Restore).is_ok(),
            !self.deleted.is_empty()
        );
        if let Some((path, seen)) = self.deleted.pop() {
            self.tally.files.insert(path, seen);
            self.check_unplayed_match();
        }
    }

    fn check_unplayed_match(&mut self) {
        if self.seen().counts && !self.session().match_().has_history() {
            self.check_head_start(None);
        }
    }

    /// Quits, and comes back to the same match.
    fn restart(&mut self) {
        let Some(path) = self.session().file() else {
            return;
        };
        let score = self.session().match_().score();
        self.session().library.close();
        *self.session() = self.home.start(Start::Record(MatchId::last_in(path)), "");
        assert_eq!(self.session().match_().score(), score);
        self.look();
    }

    fn step(&mut self) {
        let seat = Player::BOTH[self.dice.usize(..2)];
        let word = seat.to_string().to_lowercase();
        let name = self.dice.choice(PEOPLE).unwrap();
        match self.dice.u8(..32) {
            0..2 => self.sow(1),
            2 => self.sow(99),
            3..9 => {
                self.sow(1);
                self.apply(Action::Resign(seat)).ok();
            }
            9..14 => self.rematch(),
            14 | 15 => self.undo(),
            16 => drop(self.apply(Action::Redo)),
            17 => self.seat(seat, name, &format!("{word} {name}")),
            18 if self.dice.bool() => self.seat(seat, GUEST, &word),
            18 => {
                let level = self.dice.choice(["easy", "hard"]).unwrap();
                self.seat(
                    seat,
                    &format!("Computer ({level})"),
                    &format!("computer {word}; level {level}"),
                );
            }
            19 if self.seed.is_multiple_of(4) => self.choose_head_start(),
            19 => drop(self.apply(Action::SetUp(vec![Edit::SwapSeats]))),
            20 => drop(self.apply(Action::Rename(seat, name.to_owned()))),
            21 | 22 => {
                self.apply(Action::NewMatch).unwrap();
                self.check_head_start(None);
            }
            23 | 24 => self.open(),
            25 => self.meddle(),
            26 => self.delete(),
            27 => self.restore(),
            28 => {
                let action = self.session().play_from(LAST_SHELLS).unwrap();
                self.apply(action).unwrap();
                self.sow(1);
                assert!(!self.seen().counts);
            }
            29 => self.restart(),
            _ => self.windows.swap(0, 1),
        }
    }

    /// What a third window would find: every save, the standings, and some pair's head start.
    fn check_folder(&mut self) {
        let south = self.dice.choice(PEOPLE).unwrap();
        let north = self.dice.choice(["Bo", "Cy", "Computer (easy)"]).unwrap();
        let opponent = if is_computer(north) {
            "computer north; level easy".to_owned()
        } else {
            format!("north {north}")
        };
        let flags = Flags {
            edits: edits(&format!("south {south}; {opponent}; handicap sliding")),
            ..Flags::default()
        };
        let third = Session::launch(self.home.folder(), Start::New, flags).unwrap();

        let listing = third.library.listing();
        assert_eq!(
            listing.sound().count(),
            self.tally.files.len(),
            "seed {}",
            self.seed
        );
        assert_eq!(
            standings(listing),
            self.tally.standings(),
            "seed {}",
            self.seed
        );
        let found = SeenMatch::of(third.match_(), &SeenMatch::default(), 0);
        let none_yet = Terms {
            south_gives: 0,
            starter: South,
        };
        let expected = self
            .tally
            .slide(&found.players)
            .map_or(none_yet, |(_, terms)| terms);
        assert_eq!(found.last().terms, expected, "seed {}", self.seed);
    }
}

fn run_scripts(seeds: Range<u64>) {
    for seed in seeds {
        let mut script = Script::new(seed);
        for _ in 0..STEPS {
            script.step();
            script.check_folder();
        }
    }
}

#[test]
fn standings_and_head_starts_agree_with_a_plain_tally() {
    run_scripts(0..if cfg!(windows) { 20 } else { 200 });
}

#[test]
#[ignore = "takes minutes"]
fn ten_thousand_scripts_agree_with_a_plain_tally() {
    run_scripts(200..10_200);
}
