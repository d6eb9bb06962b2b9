//! A person's page in words. It is there to encourage, so it gives no rank and no rating.

use super::count;
use crate::game::Contestant;
use crate::progress::{Chances, Form, NextStep, Progress, RUNGS, Record, Rung, Skill, Trend};
use crate::rules::HALF;

pub const GUEST_HAS_NO_PAGE: &str =
    "Give your name in the set-up, and you will have a page of your own.";
pub const SEE_YOUR_PAGE: &str = "The menu has your progress over all your games.";
pub const RECENT_SPAN: &str = "Your last five games, and the five before";

/// `Ama, after 12 games`.
pub fn progress_title(name: &str, games: usize) -> String {
    match games {
        0 => format!("{name}, before the first game"),
        games => format!("{name}, after {}", count(games, "game")),
    }
}

pub fn skill_name(skill: Skill) -> &'static str {
    match skill {
        Skill::Handful => "Where the handful ends",
        Skill::Relays => "The relays",
        Skill::LeftOpen => "What is left open",
    }
}

/// The same, for a narrow window.
pub fn skill_word(skill: Skill) -> &'static str {
    match skill {
        Skill::Handful => "Handfuls",
        Skill::Relays => "Relays",
        Skill::LeftOpen => "Safety",
    }
}

/// `9 of 12`.
pub fn chances(chances: Chances) -> String {
    format!("{} of {}", chances.taken, chances.had)
}

/// How many chances were taken lately, beside how many before.
pub fn form(form: Form) -> String {
    if form.recent.share().is_none() {
        return "There have been too few chances to tell.".to_owned();
    }
    let recent = chances(form.recent);
    let before = chances(form.before);
    let feat = match form.skill {
        Skill::Handful => format!("You saw {recent} captures that needed no relay"),
        Skill::Relays => format!("You saw {recent} big gains that needed relays"),
        Skill::LeftOpen => format!("You left no big capture open in {recent} turns"),
    };
    match form.trend() {
        Some(Trend::Up) => format!("{feat}, up from {before}."),
        Some(Trend::Down) => format!("{feat}, down from {before}."),
        None if form.before.had == 0 => format!("{feat}."),
        None => format!("{feat}. Before, it was {before}."),
    }
}

pub fn opponent(opponent: &Contestant) -> String {
    match opponent {
        Contestant::Person(name) => name.to_string(),
        Contestant::Guest => "a guest".to_owned(),
        Contestant::Computer(level) => format!("the computer ({level})"),
    }
}

/// `Won 3, lost 2 against Bo.` The name comes last, in case it runs from right to left.
pub fn record(record: &Record, opponent: &str) -> String {
    format!(
        "Won {}, lost {} against {opponent}.",
        record.won, record.lost
    )
}

/// A step, short enough for a button.
pub fn step_label(step: NextStep) -> String {
    match step {
        NextStep::Puzzles(_) => "Puzzles".to_owned(),
        NextStep::Play(_) => "The computer".to_owned(),
    }
}

/// What a step is, and what it leads to.
pub fn step(step: NextStep, progress: &Progress) -> String {
    match step {
        NextStep::Puzzles(skill) => {
            format!("Next, try puzzles on {}.", skill_name(skill).to_lowercase())
        }
        NextStep::Play(rung) if progress.rung.is_none() => {
            format!(
                "You have beaten the computer at {}, which is the top.",
                rung.level
            )
        }
        NextStep::Play(rung) => format!("Play the computer at {}. {}", rung.level, aim_on(rung)),
    }
}

fn aim_on(rung: Rung) -> String {
    let target = HALF + rung.gives_to_pass;
    match RUNGS.iter().find(|above| above.level > rung.level) {
        Some(above) => format!(
            "Each win raises your target. Win at {target} shells, and {} is next.",
            above.level
        ),
        None => "To beat it with no head start is the top.".to_owned(),
    }
}

/// The whole page, a line for each thing.
pub fn progress_page(progress: &Progress) -> Vec<String> {
    let mut lines = vec![progress_title(progress.name.as_str(), progress.games) + "."];
    if progress.games > 0 {
        lines.push(format!("{RECENT_SPAN}:"));
        for skill in progress.skills {
            lines.push(format!("  {}: {}", skill_name(skill.skill), form(skill)));
        }
    }
    for against in &progress.records {
        lines.push(record(against, &opponent(&against.opponent)));
    }
    lines.extend(
        progress
            .next_steps()
            .into_iter()
            .map(|next| step(next, progress)),
    );
    lines
}

/// Why there is no page to show for this name, or for anyone if it is blank.
pub fn no_page(name: &str) -> String {
    match name {
        "" => GUEST_HAS_NO_PAGE.to_owned(),
        name => format!("Nobody called {name} has a saved match."),
    }
}
