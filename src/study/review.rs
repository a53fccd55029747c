//! A game's moves against the best ones.

use super::SoFar;
use super::solution::{Refutation, best_move, refute};
use crate::base::{Stop, Value, Watch};
use crate::games::{Move, MoveStack, State};
use crate::player::Engine;

#[derive(Clone, Debug)]
pub(crate) struct Review {
    pub moves: Vec<Reviewed>,
}

#[derive(Clone, Debug)]
pub(crate) struct Reviewed {
    /// Counted from 1.
    pub number: usize,
    /// Before the move.
    pub state: State,
    pub played: Move,
    /// `None` if the work was stopped first.
    pub verdict: Option<Verdict>,
}

/// Values are for the side that moved.
#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub before: Value,
    pub after: Value,
    /// If the move gave up value.
    pub better: Option<Move>,
}

/// One move in detail.
#[derive(Clone, Debug)]
pub(crate) struct MoveReview {
    pub reviewed: Reviewed,
    /// Each move's value, from the state's viewpoint, as far as the work got.
    pub values: Vec<(Move, Value)>,
    pub refutation: Option<Refutation>,
    /// The plies to take back to return to the state.
    pub plies_ago: usize,
}

impl Verdict {
    pub(crate) fn lost(&self) -> Value {
        self.before.clone() - self.after.clone()
    }
}

impl Review {
    /// The last move that changed who wins. If none did, the first that cost most.
    pub(crate) fn turning_point(&self) -> Option<&Reviewed> {
        let judged = || {
            self.moves
                .iter()
                .filter_map(|reviewed| Some((reviewed, reviewed.verdict.as_ref()?)))
        };
        let result = |value: &Value| value.cmp(&Value::default());
        let decisive =
            judged().rfind(|(_, verdict)| result(&verdict.before) != result(&verdict.after));
        let costliest = judged()
            .rev()
            .filter(|(_, verdict)| verdict.better.is_some())
            .max_by_key(|(_, verdict)| verdict.lost());
        decisive.or(costliest).map(|(reviewed, _)| reviewed)
    }
}

fn unjudged(stack: &MoveStack) -> impl Iterator<Item = Reviewed> {
    stack
        .history()
        .zip(1..)
        .map(|((state, played), number)| Reviewed {
            number,
            state: state.clone(),
            played,
            verdict: None,
        })
}

pub(crate) fn review(stack: &MoveStack, watch: &Watch) -> SoFar<Review> {
    let mut moves: Vec<Reviewed> = unjudged(stack).collect();
    let ending = judge_all(&mut moves, watch);
    (Review { moves }, ending)
}

fn judge_all(moves: &mut [Reviewed], watch: &Watch) -> Result<(), Stop> {
    let mut engine = Engine::perfect(watch);
    watch.expect_parts(moves.len() as u64);
    // From the end: late positions are the quick ones, and what they prove helps with the earlier ones.
    for reviewed in moves.iter_mut().rev() {
        reviewed.judge(&mut engine)?;
        watch.finish_parts(1);
    }
    Ok(())
}

/// `None` if no move has that number.
pub(crate) fn move_review(
    stack: &MoveStack,
    number: usize,
    watch: &Watch,
) -> Option<SoFar<MoveReview>> {
    let reviewed = unjudged(stack).find(|reviewed| reviewed.number == number)?;
    let mut move_review = MoveReview {
        reviewed,
        values: Vec::new(),
        refutation: None,
        plies_ago: stack.plies() + 1 - number,
    };
    let ending = move_review.fill(&mut Engine::perfect(watch));
    Some((move_review, ending))
}

impl Reviewed {
    fn judge(&mut self, engine: &mut Engine) -> Result<(), Stop> {
        let mover = self.state.turn();
        let after = engine.exact_value(&self.state.after(self.played), mover)?;
        let before = engine.exact_value(&self.state, mover)?;
        let better = if after < before {
            best_move(&self.state, engine)?
        } else {
            None
        };
        self.verdict = Some(Verdict {
            before,
            after,
            better,
        });
        Ok(())
    }
}

impl MoveReview {
    fn fill(&mut self, engine: &mut Engine) -> Result<(), Stop> {
        self.reviewed.judge(engine)?;
        let Reviewed {
            state,
            played,
            verdict,
            ..
        } = &self.reviewed;
        if verdict
            .as_ref()
            .is_some_and(|verdict| verdict.better.is_some())
        {
            self.refutation = Some(refute(&state.after(*played), engine)?);
        }
        for choice in state.moves() {
            self.values.push((
                choice,
                engine.exact_value(&state.after(choice), state.viewpoint())?,
            ));
        }
        Ok(())
    }
}
