//! Sharing the window among the board, the panel and the message.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::widgets::{Paragraph, Wrap};

use super::screen::{Overlay, Screen};
use super::{board, panel};
use crate::view::{Text, Tone};

const MESSAGE_HEIGHT: u16 = 2;

/// Draws the screen, and notes in it what can be clicked.
pub(super) fn draw(screen: &mut Screen, frame: &mut Frame<'_>) {
    let area = frame.area();
    let (board_width, board_height) = board::least_size(&screen.diagram);
    let width = board_width + 1 + panel::WIDTH;
    let height = board_height.max(panel::HEIGHT) + MESSAGE_HEIGHT;
    if area.width < width || area.height < height {
        let words = format!(
            "The window is too small: the board needs {width} by {height}. Enlarge it, or press q."
        );
        frame.render_widget(Paragraph::new(words).wrap(Wrap { trim: true }), area);
        screen.targets.clear();
        return;
    }
    if let Some(Overlay::Page { text, top }) = &mut screen.overlay {
        screen.targets = panel::draw_page(screen.theme, text, top, frame);
        return;
    }
    let rows = [Constraint::Fill(1), Constraint::Length(MESSAGE_HEIGHT)];
    let [main, foot] = Layout::vertical(rows).areas(area);
    let columns = [Constraint::Fill(1), Constraint::Length(panel::WIDTH)];
    let [left, right] = Layout::horizontal(columns).spacing(1).areas(main);
    let mut targets = board::draw(screen, frame, left);
    targets.extend(panel::draw(screen, frame, right));
    screen.targets = targets;

    let message = match &screen.busy {
        Some(busy) => Text::default().line(Tone::Note.on(busy).then("  Esc stops.")),
        None => screen.message.clone(),
    };
    let paragraph = screen.theme.paragraph(&message);
    frame.render_widget(paragraph.wrap(Wrap { trim: true }), foot);
}
