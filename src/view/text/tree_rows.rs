//! The rows of a tree: its lines, its moves and their aligned values.

use crate::base::Value;
use crate::base::words::{counted, grouped};
use crate::game::{Move, Scene};
use crate::player::{Algorithm, Node, Tree, Worth};
use crate::view::narration::Narrator;
use crate::view::{Align, Line, Text, Tone, number};

struct Rows<'a> {
    tree: &'a Tree,
    narrator: Narrator,
    places: usize,
    /// Each row: the move, up to three numbers, and a remark.
    rows: Vec<[Line; 5]>,
}

/// `places` is the number of decimals for a mean.
pub(super) fn rows(tree: &Tree, places: usize) -> Text {
    let narrator = Narrator { algorithm: tree.player.algorithm, max: tree.root.scene.viewpoint() };
    let mut rows = Rows { tree, narrator, places, rows: Vec::new() };
    rows.add_children(tree.shown(), "");
    let titles = match tree.player.algorithm {
        Algorithm::Average if rows.has_sums() => ["sum", "/ sequences", "= mean"],
        Algorithm::Average => ["mean", "sequences", ""],
        Algorithm::Mcts => ["visits", "mean", ""],
        _ => ["", "", ""],
    };
    let widths: Vec<usize> =
        (0..4).map(|column| rows.rows.iter().map(|row| row[column].width()).max().unwrap_or(0)).collect();
    let joins = if rows.has_sums() { ["  ", " / ", " = "] } else { ["  "; 3] };
    let lay = |[label, first, second, third, remark]: [Line; 5]| {
        let numbers = [first, second, third]
            .into_iter()
            .zip(&widths[1..])
            .zip(joins)
            .filter(|((_, width), _)| **width > 0);
        let line = numbers.fold(label.padded(widths[0], Align::Left), |line, ((number, &width), join)| {
            let join = if number.width() == 0 { " ".repeat(join.len()) } else { join.to_owned() };
            line.and(Tone::Dim, join).then(number.padded(width, Align::Right))
        });
        line.then("  ").then(remark)
    };
    let key = titles
        .into_iter()
        .filter(|title| !title.is_empty())
        .collect::<Vec<_>>()
        .join(if rows.has_sums() { " " } else { ", " });
    let key = if key.is_empty() { key } else { format!("  (each row: {key})") };
    let head = Tone::Strong.on(format!("{} to move", narrator.turn(&tree.shown().scene))).and(Tone::Dim, key);
    std::iter::once(head).chain(rows.rows.into_iter().map(lay)).collect()
}

impl Rows<'_> {
    /// Whether a mean is a sum over its sequences, as it is where no game ends early.
    fn has_sums(&self) -> bool {
        self.tree.player.algorithm == Algorithm::Average
            && self.tree.root.scene.board().is_some_and(|board| board.rules.is_scoring())
    }

    fn add_children(&mut self, node: &Node, indent: &str) {
        for (index, (choice, child)) in node.children.iter().enumerate() {
            let (branch, below) =
                if index + 1 == node.children.len() { ("└─ ", "   ") } else { ("├─ ", "│  ") };
            let is_played = std::ptr::eq(node, &self.tree.root) && node.best == Some(*choice);
            let tone = match child.worth {
                _ if is_played => Tone::Good,
                Worth::Pruned => Tone::Dim,
                _ => Tone::Plain,
            };
            let mover = format!("{} ", node.scene.side_name(node.scene.turn()));
            let label = Tone::Dim
                .on(format!("{indent}{branch}"))
                .and(Tone::Mark(node.scene.turn()), mover)
                .and(tone, node.scene.name(*choice));
            let [first, second, third] = self.numbers(child, indent.is_empty()).map(|number| tone.on(number));
            self.rows.push([label, first, second, third, self.remark(node, *choice, child, is_played)]);
            self.add_children(child, &format!("{indent}{below}"));
        }
    }

    fn numbers(&self, node: &Node, is_top: bool) -> [String; 3] {
        let none = String::new;
        let big = |value: &Value| if value.is_whole() { grouped(value) } else { number::plain(value) };
        match (&node.worth, &node.scene) {
            // Below the first level a lone leaf needs no arithmetic.
            (Worth::Mean { mean, sequences }, _) if !is_top && *sequences == 1_u8.into() => {
                [big(mean), none(), none()]
            }
            (Worth::Mean { mean, sequences }, _) if self.has_sums() => [
                big(&(mean.clone() * Value::whole(sequences.clone()))),
                grouped(sequences),
                mean.rounded(self.places),
            ],
            (Worth::Mean { mean, sequences }, _) => [mean.rounded(self.places), grouped(sequences), none()],
            (Worth::Sampled { mean, visits }, _) => [grouped(visits), mean.rounded(2), none()],
            (Worth::Unrated, _) if self.tree.player.algorithm == Algorithm::Mcts => {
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
            true => Tone::Plain.on(format!("◀ {} picks  ", parent.scene.side_name(parent.scene.turn()))),
            false => Line::default(),
        };
        let about = match (&node.worth, &node.scene) {
            (Worth::Pruned, Scene::Tree(spot)) if spot.subtree.leaves() > 8 => {
                counted(spot.subtree.leaves(), "leaf")
            }
            (Worth::Pruned, Scene::Tree(spot)) => format!(
                "({})",
                spot.subtree.values().iter().map(number::plain).collect::<Vec<_>>().join(", ")
            ),
            (Worth::Pruned, _) => String::new(),
            _ if !node.children.is_empty() => format!("{} to move", self.narrator.turn(&node.scene)),
            (_, Scene::Board(_)) if node.scene.is_over() => "game over".into(),
            _ => String::new(),
        };
        mark.and(Tone::Dim, about)
    }
}
