//! The rows of a tree: its lines, its moves and their aligned values.

use crate::base::Value;
use crate::base::words::{counted, grouped};
use crate::games::{Move, State};
use crate::player::{Algorithm, Node, NodeValue, Tree};
use crate::view::narration::Narrator;
use crate::view::{Align, Line, Text, Tone, WIDTH, number};

/// Replies that nobody asked for are put side by side if they would make more rows than this.
const MAX_ROWS_UNASKED: usize = 16;
/// A pruned branch with more leaves than this has them counted, not listed.
const MAX_LEAVES_LISTED: usize = 8;

struct Rows<'a> {
    tree: &'a Tree,
    narrator: Narrator,
    places: usize,
    rows: Vec<TreeRow>,
}

enum TreeRow {
    Move(MoveRow),
    /// Several replies side by side.
    Packed(Line),
}

struct MoveRow {
    label: Line,
    /// One for each column of numbers in use.
    numbers: Vec<Line>,
    remark: Line,
}

/// `places` is the number of decimals for a mean.
pub(super) fn rows(tree: &Tree, places: usize) -> Text {
    let narrator = Narrator {
        algorithm: tree.player.algorithm,
        max: tree.root.state.viewpoint(),
    };
    let mut rows = Rows {
        tree,
        narrator,
        places,
        rows: Vec::new(),
    };
    rows.add_children(tree.shown(), "");
    Text::default().line(rows.heading()).then(rows.aligned())
}

