//! Building the tree that `show tree`, `why` and `export` draw.

use super::closed_nodes::ClosedNodes;
use super::extent::check_extent;
use super::from_steps::{
    best_children, mark_exact_returns, take_mean_of_best_move, tree_from_steps,
};
use super::recorder::{IsOpen, SearchRecord, record};
use super::{
    Extent, MAX_ROWS, Node, NodeValue, SearchAction, SearchStep, Tree, TreeError, max_n_steps,
    too_many_rows,
};
use crate::base::Stop;
use crate::game::Move;
use crate::games::State;
use crate::player::{Engine, PlainRun};
use crate::search::{Algorithm, Bound, MctsNode, TreeSize};

/// No one works out a larger homework tree by hand.
const MAX_NODES_BY_HAND: u32 = 2_000;
/// A browser takes in so many nodes with no wait to be seen.
const MAX_NODES_AT_ONCE: usize = 1_000;

/// The part of an engine's search that `extent` asks for.
pub(crate) fn search_tree(
    engine: &mut Engine,
    root: &State,
    seed: u64,
    extent: &Extent,
) -> Result<Tree, TreeError> {
    Unfolder::new(engine, root, seed).tree(extent)
}

/// An engine's search with the children of the nodes that `is_open` picks, and `best` as its move.
pub(crate) fn opened_tree(
    engine: &mut Engine,
    root: &State,
    seed: u64,
    best: Option<Move>,
    is_open: &dyn Fn(&[Move]) -> bool,
) -> Result<Tree, Stop> {
    let mut unfolder = Unfolder::new(engine, root, seed);
    let mut tree = unfolder.unfold(is_open)?;
    tree.root.best = best;
    tree.levels = u32::MAX;
    unfolder.finish(tree)
}

/// The same search with every node open, if a page can hold that many.
pub(crate) fn whole_if_small(engine: &mut Engine, tree: Tree, seed: u64) -> Result<Tree, Stop> {
    let is_small = |size: &TreeSize| size.nodes <= MAX_NODES_AT_ONCE.into();
    if !tree.from.is_empty() || !tree.size.as_ref().is_some_and(is_small) {
        return Ok(tree);
    }
    let whole = opened_tree(engine, &tree.root.state, seed, tree.root.best, &|_| true)?;
    // The size leaves out the pruned nodes.
    Ok(if whole.root.count() <= MAX_NODES_AT_ONCE {
        whole
    } else {
        tree
    })
}

/// The whole of a search that looks ahead. Under deepening it is the last pass.
pub(crate) fn every_step(engine: &mut Engine, root: &State) -> Result<Vec<SearchStep>, Stop> {
    let run = engine.last_run(root)?;
    Ok(Unfolder::new(engine, root, 0)
        .record(&run, &|_| true)?
        .steps)
}

pub(super) struct Unfolder<'a> {
    engine: &'a mut Engine,
    root: &'a State,
    seed: u64,
    /// With them, a tree has the right values but not the right size.
    closed_nodes: Option<&'a mut ClosedNodes>,
}

impl<'a> Unfolder<'a> {
    pub(super) fn new(engine: &'a mut Engine, root: &'a State, seed: u64) -> Self {
        Self {
            engine,
            root,
            seed,
            closed_nodes: None,
        }
    }

    pub(super) fn keeping(mut self, closed_nodes: &'a mut ClosedNodes) -> Self {
        if !self.engine.player().uses_table(self.root) {
            self.closed_nodes = Some(closed_nodes);
        }
        self
    }

