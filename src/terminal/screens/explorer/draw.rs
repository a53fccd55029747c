//! Drawing a page of the explorer: the tree on the left, and the selected node on the right.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Paragraph, Wrap};

use super::action::TreeAction;
use super::page::{FRAME_HEIGHT, MIN_SIZE, Page};
use crate::terminal::screens::theme::Theme;
use crate::view::{Line, Text, Tone};

struct PageCanvas<'a, 'b> {
    frame: &'a mut Frame<'b>,
    theme: Theme,
    targets: Vec<(Rect, TreeAction)>,
}

/// `notice` takes the place of the keys. Gives the places that can be clicked.
pub(super) fn draw(
    page: &Page,
    notice: Option<&Text>,
    theme: Theme,
    frame: &mut Frame<'_>,
) -> Vec<(Rect, TreeAction)> {
    let area = frame.area();
    if area.width < MIN_SIZE.width || area.height < MIN_SIZE.height {
        let words = format!(
            "The window is too small: the tree needs {} by {}. Enlarge it, or press q.",
            MIN_SIZE.width, MIN_SIZE.height
        );
        frame.render_widget(Paragraph::new(words).wrap(Wrap { trim: true }), area);
        return Vec::new();
    }
    let body = Rect::new(0, 2, area.width, area.height - FRAME_HEIGHT);
    let foot = Rect::new(1, body.bottom() + 1, area.width - 1, 2);
    let mut canvas = PageCanvas {
        frame,
        theme,
        targets: Vec::new(),
    };
    canvas.put(1, 0, &page.heading);
    if !page.rows.is_empty() {
        canvas.draw_table(page, body);
        canvas.draw_rules(page, body);
        canvas.draw_side(page, body);
    }
    match notice {
        Some(notice) => {
            let paragraph = theme.paragraph(notice).wrap(Wrap { trim: true });
            canvas.frame.render_widget(paragraph, foot);
        }
        None => canvas.draw_keys(page, foot),
    }
    canvas.targets
}

fn divider_column(page: &Page) -> u16 {
    page.table_width + 2
}

impl PageCanvas<'_, '_> {
    /// Writes a line, and gives the place that it takes.
    fn put(&mut self, x: u16, y: u16, line: &Line) -> Rect {
        let place = Rect::new(x, y, line.width() as u16, 1).intersection(self.frame.area());
        self.frame.render_widget(self.theme.line(line), place);
        place
    }

    fn draw_table(&mut self, page: &Page, body: Rect) {
        self.put(1, body.y, &page.titles);
        for (row, y) in page.rows.iter().zip(body.y + 1..body.bottom()) {
            let place = Rect::new(1, y, page.table_width, 1).intersection(body);
            if row.is_selected {
                // Reversing each colour would give a patchwork.
                let plain = self.theme.line(&row.line.plain().into());
                self.frame
                    .render_widget(plain.style(Style::new().reversed()), place);
                self.put(0, y, &Tone::Note.on("█"));
            } else {
                self.frame.render_widget(self.theme.line(&row.line), place);
            }
            let label = Rect::new(1, y, row.label_width, 1);
            self.targets.push((place, TreeAction::SelectRow(row.index)));
            self.targets.push((label, TreeAction::ToggleRow(row.index)));
        }
    }

    fn draw_rules(&mut self, page: &Page, body: Rect) {
        let divider = divider_column(page);
        let (above, below) = page.hidden;
        let rule = Tone::Dim.on("─".repeat(body.width.into()));
        for (y, joint, hidden, arrow) in [
            (body.y - 1, "┬", above, "↑"),
            (body.bottom(), "┴", below, "↓"),
        ] {
            self.put(0, y, &rule);
            self.put(divider, y, &Tone::Dim.on(joint));
            if hidden > 0 {
                self.put(2, y, &Tone::Dim.on(format!(" {arrow} {hidden} more ")));
            }
        }
        for y in body.y..body.bottom() {
            self.put(divider, y, &Tone::Dim.on("│"));
        }
        if !page.footer.is_empty() {
            let words = Line::from(format!(" {} ", page.footer));
            let x = body.width.saturating_sub(words.width() as u16 + 1);
            self.put(x, body.bottom(), &words);
        }
    }

    fn draw_side(&mut self, page: &Page, body: Rect) {
        let x = divider_column(page) + 2;
        let side = Rect { x, ..body }.intersection(body);
        self.frame
            .render_widget(self.theme.paragraph(&page.side), side);
        for &(row, action) in &page.side_actions {
            let place = Rect::new(x, side.y + row, side.width, 1);
            self.targets.push((place.intersection(side), action));
        }
    }

    fn draw_keys(&mut self, page: &Page, foot: Rect) {
        for (hints, y) in page.keys.iter().zip(foot.y..) {
            let mut x = foot.x;
            for hint in hints {
                let key = Tone::Note.on(format!("[{}] ", hint.key));
                let place = self.put(x, y, &key.then(&hint.meaning));
                self.targets
                    .extend(hint.action.map(|action| (place, action)));
                x = place.right() + 2;
            }
        }
    }
}
