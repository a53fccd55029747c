//! What a search needs to know of a game, and what it asks where it stops.

use super::Side;
use crate::base::Value;

/// A two-player, zero-sum game with nothing hidden. Every plain search runs on any such game.
pub trait Game {
    /// Everything that matters to the rest of the game.
    type Position: Clone;
    /// One choice of the side to move.
    type Move: Copy + Eq;

    /// Whose turn it is.
    fn to_move(&self, position: &Self::Position) -> Side;

    /// The legal moves, in their natural order: at least one, unless the game is over.
    fn moves(&self, position: &Self::Position) -> impl Iterator<Item = Self::Move>;

    /// The position after `choice`, which must be one of [`moves`](Game::moves).
    fn play(&self, position: &Self::Position, choice: Self::Move) -> Self::Position;

    /// What a finished game is worth to [`Side::X`], or `None` while play goes on.
    fn outcome(&self, position: &Self::Position) -> Option<Value>;

    /// Where chance picks the move and no player does, the probability of each of [`moves`](Game::moves).
    /// They add up to 1. Every search gives such a position the weighted mean of its children.
    fn probabilities(&self, _position: &Self::Position) -> Option<Vec<Value>> {
        None
    }
}

/// Whether a side that can capture must.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CaptureRule {
    Optional,
    Compulsory,
}

/// What quiescence needs to know of a game.
pub(crate) struct Captures<G: Game> {
    pub rule: CaptureRule,
    pub is_capture: fn(&G::Position, G::Move) -> bool,
}

/// Rates the unfinished positions at which a search runs out of depth.
///
/// A closure will do: `|position: &Position, side: Side| Value::from(0)`.
pub trait Evaluator<G: Game> {
    /// What the position is worth to `side`, which is the same side throughout a search.
    fn rate(&self, position: &G::Position, side: Side) -> Value;
}

impl<G: Game, F: Fn(&G::Position, Side) -> Value> Evaluator<G> for F {
    fn rate(&self, position: &G::Position, side: Side) -> Value {
        self(position, side)
    }
}
