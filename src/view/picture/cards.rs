//! What each node of a search says about itself.

use std::cmp::Ordering;

use super::asides::AsideMaker;
use super::figure::{Aside, AsideKind, Card, Shape, Status};
use super::request::Picture;
use super::{prose, thin, working};
use crate::base::{MAX_DIGITS, Value};
use crate::games::{Move, State};
use crate::player::{Algorithm, Node, NodeValue};
use crate::search::{Bound, Side};
use crate::view::narration::Narrator;
use crate::view::number;

pub(super) struct CardMaker<'a> {
    picture: &'a Picture<'a>,
    pub asides: AsideMaker<'a>,
    algorithm: Algorithm,
    /// The side that the values count for.
    max: Side,
    /// The level at which the search stops, which may lie below those drawn.
    pub horizon: usize,
    /// The decimals of a mean.
    places: usize,
}

impl<'a> CardMaker<'a> {
    pub(super) fn new(picture: &'a Picture<'a>) -> Self {
        let tree = picture.tree;
        let algorithm = tree.player.algorithm;
        let depth = if tree.root.state.uses_depth() {
            tree.player.plies(&tree.root.state)
        } else {
            u32::MAX
        };
        let children = tree.shown().children.iter();
        let means = children.filter_map(|(_, child)| child.worth.value());
        // Under `mcts` the visits pick the move, so close means need not be told apart.
        let places = match algorithm {
            Algorithm::Average => number::places_for(means),
            _ => 2,
        };
        Self {
            picture,
            asides: AsideMaker::new(picture),
            algorithm,
            max: tree.root.state.viewpoint(),
            horizon: (depth as usize).saturating_sub(tree.from.len()),
            places,
        }
    }

    /// A card with nothing yet of its place in the figure. `path` leads to it from the search's root.
    pub(super) fn card(&self, node: &Node, path: &[Move]) -> Card {
        let level = path.len() - self.picture.tree.from.len();
        let given = self.given(&node.state, level);
        let status = match node.worth {
            NodeValue::Value(_, Bound::Upper | Bound::Lower) => Status::Bound,
            NodeValue::Pruned => Status::Pruned,
            NodeValue::Unrated => Status::Unrated,
            _ => Status::Exact,
        };
        let shape = match given {
            Some(_) => Shape::Leaf,
            None => self.inner_shape(&node.state, level),
        };
        let value = match &given {
            Some(given) => self.written(given),
            None => self.value(&node.worth),
        };
        let mut asides = self.estimate(&node.state, shape);
        asides.extend(self.asides.of_any(node));
        if shape != Shape::Leaf {
            asides.extend(self.asides.window(node, path));
        }
        Card {
            parent: None,
            children: Vec::new(),
            level,
            state: node.state.clone(),
            choice: None,
            twins: Vec::new(),
            probability: String::new(),
            name: node.state.given_name().unwrap_or_default(),
            board: None,
            shape,
            status,
            value: prose::typeset(&value),
            given,
            on_best_line: false,
            asides,
            working: self.working(node, shape, level),
            is_searched_below: shape != Shape::Leaf && self.is_searched_below(node),
        }
    }

    /// The value of a leaf: its result, or its strength where the search stops.
    fn given(&self, state: &State, level: usize) -> Option<Value> {
        if let Some(for_x) = state.outcome() {
            let result = self.max.view(for_x);
            // On the scale of the means above it. A homework tree's leaves stay as they were typed.
            let is_reward = self.algorithm == Algorithm::Mcts && state.has_board();
            return Some(if is_reward { reward(&result) } else { result });
        }
        if level == self.horizon && self.algorithm.looks_ahead() {
            let formula = state.formula(&self.picture.tree.player.strength);
            return Some(state.rate(&formula, self.max));
        }
        None
    }

    fn value(&self, worth: &NodeValue) -> String {
        match worth {
            NodeValue::Pruned if self.picture.has_boards() => "pruned".into(),
            NodeValue::Pruned => String::new(),
            NodeValue::Unrated => "?".into(),
            NodeValue::Value(value, Bound::Exact) => self.written(value),
            NodeValue::Value(value, Bound::Upper) => format!("≤{}", self.written(value)),
            NodeValue::Value(value, Bound::Lower) => format!("≥{}", self.written(value)),
            NodeValue::Mean { mean, .. } | NodeValue::Sampled { mean, .. } => {
                mean.rounded(self.places)
            }
        }
    }

