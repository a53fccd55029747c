//! One screenful of the explorer: the tree on the left, and the selected node on the right.
//! It is made as text, so that it can be drawn while the tree is being worked on.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::cursor::{Cursor, TreeAction};
use super::menu;
use crate::explain::{Explorer, ExplorerRow, Sorting, Tree};
use crate::terminal::screens::window::Canvas;
use crate::view::text::{explorer as words, explorer_table};
use crate::view::{Align, Control, Line, Text, Tone};

const MIN_SIZE: Size = Size::new(64, 14);
/// The heading and its rule above, and a rule and two lines of keys below.
const FRAME_HEIGHT: u16 = 5;
/// The selection's mark on the left, and the divider with a space on each side.
const FRAME_WIDTH: usize = 4;

#[derive(Default)]
pub(super) struct Page {
    heading: Line,
    table_width: u16,
    titles: Line,
    rows: Vec<PageRow>,
    /// How many rows are out of view above, and below.
    hidden: (usize, usize),
    side: Text,
    /// Each line of the side that can be clicked.
    side_actions: Vec<(u16, TreeAction)>,
    footer: String,
    pub controls: Vec<Vec<Control<TreeAction>>>,
}

struct PageRow {
    /// Its place among all the rows.
    index: usize,
    line: Line,
    /// The width of the part that names the move.
    label_width: u16,
    is_selected: bool,
}

impl Page {
    /// It scrolls the cursor into view.
    pub(super) fn of(explorer: &Explorer, cursor: &mut Cursor, size: Size) -> Self {
        let tree = explorer.tree();
        let width = usize::from(size.width.max(MIN_SIZE.width));
        let height = usize::from(size.height.max(MIN_SIZE.height) - FRAME_HEIGHT);
        let side_width = words::least_width(tree).max((width / 3).min(48));
        let table_width = width.saturating_sub(side_width + FRAME_WIDTH).min(72);

        let rows = explorer.rows(cursor.sorting);
        let selected = rows
            .iter()
            .position(|row| row.path == cursor.path)
            .unwrap_or(0);
        scroll(cursor, &rows, selected, height - 1);
        let end = rows.len().min(cursor.top + height - 1);
        let table = explorer_table::table(tree, &rows, &cursor.path, table_width);
        let page_row = |index: usize| PageRow {
            index,
            line: table.lines[index].clone().padded(table_width, Align::Left),
            label_width: table.label_width as u16,
            is_selected: index == selected,
        };
        let mut page = Self {
            heading: words::heading(tree),
            table_width: table_width as u16,
            rows: (cursor.top..end).map(page_row).collect(),
            titles: table.titles,
            hidden: (cursor.top, rows.len() - end),
            side: Text::default(),
            side_actions: Vec::new(),
            footer: words::footer(explorer),
            controls: controls(Some(tree), cursor),
        };
        match cursor.menu {
            Some(entry) => page.show_menu(explorer, entry, side_width),
            None => page.side = words::details(tree, &cursor.path, side_width, height),
        }
        page
    }

    fn show_menu(&mut self, explorer: &Explorer, selected: usize, width: usize) {
        let tree = explorer.tree();
        self.side.push(Tone::Strong.on("Search with"));
        let entries = menu::entries(&tree.player, &tree.root.state);
        for (index, entry) in entries.into_iter().enumerate() {
            let row = self.side.lines().len() as u16;
            self.side_actions.push((row, TreeAction::Choose(index)));
            self.side.push(if index == selected {
                Tone::Note.on(format!("▸ {}", entry.label))
            } else {
                format!("  {}", entry.label).into()
            });
        }
        let remark = "This changes only what is shown here, not your settings.";
        self.side = std::mem::take(&mut self.side).apart(Text::wrapped(Tone::Dim, remark, width));
    }
}

fn scroll(cursor: &mut Cursor, rows: &[ExplorerRow<'_>], selected: usize, height: usize) {
    let below = rows[selected..].iter();
    let last_wanted = if cursor.has_opened {
        selected
            + below
                .take_while(|row| row.path.starts_with(&cursor.path))
                .count()
            - 1
    } else {
        selected + 1
    };
    cursor.top = cursor.top.max((last_wanted + 1).saturating_sub(height));
    cursor.top = cursor.top.min(selected.saturating_sub(1));
    cursor.top = cursor.top.min(rows.len().saturating_sub(height));
}

/// Row by row. There is no tree until the first search has ended.
pub(super) fn controls(tree: Option<&Tree>, cursor: &Cursor) -> Vec<Vec<Control<TreeAction>>> {
    let in_menu = cursor.menu.is_some();
    let in_tree = tree.is_some() && !in_menu;
    let has_values = in_tree && tree.is_some_and(|tree| tree.root.value.number().is_some());
    let effort = tree.and_then(|tree| menu::effort_words(&tree.player, &tree.root.state));
    let has_effort = in_tree && effort.is_some();
    let [less, more] = effort.unwrap_or_default();
    let sort = match cursor.sorting {
        Sorting::Tried => "sort by value",
        Sorting::ByValue => "sort as tried",
    };
    let can_play = in_tree && !cursor.path.is_empty();
    let moving = vec![
        Control::on_key("↑↓", "select", TreeAction::Down(0)).only_if(tree.is_some()),
        Control::on_key("Enter", "choose", TreeAction::Enter).only_if(in_menu),
        Control::on_key("Esc", "back", TreeAction::Escape).only_if(in_menu),
        Control::on_key("→", "open", TreeAction::Open).only_if(in_tree),
        Control::on_key("←", "close", TreeAction::Close).only_if(in_tree),
        Control::on_key("b", "best line", TreeAction::BestLine).only_if(has_values),
        Control::on_key("v", sort, TreeAction::Sort).only_if(has_values),
    ];
    let changing = vec![
        Control::on_key("s", "search", TreeAction::Menu).only_if(in_tree),
        Control::on_key("-", less, TreeAction::Deeper(-1)).only_if(has_effort),
        Control::on_key("+", more, TreeAction::Deeper(1)).only_if(has_effort),
        Control::on_key("p", "play to here", TreeAction::PlayToHere).only_if(can_play),
        Control::on_key("q", "quit", TreeAction::Quit).only_if(in_tree),
    ];
    vec![moving, changing]
}

/// `notice` takes the place of the controls.
pub(super) fn draw(page: &Page, notice: Option<&Text>, canvas: &mut Canvas<'_, '_, TreeAction>) {
    if !canvas.has_room("the tree", MIN_SIZE) {
        return;
    }
    let area = canvas.frame.area();
    let body = Rect::new(0, 2, area.width, area.height - FRAME_HEIGHT);
    let foot = Rect::new(1, body.bottom() + 1, area.width - 1, 2);
    canvas.put(1, 0, &page.heading);
    if !page.rows.is_empty() {
        canvas.draw_table(page, body);
        canvas.draw_rules(page, body);
        canvas.draw_side(page, body);
    }
    match notice {
        Some(notice) => canvas.put_wrapped(foot, notice),
        None => canvas.put_controls(foot.x, foot.y, 2, &page.controls),
    }
}

fn divider_column(page: &Page) -> u16 {
    page.table_width + 2
}

impl Canvas<'_, '_, TreeAction> {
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
        self.put_text(side, &page.side);
        for &(row, action) in &page.side_actions {
            let place = Rect::new(x, side.y + row, side.width, 1);
            self.targets.push((place.intersection(side), action));
        }
    }
}
