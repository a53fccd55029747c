//! Rating a position of any game.

use super::{AnyGame, State};
use crate::base::{Stop, Value, Watch};
use crate::fast::{ExactScore, Rater};
use crate::game::Terms;
use crate::games::list::with_game;
use crate::games::tree::WrittenTree;
use crate::search::{Evaluator, LeafBounds, Side};
use crate::strength::{Formula, Score, Strength, TermName, Whose};

impl State {
    /// The formula that a strength stands for here. One with a term that the game lacks gives way to `basic`.
    pub(crate) fn formula(&self, strength: &Strength) -> Formula {
        self.info.formula(strength)
    }

    /// The first term of a strength that this game lacks. A game with no terms takes any strength.
    pub(crate) fn missing_term(&self, strength: &Strength) -> Option<TermName> {
        match strength {
            Strength::Custom(formula) if !self.info.terms.is_empty() => {
                self.info.missing_term(formula)
            }
            _ => None,
        }
    }

    /// A term's count for one side. A term that the game lacks counts nothing.
    pub(crate) fn count_term(&self, term: TermName, side: Side) -> Value {
        if let Some(cell) = term.cell {
            return i32::from(self.counter().holder(cell.place) == Some(side)).into();
        }
        let number = self.info.term_number(term);
        number.map_or_else(Value::default, |number| self.counter().amount(number, side))
    }

    /// The names of the squares or lines that a term counts.
    pub(crate) fn term_places(&self, term: TermName, side: Side) -> Vec<String> {
        let number = self.info.term_number(term);
        number.map_or(Vec::new(), |number| self.counter().places(number, side))
    }

    fn counter(&self) -> &dyn Terms {
        with_game!(&self.position, game => game)
    }

    /// The formula's own value for `side`, before the rules of [`rate`](Self::rate).
    pub(crate) fn raw_value(&self, formula: &Formula, side: Side) -> Value {
        let count = |whose: Whose, term| self.count_term(term, whose.side(side));
        formula.evaluate(&Value::clone, &count)
    }

    /// What a written tree says that this inner node is worth to X, in place of a formula.
    pub(crate) fn estimate(&self) -> Option<Value> {
        self.written_tree().and_then(WrittenTree::estimate)
    }

    /// What the position is worth to `side`. A finished game is worth its result, and no guess outranks a win.
    pub(crate) fn rate(&self, formula: &Formula, side: Side) -> Value {
        match self.outcome().or_else(|| self.estimate()) {
            Some(for_x) => side.view(for_x),
            None => self.goal().held_below_a_win(self.raw_value(formula, side)),
        }
    }

    /// Fails if a search to this depth would end on a position whose rating is outside the bounds.
    pub(crate) fn check_bounds(
        &self,
        bounds: &LeafBounds,
        depth: u32,
        strength: &Strength,
        watch: &Watch,
    ) -> Result<(), Stop> {
        let formula = self.formula(strength);
        let mut pacer = watch.pacer();
        let mut waiting = vec![(self.clone(), Vec::new())];
        while let Some((state, path)) = waiting.pop() {
            pacer.step()?;
            if path.len() < depth as usize && !state.is_over() {
                let child = |choice| (state.after(choice), [&path[..], &[choice]].concat());
                waiting.extend(state.moves().into_iter().rev().map(child));
                continue;
            }
            let value = state.rate(&formula, self.viewpoint());
            let is_outside = value < bounds.low || value > bounds.high;
            if is_outside && state.check_numbers().is_ok() {
                return Err(Stop::Unsuited(format!(
                    "The leaf {} is worth {}, which is outside the bounds {bounds}. \
                     Choose wider ones, or `set bounds none`.",
                    self.name_of_node_at(&path),
                    value.decimal(4)
                )));
            }
        }
        Ok(())
    }
}

impl Evaluator<AnyGame> for Formula {
    fn rate(&self, state: &State, side: Side) -> Value {
        state.rate(self, side)
    }
}

/// Rates for the fast searches as the plain ones do.
#[derive(Clone)]
pub(super) struct ExactRater {
    pub formula: Formula,
    pub side: Side,
    pub bounds: Option<LeafBounds>,
    pub is_symmetric: bool,
}

impl Rater<State> for ExactRater {
    type Score = ExactScore;
    type Total = Value;

    fn rate(&self, state: &State) -> ExactScore {
        ExactScore::from_exact(&state.rate(&self.formula, self.side))
    }

    fn bounds_at(&self, state: &State) -> Option<LeafBounds> {
        self.bounds.clone().filter(|_| state.is_chance())
    }

    fn is_symmetric(&self) -> bool {
        self.is_symmetric
    }

    fn check_depth(&self, state: &State, depth: u32) -> Result<(), Stop> {
        state.check_estimates(depth)
    }
}
