//! Evaluation functions: formulas over named terms. What a term counts is each game's own business.

mod formula;
mod fraction;
mod grammar;
mod overflow_bound;
mod score;
mod setting;
mod term_name;
mod weighted_sum;

pub(crate) use formula::{Formula, Whose};
pub(crate) use fraction::{ByDenominator, Fraction};
pub(crate) use grammar::formula;
pub(crate) use score::{Score, Total};
pub(crate) use setting::Strength;
pub(crate) use term_name::TermName;
pub(crate) use weighted_sum::{MAX_RESULT, WeightedSum};
