//! Students' programs: running them, marking them, and naming their bugs.

pub(crate) mod json;
pub(crate) mod marking;
pub(crate) mod program;
pub(crate) mod text;
