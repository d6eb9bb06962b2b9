//! The board as it stands: its bowls, shells, numerals and names.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::geometry::Geometry;
use super::heap::{self, between};
use super::pen::Pen;
use super::text::{fitted_names, shorten};
use super::theme::{Look, Paint};
use super::{figures, marks, outline, wood};
use crate::rules::{Hole, Pit, Player};
use crate::ui::scene::{BoardScene, Flight, Glow, Hand, Scene, Stop};

pub fn draw(scene: &Scene, board: &Geometry, buffer: &mut Buffer, look: Look) {
    let (pen, shown) = (&mut Pen::new(buffer, board.area, look), &scene.board);
    if look.is_carved() {
        wood::draw(board, |pit| glow(shown, pit), pen);
    } else {
        outline::draw(board, |pit| glow(shown, pit), pen);
    }
    for pit in Pit::all() {
        let places = heap::places(board, pit, look);
        heap::draw(&places, shown.counts[pit], pen);
        marks::draw_past(shown, pit, &places, board, pen);
    }
    for player in Player::BOTH {
        draw_row(shown, player, board, pen);
        draw_tachi(scene, player, board, pen);
    }
    marks::draw_labels(scene, board, pen);
    if let Some(route) = &shown.route {
        marks::draw_route(route, board, pen);
    }
    if let Some(plaque) = &shown.plaque {
        let area = board.middle();
        let text = format!("  {}  ", shorten(plaque, area.width - 4));
        pen.centre(area, &text, look.patch(Paint::Prize));
    }
    if let Some(hand) = shown.hand {
        draw_hand(hand, board, pen);
    }
    for &flight in &shown.flights {
        draw_flight(flight, board, pen);
    }
}

fn glow(shown: &BoardScene, pit: Pit) -> Option<Glow> {
    if let Some(&(_, glow)) = shown.glows.iter().find(|&&(lit, _)| lit == pit) {
        return Some(glow);
    }
    if shown.cursor == Some(pit) {
        return Some(Glow::Of(pit.owner()));
    }
    let stops = &shown.route.as_ref()?.stops;
    let is_taken = |&(at, stop)| at == pit && matches!(stop, Stop::Take(_));
    stops.iter().any(is_taken).then_some(Glow::Prize)
}

/// A row's numerals, and the arrows between them.
fn draw_row(shown: &BoardScene, player: Player, board: &Geometry, pen: &mut Pen) {
    let (look, pitch) = (pen.look, board.scale.pitch);
    let runs_right = board.direction.runs_right(player);
    for hole in Hole::ALL {
        let pit = Pit::Hole(player, hole);
        let area = board.numeral(pit);
        let style = match shown.counts[pit] {
            0 => look.on_board(Paint::Faint),
            _ => look.on_board(Paint::Numeral).bold(),
        };
        figures::draw(shown.counts[pit], area, style, pen);

        let y = if board.scale.is_compact() {
            board.lane(player).y
        } else {
            area.y + area.height / 2
        };
        let (x, arrow) = if runs_right {
            (board.column(pit) + pitch / 2, "►")
        } else {
            (board.column(pit) - pitch / 2, "◄")
        };
        pen.write(Position::new(x, y), arrow, look.on_board(Paint::Faint));
    }
}

fn draw_tachi(scene: &Scene, player: Player, board: &Geometry, pen: &mut Pen) {
    let (pit, look) = (Pit::Tachi(player), pen.look);
    let figure = heap::tachi_figure(board, player);
    let bright = look.on_board(Paint::Prize).bold();
    figures::draw(scene.board.counts[pit], figure, bright, pen);
    // The smallest windows have no other place for the finish lines.
    if board.scale.is_compact()
        && let Some(lines) = scene.board.lines
    {
        let below = Rect {
            y: figure.bottom(),
            ..figure
        };
        let line = format!("/{}", lines[player]);
        pen.centre(below, &line, look.on_board(Paint::Faint));
    }
    let label = board.label(pit);
    let room = label.width + 2 * u16::from(board.scale.is_compact());
    let mut name = fitted_names(&scene.names, room)[player].clone();
    if super::text::width(&name) + 2 <= room {
        name = format!(" {name} ");
    }
    pen.centre(label, &name, look.patch(Paint::Player(player)));
}

fn draw_hand(hand: Hand, board: &Geometry, pen: &mut Pen) {
    let at = between(board.hand(hand.from), board.hand(hand.to), hand.progress);
    let pointer = match if hand.progress < 0.5 {
        hand.from
    } else {
        hand.to
    } {
        Pit::Hole(Player::North, _) => "▲",
        Pit::Hole(Player::South, _) => "▼",
        Pit::Tachi(_) => "◆",
    };
    let text = match board.scale.pitch {
        ..8 => format!("{pointer}{:>2}", hand.shells),
        8..12 => format!(" {pointer} {} {pointer} ", hand.shells),
        12.. => format!(" {pointer} {} in hand ", hand.shells),
    };
    let area = Rect::new(at.x, at.y, 1, 1);
    pen.centre(area, &text, pen.look.patch(Paint::Player(hand.player)));
}

fn draw_flight(flight: Flight, board: &Geometry, pen: &mut Pen) {
    let [from, to] = [flight.from, flight.to].map(|(pit, index)| {
        let places = heap::places(board, pit, pen.look);
        match places.get(usize::from(index)).or(places.last()) {
            Some(place) => place.area,
            None => Rect::new(board.column(pit), board.numeral(pit).y, 1, 1),
        }
    });
    let at = between(from.as_position(), to.as_position(), flight.progress);
    heap::draw_shell(Rect::from((at, from.as_size())), Paint::Prize, pen);
}
