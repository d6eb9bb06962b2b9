//! What is said while a turn is shown. Each caption lasts long enough to be read.

use super::{Names, count};
use crate::rules::{Ending, Turn};

/// One handful of a turn. `number` counts from 1.
pub fn lap(turn: &Turn, number: usize) -> String {
    let Some(lap) = turn.laps().get(number.saturating_sub(1)) else {
        return String::new();
    };
    let (from, shells) = (lap.from, lap.shells);
    if number == 1 {
        format!("Sowing {} from {from}.", count(shells, "shell"))
    } else {
        format!("Lap {number}: {from} was not empty, so all {shells} are sown on.")
    }
}

/// Why a turn's last shell captures, and what.
pub fn capture(turn: &Turn, names: &Names) -> String {
    let (name, last) = (&names[turn.played().player], turn.last_pit());
    let along = match turn.ending() {
        Ending::Capture {
            opposite: Some(pit),
            shells,
        } => format!(" and {} from {pit}", shells - 1),
        _ => String::new(),
    };
    format!("Capture! {last} was empty: {name} takes the last shell{along}.")
}

/// What a turn put in the tachi, and how.
pub fn banked(turn: &Turn, names: &Names) -> String {
    let (name, banked) = (&names[turn.played().player], turn.banked());
    match turn.ending() {
        Ending::Tachi => format!("The last shell falls in the tachi: {name} banks {banked}."),
        Ending::Capture { shells, .. } if shells == banked => {
            format!("{name} banks the {shells} captured.")
        }
        Ending::Capture { shells, .. } => format!(
            "{name} banks {banked}: {} sown in passing and {shells} captured.",
            banked - shells
        ),
    }
}
