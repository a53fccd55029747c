//! The positions to ask, each with its right answers.

use std::fmt;

use super::TestPlan;
use super::positions::{self, SizeLimit, TestCoverage};
use crate::base::{Stop, Value, Watch, greatest};
use crate::games::{Move, Solver, State};
use crate::player::Engine;
use crate::search::Side;

/// A position that is too large to solve will still do if, after every move, one side wins within this many plies.
const SHORT_FIGHT: u32 = 3;

/// One unfinished position, and what is known of its moves.
#[derive(Clone, Debug)]
pub(crate) struct TestCase {
    pub state: State,
    pub right: Vec<Move>,
    /// The moves that win at once, if the standard proves its wins. Any other right move is then a slower win.
    pub wins: Vec<Move>,
    /// Whether the standard sees that every move loses.
    pub lost: bool,
    /// Each move's solved value for the side to move. Empty unless the standard is perfect play.
    pub values: Vec<(Move, Value)>,
    /// Whether the standard's whole search from here is quick. Otherwise only a short fight settled it.
    pub is_small: bool,
}

impl TestCase {
    pub(crate) fn side(&self) -> Side {
        self.state.turn()
    }

    pub(crate) fn value(&self, choice: Move) -> Option<&Value> {
        let (_, value) = self.values.iter().find(|(other, _)| *other == choice)?;
        Some(value)
    }
}

/// As a program reads it: `XO./.X./... O`.
impl fmt::Display for TestCase {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&format!("{} {}", self.state.notation(), self.side()))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct TestSet {
    pub plan: TestPlan,
    pub coverage: TestCoverage,
    /// The latest positions come first.
    pub questions: Vec<TestCase>,
}

impl TestSet {
    pub(crate) fn set(plan: TestPlan, watch: &Watch) -> Result<Self, Stop> {
        let limit = SizeLimit::of(&plan);
        let mut engine = Engine::new(plan.standard.clone(), watch);
        let is_easy = |state: &State| {
            Ok(plan.is_perfect() && short_fights(engine.solver(state), state)?.is_some())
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
        for state in positions {
            let is_small = limit.admits(&state);
            questions.push(if plan.is_perfect() {
                solved(&mut engine, state, is_small)?
            } else {
                searched(&mut engine, state, plan.seed)?
            });
            watch.finish_parts(1);
            watch.tick(0)?;
        }
        Ok(Self {
            plan,
            coverage,
            questions,
        })
    }
}

fn solved(engine: &mut Engine, state: State, is_small: bool) -> Result<TestCase, Stop> {
    let mut values = Vec::new();
    if !is_small && let Some(fights) = short_fights(engine.solver(&state), &state)? {
        values = fights;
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
    })
}

/// The value of every move, if a short forced win follows each of them.
fn short_fights(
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
        if solver.wins_within(&after, mover.other(), SHORT_FIGHT)? {
            values.push((choice, -win.clone()));
        } else if solver.wins_within(&after, mover, SHORT_FIGHT)? {
            values.push((choice, win.clone()));
        } else {
            return Ok(None);
        }
    }
    Ok(Some(values))
}
