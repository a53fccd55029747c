//! Building the tree that `show tree`, `why` and `export` draw.

use super::extent::too_many_rows;
use super::recorder::IsOpen;
use super::tree_from_steps::{best_children, take_mean_of_best_move, tree_from_steps};
use super::{Engine, Extent, Node, NodeValue, Tree, TreeError};
use crate::base::Stop;
use crate::game::Move;
use crate::games::State;
use crate::search::{Algorithm, Bound, Side};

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
        let best = self.best(state, seed)?;
        // From the root the best move is known beforehand, so one search shows its replies too.
        let opens_best = extent.levels.is_none() && from.is_empty();
        let is_best = |path: &[Move]| opens_best && path == best.as_slice();
        let mut tree = self.unfold(state, seed, &|path| is_open(path) || is_best(path))?;
        tree.root.best = best;

        let shown = tree
            .root
            .descend(from)
            .filter(|node| node.value != NodeValue::Pruned);
        let Some(shown) = shown else {
            return Err(self.not_reached(state, from));
        };
        if let Some(shown_best) = shown.best
            && extent.levels.is_none()
            && !opens_best
        {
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
            _ if self.player.uses_table(state) => "a hit or a cut ends that line sooner",
            Algorithm::AlphaBeta => "it is pruned",
            _ => "it stops before there",
        };
        TreeError::NotReached {
            path: state.line_names(path).join(" "),
            reason: reason.into(),
        }
    }

    /// The search's tree, with the children of the nodes that `is_open` picks.
    pub(super) fn unfold(
        &mut self,
        state: &State,
        seed: u64,
        is_open: IsOpen<'_>,
    ) -> Result<Tree, Stop> {
        let side = state.viewpoint();
        let mut tree = Tree {
            player: self.player.clone(),
            root: Node::bare(state.clone(), NodeValue::Unrated),
            from: Vec::new(),
            levels: 1,
            tied: Vec::new(),
            exact: Vec::new(),
            is_chosen_for_repetition: false,
            size: None,
            hits: None,
            depth: self.player.plies(state),
            passes: self.passes(state)?,
            steps: Vec::new(),
        };
        match self.player.algorithm {
            Algorithm::Random => tree.root.add_unsearched_children(),
            Algorithm::Perfect => tree.root = self.solved(state, side, &mut Vec::new(), is_open)?,
            Algorithm::Mcts => tree.root = self.sampled(state, seed, is_open)?,
            Algorithm::Average
            | Algorithm::Expectimax
            | Algorithm::Minimax
            | Algorithm::AlphaBeta => {
                let run = self.last_run(state)?;
                let record = self.record_run(&run, is_open)?;
                tree.root = tree_from_steps(&record.steps, self.player.algorithm, side);
                tree.steps = record.steps;
                tree.size = Some(record.size);
                tree.hits = self.player.uses_table(state).then_some(record.hits);
                tree.depth = run.depth;
            }
        }
        Ok(tree)
    }

    /// The root's true ties.
    fn tied_in_order_tried(&mut self, root: &Node, seed: u64) -> Result<Vec<Move>, Stop> {
        let state = &root.state;
        if root.best.is_none() {
            return Ok(Vec::new());
        }
        let tied = match self.player.algorithm {
            // The children's values are exact, so they tell with no further search.
            Algorithm::Average
            | Algorithm::Expectimax
            | Algorithm::Minimax
            | Algorithm::Perfect => best_children(root),
            _ => self.tied(state, seed)?,
        };
        let mut moves = self.in_order_tried(state)?;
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
        let picks = !state.is_chance();
        for choice in state.moves() {
            path.push(choice);
            let child = self.solved(&state.after(choice), side, path, is_open)?;
            path.pop();
            if picks && node.best.is_none() && child.value == node.value {
                node.best = Some(choice);
            }
            node.children.push((choice, child));
        }
        Ok(node)
    }
}
