//! A game's moves against the best ones.

use super::SoFar;
use super::judge::{Basis, Judge};
use super::solution::Refutation;
use crate::base::{Stop, Value, Watch};
use crate::games::{Move, MoveStack, State};
use crate::search::Side;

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
    /// If the move gave up value, and more than an estimate may be off by.
    pub better: Option<Move>,
    pub basis: Basis,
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

    /// Whether the move changed who wins, or who is clearly ahead.
    fn changes_the_lead(&self, state: &State) -> bool {
        let margin = self.basis.margin(state);
        let leader = |value: &Value| Side::ahead(value).filter(|_| value.abs() >= margin);
        leader(&self.before) != leader(&self.after)
    }
}

impl Review {
    /// The last move that is proved to change who wins. If there is none, the first that cost most:
    /// of those that seem to change the lead, or else of the proved ones, or else of the rest.
    pub(crate) fn turning_point(&self) -> Option<&Reviewed> {
        let mistakes = || {
            self.moves
                .iter()
                .filter_map(|reviewed| Some((reviewed, reviewed.verdict.as_ref()?)))
                .filter(|(_, verdict)| verdict.better.is_some())
        };
        let is_proved = |verdict: &Verdict| verdict.basis == Basis::Proof;
        let decisive = mistakes().rfind(|(reviewed, verdict)| {
            is_proved(verdict) && verdict.changes_the_lead(&reviewed.state)
        });
        let costliest = mistakes().rev().max_by_key(|(reviewed, verdict)| {
            (
                verdict.changes_the_lead(&reviewed.state),
                is_proved(verdict),
                verdict.lost(),
            )
        });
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
    let mut judge = Judge::new(watch);
    watch.expect_parts(moves.len() as u64);
    // From the end: late positions are the quick ones, and what they prove helps with the earlier ones.
    for reviewed in moves.iter_mut().rev() {
        reviewed.judge(&mut judge)?;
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
    let ending = move_review.fill(&mut Judge::new(watch));
    Some((move_review, ending))
}

impl Reviewed {
    fn judge(&mut self, judge: &mut Judge) -> Result<(), Stop> {
        let state = &self.state;
        let after = judge.value_after(state, self.played, state.turn())?;
        // What chance takes away, no side has given up.
        let before = if state.is_chance() {
            after.clone()
        } else {
            judge.value(state, state.turn())?
        };
        // A search of any depth that finds a forced win has proved it.
        let basis = if state.is_win_or_loss(&before) && state.is_win_or_loss(&after) {
            Basis::Proof
        } else {
            Basis::of(state)
        };
        let lost = before.clone() - after.clone();
        let better = if after < before && lost >= basis.margin(state) {
            judge.best_move(state)?
        } else {
            None
        };
        self.verdict = Some(Verdict {
            before,
            after,
            better,
            basis,
        });
        Ok(())
    }
}

impl MoveReview {
    fn fill(&mut self, judge: &mut Judge) -> Result<(), Stop> {
        self.reviewed.judge(judge)?;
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
            self.refutation = Some(judge.refute(state, *played)?);
        }
        for choice in state.moves() {
            let value = judge.value_after(state, choice, state.viewpoint())?;
            self.values.push((choice, value));
        }
        Ok(())
    }
}
