//! The rules of the game as a program understands them.

use crate::game::Move;
use crate::games::State;
use crate::search::Side;

/// Each method is right as it stands. A faulty rulebook replaces some.
pub(crate) trait Rulebook {
    /// The moves of a position that it takes to be unfinished.
    fn moves(&self, state: &State) -> Vec<Move> {
        state.moves()
    }

    /// The position that it searches for one of its own moves at the root.
    fn after_root_move(&self, state: &State, choice: Move) -> State {
        state.after(choice)
    }

    /// What the position is worth to `me`, if it takes the game to be over.
    /// `is_last_ply` says that the depth has run out.
    fn result(&self, state: &State, me: Side, _is_last_ply: bool) -> Option<f64> {
        Some(me.view(state.outcome()?).to_f64())
    }
}

pub(super) struct TrueRules;

impl Rulebook for TrueRules {}
