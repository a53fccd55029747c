//! A guess at whether a search will answer while a person waits.

use super::Player;
use crate::base::Random;
use crate::games::State;
use crate::search::Algorithm;

/// A few seconds' work.
const MAX_LEAVES: f64 = 2e7;
/// Alpha-beta with its moves in no special order looks at about this power of the leaves.
const ALPHA_BETA_EXPONENT: f64 = 0.75;
const MAX_PLIES_SAMPLED: usize = 100;

impl Player {
    /// Whether some move of a game from here would probably take minutes or more.
    pub(crate) fn is_too_slow_for(&self, state: &State) -> bool {
        // A class's own rules are slow to ask, and may not be there at all.
        if state.is_written_tree() || state.class_game().is_some() || state.is_over() {
            return false;
        }
        if self.algorithm == Algorithm::Perfect {
            return !state.is_quick_to_solve();
        }
        if !self.algorithm.looks_ahead() || self.has_a_budget(state) {
            return false;
        }
        let leaves = most_leaves(state, self.plies(state) as usize);
        match self.algorithm {
            Algorithm::AlphaBeta => leaves.powf(ALPHA_BETA_EXPONENT) > MAX_LEAVES,
            _ => leaves > MAX_LEAVES,
        }
    }

    fn has_a_budget(&self, state: &State) -> bool {
        self.deepens(state) && self.budget != Self::default().budget
    }
}

/// The greatest product of so many branching factors in a row, along one random game.
fn most_leaves(start: &State, plies: usize) -> f64 {
    let mut random = Random::new(&[0]);
    let mut state = start.clone();
    let mut branching = Vec::new();
    while branching.len() < MAX_PLIES_SAMPLED && !state.is_over() {
        let moves = state.moves();
        let Some(choice) = random.pick(&moves) else {
            break;
        };
        branching.push(moves.len() as f64);
        state = state.after(choice);
    }
    let stretches = branching.windows(plies.min(branching.len()).max(1));
    let products = stretches.map(|stretch| stretch.iter().product());
    products.fold(1.0, f64::max)
}
