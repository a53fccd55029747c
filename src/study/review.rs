//! A game's moves against the best ones.

use super::SoFar;
use super::judge::{Basis, Judge, Verdict, is_clear_lead};
use super::solution::Refutation;
use crate::base::{Stop, Value, Watch};
use crate::game::Move;
use crate::games::{MoveStack, State};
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
    /// If it ended the game by repetition, all the moves that would have.
    pub draws: Vec<Move>,
    /// `None` if the work was stopped first.
    pub verdict: Option<Verdict>,
}

/// One move in detail.
#[derive(Clone, Debug)]
pub(crate) struct MoveReview {
    pub reviewed: Reviewed,
    /// Each move's value, from the state's viewpoint, as far as the work got.
    /// Beside a proved verdict, a move that has no proof is left out.
    pub values: Vec<(Move, Value)>,
    pub refutation: Option<Refutation>,
    /// The plies to take back to return to the state.
    pub plies_ago: usize,
}

/// How a game was lost.
#[derive(Clone, Debug)]
pub(crate) struct Defeat {
    pub winner: Side,
    /// The loser's move that decided it, if one clearly did.
    pub turning_point: Option<Reviewed>,
}

/// Whether a move changed who wins, or who is clearly ahead.
fn changes_the_lead(state: &State, verdict: &Verdict) -> bool {
    let is_clear =
        |value: &Value| verdict.basis == Basis::Proof || is_clear_lead(state, &value.abs());
    let leader = |value: &Value| Side::ahead(value).filter(|_| is_clear(value));
    leader(&verdict.before) != leader(&verdict.after)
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
            is_proved(verdict) && changes_the_lead(&reviewed.state, verdict)
        });
        let costliest = mistakes().rev().max_by_key(|(reviewed, verdict)| {
            (
                changes_the_lead(&reviewed.state, verdict),
                is_proved(verdict),
                verdict.lost(),
            )
        });
        decisive.or(costliest).map(|(reviewed, _)| reviewed)
    }
}

fn unjudged(stack: &MoveStack) -> Vec<Reviewed> {
    let mut moves = Vec::new();
    for ((state, played), number) in stack.history().zip(1..) {
        moves.push(Reviewed {
            number,
            state: state.played_on().unwrap_or(state.clone()),
            played,
            draws: Vec::new(),
            verdict: None,
        });
    }
    if let Some(last) = moves.last_mut().filter(|_| stack.is_drawn_by_repetition()) {
        let mut before = stack.clone();
        before.undo();
        last.draws = last.state.moves();
        last.draws.retain(|&choice| before.would_draw(choice));
    }
    moves
}

/// `depth` is how far estimates look, if not as far as is usual in the game.
pub(crate) fn review(stack: &MoveStack, depth: Option<u32>, watch: &Watch) -> SoFar<Review> {
    let mut moves = unjudged(stack);
    let ending = judge_all(&mut moves, &mut Judge::new(depth, watch), watch);
    (Review { moves }, ending)
}

fn judge_all(moves: &mut [Reviewed], judge: &mut Judge, watch: &Watch) -> Result<(), Stop> {
    watch.expect_parts(moves.len() as u64);
    // From the end: late positions are the quick ones, and what they prove helps with the earlier ones.
    for reviewed in moves.iter_mut().rev() {
        reviewed.verdict = Some(match &reviewed.draws[..] {
            [] => judge.verdict(&reviewed.state, reviewed.played)?,
            draws => judge.verdict_on_a_draw(&reviewed.state, draws)?,
        });
        watch.finish_parts(1);
    }
    Ok(())
}

/// `None` unless this side has won on a built-in board. The class's own rules may not be there to ask.
pub(crate) fn defeat(
    stack: &MoveStack,
    winner: Side,
    watch: &Watch,
) -> Result<Option<Defeat>, Stop> {
    let end = stack.now();
    let has_won = end.outcome().as_ref().and_then(Side::ahead) == Some(winner);
    if !has_won || end.is_written_tree() || end.class_game().is_some() {
        return Ok(None);
    }
    let mut judge = Judge::new(None, watch);
    let mut moves = unjudged(stack);
    moves.retain(|reviewed| reviewed.state.turn() != winner);
    for reviewed in moves.iter_mut().rev() {
        let verdict = judge.verdict(&reviewed.state, reviewed.played)?;
        let is_decisive =
            verdict.basis == Basis::Proof && changes_the_lead(&reviewed.state, &verdict);
        reviewed.verdict = Some(verdict);
        if is_decisive {
            break;
        }
    }
    let turning_point = Review { moves }.turning_point().cloned();
    Ok(Some(Defeat {
        winner,
        turning_point,
    }))
}

/// `None` if no move has that number.
pub(crate) fn move_review(
    stack: &MoveStack,
    number: usize,
    depth: Option<u32>,
    watch: &Watch,
) -> Option<SoFar<MoveReview>> {
    let mut move_review = MoveReview {
        reviewed: unjudged(stack).into_iter().nth(number.checked_sub(1)?)?,
        values: Vec::new(),
        refutation: None,
        plies_ago: stack.plies() + 1 - number,
    };
    let ending = move_review.fill(&mut Judge::new(depth, watch));
    Some((move_review, ending))
}

impl MoveReview {
    fn fill(&mut self, judge: &mut Judge) -> Result<(), Stop> {
        let Reviewed {
            state,
            played,
            draws,
            verdict,
            ..
        } = &mut self.reviewed;
        let verdict = verdict.insert(match &draws[..] {
            [] => judge.close_verdict(state, *played)?,
            draws => judge.verdict_on_a_draw(state, draws)?,
        });
        if verdict.better.is_some() && draws.is_empty() {
            self.refutation = judge.refute(state, *played, verdict.basis)?;
        }
        let for_viewpoint =
            |for_mover: &Value| state.viewpoint().view(state.turn().view(for_mover.clone()));
        for choice in state.moves() {
            let value = if choice == *played || draws.contains(&choice) {
                Some(for_viewpoint(&verdict.after))
            } else if Some(choice) == verdict.better {
                Some(for_viewpoint(&verdict.before))
            } else if verdict.basis == Basis::Proof {
                judge.try_proof(&state.after(choice), state.viewpoint())?
            } else {
                Some(judge.value_of(state, choice, verdict.basis)?)
            };
            self.values.extend(value.map(|value| (choice, value)));
        }
        Ok(())
    }
}
