//! How a plain search is watched. Trees, traces, counts and Ctrl-C are all observers.

use std::ops::AddAssign;

use num_bigint::BigUint;

use super::{Game, Window};
use crate::base::{Pacer, Stop, Value};

/// One thing that a search does. Each `Enter` is closed by a `Leaf`, a `Known`, a `Hit` or a `Leave`.
#[non_exhaustive]
pub enum Event<'a, G: Game> {
    /// The search visits a position.
    Enter {
        /// The move that led here. The root has none.
        via: Option<G::Move>,
        /// The position visited.
        position: &'a G::Position,
        /// Alpha and beta on the way in. Only alpha-beta narrows them.
        window: &'a Window,
    },
    /// The game or the depth ends here, with this value.
    Leaf(&'a Value),
    /// [`Observer::shortcut`] gave this value.
    Known(&'a Value),
    /// The transposition table settles the position.
    Hit {
        /// The entry's value.
        value: &'a Value,
        /// If not, the value is a bound that lies outside the window.
        is_exact: bool,
        /// The moves by which the search first came to the position that the entry is from.
        origin: &'a [G::Move],
    },
    /// Under quiescence, the side to move may make no capture and take this value.
    StandPat(&'a Value),
    /// A move has raised alpha or lowered beta, to this window.
    Narrow(&'a Window),
    /// The window has closed, so these moves are not tried.
    Cut(&'a [G::Move]),
    /// The search hands this value back.
    Leave(&'a Value),
}

/// Follows a search, and may stop it.
pub trait Observer<G: Game> {
    /// Hears of each event in turn. An error ends the search.
    fn see(&mut self, event: Event<'_, G>) -> Result<(), Stop>;

    /// May give the value that the search would find for the position just entered, to save it the work.
    fn shortcut(
        &mut self,
        _position: &G::Position,
        _depth: u32,
        _window: &Window,
    ) -> Result<Option<Value>, Stop> {
        Ok(None)
    }
}

/// An observer that counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct NodeCount {
    /// The positions visited, the root included.
    pub nodes: u64,
    /// Those of them that were rated or were the end of the game.
    pub leaves: u64,
}

impl<G: Game> Observer<G> for NodeCount {
    fn see(&mut self, event: Event<'_, G>) -> Result<(), Stop> {
        match event {
            Event::Enter { .. } => self.nodes += 1,
            Event::Leaf(_) => self.leaves += 1,
            _ => {}
        }
        Ok(())
    }
}

impl<G: Game> Observer<G> for Pacer {
    fn see(&mut self, event: Event<'_, G>) -> Result<(), Stop> {
        match event {
            Event::Enter { .. } => self.step(),
            Event::Known(value) | Event::Leave(value) => self.step_for(value),
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TreeSize {
    /// The root included.
    pub nodes: BigUint,
    pub leaves: BigUint,
}

impl TreeSize {
    /// What its two numbers own on the heap.
    pub(crate) const HEAP_BYTES: usize = 64;

    pub(crate) fn new(nodes: impl Into<BigUint>, leaves: impl Into<BigUint>) -> Self {
        Self {
            nodes: nodes.into(),
            leaves: leaves.into(),
        }
    }
}

impl AddAssign<&Self> for TreeSize {
    fn add_assign(&mut self, other: &Self) {
        self.nodes += &other.nodes;
        self.leaves += &other.leaves;
    }
}
