//! The positions to ask, each with its right answers.

use super::marker::Marker;
use super::positions::{MAX_UNASKED, Terrain, all_unfinished};
use super::{Attempt, TestCase, TestPlan, chance, sample};
use crate::base::{Random, Stop, Value, Watch};
use crate::examine::program::Answer;
use crate::game::Move;
use crate::games::State;
use crate::player::Engine;
use crate::search::Depth;

#[derive(Clone, Debug)]
pub(crate) struct TestSet {
    pub plan: TestPlan,
    pub coverage: TestCoverage,
    /// The latest positions come first, so that a broken program fails on a board that is easy to follow.
    pub questions: Vec<TestCase>,
    /// The share that random moves would get right, from 0 to 1.
    pub by_chance: f64,
    /// If random moves might pass, no one does. This says so, and which test would do.
    pub refusal: Option<String>,
}

/// How much of the game the positions cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TestCoverage {
    All,
    Sample { seed: u64 },
}

impl TestSet {
    pub(crate) fn new(mut plan: TestPlan, watch: &Watch) -> Result<Self, Stop> {
        let terrain = Terrain::of(&plan.start, watch)?;
        if plan.against.is_empty() && plan.is_perfect() && !terrain.allows_perfect_play() {
            plan.standard = TestPlan::any(Depth::Plies(terrain.quick_depth));
        }
        let mut marker = Marker::new(&plan, &terrain, watch);
        let (mut questions, coverage) = choose(&plan, &terrain, &mut marker, watch)?;
        if questions.is_empty() {
            return Err(Stop::Unsuited(format!(
                "This test cannot tell a program from chance: no position was found that is quick \
                 to settle and has a wrong move. {}",
                chance::stricter_test(&plan, &terrain)
            )));
        }
        questions.sort_by_cached_key(|question| {
            (question.state.plies_left(), question.state.seed_parts())
        });
        for question in &mut questions {
            watch.tick(0)?;
            marker.add_details(question)?;
        }

        Ok(Self {
            by_chance: chance::share_right(&questions),
            refusal: chance::refusal(&plan, &terrain, &questions),
            plan,
            coverage,
            questions,
        })
    }

    /// Marks answers that are in the order of the questions. A question with no answer is left out.
    pub(crate) fn attempts<'a>(&'a self, answers: &'a [Option<Answer>]) -> Vec<Attempt<'a>> {
        let attempt = |(question, answer): (&'a TestCase, &'a Option<Answer>)| {
            Some(Attempt::new(
                question,
                answer.as_ref()?,
                self.plan.numbering,
            ))
        };
        let pairs = self.questions.iter().zip(answers);
        pairs.filter_map(attempt).collect()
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

/// Every position of a small game, and a sample of a larger one.
fn choose(
    plan: &TestPlan,
    terrain: &Terrain,
    marker: &mut Marker<'_>,
    watch: &Watch,
) -> Result<(Vec<TestCase>, TestCoverage), Stop> {
    let mut random = Random::new(&[plan.seed]);
    let questions = match all_unfinished(plan, watch)? {
        Some(all) if is_asked_in_full(plan, &all) => {
            watch.expect_parts(all.len() as u64);
            let mut questions = Vec::new();
            for state in all {
                questions.push(marker.question(state)?);
                watch.finish_parts(1);
            }
            return Ok((questions, TestCoverage::All));
        }
        Some(mut all) => {
            random.shuffle(&mut all);
            let batches = all.into_iter().map(|state| vec![(state, None)]);
            sample::draw(plan, batches, marker, watch)?
        }
        None => {
            let batches = std::iter::repeat_with(|| terrain.candidates(plan, &mut random));
            sample::draw(plan, batches, marker, watch)?
        }
    };
    Ok((questions, TestCoverage::Sample { seed: plan.seed }))
}

fn is_asked_in_full(plan: &TestPlan, all: &[State]) -> bool {
    // Where dice are thrown, the best move mostly depends on the evaluation, which `any` leaves open.
    let is_unfair = plan.is_any() && plan.start.has_chance();
    all.len() <= plan.positions.unwrap_or(MAX_UNASKED) && !is_unfair
}
