//! What a move is worth beside the best one: proved where the solver reaches, and estimated elsewhere.
//!
//! How hard the solver tries, and how far an estimate looks, depend only on the position. So every
//! machine gives the same answers.

use rustc_hash::FxHashMap;

use super::estimate::Estimator;
use super::solution::{Refutation, best_line, best_move};
use crate::base::{Stop, Value, Watch};
use crate::game::Move;
use crate::games::State;
use crate::player::Engine;
use crate::search::Side;

/// A search this deep tells which moves to try to prove first.
const ORDERING_DEPTH: u32 = 4;

/// What some work had found when it ended, and why it ended early if it did.
pub(crate) type SoFar<T> = (T, Result<(), Stop>);

/// Where the values of a position's moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    Proof,
    Estimate { depth: u32 },
}

impl Basis {
    /// The depth of an estimate.
    pub(crate) fn depth(self) -> Option<u32> {
        match self {
            Self::Proof => None,
            Self::Estimate { depth } => Some(depth),
        }
    }
}

/// Values are for the side that moved.
#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub before: Value,
    pub after: Value,
    /// If the move is proved to give up value, or very clearly seems to.
    pub better: Option<Move>,
    pub basis: Basis,
    /// The position after a move may be proved where the one before it is not.
    pub proved_after: Option<Value>,
}

impl Verdict {
    pub(crate) fn lost(&self) -> Value {
        self.before.clone() - self.after.clone()
    }
}

/// Each method takes an unfinished position.
pub(super) struct Judge {
    pub perfect: Engine,
    estimator: Estimator,
    /// How far estimates look, if not as far as is usual in the game.
    depth: Option<u32>,
    /// What came of each try for a proof: the value for X, or nothing.
    tried: FxHashMap<State, Option<Value>>,
}

impl Judge {
    pub(super) fn new(depth: Option<u32>, watch: &Watch) -> Self {
        Self {
            perfect: Engine::perfect(watch),
            estimator: Estimator::new(watch),
            depth,
            tried: FxHashMap::default(),
        }
    }

    /// The verdict on one of many moves. Beyond the solver's reach, a proof is tried only where it matters.
    pub(super) fn verdict(&mut self, state: &State, played: Move) -> Result<Verdict, Stop> {
        if state.is_within_solvers_reach() {
            return self.solved_verdict(state, played);
        }
        let estimated = self.estimated_verdict(state, played)?;
        let after = estimated.proved_after.as_ref().unwrap_or(&estimated.after);
        if estimated.better.is_none() && !state.is_win_or_loss(after) {
            return Ok(estimated);
        }
        self.tried_verdict(state, played)
    }

    /// The verdict on a move that is judged alone, and so is worth more work.
    pub(super) fn close_verdict(&mut self, state: &State, played: Move) -> Result<Verdict, Stop> {
        if state.is_within_solvers_reach() || state.estimate_margin().is_none() {
            return self.solved_verdict(state, played);
        }
        self.tried_verdict(state, played)
    }

    /// The verdict on a move that drew by repetition, as any of `draws` would have.
    pub(super) fn verdict_on_a_draw(
        &mut self,
        state: &State,
        draws: &[Move],
    ) -> Result<Verdict, Stop> {
        let basis = self.basis_for_all_moves(state)?;
        let mut before = Value::default();
        let mut best = None;
        for choice in state.moves() {
            let value = self.value_of(state, choice, basis)?;
            if !draws.contains(&choice) && value > before {
                before = value;
                best = Some(choice);
            }
        }
        let is_clear = basis == Basis::Proof || is_clear_lead(state, &before);
        Ok(Verdict {
            before,
            after: Value::default(),
            better: best.filter(|_| is_clear),
            basis,
            proved_after: Some(Value::default()),
        })
    }

    /// Best play after a mistake: to the end, or as far as the estimate looked.
    /// A proof that was only just within reach gives no line.
    pub(super) fn refute(
        &mut self,
        state: &State,
        mistake: Move,
        basis: Basis,
    ) -> Result<Option<Refutation>, Stop> {
        let next = state.after(mistake);
        match basis {
            Basis::Estimate { depth } => self.estimator.refute(&next, depth - 1).map(Some),
            Basis::Proof if next.is_within_solvers_reach() => {
                self.solved_refutation(next).map(Some)
            }
            Basis::Proof => Ok(None),
        }
    }

    /// A proof, if every move has one.
    pub(super) fn basis_for_all_moves(&mut self, state: &State) -> Result<Basis, Stop> {
        if state.is_within_solvers_reach() {
            return Ok(Basis::Proof);
        }
        let mut positions = vec![state.clone()];
        positions.extend(state.moves().into_iter().map(|choice| state.after(choice)));
        for position in &positions {
            if self.try_proof(position, Side::X)?.is_none() {
                return Ok(self.usual_basis(state));
            }
        }
        Ok(Basis::Proof)
    }

    /// A move's value from the position's viewpoint, on the [basis for all](Self::basis_for_all_moves).
    pub(super) fn value_of(
        &mut self,
        state: &State,
        choice: Move,
        basis: Basis,
    ) -> Result<Value, Stop> {
        if let Basis::Estimate { depth } = basis {
            return self.estimator.value_of(state, choice, depth);
        }
        let proved = self.try_proof(&state.after(choice), state.viewpoint())?;
        Ok(proved.expect("every move has a proof"))
    }

    /// The basis before any try for a proof.
    pub(super) fn usual_basis(&self, state: &State) -> Basis {
        if state.is_within_solvers_reach() {
            return Basis::Proof;
        }
        Basis::Estimate {
            depth: self.depth_for(state),
        }
    }

