//! Keeping students' programs from each other, and from the marks.
//!
//! Each program runs in a scratch folder, on a copy of its own files and of those that the teacher shares.
//! On Linux the kernel lets it write nowhere else, and hides the class's folder from it.

mod class;
#[cfg_attr(not(target_os = "linux"), path = "elsewhere.rs")]
mod kernel;
mod scratch;
mod software;

pub(crate) use class::Class;
pub(crate) use kernel::run_if_confining;
pub(super) use scratch::Scratch;
pub(super) use software::{SEARCH_PATHS, Software};