    /// A homework tree's numbers were typed, so they keep every digit.
    fn written(&self, value: &Value) -> String {
        if self.picture.has_boards() {
            number::plain(value)
        } else {
            value.decimal(MAX_DIGITS)
        }
    }

    /// A homework tree's own estimate for an inner node. Where the depth ends, it is the node's value.
    fn estimate(&self, state: &State, shape: Shape) -> Vec<Aside> {
        let Some(for_x) = state.estimate() else {
            return Vec::new();
        };
        let text = match shape {
            Shape::Leaf => "estimate".to_owned(),
            _ => format!("est. {}", self.written(&self.max.view(for_x))),
        };
        vec![Aside::new(AsideKind::Given, prose::typeset(&text))]
    }

    fn working(&self, node: &Node, shape: Shape, level: usize) -> Option<String> {
        match shape {
            _ if self.algorithm == Algorithm::Mcts => None,
            Shape::Chance => working::weighted_mean(node),
            Shape::Round if self.takes_the_mean(level) => working::mean(node),
            _ => None,
        }
    }

    fn is_searched_below(&self, node: &Node) -> bool {
        match node.worth {
            NodeValue::Pruned | NodeValue::Unrated => false,
            // A node's first playout adds no child to it.
            NodeValue::Sampled { .. } => thin::visits(&node.worth) > 1,
            _ => true,
        }
    }

    fn inner_shape(&self, state: &State, level: usize) -> Shape {
        if state.is_chance() {
            Shape::Chance
        } else if state.has_board() || self.takes_the_mean(level) {
            Shape::Round
        } else if state.turn() == self.max {
            Shape::Max
        } else {
            Shape::Min
        }
    }

    /// The search's root takes its best move, under `average` too.
    fn takes_the_mean(&self, level: usize) -> bool {
        self.algorithm == Algorithm::Average && self.picture.tree.from.len() + level > 0
    }

    /// What the margin says of the level of an inner card: `MIN` and `O to move`.
    pub(super) fn level_words(&self, card: &Card) -> Vec<String> {
        let state = &card.state;
        let is_by_chance = matches!(self.algorithm, Algorithm::Random | Algorithm::Mcts);
        let narrator = Narrator {
            algorithm: self.algorithm,
            max: self.max,
        };
        let mut words: Vec<String> = Vec::new();
        if state.is_chance() {
            words.push("chance".into());
        } else if self.takes_the_mean(card.level) {
            words.push("mean".into());
        } else if !(is_by_chance && state.has_board()) {
            words.push(narrator.role(state).to_string());
        }
        if state.has_board() {
            words.push(format!("{} to move", state.side_name(state.turn())));
        }
        words
    }

    /// The digits that any of these cards' values can need.
    pub(super) fn most_digits(&self, cards: &[Card]) -> usize {
        if self.picture.has_boards() {
            let lengths = cards.iter().map(|card| digits(&card.value));
            return lengths.max().unwrap_or(0);
        }
        // Judged by the leaves alone, so that a worksheet's sizes give nothing away.
        let length = |leaf: &Value| match self.algorithm {
            Algorithm::Average => leaf.rounded(2).len(),
            Algorithm::Mcts => "0.00".len(),
            _ => self.written(leaf).len(),
        };
        let leaves = self.picture.tree.shown().state.given_leaves();
        leaves.iter().map(length).max().unwrap_or(0)
    }
}

/// What `mcts` makes of a result: 1 for a win, 1/2 for a draw and 0 for a loss.
fn reward(result: &Value) -> Value {
    match result.cmp(&Value::default()) {
        Ordering::Greater => 1.into(),
        Ordering::Equal => Value::ratio(1, 2),
        Ordering::Less => 0.into(),
    }
}

/// The length of a number, without the sign of a bound.
fn digits(value: &str) -> usize {
    value
        .chars()
        .filter(|&character| character.is_ascii_digit() || matches!(character, '.' | '−'))
        .count()
}
