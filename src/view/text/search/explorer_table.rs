//! The rows of `explore`, fitted to a width.

use super::notes;
use crate::base::words::grouped;
use crate::explain::{ExplorerRow, Fold, Horizon, NodeValue, Tree};
use crate::game::Move;
use crate::search::Algorithm;
use crate::view::number::PLACES;
use crate::view::{Align, Line, Text, Tone, account, number};

const BAR_WIDTH: usize = 8;

pub(crate) struct ExplorerTable {
    pub titles: Line,
    /// One for each row.
    pub lines: Vec<Line>,
    /// The width of the first column, which names the moves.
    pub label_width: usize,
}

struct TableColumn {
    title: &'static str,
    align: Align,
    cells: Vec<Line>,
}

/// As the tree gets deeper, its levels get narrower and the columns after the value give way.
pub(crate) fn table(
    tree: &Tree,
    rows: &[ExplorerRow<'_>],
    selected: &[Move],
    width: usize,
) -> ExplorerTable {
    let mut columns = columns(tree, rows);
    let essential = columns.iter().position(|column| column.title == "value");
    let essential = essential.unwrap_or(0) + 1;
    let labels: Vec<Line> = rows.iter().map(|row| label(row, selected)).collect();
    let width_with = |indent: usize, columns: &[TableColumn]| {
        let labels = labels.iter().zip(rows);
        let widths = labels.map(|(label, row)| label.width() + indent * row.path.len());
        let others: usize = columns.iter().map(TableColumn::width_with_gap).sum();
        widths.max().unwrap_or(0) + others
    };
    if width_with(2, &columns) > width {
        columns.truncate(essential);
    }
    let indent = if width_with(2, &columns) > width {
        1
    } else {
        2
    };
    let levels_left_out = width_with(indent, &columns).saturating_sub(width);

    let mut cells = Vec::new();
    for (row, label) in rows.iter().zip(labels) {
        let branches = branches(&row.is_last, indent, levels_left_out);
        cells.push(Tone::Dim.on(branches).then(label));
    }
    let moves = TableColumn {
        title: "",
        align: Align::Left,
        cells,
    };
    let label_width = moves.width_with_gap();
    columns.insert(0, moves);
    let text = side_by_side(columns, rows.len());
    ExplorerTable {
        titles: text.lines()[0].clone(),
        lines: text.lines()[1..].to_vec(),
        label_width,
    }
}

impl TableColumn {
    fn width_with_gap(&self) -> usize {
        let widest = self.cells.iter().map(Line::width).max().unwrap_or(0);
        widest.max(self.title.len()) + 2
    }
}

fn side_by_side(columns: Vec<TableColumn>, rows: usize) -> Text {
    let aligns: Vec<Align> = columns.iter().map(|column| column.align).collect();
    let mut lines = vec![Vec::new(); rows + 1];
    for column in columns {
        // A value is followed by the mark of the best move.
        let space = if column.title == "value" { "  " } else { "" };
        lines[0].push(Tone::Dim.on(column.title).then(space));
        for (line, cell) in lines[1..].iter_mut().zip(column.cells) {
            line.push(cell);
        }
    }
    Text::table(&aligns, lines)
}

fn branches(is_last: &[bool], indent: usize, levels_left_out: usize) -> String {
    let mut text = String::new();
    for (level, &is_last_here) in is_last.iter().enumerate().skip(levels_left_out) {
        let is_own_level = level + 1 == is_last.len();
        let drawing = match (is_own_level, is_last_here) {
            (true, true) => "└─",
            (true, false) => "├─",
            (false, true) => "  ",
            (false, false) => "│ ",
        };
        text.extend(drawing.chars().take(indent));
    }
    text
}

fn label(row: &ExplorerRow<'_>, selected: &[Move]) -> Line {
    let fold = match row.fold {
        Fold::Open => Tone::Plain.on("▾ "),
        Fold::Closed if row.node.is_searched_below() => Tone::Plain.on("▸ "),
        // It opens too, but the search did not go there.
        Fold::Closed => Tone::Dim.on("▹ "),
        Fold::End => Tone::Dim.on("─ "),
    };
    let Some((parent, &choice)) = row.parent.zip(row.path.last()) else {
        let name = row.node.state.given_name().unwrap_or("root".into());
        return fold.and(Tone::Strong, name);
    };
    let tone = match row.node.value {
        _ if selected.starts_with(&row.path) => Tone::Note,
        NodeValue::Pruned => Tone::Dim,
        _ => Tone::Plain,
    };
    fold.then(account::who_plays(&parent.state, choice, tone))
}

/// Those after `value` are left out when there is no room.
fn columns(tree: &Tree, rows: &[ExplorerRow<'_>]) -> Vec<TableColumn> {
    let mut columns = Vec::new();
    let mut add = |title: &'static str, align: Align, cell: &dyn Fn(&ExplorerRow<'_>) -> Line| {
        let cells: Vec<Line> = rows.iter().map(cell).collect();
        if title == "value" || cells.iter().any(|cell| cell.width() > 0) {
            columns.push(TableColumn {
                title,
                align,
                cells,
            });
        }
    };
    let dim = |text: Option<String>| Tone::Dim.on(text.unwrap_or_default());
    if tree.root.state.is_written_tree() {
        add("node", Align::Left, &|row| {
            let is_inner = !row.node.state.is_over();
            let whose = || match &row.node.state {
                state if state.has_many_players() => state.mover_name().to_owned(),
                _ => tree.role(row.node).to_string(),
            };
            dim(is_inner.then(whose))
        });
    }
    let places = notes::decimals(tree);
    add("value", Align::Right, &|row| value(row, places));
    add("", Align::Left, &|row| match row.node.hit {
        Some(_) => Tone::Note.on("hit"),
        None if row.node.horizon == Horizon::Past => Tone::Note.on("q"),
        None => Line::default(),
    });
    match tree.player.algorithm {
        Algorithm::AlphaBeta if !tree.steps.is_empty() => {
            let window =
                |row: &ExplorerRow<'_>| row.node.value.number().map(|_| row.node.window.clone());
            add("alpha", Align::Right, &|row| {
                dim(window(row).map(|window| number::limit(&window.alpha)))
            });
            add("beta", Align::Right, &|row| {
                dim(window(row).map(|window| number::limit(&window.beta)))
            });
        }
        Algorithm::Average if notes::has_sums(tree) => {
            add("sum / count", Align::Right, &|row| dim(sum(row)));
        }
        Algorithm::Mcts => {
            add("visits", Align::Right, &|row| {
                dim(row
                    .node
                    .value
                    .number()
                    .map(|_| grouped(row.node.value.visits())))
            });
            add("UCB", Align::Right, &|row| {
                let ucb = row.parent.and_then(|parent| tree.ucb(parent, row.node));
                dim(ucb.map(|ucb| format!("{ucb:.2}")))
            });
        }
        _ => {
            let range = range_of_values(rows);
            add("", Align::Left, &|row| bar(row, range).unwrap_or_default());
        }
    }
    columns
}

fn value(row: &ExplorerRow<'_>, places: usize) -> Line {
    let written = account::value(&row.node.shown_value(), places);
    let is_best = row
        .parent
        .is_some_and(|parent| parent.best == row.path.last().copied());
    match row.node.value {
        _ if is_best && row.path.len() == 1 => Tone::Good.on(format!("{written} ◀")),
        _ if is_best => Tone::Strong.on(format!("{written} ◀")),
        NodeValue::Pruned => Tone::Dim.on(format!("{written}  ")),
        _ => format!("{written}  ").into(),
    }
}

fn sum(row: &ExplorerRow<'_>) -> Option<String> {
    match &row.node.value {
        // The root takes its best move, and a lone leaf needs no arithmetic.
        NodeValue::Mean { mean, sequences } if row.parent.is_some() && *sequences > 1_u8.into() => {
            Some(account::total(mean, sequences.clone(), PLACES).join(" / "))
        }
        _ => None,
    }
}

/// The least and the greatest, if they differ.
fn range_of_values(rows: &[ExplorerRow<'_>]) -> Option<(f64, f64)> {
    let values = rows.iter().filter_map(|row| row.node.value.number());
    let least = values.clone().min()?;
    let most = values.max()?;
    (least < most).then(|| (least.to_f64(), most.to_f64()))
}

/// Empty for the least value of all the rows, and full for the greatest.
fn bar(row: &ExplorerRow<'_>, range: Option<(f64, f64)>) -> Option<Line> {
    let (least, most) = range?;
    let share = (row.node.value.number()?.to_f64() - least) / (most - least);
    let filled = BAR_WIDTH.min((share * BAR_WIDTH as f64).round() as usize);
    let rest = "·".repeat(BAR_WIDTH - filled);
    Some(Line::from("■".repeat(filled)).and(Tone::Dim, rest))
}
