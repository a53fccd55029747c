//! The rows of a tree: its lines, its moves and their aligned values.

use crate::base::Value;
use crate::base::words::{counted, grouped};
use crate::games::{Move, State};
use crate::player::{Algorithm, Node, NodeValue, Tree};
use crate::view::narration::Narrator;
use crate::view::{Align, Line, Text, Tone, WIDTH, number};

struct Rows<'a> {
    tree: &'a Tree,
    narrator: Narrator,
    places: usize,
    rows: Vec<TreeRow>,
}

enum TreeRow {
    /// The move, up to three numbers, and a remark.
    Move([Line; 5]),
    /// Several replies side by side.
    Packed(Line),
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
    let titles = match tree.player.algorithm {
        Algorithm::Average if rows.has_sums() => ["sum", "/ sequences", "= mean"],
        Algorithm::Average => ["mean", "sequences", ""],
        Algorithm::Mcts => ["visits", "mean", ""],
        _ => ["", "", ""],
    };
    let moves = || {
        rows.rows.iter().filter_map(|row| {
            if let TreeRow::Move(cells) = row {
                Some(cells)
            } else {
                None
            }
        })
    };
    let widths: Vec<usize> = (0..4)
        .map(|column| {
            moves()
                .map(|cells| cells[column].width())
                .max()
                .unwrap_or(0)
        })
        .collect();
    let joins = if rows.has_sums() {
        ["  ", " / ", " = "]
    } else {
        ["  "; 3]
    };
    let lay = |[label, first, second, third, remark]: [Line; 5]| {
        let numbers = [first, second, third]
            .into_iter()
            .zip(&widths[1..])
            .zip(joins)
            .filter(|((_, width), _)| **width > 0);
        let line = numbers.fold(
            label.padded(widths[0], Align::Left),
            |line, ((number, &width), join)| {
                let join = if number.width() == 0 {
                    " ".repeat(join.len())
                } else {
                    join.to_owned()
                };
                line.and(Tone::Dim, join)
                    .then(number.padded(width, Align::Right))
            },
        );
        line.then("  ").then(remark)
    };
    let key = titles
        .into_iter()
        .filter(|title| !title.is_empty())
        .collect::<Vec<_>>()
        .join(if rows.has_sums() { " " } else { ", " });
    let key = if key.is_empty() {
        key
    } else {
        format!("  (each row: {key})")
    };
    let head = Tone::Strong
        .on(format!("{} to move", narrator.turn(&tree.shown().state)))
        .and(Tone::Dim, key);
    std::iter::once(head)
        .chain(rows.rows.into_iter().map(|row| match row {
            TreeRow::Move(cells) => lay(cells),
            TreeRow::Packed(line) => line,
        }))
        .collect()
}

