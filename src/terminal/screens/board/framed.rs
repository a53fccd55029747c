//! A square drawn as a button, whose frame says what a click there would do.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Paragraph};

use super::square_view::SquareView;
use crate::game::{PieceShape, Square, Surface};
use crate::terminal::screens::theme::{Border, Theme};
use crate::view::text::grid;
use crate::view::{Tone, visible};

const LARGE_CROSS: [&str; 3] = ["X   X", "  X  ", "X   X"];
const LARGE_NOUGHT: [&str; 3] = [" OOO ", "O   O", " OOO "];

pub(super) fn draw(view: &SquareView, theme: Theme, frame: &mut Frame<'_>, area: Rect) {
    if view.content == Square::Unused && !view.has_cursor {
        return;
    }
    let (border, border_tone) = border(view);
    let inner_width = usize::from(area.width - 2);
    // Frames round all the squares of a large board would hide the few that can be clicked.
    let is_bare = matches!(border, Border::Disabled)
        && !matches!(view.surface, Surface::Ruled | Surface::Pits);
    let inner_height = if is_bare {
        0
    } else {
        usize::from(area.height.saturating_sub(2))
    };
    let (face, style) = face(view, theme, inner_width, inner_height);
    if inner_height == 0 {
        // With no room for a frame, brackets make the button.
        let bracket_style = theme.style(border_tone);
        let [open, close] = border.brackets();
        let line = Line::from(vec![
            Span::styled(open, bracket_style),
            Span::styled(format!("{:^inner_width$}", face.concat()), style),
            Span::styled(close, bracket_style),
        ]);
        let middle = Rect::new(area.x, area.y + (area.height - 1) / 2, area.width, 1);
        frame.render_widget(line, middle);
        return;
    }
    let mut block = Block::bordered()
        .border_set(theme.border(border))
        .border_style(theme.style(border_tone));
    // The last move is told by brackets round its piece, or else on the frame.
    if view.is_last && !face[0].starts_with('(') {
        let word = if inner_width < 4 { "()" } else { "last" };
        block = block.title_bottom(Line::styled(word, theme.style(Tone::Strong)).centered());
    }
    let mut inside = block.inner(area);
    frame.render_widget(block, area);
    // A label cut short would be another label, so a wide one is written over the frame.
    if grid::widest(&face) > inner_width {
        (inside.x, inside.width) = (area.x, area.width);
    }
    let mut lines = vec![Line::default(); (inner_height - face.len()) / 2];
    lines.extend(face.into_iter().map(Line::from));
    let paragraph = Paragraph::new(lines).centered().style(style);
    frame.render_widget(paragraph, inside);
}

fn border(view: &SquareView) -> (Border, Tone) {
    match &view.content {
        _ if view.has_cursor => (Border::Focused, Tone::Note),
        _ if view.is_selected => (Border::Lined, Tone::Note),
        Square::Taken(piece) if view.is_in_a_line => (Border::Lined, grid::tone(piece)),
        _ if view.is_clickable => (Border::Plain, Tone::Plain),
        _ => (Border::Disabled, Tone::Dim),
    }
}

/// The lines inside the frame.
fn face(view: &SquareView, theme: Theme, width: usize, height: usize) -> (Vec<String>, Style) {
    if let Some(rating) = &view.rating {
        return (vec![rating.written(width)], theme.shade(rating.rank));
    }
    let Square::Taken(piece) = &view.content else {
        // With no frame, an empty square that cannot be clicked would not show at all.
        let needs_a_dot = height == 0 && !view.is_clickable && view.content == Square::Empty;
        let dot = needs_a_dot.then(|| theme.spell("·"));
        let number = view.number.map(|number| number.to_string());
        return (Vec::from_iter(number.or(dot)), theme.style(Tone::Dim));
    };
    let label = theme.spell(&visible(&piece.in_text()));
    let is_roomy = height >= 3 && width >= 5;
    let lines = match piece.shape {
        PieceShape::Cross if is_roomy => LARGE_CROSS.map(String::from).to_vec(),
        PieceShape::Nought if is_roomy => LARGE_NOUGHT.map(String::from).to_vec(),
        _ if view.is_last && width >= grid::widest([&label]) + 2 => vec![format!("({label})")],
        _ => vec![label],
    };
    (lines, theme.style(grid::tone(piece)))
}
