//! One screenful of the explorer, as text. It can be drawn while the tree is being worked on.

use ratatui::layout::Size;

use super::action::TreeAction;
use super::cursor::Cursor;
use super::menu;
use crate::player::{Explorer, ExplorerRow, Sorting};
use crate::view::text::{explorer as words, explorer_table};
use crate::view::{Align, Line, Text, Tone};

pub(super) const MIN_SIZE: Size = Size::new(64, 14);
/// The heading and its rule above, and a rule and two lines of keys below.
pub(super) const FRAME_HEIGHT: u16 = 5;
/// The selection's mark on the left, and the divider with a space on each side.
const FRAME_WIDTH: usize = 4;

#[derive(Default)]
pub(super) struct Page {
    pub heading: Line,
    pub table_width: u16,
    pub titles: Line,
    pub rows: Vec<PageRow>,
    /// How many rows are out of view above, and below.
    pub hidden: (usize, usize),
    pub side: Text,
    /// Each line of the side that can be clicked.
    pub side_actions: Vec<(u16, TreeAction)>,
    pub footer: String,
    pub keys: Vec<Vec<KeyHint>>,
}

pub(super) struct PageRow {
    /// Its place among all the rows.
    pub index: usize,
    pub line: Line,
    /// The width of the part that names the move.
    pub label_width: u16,
    pub is_selected: bool,
}

pub(super) struct KeyHint {
    pub key: &'static str,
    pub meaning: String,
    pub action: Option<TreeAction>,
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
            keys: key_hints(explorer, cursor),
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

/// Only the keys that do something now, line by line.
fn key_hints(explorer: &Explorer, cursor: &Cursor) -> Vec<Vec<KeyHint>> {
    let hint = |key: &'static str, meaning: &str, action: Option<TreeAction>| KeyHint {
        key,
        meaning: meaning.to_owned(),
        action,
    };
    if cursor.menu.is_some() {
        return vec![vec![
            hint("↑↓", "select", None),
            hint("Enter", "choose", Some(TreeAction::Enter)),
            hint("Esc", "back", Some(TreeAction::Escape)),
        ]];
    }
    let tree = explorer.tree();
    let mut moving = vec![
        hint("↑↓", "select", None),
        hint("→", "open", Some(TreeAction::Open)),
        hint("←", "close", Some(TreeAction::Close)),
    ];
    if tree.root.value.number().is_some() {
        let sort = match cursor.sorting {
            Sorting::Tried => "sort by value",
            Sorting::ByValue => "sort as tried",
        };
        moving.push(hint("b", "best line", Some(TreeAction::BestLine)));
        moving.push(hint("v", sort, Some(TreeAction::Sort)));
    }
    let mut changing = vec![hint("s", "search", Some(TreeAction::Menu))];
    if let Some([less, more]) = menu::effort_words(&tree.player, &tree.root.state) {
        changing.push(hint("-", less, Some(TreeAction::Deeper(-1))));
        changing.push(hint("+", more, Some(TreeAction::Deeper(1))));
    }
    if !cursor.path.is_empty() {
        changing.push(hint("p", "play to here", Some(TreeAction::PlayToHere)));
    }
    changing.push(hint("q", "quit", Some(TreeAction::Quit)));
    vec![moving, changing]
}
