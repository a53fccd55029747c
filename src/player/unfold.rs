//! Building the tree that `show tree`, `why` and `export` draw.

use super::extent::too_many_rows;
use super::recorder::IsOpen;
use super::tree_from_steps::tree_from_steps;
use super::{Engine, Extent, MAX_ROWS, Node, NodeValue, Tree, TreeError};
use crate::base::{Stop, greatest};
use crate::games::{Move, State};
use crate::search::{Algorithm, Bound, Side, Visited};

impl Engine {
    pub(crate) fn tree(
        &mut self,
        state: &State,
        seed: u64,
        extent: &Extent,
    ) -> Result<Tree, TreeError> {
        state.check_unfinished()?;
        self.check_extent(state, extent)?;
        let from = &extent.from[..];
        let levels = extent.levels.unwrap_or(1);
        let is_open = |path: &[Move]| {
            from.starts_with(path)
                || path.starts_with(from) && path.len() - from.len() < levels as usize
        };
        let mut tree = self.unfold(state, seed, &is_open)?;
        let best = self.choose(state, seed)?;
        tree.root.best = best;

        let shown = tree
            .root
            .descend(from)
            .filter(|node| node.worth != NodeValue::Pruned);
        let Some(shown) = shown else {
            return Err(self.not_reached(state, from));
        };
        if let (None, Some(shown_best)) = (extent.levels, shown.best) {
            let line = [from, &[shown_best]].concat();
            tree = self.unfold(state, seed, &|path| line.starts_with(path))?;
            tree.root.best = best;
        }
        if tree.root.count() > extent.max_rows {
            return Err(too_many_rows(extent.max_rows).into());
        }
        take_mean_of_best_move(&mut tree.root);
        tree.tied = self.tied_in_order_tried(&tree.root, seed)?;
        tree.from = from.to_vec();
        tree.levels = levels;
        Ok(tree)
    }

    fn not_reached(&self, state: &State, path: &[Move]) -> TreeError {
        let reason = match self.player.algorithm {
            Algorithm::AlphaBeta => "it is pruned",
            _ => "it stops before there",
        };
        TreeError::NotReached {
            path: state.line_names(path).join(" "),
            reason: reason.into(),
        }
    }

    /// The search's tree, with the children of the nodes that `is_open` picks.
    fn unfold(&mut self, state: &State, seed: u64, is_open: IsOpen<'_>) -> Result<Tree, Stop> {
        let side = state.viewpoint();
        let mut tree = Tree {
            player: self.player.clone(),
            root: Node::bare(state.clone(), NodeValue::Unrated),
            from: Vec::new(),
            levels: 1,
            tied: Vec::new(),
            size: None,
            steps: Vec::new(),
        };
        match self.player.algorithm {
            Algorithm::Random => {
                for choice in state.moves() {
                    let child = Node::bare(state.after(choice), NodeValue::Unrated);
                    tree.root.children.push((choice, child));
                }
            }
            Algorithm::Perfect => tree.root = self.solved(state, side, &mut Vec::new(), is_open)?,
            Algorithm::Mcts => {
                let playouts = self.playouts(state, seed)?;
                let mut copier = PlayoutCopier {
                    side,
                    is_open,
                    path: Vec::new(),
                    rows: 0,
                };
                tree.root = copier.node(state, Some(playouts.root()));
            }
            Algorithm::Average | Algorithm::Minimax | Algorithm::AlphaBeta => {
                let (steps, size) = self.record(state, is_open)?;
                tree.root = tree_from_steps(&steps, self.player.algorithm, side)
                    .expect("a finished search has left its root");
                tree.steps = steps;
                tree.size = Some(size);
            }
        }
        Ok(tree)
    }

    /// The root's true ties.
    fn tied_in_order_tried(&mut self, root: &Node, seed: u64) -> Result<Vec<Move>, Stop> {
        let state = &root.state;
        let tied = match self.player.algorithm {
            // The children's values are exact, so they tell with no further search.
            Algorithm::Average | Algorithm::Minimax | Algorithm::Perfect => best_children(root),
            _ => self.tied(state, seed)?,
        };
        let mut moves = state.moves();
        self.sort(
            state,
            state.viewpoint(),
            self.player.plies(state),
            &mut moves,
        )?;
        moves.retain(|choice| tied.contains(choice));
        Ok(moves)
    }

    fn solved(
        &mut self,
        state: &State,
        side: Side,
        path: &mut Vec<Move>,
        is_open: IsOpen<'_>,
    ) -> Result<Node, Stop> {
        let value = self.exact_value(state, side)?;
        let mut node = Node::bare(state.clone(), NodeValue::Value(value, Bound::Exact));
        if !is_open(path) {
            return Ok(node);
        }
        for choice in state.moves() {
            path.push(choice);
            let child = self.solved(&state.after(choice), side, path, is_open)?;
            path.pop();
            if node.best.is_none() && child.worth == node.worth {
                node.best = Some(choice);
            }
            node.children.push((choice, child));
        }
        Ok(node)
    }
}

/// The root takes its best move, under `average` and `mcts` too.
fn take_mean_of_best_move(root: &mut Node) {
    let best_child = root.best.and_then(|best| root.child(best));
    let Some(best_value) = best_child.and_then(|child| child.worth.value()).cloned() else {
        return;
    };
    if let NodeValue::Mean { mean, .. } | NodeValue::Sampled { mean, .. } = &mut root.worth {
        *mean = best_value;
    }
}

/// The moves whose values are best for the side to move at the root.
fn best_children(root: &Node) -> Vec<Move> {
    let is_max = root.state.turn() == root.state.viewpoint();
    let mut values = Vec::new();
    for (choice, child) in &root.children {
        if let Some(value) = child.worth.value().cloned() {
            values.push((*choice, if is_max { value } else { -value }));
        }
    }
    greatest(&values, Ord::cmp)
}

/// Copies the part of a Monte Carlo tree that is to be shown.
struct PlayoutCopier<'a> {
    side: Side,
    is_open: IsOpen<'a>,
    path: Vec<Move>,
    /// The copy stops growing once this is past the limit.
    rows: usize,
}

impl PlayoutCopier<'_> {
    fn node(&mut self, state: &State, visited: Option<Visited<'_, Move>>) -> Node {
        self.rows += 1;
        let Some(visited) = visited else {
            return Node::bare(state.clone(), NodeValue::Unrated);
        };
        let worth = NodeValue::Sampled {
            mean: visited.mean(self.side),
            visits: visited.visits(),
        };
        let mut node = Node::bare(state.clone(), worth);
        if !(self.is_open)(&self.path) || self.rows > MAX_ROWS {
            return node;
        }
        node.best = visited.most_visited(state.moves()).first().copied();
        if node.best.is_none() {
            return node;
        }
        for choice in state.moves() {
            self.path.push(choice);
            let child = self.node(&state.after(choice), visited.child(choice));
            self.path.pop();
            node.children.push((choice, child));
        }
        node
    }
}
