//! The grid of squares with its labels, as large as the window allows.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::action::Action;
use super::screen::Screen;
use super::square_view::SquareView;
use super::{button, tile};
use crate::games::{Diagram, Surface};
use crate::view::Tone;

const MIN_SQUARE_WIDTH: u16 = 4;
const COLUMN_LABEL_HEIGHT: u16 = 1;

pub(super) fn least_size(diagram: &Diagram) -> (u16, u16) {
    (
        row_label_width(diagram) + MIN_SQUARE_WIDTH * diagram.columns() as u16,
        COLUMN_LABEL_HEIGHT + diagram.rows() as u16,
    )
}

/// With the space after it.
fn row_label_width(diagram: &Diagram) -> u16 {
    // Its squares show their own numbers.
    if diagram.surface == Surface::Chequered {
        return 1;
    }
    let widest = diagram.row_labels.iter().map(String::len).max();
    widest.unwrap_or(0) as u16 + 1
}

/// Gives the place of each square.
pub(super) fn draw(screen: &Screen, frame: &mut Frame<'_>, area: Rect) -> Vec<(Rect, Action)> {
    let diagram = &screen.diagram;
    let has_tiles = tile::suits(diagram, screen.theme);
    let first = first_square(diagram, area, has_tiles);
    let square_at = |row: usize, column: usize| Rect {
        x: first.x + column as u16 * first.width,
        y: first.y + row as u16 * first.height,
        ..first
    };
    let label = |text: &str| Line::styled(text.to_owned(), screen.theme.style(Tone::Dim));
    for (column, text) in diagram.column_labels.iter().enumerate() {
        let above = Rect::new(square_at(0, column).x, first.y - 1, first.width, 1);
        frame.render_widget(label(text).centered(), above);
    }
    let margin = row_label_width(diagram);
    for (row, text) in diagram.row_labels.iter().enumerate() {
        let middle = square_at(row, 0).y + (first.height - 1) / 2;
        let before = Rect::new(first.x - margin, middle, margin - 1, 1);
        frame.render_widget(label(text).right_aligned(), before);
    }
    let mut targets = Vec::new();
    for square in 0..diagram.squares.len() {
        let (row, column) = diagram.place(square);
        let place = square_at(row, column);
        let draw_square = if has_tiles { tile::draw } else { button::draw };
        draw_square(&SquareView::of(screen, square), screen.theme, frame, place);
        targets.push((place, Action::Square(square)));
    }
    targets
}

/// The place of the top left square, when the board is in the middle of `area`.
fn first_square(diagram: &Diagram, area: Rect, has_tiles: bool) -> Rect {
    let rows = diagram.rows() as u16;
    let columns = diagram.columns() as u16;
    let margin = row_label_width(diagram);
    let room_across = area.width - margin;
    let room_down = area.height - COLUMN_LABEL_HEIGHT;
    // A character is about twice as tall as it is wide.
    let most_height = (room_across / columns / 2).clamp(3, 7);
    let height = match (room_down / rows).min(most_height) {
        // An odd height has a middle row.
        tall @ 3.. => (tall - 1) | 1,
        short => short,
    };
    let most_width = match height {
        ..=2 if has_tiles => 6,
        _ if has_tiles => 2 * height + 1,
        // A button needs room for a value inside its frame.
        _ => (2 * height + 1).max(9),
    };
    let width = match (room_across / columns).min(most_width) {
        // An odd width has a middle column.
        wide @ 5.. if !has_tiles => (wide - 1) | 1,
        width => width,
    };
    Rect {
        x: area.x + margin + (room_across - width * columns) / 2,
        y: area.y + COLUMN_LABEL_HEIGHT + (room_down - height * rows) / 2,
        width,
        height,
    }
}