impl Rows<'_> {
    /// Whether a mean is a sum over its sequences, as it is where no game ends early.
    fn has_sums(&self) -> bool {
        self.tree.player.algorithm == Algorithm::Average && self.tree.root.state.is_uniform()
    }

    fn heading(&self) -> Line {
        let turn = self.narrator.turn(&self.tree.shown().state);
        let heading = Tone::Strong.on(format!("{turn} to move"));
        let key = match self.tree.player.algorithm {
            Algorithm::Average if self.has_sums() => "sum / sequences = mean",
            Algorithm::Average => "mean, sequences",
            Algorithm::Mcts => "visits, mean",
            _ => return heading,
        };
        heading.and(Tone::Dim, format!("  (each row: {key})"))
    }

    fn aligned(self) -> Text {
        let joins = if self.has_sums() {
            ["  ", " / ", " = "]
        } else {
            ["  "; 3]
        };
        let mut label_width = 0;
        let mut number_widths = [0; 3];
        for row in &self.rows {
            if let TreeRow::Move(row) = row {
                label_width = row.label.width().max(label_width);
                for (width, number) in number_widths.iter_mut().zip(&row.numbers) {
                    *width = number.width().max(*width);
                }
            }
        }
        let align = |row: MoveRow| {
            let mut line = row.label.padded(label_width, Align::Left);
            for (column, &width) in number_widths.iter().enumerate() {
                let join = joins[column];
                line = match row.numbers.get(column) {
                    _ if width == 0 => line,
                    Some(number) => line
                        .and(Tone::Dim, join)
                        .then(number.clone().padded(width, Align::Right)),
                    None => line.then(" ".repeat(join.len() + width)),
                };
            }
            line.then("  ").then(row.remark)
        };
        let lines = self.rows.into_iter().map(|row| match row {
            TreeRow::Move(row) => align(row),
            TreeRow::Packed(line) => line,
        });
        lines.collect()
    }

    fn add_children(&mut self, node: &Node, indent: &str) {
        for (index, (choice, child)) in node.children.iter().enumerate() {
            let is_last = index + 1 == node.children.len();
            let branch = if is_last { "└─ " } else { "├─ " };
            let row = self.move_row(&format!("{indent}{branch}"), node, *choice, child);
            self.rows.push(TreeRow::Move(row));

            let below = format!("{indent}{}", if is_last { "   " } else { "│  " });
            let is_crowded = node.children.len() + child.children.len() > MAX_ROWS_UNASKED;
            if self.tree.levels == 1 && node.state.has_board() && is_crowded {
                self.add_packed(child, &below);
            } else {
                self.add_children(child, &below);
            }
        }
    }

    fn move_row(&self, lines: &str, parent: &Node, choice: Move, node: &Node) -> MoveRow {
        let is_top = std::ptr::eq(parent, &self.tree.root);
        let is_best = parent.best == Some(choice);
        let tone = match node.worth {
            _ if is_top && is_best => Tone::Good,
            NodeValue::Pruned => Tone::Dim,
            _ => Tone::Plain,
        };
        let mover = parent.state.mover_name();
        let mark = match self.tree.player.algorithm {
            _ if !is_best => Line::default(),
            _ if !is_top => Tone::Plain.on(format!("◀ {mover} picks  ")),
            Algorithm::Random => Tone::Good.on("◀ drawn  "),
            _ => Tone::Good.on("◀ best  "),
        };
        let numbers = self.numbers(node, is_top);
        MoveRow {
            label: Tone::Dim
                .on(lines)
                .and(Tone::Mark(parent.state.turn()), format!("{mover} "))
                .and(tone, parent.state.name(choice)),
            numbers: numbers.into_iter().map(|number| tone.on(number)).collect(),
            remark: mark.and(Tone::Dim, self.remark(node)),
        }
    }

    /// A node's moves with their values, as many to a line as fit.
    fn add_packed(&mut self, node: &Node, indent: &str) {
        let entries = self.packed_entries(node);
        let Some(entry_width) = entries.iter().map(Line::width).max() else {
            return;
        };
        let turn = node.state.turn();
        let mut line = Tone::Dim
            .on(format!("{indent}└─ "))
            .and(Tone::Mark(turn), format!("{turn} "));
        let most_in_a_line = (WIDTH.saturating_sub(line.width()) / entry_width).max(1);
        let lines = entries.len().div_ceil(most_in_a_line);
        for entries_in_line in entries.chunks(entries.len().div_ceil(lines)) {
            for entry in entries_in_line {
                line = line.then(entry.clone().padded(entry_width, Align::Right));
            }
            self.rows.push(TreeRow::Packed(line));
            line = Tone::Dim.on(format!("{indent}     "));
        }
    }

    fn packed_entries(&self, node: &Node) -> Vec<Line> {
        let value = |child: &Node| match &child.worth {
            NodeValue::Mean { mean, sequences } if *sequences == 1_u8.into() => number::plain(mean),
            worth => number::worth(worth, self.places),
        };
        let widths = node.children.iter().map(|(_, child)| value(child).len());
        let width = widths.max().unwrap_or(0);
        let mut entries = Vec::new();
        for (choice, child) in &node.children {
            let mark = if node.best == Some(*choice) {
                '◀'
            } else {
                ' '
            };
            let name = Tone::Dim.on(node.state.name(*choice));
            entries.push(name.then(format!(" {:>width$} {mark} ", value(child))));
        }
        entries
    }

    fn numbers(&self, node: &Node, is_top: bool) -> Vec<String> {
        match &node.worth {
            // Below the first level a lone leaf needs no arithmetic.
            NodeValue::Mean { mean, sequences } if !is_top && *sequences == 1_u8.into() => {
                vec![with_commas(mean)]
            }
            NodeValue::Mean { mean, sequences } if self.has_sums() => {
                let sum = mean.clone() * Value::whole(sequences.clone());
                vec![
                    with_commas(&sum),
                    grouped(sequences),
                    mean.rounded(self.places),
                ]
            }
            NodeValue::Mean { mean, sequences } => {
                vec![mean.rounded(self.places), grouped(sequences)]
            }
            NodeValue::Sampled { mean, visits } => vec![grouped(visits), mean.rounded(2)],
            NodeValue::Unrated if self.tree.player.algorithm == Algorithm::Mcts => vec!["0".into()],
            worth => vec![number::worth(worth, self.places)],
        }
    }

    fn remark(&self, node: &Node) -> String {
        if node.worth == NodeValue::Pruned {
            leaves_below(&node.state)
        } else if !node.children.is_empty() {
            format!("{} to move", self.narrator.turn(&node.state))
        } else if node.state.has_board() && node.state.is_over() {
            "game over".into()
        } else {
            String::new()
        }
    }
}

fn with_commas(value: &Value) -> String {
    if value.is_whole() {
        grouped(value)
    } else {
        number::plain(value)
    }
}

fn leaves_below(state: &State) -> String {
    let leaves: Vec<String> = state.given_leaves().iter().map(number::plain).collect();
    match leaves.len() {
        0 => String::new(),
        1..=MAX_LEAVES_LISTED => format!("({})", leaves.join(", ")),
        many => counted(many, "leaf"),
    }
}
