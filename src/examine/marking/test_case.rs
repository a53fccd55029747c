//! One question.

use crate::base::Value;
use crate::game::Move;
use crate::games::State;
use crate::search::Side;

/// One unfinished position, and what is known of its moves.
#[derive(Clone, Debug)]
pub(crate) struct TestCase {
    pub state: State,
    pub right: Vec<Move>,
    /// The moves that win at once, if the standard proves its wins. Any other right move is then a slower win.
    pub wins: Vec<Move>,
    /// Whether the standard sees that every move loses.
    pub lost: bool,
    /// Each move's solved value for the side to move. Empty unless the standard is perfect play.
    pub values: Vec<(Move, Value)>,
    /// Whether the standard's whole search from here is quick. Otherwise only a quick forced win settled it.
    pub is_small: bool,
    /// In a sampled game, the position in which the same side last had a choice, if that is quick too.
    pub turn_before: Option<State>,
}

impl TestCase {
    pub(crate) fn side(&self) -> Side {
        self.state.turn()
    }

    pub(crate) fn value(&self, choice: Move) -> Option<&Value> {
        let (_, value) = self.values.iter().find(|(other, _)| *other == choice)?;
        Some(value)
    }
}
