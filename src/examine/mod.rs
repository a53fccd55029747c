//! Students' programs: running them, marking them, and naming their bugs.

pub(crate) mod findings;
pub(crate) mod json;
pub(crate) mod marking;
pub(crate) mod program;
pub(crate) mod save;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod tic_tac_toe;
