//! The numbers that inner loops count in.

use std::hash::Hash;
use std::ops::Neg;

use crate::base::{Pacer, Stop, Value};

/// An exact number, most often one that fits in registers.
pub(crate) trait Score:
    Clone + Ord + Hash + Neg<Output = Self> + Send + Sync + 'static
{
    /// Larger than any strength.
    const INFINITY: Self;

    /// A smaller score, as near as is cheap.
    fn below(self) -> Self;

    fn exact(self) -> Value;

    /// A value that is too large for this type becomes [`INFINITY`](Self::INFINITY).
    fn from_exact(value: &Value) -> Self;

    /// The alpha and beta that a search starts with.
    fn whole_window() -> [Self; 2] {
        [-Self::INFINITY, Self::INFINITY]
    }

    /// The memory that it owns besides its own size.
    fn heap_bytes(&self) -> usize {
        0
    }
}

/// A sum of very many scores.
pub(crate) trait Total<S>: Clone + Default + Send + Sync + 'static {
    fn add(&mut self, score: S);

    fn merge(&mut self, other: &Self);

    fn exact(&self, pacer: &mut Pacer) -> Result<Value, Stop>;

    /// The memory that it owns besides its own size.
    fn heap_bytes(&self) -> usize {
        0
    }

    /// Fails once it holds too much. Call it now and then while adding.
    #[inline]
    fn check_size(&self) -> Result<(), Stop> {
        Ok(())
    }

    /// The mean of the scores after one position's moves.
    #[inline]
    fn mean(scores: impl Iterator<Item = S>, pacer: &mut Pacer) -> Result<Value, Stop> {
        let mut total = Self::default();
        let mut count = 0;
        for score in scores {
            total.add(score);
            count += 1;
        }
        pacer.steps(count)?;
        Ok(total.exact(pacer)? / Value::whole(count))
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

    fn exact(&self, _: &mut Pacer) -> Result<Value, Stop> {
        Ok(Value::whole(*self))
    }
}
