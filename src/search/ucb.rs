//! The two scales of Monte Carlo tree search: the reward of a finished game, and the UCB of a move.

use std::f64::consts::SQRT_2;
use std::fmt;

use super::Side;
use crate::base::{MAX_DIGITS, Value};

/// The constant C: how much UCT favours a move for having been tried less often.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Exploration {
    RootOfTwo,
    Number(Value),
}

/// How the result of a game becomes a reward from 0 to 1.
#[derive(Clone, Debug)]
pub(crate) enum Rewards {
    /// 1 for a win, 1/2 for a draw and 0 for a loss.
    ByWinner,
    /// In proportion, from the least result that there is to the greatest.
    Linear { least: Value, greatest: Value },
}

/// The upper confidence bound of a child: its mean + C * sqrt(ln(parent's visits) / its visits).
#[inline]
pub(crate) fn ucb(mean: f64, exploration: f64, parent_visits: u32, visits: u32) -> f64 {
    // The platform's own logarithm may differ in the last bit, and a seed must give the same game everywhere.
    let logarithm = libm::log(parent_visits.into());
    mean + exploration * (logarithm / f64::from(visits)).sqrt()
}

impl Exploration {
    pub(crate) fn to_f64(&self) -> f64 {
        match self {
            Self::RootOfTwo => SQRT_2,
            Self::Number(number) => number.to_f64(),
        }
    }
}

impl From<Value> for Exploration {
    /// JSON writes the square root of two as its nearest float.
    fn from(number: Value) -> Self {
        if number.to_f64() == SQRT_2 {
            Self::RootOfTwo
        } else {
            Self::Number(number)
        }
    }
}

impl fmt::Display for Exploration {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RootOfTwo => out.pad("sqrt2"),
            Self::Number(number) => out.pad(&number.decimal(MAX_DIGITS)),
        }
    }
}

impl Rewards {
    /// Linear if the game lists the results that it can have.
    pub(crate) fn for_results(results: &[Value]) -> Self {
        match (results.iter().min(), results.iter().max()) {
            (Some(least), Some(greatest)) => Self::Linear {
                least: least.clone(),
                greatest: greatest.clone(),
            },
            _ => Self::ByWinner,
        }
    }

    /// X's reward for a result. O's is 1 minus that.
    pub(crate) fn for_x(&self, result: &Value) -> f64 {
        match self {
            Self::ByWinner => match Side::ahead(result) {
                Some(Side::X) => 1.0,
                None => 0.5,
                Some(Side::O) => 0.0,
            },
            Self::Linear { least, greatest } if least == greatest => 0.5,
            Self::Linear { least, greatest } => {
                let range = greatest.clone() - least.clone();
                ((result.clone() - least.clone()) / range).to_f64()
            }
        }
    }
}
