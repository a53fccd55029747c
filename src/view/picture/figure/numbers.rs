//! How the numbers of one figure are written, and how much room they need.

use super::{Card, prose};
use crate::base::{MAX_DIGITS, Value};
use crate::explain::{NodeValue, Tree};
use crate::games::State;
use crate::search::{Algorithm, Bound, Limit};
use crate::view::number;

pub(super) struct Numbers {
    algorithm: Algorithm,
    /// The decimals that tell the best mean from the next best.
    places: usize,
    /// A board has none.
    typed: Option<TypedNumbers>,
}

/// What can be told of a homework tree's values before any search.
#[derive(Default)]
struct TypedNumbers {
    /// Its leaves and its estimates.
    values: Vec<Value>,
    /// The most decimals that one of them has.
    decimals: usize,
    has_chance: bool,
}

impl TypedNumbers {
    fn gather(&mut self, state: &State) {
        for value in state.outcome().into_iter().chain(state.estimate()) {
            let written = value.decimal(MAX_DIGITS);
            let (_, decimals) = written.split_once('.').unwrap_or_default();
            self.decimals = self.decimals.max(decimals.len());
            self.values.push(value);
        }
        self.has_chance |= state.is_chance();
        for choice in state.moves() {
            self.gather(&state.after(choice));
        }
    }
}

impl Numbers {
    pub(super) fn new(tree: &Tree) -> Self {
        let algorithm = tree.player.algorithm;
        let top = tree.shown();
        let values = top
            .children
            .iter()
            .filter_map(|(_, child)| child.value.number());
        // Under `mcts` the visits pick the move, so close means need not be told apart.
        let places = match algorithm {
            Algorithm::Mcts => 2,
            _ => number::places_for(values),
        };
        let typed = (top.state.is_written_tree()).then(|| {
            let mut typed = TypedNumbers::default();
            typed.gather(&top.state);
            typed
        });
        Self {
            algorithm,
            places,
            typed,
        }
    }

    /// A homework tree's numbers were typed, so they keep every digit. Only a mean is rounded.
    pub(super) fn value(&self, value: &Value) -> String {
        let written = match &self.typed {
            Some(typed) => value.decimal(typed.decimals.max(self.places)),
            None if self.algorithm == Algorithm::Expectimax => value.decimal(self.places),
            None => number::plain(value),
        };
        prose::typeset(&written)
    }

    /// Alpha or beta.
    pub(super) fn limit(&self, limit: &Limit) -> String {
        match limit {
            Limit::At(value) => self.value(value),
            infinite => prose::typeset(&number::limit(infinite)),
        }
    }

    /// What the badge of an inner node says.
    pub(super) fn node_value(&self, node_value: &NodeValue) -> String {
        match node_value {
            NodeValue::Pruned if self.typed.is_none() => "pruned".into(),
            NodeValue::Pruned => String::new(),
            NodeValue::Utilities(each) => prose::typeset(&number::utilities(each)),
            NodeValue::Unrated => "?".into(),
            NodeValue::Value(value, Bound::Exact) => self.value(value),
            NodeValue::Value(value, Bound::Upper) => format!("≤{}", self.value(value)),
            NodeValue::Value(value, Bound::Lower) => format!("≥{}", self.value(value)),
            NodeValue::Mean { mean, .. } | NodeValue::Sampled { mean, .. } => {
                prose::typeset(&mean.rounded(self.places))
            }
        }
    }

    /// The digits that any of these cards' values can need.
    pub(super) fn most_digits(&self, cards: &[Card]) -> usize {
        let Some(typed) = &self.typed else {
            return cards
                .iter()
                .map(|card| digits(&card.value))
                .max()
                .unwrap_or(0);
        };
        let unusual = cards
            .iter()
            .filter_map(|card| number::unusual_leaf(&card.state));
        let unusual = unusual.map(|leaf| leaf.chars().count()).max();
        // Judged by what was typed, so that a worksheet's sizes give nothing away.
        let has_means = typed.has_chance || self.algorithm == Algorithm::Expectimax;
        let length = |value: &Value| match self.algorithm {
            Algorithm::Average => value.rounded(2).len(),
            Algorithm::Mcts => "0.00".len(),
            _ if has_means => value.rounded(typed.decimals.max(2)).len(),
            _ => value.decimal(typed.decimals).len(),
        };
        // Where the leaves are not drawn, the lists of utilities above them still need room.
        let drawn = cards.iter().filter(|card| card.state.has_many_players());
        let lists = drawn.map(|card| card.value.chars().count()).max();
        typed
            .values
            .iter()
            .map(length)
            .chain(unusual)
            .chain(lists)
            .max()
            .unwrap_or(0)
    }
}

/// The length of a number, without the sign of a bound.
fn digits(value: &str) -> usize {
    value
        .chars()
        .filter(|&character| character.is_ascii_digit() || matches!(character, '.' | '−'))
        .count()
}
