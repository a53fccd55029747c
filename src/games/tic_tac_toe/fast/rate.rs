//! A strength made ready for inner loops: machine numbers in place of fractions of any size.

use std::cmp::Ordering;
use std::hash::Hash;
use std::ops::Neg;

use crate::base::Value;
use crate::games::tic_tac_toe::Position;

/// A strength for one game and one side. It agrees with [`Strength::rate`](super::Strength::rate) everywhere.
pub(crate) trait Rate: Clone + Send + 'static {
    type Score: Score;
    type Total: Total<Self::Score>;

    fn rate(&self, position: &Position) -> Self::Score;

    /// The score that stands for a value of 1.
    fn unit(&self) -> Value;

    fn to_value(&self, score: Self::Score) -> Value {
        score.exact() / self.unit()
    }

    /// The score of a value that this strength can give.
    fn to_score(&self, value: &Value) -> Self::Score {
        Self::Score::from_exact(&(value.clone() * self.unit()))
    }
}

/// An exact number that fits in registers.
pub(crate) trait Score: Copy + Ord + Hash + Neg<Output = Self> + Send + 'static {
    /// Larger than any strength.
    const INFINITY: Self;

    /// A smaller score, as near as is cheap.
    fn below(self) -> Self;

    fn exact(self) -> Value;

    fn from_exact(value: &Value) -> Self;
}

/// A sum of very many scores.
pub(crate) trait Total<S>: Clone + Default + Send + 'static {
    fn add(&mut self, score: S);

    fn merge(&mut self, other: &Self);

    fn exact(&self) -> Value;

    fn compare(&self, other: &Self) -> Ordering {
        self.exact().cmp(&other.exact())
    }
}
