//! Bounds on all the leaves, and what they say about a mean that is only partly known.

use std::fmt;

use super::{Cutoff, Limit, Window};
use crate::base::{MAX_DIGITS, Value};

/// No leaf is worth less than `low`, or more than `high`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LeafBounds {
    pub low: Value,
    pub high: Value,
}

/// Whether the leaves are said to have bounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Bounds {
    None,
    Given(LeafBounds),
}

/// A weighted mean of which only the first terms are known.
#[derive(Clone, Debug)]
pub(crate) struct PartialMean {
    pub bounds: LeafBounds,
    /// Of each value so far times its probability.
    pub sum: Value,
    /// The probability of the children that are still to come.
    pub rest: Value,
}

impl PartialMean {
    pub(crate) fn new(bounds: LeafBounds) -> Self {
        Self {
            bounds,
            sum: 0.into(),
            rest: 1.into(),
        }
    }

    pub(crate) fn add(&mut self, probability: &Value, value: Value) {
        self.sum = self.sum.clone() + probability.clone() * value;
        self.rest = self.rest.clone() - probability.clone();
    }

    /// The mean if each child still to come were worth this.
    pub(crate) fn if_the_rest_are(&self, value: &Value) -> Value {
        self.sum.clone() + self.rest.clone() * value.clone()
    }

    /// The values of the next child that could still leave the mean inside `window`.
    pub(crate) fn window_of_child(&self, probability: &Value, window: &Window) -> Window {
        if probability.is_zero() {
            return Window::INFINITE;
        }
        let later = self.rest.clone() - probability.clone();
        let for_child = |limit: &Limit, later_value: &Value| {
            let Limit::At(limit) = limit else {
                return limit.clone();
            };
            let others = self.sum.clone() + later.clone() * later_value.clone();
            Limit::At((limit.clone() - others) / probability.clone())
        };
        Window {
            alpha: for_child(&window.alpha, &self.bounds.high),
            beta: for_child(&window.beta, &self.bounds.low),
        }
    }

    /// The most that the mean can be if that is at most alpha, or the least if that is at least beta.
    pub(crate) fn outside(&self, window: &Window, cutoff: Cutoff) -> Option<Value> {
        let most = self.if_the_rest_are(&self.bounds.high);
        let least = self.if_the_rest_are(&self.bounds.low);
        if cutoff.cuts(&window.alpha, &Limit::At(most.clone())) {
            Some(most)
        } else if cutoff.cuts(&Limit::At(least.clone()), &window.beta) {
            Some(least)
        } else {
            None
        }
    }
}

impl fmt::Display for LeafBounds {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [low, high] = [&self.low, &self.high].map(|bound| bound.decimal(MAX_DIGITS));
        write!(out, "{low} {high}")
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => out.write_str("none"),
            Self::Given(bounds) => bounds.fmt(out),
        }
    }
}
