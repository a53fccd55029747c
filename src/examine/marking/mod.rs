//! Holding a student's program to the right answers, and naming its likely bug.
//!
//! A [`TestSet`] is set once, and any number of programs may sit it. [`Findings::of`] marks one program's
//! answers. To find the bug, each usual fault is played by a model, which either explains the answers or not.

mod diagnosis;
mod fault;
mod findings;
mod fit;
mod habits;
mod model;
mod positions;
mod reading;
mod run_failure;
mod suspects;
mod test_set;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use fault::{Averaged, Fault, Mix, Unseen};
pub(crate) use findings::{Example, Findings};
pub(crate) use model::Pick;
pub(crate) use positions::{MAX_POSITIONS, TestCoverage};
pub(crate) use run_failure::{RunFailure, Trouble};
pub(crate) use test_set::{TestCase, TestPlan, TestSet};
pub(crate) use verdict::{Answer, Grade};
