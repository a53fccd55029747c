//! The views that take the whole screen.

mod background;
pub(super) mod board;
pub(super) mod explorer;
pub(super) mod keys;
mod theme;
pub(super) mod trace;
mod window;
