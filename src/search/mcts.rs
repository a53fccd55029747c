//! Monte Carlo tree search with the UCT rule. Each playout selects, expands, simulates and backpropagates.

use std::f64::consts::SQRT_2;
use std::hash::Hash;

use rustc_hash::FxHashSet;

use super::mcts_tree::{MonteCarlo, NodeId};
use super::{Game, Side};
use crate::base::{Pacer, Random, Stop};

/// Each playout adds a node of 32 bytes, so this many fit in 640 MB.
pub(crate) const MAX_PLAYOUTS: u32 = 20_000_000;

/// How much UCT favours a move for having been tried less often.
const EXPLORATION: f64 = SQRT_2;

impl<M: Copy + Eq + Hash> MonteCarlo<M> {
    /// The tree that so many playouts from `root` grow.
    pub(crate) fn grow<G: Game<Move = M>>(
        game: &G,
        root: &G::Position,
        playouts: u32,
        random: &mut Random,
        pacer: &mut Pacer,
    ) -> Result<Self, Stop> {
        let mut tree = Self::with_room_for(playouts);
        for _ in 0..playouts {
            let (leaf, position) = tree.select(game, root.clone(), pacer)?;
            let (child, position) = tree.expand(game, leaf, position, random);
            let reward = simulate(game, position, random);
            tree.backpropagate(child, reward);
        }
        Ok(tree)
    }

    /// Follows the greatest UCB from the root down to a node with an untried move, or to the end of the game.
    fn select<G: Game<Move = M>>(
        &self,
        game: &G,
        mut position: G::Position,
        pacer: &mut Pacer,
    ) -> Result<(NodeId, G::Position), Stop> {
        let mut node = NodeId::ROOT;
        loop {
            let moves = game.moves(&position).count();
            // A wide node is more work, and Ctrl-C must not wait for it.
            pacer.steps(1 + moves as u32 / 16)?;
            if self.children(node).count() < moves {
                return Ok((node, position));
            }
            let Some((choice, child)) = self.best_by_ucb(node, game.to_move(&position)) else {
                return Ok((node, position));
            };
            node = child;
            position = game.play(&position, choice);
        }
    }

    /// Adds a child for one untried move, picked at random. At the end of the game there is none to add.
    fn expand<G: Game<Move = M>>(
        &mut self,
        game: &G,
        node: NodeId,
        position: G::Position,
        random: &mut Random,
    ) -> (NodeId, G::Position) {
        let tried: FxHashSet<M> = self.children(node).map(|(choice, _)| choice).collect();
        let untried: Vec<M> = game
            .moves(&position)
            .filter(|choice| !tried.contains(choice))
            .collect();
        if untried.is_empty() {
            return (node, position);
        }
        let choice = untried[random.below(untried.len())];
        (self.add_child(node, choice), game.play(&position, choice))
    }

    /// Counts a playout at `node` and at every node above it.
    fn backpropagate(&mut self, mut node: NodeId, reward_for_x: f64) {
        self.add_visit(node, reward_for_x);
        while let Some(parent) = self.parent(node) {
            self.add_visit(parent, reward_for_x);
            node = parent;
        }
    }

    /// The child with the greatest upper confidence bound: mean + C * sqrt(ln N / n).
    fn best_by_ucb(&self, node: NodeId, mover: Side) -> Option<(M, NodeId)> {
        // The platform's own logarithm may differ in the last bit, and a seed must give the same game everywhere.
        let log_parent_visits = libm::log(self.visits(node).into());
        let mut best = None;
        let mut best_ucb = f64::NEG_INFINITY;
        for (choice, child) in self.children(node) {
            let visits = f64::from(self.visits(child));
            let mean = self.reward(child, mover) / visits;
            let ucb = mean + EXPLORATION * (log_parent_visits / visits).sqrt();
            // The newest child comes first, so a tie goes to the oldest.
            if ucb >= best_ucb {
                best = Some((choice, child));
                best_ucb = ucb;
            }
        }
        best
    }
}

/// Plays at random to the end. Gives X's reward: 1 for a win, 1/2 for a draw and 0 for a loss.
fn simulate<G: Game>(game: &G, mut position: G::Position, random: &mut Random) -> f64 {
    let mut moves: Vec<G::Move> = game.moves(&position).collect();
    while let Some(choice) = random.pick(&moves) {
        position = game.play(&position, choice);
        moves.clear();
        moves.extend(game.moves(&position));
    }
    let result = game.outcome(&position).unwrap_or_default();
    match Side::ahead(&result) {
        Some(Side::X) => 1.0,
        None => 0.5,
        Some(Side::O) => 0.0,
    }
}
