//! A sentence for each step of a search, shared by the trace, the quiz and the pictures.

use super::account::SumStyle;
use super::number::PLACES;
use super::{account, number};
use crate::base::Value;
use crate::base::words::listed;
use crate::explain::{Horizon, NodeValue, Outside, SearchAction, SearchStep};
use crate::game::Move;
use crate::games::State;
use crate::player::Role;
use crate::search::{Algorithm, Limit, PartialMean, Side, Window};

const SUMS: SumStyle = SumStyle {
    max_terms: 6,
    places: PLACES,
    times: "*",
    subtracts: false,
};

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
        if account::has_roles(self.algorithm) && !state.is_written_tree() {
            return format!("{side} ({})", self.role(state));
        }
        side.to_owned()
    }

    pub(crate) fn tell(self, step: &SearchStep) -> String {
        let name = step.state.node_name().unwrap_or_else(|| step.name.clone());
        let mark = match step.horizon {
            Horizon::Past => format!(" ({})", account::QUIESCENCE),
            Horizon::Before | Horizon::At => String::new(),
        };
        match &step.action {
            SearchAction::Enter => format!("{name}{mark}: {}", self.entering(step)),
            SearchAction::Leaf(value) => format!("{name}{mark}: {}", leaf(&step.state, value)),
            SearchAction::Known(node_value) => {
                format!("{name}: searched below, {}", handed_back(node_value))
            }
            SearchAction::Hit(node_value, origin) => {
                format!(
                    "{name}: hit in the table, {}; {}",
                    account::stored_by(origin),
                    handed_back(node_value)
                )
            }
            SearchAction::StandPat(strength) => format!(
                "{} may stand pat on the strength, {}",
                step.state.mover_name(),
                number::plain(strength)
            ),
            SearchAction::Narrow if step.state.turn() == self.max => {
                format!("alpha rises to {}", number::limit(&step.window.alpha))
            }
            SearchAction::Narrow => format!("beta falls to {}", number::limit(&step.window.beta)),
            SearchAction::Cut(skipped) => self.cut(step, skipped),
            SearchAction::Return(NodeValue::Utilities(each)) => format!(
                "{name} returns {}, the greatest for {}",
                number::utilities(each),
                step.state.mover_name()
            ),
            SearchAction::Return(NodeValue::Mean { .. })
                if step.path.is_empty() && !step.state.is_chance() =>
            {
                format!("{name}: done; the move with the best mean is played")
            }
            SearchAction::Return(node_value)
                if !self.role(&step.state).picks()
                    && (!node_value.is_bound() || step.is_exact_after_all) =>
            {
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
        if step.bounds.is_some() {
            return format!("CHANCE, {}", number::window(&step.window));
        }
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
        let window = number::window(&step.window);
        if step.horizon == Horizon::At {
            return format!("{turn} to move, {window}; the depth ends, but not the captures");
        }
        format!("{turn} to move, {window}")
    }

    fn entering_chance(self) -> String {
        if self.algorithm == Algorithm::AlphaBeta {
            return "CHANCE, so each child starts with alpha -inf, beta +inf".into();
        }
        "CHANCE picks the move".into()
    }

    fn cut(self, step: &SearchStep, skipped: &[Move]) -> String {
        if let Some(mean) = step.partial_mean() {
            return format!(
                "cut: {}, so the other outcomes cannot matter ({})",
                bound_on_mean(&mean, &step.window),
                skipped_moves(&step.state, skipped)
            );
        }
        let Window { alpha, beta } = &step.window;
        let is_upper = step.state.turn() != self.max;
        let (value, limit) = if is_upper {
            (beta, alpha)
        } else {
            (alpha, beta)
        };
        let reason = account::comparison(&Outside {
            value: value.clone(),
            is_upper,
            limit,
        });
        format!(
            "cut: {reason}, so {}'s other moves cannot matter ({})",
            self.role(&step.state),
            skipped_moves(&step.state, skipped)
        )
    }
}

/// `the mean, (3 + 12) / 2 = 7.5`, or `the weighted mean, 1/2*8 + 1/2*24 = 16`.
fn mean_worked_out(step: &SearchStep, node_value: &NodeValue) -> String {
    let working = step.working(node_value);
    let kind = if working.is_weighted {
        "weighted mean"
    } else {
        "mean"
    };
    let mean = match node_value {
        NodeValue::Value(mean, _) => number::plain(mean),
        _ => number::node_value(node_value, 2),
    };
    match account::terms(&working, SUMS) {
        Some(terms) => format!("the {kind}, {terms} = {mean}"),
        None => format!("the {kind}, {mean}"),
    }
}

/// `at most 1 + 1/2*10 = 6 <= alpha 7`: the sum so far, and the rest at their bound.
fn bound_on_mean(mean: &PartialMean, window: &Window) -> String {
    let is_upper = Limit::At(mean.if_the_rest_are(&mean.bounds.high)) <= window.alpha;
    let (words, leaf, limit) = if is_upper {
        ("at most", &mean.bounds.high, &window.alpha)
    } else {
        ("at least", &mean.bounds.low, &window.beta)
    };
    let comparison = account::comparison(&Outside {
        value: Limit::At(mean.if_the_rest_are(leaf)),
        is_upper,
        limit,
    });
    let sum = number::plain(&mean.sum);
    let leaf = number::factor(leaf);
    format!("{words} {sum} + {}*{leaf} = {comparison}", mean.rest)
}

fn leaf(state: &State, value: &Value) -> String {
    let value = number::unusual_leaf(state).unwrap_or_else(|| number::plain(value));
    match (!state.is_written_tree(), state.is_over()) {
        (true, true) => format!("game over, worth {value}"),
        (true, false) => format!("leaf, strength {value}"),
        (false, true) => format!("leaf {value}"),
        (false, false) => format!("the depth ends, estimate {value}"),
    }
}

fn skipped_moves(state: &State, skipped: &[Move]) -> String {
    let name = |&choice: &Move| account::child_name(state, choice);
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
    let written = number::node_value(node_value, 2);
    match (node_value, account::bound(node_value)) {
        (NodeValue::Value(value, _), Some(bound)) => {
            format!("returns {} (a bound: {bound} that)", number::plain(value))
        }
        (NodeValue::Mean { .. }, _) => format!("returns the mean, {written}"),
        _ => format!("returns {written}"),
    }
}
