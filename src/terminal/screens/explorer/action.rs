//! What a key or a click asks of the explorer.

use crossterm::event::{Event, KeyCode, MouseButton, MouseEventKind};
use ratatui::layout::Rect;

use crate::terminal::screens::keys;

const WHEEL_ROWS: isize = 3;
const PAGE_ROWS: isize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TreeAction {
    /// So many rows down.
    Down(isize),
    Open,
    Close,
    /// Opens or closes the selected row, or takes the selected entry of the menu.
    Enter,
    /// A click on the numbers of this row.
    SelectRow(usize),
    /// A click on the move of this row.
    ToggleRow(usize),
    /// A click on this entry of the menu.
    Choose(usize),
    BestLine,
    Sort,
    Menu,
    /// So many plies deeper.
    Deeper(i32),
    PlayToHere,
    /// Closes the menu, stops the running job, or leaves.
    Escape,
    Quit,
}

impl TreeAction {
    /// `targets` are the places that can be clicked.
    pub(super) fn of(event: &Event, targets: &[(Rect, Self)]) -> Option<Self> {
        match event {
            _ if keys::is_interrupt(event) => Some(Self::Quit),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => keys::clicked(targets, *mouse),
                MouseEventKind::ScrollDown => Some(Self::Down(WHEEL_ROWS)),
                MouseEventKind::ScrollUp => Some(Self::Down(-WHEEL_ROWS)),
                _ => None,
            },
            _ => Self::of_key(keys::code(event)?),
        }
    }

    fn of_key(code: KeyCode) -> Option<Self> {
        Some(match code {
            KeyCode::Up | KeyCode::Char('k') => Self::Down(-1),
            KeyCode::Down | KeyCode::Char('j') => Self::Down(1),
            KeyCode::PageUp => Self::Down(-PAGE_ROWS),
            KeyCode::PageDown => Self::Down(PAGE_ROWS),
            KeyCode::Home => Self::Down(isize::MIN),
            KeyCode::End => Self::Down(isize::MAX),
            KeyCode::Right | KeyCode::Char('l') => Self::Open,
            KeyCode::Left | KeyCode::Char('h') | KeyCode::Backspace => Self::Close,
            KeyCode::Enter | KeyCode::Char(' ') => Self::Enter,
            KeyCode::Char('b') => Self::BestLine,
            KeyCode::Char('v') => Self::Sort,
            KeyCode::Char('s') => Self::Menu,
            KeyCode::Char('+' | '=') => Self::Deeper(1),
            KeyCode::Char('-') => Self::Deeper(-1),
            KeyCode::Char('p') => Self::PlayToHere,
            KeyCode::Char('q') => Self::Quit,
            KeyCode::Esc => Self::Escape,
            _ => return None,
        })
    }
}
