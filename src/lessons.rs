//! The tutorial's lessons, for both faces. Each text fits the two lines of the smallest window.

use crate::rules::{Direction, Ending, Pit, Player, Position, Readings, Turn};

/// What the player's move must do. South always moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// End in the tachi, after so many laps.
    Tachi {
        laps: usize,
    },
    Relay,
    /// Take an opposite hole, with the last shell falling in this player's row.
    Capture(Player),
    Pass,
    Win,
    /// Keep a forced win. For each hole from 1, North's winning reply, or 0 if there is none.
    OnlyWin {
        replies: [u8; 7],
    },
}

#[derive(Debug)]
pub struct Lesson {
    pub title: &'static str,
    pub position: &'static str,
    pub aim: Aim,
    pub task: &'static str,
    pub advice: &'static str,
    pub outcome: &'static str,
    pub moral: &'static str,
}

impl Lesson {
    /// A test checks that every position parses.
    pub fn start(&self) -> Position {
        let readings = Readings::default();
        Position::parse(self.position, readings).unwrap_or(Position::start(
            Player::South,
            Direction::default(),
            readings,
        ))
    }

    pub fn solution(&self) -> Option<Turn> {
        let start = self.start();
        start
            .legal_holes()
            .flat_map(|hole| start.trace(hole))
            .find(|turn| self.objection(turn).is_none())
    }

    /// Why a turn is not what the lesson asks for.
    pub fn objection(&self, turn: &Turn) -> Option<String> {
        let (played, last, laps) = (turn.played(), turn.last_pit(), turn.laps().len());
        let first_lap_end = turn.laps().first().map_or(last, |lap| lap.last);
        let takes_opposite = matches!(
            turn.ending(),
            Ending::Capture {
                opposite: Some(_),
                ..
            }
        );
        let after = turn.after();
        Some(match self.aim {
            Aim::Tachi { laps: wanted } if turn.ending() == Ending::Tachi && laps == wanted => {
                return None;
            }
            Aim::Tachi { laps: 1 } => {
                format!("{played}'s last shell falls in {first_lap_end}, not in your tachi.")
            }
            Aim::Relay if laps > 1 => return None,
            Aim::Capture(row) if takes_opposite && last.owner() == row => return None,
            Aim::Pass if turn.passer().is_some() => return None,
            Aim::Win if after.winner().is_some() => return None,
            Aim::Pass => format!("After {played}, North still has shells to sow."),
            Aim::Win => format!(
                "{played} only brings your tachi to {}.",
                after.shells(Pit::Tachi(played.player))
            ),
            Aim::OnlyWin { replies } => match replies[played.hole.index()] {
                0 => return None,
                reply => format!("After {played}, North sows N{reply} and can force the win."),
            },
            _ if turn.ending() == Ending::Tachi => format!("{played} ends in your tachi."),
            Aim::Relay => format!("{played} ends in {last}, which is empty: no relay."),
            Aim::Capture(_) if !takes_opposite => {
                format!("{played} ends in {last}, with nothing opposite.")
            }
            Aim::Capture(row) => format!("{played} ends in {last}, not in {row}'s row."),
            Aim::Tachi { .. } => format!("{played} ends in {last}, not in your tachi."),
        })
    }
}

pub const FAREWELL: &str = "You know the game. Good luck!";

