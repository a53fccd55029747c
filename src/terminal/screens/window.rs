//! The whole window with its mouse, and drawing what can be clicked in it.

use std::io::{self, Stdout};

use crossterm::event::MouseEvent;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Wrap;
use ratatui::{Frame, Terminal};

use super::keys::Keys;
use super::theme::Theme;
use crate::view::{Control, Line, Look, Text, Tone};

/// What can be clicked, and what a click there asks for. Later ones lie on top.
pub(super) type Targets<A> = Vec<(Rect, A)>;

pub(super) struct TerminalWindow {
    pub terminal: Terminal<CrosstermBackend<Stdout>>,
    pub keys: Keys,
    theme: Theme,
}

/// One frame, as it is being drawn.
pub(super) struct Canvas<'a, 'b, A> {
    pub frame: &'a mut Frame<'b>,
    pub theme: Theme,
    pub targets: Targets<A>,
}

impl TerminalWindow {
    pub(super) fn open(look: Look) -> io::Result<Self> {
        Ok(Self {
            keys: Keys::take()?.full_screen()?.with_mouse()?,
            terminal: Terminal::new(CrosstermBackend::new(io::stdout()))?,
            theme: Theme(look),
        })
    }

    pub(super) fn draw<A>(
        &mut self,
        paint: impl FnOnce(&mut Canvas<'_, '_, A>),
    ) -> io::Result<Targets<A>> {
        let mut targets = Vec::new();
        self.terminal.draw(|frame| {
            let mut canvas = Canvas {
                frame,
                theme: self.theme,
                targets: Vec::new(),
            };
            paint(&mut canvas);
            targets = canvas.targets;
        })?;
        Ok(targets)
    }
}

impl<A: Copy> Canvas<'_, '_, A> {
    /// Whether the window is large enough for what is named. If not, it says so.
    pub(super) fn has_room(&mut self, what: &str, Size { width, height }: Size) -> bool {
        let area = self.frame.area();
        let has_room = area.width >= width && area.height >= height;
        if !has_room {
            let words = format!(
                "The window is too small: {what} needs {width} by {height}. Enlarge it, or press q."
            );
            self.put_wrapped(area, &Text::default().line(words));
        }
        has_room
    }

    /// Writes a line, and gives the place that it takes.
    pub(super) fn put(&mut self, x: u16, y: u16, line: &Line) -> Rect {
        let place = Rect::new(x, y, line.width() as u16, 1).intersection(self.frame.area());
        self.frame.render_widget(self.theme.line(line), place);
        place
    }

    pub(super) fn put_text(&mut self, area: Rect, text: &Text) {
        self.frame.render_widget(self.theme.paragraph(text), area);
    }

    pub(super) fn put_wrapped(&mut self, area: Rect, text: &Text) {
        let paragraph = self.theme.paragraph(text).wrap(Wrap { trim: true });
        self.frame.render_widget(paragraph, area);
    }

    /// Writes the enabled controls row by row, with `gap` columns between those of a row.
    pub(super) fn put_controls(&mut self, left: u16, top: u16, gap: u16, rows: &[Vec<Control<A>>]) {
        for (row, y) in rows.iter().zip(top..) {
            let mut x = left;
            for control in row.iter().filter(|control| control.is_enabled()) {
                let place = self.put(x, y, &face(control));
                self.targets.push((place, control.command));
                x = place.right() + gap;
            }
        }
    }
}

pub(super) fn face<A>(control: &Control<A>) -> Line {
    Tone::Note
        .on(format!("[{}] ", control.key))
        .then(&control.label)
}

/// What lies under the mouse.
pub(super) fn clicked<A: Copy>(targets: &Targets<A>, mouse: MouseEvent) -> Option<A> {
    let point = (mouse.column, mouse.row).into();
    let (_, action) = targets.iter().rfind(|(area, _)| area.contains(point))?;
    Some(*action)
}

/// What the control on this letter's key asks for.
pub(super) fn pressed<'a, A: Copy + 'a>(
    controls: impl IntoIterator<Item = &'a Control<A>>,
    letter: char,
) -> Option<A> {
    let is_pressed = |control: &&Control<A>| control.key == letter.to_string();
    Some(controls.into_iter().find(is_pressed)?.command)
}
