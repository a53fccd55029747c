//! The rows of a tree: its lines, its moves and their aligned values.

use super::notes;
use crate::base::words::grouped;
use crate::explain::{Horizon, Node, NodeValue, Tree};
use crate::game::Move;
use crate::search::Algorithm;
use crate::view::narration::Narrator;
use crate::view::number::PLACES;
use crate::view::{Align, Line, Text, Tone, WIDTH, account, number};

/// Replies that nobody asked for are put side by side if they would make more rows than this.
const MAX_ROWS_UNASKED: usize = 16;
/// Whose node it is, and up to three numbers.
const COLUMNS: usize = 4;

struct TreeRows<'a> {
    tree: &'a Tree,
    places: usize,
    width: usize,
    rows: Vec<TreeRow>,
}

enum TreeRow {
    Move(MoveRow),
    /// Several replies side by side.
    Packed(Line),
}

struct MoveRow {
    label: Line,
    /// Only those in use.
    columns: Vec<Line>,
    mark: Line,
    remark: String,
    /// The lines that go on down to the row's children, for a remark that needs a row of its own.
    indent_below: String,
}

/// `places` is the number of decimals for a mean. Replies side by side are kept within `width`.
pub(super) fn rows(tree: &Tree, places: usize, width: usize) -> Text {
    let mut rows = TreeRows {
        tree,
        places,
        width,
        rows: Vec::new(),
    };
    rows.add_children(tree.shown(), "");
    Text::default().line(rows.heading()).then(rows.aligned())
}

