//! A sentence for each step of a search, shared by the trace, the quiz and the pictures.

use super::number;
use crate::base::Value;
use crate::base::words::listed;
use crate::games::{Move, State};
use crate::player::{NodeValue, SearchAction, SearchStep};
use crate::search::{Algorithm, Bound, Side};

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

    /// Whose turn it is: `O (MIN)` on a board, `MIN` in a tree, and only `O` where a search has no MAX or MIN.
    pub(crate) fn turn(self, state: &State) -> String {
        let side = state.mover_name();
        let has_roles = matches!(
            self.algorithm,
            Algorithm::Minimax | Algorithm::AlphaBeta | Algorithm::Perfect
        );
        if has_roles && state.has_board() {
            return format!("{side} ({})", self.role(state));
        }
        side.to_owned()
    }

    pub(crate) fn tell(self, step: &SearchStep) -> String {
        let name = &step.name;
        match &step.action {
            SearchAction::Enter => format!("{name}: {}", self.entering(step)),
            SearchAction::Leaf(value) => format!("{name}: {}", leaf(&step.state, value)),
            SearchAction::Skim(worth) => format!("{name}: searched below, {}", handed_back(worth)),
            SearchAction::Narrow if step.state.turn() == self.max => {
                format!("alpha rises to {}", number::limit(&step.window.alpha))
            }
            SearchAction::Narrow => format!("beta falls to {}", number::limit(&step.window.beta)),
            SearchAction::Cut(skipped) => self.cut(step, skipped),
            SearchAction::Return(NodeValue::Mean { .. }) if step.path.is_empty() => {
                format!("{name}: done; the move with the best mean is played")
            }
            SearchAction::Return(worth) => format!("{name} {}", handed_back(worth)),
        }
    }

    fn entering(self, step: &SearchStep) -> String {
        let turn = self.turn(&step.state);
        if self.algorithm != Algorithm::AlphaBeta {
            return format!("{turn} to move");
        }
        let alpha = number::limit(&step.window.alpha);
        let beta = number::limit(&step.window.beta);
        format!("{turn} to move, alpha {alpha}, beta {beta}")
    }

    fn cut(self, step: &SearchStep, skipped: &[Move]) -> String {
        let alpha = number::limit(&step.window.alpha);
        let beta = number::limit(&step.window.beta);
        let reason = if step.state.turn() == self.max {
            format!("{alpha} >= beta {beta}")
        } else {
            format!("{beta} <= alpha {alpha}")
        };
        format!(
            "cut: {reason}, so {}'s other moves cannot matter ({})",
            self.role(&step.state),
            skipped_moves(&step.state, skipped)
        )
    }
}

fn leaf(state: &State, value: &Value) -> String {
    let value = number::plain(value);
    match (state.has_board(), state.is_over()) {
        (true, true) => format!("game over, worth {value}"),
        (true, false) => format!("leaf, strength {value}"),
        (false, true) => format!("leaf {value}"),
        (false, false) => format!("the depth ends, estimate {value}"),
    }
}

fn skipped_moves(state: &State, skipped: &[Move]) -> String {
    let names = state.names(skipped);
    // Bare numbers would read as values.
    let are_numbers = names.iter().all(|name| name.parse::<u32>().is_ok());
    let noun = match names.len() {
        _ if !are_numbers => "",
        1 => "move ",
        _ => "moves ",
    };
    match &names[..] {
        [first, _, _, .., last] => format!("{noun}{first} to {last}"),
        _ => format!("{noun}{}", listed(&names, "and")),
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
