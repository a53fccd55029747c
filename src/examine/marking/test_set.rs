//! The positions to ask, each with its right answers.

use super::positions::{self, SizeLimit, TestCoverage};
use super::{Attempt, SearchSizes, TestCase, TestPlan};
use crate::base::{Stop, Value, Watch, greatest};
use crate::examine::program::Answer;
use crate::fast::Solver;
use crate::game::Move;
use crate::games::State;
use crate::player::Engine;

/// A position that is too large to solve will still do if, after every move, one side wins within this many plies.
const QUICK_WIN_PLIES: u32 = 3;

#[derive(Clone, Debug)]
pub(crate) struct TestSet {
    pub plan: TestPlan,
    pub coverage: TestCoverage,
    pub sizes: SearchSizes,
    /// The latest positions come first.
    pub questions: Vec<TestCase>,
}

impl TestSet {
    pub(crate) fn new(plan: TestPlan, watch: &Watch) -> Result<Self, Stop> {
        let limit = SizeLimit::of(&plan);
        let mut engine = Engine::new(plan.standard.clone(), watch);
        let is_easy = |state: &State| {
            Ok(plan.is_perfect() && values_by_quick_wins(engine.solver(state), state)?.is_some())
        };
        let (positions, coverage) = positions::choose(&plan, &limit, is_easy, watch)?;
        if positions.is_empty() {
            return Err(Stop::TooLarge(format!(
                "No position of {} was found that is quick to settle. \
                 Hold the program to a shallow search, as in --against \"minimax depth 2\".",
                plan.start.game_name()
            )));
        }

        watch.expect_parts(positions.len() as u64);
        let mut questions = Vec::new();
        for (state, turn_before) in positions {
            // The size of a search is hard to guess where the length of the game is unknown.
            let is_small =
                limit.admits(&state) || state.has_unknown_length() && state.is_quick_to_solve();
            let question = if plan.is_perfect() {
                solved(&mut engine, state, is_small)?
            } else {
                searched(&mut engine, state, plan.seed)?
            };
            questions.push(TestCase {
                turn_before,
                ..question
            });
            watch.finish_parts(1);
            watch.tick(0)?;
        }
        Ok(Self {
            plan,
            coverage,
            sizes: limit.sizes,
            questions,
        })
    }

    /// Marks answers that are in the order of the questions.
    pub(crate) fn attempts<'a>(&'a self, answers: &'a [Answer]) -> Vec<Attempt<'a>> {
        let pairs = self.questions.iter().zip(answers);
        pairs
            .map(|(question, answer)| Attempt::new(question, answer, self.plan.numbering))
            .collect()
    }

    /// What the standard makes of a move. `engine` plays as the standard.
    pub(crate) fn value_of(
        &self,
        question: &TestCase,
        choice: Move,
        engine: &mut Engine,
    ) -> Result<Option<Value>, Stop> {
        match question.value(choice) {
            Some(solved) => Ok(Some(solved.clone())),
            None => engine.value_of(&question.state, choice, self.plan.seed),
        }
    }
}

fn solved(engine: &mut Engine, state: State, is_small: bool) -> Result<TestCase, Stop> {
    let mut values = Vec::new();
    if !is_small && let Some(found) = values_by_quick_wins(engine.solver(&state), &state)? {
        values = found;
    } else {
        for choice in state.moves() {
            let value = engine.exact_value(&state.after(choice), state.turn())?;
            values.push((choice, value));
        }
    }
    Ok(TestCase {
        right: greatest(&values, Value::cmp),
        wins: state.wins_at_once(),
        lost: values.iter().all(|(_, value)| value.is_negative()),
        values,
        is_small,
        turn_before: None,
        state,
    })
}

fn searched(engine: &mut Engine, state: State, seed: u64) -> Result<TestCase, Stop> {
    let right = engine.tied(&state, seed)?;
    let mut wins = Vec::new();
    let mut lost = false;
    if engine.player().algorithm.looks_ahead() && state.win_value().is_some() {
        let plies = engine.player().plies(&state);
        wins = state.wins_at_once();
        lost = engine
            .solver(&state)
            .wins_within(&state, state.turn().other(), plies)?;
    }
    Ok(TestCase {
        state,
        right,
        wins,
        lost,
        values: Vec::new(),
        is_small: true,
        turn_before: None,
    })
}

/// The value of every move, if a short forced win follows each of them.
fn values_by_quick_wins(
    solver: &mut dyn Solver<State>,
    state: &State,
) -> Result<Option<Vec<(Move, Value)>>, Stop> {
    let Some(win) = state.win_value() else {
        return Ok(None);
    };
    let mover = state.turn();
    let mut values = Vec::new();
    for choice in state.moves() {
        let after = state.after(choice);
        if solver.wins_within(&after, mover.other(), QUICK_WIN_PLIES)? {
            values.push((choice, -win.clone()));
        } else if solver.wins_within(&after, mover, QUICK_WIN_PLIES)? {
            values.push((choice, win.clone()));
        } else {
            return Ok(None);
        }
    }
    Ok(Some(values))
}
