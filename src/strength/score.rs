//! The machine numbers that inner loops use in place of fractions of any size.

use std::cmp::Ordering;
use std::hash::Hash;
use std::ops::Neg;

use crate::base::Value;

/// An exact number that fits in registers.
pub(crate) trait Score:
    Copy + Ord + Hash + Neg<Output = Self> + Send + Sync + 'static
{
    /// Larger than any strength.
    const INFINITY: Self;

    /// A smaller score, as near as is cheap.
    fn below(self) -> Self;

    fn exact(self) -> Value;

    /// A value that is too large for this type becomes [`INFINITY`](Self::INFINITY).
    fn from_exact(value: &Value) -> Self;
}

/// A sum of very many scores.
pub(crate) trait Total<S>: Clone + Default + Send + Sync + 'static {
    fn add(&mut self, score: S);

    fn merge(&mut self, other: &Self);

    fn exact(&self) -> Value;

    fn compare(&self, other: &Self) -> Ordering {
        self.exact().cmp(&other.exact())
    }
}

impl Score for i32 {
    const INFINITY: Self = Self::MAX;

    fn below(self) -> Self {
        self - 1
    }

    fn exact(self) -> Value {
        self.into()
    }

    fn from_exact(value: &Value) -> Self {
        let Some((numerator, _)) = value.small_parts() else {
            return Self::INFINITY;
        };
        Self::try_from(numerator).unwrap_or(Self::INFINITY)
    }
}

impl Total<i32> for i128 {
    #[inline]
    fn add(&mut self, score: i32) {
        *self += Self::from(score);
    }

    fn merge(&mut self, other: &Self) {
        *self += other;
    }

    fn exact(&self) -> Value {
        Value::whole(*self)
    }

    fn compare(&self, other: &Self) -> Ordering {
        self.cmp(other)
    }
}
