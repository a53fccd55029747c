//! A formula made ready for inner loops.

use std::ops::Neg;

use super::node::scores;
use crate::base::{Pacer, Stop, Value};
use crate::game::{GameInfo, GameRules, Goal, Terms};
use crate::search::{BySide, LeafBounds, Limit, Side, Window};
use crate::strength::{Formula, Score, Total, WeightedSum};

/// Rates positions of type `S` for one side, exactly as the formula does.
pub(crate) trait Rater<S>: Clone + Send + Sync + 'static {
    type Score: Score;
    type Total: Total<Self::Score>;

    /// A finished game is worth its result.
    fn rate(&self, state: &S) -> Self::Score;

    /// The score that stands for a value of 1.
    fn unit(&self) -> Value {
        1.into()
    }

    /// Whether a rating takes longer to work out than to look up.
    fn is_costly(&self) -> bool {
        true
    }

    /// Fails if a search to this depth would end on a position that has no rating.
    fn check_depth(&self, _state: &S, _depth: u32) -> Result<(), Stop> {
        Ok(())
    }

    /// The bounds of all ratings, if this is a chance node at which alpha-beta is to prune by them.
    #[inline]
    fn bounds_at(&self, _state: &S) -> Option<LeafBounds> {
        None
    }

    /// Whether a position's turns and flips are all rated alike.
    fn is_symmetric(&self) -> bool {
        true
    }

    /// The position that a table of values keeps for this one.
    #[inline]
    fn table_key(&self, state: &S) -> S
    where
        S: GameRules + Clone,
    {
        if self.is_symmetric() {
            state.table_key()
        } else {
            state.clone()
        }
    }

    fn to_value(&self, score: Self::Score) -> Value {
        score.exact() / self.unit()
    }

    /// The score of a value that this formula can give.
    fn to_score(&self, value: &Value) -> Self::Score {
        Self::Score::from_exact(&(value.clone() * self.unit()))
    }

    /// Alpha and beta.
    fn to_scores(&self, window: &Window) -> [Self::Score; 2] {
        scores(window, |value| self.to_score(value))
    }
}

/// A rater whose scores fit in registers.
pub(crate) trait MachineRater<S>: Rater<S, Score: Copy> {}

impl<S, R: Rater<S, Score: Copy>> MachineRater<S> for R {}

/// For a weighted sum of terms, in a game whose values are whole numbers.
#[derive(Clone)]
pub(super) struct IntegerRater {
    side: Side,
    unit: i32,
    constant: i32,
    /// Each term's number, with the side that it is counted for.
    weights: Vec<(Side, usize, i32)>,
    /// What a piece of each side adds on each cell. It is empty unless the formula has `cells`.
    cell_weights: Vec<BySide<i32>>,
    /// No unfinished position scores more.
    limit: i32,
}

impl IntegerRater {
    pub(super) fn new(info: &GameInfo, formula: &Formula, side: Side) -> Option<Self> {
        // A mean by probabilities is seldom a whole number.
        let sum = WeightedSum::of(formula).filter(|_| !info.has_chance)?;
        let limit = match info.goal {
            Goal::Win(win) => (win - 1) * sum.unit,
            Goal::Margin { .. } => i32::MAX,
            Goal::Payoff => return None,
        };
        let mut weights = Vec::new();
        let mut cell_weights = Vec::new();
        for (whose, term, weight) in sum.weights {
            let owner = whose.side(side);
            if let Some(cell) = term.cell {
                cell_weights.resize(cell.of, BySide::default());
                cell_weights[cell.place][owner] = weight;
            } else {
                weights.push((owner, info.term_number(term)?, weight));
            }
        }
        Some(Self {
            side,
            unit: sum.unit,
            constant: sum.constant,
            weights,
            cell_weights,
            limit,
        })
    }

    /// Few formulas have `cells`, so this is kept out of the searches' inner loops.
    #[inline(never)]
    fn weigh_cells(&self, state: &impl Terms) -> i32 {
        let mut sum = 0;
        for (cell, weights) in self.cell_weights.iter().enumerate() {
            sum += state.holder(cell).map_or(0, |owner| weights[owner]);
        }
        sum
    }
}

impl<G: GameRules + Terms> Rater<G> for IntegerRater {
    type Score = i32;
    type Total = i128;

    #[inline(always)]
    fn rate(&self, state: &G) -> i32 {
        if let Some(for_x) = state.outcome() {
            return self.side.view(i32::from_exact(&for_x)) * self.unit;
        }
        let mut sum = self.constant;
        for &(side, term, weight) in &self.weights {
            sum += weight * state.count(term, side);
        }
        if !self.cell_weights.is_empty() {
            sum += self.weigh_cells(state);
        }
        sum.clamp(-self.limit, self.limit)
    }

    fn unit(&self) -> Value {
        self.unit.into()
    }

    #[inline]
    fn is_costly(&self) -> bool {
        // A large position is slow to keep and to compare.
        self.weights.len() + self.cell_weights.len() > 4 && size_of::<G>() <= 64
    }

    #[inline]
    fn is_symmetric(&self) -> bool {
        self.cell_weights.is_empty()
    }
}

/// A fraction of any size as a score: slower than a machine number, but it serves every game and formula.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ExactScore(Limit);

impl Score for ExactScore {
    const INFINITY: Self = Self(Limit::PlusInfinity);

    fn below(self) -> Self {
        Self(Limit::At(self.exact() - 1.into()))
    }

    fn exact(self) -> Value {
        self.0.into_value()
    }

    fn from_exact(value: &Value) -> Self {
        Self(Limit::At(value.clone()))
    }

    fn heap_bytes(&self) -> usize {
        self.clone().exact().heap_bytes()
    }
}

impl Neg for ExactScore {
    type Output = Self;

    fn neg(self) -> Self {
        Self(match self.0 {
            Limit::MinusInfinity => Limit::PlusInfinity,
            Limit::At(value) => Limit::At(-value),
            Limit::PlusInfinity => Limit::MinusInfinity,
        })
    }
}

impl Total<ExactScore> for Value {
    fn add(&mut self, score: ExactScore) {
        *self = self.clone() + score.exact();
    }

    fn merge(&mut self, other: &Self) {
        *self = self.clone() + other.clone();
    }

    fn exact(&self, pacer: &mut Pacer) -> Result<Value, Stop> {
        pacer.step_for(self)?;
        Ok(self.clone())
    }
}
