//! The views that take the whole screen.

pub(super) mod background;
pub(super) mod explorer;
pub(super) mod keys;
pub(super) mod trace;
