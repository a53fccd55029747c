//! The nodes that an explorer shows, from top to bottom.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::{Explorer, Node};
use crate::game::Move;

/// The order of a node's children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sorting {
    /// As the search tries them.
    Tried,
    /// The best for the side to move first.
    ByValue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fold {
    Open,
    Closed,
    /// The game is over, so there is nothing to open.
    End,
}

pub(crate) struct ExplorerRow<'a> {
    pub path: Vec<Move>,
    /// The root has none.
    pub parent: Option<&'a Node>,
    pub node: &'a Node,
    pub fold: Fold,
    /// For each move of the path, whether it is shown last of its siblings.
    pub is_last: Vec<bool>,
}

struct RowLister<'a> {
    explorer: &'a Explorer,
    sorting: Sorting,
    /// For each path, the number of a step at its node.
    step_numbers: FxHashMap<&'a [Move], usize>,
    rows: Vec<ExplorerRow<'a>>,
}

impl Explorer {
    /// The root comes first, and each open node is followed by all that is shown below it.
    pub(crate) fn rows(&self, sorting: Sorting) -> Vec<ExplorerRow<'_>> {
        let paths = self.tree().steps.iter().map(|step| &step.path[..]);
        let mut lister = RowLister {
            explorer: self,
            sorting,
            step_numbers: paths.zip(0..).collect(),
            rows: Vec::new(),
        };
        lister.add(None, &self.tree().root, &[], &[]);
        lister.rows
    }
}

impl<'a> RowLister<'a> {
    fn add(&mut self, parent: Option<&'a Node>, node: &'a Node, path: &[Move], is_last: &[bool]) {
        let fold = if node.state.is_over() {
            Fold::End
        } else if self.explorer.is_open(path) {
            Fold::Open
        } else {
            Fold::Closed
        };
        self.rows.push(ExplorerRow {
            path: path.to_vec(),
            parent,
            node,
            fold,
            is_last: is_last.to_vec(),
        });
        if fold != Fold::Open {
            return;
        }
        let children = self.sorted_children(node, path);
        for (index, (choice, child)) in children.iter().enumerate() {
            let child_path = [path, &[*choice]].concat();
            let child_is_last = [is_last, &[index + 1 == children.len()]].concat();
            self.add(Some(node), child, &child_path, &child_is_last);
        }
    }

    fn sorted_children(&self, node: &'a Node, path: &[Move]) -> Vec<&'a (Move, Node)> {
        let mut children: Vec<&(Move, Node)> = node.children.iter().collect();
        children.sort_by_cached_key(|(choice, _)| {
            let child_path = [path, &[*choice]].concat();
            let number = self.step_numbers.get(&child_path[..]);
            // A move that was never tried comes last.
            number.copied().unwrap_or(usize::MAX)
        });
        if self.sorting == Sorting::ByValue {
            let tree = self.explorer.tree();
            children.sort_by_key(|(choice, _)| {
                let is_best = node.best == Some(*choice);
                Reverse((tree.value_to_mover(node, *choice), is_best))
            });
        }
        children
    }
}
