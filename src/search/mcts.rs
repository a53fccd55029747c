//! Monte Carlo tree search with the UCT rule. Each playout selects, expands, simulates and backpropagates.

use std::hash::Hash;

use rustc_hash::FxHashSet;

use super::mcts_tree::{MctsTree, NodeId};
use super::{Game, Rewards, Side, ucb};
use crate::base::{Pacer, Random, Stop};

/// Each playout adds a node of 32 bytes, so this many fit in 640 MB.
pub(crate) const MAX_PLAYOUTS: u32 = 20_000_000;

/// A game that goes on for longer is taken to be endless, which is a draw.
const LONGEST_PLAYOUT: usize = 20_000;

/// Handling this many moves counts as one step of work between checks for Ctrl-C.
const MOVES_PER_STEP: u32 = 16;

/// What a search needs besides its tree.
pub(crate) struct Mcts<'a, G: Game> {
    pub game: &'a G,
    pub exploration: f64,
    pub rewards: Rewards,
    pub random: Random,
    pub pacer: Pacer,
}

/// One game from the root to the end, for whoever watches the search.
pub(crate) struct Playout<M> {
    pub selected: Vec<M>,
    /// `None` if selection has reached the end of the game.
    pub expanded: Option<M>,
    pub simulated: Vec<M>,
    pub reward_for_x: f64,
}

/// Where selection ends.
struct SelectedNode<G: Game> {
    node: NodeId,
    position: G::Position,
    moves: Vec<G::Move>,
    /// The move to add to the tree. At the end of the game there is none.
    untried: Option<G::Move>,
}

impl<G: Game<Move: Hash>> Mcts<'_, G> {
    /// The tree that so many playouts from `root` grow. `see` gets each playout before it is counted.
    pub(crate) fn grow(
        &mut self,
        root: &G::Position,
        playouts: u32,
        mut see: impl FnMut(&MctsTree<G::Move>, Playout<G::Move>) -> Result<(), Stop>,
    ) -> Result<MctsTree<G::Move>, Stop> {
        let mut tree = MctsTree::with_room_for(playouts);
        for _ in 0..playouts {
            let selection = self.select(&tree, root.clone())?;
            let (node, position) = self.expand(&mut tree, &selection);
            let (simulated, reward_for_x) = self.simulate(position)?;
            let playout = Playout {
                selected: selection.moves,
                expanded: selection.untried,
                simulated,
                reward_for_x,
            };
            see(&tree, playout)?;
            backpropagate(&mut tree, node, reward_for_x);
        }
        Ok(tree)
    }

    /// Goes down the tree until the next move is not in it, or the game ends.
    fn select(
        &mut self,
        tree: &MctsTree<G::Move>,
        mut position: G::Position,
    ) -> Result<SelectedNode<G>, Stop> {
        let mut node = NodeId::ROOT;
        let mut moves = Vec::new();
        loop {
            let choice = self.next_move(tree, node, &position)?;
            let child = choice.and_then(|choice| tree.child(node, choice));
            let Some((choice, child)) = choice.zip(child) else {
                return Ok(SelectedNode {
                    node,
                    position,
                    moves,
                    untried: choice,
                });
            };
            node = child;
            position = self.game.play(&position, choice);
            moves.push(choice);
        }
    }

    /// At a chance node, a move drawn by its probability. Elsewhere an untried move at random or,
    /// once all are tried, the one with the greatest UCB.
    fn next_move(
        &mut self,
        tree: &MctsTree<G::Move>,
        node: NodeId,
        position: &G::Position,
    ) -> Result<Option<G::Move>, Stop> {
        let mut moves: Vec<G::Move> = self.game.moves(position).collect();
        // A wide node is more work, and Ctrl-C must not wait for it.
        self.pacer.steps(1 + moves.len() as u32 / MOVES_PER_STEP)?;
        if let Some(probabilities) = self.game.probabilities(position) {
            return Ok(self.random.pick_weighted(&moves, &probabilities));
        }
        if tree.children(node).count() == moves.len() {
            return Ok(self.best_by_ucb(tree, node, self.game.to_move(position)));
        }
        let tried: FxHashSet<G::Move> = tree.children(node).map(|(choice, _)| choice).collect();
        moves.retain(|choice| !tried.contains(choice));
        Ok(self.random.pick(&moves))
    }

    fn best_by_ucb(&self, tree: &MctsTree<G::Move>, node: NodeId, mover: Side) -> Option<G::Move> {
        let mut best = None;
        let mut best_ucb = f64::NEG_INFINITY;
        for (choice, child) in tree.children(node) {
            let visits = tree.visits(child);
            let mean = tree.reward(child, mover) / f64::from(visits);
            let ucb = ucb(mean, self.exploration, tree.visits(node), visits);
            // The newest child comes first, so a tie goes to the oldest.
            if ucb >= best_ucb {
                best = Some(choice);
                best_ucb = ucb;
            }
        }
        best
    }

    /// Adds a child for the untried move.
    fn expand(
        &self,
        tree: &mut MctsTree<G::Move>,
        selection: &SelectedNode<G>,
    ) -> (NodeId, G::Position) {
        let Some(choice) = selection.untried else {
            return (selection.node, selection.position.clone());
        };
        let child = tree.add_child(selection.node, choice);
        (child, self.game.play(&selection.position, choice))
    }

    /// Plays at random to the end. Gives the moves and X's reward.
    fn simulate(&mut self, mut position: G::Position) -> Result<(Vec<G::Move>, f64), Stop> {
        let mut played = Vec::new();
        while played.len() < LONGEST_PLAYOUT
            && let Some(choice) = self.random_move(&position)
        {
            position = self.game.play(&position, choice);
            played.push(choice);
        }
        self.pacer.steps(played.len() as u32 / MOVES_PER_STEP)?;
        let result = self.game.outcome(&position).unwrap_or_default();
        Ok((played, self.rewards.for_x(&result)))
    }

    fn random_move(&mut self, position: &G::Position) -> Option<G::Move> {
        let moves: Vec<G::Move> = self.game.moves(position).collect();
        match self.game.probabilities(position) {
            Some(probabilities) => self.random.pick_weighted(&moves, &probabilities),
            None => self.random.pick(&moves),
        }
    }
}

/// Counts a playout at `node` and at every node above it.
fn backpropagate<M: Copy + Eq>(tree: &mut MctsTree<M>, mut node: NodeId, reward_for_x: f64) {
    tree.add_visit(node, reward_for_x);
    while let Some(parent) = tree.parent(node) {
        tree.add_visit(parent, reward_for_x);
        node = parent;
    }
}
