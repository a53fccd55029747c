//! The grid of squares with its labels, as large as the window allows.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::action::Action;
use super::screen::Screen;
use super::square_view::{Rating, SquareView};
use super::{framed, tile};
use crate::game::{Diagram, NotePlace, Surface};
use crate::terminal::screens::window::Canvas;
use crate::view::Tone;
use crate::view::text::grid;

const MIN_SQUARE_WIDTH: u16 = 4;

pub(super) fn least_size(diagram: &Diagram) -> (u16, u16) {
    let square_width = MIN_SQUARE_WIDTH.max(grid::piece_width(diagram) as u16 + 1);
    let (above, below) = margins(diagram);
    (
        row_label_width(diagram) + square_width * diagram.columns() as u16,
        above + diagram.rows() as u16 + below,
    )
}

/// With the space after it.
fn row_label_width(diagram: &Diagram) -> u16 {
    // Its squares show their own numbers.
    if diagram.is_numbered {
        return 1;
    }
    grid::widest(&diagram.row_labels) as u16 + 1
}

/// The lines above and below the board, for the labels of the columns and any values beyond them.
fn margins(diagram: &Diagram) -> (u16, u16) {
    match diagram.surface {
        Surface::Pits => (2, 2),
        _ => (1, u16::from(!diagram.foot_labels.is_empty())),
    }
}

pub(super) fn draw(screen: &Screen, canvas: &mut Canvas<'_, '_, Action>, area: Rect) {
    let Canvas {
        frame,
        theme,
        targets,
    } = canvas;
    let diagram = &screen.diagram;
    let has_tiles = tile::suits(diagram, *theme);
    let first = first_square(diagram, area, has_tiles);
    let left_of = |column: usize| first.x + column as u16 * first.width;
    let top_of = |row: usize| first.y + row as u16 * first.height;
    let bottom = top_of(diagram.rows());
    let in_margin = |column: usize, y: u16| Rect::new(left_of(column), y, first.width, 1);

    let label = |text: &str| theme.line(&Tone::Dim.on(text));
    for (labels, y) in [
        (&diagram.column_labels, first.y - 1),
        (&diagram.foot_labels, bottom),
    ] {
        for (column, text) in labels.iter().enumerate() {
            frame.render_widget(label(text).centered(), in_margin(column, y));
        }
    }
    let margin = row_label_width(diagram);
    for (row, text) in diagram.row_labels.iter().enumerate() {
        let middle = top_of(row) + (first.height - 1) / 2;
        let before = Rect::new(first.x - margin, middle, margin - 1, 1);
        frame.render_widget(label(text).right_aligned(), before);
    }

    for square in 0..diagram.squares.len() {
        let (_, column) = diagram.place(square);
        let rows = diagram.rows_of(square);
        let height = first.height * rows.len() as u16;
        let place = Rect::new(left_of(column), top_of(rows.start), first.width, height);
        let draw_square = if has_tiles { tile::draw } else { framed::draw };
        draw_square(&SquareView::of(screen, square), *theme, frame, place);
        targets.push((place, Action::Square(square)));

        let y = match diagram.room_for_note(square) {
            Some(NotePlace::Above) => first.y - 2,
            Some(NotePlace::Below) => bottom + 1,
            Some(NotePlace::OnSquare) | None => continue,
        };
        if let Some(rating) = Rating::of(screen, square) {
            // A space is kept between one value and the next.
            let written = rating.written(usize::from(first.width) - 1);
            let value = Span::styled(written, theme.shade(rating.rank));
            frame.render_widget(Line::from(value).centered(), in_margin(column, y));
        }
    }
}

/// The place of the top left square, when the board is in the middle of `area`.
fn first_square(diagram: &Diagram, area: Rect, has_tiles: bool) -> Rect {
    let rows = diagram.rows() as u16;
    let columns = diagram.columns() as u16;
    let margin = row_label_width(diagram);
    let room_across = area.width - margin;
    let (above, below) = margins(diagram);
    let room_down = area.height - above - below;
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
    let piece_width = grid::piece_width(diagram) as u16;
    let width = match (room_across / columns).min(most_width.max(piece_width + 3)) {
        // An odd width has a middle column.
        wide @ 5.. if !has_tiles => (wide - 1) | 1,
        width => width,
    };
    Rect {
        x: area.x + margin + (room_across - width * columns) / 2,
        y: area.y + above + (room_down - height * rows) / 2,
        width,
        height,
    }
}
