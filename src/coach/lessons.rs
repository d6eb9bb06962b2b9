//! The tutorial: eight lessons on the rules, and three on playing well.

use super::counting::turns;
use super::{Aim, Question, Reason};
use crate::rules::{Hole, Pit, Player, Position, Readings, Turn};

/// One position, and the words that go with it. South always moves.
#[derive(Debug)]
pub struct Lesson {
    pub title: &'static str,
    pub position: &'static str,
    pub aim: Aim,
    /// In a lesson on playing well, the only hole that wins, as a test proves. A lesson on the
    /// rules has none: it shows what a turn does, and never says that the turn is good.
    pub only_winner: Option<Hole>,
    pub task: &'static str,
    pub advice: &'static str,
    pub outcome: &'static str,
    pub moral: &'static str,
}

impl Lesson {
    /// Whether it teaches a rule, and not how to play well.
    pub fn is_on_rules(&self) -> bool {
        self.only_winner.is_none()
    }

    pub fn start(&self) -> Position {
        Position::parse(self.position, Readings::default())
            .expect("a test parses the position of every lesson")
    }

    /// Where a turn ends, for someone who may not have learned of relays yet.
    pub fn end_of(&self, turn: &Turn) -> Pit {
        match self.aim {
            Aim::EndInTachi(0) => turn.laps()[0].last,
            _ => turn.last_pit(),
        }
    }

    pub fn solution(&self) -> Option<Turn> {
        match self.only_winner {
            Some(hole) => self.start().trace(hole).ok(),
            None => turns(self.start()).find(|turn| self.aim.is_seen_in(turn)),
        }
    }

    /// A lesson on playing well is a puzzle, in which any hole may be tried.
    pub(super) fn question(&self) -> Option<Question> {
        let winner = self.start().trace(self.only_winner?).ok()?;
        let reason = Reason::in_favour_of(&winner);
        Some(Question::only_winner(self.aim, winner, reason))
    }
}

pub const LESSONS: [Lesson; 11] = [
    Lesson {
        title: "sowing and the tachi",
        position: "7,7,7,7,7,7,7/7,7,7,7,7,7,7 0,0 S ccw",
        aim: Aim::EndInTachi(0),
        only_winner: None,
        task: "You are South, the bottom row. Sow your hole S1.",
        advice: "Sowing lifts a hole's shells and drops them one by one round the board.",
        outcome: "The last shell fell in your tachi, your store. Shells there are safe.",
        moral: "You sow into your own tachi, never North's. The first to have 49 wins.",
    },
    Lesson {
        title: "direction",
        position: "7,7,7,7,7,7,7/7,7,7,7,7,7,7 0,0 S cw",
        aim: Aim::EndInTachi(0),
        only_winner: None,
        task: "Now sowing goes the other way round. Which hole ends in your tachi?",
        advice: "Your tachi is now at the left end. Count one place for each shell, tachi included.",
        outcome: "It ended in your tachi. Whoever starts a game chooses the direction for both.",
        moral: "It stays the same for the whole game.",
    },
    Lesson {
        title: "a relay",
        position: "2,0,4,0,0,1,0/0,4,0,5,0,3,0 40,39 S ccw",
        aim: Aim::Relay,
        only_winner: None,
        task: "Find the hole whose last shell falls among other shells.",
        advice: "Then, in either row, you lift them all and sow on. That is a relay.",
        outcome: "A relay! You lifted S3, your own shell too, and sowed on.",
        moral: "Relays can follow each other many times round the board.",
    },
    Lesson {
        title: "a capture in your row",
        position: "1,0,2,0,0,0,1/3,0,2,0,9,0,4 38,38 S ccw",
        aim: Aim::CaptureFrom(Player::South),
        only_winner: None,
        task: "Drop your last shell in an empty hole of your row, opposite North's 9.",
        advice: "A last shell in an empty hole captures itself and the hole opposite.",
        outcome: "A capture! Your shell and the 9 opposite went to your tachi.",
        moral: "A capture ends the turn.",
    },
    Lesson {
        title: "a capture in the other row",
        position: "0,1,0,0,0,8,3/2,3,0,4,0,0,1 38,38 S ccw",
        aim: Aim::CaptureFrom(Player::North),
        only_winner: None,
        task: "Captures work in North's row too. End in the empty hole opposite your 8.",
        advice: "One shell goes in your tachi on the way. Then comes the top row, from the right.",
        outcome: "You captured your own 8 shells. A capture works in either row.",
        moral: "Shells opposite an empty hole are never safe. North can capture too.",
    },
    Lesson {
        title: "ending in the tachi",
        position: "1,1,0,3,0,0,0/4,0,3,0,2,0,5 40,39 S ccw",
        aim: Aim::EndInTachi(2),
        only_winner: None,
        task: "Find the chain of relays that ends in your tachi.",
        advice: "Count the shell that you drop as part of the hole that you lift.",
        outcome: "Your turn is over. Chonka gives no extra turn for ending in the tachi.",
        moral: "Every turn ends in one of two ways: in your tachi, or with a capture.",
    },
    Lesson {
        title: "a pass",
        position: "2,0,0,1,0,3,4/0,0,5,0,0,0,0 40,43 S ccw",
        aim: Aim::Pass,
        only_winner: None,
        task: "North has one hole of shells left. Capture it.",
        advice: "A player with an empty row has nothing to sow.",
        outcome: "North's row is empty, so North passes, and you sow again.",
        moral: "North is back in the game as soon as a shell falls in the top row.",
    },
    Lesson {
        title: "the win",
        position: "1,0,0,2,0,0,1/0,1,2,0,0,4,0 44,43 S ccw",
        aim: Aim::WinAtOnce,
        only_winner: None,
        task: "You have 44, and 49 wins. Find the hole that gets there.",
        advice: "49 is half of the 98 shells. There are no draws.",
        outcome: "You have 49, and you win! Those are all the rules.",
        moral: "Three more lessons show how to play well.",
    },
    Lesson {
        title: "playing well: count the handful",
        position: "1,0,5,0,1,0,6/3,0,0,2,2,1,1 38,38 S ccw",
        aim: Aim::Best,
        only_winner: Hole::new(7),
        task: "One of your piles faces an empty hole. Which handful ends in that hole?",
        advice: "Count one place for each shell, your tachi included.",
        outcome: "Right. The 6 shells in S7 ended exactly in N3, and captured the pile.",
        moral: "At every turn, look for a pile that faces an empty hole, and count to it.",
    },
    Lesson {
        title: "playing well: follow the relays",
        position: "1,0,1,2,5,0,0/1,0,6,0,0,0,9 33,40 S ccw",
        aim: Aim::Best,
        only_winner: Hole::new(3),
        task: "North's pile of 9 faces an empty hole. Which of your turns ends there?",
        advice: "No single handful does. When one ends among other shells, add yours and count on.",
        outcome: "Right. Your shell made 3 in S4, and those ended in S7.",
        moral: "Most turns have a relay, so follow at least the first.",
    },
    Lesson {
        title: "playing well: what you leave open",
        position: "1,0,0,8,0,3,2/2,0,0,0,0,2,0 40,40 S ccw",
        aim: Aim::Best,
        only_winner: Hole::new(4),
        task: "North can capture one of your piles next turn. Find the best way to save it.",
        advice: "Count North's handfuls as you do your own. They go from right to left.",
        outcome: "Right. The 2 shells in N6 would have ended in N4, opposite your 8.",
        moral: "Before you sow, look at what the other player could capture next.",
    },
];
