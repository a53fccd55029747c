//! Judging a player in all ten million positions of a 4x4 board, which takes bitboards and symmetry.

mod exhaustive;
mod forcing;

pub(super) use exhaustive::judge;