    pub(super) fn tree(&mut self, extent: &Extent) -> Result<Tree, TreeError> {
        let state = self.root;
        state.check_unfinished()?;
        if !self.needs_no_search() {
            check_extent(self.engine, state, extent)?;
        }
        let from = &extent.from[..];
        let levels = extent.levels.unwrap_or(1);
        let is_open = |path: &[Move]| {
            from.starts_with(path)
                || path.starts_with(from) && path.len() - from.len() < levels as usize
        };
        let best = match state.open_unknown() {
            Some(_) => None,
            None => self.engine.best(state, self.seed)?,
        };
        // From the root the best move is known beforehand, so one search shows its replies too.
        let opens_best = extent.levels.is_none() && from.is_empty();
        let is_best = |path: &[Move]| opens_best && path == best.as_slice();
        let mut tree = self.unfold(&|path| is_open(path) || is_best(path))?;
        tree.root.best = best;

        let shown = tree
            .root
            .descend(from)
            .filter(|node| node.value != NodeValue::Pruned);
        let Some(shown) = shown else {
            return Err(self.not_reached(from));
        };
        if let Some(shown_best) = shown.best
            && extent.levels.is_none()
            && !opens_best
        {
            let line = [from, &[shown_best]].concat();
            tree = self.unfold(&|path| line.starts_with(path))?;
            tree.root.best = best;
        }
        if tree.root.count() > extent.max_rows {
            return Err(too_many_rows(extent.max_rows).into());
        }
        tree.from = from.to_vec();
        tree.levels = levels;
        Ok(self.finish(tree)?)
    }

    /// Adds what follows from the root's best move.
    fn finish(&mut self, mut tree: Tree) -> Result<Tree, Stop> {
        take_mean_of_best_move(&mut tree.root);
        tree.tied = self.tied_in_order_tried(&tree.root)?;
        Ok(tree)
    }

    /// Whether the tree is shown with max-n's utilities, or around an unknown with no values at all.
    fn needs_no_search(&self) -> bool {
        self.root.open_unknown().is_some() || self.engine.player().uses_max_n(self.root)
    }

    fn not_reached(&self, path: &[Move]) -> TreeError {
        let state = self.root;
        let reason = match self.engine.player().algorithm {
            _ if self.engine.player().uses_table(state) => "a hit or a cut ends that line sooner",
            Algorithm::AlphaBeta => "it is pruned",
            _ => "it stops before there",
        };
        TreeError::NotReached {
            path: state.line_names(path).join(" "),
            reason: reason.into(),
        }
    }

    /// The search's tree, with the children of the nodes that `is_open` picks.
    pub(super) fn unfold(&mut self, is_open: IsOpen<'_>) -> Result<Tree, Stop> {
        let state = self.root;
        let player = self.engine.player().clone();
        let mut tree = Tree {
            player: player.clone(),
            root: Node::bare(state.clone(), NodeValue::Unrated),
            from: Vec::new(),
            levels: 1,
            tied: Vec::new(),
            exact: Vec::new(),
            is_chosen_for_repetition: false,
            size: None,
            hits: None,
            depth: player.plies(state),
            passes: Vec::new(),
            steps: Vec::new(),
        };
        if player.uses_max_n(state) {
            tree.player = player.using(Algorithm::Minimax);
            tree.steps = max_n_steps(state);
            let leaves = state.written_leaves().len();
            // A leaf takes one step, and any other node two.
            tree.size = Some(TreeSize::new((tree.steps.len() + leaves) / 2, leaves));
        }
        if self.needs_no_search() {
            tree.root = as_written(state, &[], is_open);
            return Ok(tree);
        }
        tree.passes = self.engine.passes(state)?;
        match player.algorithm {
            Algorithm::Random => tree.root.add_unsearched_children(),
            Algorithm::Perfect => tree.root = self.solved(state, &[], is_open)?,
            Algorithm::Mcts => {
                let playouts = self.engine.playouts(state, self.seed)?;
                tree.root = self.sampled(state, &[], Some(playouts.root()), is_open, &mut 0);
            }
            Algorithm::Average
            | Algorithm::Expectimax
            | Algorithm::Minimax
            | Algorithm::AlphaBeta => {
                let run = self.engine.last_run(state)?;
                let record = self.record(&run, is_open)?;
                tree.root = tree_from_steps(&record.steps, player.algorithm, run.side);
                tree.steps = record.steps;
                tree.size = Some(record.size);
                tree.hits = player.uses_table(state).then_some(record.hits);
                tree.depth = run.depth;
            }
        }
        Ok(tree)
    }

    /// The root's true ties.
    fn tied_in_order_tried(&mut self, root: &Node) -> Result<Vec<Move>, Stop> {
        let state = &root.state;
        if root.best.is_none() || self.needs_no_search() {
            return Ok(Vec::new());
        }
        let tied = match self.engine.player().algorithm {
            // The children's values are exact, so they tell with no further search.
            Algorithm::Average
            | Algorithm::Expectimax
            | Algorithm::Minimax
            | Algorithm::Perfect => best_children(root),
            _ => self.engine.tied(state, self.seed)?,
        };
        let mut moves = self.engine.in_order_tried(state)?;
        moves.retain(|choice| tied.contains(choice));
        Ok(moves)
    }

