//! What moves are worth: proved where the solver reaches, and estimated by a search elsewhere.
//!
//! Which of the two it is, and how deep the search goes, depend only on the position. So every machine
//! gives the same answers.

use super::solution::{Refutation, best_move, refute};
use crate::base::{Stop, Value, Watch};
use crate::games::{Move, State};
use crate::player::{Engine, Player, Ties};
use crate::search::Side;
use crate::strength::Strength;

/// Where the values of a position's moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    Proof,
    /// Minimax with the `improved` strength.
    Estimate {
        depth: u32,
    },
}

impl Basis {
    pub(crate) fn of(state: &State) -> Self {
        if state.is_within_solvers_reach() {
            return Self::Proof;
        }
        // A strength flatters whoever moved last. If X's searches and O's ended on different sides'
        // moves, the lead would seem to change hands at every ply.
        Self::Estimate {
            depth: state.estimate_depth() - u32::from(state.turn() == Side::O),
        }
    }

    /// The least difference between two values that can be trusted.
    pub(super) fn margin(self, state: &State) -> Value {
        match self {
            Self::Proof => Value::default(),
            Self::Estimate { .. } => state.estimate_margin(),
        }
    }

    /// The depth of an estimate.
    pub(crate) fn depth(self) -> Option<u32> {
        match self {
            Self::Proof => None,
            Self::Estimate { depth } => Some(depth),
        }
    }
}

/// Each method takes an unfinished position, and judges it on the [`Basis`] of that position.
pub(super) struct Judge {
    pub perfect: Engine,
    estimator: Engine,
}

impl Judge {
    pub(super) fn new(watch: &Watch) -> Self {
        let estimator = Player {
            strength: Strength::Improved,
            ..Player::default()
        };
        Self {
            perfect: Engine::perfect(watch),
            estimator: Engine::new(estimator, watch),
        }
    }

    pub(super) fn value(&mut self, state: &State, side: Side) -> Result<Value, Stop> {
        match Basis::of(state) {
            Basis::Proof => self.perfect.exact_value(state, side),
            Basis::Estimate { depth } => self.estimate(state, side, depth),
        }
    }

    pub(super) fn value_after(
        &mut self,
        state: &State,
        choice: Move,
        side: Side,
    ) -> Result<Value, Stop> {
        let next = state.after(choice);
        match Basis::of(state) {
            Basis::Proof => self.perfect.exact_value(&next, side),
            Basis::Estimate { depth } => self.estimate(&next, side, depth - 1),
        }
    }

    pub(super) fn best_move(&mut self, state: &State) -> Result<Option<Move>, Stop> {
        match Basis::of(state) {
            Basis::Proof => best_move(state, &mut self.perfect),
            Basis::Estimate { depth } => Ok(self.best_moves(state, depth)?.first().copied()),
        }
    }

    /// The best move that `chooser` would take by its own rule for ties, as it does for a hint.
    pub(super) fn best_move_for(
        &mut self,
        chooser: &mut Engine,
        state: &State,
        seed: u64,
    ) -> Result<Option<Move>, Stop> {
        let candidates = match Basis::of(state) {
            Basis::Estimate { depth } => self.best_moves(state, depth)?,
            Basis::Proof if chooser.player().ties == Ties::Quickest => {
                self.perfect.candidates(state, seed)?
            }
            Basis::Proof => self.perfect.tied(state, seed)?,
        };
        let mut ranking = chooser.ranking(state, seed)?.into_iter();
        Ok(ranking.find(|choice| candidates.contains(choice)))
    }

    /// Best play after a mistake: to the end, or as far as the estimate looked.
    pub(super) fn refute(&mut self, state: &State, mistake: Move) -> Result<Refutation, Stop> {
        let mut next = state.after(mistake);
        let Basis::Estimate { depth } = Basis::of(state) else {
            return refute(&next, &mut self.perfect);
        };
        let mut refutation = Refutation {
            line: Vec::new(),
            sharpest: self.best_moves(&next, depth - 1)?.len(),
            replies: next.moves().len(),
        };
        for depth_left in (1..depth).rev() {
            let Some(&choice) = self.best_moves(&next, depth_left)?.first() else {
                break;
            };
            refutation.line.push(choice);
            next = next.after(choice);
        }
        Ok(refutation)
    }

    fn estimate(&mut self, state: &State, side: Side, depth: u32) -> Result<Value, Stop> {
        self.estimator
            .fast_search(state, side)
            .minimax(state, depth)
    }

    fn best_moves(&mut self, state: &State, depth: u32) -> Result<Vec<Move>, Stop> {
        if state.is_over() {
            return Ok(Vec::new());
        }
        let search = self.estimator.fast_search(state, state.turn());
        search.best_by_minimax(state, depth)
    }
}
