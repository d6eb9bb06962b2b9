//! The keys of a turn in motion, which are the same on every screen that has a board.

use super::command::{Binding, Command};
use super::context::Context;
use crate::store::Speed;

/// These take the footer's place while shells are on their way.
pub fn bindings(cx: &Context) -> [Binding; 5] {
    let is_paused = cx
        .animation
        .as_ref()
        .is_some_and(|animation| animation.is_paused);
    [
        Command::Skip.in_footer("skip"),
        Command::Pause.in_footer(if is_paused { "go on" } else { "pause" }),
        Command::Step.in_footer("step"),
        Command::Slower.in_footer("slower"),
        Command::Faster.in_footer("faster"),
    ]
}

/// Says whether the command is dealt with. Most that are not end the animation, since they are
/// about the board as it will then be.
pub fn takes(command: Command, cx: &mut Context) -> bool {
    use Command::*;
    match command {
        Slower => set_speed(cx.speed().slower(), cx),
        Faster => set_speed(cx.speed().faster(), cx),
        Skip => cx.animation = None,
        Pause if cx.is_moving() => {
            if let Some(animation) = &mut cx.animation {
                animation.is_paused = !animation.is_paused;
            }
        }
        Step if cx.is_moving() => {
            if let Some(animation) = &mut cx.animation {
                animation.step();
            }
            cx.animation.take_if(|animation| animation.is_over());
        }
        // These would sow on a board that is not on show yet.
        Sow(_) | Touch(_) | Choose(_) | Confirm if cx.is_moving() => {}
        // The turn waits beneath a pop-up.
        Back | Help => return false,
        _ => {
            cx.animation = None;
            return false;
        }
    }
    true
}

fn set_speed(speed: Speed, cx: &mut Context) {
    cx.session.set_speed(speed);
    cx.notices = vec![format!("The speed is {speed}.")];
    if speed == Speed::Instant {
        cx.animation = None;
    }
}
