//! From a search's tree to the figure of it. All that a worksheet leaves out is left out here.

use super::figure::{Card, Figure, Shape, Status};
use super::thin::{self, Branch};
use super::{Picture, prose};
use crate::base::words::counted;
use crate::base::{MAX_DIGITS, Value};
use crate::command::Inner;
use crate::games::tree::Subtree;
use crate::games::{Move, State};
use crate::player::{Algorithm, Node, NodeValue};
use crate::search::{Bound, Side};
use crate::view::narration::Narrator;
use crate::view::number;

/// A board's tree of up to this many nodes may be the key to a worksheet, so it is drawn whole as well.
const MAX_IN_A_KEY: usize = 100;

/// The figure would have more cards than were allowed.
pub(super) struct TooMany;

/// What is drawn of the branches that the search never entered.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Unsearched {
    /// Their first node.
    Stumps,
    /// All of them, so that the tree's outline says nothing about the search.
    Whole,
}

pub(super) fn figure(picture: &Picture<'_>, most: usize) -> Result<Figure, TooMany> {
    let sketch =
        |unsearched: Unsearched, most: usize| Sketch::new(picture, unsearched, most).finish();
    if picture.inner == Inner::Blank || picture.tree.root.state.board().is_none() {
        sketch(Unsearched::Whole, most)
    } else if picture.thinning.top.is_some() {
        sketch(Unsearched::Stumps, most)
    } else {
        sketch(Unsearched::Whole, most.min(MAX_IN_A_KEY))
            .or_else(|TooMany| sketch(Unsearched::Stumps, most))
    }
}

/// A figure in the making.
struct Sketch<'a> {
    picture: &'a Picture<'a>,
    unsearched: Unsearched,
    most: usize,
    algorithm: Algorithm,
    /// The side that the values count for.
    max: Side,
    /// The level at which the search stops, which may lie below those drawn.
    horizon: usize,
    /// The decimals of a mean.
    places: usize,
    figure: Figure,
}

impl<'a> Sketch<'a> {
    fn new(picture: &'a Picture<'a>, unsearched: Unsearched, most: usize) -> Self {
        let (player, root) = (&picture.tree.player, &picture.tree.root);
        let horizon = if root.state.board().is_some() {
            player.plies(&root.state)
        } else {
            u32::MAX
        };
        let means = picture
            .tree
            .shown()
            .children
            .iter()
            .filter_map(|(_, child)| child.worth.value());
        Self {
            picture,
            unsearched,
            most,
            algorithm: player.algorithm,
            max: root.state.viewpoint(),
            horizon: (horizon as usize).saturating_sub(picture.tree.from.len()),
            // Under `mcts` the visits pick the move, so close means need not be told apart.
            places: if player.algorithm == Algorithm::Average {
                number::places_for(means)
            } else {
                2
            },
            figure: Figure {
                cards: Vec::new(),
                levels: Vec::new(),
                digits: 0,
            },
        }
    }

    fn finish(mut self) -> Result<Figure, TooMany> {
        let top = self.picture.tree.shown();
        let mut card = self.card(top, 0);
        card.on_best_line = top.best.is_some() && card.status != Status::Bound;
        self.add(top, card)?;
        self.figure.digits = match &top.state {
            State::Tree(tree_state) => most_digits(&tree_state.subtree, self.algorithm),
            State::Board(_) => self
                .figure
                .cards
                .iter()
                .map(|card| digits(&card.value))
                .max()
                .unwrap_or(0),
            _ => todo!(),
        };
        if self.picture.inner == Inner::Blank {
            let algorithm = self.algorithm;
            self.figure
                .cards
                .iter_mut()
                .for_each(|card| rub_out(card, algorithm));
        }
        Ok(self.figure)
    }