pub const LESSONS: [Lesson; 11] = [
    Lesson {
        title: "sowing and the tachi",
        position: "7,7,7,7,7,7,7/7,7,7,7,7,7,7 0,0 S ccw",
        aim: Aim::Tachi { laps: 1 },
        task: "You are South, the bottom row. Sow your hole 1.",
        advice: "Sowing lifts a hole's shells and drops them one by one round the board.",
        outcome: "The last shell fell in your tachi, your store. Shells there are safe.",
        moral: "You sow into your own tachi, never North's. The first to hold 49 wins.",
    },
    Lesson {
        title: "direction",
        position: "7,7,7,7,7,7,7/7,7,7,7,7,7,7 0,0 S cw",
        aim: Aim::Tachi { laps: 1 },
        task: "Now sowing goes the other way round. Which hole ends in your tachi?",
        advice: "Your tachi comes after the last hole that you sow in, which is now hole 1.",
        outcome: "Yes. Whoever starts a game chooses the direction, for both players.",
        moral: "It stays the same for the whole game.",
    },
    Lesson {
        title: "a relay",
        position: "2,0,4,0,0,1,0/0,4,0,5,0,3,0 40,39 S ccw",
        aim: Aim::Relay,
        task: "Find the hole whose last shell falls among other shells.",
        advice: "Then, in either row, you lift them all and sow on. That is a relay.",
        outcome: "A relay! You lifted S3, your own shell too, and sowed another lap.",
        moral: "Relays can follow each other many times round the board.",
    },
    Lesson {
        title: "a capture in your row",
        position: "1,0,2,0,0,0,1/3,0,2,0,9,0,4 38,38 S ccw",
        aim: Aim::Capture(Player::South),
        task: "Drop your last shell in an empty hole of your row, opposite North's 9.",
        advice: "A last shell in an empty hole captures itself and the hole opposite.",
        outcome: "A capture! Your shell and the 9 opposite went to your tachi.",
        moral: "A capture ends the turn.",
    },
    Lesson {
        title: "a capture in the far row",
        position: "0,1,0,0,0,8,3/2,3,0,4,0,0,1 38,38 S ccw",
        aim: Aim::Capture(Player::North),
        task: "Captures work in North's row too. End in the empty hole opposite your 8.",
        advice: "Your tachi takes one shell on the way. Then comes the top row, from N7.",
        outcome: "You captured your own 8 shells. Either row counts, whoever's it is.",
        moral: "Shells opposite an empty hole are never safe: North can take them too.",
    },
    Lesson {
        title: "ending in the tachi",
        position: "1,1,0,3,0,0,0/4,0,3,0,2,0,5 40,39 S ccw",
        aim: Aim::Tachi { laps: 3 },
        task: "Find the chain of relays that ends in your tachi.",
        advice: "Count the shell that you drop as part of the hole that you lift.",
        outcome: "Your turn is over. Chonka gives no extra turn for ending in the tachi.",
        moral: "Every turn ends in one of two ways: in your tachi, or with a capture.",
    },
    Lesson {
        title: "a pass",
        position: "2,0,0,1,0,3,4/0,0,5,0,0,0,0 40,43 S ccw",
        aim: Aim::Pass,
        task: "North has one hole of shells left. Capture it.",
        advice: "A player with an empty row has nothing to sow.",
        outcome: "North's row is empty, so North passes, and you sow again.",
        moral: "North is back in the game as soon as a shell falls in the top row.",
    },
    Lesson {
        title: "the win",
        position: "1,0,0,2,0,0,1/0,1,2,0,0,4,0 44,43 S ccw",
        aim: Aim::Win,
        task: "You have 44, and 49 wins. Find the move that gets there.",
        advice: "49 is half of the 98 shells. There are no draws.",
        outcome: "49! You win. Now three endings, each with only one winning hole.",
        moral: "A game has proven hints, and its review shows what each turn cost.",
    },
    Lesson {
        title: "looking opposite",
        position: "1,0,0,3,0,1,3/3,5,0,1,0,0,0 40,41 S ccw",
        aim: Aim::OnlyWin {
            replies: [0, 0, 0, 1, 0, 1, 1],
        },
        task: "Only one hole wins against North's best play. Which?",
        advice: "Look for an empty hole with plenty opposite.",
        outcome: "Right. You take 6, and whatever North sows, you win with your next turn.",
        moral: "Before each turn, look at every empty hole and at what lies opposite.",
    },
    Lesson {
        title: "looking ahead",
        position: "1,0,0,1,4,0,2/0,0,0,0,0,1,0 43,46 S ccw",
        aim: Aim::OnlyWin {
            replies: [6, 0, 0, 7, 0, 0, 6],
        },
        task: "North needs only 3 more. Find the one hole that gets you there first.",
        advice: "Follow each hole to its end, relays too.",
        outcome: "Right. North cannot reach 49 in one turn, and you need just one more.",
        moral: "Count what North can take next, as well as what you take now.",
    },
    Lesson {
        title: "defending",
        position: "0,0,1,0,2,1,2/0,0,3,1,0,0,0 43,45 S ccw",
        aim: Aim::OnlyWin {
            replies: [0, 0, 0, 0, 4, 4, 4],
        },
        task: "The biggest capture is not always the best. Which hole wins?",
        advice: "Ask which of North's holes you are afraid of.",
        outcome: "Right. You took only 2, but N4 is gone, and the win is yours.",
        moral: "That is all of Chonka. The help has the rules, whenever you want them.",
    },
];
