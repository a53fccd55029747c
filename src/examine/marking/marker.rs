//! What the standard says of one position.

use super::plan::minimax_rating_all;
use super::positions::Terrain;
use super::{TestCase, TestPlan};
use crate::base::{Stop, Value, Watch};
use crate::game::{Goal, MAX_PLIES, Move};
use crate::games::State;
use crate::player::Engine;
use crate::search::Depth;

/// A sample holds no position that takes more plies of look-ahead.
const MAX_LOOK_AHEAD: u32 = 12;

/// It is more than the margin of any game.
const BEYOND_ANY_MARGIN: i32 = 10_000;

pub(super) struct Marker<'a> {
    plan: &'a TestPlan,
    terrain: &'a Terrain,
    standard: Engine,
    /// A search with no evaluation.
    blind: Engine,
    /// Every evaluation function lies between those of these two.
    optimist: Engine,
    pessimist: Engine,
}

impl<'a> Marker<'a> {
    pub(super) fn new(plan: &'a TestPlan, terrain: &'a Terrain, watch: &Watch) -> Self {
        let best_rating: Value = match plan.start.goal() {
            Goal::Win(win) => (win - 1).into(),
            Goal::Margin { .. } => BEYOND_ANY_MARGIN.into(),
            Goal::Payoff => terrain.greatest_result.clone() * Value::ratio(999, 1000),
        };
        let rating_all =
            |rating: Value| Engine::new(minimax_rating_all(rating, plan.standard.depth), watch);
        let standard = if plan.is_perfect() {
            Engine::perfect(watch)
        } else {
            Engine::new(plan.standard.clone(), watch)
        };
        Self {
            plan,
            terrain,
            standard,
            blind: Engine::new(TestPlan::any(Depth::Full), watch),
            optimist: rating_all(best_rating.clone()),
            pessimist: rating_all(-best_rating),
        }
    }

    /// The position with its right moves. It has no details yet.
    pub(super) fn question(&mut self, state: State) -> Result<TestCase, Stop> {
        let mut right = self.standard.tied(&state, self.plan.seed)?;
        right.extend(self.defensible_moves(&state, &right)?);
        self.question_within(state, right, MAX_PLIES)
    }

    /// The question, if it tells a sound program from others.
    pub(super) fn telling_question(&mut self, state: State) -> Result<Option<TestCase>, Stop> {
        let right = self.standard.tied(&state, self.plan.seed)?;
        if right.len() == state.moves().len() || !self.defensible_moves(&state, &right)?.is_empty()
        {
            return Ok(None);
        }
        let too_far = self.max_look_ahead() + 1;
        let question = self.question_within(state, right, too_far)?;
        Ok((question.look_ahead != Some(too_far)).then_some(question))
    }

    /// A look-ahead of more than `max_plies` counts as that many.
    fn question_within(
        &mut self,
        state: State,
        right: Vec<Move>,
        max_plies: u32,
    ) -> Result<TestCase, Stop> {
        self.standard.watch().tick(0)?;
        Ok(TestCase {
            look_ahead: self.look_ahead(&state, &right, max_plies)?,
            right,
            state,
            wins: Vec::new(),
            lost: false,
            values: Vec::new(),
            is_small: true,
            turn_before: None,
        })
    }

    /// Works out what only the report and the diagnosis need.
    pub(super) fn add_details(&mut self, question: &mut TestCase) -> Result<(), Stop> {
        let state = &question.state;
        let engine = &mut self.standard;
        if self.plan.is_perfect() {
            for choice in state.moves() {
                let value = engine.exact_value(&state.after(choice), state.turn())?;
                question.values.push((choice, value));
            }
            question.wins = state.wins_at_once();
            question.lost = question.values.iter().all(|(_, value)| value.is_negative());
            question.is_small = self.terrain.is_quick(state, self.plan.depth());
        } else if engine.player().algorithm.looks_ahead() && state.win_value().is_some() {
            let plies = engine.player().plies(state);
            let opponent = state.turn().other();
            question.wins = state.wins_at_once();
            question.lost = engine.solver(state).wins_within(state, opponent, plies)?;
        }
        Ok(())
    }

    fn max_look_ahead(&self) -> u32 {
        if self.plan.is_any() {
            self.plan.depth()
        } else if self.terrain.has_endings {
            MAX_LOOK_AHEAD
        } else {
            self.terrain.quick_depth
        }
    }

    /// See [`TestCase::look_ahead`].
    fn look_ahead(
        &mut self,
        state: &State,
        right: &[Move],
        max_plies: u32,
    ) -> Result<Option<u32>, Stop> {
        if !self.plan.is_perfect() && !self.plan.is_any() {
            return Ok(None);
        }
        if right.len() == state.moves().len() {
            return Ok(Some(0));
        }
        let enough = self.plan.depth().min(state.plies_left()).min(max_plies);
        let search = self.blind.fast_search(state, state.turn());
        for plies in 1..enough {
            let best = search.best_by_minimax(state, plies)?;
            if best.iter().all(|choice| right.contains(choice)) {
                return Ok(Some(plies));
            }
        }
        Ok(Some(enough))
    }

    /// Under `any`, the moves besides the best that some evaluation function would choose. Where points
    /// are counted or dice are thrown, a sound one may prefer a long game to a small win.
    fn defensible_moves(&mut self, state: &State, best: &[Move]) -> Result<Vec<Move>, Stop> {
        let mut defensible = Vec::new();
        if !self.plan.is_any() || state.win_value().is_some() && !state.has_chance() {
            return Ok(defensible);
        }
        let assured = self.pessimist.value_of(state, best[0], 0)?;
        for choice in state.moves() {
            if !best.contains(&choice) && self.optimist.value_of(state, choice, 0)? >= assured {
                defensible.push(choice);
            }
        }
        Ok(defensible)
    }
}