    fn estimated_verdict(&mut self, state: &State, played: Move) -> Result<Verdict, Stop> {
        let depth = self.depth_for(state);
        let (before, after, better) = self.estimator.weigh(state, played, depth)?;
        let proved_after = self.proof_at_hand(&state.after(played), state.turn())?;
        // No estimate is set against a proof, except that any move is as good as one that loses.
        let may_blame = proved_after
            .as_ref()
            .is_none_or(|after| is_loss(state, after));
        Ok(Verdict {
            before,
            after,
            better: better.filter(|_| may_blame),
            basis: Basis::Estimate { depth },
            proved_after,
        })
    }

    fn depth_for(&self, state: &State) -> u32 {
        self.depth.unwrap_or(state.info().estimates.depth)
    }
}

/// Proofs.
impl Judge {
    fn solved_verdict(&mut self, state: &State, played: Move) -> Result<Verdict, Stop> {
        let mover = state.turn();
        let after = self.perfect.exact_value(&state.after(played), mover)?;
        // What chance takes away, no side has given up. Nor has one that still wins.
        let before = if state.is_chance() || is_win(state, &after) {
            after.clone()
        } else {
            self.perfect.exact_value(state, mover)?
        };
        let better = if after < before {
            self.solved_best_move(state, &before)?
        } else {
            None
        };
        Ok(proved(before, after, better))
    }

    fn solved_best_move(&mut self, state: &State, value: &Value) -> Result<Option<Move>, Stop> {
        if state.is_quick_to_solve() {
            return best_move(state, &mut self.perfect);
        }
        // The soonest win would take far longer to find than any win.
        for choice in self.estimator.ranking(state, ORDERING_DEPTH)? {
            if self.perfect.keeps_the_value(state, choice, value)? {
                return Ok(Some(choice));
            }
        }
        Ok(None)
    }

    fn solved_refutation(&mut self, mut state: State) -> Result<Refutation, Stop> {
        let replies = state.moves().len();
        let sharpest = match replies {
            0 => 0,
            _ => self.perfect.tied(&state, 0)?.len(),
        };
        let mut line = Vec::new();
        // The winner hurries only from where that is quick to work out.
        while !state.is_quick_to_solve() && !state.is_over() && !state.is_chance() {
            let value = self.perfect.exact_value(&state, state.turn())?;
            let best = self.solved_best_move(&state, &value)?;
            let best = best.expect("some move keeps the value");
            line.push(best);
            state = state.after(best);
        }
        line.extend(best_line(&state, &mut self.perfect)?);
        Ok(Refutation {
            line,
            sharpest,
            replies,
        })
    }

    /// A proved verdict if one can be had with moderate work, and else the estimate's.
    fn tried_verdict(&mut self, state: &State, played: Move) -> Result<Verdict, Stop> {
        let mover = state.turn();
        let after = self.try_proof(&state.after(played), mover)?;
        if let Some(win) = after.clone().filter(|after| is_win(state, after)) {
            return Ok(proved(win.clone(), win, None));
        }
        match (self.try_proof(state, mover)?, after) {
            (Some(loss), _) if is_loss(state, &loss) => Ok(proved(loss.clone(), loss, None)),
            (Some(before), Some(after)) if after == before => Ok(proved(before, after, None)),
            (Some(before), Some(after)) => {
                let better = self.move_proved_to_keep(state, &before)?;
                Ok(proved(before, after, better))
            }
            _ => self.estimated_verdict(state, played),
        }
    }

    fn move_proved_to_keep(&mut self, state: &State, value: &Value) -> Result<Option<Move>, Stop> {
        for choice in self.estimator.ranking(state, self.depth_for(state))? {
            if self.try_proof(&state.after(choice), state.turn())?.as_ref() == Some(value) {
                return Ok(Some(choice));
            }
        }
        Ok(None)
    }

    /// What any position is worth to `side`, if that can be proved with moderate work.
    pub(super) fn try_proof(&mut self, state: &State, side: Side) -> Result<Option<Value>, Stop> {
        if !state.is_within_solvers_reach() && !self.tried.contains_key(state) {
            // A search of any depth that finds a forced win has proved it.
            let seen = self
                .estimator
                .value(state, Side::X, self.depth_for(state))?;
            let for_x = if state.is_over() || state.is_win_or_loss(&seen) {
                Some(seen)
            } else {
                self.perfect.solver(state).try_value(state)?
            };
            self.tried.insert(state.clone(), for_x);
        }
        self.proof_at_hand(state, side)
    }

    fn proof_at_hand(&mut self, state: &State, side: Side) -> Result<Option<Value>, Stop> {
        if state.is_within_solvers_reach() {
            return self.perfect.exact_value(state, side).map(Some);
        }
        let for_x = self.tried.get(state).cloned().flatten().or(state.outcome());
        Ok(for_x.map(|for_x| side.view(for_x)))
    }
}

fn proved(before: Value, after: Value, better: Option<Move>) -> Verdict {
    Verdict {
        before,
        proved_after: Some(after.clone()),
        after,
        better,
        basis: Basis::Proof,
    }
}

fn is_win(state: &State, value: &Value) -> bool {
    state.win_value().as_ref() == Some(value)
}

fn is_loss(state: &State, value: &Value) -> bool {
    is_win(state, &-value.clone())
}

/// Whether an estimate is far enough above 0 to be trusted.
pub(super) fn is_clear_lead(state: &State, lead: &Value) -> bool {
    state
        .estimate_margin()
        .is_some_and(|margin| *lead >= margin)
}
