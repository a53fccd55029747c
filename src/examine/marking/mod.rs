//! The right answers in any game. A [`TestSet`] is made once, and any number of programs are held to it.

mod chance;
mod marker;
mod nodes;
mod plan;
mod positions;
mod sample;
mod search_size;
mod test_case;
mod test_set;
mod values;

pub(crate) use nodes::{CountedNodes, Counting, NodeCheck};
pub(crate) use plan::TestPlan;
pub(crate) use positions::MAX_POSITIONS;
pub(crate) use test_case::{Attempt, Grade, TestCase};
pub(crate) use test_set::{TestCoverage, TestSet};
pub(crate) use values::ValueCheck;
