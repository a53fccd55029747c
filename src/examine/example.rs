//! The positions that show a student most simply what went wrong.

use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use super::marking::{Attempt, Grade, TestCase, TestSet};
use super::program::Answer;
use crate::base::{Stop, Value, Watch};
use crate::game::{Move, MoveError};
use crate::games::State;
use crate::player::Engine;
use crate::search::Algorithm;

/// One bug fails thousands of positions, and no one reads more than these.
const MAX_EXAMPLES: usize = 20;

/// A position where the program could have done better.
#[derive(Clone, Debug)]
pub(crate) struct Example {
    pub question: TestCase,
    pub answer: Answer,
    pub choice: Result<Move, MoveError>,
    /// The move's name, or the answer itself if it names none.
    pub played: String,
    pub grade: Grade,
    /// What the standard makes of the move played, if that is legal.
    pub played_rating: Option<MoveRating>,
    pub right_rating: Option<MoveRating>,
}

#[derive(Clone, Debug)]
pub(crate) struct MoveRating {
    pub value: Value,
    /// If the value is a mean, of how many numbers.
    pub count: Option<BigUint>,
}

/// The wrong answers that take the least look-ahead and are nearest the end of the game, or if there
/// are none, the missed wins. They have the smallest trees to trace by hand.
pub(super) fn simplest(
    test_set: &TestSet,
    attempts: &[Attempt<'_>],
    watch: &Watch,
) -> Result<Vec<Example>, Stop> {
    let mut attempts = attempts.to_vec();
    attempts.sort_by_key(|attempt| attempt.question.look_ahead);
    // Illegal moves and blunders take turns, so that neither kind hides the other.
    let mut chosen = first_with(Grade::Illegal, &attempts);
    chosen.extend(first_with(Grade::Blunder, &attempts));
    chosen.sort_by_key(|(place, _)| *place);
    if chosen.is_empty() {
        chosen = first_with(Grade::MissedWin, &attempts);
    }
    chosen.truncate(MAX_EXAMPLES);
    let mut engine = Engine::new(test_set.plan.standard.clone(), watch);
    chosen
        .iter()
        .map(|(_, attempt)| Example::of(attempt, test_set, &mut engine))
        .collect()
}

/// The first attempts with a grade, numbered. Mirror images would teach nothing new.
fn first_with<'a>(grade: Grade, attempts: &[Attempt<'a>]) -> Vec<(usize, Attempt<'a>)> {
    let mut seen: FxHashSet<State> = FxHashSet::default();
    attempts
        .iter()
        .copied()
        .filter(|attempt| attempt.grade == grade)
        .filter(|attempt| seen.insert(attempt.question.state.canonical()))
        .take(MAX_EXAMPLES)
        .enumerate()
        .collect()
}

impl Example {
    fn of(attempt: &Attempt<'_>, test_set: &TestSet, engine: &mut Engine) -> Result<Self, Stop> {
        let Attempt {
            question, answer, ..
        } = *attempt;
        let plan = &test_set.plan;
        // A cell that is taken now could be played at the start, so it has its name from there.
        let name_in = |state: &State| Some(state.name(answer.choice(state, plan.numbering).ok()?));
        let name = name_in(&question.state).or_else(|| name_in(&plan.start));
        let mut rate = |choice: Move| MoveRating::of(question, choice, test_set, engine);
        Ok(Self {
            question: question.clone(),
            answer: answer.clone(),
            choice: answer.choice(&question.state, plan.numbering),
            played: name.unwrap_or_else(|| answer.text.clone()),
            grade: attempt.grade,
            played_rating: attempt.choice.map_or(Ok(None), &mut rate)?,
            right_rating: rate(question.right[0])?,
        })
    }

    /// The moves that it should have chosen from.
    pub(crate) fn better(&self) -> &[Move] {
        if self.grade == Grade::MissedWin {
            &self.question.wins
        } else {
            &self.question.right
        }
    }
}

impl MoveRating {
    fn of(
        question: &TestCase,
        choice: Move,
        test_set: &TestSet,
        engine: &mut Engine,
    ) -> Result<Option<Self>, Stop> {
        let Some(value) = test_set.value_of(question, choice, engine)? else {
            return Ok(None);
        };
        let after = question.state.after(choice);
        let depth_left = engine.player().plies(&question.state) - 1;
        let count = match engine.player().algorithm {
            _ if depth_left == 0 || after.is_over() => None,
            Algorithm::Average if after.info().is_uniform => {
                Some(engine.tree_size(&after, depth_left)?.leaves)
            }
            Algorithm::Average => Some(after.moves().len().into()),
            _ => None,
        };
        Ok(Some(Self { value, count }))
    }

    pub(crate) fn sum(&self) -> Option<Value> {
        Some(self.value.clone() * Value::whole(self.count.clone()?))
    }
}
