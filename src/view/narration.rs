//! A sentence for each step of a search, shared by the trace, the quiz and the pictures.

use super::number;
use crate::base::words::listed;
use crate::games::State;
use crate::player::{Algorithm, NodeValue, SearchAction, SearchStep};
use crate::search::{Bound, Side};

/// Tells the steps of one search.
#[derive(Clone, Copy)]
pub(crate) struct Narrator {
    pub algorithm: Algorithm,
    /// The side that the values count for.
    pub max: Side,
}

impl Narrator {
    /// `MAX` or `MIN`.
    pub(crate) fn role(self, state: &State) -> &'static str {
        if state.turn() == self.max {
            "MAX"
        } else {
            "MIN"
        }
    }

    /// Whose turn it is: `O (MIN)` on a board, `MIN` in a tree, and only `O` where averaging has no MAX or MIN.
    pub(crate) fn turn(self, state: &State) -> String {
        match state {
            State::Board(_)
                if matches!(
                    self.algorithm,
                    Algorithm::Minimax | Algorithm::AlphaBeta | Algorithm::Perfect
                ) =>
            {
                format!("{} ({})", state.turn(), self.role(state))
            }
            _ => state.side_name(state.turn()).to_owned(),
        }
    }

    pub(crate) fn tell(self, step: &SearchStep) -> String {
        let SearchStep {
            path,
            state,
            window,
            action,
        } = step;
        let name = path
            .last()
            .map_or("root".to_owned(), |&choice| state.name(choice));
        let (alpha, beta) = (number::limit(&window.alpha), number::limit(&window.beta));
        let is_max = state.turn() == self.max;
        match action {
            SearchAction::Enter if self.algorithm == Algorithm::AlphaBeta => {
                format!(
                    "{name}: {} to move, alpha {alpha}, beta {beta}",
                    self.turn(state)
                )
            }
            SearchAction::Enter => format!("{name}: {} to move", self.turn(state)),
            SearchAction::Leaf(value) => match state {
                State::Tree(_) => format!("{name}: leaf {}", number::plain(value)),
                State::Board(_) if state.is_over() => {
                    format!("{name}: game over, worth {}", number::plain(value))
                }
                State::Board(_) => format!("{name}: leaf, strength {}", number::plain(value)),
                _ => todo!(),
            },
            SearchAction::Skim(worth) => format!("{name}: searched below, {}", handed_back(worth)),
            SearchAction::Narrow if is_max => format!("alpha rises to {alpha}"),
            SearchAction::Narrow => format!("beta falls to {beta}"),
            SearchAction::Cut(skipped) => {
                let reason = if is_max {
                    format!("{alpha} >= beta {beta}")
                } else {
                    format!("{beta} <= alpha {alpha}")
                };
                // In a tree, bare numbers would read as leaves.
                let kind = match (state, skipped.len()) {
                    (State::Board(_), _) => "",
                    (State::Tree(_), 1) => "move ",
                    (State::Tree(_), _) => "moves ",
                    _ => todo!(),
                };
                let skipped = match &skipped[..] {
                    [first, _, _, .., last] => {
                        format!("{} to {}", state.name(*first), state.name(*last))
                    }
                    _ => listed(state.names(skipped), "and"),
                };
                format!(
                    "cut: {reason}, so {}'s other moves cannot matter ({kind}{skipped})",
                    self.role(state)
                )
            }
            SearchAction::Return(NodeValue::Mean { .. }) if path.is_empty() => {
                "root: done; the move with the best mean is played".into()
            }
            SearchAction::Return(worth) => format!("{name} {}", handed_back(worth)),
        }
    }
}

fn handed_back(worth: &NodeValue) -> String {
    match worth {
        NodeValue::Value(value, Bound::Upper) => {
            format!("returns {} (a bound: at most that)", number::plain(value))
        }
        NodeValue::Value(value, Bound::Lower) => {
            format!("returns {} (a bound: at least that)", number::plain(value))
        }
        NodeValue::Mean { .. } => format!("returns the mean, {}", number::worth(worth, 2)),
        _ => format!("returns {}", number::worth(worth, 2)),
    }
}
