//! A square of a board with discs, in the colours that the game's players know.
//!
//! Colour alone tells the sides apart here, so it is used only on a terminal that shows colour.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::square_view::SquareView;
use crate::game::{Diagram, DiscColour, Piece, PieceShape, Square, Surface};
use crate::terminal::screens::theme::Theme;
use crate::view::Charset;
use crate::view::text::grid;

/// Blocks that fill a character from the bottom, eighth by eighth.
const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

const BLACK: Color = Color::Indexed(16);
const WHITE: Color = Color::Indexed(231);
const RED: Color = Color::Indexed(160);
const YELLOW: Color = Color::Indexed(220);
const RACK: Color = Color::Indexed(26);
const HOLE: Color = Color::Indexed(17);
const OPEN_HOLE: Color = Color::Indexed(19);
const FELT: [Color; 2] = [Color::Indexed(65), Color::Indexed(71)];
/// Dark enough for a white figurine to stand out on it.
const LIGHT_SQUARE: Color = Color::Indexed(137);
const DARK_SQUARE: Color = Color::Indexed(94);
const CLICKABLE: Color = Color::Indexed(71);
const SELECTED: Color = Color::Indexed(40);
const CURSOR: Color = Color::Indexed(75);
const LAST_MOVE: Color = Color::Indexed(136);
const LAST_DROP: Color = Color::Indexed(33);
const FILLED_LINE: Color = Color::Indexed(40);

pub(super) fn suits(diagram: &Diagram, theme: Theme) -> bool {
    let is_painted = matches!(
        diagram.surface,
        Surface::Rack | Surface::Felt | Surface::Chequered
    );
    let has_discs = diagram.pieces().all(|piece| piece.colour().is_some());
    is_painted && has_discs && theme.0.coloured && theme.0.charset == Charset::Unicode
}

pub(super) fn draw(view: &SquareView, theme: Theme, frame: &mut Frame<'_>, area: Rect) {
    let ground = ground(view);
    frame.buffer_mut().set_style(area, Style::new().bg(ground));
    let on_ground = Style::new().fg(WHITE).bg(ground);
    match (&view.content, view.surface) {
        (Square::Taken(piece), _) => draw_piece(piece, ground, frame, area),
        (Square::Empty, Surface::Rack) => {
            let hole = if view.is_clickable { OPEN_HOLE } else { HOLE };
            draw_circle(1.0, hole, ground, frame, area);
        }
        (Square::Empty, Surface::Felt) if view.is_clickable && view.rating.is_none() => {
            draw_circle(0.5, YELLOW, ground, frame, area);
        }
        _ => {
            let number = view.number.map(|number| number.to_string());
            write(&number.unwrap_or_default(), on_ground, frame, area);
        }
    }
    if view.has_cursor {
        let style = on_ground.fg(BLACK).bold();
        let row = middle_row(area);
        frame.buffer_mut().set_string(area.x, row, ">", style);
        frame
            .buffer_mut()
            .set_string(area.right() - 1, row, "<", style);
    }
    if let Some(rating) = &view.rating {
        let written = rating.written(area.width.into());
        write(&written, theme.shade(rating.rank), frame, area);
    }
}

fn ground(view: &SquareView) -> Color {
    match view.surface {
        _ if view.is_in_a_line => FILLED_LINE,
        _ if view.has_cursor => CURSOR,
        _ if view.is_selected => SELECTED,
        Surface::Rack if view.is_last => LAST_DROP,
        Surface::Rack => RACK,
        _ if view.is_last => LAST_MOVE,
        Surface::Chequered if view.is_clickable => CLICKABLE,
        Surface::Chequered if !view.is_dark => LIGHT_SQUARE,
        Surface::Chequered => DARK_SQUARE,
        _ => FELT[usize::from(view.is_dark)],
    }
}

fn draw_piece(piece: &Piece, ground: Color, frame: &mut Frame<'_>, area: Rect) {
    let Some(colour) = piece.colour() else {
        return;
    };
    let (fill, ink) = match colour {
        DiscColour::Red => (RED, WHITE),
        DiscColour::Yellow => (YELLOW, BLACK),
        DiscColour::Black => (BLACK, WHITE),
        DiscColour::White => (WHITE, BLACK),
    };
    if let PieceShape::Figurine(_, sign) = piece.shape {
        let style = Style::new().fg(fill).bg(ground);
        return write(&sign.to_string(), style, frame, area);
    }
    draw_circle(1.0, fill, ground, frame, area);
    let style = Style::new().fg(ink).bg(fill).bold();
    match piece.shape {
        // Only a disc with a middle row has a good place for its letter, and a plain one needs none.
        PieceShape::Disc(_) if area.height.is_multiple_of(2) => {}
        _ => write(&piece.label, style, frame, area),
    }
}

/// `size` is 1 for a disc that nearly fills the square.
fn draw_circle(size: f64, fill: Color, ground: Color, frame: &mut Frame<'_>, area: Rect) {
    let middle_across = f64::from(area.width) / 2.0;
    let middle_down = f64::from(area.height) / 2.0;
    let radius_across = size * middle_across * 0.82;
    let radius_down = size * middle_down * 0.85;
    for column in 0..area.width {
        let across = (f64::from(column) + 0.5 - middle_across) / radius_across;
        let half_height = radius_down * (1.0 - across * across).max(0.0).sqrt();
        for row in 0..area.height {
            let row_middle = f64::from(row) + 0.5;
            let share = half_height - (row_middle - middle_down).abs() + 0.5;
            let eighths = (share.clamp(0.0, 1.0) * 8.0).round() as usize;
            // The blocks grow from the bottom only, so the lower half is drawn with the colours changed.
            let (block, style) = match row_middle - middle_down {
                _ if half_height == 0.0 => continue,
                0.0 => (" ", Style::new().bg(fill)),
                ..0.0 => (EIGHTHS[eighths], Style::new().fg(fill).bg(ground)),
                _ => (EIGHTHS[8 - eighths], Style::new().fg(ground).bg(fill)),
            };
            frame
                .buffer_mut()
                .set_string(area.x + column, area.y + row, block, style);
        }
    }
}

fn middle_row(area: Rect) -> u16 {
    area.y + (area.height - 1) / 2
}

fn write(text: &str, style: Style, frame: &mut Frame<'_>, area: Rect) {
    let x = area.x + area.width.saturating_sub(grid::widest([text]) as u16) / 2;
    frame
        .buffer_mut()
        .set_string(x, middle_row(area), text, style);
}
