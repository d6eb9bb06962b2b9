//! `chonka bench --levels`: what counting is worth, how strong the levels are, and how close a
//! sliding head start keeps the games.

mod arena;
mod sliding;

use std::io::{self, Write};

use self::arena::{Arena, COUNTING_GAMES, GAMES};
use crate::game::HandicapRule;
use crate::progress::ModelPlayer::{self, ChecksReply, Computer, Counts, Random};
use crate::rules::Player;
use crate::solver::Level;

const FIRST_HANDFUL: ModelPlayer = Counts(0);
const WHOLE_TURN: ModelPlayer = Counts(ModelPlayer::ALL_RELAYS);
const CONTESTS: [(ModelPlayer, ModelPlayer); 7] = [
    (FIRST_HANDFUL, Random),
    (Counts(1), Random),
    (WHOLE_TURN, Random),
    (WHOLE_TURN, FIRST_HANDFUL),
    (ChecksReply, WHOLE_TURN),
    (FIRST_HANDFUL, Computer(Level::Easy)),
    (WHOLE_TURN, Computer(Level::Medium)),
];

pub fn run(out: &mut dyn Write) -> io::Result<()> {
    let mut arena = Arena::default();
    report_counting(&mut arena, out)?;
    writeln!(out)?;
    sliding::report_open_games(&mut arena, sliding::MATCHES, out)?;
    writeln!(out)?;
    sliding::report_ladder(&mut arena, out)?;
    writeln!(out)?;
    report_levels(&mut arena, out)
}

fn report_counting(arena: &mut Arena, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "Per cent of {COUNTING_GAMES} games won, by counting:")?;
    for (one, other) in CONTESTS {
        let wins = arena.wins_in_both_seats(one, other);
        writeln!(out, "{wins:5.1}  {}, against {}", one.name(), other.name())?;
    }
    Ok(())
}

fn report_levels(arena: &mut Arena, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "Per cent of {GAMES} games won, by each level:")?;
    writeln!(
        out,
        "        Against the level below   Starting against itself"
    )?;
    writeln!(
        out,
        "Level   starting   going second   no handicap   with even"
    )?;
    let mut below = Random;
    for level in Level::ALL {
        let own = Computer(level);
        let first = arena.starter_wins(own, below, None);
        let second = 100.0 - arena.starter_wins(below, own, None);
        let plain = arena.starter_wins(own, own, None);
        let even = arena.starter_wins(own, own, HandicapRule::Even.handicap(Player::South));
        writeln!(
            out,
            "{level:8}{first:8.1}{second:15.1}{plain:14.1}{even:12.1}"
        )?;
        below = own;
    }
    writeln!(out, "Below easy is random play.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whoever_counts_the_first_handful_beats_easy_two_times_in_three() {
        let wins = Arena::default().wins_in_both_seats(FIRST_HANDFUL, Computer(Level::Easy));
        assert!((65.0..85.0).contains(&wins), "{wins}");
    }
}
