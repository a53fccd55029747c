//! The moves that cannot be clicked on the board, as buttons below it.

use ratatui::layout::Rect;

use super::action::Action;
use super::screen::Screen;
use crate::game::Move;
use crate::terminal::screens::window::Canvas;
use crate::view::{Line, Tone};

/// Any further rows scroll with the focus.
const MAX_ROWS: usize = 4;

/// Draws them at the foot of an area, in no more than `spare` of its lines. Gives what is left of it.
pub(super) fn draw(
    screen: &Screen,
    canvas: &mut Canvas<'_, '_, Action>,
    area: Rect,
    spare: u16,
) -> Rect {
    let focused = screen.focused_button();
    let mut rows: Vec<Vec<(Move, Line)>> = Vec::new();
    let mut room = 0;
    for choice in screen.buttons() {
        let name = screen.bench.state().name(choice);
        let face = if Some(choice) == focused {
            Tone::Strong.on(format!(">{name}< "))
        } else {
            Tone::Note.on(format!("[{name}] "))
        };
        let width = face.width();
        match rows.last_mut() {
            Some(row) if width <= room => row.push((choice, face)),
            _ => {
                rows.push(vec![(choice, face)]);
                room = area.width.into();
            }
        }
        room = room.saturating_sub(width);
    }
    let has_focus =
        |row: &Vec<(Move, Line)>| row.iter().any(|(choice, _)| Some(*choice) == focused);
    let shown = rows.len().min(MAX_ROWS).min(spare.into());
    let first = (rows.iter().position(has_focus).unwrap_or(0) + 1).saturating_sub(shown);
    let top = area.bottom() - shown as u16;
    for (row, y) in rows.iter().skip(first).zip(top..area.bottom()) {
        let mut x = area.x;
        for (choice, face) in row {
            let place = canvas.put(x, y, face);
            canvas.targets.push((place, Action::Play(*choice)));
            x = place.right();
        }
    }
    Rect {
        height: top - area.y,
        ..area
    }
}
