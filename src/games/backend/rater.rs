//! A formula made ready for inner loops: machine numbers in place of fractions of any size.

use crate::base::Value;
use crate::games::evaluation::find_term;
use crate::games::{GameState, Goal};
use crate::search::{Limit, Side, Window};
use crate::strength::{ByDenominator, Formula, Fraction, Score, Total, WeightedSum, Whose};

/// Rates positions of type `S` for one side, exactly as the formula does.
pub(crate) trait Rater<S>: Clone + Send + Sync + 'static {
    type Score: Score;
    type Total: Total<Self::Score>;

    /// A finished game is worth its result.
    fn rate(&self, state: &S) -> Self::Score;

    /// The score that stands for a value of 1.
    fn unit(&self) -> Value;

    /// Whether a rating takes longer to work out than to look up.
    fn is_costly(&self) -> bool {
        true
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
        [&window.alpha, &window.beta].map(|limit| match limit {
            Limit::MinusInfinity => -Self::Score::INFINITY,
            Limit::At(value) => self.to_score(value),
            Limit::PlusInfinity => Self::Score::INFINITY,
        })
    }
}

/// For a weighted sum of terms.
#[derive(Clone)]
pub(super) struct IntegerRater<G: GameState> {
    side: Side,
    unit: i32,
    constant: i32,
    /// Each term with the side that it is counted for.
    weights: Vec<(Side, G::Term, i32)>,
    /// No unfinished position scores more.
    limit: i32,
}

impl<G: GameState> IntegerRater<G> {
    pub(super) fn new(formula: &Formula, goal: Goal, side: Side) -> Option<Self> {
        let sum = WeightedSum::of(formula)?;
        let mut weights = Vec::new();
        for (whose, term, weight) in sum.weights {
            weights.push((whose.side(side), find_term::<G>(term)?, weight));
        }
        let limit = match goal {
            Goal::Win(win) => (win - 1) * sum.unit,
            Goal::Margin { .. } | Goal::Payoff => i32::MAX,
        };
        Some(Self {
            side,
            unit: sum.unit,
            constant: sum.constant,
            weights,
            limit,
        })
    }
}

impl<G: GameState> Rater<G> for IntegerRater<G> {
    type Score = i32;
    type Total = i128;

    #[inline]
    fn rate(&self, state: &G) -> i32 {
        if let Some(for_x) = state.outcome() {
            return self.side.view(i32::from_exact(&for_x)) * self.unit;
        }
        let mut sum = self.constant;
        for &(side, term, weight) in &self.weights {
            sum += weight * state.count_term(term, side);
        }
        sum.clamp(-self.limit, self.limit)
    }

    fn unit(&self) -> Value {
        self.unit.into()
    }

    #[inline]
    fn is_costly(&self) -> bool {
        self.weights.len() > 4
    }
}

/// For any formula at all.
#[derive(Clone)]
pub(super) struct FractionRater<G: GameState> {
    pub formula: Formula<G::Term>,
    pub side: Side,
}

impl<G: GameState> Rater<G> for FractionRater<G> {
    type Score = Fraction;
    type Total = ByDenominator;

    fn rate(&self, state: &G) -> Fraction {
        if let Some(for_x) = state.outcome() {
            return self.side.view(Fraction::from_exact(&for_x));
        }
        let count = |whose: Whose, term: G::Term| {
            Fraction::from(state.count_term(term, whose.side(self.side)))
        };
        let raw = self.formula.evaluate(&Fraction::from_exact, &count);
        match state.goal() {
            Goal::Win(win) => raw.clamp((1 - win).into(), (win - 1).into()),
            Goal::Margin { .. } | Goal::Payoff => raw,
        }
    }

    fn unit(&self) -> Value {
        1.into()
    }
}
