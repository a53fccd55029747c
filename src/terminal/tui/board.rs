//! The grid of buttons, as large as the window allows.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, Paragraph};

use super::action::Action;
use super::screen::{Screen, Values};
use super::theme::Border;
use crate::base::Value;
use crate::games::tic_tac_toe::{Board, Cell, Rules};
use crate::player::Node;
use crate::search::Side;
use crate::view::Tone;

/// The columns taken by the row numbers, and the rows taken by the column letters.
const MARGIN: (u16, u16) = (2, 1);

pub(super) fn least_size(rules: Rules) -> (u16, u16) {
    (
        MARGIN.0 + 5 * rules.cols() as u16,
        MARGIN.1 + rules.rows() as u16,
    )
}

pub(super) fn draw(screen: &Screen, frame: &mut Frame<'_>, area: Rect) -> Vec<(Rect, Action)> {
    let rules = screen.board.rules;
    let (rows, cols) = (rules.rows() as u16, rules.cols() as u16);
    // An odd height has a middle row, and a character is about twice as tall as it is wide.
    let height = match ((area.height - MARGIN.1) / rows).min(7) {
        tall @ 3.. => (tall - 1) | 1,
        short => short,
    };
    let width = ((area.width - MARGIN.0) / cols).min((2 * height + 1).max(9));
    let left = area.x + MARGIN.0 + (area.width - MARGIN.0 - width * cols) / 2;
    let top = area.y + MARGIN.1 + (area.height - MARGIN.1 - height * rows) / 2;
    let label = |text: String| Line::styled(text, screen.theme.style(Tone::Dim)).centered();
    for (col, letter) in (0..cols).zip('a'..) {
        frame.render_widget(
            label(letter.to_string()),
            Rect::new(left + col * width, top - 1, width, 1),
        );
    }
    for row in 0..rows {
        frame.render_widget(
            label((row + 1).to_string()),
            Rect::new(left - MARGIN.0, top + row * height + (height - 1) / 2, 1, 1),
        );
    }
    let board = screen
        .pending
        .map_or(screen.board, |cell| screen.board.after(cell));
    let buttons = rules.cells().iter().map(|cell| {
        let (row, col) = rules.place(cell);
        let area = Rect::new(
            left + col as u16 * width,
            top + row as u16 * height,
            width,
            height,
        );
        button(screen, &board, cell, frame, area);
        (area, Action::Place(cell))
    });
    buttons.collect()
}

fn button(screen: &Screen, board: &Board, cell: Cell, frame: &mut Frame<'_>, area: Rect) {
    let (theme, mark, is_last) = (
        screen.theme,
        board.position.mark(cell),
        screen.last_move() == Some(cell),
    );
    let (edge, tone) = match mark {
        _ if screen.cursor == cell && screen.overlay.is_none() => (Border::Focused, Tone::Note),
        Some(side) if board.in_lines().contains(cell) => (Border::Lined, Tone::Mark(side)),
        Some(_) => (Border::Disabled, Tone::Dim),
        None => (Border::Plain, Tone::Plain),
    };
    let (inner_width, inner_height) = (usize::from(area.width - 2), area.height.saturating_sub(2));
    let (face, style) = match (mark, &screen.values) {
        (Some(side), _) if inner_height >= 3 && inner_width >= 5 => (
            large(side).map(String::from).to_vec(),
            theme.style(Tone::Mark(side)),
        ),
        (Some(side), _) if is_last => (vec![format!("({side})")], theme.style(Tone::Mark(side))),
        (Some(side), _) => (vec![side.to_string()], theme.style(Tone::Mark(side))),
        (None, Values::Known(root)) if screen.pending.is_none() => valued(root, cell, inner_width)
            .map(|(value, rank)| (vec![value], theme.shade(rank)))
            .unwrap_or_default(),
        (None, _) => (Vec::new(), Style::new()),
    };
    if inner_height == 0 {
        // With no room for a frame, brackets make the button.
        let [open, close] = edge
            .brackets()
            .map(|bracket| ratatui::text::Span::styled(bracket, theme.style(tone)));
        let face = ratatui::text::Span::styled(format!("{:^inner_width$}", face.concat()), style);
        frame.render_widget(Line::from(vec![open, face, close]), area);
        return;
    }
    let block = Block::bordered()
        .border_set(theme.border(edge))
        .border_style(theme.style(tone));
    let block = if is_last && face.len() > 1 {
        block.title_bottom(Line::styled("last", theme.style(Tone::Strong)).centered())
    } else {
        block
    };
    let above = usize::from(inner_height).saturating_sub(face.len()) / 2;
    let lines: Vec<Line<'_>> = std::iter::repeat_n(String::new(), above)
        .chain(face)
        .map(Line::from)
        .collect();
    frame.render_widget(
        Paragraph::new(lines).centered().style(style),
        block.inner(area),
    );
    frame.render_widget(block, area);
}

fn large(side: Side) -> [&'static str; 3] {
    match side {
        Side::X => ["X   X", "  X  ", "X   X"],
        Side::O => [" OOO ", "O   O", " OOO "],
    }
}

/// A move's value in as many decimals as fit, starred if it is best, and its place from worst (0) to best (1).
fn valued(root: &Node, cell: Cell, width: usize) -> Option<(String, f64)> {
    let values = || {
        root.children
            .iter()
            .filter_map(|(_, child)| child.worth.value())
    };
    let (value, least, most) = (
        root.child(cell.into())?.worth.value()?,
        values().min()?,
        values().max()?,
    );
    let star = if value == most { "*" } else { "" };
    let most_places = if values().all(Value::is_whole) { 0 } else { 2 };
    let written = (0..=most_places)
        .rev()
        .flat_map(|places| [value.rounded(places) + star, value.rounded(places)]);
    let rank = if least == most {
        1.0
    } else {
        ((value.clone() - least.clone()) / (most.clone() - least.clone())).to_f64()
    };
    // A number cut short would be another number.
    Some((
        written
            .into_iter()
            .find(|text| text.len() <= width)
            .unwrap_or_else(|| "#".repeat(width)),
        rank,
    ))
}