impl TreeRows<'_> {
    fn heading(&self) -> Line {
        let state = &self.tree.shown().state;
        let narrator = Narrator::new(self.tree.player.algorithm, &self.tree.root.state);
        let heading = Tone::Strong.on(match state.given_name() {
            Some(name) => format!("{name}: {} to move", narrator.turn(state)),
            None => format!("{} to move", narrator.turn(state)),
        });
        let key = match self.tree.player.algorithm {
            Algorithm::Average if notes::has_sums(self.tree) => "sum / sequences = mean",
            Algorithm::Average => "mean, sequences",
            Algorithm::Mcts => "visits, mean, UCB",
            _ => return heading,
        };
        heading.and(Tone::Dim, format!("  ({key})"))
    }

    fn aligned(self) -> Text {
        let joins = if notes::has_sums(self.tree) {
            ["  ", "  ", " / ", " = "]
        } else {
            ["  "; COLUMNS]
        };
        let mut label_width = 0;
        let mut widths = [0; COLUMNS];
        for row in &self.rows {
            if let TreeRow::Move(row) = row {
                label_width = row.label.width().max(label_width);
                for (width, column) in widths.iter_mut().zip(&row.columns) {
                    *width = column.width().max(*width);
                }
            }
        }
        let mut text = Text::default();
        for row in self.rows {
            let row = match row {
                TreeRow::Move(row) => row,
                TreeRow::Packed(line) => {
                    text.push(line);
                    continue;
                }
            };
            let mut line = row.label.padded(label_width, Align::Left);
            for (index, (width, join)) in widths.into_iter().zip(joins).enumerate() {
                line = match row.columns.get(index) {
                    _ if width == 0 => line,
                    Some(column) => line
                        .and(Tone::Dim, join)
                        .then(column.clone().padded(width, Align::Right)),
                    None => line.then(" ".repeat(join.len() + width)),
                };
            }
            line = line.then(row.mark);
            if row.remark.is_empty() {
                text.push(line);
            } else if line.width() + 2 + row.remark.len() <= WIDTH {
                text.push(line.and(Tone::Dim, format!("  {}", row.remark)));
            } else {
                text.push(line);
                text.push(Tone::Dim.on(row.indent_below + &row.remark));
            }
        }
        text
    }

    fn add_children(&mut self, node: &Node, indent: &str) {
        for (index, (choice, child)) in node.children.iter().enumerate() {
            let is_last = index + 1 == node.children.len();
            let branch = if is_last { "└─ " } else { "├─ " };
            let below = format!("{indent}{}", if is_last { "   " } else { "│  " });
            let row = self.move_row(&format!("{indent}{branch}"), &below, node, *choice, child);
            self.rows.push(TreeRow::Move(row));

            let is_crowded = node.children.len() + child.children.len() > MAX_ROWS_UNASKED;
            if self.tree.levels == 1 && !node.state.is_written_tree() && is_crowded {
                self.add_packed(child, &below);
            } else {
                self.add_children(child, &below);
            }
        }
    }

    fn move_row(
        &self,
        lines: &str,
        below: &str,
        parent: &Node,
        choice: Move,
        node: &Node,
    ) -> MoveRow {
        let is_top = std::ptr::eq(parent, &self.tree.root);
        let is_best = parent.best == Some(choice);
        let tone = match node.value {
            _ if is_top && is_best => Tone::Good,
            NodeValue::Pruned => Tone::Dim,
            _ => Tone::Plain,
        };
        let mark = match self.tree.player.algorithm {
            _ if !is_best => Line::default(),
            _ if !is_top => format!("  ◀ {}'s choice", parent.state.mover_name()).into(),
            _ if parent.value.is_bound() => Tone::Good.on("  ◀ taken"),
            Algorithm::Random => Tone::Good.on("  ◀ drawn"),
            _ => Tone::Good.on("  ◀ best"),
        };
        // On a board the sides take turns for all to see, so only a tree says whose each node is.
        let kind = if node.state.is_written_tree() {
            account::kind(self.tree, node)
        } else {
            String::new()
        };
        let mut columns = vec![Tone::Dim.on(kind)];
        columns.extend(
            self.numbers(parent, node)
                .into_iter()
                .map(|number| tone.on(number)),
        );
        let exact_value = if is_top {
            self.exact_value(choice, node)
        } else {
            None
        };
        let remarks: Vec<String> = [exact_value, account::remark(self.tree, node)]
            .into_iter()
            .flatten()
            .collect();
        let line_to_children = if node.children.is_empty() {
            "   "
        } else {
            "│  "
        };
        MoveRow {
            label: Tone::Dim
                .on(lines)
                .then(account::who_plays(&parent.state, choice, tone)),
            columns,
            mark,
            remark: remarks.join("; "),
            indent_below: format!("{below}{line_to_children}"),
        }
    }

    /// What a bound on one of the root's moves hides.
    fn exact_value(&self, choice: Move, node: &Node) -> Option<String> {
        if !node.shown_value().is_bound() || self.tree.root.value.is_bound() {
            return None;
        }
        let root = &self.tree.root;
        if root.best == Some(choice) {
            return Some(format!("exactly {}", number::plain(root.value.number()?)));
        }
        let (_, exact) = self.tree.exact.iter().find(|(other, _)| *other == choice)?;
        let verdict = if self.tree.tied.contains(&choice) {
            "as good"
        } else {
            "worse"
        };
        Some(format!("{verdict}: exactly {}", number::plain(exact)))
    }

    /// A node's moves with their values, as many to a line as fit.
    fn add_packed(&mut self, node: &Node, indent: &str) {
        let entries = self.packed_entries(node);
        let Some(entry_width) = entries.iter().map(Line::width).max() else {
            return;
        };
        let mut line = Tone::Dim
            .on(format!("{indent}└─ "))
            .and(Tone::Mark(node.state.turn()), node.state.mover_name())
            .and(Tone::Dim, " plays");
        if node.horizon != Horizon::Before {
            line = line.and(Tone::Dim, format!(" ({})", account::QUIESCENCE));
        }
        let hanging = " ".repeat(line.width() - indent.chars().count());
        let most_in_a_line = (self.width.saturating_sub(line.width()) / entry_width).max(1);
        let lines = entries.len().div_ceil(most_in_a_line);
        for entries_in_line in entries.chunks(entries.len().div_ceil(lines)) {
            for entry in entries_in_line {
                line = line.then(entry.clone().padded(entry_width, Align::Right));
            }
            self.rows.push(TreeRow::Packed(line));
            line = Tone::Dim.on(format!("{indent}{hanging}"));
        }
    }

    /// Each begins with the space that parts it from the one before.
    fn packed_entries(&self, node: &Node) -> Vec<Line> {
        let value = |child: &Node| {
            let hit = if child.hit.is_some() { " hit" } else { "" };
            account::value(&child.value, self.places) + hit
        };
        let widths = node.children.iter().map(|(_, child)| value(child).len());
        let width = widths.max().unwrap_or(0);
        let mut entries = Vec::new();
        for (choice, child) in &node.children {
            let mark = match node.best {
                Some(best) if best == *choice => " ◀",
                Some(_) => "  ",
                None => " ",
            };
            let name = Tone::Dim.on(format!(" {}", node.state.name(*choice)));
            entries.push(name.then(format!(" {:>width$}{mark}", value(child))));
        }
        entries
    }

    fn numbers(&self, parent: &Node, node: &Node) -> Vec<String> {
        let is_top = std::ptr::eq(parent, &self.tree.root);
        match &node.shown_value() {
            // Below the first level a lone leaf needs no arithmetic.
            NodeValue::Mean { mean, sequences } if !is_top && *sequences == 1_u8.into() => {
                vec![number::with_commas(mean, PLACES)]
            }
            NodeValue::Mean { mean, sequences } if notes::has_sums(self.tree) => {
                let [sum, count] = account::total(mean, sequences.clone(), PLACES);
                vec![sum, count, mean.rounded(self.places)]
            }
            NodeValue::Mean { mean, sequences } => {
                vec![mean.rounded(self.places), grouped(sequences)]
            }
            NodeValue::Sampled { mean, visits } => {
                let ucb = self.tree.ucb(parent, node).map(|ucb| format!("{ucb:.2}"));
                vec![grouped(visits), mean.rounded(2), ucb.unwrap_or_default()]
            }
            NodeValue::Unrated if self.tree.player.algorithm == Algorithm::Mcts => vec!["0".into()],
            node_value => vec![number::node_value(node_value, self.places)],
        }
    }
}
