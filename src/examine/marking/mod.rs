//! The right answers in any game. A [`TestSet`] is made once, and any number of programs are held to it.

mod plan;
mod positions;
mod run_failure;
mod test_set;
mod verdict;

pub(crate) use plan::TestPlan;
pub(crate) use positions::{MAX_POSITIONS, TestCoverage, search_size};
pub(crate) use run_failure::{RunFailure, Trouble};
pub(crate) use test_set::{TestCase, TestSet};
pub(crate) use verdict::{Answer, Attempt, Cause, Grade};
