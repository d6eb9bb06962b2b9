//! Reasons, hints and verdicts in words. A reason is one sentence, and the board shows the counting.
//! An estimate is always called one.

use super::count;
use super::turns::place;
use crate::coach::counting::{
    captured, captured_pile, is_short, loses, relays, still_needed, turns, winning_reply, wins,
};
use crate::coach::{Hint, PileCapture, Reason, Rescue, Walkthrough};
use crate::game::Names;
use crate::rules::{Ending, Turn};
use crate::solver::{Outcome, Verdict};

/// The places that one player sows in: both rows, and their own tachi.
const CIRCUIT: u8 = 15;
const NOTHING_KNOWN: &str = "Nothing could be proven in time.";
const ESTIMATE: &str = "This is an estimate, and is not proven.";

/// `pile of 12 in S2`. It names the pile as it stands, and more may fall in it before it is captured.
pub(super) fn pile(capture: &PileCapture) -> String {
    format!("pile of {} in {}", capture.shells, capture.pile)
}

/// What a reason's key turn would do for the other player: `Kamala capture the pile of 7 in N1
/// with N6`. It follows a form of `let`.
pub(super) fn reply(reason: &Reason, names: &Names) -> String {
    let played = reason.key_turn().played();
    let name = &names[played.player];
    match reason.capture() {
        Some(capture) => format!("{name} capture the {} with {played}", pile(capture)),
        None => format!("{name} win at once with {played}"),
    }
}

/// How a turn saves a pile: `It fills N4, so N2 cannot capture the pile of 8 in S4.`
fn rescue(turn: &Turn, threat: &PileCapture) -> String {
    let handful = threat.turn.played();
    let pile = pile(threat);
    let deed = match Rescue::of(turn, threat) {
        None => return format!("It saves the {pile}."),
        Some(Rescue::MovePile) => return format!("It moves the {pile} out of danger."),
        Some(Rescue::FillHole) => format!("fills {}", threat.turn.last_pit()),
        Some(Rescue::CaptureHandful) => format!("captures the shells in {handful}"),
        Some(Rescue::ChangeCount) => match turn.after().shells(handful.pit()) {
            0 => format!("empties {handful}"),
            shells => format!("leaves {} in {handful}", count(shells, "shell")),
        },
    };
    format!("It {deed}, so sowing {handful} cannot capture the {pile}.")
}

/// What can be said for a turn that has no reason which could be pointed at.
fn gain(turn: &Turn) -> String {
    let gain = turn.banked();
    if turns(turn.before()).all(|other| other.banked() <= gain) {
        format!("It gains {gain}, and no hole gains more.")
    } else {
        format!("It gains {gain} now, and its reward is too far ahead to count.")
    }
}

/// Why a good turn is good, in a sentence that follows one which names it.
pub(super) fn merit(hint: &Hint, names: &Names) -> String {
    match &hint.reason {
        None if loses(&hint.turn) => "It empties the other row.".to_owned(),
        None => gain(&hint.turn),
        Some(Reason::Win(_)) => "It wins the game.".to_owned(),
        Some(Reason::Capture(capture)) => format!("It captures the {}.", pile(capture)),
        Some(Reason::Saved { turn, threat }) => rescue(turn, threat),
        Some(fault @ (Reason::LeftOpen { turn, .. } | Reason::AllowsWin { turn, .. })) => {
            format!(
                "Sowing {} instead would let {}.",
                turn.played(),
                reply(fault, names)
            )
        }
    }
}

/// The warning that is due if a turn lets the other player win at once.
pub(super) fn danger(turn: &Turn, names: &Names) -> Option<String> {
    let other = &names[turn.played().player.other()];
    if loses(turn) {
        return Some(format!("{other} then wins at once."));
    }
    let reply = winning_reply(turn)?.played();
    Some(format!(
        "After {}, {other} can win at once with {reply}.",
        turn.played()
    ))
}

/// The first stage of a hint: where to look. It never names the hole to sow.
pub fn clue(hint: Option<&Hint>, names: &Names) -> Vec<String> {
    let Some(hint) = hint else {
        return vec![NOTHING_KNOWN.to_owned()];
    };
    let turn = &hint.turn;
    let other = &names[turn.played().player.other()];
    let mut sentences = match &hint.reason {
        Some(Reason::Win(_)) => vec!["You can win on this turn.".to_owned(), look_at(turn)],
        Some(Reason::Capture(_)) | None => vec![look_at(turn)],
        Some(Reason::Saved { threat, .. }) => {
            let handful = threat.turn.played();
            vec![format!(
                "Look at what {other} could capture with {handful}."
            )]
        }
        Some(Reason::LeftOpen { reply, .. }) => {
            vec![format!(
                "Take care not to leave a pile open in {}.",
                reply.pile
            )]
        }
        Some(Reason::AllowsWin { reply, .. }) => {
            let handful = reply.played();
            vec![format!(
                "Take care not to let {other} win at once with {handful}."
            )]
        }
    };
    if !is_short(turn) {
        let relays = relays(turn);
        sentences.push(format!(
            "The best turn has {relays} relays, so it is hard to count."
        ));
    }
    if winning_reply(turn).is_some() || loses(turn) {
        sentences.push(format!("Whatever you sow, {other} can then win at once."));
    }
    if hint.outcome.is_none() {
        sentences.push(ESTIMATE.to_owned());
    }
    sentences
}

