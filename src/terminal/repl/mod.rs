//! A session on a terminal or a pipe.

pub(super) mod driver;
pub(super) mod pipe;
pub(super) mod prompt;
