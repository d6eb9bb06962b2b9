//! What the match screen shows in each phase.

use super::{CELEBRATION, DIRECTIONS, Play, bindings, has_buttons};
use crate::coach::Forecast;
use crate::game::Phase;
use crate::rules::{ByPlayer, Pit, Player};
use crate::store::Preview;
use crate::ui::command::Command::{SetUp, Tutorial};
use crate::ui::context::Context;
use crate::ui::theme::{Glow, Tone};
use crate::ui::widgets::{Part, Tabletop};
use crate::words::{self, capitalised};

/// The last turn and the one before it: all that has happened since the mover last chose.
const LOG_TURNS: usize = 2;
const FIRST_TURN: &str = "Sow a hole with 1 to 7, or click it.";

pub fn of(play: &Play, cx: &Context) -> Tabletop<'static> {
    let match_ = cx.match_();
    let pair = match_.pair();
    let position = if cx.session.is_offering() {
        match_.position()
    } else {
        match_.position_with(play.direction(cx))
    };
    let mut tabletop = Tabletop::new(position, match_.names(), cx.look);
    tabletop.title = vec![words::game_label(
        match_.game_number(),
        match_.score().best_of,
    )];
    if !match_.is_rated() {
        tabletop.title.push("counts for nobody".to_owned());
    }
    tabletop.computer = pair.computer();
    tabletop.wins = match_.score().wins;
    tabletop.helped = ByPlayer::from_fn(|seat| {
        !pair.is_computer(seat) && cx.session.preview(seat) == Preview::WholeTurn
    });
    match match_.phase() {
        _ if cx.session.is_offering() => offer(play, cx, &mut tabletop),
        Phase::Direction(starter) => start(play, cx, starter, &mut tabletop),
        Phase::Turn(mover) => turn(play, cx, mover, &mut tabletop),
        // The win is not counted while its shells are still on their way.
        Phase::Won(winner) if cx.animation.is_some() => tabletop.wins[winner] -= 1,
        Phase::Won(winner) => ending(play, cx, winner, &mut tabletop),
    }
    tabletop
}

fn offer(play: &Play, cx: &Context, tabletop: &mut Tabletop) {
    let question = format!("Resume {}?", words::progress(cx.match_(), &cx.names()));
    let labels = vec!["Resume".to_owned(), "New match".to_owned()];
    let buttons = Part::Buttons(labels, play.button.unwrap_or(0));
    tabletop.status = None;
    tabletop.message = vec![Part::Text(Tone::Strong, question), Part::Gap, buttons];
}

fn start(play: &Play, cx: &Context, starter: Player, tabletop: &mut Tabletop) {
    tabletop.status = Some((starter, "starts"));
    let message = &mut tabletop.message;
    if has_buttons(cx) {
        let question = Part::Text(Tone::Strong, "Which way shall you both sow?".to_owned());
        let labels = DIRECTIONS.map(|direction| capitalised(words::direction(direction)));
        let lit = if play.direction(cx) == DIRECTIONS[0] {
            0
        } else {
            1
        };
        message.extend([
            question,
            Part::Gap,
            Part::Buttons(labels.into(), lit),
            Part::Gap,
        ]);
    }
    if let Some(terms) = words::terms(&cx.session.setup(), &cx.names()) {
        message.push(Part::Link(terms, SetUp));
    }
    if cx.is_first_visit && bindings::is_new(cx) {
        let text = format!("New to Chonka? Press {Tutorial} for a tutorial.");
        message.push(Part::Link(text, Tutorial));
    }
}

/// The board shows one thing: a hint, or else a preview, or else the last turn.
fn turn(play: &Play, cx: &Context, mover: Player, tabletop: &mut Tabletop) {
    let game = cx.match_().game();
    let names = cx.names();
    for index in (0..game.entries().len()).rev().take(LOG_TURNS) {
        if let Some(turn) = game.turn(index) {
            tabletop
                .log
                .push(format!("{}. {}", index + 1, words::turn(&turn, &names)));
        }
    }
    let pointed = play.cursor.on(game.position());
    tabletop.board.cursor = pointed.map(|played| played.pit());
    let preview = cx.session.preview(mover);
    let forecast = pointed.and_then(|played| Forecast::of(game.position(), played, preview));

    if play.hinting.is_shown(cx) {
        play.hinting.show(cx, tabletop);
    } else if let Some(forecast) = forecast {
        tabletop.board.marks = forecast.marks();
        tabletop.message = Part::sentences(words::forecast(&forecast, &names));
    } else if let Some(last) = game.last_turn() {
        tabletop.log.remove(0);
        let is_hinted = game.entries().last().is_some_and(|entry| entry.is_hinted);
        let told = words::played(&last, is_hinted, &names).join(" ");
        tabletop.message = vec![Part::Text(Tone::Of(last.played().player), told)];
    } else {
        tabletop.message = vec![Part::plain(FIRST_TURN)];
    }
}

fn ending(play: &Play, cx: &Context, winner: Player, tabletop: &mut Tabletop) {
    let game = cx.match_().game();
    let names = cx.names();
    tabletop.status = None;
    tabletop.board.plaque = words::game_result(game.position(), game.resigned, &names);
    tabletop.board.glows.push((Pit::Tachi(winner), Glow::Prize));
    if !play.celebration.is_zero() {
        tabletop.confetti = Some(1.0 - play.celebration.div_duration_f32(CELEBRATION));
    }
    let Some(ending) = &cx.ending else { return };
    tabletop.message = Part::sentences(words::ending(ending, &names));
    if let Some(player) = ending.outmatched {
        let text = format!("{} Press {SetUp}.", words::outmatched(player, &names));
        tabletop
            .message
            .extend([Part::Gap, Part::Link(text, SetUp)]);
    }
}