impl Rows<'_> {
    /// Whether a mean is a sum over its sequences, as it is where no game ends early.
    fn has_sums(&self) -> bool {
        self.tree.player.algorithm == Algorithm::Average
            && self
                .tree
                .root
                .state
                .board()
                .is_some_and(|board| board.rules.is_scoring())
    }

    fn add_children(&mut self, node: &Node, indent: &str) {
        for (index, (choice, child)) in node.children.iter().enumerate() {
            let (branch, below) = if index + 1 == node.children.len() {
                ("└─ ", "   ")
            } else {
                ("├─ ", "│  ")
            };
            let is_played = std::ptr::eq(node, &self.tree.root) && node.best == Some(*choice);
            let tone = match child.worth {
                _ if is_played => Tone::Good,
                NodeValue::Pruned => Tone::Dim,
                _ => Tone::Plain,
            };
            let mover = format!("{} ", node.state.side_name(node.state.turn()));
            let label = Tone::Dim
                .on(format!("{indent}{branch}"))
                .and(Tone::Mark(node.state.turn()), mover)
                .and(tone, node.state.name(*choice));
            let [first, second, third] = self
                .numbers(child, std::ptr::eq(node, &self.tree.root))
                .map(|number| tone.on(number));
            self.rows.push(TreeRow::Move([
                label,
                first,
                second,
                third,
                self.remark(node, *choice, child, is_played),
            ]));
            // The replies that come unasked must not push the moves off the screen.
            if self.tree.levels == 1
                && node.state.board().is_some()
                && node.children.len() + child.children.len() > 16
            {
                self.rows.extend(
                    self.packed(child, &format!("{indent}{below}"))
                        .map(TreeRow::Packed),
                );
            } else {
                self.add_children(child, &format!("{indent}{below}"));
            }
        }
    }

    /// A node's moves with their values, as many to a line as fit.
    fn packed(&self, node: &Node, indent: &str) -> impl Iterator<Item = Line> + use<> {
        let value = |child: &Node| match &child.worth {
            NodeValue::Mean { mean, sequences } if *sequences == 1_u8.into() => number::plain(mean),
            worth => number::worth(worth, self.places),
        };
        let width = node
            .children
            .iter()
            .map(|(_, child)| value(child).len())
            .max()
            .unwrap_or(0);
        let entry = |(choice, child): &(Move, Node)| {
            let mark = if node.best == Some(*choice) {
                " ◀ "
            } else {
                "   "
            };
            Tone::Dim
                .on(node.state.name(*choice))
                .then(format!(" {:>width$}{mark}", value(child)))
        };
        let entries: Vec<Line> = node.children.iter().map(entry).collect();
        let mover = Tone::Dim.on(format!("{indent}└─ ")).and(
            Tone::Mark(node.state.turn()),
            format!("{} ", node.state.turn()),
        );
        let most = (WIDTH - mover.width()) / (width + 6);
        let per_line = entries
            .len()
            .div_ceil(entries.len().div_ceil(most.max(1)).max(1))
            .max(1);
        let starts =
            std::iter::once(mover).chain(std::iter::repeat(Tone::Dim.on(format!("{indent}     "))));
        let lines = entries
            .chunks(per_line)
            .zip(starts)
            .map(|(entries, start)| entries.iter().cloned().fold(start, Line::then));
        lines.collect::<Vec<_>>().into_iter()
    }

    fn numbers(&self, node: &Node, is_top: bool) -> [String; 3] {
        let none = String::new;
        let big = |value: &Value| {
            if value.is_whole() {
                grouped(value)
            } else {
                number::plain(value)
            }
        };
        match (&node.worth, &node.state) {
            // Below the first level a lone leaf needs no arithmetic.
            (NodeValue::Mean { mean, sequences }, _) if !is_top && *sequences == 1_u8.into() => {
                [big(mean), none(), none()]
            }
            (NodeValue::Mean { mean, sequences }, _) if self.has_sums() => [
                big(&(mean.clone() * Value::whole(sequences.clone()))),
                grouped(sequences),
                mean.rounded(self.places),
            ],
            (NodeValue::Mean { mean, sequences }, _) => {
                [mean.rounded(self.places), grouped(sequences), none()]
            }
            (NodeValue::Sampled { mean, visits }, _) => [grouped(visits), mean.rounded(2), none()],
            (NodeValue::Unrated, _) if self.tree.player.algorithm == Algorithm::Mcts => {
                ["0".into(), none(), none()]
            }
            (worth, _) => [number::worth(worth, self.places), none(), none()],
        }
    }

    fn remark(&self, parent: &Node, choice: Move, node: &Node, is_played: bool) -> Line {
        let mark = match parent.best == Some(choice) {
            true if is_played && self.tree.player.algorithm == Algorithm::Random => {
                Tone::Good.on("◀ drawn  ")
            }
            true if is_played => Tone::Good.on("◀ best  "),
            true => Tone::Plain.on(format!(
                "◀ {} picks  ",
                parent.state.side_name(parent.state.turn())
            )),
            false => Line::default(),
        };
        let about = match (&node.worth, &node.state) {
            (NodeValue::Pruned, State::Tree(tree_state)) if tree_state.subtree.leaves() > 8 => {
                counted(tree_state.subtree.leaves(), "leaf")
            }
            (NodeValue::Pruned, State::Tree(tree_state)) => format!(
                "({})",
                tree_state
                    .subtree
                    .values()
                    .iter()
                    .map(number::plain)
                    .collect::<Vec<_>>()
                    .join(", ")
            ),
            (NodeValue::Pruned, _) => String::new(),
            _ if !node.children.is_empty() => {
                format!("{} to move", self.narrator.turn(&node.state))
            }
            (_, State::Board(_)) if node.state.is_over() => "game over".into(),
            _ => String::new(),
        };
        mark.and(Tone::Dim, about)
    }
}