    /// The record of a run, with the bounds that are exact after all marked.
    fn record(&mut self, run: &PlainRun<'_>, is_open: IsOpen<'_>) -> Result<SearchRecord, Stop> {
        let root = self.root;
        let mut shown = record(self.engine, run, is_open, self.closed_nodes.as_deref_mut())?;
        if self.engine.player().algorithm != Algorithm::AlphaBeta {
            return Ok(shown);
        }
        let is_closed = |step: &SearchStep| matches!(step.action, SearchAction::Known(_));
        // A student reads every level of a homework tree, so the levels that are not shown count too.
        let is_done_by_hand = shown.steps.iter().any(is_closed)
            && root.is_written_tree()
            && self.engine.tree_size(root, run.depth)?.nodes <= MAX_NODES_BY_HAND.into();
        let whole = is_done_by_hand
            .then(|| record(self.engine, run, &|_| true, None))
            .transpose()?;
        let fullest = whole.as_ref().unwrap_or(&shown);
        let fullest = tree_from_steps(&fullest.steps, Algorithm::AlphaBeta, run.side);
        mark_exact_returns(&mut shown.steps, &fullest);
        Ok(shown)
    }

    fn solved(&mut self, state: &State, path: &[Move], is_open: IsOpen<'_>) -> Result<Node, Stop> {
        let value = self.engine.exact_value(state, self.root.viewpoint())?;
        let mut node = Node::bare(state.clone(), NodeValue::Value(value, Bound::Exact));
        if !is_open(path) {
            return Ok(node);
        }
        for choice in state.moves() {
            let child = self.solved(&state.after(choice), &[path, &[choice]].concat(), is_open)?;
            if !state.is_chance() && node.best.is_none() && child.value == node.value {
                node.best = Some(choice);
            }
            node.children.push((choice, child));
        }
        Ok(node)
    }

    /// A copy of a node of `mcts`. It stops growing once `rows` is past the limit.
    fn sampled(
        &self,
        state: &State,
        path: &[Move],
        visited: Option<MctsNode<'_, Move>>,
        is_open: IsOpen<'_>,
        rows: &mut usize,
    ) -> Node {
        *rows += 1;
        let Some(visited) = visited else {
            return Node::bare(state.clone(), NodeValue::Unrated);
        };
        let node_value = NodeValue::Sampled {
            mean: visited.mean(self.root.viewpoint()),
            visits: visited.visits(),
        };
        let mut node = Node::bare(state.clone(), node_value);
        if !is_open(path) || *rows > MAX_ROWS {
            return node;
        }
        // Of moves visited equally often, the side to move prefers the one with its best mean.
        let mean = |choice: &Move| visited.child(*choice).map(|child| child.mean(state.turn()));
        let candidates = visited.most_visited(state.moves());
        let Some(most_visited) = candidates.into_iter().rev().max_by_key(mean) else {
            return node;
        };
        if !state.is_chance() {
            node.best = Some(most_visited);
        }
        for choice in state.moves() {
            let path = [path, &[choice]].concat();
            let child = self.sampled(
                &state.after(choice),
                &path,
                visited.child(choice),
                is_open,
                rows,
            );
            node.children.push((choice, child));
        }
        node
    }
}

/// A node of a tree for several players, or of one whose unknown leaves only the other leaves with a value.
fn as_written(state: &State, path: &[Move], is_open: IsOpen<'_>) -> Node {
    let value = match (state.utilities(), state.outcome()) {
        (Some(utilities), _) => NodeValue::Utilities(utilities),
        (None, Some(value)) if state.open_unknown().is_none() => {
            NodeValue::Value(value, Bound::Exact)
        }
        (None, _) => NodeValue::Unrated,
    };
    let mut node = Node::bare(state.clone(), value);
    node.is_leaf = state.is_over();
    if is_open(path) {
        node.best = state.move_by_utilities();
        for choice in state.moves() {
            let child = as_written(&state.after(choice), &[path, &[choice]].concat(), is_open);
            node.children.push((choice, child));
        }
    }
    node
}
