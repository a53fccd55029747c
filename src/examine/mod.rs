//! Students' programs: running them, marking them, naming their bugs, and letting them play.

mod diagnosis;
mod example;
pub(crate) mod findings;
pub(crate) mod gradescope;
mod history;
mod interview;
pub(crate) mod jobs;
pub(crate) mod json;
pub(crate) mod marking;
pub(crate) mod opponent;
pub(crate) mod program;
pub(crate) mod rules;
pub(crate) mod save;
pub(crate) mod starters;
#[cfg(test)]
mod tests;
pub(crate) mod text;
pub(crate) mod tournament;