    /// Adds the card of `node`, and then those of all that is drawn below it.
    fn add(&mut self, node: &Node, card: Card) -> Result<(), TooMany> {
        let (index, level) = (self.figure.cards.len(), card.level);
        if index == self.most {
            return Err(TooMany);
        }
        // Below a bound the search never learnt which move is best.
        let best = node
            .best
            .filter(|_| card.on_best_line && card.status != Status::Bound);
        self.label_level(&node.state, &card);
        self.figure.cards.push(card);

        let reshaped = self.reshaped(node, level);
        let node = reshaped.as_ref().unwrap_or(node);
        let branches = thin::branches(self.picture, node);
        if self.picture.thinning.top.is_some() && !branches.is_empty() {
            let drawn: usize = branches.iter().map(|branch| 1 + branch.twins.len()).sum();
            self.figure.cards[index].asides.push(format!(
                "{drawn} of {}",
                counted(node.children.len(), "move")
            ));
        }
        for branch in branches {
            let card = Card {
                parent: Some(index),
                choice: Some(branch.choice),
                name: self.name(&node.state, &branch, level),
                on_best_line: branch.stands_for(best),
                twins: branch.twins,
                ..self.card(branch.node, level + 1)
            };
            let child = self.figure.cards.len();
            self.figure.cards[index].children.push(child);
            self.add(branch.node, card)?;
        }
        Ok(())
    }

    /// The node with other children than the search gave it, if other ones are to be drawn.
    fn reshaped(&self, node: &Node, level: usize) -> Option<Node> {
        if level >= self.horizon.min(self.picture.tree.levels as usize) {
            // The best move's replies may go one level further, which would give that move away.
            let is_worksheet = self.picture.inner == Inner::Blank;
            return is_worksheet.then(|| Node::bare(node.state.clone(), node.worth.clone()));
        }
        if self.unsearched == Unsearched::Stumps || !node.children.is_empty() {
            return None;
        }
        let worth = if node.worth == NodeValue::Pruned {
            NodeValue::Pruned
        } else {
            NodeValue::Unrated
        };
        let child = |choice: Move| (choice, Node::bare(node.state.after(choice), worth.clone()));
        Some(Node {
            children: node.state.moves().into_iter().map(child).collect(),
            ..node.clone()
        })
    }

    /// A card with all that the node says about itself, and nothing yet of its place in the tree.
    fn card(&self, node: &Node, level: usize) -> Card {
        let given = self.given(&node.state, level);
        let status = match node.worth {
            NodeValue::Value(_, Bound::Upper | Bound::Lower) => Status::Bound,
            NodeValue::Pruned => Status::Pruned,
            NodeValue::Unrated => Status::Unrated,
            _ => Status::Exact,
        };
        let visits = (self.algorithm == Algorithm::Mcts)
            .then(|| counted(thin::visits(&node.worth), "visit"));
        Card {
            parent: None,
            children: Vec::new(),
            level,
            choice: None,
            twins: Vec::new(),
            name: String::new(),
            board: node.state.board().copied(),
            shape: if given.is_some() {
                Shape::Leaf
            } else {
                self.inner_shape(&node.state, level)
            },
            status,
            value: prose::typeset(&self.value(node, given.as_ref())),
            given,
            on_best_line: false,
            asides: visits.into_iter().collect(),
        }
    }

    /// The value of a leaf: its result, or its strength where the search stops.
    fn given(&self, state: &State, level: usize) -> Option<Value> {
        let is_rated = level == self.horizon && self.algorithm.looks_ahead();
        let strength = || state.rate(&state.formula(&self.picture.tree.player.strength), self.max);
        let result = state.outcome().map(|for_x| self.max.view(for_x));
        match (state, self.algorithm) {
            // On the scale of the means above it. A homework tree's leaves stay as they were typed.
            (State::Board(_), Algorithm::Mcts) => result.as_ref().map(reward),
            _ => result.or_else(|| is_rated.then(strength)),
        }
    }

