//! The rules as the players read them, in the game's help and from `chonka rules`.

use super::diagram;
use super::turns::place;
use crate::coach::counting::turn_from;
use crate::rules::{ByPlayer, Capture, Goal, Lap, Position, Readings};

/// A piece of the rulebook, which each face lays out in its own way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Heading(String),
    Paragraph(String),
    /// Lines that must not be wrapped.
    Diagram(Vec<String>),
}

/// One rule, or one piece of advice, under its heading.
struct Section {
    heading: &'static str,
    text: &'static str,
    example: Option<Example>,
}

/// A turn that shows a rule. The rules work out the rest, so a diagram cannot be wrong.
struct Example {
    position: &'static str,
    played: &'static str,
}

const SECTIONS: [Section; 12] = [
    Section {
        heading: "The board",
        text: "South has the bottom row and North the top. Each row has seven holes, and each hole starts \
               with seven shells. Each player also has a store, the tachi. The shells that a turn adds to it are \
               that turn's gain. The first player chooses the direction, and both sow \
               that way for the whole game. Your tachi comes after the last hole of your row.",
        example: None,
    },
    Section {
        heading: "Sowing",
        text: "Lift all the shells from one hole of your row, and sow them one at a time round the board. \
               Sow into your own tachi too, but never into the other. Where the last shell falls decides \
               what happens next.",
        example: None,
    },
    Section {
        heading: "In your tachi: the turn ends",
        text: "There is no extra turn.",
        example: Some(Example {
            position: "0,2,0,0,3,1,1/2,0,4,0,1,0,3 41,40 S ccw",
            played: "S5",
        }),
    },
    Section {
        heading: "Among other shells: a relay",
        text: "In either row, lift that whole hole, your last shell included, and sow on.",
        example: Some(Example {
            position: "0,0,2,0,2,0,1/2,0,4,0,1,0,3 43,40 S ccw",
            played: "S3",
        }),
    },
    Section {
        heading: "In an empty hole: a capture",
        text: "In either row, capture that shell and all the shells in the opposite hole, even if that \
               hole is your own. If it is empty too, you capture just the one shell. The capture goes to \
               your tachi, and the turn ends.",
        example: Some(Example {
            position: "2,0,0,1,0,3,0/1,0,6,0,2,0,1 40,42 S ccw",
            played: "S1",
        }),
    },
    Section {
        heading: "Passing",
        text: "If your row is empty, you pass.",
        example: None,
    },
    Section {
        heading: "Winning",
        text: "End a turn with 49 or more shells in your tachi, which is half of the 98, and you win. \
               There are no draws.",
        example: None,
    },
    Section {
        heading: "Playing well",
        text: "The skill is counting. First count where each handful ends, and look for an empty hole with a \
            pile opposite. Then follow the relays. Last, look at what your turn leaves for the other player.",
        example: None,
    },
    Section {
        heading: "If you know congkak or pallankuli",
        text: "The board and the relays are those of congkak, but ending in your tachi gives no extra \
               turn, and a capture works in either row. Parker also calls this game Pallankuli, but \
               unlike the Tamil game of that name it relays from the hole where the last shell falls.",
        example: None,
    },
    Section {
        heading: "Head starts",
        text: "These are our addition, for a closer game, and are off unless you choose one. With a head \
               start of 5, one player needs only 44 shells and the other needs 54. Nothing else changes.",
        example: None,
    },
    Section {
        heading: "To spare, short and cost",
        text: "The computer can work out who wins if both play their best. A hole wins with 6 shells to \
               spare if it would still win after giving the other player a head start of 6. It falls 8 \
               short if you would need a head start of 8 to win with it. Neither is the final score. A \
               turn's cost is the shells that it gave up in the long run, beside the best hole.",
        example: None,
    },
    Section {
        heading: "Other readings",
        text: "The description of 1909 that these rules come from can be read another way in two places, \
               and you can choose either in the set-up before a match starts. With the capture \
               \"opponent-row\", you capture the opposite hole only if it is your opponent's. With the goal \
               \"empty-row\", the first player with an empty row wins, and nobody passes.",
        example: None,
    },
];

pub fn capture_reading(capture: Capture) -> &'static str {
    match capture {
        Capture::EitherRow => "A capture takes the opposite hole, in either row.",
        Capture::OpponentRow => "A capture takes the opposite hole only if it is the opponent's.",
    }
}

pub fn goal_reading(goal: Goal) -> &'static str {
    match goal {
        Goal::Half => "The first to 49 shells in their tachi wins.",
        Goal::EmptyRow => {
            "The first with an empty row wins; if both rows empty at once, the mover does."
        }
    }
}

/// The rules of one game in a paragraph.
pub fn rules_in_short(position: Position) -> String {
    let whose = match position.readings().capture {
        Capture::EitherRow => "",
        Capture::OpponentRow => " if that is the opponent's",
    };
    let goal = match position.lines() {
        None => "The first with an empty row wins".to_owned(),
        Some(ByPlayer { south, north }) if south != north => {
            format!("To win, South needs {south} in the tachi, and North {north}")
        }
        Some(both) => format!("The first with {} in their tachi wins", both.south),
    };
    format!(
        "Lift a hole of your row, and sow its shells one by one round the board. If the last falls \
         among others, lift them all and sow on, which is a relay. If it falls in an empty hole, \
         capture it, and whatever lies opposite{whose}. If it falls in your store, the tachi, the \
         turn ends. {goal}."
    )
}

fn worked_example(example: Example) -> Option<[Block; 4]> {
    let before = Position::parse(example.position, Readings::default()).ok()?;
    let played = example.played.parse().ok()?;
    let turn = turn_from(before, played)?;
    let told = |lap: &Lap| format!("from {} to {}", lap.from, place(lap.last));
    let laps: Vec<_> = turn.laps().iter().map(told).collect();
    Some([
        Block::Paragraph(format!("For example, South sows {}:", laps.join(", then "))),
        Block::Diagram(diagram(before).into()),
        Block::Paragraph(super::turn(&turn, &super::seats())),
        Block::Diagram(diagram(turn.after()).into()),
    ])
}

pub fn rulebook() -> Vec<Block> {
    let mut blocks = Vec::new();
    for section in SECTIONS {
        blocks.push(Block::Heading(section.heading.to_owned()));
        blocks.push(Block::Paragraph(section.text.to_owned()));
        if let Some(example) = section.example.and_then(worked_example) {
            blocks.extend(example);
        }
    }
    blocks
}

/// The rulebook for a screen reader: a line for each heading and paragraph, and no diagrams.
pub fn rules_aloud() -> Vec<String> {
    let lines = |section: &Section| [format!("{}.", section.heading), section.text.to_owned()];
    SECTIONS.iter().flat_map(lines).collect()
}

/// The rulebook as lines for a page of plain text.
pub fn rules_text() -> Vec<String> {
    let mut lines = vec!["CHONKA".to_owned()];
    for block in rulebook() {
        match block {
            Block::Heading(heading) => lines.extend([String::new(), heading]),
            Block::Paragraph(text) => {
                lines.push(textwrap::indent(&textwrap::fill(&text, 74), "  "))
            }
            Block::Diagram(rows) => lines.extend(rows.iter().map(|row| format!("    {row}"))),
        }
    }
    lines
}