/// Points at the pile that a turn captures, or else at where it ends.
pub(super) fn look_at(turn: &Turn) -> String {
    match PileCapture::of(turn) {
        Some(capture) => format!("Look for a way to capture the {}.", pile(&capture)),
        None => format!("Look for a turn that ends in {}.", place(turn.last_pit())),
    }
}

/// The second stage: what to sow and what it does, and only then who can win.
pub fn hint(hint: Option<&Hint>, names: &Names) -> Vec<String> {
    let Some(hint) = hint else {
        return vec![NOTHING_KNOWN.to_owned()];
    };
    let played = hint.turn.played();
    let other = &names[played.player.other()];
    let advice = match hint.outcome {
        Some(Outcome::Win) => format!("Sow {played}."),
        Some(Outcome::Loss) => format!("{played} is your best chance."),
        None => format!("Try {played}."),
    };
    let mut sentences = vec![format!("{advice} {}", merit(hint, names))];
    let danger = danger(&hint.turn, names);
    match (hint.outcome, danger) {
        _ if wins(&hint.turn) => {}
        (_, Some(danger)) => sentences.push(danger),
        (Some(Outcome::Win), None) => {
            sentences.push(format!("You can then win, whatever {other} does."));
        }
        (Some(Outcome::Loss), None) => {
            sentences.push(format!("To win, you need a slip from {other}."));
        }
        (None, None) => sentences.push(ESTIMATE.to_owned()),
    }
    sentences
}

/// What one picture of a walkthrough shows.
pub fn walkthrough(walkthrough: &Walkthrough, names: &Names) -> String {
    let turn = walkthrough.turn();
    let Some(handful) = walkthrough.handful() else {
        return total(turn, names);
    };
    let from = handful.from;
    let journey = match handful.shells {
        1 => format!("The shell in {from} ends"),
        many @ CIRCUIT.. => format!("The {many} shells in {from} go right round, and end"),
        shells => format!("The {shells} shells in {from} end"),
    };
    let last = place(handful.last);
    if walkthrough.has_relay() {
        format!("{journey} in {last}, among other shells. That is a relay.")
    } else if turn.ending() == Ending::Tachi {
        format!("{journey} in {last}.")
    } else if let Some(pile) = captured_pile(turn) {
        format!("{journey} in the empty {last}, which faces {pile}.")
    } else {
        format!("{journey} in the empty {last}.")
    }
}

/// What a turn that has been counted comes to.
fn total(turn: &Turn, names: &Names) -> String {
    let name = &names[turn.played().player];
    let gain = turn.banked();
    let mut sentence = match captured_pile(turn) {
        Some(pile) => {
            let shells = captured(turn) - 1;
            // The turn itself may have added to the pile.
            let has_changed = shells != turn.before().shells(pile);
            let by_then = if has_changed { " by then" } else { "" };
            format!(
                "{name} would capture that shell and the {shells} in {pile}{by_then}, and gain {gain} in all."
            )
        }
        None => format!("{name} would gain {gain}."),
    };
    if wins(turn) {
        sentence += &match still_needed(turn.before()) {
            Some(needed) => format!(" That wins, since {name} needs only {needed} more."),
            None => format!(" That wins, since it empties {name}'s row."),
        };
    }
    sentence
}

/// A margin as people are told it: `6 shells to spare`, or `8 shells short`. Margins skip zero,
/// and these figures do not, so the cost between two holes is their sum or their difference.
pub fn spare_or_short(margin: i8) -> String {
    match margin {
        1 => "no shells to spare".to_owned(),
        2.. => format!("{} to spare", count(margin - 1, "shell")),
        _ => format!("{} short", count(margin.unsigned_abs(), "shell")),
    }
}

/// What a hole does with best play, to follow its name: `wins, with 6 shells to spare`.
pub fn verdict(verdict: Verdict) -> String {
    let outcome = match verdict {
        Verdict::Unknown => return "is unproven".to_owned(),
        Verdict::Estimate { lead, .. } => {
            let side = if lead < 0 { "behind" } else { "ahead" };
            let shells = count(lead.unsigned_abs(), "shell");
            return format!("is unproven, and by estimate ends {shells} {side}");
        }
        Verdict::Proven { outcome, .. } => outcome,
    };
    match (outcome, verdict.margin(), verdict.turns()) {
        (_, Some(1), _) => "just wins".to_owned(),
        (Outcome::Win, Some(margin), _) => format!("wins, with {}", spare_or_short(margin)),
        (Outcome::Loss, Some(margin), _) => format!("falls {}", spare_or_short(margin)),
        (Outcome::Win, None, Some(turns)) => format!("wins in {}", count(turns, "turn")),
        (Outcome::Loss, None, Some(turns)) => format!("loses in {}", count(turns, "turn")),
        (Outcome::Win, None, None) => "wins".to_owned(),
        (Outcome::Loss, None, None) => "loses".to_owned(),
    }
}
