//! All files and child programs.

pub(crate) mod examine;
