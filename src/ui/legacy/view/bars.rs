//! The single lines round the board: the header, each player's line and the footer.

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::layout::Layout;
use super::story;
use super::text::{has_agreed_width, safe_names, shorten, width};
use super::theme::Paint;
use crate::rules::{ByPlayer, Goal, HALF, Pit, Player};
use crate::ui::keys::Command;
use crate::ui::legacy::scene::{Prompt, Scene, Seat, Tone};

const SEPARATOR: &str = " · ";
const PROMPT_GAP: u16 = 2;

pub fn draw(scene: &Scene, warning: Option<&str>, layout: &Layout, canvas: &mut Canvas) {
    match (layout.header, warning) {
        (Some(area), Some(warning)) => {
            canvas.centre(area, warning, canvas.theme.chip(Paint::Loss));
        }
        (Some(area), None) if layout.seats.is_none() => draw_small_header(scene, area, canvas),
        (Some(area), None) => draw_header(scene, area, canvas),
        (None, _) => {}
    }
    if let Some(seats) = layout.seats {
        Player::BOTH
            .into_iter()
            .for_each(|player| draw_seat(scene, player, seats[player], canvas));
    }
    let read_on = scene.read_on.filter(|_| story::is_cut(scene, layout));
    let prompts: Vec<Prompt> = read_on.iter().chain(&scene.footer).copied().collect();
    draw_footer(&prompts, true, layout.footer, canvas);
}

/// As many of the parts as fit, from the first.
fn fitting(parts: &[String], room: u16) -> String {
    (1..=parts.len())
        .rev()
        .map(|count| parts[..count].join(SEPARATOR))
        .find(|text| width(text) <= room)
        .unwrap_or_default()
}

fn draw_header(scene: &Scene, area: Rect, canvas: &mut Canvas) {
    let theme = canvas.theme;
    let x = canvas.put(area.x, area.y, "CHONKA  ", theme.tone(Tone::Alert));
    let x = canvas.put(
        x,
        area.y,
        &fitting(&scene.title, area.right() - x),
        theme.tone(Tone::Plain),
    );
    let room = (area.right() - x).saturating_sub(PROMPT_GAP);
    let corners = std::iter::successors(Some(scene.corner.as_str()), |corner| {
        corner.split_once(SEPARATOR).map(|(_, rest)| rest)
    });
    if let Some(corner) = corners.into_iter().find(|corner| width(corner) <= room) {
        canvas.put(
            area.right() - width(corner),
            area.y,
            corner,
            theme.tone(Tone::Quiet),
        );
    }
}

/// With no room for the players' lines, the header says whose turn it is.
fn draw_small_header(scene: &Scene, area: Rect, canvas: &mut Canvas) {
    let names = safe_names(
        ByPlayer::from_fn(|player| scene.seats[player].name.as_str()),
        10,
    );
    let mut x = area.x;
    for player in Player::BOTH {
        if let Some(status) = scene.seats[player].status {
            let text = format!(" {} {status} ", names[player]);
            x = canvas.put(x, area.y, &text, canvas.theme.chip(Paint::Player(player))) + 1;
        }
    }
    let title = fitting(&scene.title, area.right().saturating_sub(x));
    canvas.put(
        area.right() - width(&title),
        area.y,
        &title,
        canvas.theme.tone(Tone::Quiet),
    );
}

