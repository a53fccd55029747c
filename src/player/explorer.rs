//! A search's tree that is opened node by node, for `explore`.

use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use super::{Engine, Extent, Node, Player, Tree, TreeError};
use crate::base::{Stop, Watch};
use crate::game::Move;
use crate::games::State;

/// A tree that is written out, and has at most this many nodes, is open from the start.
const SMALL_TREE: usize = 40;

/// A node is known by its path: the moves that lead to it from the root.
///
/// A method that fails leaves the tree as it was.
pub(crate) struct Explorer {
    engine: Engine,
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
        let mut engine = Engine::for_exploring(player, watch);
        let mut tree = engine.tree(root, seed, &Extent::levels(1))?;
        tree.size = None;
        let mut explorer = Self {
            engine,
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
        let watch = self.engine.watch.clone();
        // The old tables go first, since two sets of them might not fit.
        self.engine = Engine::for_exploring(self.tree.player.clone(), &watch);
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
        let closed_nodes = self.engine.closed_nodes.take();
        let root = &self.tree.root.state;
        let counted = self.engine.unfold(root, self.seed, &|path| path.is_empty());
        self.engine.closed_nodes = closed_nodes;
        self.nodes = counted?.nodes();
        Ok(())
    }

    fn unfold(&mut self) -> Result<(), Stop> {
        let root = &self.tree.root.state;
        // A tree that is written out is small, and a node's children tell whether its value is exact.
        let is_open =
            |path: &[Move]| path.is_empty() || root.is_written_tree() || self.open.contains(path);
        let unfolded = self.engine.unfold(root, self.seed, &is_open)?;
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
