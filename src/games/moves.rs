//! A move of any game, and why a written one may be no legal move.

/// A number that a game gives to one of a position's moves. The numbers rise in reading order.
///
/// It means something only with the position that it is played in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Move(pub u32);

/// Each holds whole sentences.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum MoveError {
    /// The cause, in the game's own terms.
    #[error("{0}")]
    Illegal(String),
    /// How the game ended.
    #[error("{0}")]
    Over(String),
}

/// The first move of a written line that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Move {number}: {cause}")]
pub(crate) struct LineError {
    /// Its place among the written moves, counted from 1.
    pub number: usize,
    pub cause: MoveError,
}
