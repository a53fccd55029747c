//! A search's tree that is opened node by node, for `explore`.

use std::cmp::Reverse;

use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use super::closed_nodes::ClosedNodes;
use super::unfold::Unfolder;
use super::{Extent, Node, Tree, TreeError};
use crate::base::{Stop, Watch};
use crate::game::Move;
use crate::games::State;
use crate::player::{Engine, Player};

/// A tree that is written out, and has at most this many nodes, is open from the start.
const SMALL_TREE: usize = 40;

/// A node is known by its path: the moves that lead to it from the root.
///
/// A method that fails leaves the tree as it was.
pub(crate) struct Explorer {
    engine: Engine,
    closed_nodes: ClosedNodes,
    seed: u64,
    /// It has the children of every open node, also where the search never came.
    tree: Tree,
    open: FxHashSet<Vec<Move>>,
    nodes: Option<BigUint>,
}

impl Explorer {
    /// The tree with its root open. `watch` serves all later work too.
    pub(crate) fn new(
        root: &State,
        player: Player,
        seed: u64,
        watch: &Watch,
    ) -> Result<Self, TreeError> {
        let mut engine = Engine::new(player, watch);
        let mut closed_nodes = ClosedNodes::default();
        let mut unfolder = Unfolder::new(&mut engine, root, seed).keeping(&mut closed_nodes);
        let mut tree = unfolder.tree(&Extent::levels(1))?;
        tree.size = None;
        let mut explorer = Self {
            engine,
            closed_nodes,
            seed,
            tree,
            open: FxHashSet::from_iter([Vec::new()]),
            nodes: None,
        };
        if root.is_written_tree() {
            explorer.unfold()?;
            if explorer.tree.root.count() <= SMALL_TREE {
                open_all(&explorer.tree.root, &[], &mut explorer.open);
            }
        }
        Ok(explorer)
    }

    /// Its `size` is not known: see [`nodes`](Self::nodes).
    pub(crate) fn tree(&self) -> &Tree {
        &self.tree
    }

    pub(crate) fn is_open(&self, path: &[Move]) -> bool {
        self.open.contains(path)
    }

    /// Searches in another way, and keeps the same nodes open.
    pub(crate) fn set_player(&mut self, player: Player) -> Result<(), TreeError> {
        let watch = self.engine.watch().clone();
        // The old tables go first, since two sets of them might not fit.
        self.engine = Engine::new(self.tree.player.clone(), &watch);
        let mut changed = Self::new(&self.tree.root.state, player, self.seed, &watch)?;
        changed.open = self.open.clone();
        changed.unfold()?;
        *self = changed;
        Ok(())
    }

    /// Works out a node's children, and shows them.
    pub(crate) fn open(&mut self, path: &[Move]) -> Result<(), Stop> {
        if !self.open.insert(path.to_vec()) {
            return Ok(());
        }
        self.unfold().inspect_err(|_| self.close(path))
    }

    /// What is open below it will be open again when it is.
    pub(crate) fn close(&mut self, path: &[Move]) {
        self.open.remove(path);
    }

    /// Opens each side's best move in turn, as far as the search goes. Gives the path to the end.
    pub(crate) fn open_best_line(&mut self, from: &[Move]) -> Result<Vec<Move>, Stop> {
        self.open_line(from, |explorer, path| {
            Ok(explorer.tree.strongest_move(path))
        })
    }

    /// The same as it would be played: the search values all wins alike, but a player takes the soonest.
    pub(crate) fn open_played_line(&mut self, from: &[Move]) -> Result<Vec<Move>, Stop> {
        self.open_line(from, Self::played_move)
    }

    fn played_move(&mut self, path: &[Move]) -> Result<Option<Move>, Stop> {
        let strongest = self.tree.strongest_move(path);
        let node = self.tree.root.descend(path).filter(|_| strongest.is_some());
        let Some((node, value)) = node.and_then(|node| Some((node, node.value.number()?))) else {
            return Ok(strongest);
        };
        let for_x = self.tree.root.state.viewpoint().view(value.clone());
        Ok(self
            .engine
            .quickest_move(&node.state, &for_x)?
            .or(strongest))
    }

