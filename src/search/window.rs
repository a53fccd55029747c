//! Alpha, beta, and what they say about a value.

use std::fmt;

use crate::base::words::worded;
use crate::base::{MAX_DIGITS, Value};

/// A value, or one of the two infinities.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Limit {
    /// Below every value.
    MinusInfinity,
    /// This value.
    At(Value),
    /// Above every value.
    PlusInfinity,
}

/// The values that can still matter to the root.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Window {
    /// What MAX is already sure of.
    pub alpha: Limit,
    /// What MIN is already sure of.
    pub beta: Limit,
}

worded! {
    /// When alpha-beta stops trying a node's moves. Courses differ.
    pub enum Cutoff {
        /// When alpha >= beta.
        Equal = "equal",
        /// Only when alpha > beta.
        Strict = "strict",
    }
}

/// How a value that alpha-beta hands back relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    Exact,
    /// The true value is at most this.
    Upper,
    /// The true value is at least this.
    Lower,
}

impl Limit {
    /// The value of a running best. It is finite after one move, and every inner node has a move.
    pub(crate) fn into_value(self) -> Value {
        match self {
            Self::At(value) => value,
            Self::MinusInfinity | Self::PlusInfinity => Value::default(),
        }
    }
}

impl Cutoff {
    #[inline]
    pub(crate) fn cuts<T: Ord>(self, alpha: &T, beta: &T) -> bool {
        match self {
            Self::Equal => alpha >= beta,
            Self::Strict => alpha > beta,
        }
    }

    /// What is known of a MAX or MIN node that was entered with this alpha and beta and handed back `value`.
    #[inline]
    pub(crate) fn bound<T: Ord>(self, value: &T, alpha: &T, beta: &T) -> Bound {
        if self.cuts(alpha, value) {
            Bound::Upper
        } else if self.cuts(value, beta) {
            Bound::Lower
        } else {
            Bound::Exact
        }
    }
}

impl Window {
    /// The window that a search starts with.
    pub const INFINITE: Self = Self {
        alpha: Limit::MinusInfinity,
        beta: Limit::PlusInfinity,
    };

    /// Raises alpha to MAX's best, or lowers beta to MIN's, and says whether that changed it.
    pub(super) fn narrow(&mut self, best: &Limit, is_max: bool) -> bool {
        if is_max && *best > self.alpha {
            self.alpha = best.clone();
        } else if !is_max && *best < self.beta {
            self.beta = best.clone();
        } else {
            return false;
        }
        true
    }

    pub(crate) fn bound(&self, value: &Value, cutoff: Cutoff) -> Bound {
        cutoff.bound(&Limit::At(value.clone()), &self.alpha, &self.beta)
    }
}

/// Alpha and then beta, as they are typed: `-inf 3`.
impl fmt::Display for Window {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [alpha, beta] = [&self.alpha, &self.beta].map(|limit| match limit {
            Limit::MinusInfinity => "-inf".into(),
            Limit::At(value) => value.decimal(MAX_DIGITS),
            Limit::PlusInfinity => "inf".into(),
        });
        write!(out, "{alpha} {beta}")
    }
}
