//! Monte Carlo tree search for a player, and the part of its tree that is shown.

use std::sync::Arc;

use super::engine::PlayoutRun;
use super::recorder::IsOpen;
use super::{Engine, MAX_ROWS, Node, NodeValue};
use crate::base::Stop;
use crate::game::Move;
use crate::games::{AnyGame, State};
use crate::search::{Mcts, MctsNode, MctsTree, Rewards, Side};

impl Engine {
    /// The player's search, ready to grow a tree from this position.
    pub(crate) fn mcts(&self, state: &State, seed: u64) -> Mcts<'static, AnyGame> {
        Mcts {
            game: &AnyGame::RULES,
            exploration: self.player.exploration.to_f64(),
            rewards: Rewards::for_results(&state.written_leaves()),
            random: state.random_stream(seed),
            pacer: self.watch.pacer(),
        }
    }

    /// The tree that `mcts` grows from a position.
    pub(super) fn playouts(
        &mut self,
        state: &State,
        seed: u64,
    ) -> Result<Arc<MctsTree<Move>>, Stop> {
        if let Some(last) = &self.last_playouts
            && last.root == *state
            && last.seed == seed
        {
            return Ok(Arc::clone(&last.tree));
        }
        // The old tree goes first, since two large ones might not fit.
        self.last_playouts = None;
        let mut search = self.mcts(state, seed);
        let tree = Arc::new(search.grow(state, self.player.playouts, |_, _| Ok(()))?);
        self.last_playouts = Some(PlayoutRun {
            root: state.clone(),
            seed,
            tree: Arc::clone(&tree),
        });
        Ok(tree)
    }

    /// The same tree, with the children of the nodes that `is_open` picks.
    pub(super) fn sampled(
        &mut self,
        state: &State,
        seed: u64,
        is_open: IsOpen<'_>,
    ) -> Result<Node, Stop> {
        let playouts = self.playouts(state, seed)?;
        let mut copier = PlayoutCopier {
            side: state.viewpoint(),
            is_open,
            path: Vec::new(),
            rows: 0,
        };
        Ok(copier.node(state, Some(playouts.root())))
    }
}

struct PlayoutCopier<'a> {
    side: Side,
    is_open: IsOpen<'a>,
    path: Vec<Move>,
    /// The copy stops growing once this is past the limit.
    rows: usize,
}

impl PlayoutCopier<'_> {
    fn node(&mut self, state: &State, visited: Option<MctsNode<'_, Move>>) -> Node {
        self.rows += 1;
        let Some(visited) = visited else {
            return Node::bare(state.clone(), NodeValue::Unrated);
        };
        let node_value = NodeValue::Sampled {
            mean: visited.mean(self.side),
            visits: visited.visits(),
        };
        let mut node = Node::bare(state.clone(), node_value);
        if !(self.is_open)(&self.path) || self.rows > MAX_ROWS {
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
            self.path.push(choice);
            let child = self.node(&state.after(choice), visited.child(choice));
            self.path.pop();
            node.children.push((choice, child));
        }
        node
    }
}