    fn value(&self, node: &Node, given: Option<&Value>) -> String {
        let is_board = node.state.board().is_some();
        // A homework tree's numbers were typed, so they keep every digit.
        let written = |value: &Value| {
            if is_board {
                number::plain(value)
            } else {
                value.decimal(MAX_DIGITS)
            }
        };
        match (&node.worth, given) {
            (NodeValue::Pruned, _) if self.unsearched == Unsearched::Stumps => "pruned".into(),
            (_, Some(given)) => written(given),
            (NodeValue::Pruned, None) if is_board => "pruned".into(),
            (NodeValue::Pruned, None) => String::new(),
            (NodeValue::Unrated, None) => "?".into(),
            (NodeValue::Value(value, Bound::Exact), None) => written(value),
            (NodeValue::Value(value, Bound::Upper), None) => format!("≤{}", written(value)),
            (NodeValue::Value(value, Bound::Lower), None) => format!("≥{}", written(value)),
            (NodeValue::Mean { mean, .. } | NodeValue::Sampled { mean, .. }, None) => {
                mean.rounded(self.places)
            }
        }
    }

    fn inner_shape(&self, state: &State, level: usize) -> Shape {
        match state {
            State::Board(_) => Shape::Round,
            State::Tree(_) if self.takes_the_mean(level) => Shape::Round,
            State::Tree(_) if state.turn() == self.max => Shape::Max,
            State::Tree(_) => Shape::Min,
            _ => todo!(),
        }
    }

    /// The search's root takes its best move, under `average` too.
    fn takes_the_mean(&self, level: usize) -> bool {
        self.algorithm == Algorithm::Average && self.picture.tree.from.len() + level > 0
    }

    fn name(&self, state: &State, branch: &Branch<'_>, level: usize) -> String {
        let name = state.name(branch.choice);
        match state {
            State::Board(_) if branch.twins.is_empty() => name,
            State::Board(_) => format!("{name} ×{}", 1 + branch.twins.len()),
            // Further down, a number beside each leaf would only be taken for a value.
            State::Tree(_) if level > 0 && self.picture.thinning.top.is_none() => String::new(),
            State::Tree(_) => format!("move {name}"),
            _ => todo!(),
        }
    }

    /// A level is one of leaves until a card on it proves otherwise.
    fn label_level(&mut self, state: &State, card: &Card) {
        if card.level == self.figure.levels.len() {
            self.figure.levels.push(vec!["leaves".into()]);
        }
        if card.shape == Shape::Leaf {
            return;
        }
        let turn = state.board().map(|_| format!("{} to move", state.turn()));
        let role = match self.algorithm {
            _ if self.takes_the_mean(card.level) => Some("mean"),
            Algorithm::Random | Algorithm::Mcts if turn.is_some() => None,
            algorithm => Some(
                Narrator {
                    algorithm,
                    max: self.max,
                }
                .role(state),
            ),
        };
        self.figure.levels[card.level] = role.map(String::from).into_iter().chain(turn).collect();
    }
}

/// What `mcts` makes of a result: 1 for a win, 1/2 for a draw and 0 for a loss.
fn reward(result: &Value) -> Value {
    Value::ratio(result.cmp(&Value::default()) as i32 + 1, 2)
}

/// The length of a number, without the sign of a bound.
fn digits(value: &str) -> usize {
    value
        .chars()
        .filter(|&character| character.is_ascii_digit() || matches!(character, '.' | '−'))
        .count()
}

/// The digits that any value in a homework tree can need, judged by its leaves alone.
fn most_digits(subtree: &Subtree, algorithm: Algorithm) -> usize {
    match (subtree, algorithm) {
        (Subtree::Leaf(value), Algorithm::Average) => value.rounded(2).len(),
        (Subtree::Leaf(_), Algorithm::Mcts) => "0.00".len(),
        (Subtree::Leaf(value), _) => value.decimal(MAX_DIGITS).len(),
        (Subtree::Fork(branches), _) => branches
            .iter()
            .map(|branch| most_digits(branch, algorithm))
            .max()
            .unwrap_or(0),
    }
}

/// Leaves only what is known before the search.
fn rub_out(card: &mut Card, algorithm: Algorithm) {
    card.on_best_line = false;
    card.asides = if algorithm == Algorithm::Mcts {
        vec!["___ visits".into()]
    } else {
        Vec::new()
    };
    if card.given.is_some() {
        card.status = Status::Exact;
    } else {
        (card.status, card.value) = (Status::Blank, String::new());
    }
}
