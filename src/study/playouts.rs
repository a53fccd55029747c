//! A Monte Carlo search, playout by playout.

use crate::base::Stop;
use crate::base::words::grouped;
use crate::explain::MAX_ROWS;
use crate::game::Move;
use crate::games::State;
use crate::player::Engine;
use crate::search::{MctsNode, Playout, Side, ucb};

/// One phase of one playout.
#[derive(Clone, Debug)]
pub(crate) struct PlayoutStep {
    /// Counted from 1.
    pub playout: u32,
    /// The moves from the root to the node at which it happens.
    pub path: Vec<Move>,
    pub phase: Phase,
}

#[derive(Clone, Debug)]
pub(crate) enum Phase {
    /// The root has a move that is not in the tree yet, so selection ends where it starts.
    StayAtRoot,
    /// All the node's moves have been tried, and the greatest UCB is taken.
    Select {
        visits: u32,
        /// In reading order.
        candidates: Vec<Candidate>,
        chosen: Move,
    },
    /// Chance picks a move that is in the tree.
    Draw(Move),
    /// A child is added for one of so many untried moves.
    Expand { added: Move, untried: usize },
    /// Random moves to the end of the game. The reward is the root's viewpoint's.
    Simulate { moves: Vec<Move>, reward: f64 },
    /// The new counts of the nodes on the path, from the root down.
    Backpropagate(Vec<NodeTally>),
}

/// A child as selection sees it. Its mean is for the side that moves to it.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub choice: Move,
    pub visits: u32,
    pub mean: f64,
    pub ucb: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct NodeTally {
    pub visits: u32,
    /// The sum of the rewards, from the root's viewpoint.
    pub total: f64,
}

impl PlayoutStep {
    /// Only a playout's first step happens at the root before any other.
    pub(crate) fn is_first(&self) -> bool {
        let is_selecting = matches!(
            self.phase,
            Phase::StayAtRoot | Phase::Select { .. } | Phase::Draw(_)
        );
        is_selecting && self.path.is_empty()
    }

    fn rows(&self) -> usize {
        match &self.phase {
            Phase::Select { candidates, .. } => 1 + candidates.len(),
            _ => 1,
        }
    }
}

pub(super) fn playout_steps(
    root: &State,
    engine: &Engine,
    seed: u64,
) -> Result<Vec<PlayoutStep>, Stop> {
    let mut writer = PlayoutWriter {
        root,
        exploration: engine.player().exploration.to_f64(),
        playout: 0,
        steps: Vec::new(),
        rows: 0,
    };
    let mut search = engine.mcts(root, seed);
    // Each playout takes several rows, so the limit is met before this many.
    let playouts = engine.player().playouts.min(MAX_ROWS as u32);
    search.grow(root, playouts, |tree, playout| {
        writer.write_playout(tree.root(), playout)
    })?;
    Ok(writer.steps)
}

struct PlayoutWriter<'a> {
    root: &'a State,
    exploration: f64,
    playout: u32,
    steps: Vec<PlayoutStep>,
    rows: usize,
}

impl PlayoutWriter<'_> {
    /// The tree has the playout's new node, but has not counted the playout yet.
    fn write_playout(
        &mut self,
        mut node: MctsNode<'_, Move>,
        playout: Playout<Move>,
    ) -> Result<(), Stop> {
        self.playout += 1;
        let side = self.root.viewpoint();
        let reward = match side {
            Side::X => playout.reward_for_x,
            Side::O => 1.0 - playout.reward_for_x,
        };
        let counted = |node: &MctsNode<'_, Move>| NodeTally {
            visits: node.visits() + 1,
            total: node.reward(side) + reward,
        };
        let mut state = self.root.clone();
        let mut path = Vec::new();
        let mut tallies = vec![counted(&node)];
        if playout.selected.is_empty() {
            self.write(&path, Phase::StayAtRoot);
        }
        for &choice in playout.selected.iter().chain(&playout.expanded) {
            let phase = if path.len() < playout.selected.len() {
                self.selection(&state, &node, choice)
            } else {
                expansion(&state, &node, choice)
            };
            self.write(&path, phase);
            node = node
                .child(choice)
                .expect("the playout's path is in the tree");
            state = state.after(choice);
            path.push(choice);
            tallies.push(counted(&node));
        }
        let moves = playout.simulated;
        self.write(&path, Phase::Simulate { moves, reward });
        self.write(&path, Phase::Backpropagate(tallies));
        if self.rows > MAX_ROWS {
            return Err(Stop::TooLarge(format!(
                "That trace has more than {} rows. Take fewer playouts, as with `set playouts 20`.",
                grouped(MAX_ROWS)
            )));
        }
        Ok(())
    }

    fn selection(&self, state: &State, node: &MctsNode<'_, Move>, chosen: Move) -> Phase {
        if state.is_chance() {
            return Phase::Draw(chosen);
        }
        let mut candidates = Vec::new();
        for choice in state.moves() {
            let Some(child) = node.child(choice) else {
                continue;
            };
            let visits = child.visits();
            let mean = child.reward(state.turn()) / f64::from(visits);
            candidates.push(Candidate {
                choice,
                visits,
                mean,
                ucb: ucb(mean, self.exploration, node.visits(), visits),
            });
        }
        Phase::Select {
            visits: node.visits(),
            candidates,
            chosen,
        }
    }

    fn write(&mut self, path: &[Move], phase: Phase) {
        let step = PlayoutStep {
            playout: self.playout,
            path: path.to_vec(),
            phase,
        };
        self.rows += step.rows();
        self.steps.push(step);
    }
}

fn expansion(state: &State, node: &MctsNode<'_, Move>, added: Move) -> Phase {
    let untried = state.moves().len() - (node.child_count() - 1);
    Phase::Expand { added, untried }
}