fn draw_seat(scene: &Scene, player: Player, area: Rect, canvas: &mut Canvas) {
    let (theme, counts) = (canvas.theme, scene.board.counts);
    let shells = counts[Pit::Tachi(player)];
    let in_row: u32 = counts.row(player).into_iter().map(u32::from).sum();
    let (score, bar) = match scene.board.readings.goal {
        Goal::Half => (
            format!(" {shells:>2} of {HALF}"),
            if area.width >= 60 {
                (area.width / 3).min(HALF.into())
            } else {
                0
            },
        ),
        Goal::EmptyRow => (format!("{in_row} left in the row"), 0),
    };
    let race_x = area.right() - width(&score) - bar;
    let filled = u16::from(shells.min(HALF)) * bar / u16::from(HALF);
    let filled = filled.max(u16::from(shells > 0 && bar > 0));
    let x = canvas.put(
        race_x,
        area.y,
        &"━".repeat(filled.into()),
        theme.tone(Tone::Of(player)),
    );
    let x = canvas.put(
        x,
        area.y,
        &"·".repeat((bar - filled).into()),
        theme.tone(Tone::Quiet),
    );
    canvas.put(x, area.y, &score, theme.tone(Tone::Strong));

    draw_name(
        &scene.seats[player],
        player,
        Rect {
            width: race_x - area.x - 1,
            ..area
        },
        canvas,
    );
}

fn draw_name(seat: &Seat, player: Player, area: Rect, canvas: &mut Canvas) {
    /// Blank cells after which the terminal is told its column again.
    const SLACK: u16 = 4;
    let (chip, plain) = (
        canvas.theme.chip(Paint::Player(player)),
        canvas.theme.tone(Tone::Of(player)),
    );
    let (mut x, mut name) = (area.x, seat.name.clone());
    if !has_agreed_width(&name) {
        // It is drawn once and never touched, so that its true width cannot matter.
        x = canvas.put(
            x,
            area.y,
            &shorten(
                &name,
                area.width
                    .saturating_sub(SLACK + width(" ► South is thinking ")),
            ),
            plain,
        ) + SLACK;
        name = player.to_string();
    }
    let status = seat
        .status
        .map_or(String::new(), |status| format!(" {status}"));
    let side = if name == player.to_string() {
        String::new()
    } else {
        format!(" ({player})")
    };
    let name = shorten(
        &name,
        (area.right() - x)
            .saturating_sub(width(&status) + width(&side) + 4)
            .max(5),
    );
    match seat.status {
        Some(_) => canvas.put(x, area.y, &format!(" ► {name}{side}{status} "), chip),
        None => canvas.put(x + 3, area.y, &format!("{name}{side}"), plain),
    };
}

/// The names of some keys, each of which can be clicked. Returns the column after them.
pub fn draw_keys(commands: &[Command], mut x: u16, y: u16, canvas: &mut Canvas) -> u16 {
    for &command in commands {
        x = canvas.put_button(
            x,
            y,
            &(command.key_name(canvas.theme.look.ascii) + " "),
            canvas.theme.tone(Tone::Alert),
            command,
        );
    }
    x
}

/// As many prompts as fit, from the first. The way to the help, which has the rest, always does.
pub fn draw_footer(prompts: &[Prompt], with_help: bool, area: Rect, canvas: &mut Canvas) {
    const ALWAYS: [Prompt; 2] = [(&[Command::Help], "help"), (&[Command::Quit], "quit")];
    let ascii = canvas.theme.look.ascii;
    let needs = |(commands, label): &Prompt| {
        commands
            .iter()
            .map(|command| width(&command.key_name(ascii)) + 1)
            .sum::<u16>()
            + width(label)
    };
    let mut put = |prompt: &Prompt, x: u16| {
        let x = draw_keys(prompt.0, x, area.y, canvas);
        let end = prompt.0.last().map_or(x, |&command| {
            canvas.put_button(x, area.y, prompt.1, canvas.theme.tone(Tone::Plain), command)
        });
        end + PROMPT_GAP
    };
    let always = &ALWAYS[..if with_help {
        1 + usize::from(area.width >= 60)
    } else {
        0
    }];
    let limit = area.right() + PROMPT_GAP
        - always
            .iter()
            .map(|prompt| needs(prompt) + PROMPT_GAP)
            .sum::<u16>();
    always.iter().fold(limit, |x, prompt| put(prompt, x));
    prompts.iter().try_fold(area.x, |x, prompt| {
        (x + needs(prompt) + PROMPT_GAP <= limit).then(|| put(prompt, x))
    });
}
