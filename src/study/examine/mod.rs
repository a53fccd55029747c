//! Holding a student's program to the right answers, and naming its likely bug.
//!
//! A [`Paper`] is set once, and any number of programs may sit it. [`Findings::of`] marks one program's
//! answers. To find the bug, each usual fault is played by a model, which either explains the answers or not.

mod diagnosis;
mod fault;
mod findings;
mod fit;
mod habits;
mod mishap;
mod model;
mod paper;
mod positions;
mod reading;
mod suspects;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use fault::{Averaged, Fault, Mix, Unseen};
pub(crate) use findings::{Example, Findings};
pub(crate) use mishap::{Mishap, Trouble};
pub(crate) use model::Pick;
pub(crate) use paper::{Paper, Question, Syllabus};
pub(crate) use positions::{Coverage, MOST_POSITIONS};
pub(crate) use verdict::{Answer, Verdict};