    fn open_line(
        &mut self,
        from: &[Move],
        next_move: impl Fn(&mut Self, &[Move]) -> Result<Option<Move>, Stop>,
    ) -> Result<Vec<Move>, Stop> {
        let mut path = from.to_vec();
        loop {
            let was_open = self.is_open(&path);
            self.open(&path)?;
            let Some(best) = next_move(self, &path)? else {
                if !was_open {
                    self.close(&path);
                }
                return Ok(path);
            };
            path.push(best);
        }
    }

    /// The nodes that the whole search visits, once they are counted.
    pub(crate) fn nodes(&self) -> Option<&BigUint> {
        self.nodes.as_ref()
    }

    /// Counting can take far longer than finding the values, so it is a step of its own.
    pub(crate) fn count_nodes(&mut self) -> Result<(), Stop> {
        if !self.tree.player.algorithm.looks_ahead() {
            return Ok(());
        }
        let mut unfolder = Unfolder::new(&mut self.engine, &self.tree.root.state, self.seed);
        self.nodes = unfolder.unfold(&|path| path.is_empty())?.nodes();
        Ok(())
    }

    fn unfold(&mut self) -> Result<(), Stop> {
        let root = &self.tree.root.state;
        // A tree that is written out is small, and a node's children tell whether its value is exact.
        let is_open =
            |path: &[Move]| path.is_empty() || root.is_written_tree() || self.open.contains(path);
        let unfolder = Unfolder::new(&mut self.engine, root, self.seed);
        let unfolded = unfolder.keeping(&mut self.closed_nodes).unfold(&is_open)?;
        self.tree.root.children = unfolded.root.children;
        self.tree.steps = unfolded.steps;
        add_unsearched(&mut self.tree.root, &mut Vec::new(), &self.open);
        Ok(())
    }
}

fn open_all(node: &Node, path: &[Move], open: &mut FxHashSet<Vec<Move>>) {
    for (choice, child) in &node.children {
        open.insert(path.to_vec());
        open_all(child, &[path, &[*choice]].concat(), open);
    }
}

/// Gives their children to the open nodes that the search did not go below.
fn add_unsearched(node: &mut Node, path: &mut Vec<Move>, open: &FxHashSet<Vec<Move>>) {
    if node.children.is_empty() && open.contains(path) {
        node.add_unsearched_children();
    }
    for (choice, child) in &mut node.children {
        path.push(*choice);
        add_unsearched(child, path, open);
        path.pop();
    }
}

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

/// The nodes that it shows, from top to bottom.
impl Explorer {
    /// The root comes first, and each open node is followed by all that is shown below it.
    pub(crate) fn rows(&self, sorting: Sorting) -> Vec<ExplorerRow<'_>> {
        let mut rows = Vec::new();
        let mut waiting = vec![self.row(None, &self.tree.root, Vec::new(), Vec::new())];
        while let Some(row) = waiting.pop() {
            if row.fold == Fold::Open {
                let children = self.sorted_children(&row, sorting);
                for (index, (choice, child)) in children.into_iter().rev().enumerate() {
                    let path = [&row.path[..], &[*choice]].concat();
                    let is_last = [&row.is_last[..], &[index == 0]].concat();
                    waiting.push(self.row(Some(row.node), child, path, is_last));
                }
            }
            rows.push(row);
        }
        rows
    }

    fn row<'a>(
        &self,
        parent: Option<&'a Node>,
        node: &'a Node,
        path: Vec<Move>,
        is_last: Vec<bool>,
    ) -> ExplorerRow<'a> {
        let fold = if node.state.is_over() {
            Fold::End
        } else if self.is_open(&path) {
            Fold::Open
        } else {
            Fold::Closed
        };
        ExplorerRow {
            path,
            parent,
            node,
            fold,
            is_last,
        }
    }

    fn sorted_children<'a>(
        &self,
        row: &ExplorerRow<'a>,
        sorting: Sorting,
    ) -> Vec<&'a (Move, Node)> {
        let mut children: Vec<&(Move, Node)> = row.node.children.iter().collect();
        if sorting == Sorting::ByValue {
            children.sort_by_key(|(choice, _)| {
                let is_best = row.node.best == Some(*choice);
                Reverse((self.tree.value_to_mover(row.node, *choice), is_best))
            });
        }
        children
    }
}
