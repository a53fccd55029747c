//! A sentence for each step of a search, shared by the trace, the quiz and the pictures.

use super::number;
use crate::base::Value;
use crate::base::words::listed;
use crate::game::Move;
use crate::games::State;
use crate::player::{NodeValue, Origin, Role, SearchAction, SearchStep};
use crate::search::{Algorithm, Bound, Side};

/// A mean of more values than this is not written out.
const MAX_TERMS: usize = 6;

/// Tells the steps of one search.
#[derive(Clone, Copy)]
pub(crate) struct Narrator {
    pub algorithm: Algorithm,
    /// The side that the values count for.
    max: Side,
}

impl Narrator {
    pub(crate) fn new(algorithm: Algorithm, root: &State) -> Self {
        Self {
            algorithm,
            max: root.viewpoint(),
        }
    }

    pub(crate) fn role(self, state: &State) -> Role {
        Role::of(state, self.algorithm, self.max)
    }

    /// Whose turn it is: `O (MIN)` on a board, `MIN` in a tree, and only `O` where a search has no MAX or MIN.
    pub(crate) fn turn(self, state: &State) -> String {
        let side = state.mover_name();
        let has_roles = matches!(
            self.algorithm,
            Algorithm::Expectimax | Algorithm::Minimax | Algorithm::AlphaBeta | Algorithm::Perfect
        );
        if has_roles && !state.is_written_tree() {
            return format!("{side} ({})", self.role(state));
        }
        side.to_owned()
    }

    pub(crate) fn tell(self, step: &SearchStep) -> String {
        let name = step.state.node_name().unwrap_or_else(|| step.name.clone());
        match &step.action {
            SearchAction::Enter => format!("{name}: {}", self.entering(step)),
            SearchAction::Leaf(value) => format!("{name}: {}", leaf(&step.state, value)),
            SearchAction::Known(node_value) => {
                format!("{name}: searched below, {}", handed_back(node_value))
            }
            SearchAction::Hit(node_value, origin) => {
                format!(
                    "{name}: hit in the table, {}; {}",
                    stored_by(origin),
                    handed_back(node_value)
                )
            }
            SearchAction::Narrow if step.state.turn() == self.max => {
                format!("alpha rises to {}", number::limit(&step.window.alpha))
            }
            SearchAction::Narrow => format!("beta falls to {}", number::limit(&step.window.beta)),
            SearchAction::Cut(skipped) => self.cut(step, skipped),
            SearchAction::Return(NodeValue::Mean { .. })
                if step.path.is_empty() && !step.state.is_chance() =>
            {
                format!("{name}: done; the move with the best mean is played")
            }
            SearchAction::Return(node_value) if !self.role(&step.state).picks() => {
                format!("{name} returns {}", mean_worked_out(step, node_value))
            }
            SearchAction::Return(NodeValue::Value(value, _)) if step.is_exact_after_all => {
                let value = number::plain(value);
                format!("{name} returns {value} (all read, so exact)")
            }
            SearchAction::Return(node_value) => format!("{name} {}", handed_back(node_value)),
        }
    }

    fn entering(self, step: &SearchStep) -> String {
        if step.state.is_chance() {
            return self.entering_chance();
        }
        let turn = self.turn(&step.state);
        if self.algorithm == Algorithm::Expectimax && self.role(&step.state) == Role::Mean {
            return format!("{} to move, taken to be at random", step.state.mover_name());
        }
        if self.algorithm != Algorithm::AlphaBeta {
            return format!("{turn} to move");
        }
        format!("{turn} to move, {}", number::window(&step.window))
    }

    fn entering_chance(self) -> String {
        if self.algorithm == Algorithm::AlphaBeta {
            return "CHANCE, so each child starts with alpha -inf, beta +inf".into();
        }
        "CHANCE picks the move".into()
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

/// Where an entry of the table is from: `stored after a1 b1 c1`.
pub(crate) fn stored_by(origin: &Origin) -> String {
    let line = origin.names.join(" ");
    if origin.is_mirrored {
        format!("stored after {line} (turned or flipped)")
    } else {
        format!("stored after {line}")
    }
}

/// `the mean, (3 + 12) / 2 = 7.5`, or `the weighted mean, 1/2*8 + 1/2*24 = 16`.
fn mean_worked_out(step: &SearchStep, node_value: &NodeValue) -> String {
    let mean = number::node_value(node_value, 2);
    let is_short = (2..=MAX_TERMS).contains(&step.handed_back.len());
    let probabilities = step.state.written_probabilities();
    let moves = step.state.moves();
    let term = |(choice, value): &(Move, Value)| {
        let place = moves.binary_search(choice).unwrap_or(0);
        match probabilities.get(place) {
            Some(probability) => format!("{probability}*{}", operand(value)),
            None => operand(value),
        }
    };
    let sum = || Vec::from_iter(step.handed_back.iter().map(term)).join(" + ");
    match (step.state.is_chance(), is_short) {
        (true, true) => format!("the weighted mean, {} = {mean}", sum()),
        (true, false) => format!("the weighted mean, {mean}"),
        (false, true) => format!("the mean, ({}) / {} = {mean}", sum(), moves.len()),
        (false, false) => format!("the mean, {mean}"),
    }
}

fn operand(value: &Value) -> String {
    if value.is_negative() {
        format!("({})", number::plain(value))
    } else {
        number::plain(value)
    }
}

fn leaf(state: &State, value: &Value) -> String {
    let value = number::plain(value);
    match (!state.is_written_tree(), state.is_over()) {
        (true, true) => format!("game over, worth {value}"),
        (true, false) => format!("leaf, strength {value}"),
        (false, true) => format!("leaf {value}"),
        (false, false) => format!("the depth ends, estimate {value}"),
    }
}

fn skipped_moves(state: &State, skipped: &[Move]) -> String {
    let name = |&choice: &Move| {
        let node = state.after(choice).node_name();
        node.unwrap_or_else(|| state.name(choice))
    };
    let names: Vec<String> = skipped.iter().map(name).collect();
    // Bare numbers would read as values.
    let are_numbers = names
        .iter()
        .all(|name| name.starts_with(|first: char| first.is_ascii_digit()));
    let noun = match names.len() {
        _ if !are_numbers => "",
        1 if state.is_written_tree() => "node ",
        _ if state.is_written_tree() => "nodes ",
        1 => "move ",
        _ => "moves ",
    };
    match &names[..] {
        [first, _, _, .., last] => format!("{noun}{first} to {last}"),
        _ => format!("{noun}{}", listed(&names, "and")),
    }
}

fn handed_back(node_value: &NodeValue) -> String {
    match node_value {
        NodeValue::Value(value, Bound::Upper) => {
            format!("returns {} (a bound: at most that)", number::plain(value))
        }
        NodeValue::Value(value, Bound::Lower) => {
            format!("returns {} (a bound: at least that)", number::plain(value))
        }
        NodeValue::Mean { .. } => {
            format!("returns the mean, {}", number::node_value(node_value, 2))
        }
        _ => format!("returns {}", number::node_value(node_value, 2)),
    }
}
