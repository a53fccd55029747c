//! A player from outside, which makes the computer's moves in place of its search.

use std::fmt;
use std::sync::Arc;

use super::Failure;
use crate::base::Watch;
use crate::game::{Move, Numbering};
use crate::games::State;

pub(crate) trait OutsideOpponent: Send + Sync {
    /// A legal move in an unfinished game.
    fn choose(&self, state: &State, numbering: Numbering, watch: &Watch) -> Result<Move, Failure>;
}

/// All copies of a workbench share one opponent.
#[derive(Clone)]
pub(super) struct SharedOpponent(pub Arc<dyn OutsideOpponent>);

impl PartialEq for SharedOpponent {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for SharedOpponent {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad("an outside opponent")
    }
}
