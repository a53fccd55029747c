//! A game-tree search with room for every usual bug.
//!
//! A program may try moves in any order and break ties in any way, so a model never says which move is
//! played. It admits a set of them.

use crate::base::{Memo, Pacer, Stop, Watch};
use crate::examine::marking::search_size;
use crate::games::State;
use crate::games::tic_tac_toe::{Board, Cell, CellSet, Position, Rules, WIN};
use crate::search::Side;
use crate::strength::Formula;
use crate::strength::Strength;

/// A model passes over positions whose search could be larger. To the end of a game, that is 9 empty cells.
const LARGEST_SEARCH: u64 = 12_000;

/// The programs modelled use floats, so values this close may be ties to them. No mark depends on it.
const ROUNDING: f64 = 1e-9;

/// How a node gets its value from its children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    Maximum,
    Minimum,
    Mean,
    /// The mean of all the leaves below, so that a long line weighs more than a short one.
    LeafMean,
    /// The same, with the division forgotten.
    LeafSum,
}

/// How the root chooses its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Root {
    Maximum,
    Minimum,
    /// The maximum, or any move for which alpha-beta can hand back a bound equal to it.
    MaximumOrBound,
    /// The maximum, in the belief that the same side moves again.
    MovingTwice,
}

/// How a finished game is recognised and valued.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    True,
    /// A win is worth one more than the cells that it leaves empty.
    Hurried,
    /// A win is worth this much, less the plies from the root.
    Countdown(u32),
    /// Any win is good, whoever made it.
    Unsigned,
    /// A full board is a draw, even with a line on it.
    FullBoardFirst,
    /// Only these windows count.
    Only(Vec<CellSet>),
}

#[derive(Clone, Debug)]
pub(super) struct Model {
    pub root: Root,
    pub own: Pick,
    pub other: Pick,
    pub ending: Ending,
    pub depth: u32,
    /// How it rates a position where the depth runs out. With none, it goes by the score so far.
    pub strength: Option<Strength>,
}

/// A node's value for the side at the root, and how many leaves went into it.
#[derive(Clone, Copy, Debug)]
struct ModelValue {
    value: f64,
    leaves: f64,
}

/// A position, the side at the root, and the depth that is left.
type ModelNode = (Position, Side, u32);

/// A model at work on one game.
pub(super) struct FaultySearch<'a> {
    model: &'a Model,
    rules: Rules,
    formula: Option<Formula>,
    known: Memo<ModelNode, ModelValue>,
    pacer: Pacer,
}

impl<'a> FaultySearch<'a> {
    pub(super) fn new(model: &'a Model, rules: Rules, watch: &Watch) -> Self {
        Self {
            model,
            rules,
            formula: model
                .strength
                .as_ref()
                .map(|strength| State::TicTacToe(rules.into()).formula(strength)),
            known: Memo::new(64),
            pacer: watch.pacer(),
        }
    }

    /// The moves that a program with this search might play, or `None` if finding out would take long.
    pub(super) fn admits(&mut self, position: &Position) -> Result<Option<CellSet>, Stop> {
        let (side, empty) = (position.turn(), self.rules.empty(position));
        // Depth past the end is cut off so that all roots share their nodes, unless a value depends on it.
        let counts_plies: bool = matches!(self.model.ending, Ending::Countdown(_));
        let depth: u32 = if counts_plies {
            self.model.depth
        } else {
            self.model.depth.min(empty.len())
        };
        if search_size(empty.len(), depth) > LARGEST_SEARCH {
            return Ok(None);
        }
        let sign: f64 = if self.model.root == Root::Minimum {
            -1.0
        } else {
            1.0
        };
        let mut moves: Vec<(Cell, ModelNode, f64)> = Vec::new();
        for cell in empty.iter() {
            let mut after = position.after(cell);
            if self.model.root == Root::MovingTwice && !self.rules.is_over(&after) {
                after = Position::of(side, after.opponent(), after.mover());
            }
            let node: ModelNode = (after, side, depth - 1);
            moves.push((cell, node, sign * self.worth(node)?.value));
        }
        let best: f64 = moves
            .iter()
            .map(|(_, _, value)| *value)
            .fold(f64::MIN, f64::max);
        let mut admitted = CellSet::EMPTY;
        for (cell, node, value) in moves {
            let by_bound = self.model.root == Root::MaximumOrBound;
            if value >= best - ROUNDING
                || by_bound && self.can_return(node, best, &mut Vec::new())?
            {
                admitted = admitted.with(cell);
            }
        }
        Ok(Some(admitted))
    }

    fn worth(&mut self, node: ModelNode) -> Result<ModelValue, Stop> {
        if let Some(&worth) = self.known.get(&node) {
            return Ok(worth);
        }
        self.pacer.step()?;
        let worth = match self.leaf(node) {
            Some(value) => ModelValue { value, leaves: 1.0 },
            None => {
                let (position, side, _) = node;
                let children: Vec<ModelValue> = self
                    .children(node)
                    .map(|child| self.worth(child))
                    .collect::<Result<_, Stop>>()?;
                combine(
                    if position.turn() == side {
                        self.model.own
                    } else {
                        self.model.other
                    },
                    &children,
                )
            }
        };
        self.known.insert(node, worth);
        Ok(worth)
    }

    /// Whether, in some order of moves, fail-soft alpha-beta hands back exactly `alpha` from a node.
    ///
    /// A node that is worth less does so if one of its children can: on the opponent's turn that child,
    /// tried first, causes a cut, and on one's own turn it is the maximum.
    fn can_return(
        &mut self,
        node: ModelNode,
        alpha: f64,
        tried: &mut Vec<Position>,
    ) -> Result<bool, Stop> {
        let value: f64 = self.worth(node)?.value;
        if value >= alpha - ROUNDING {
            return Ok(value <= alpha + ROUNDING);
        }
        let Err(place) = tried.binary_search(&node.0) else {
            return Ok(false);
        };
        tried.insert(place, node.0);
        if self.leaf(node).is_none() {
            for child in self.children(node) {
                if self.can_return(child, alpha, tried)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn children(
        &self,
        (position, side, depth): ModelNode,
    ) -> impl Iterator<Item = ModelNode> + use<> {
        self.rules
            .empty(&position)
            .iter()
            .map(move |cell| (position.after(cell), side, depth - 1))
    }

    /// The value of a node at which the model stops.
    fn leaf(&self, (position, side, depth): ModelNode) -> Option<f64> {
        let (rules, ending) = (self.rules, &self.model.ending);
        let lines = |side: Side| match ending {
            Ending::Only(seen) => seen
                .iter()
                .filter(|line| line.is_within(position.marks(side)))
                .count() as i32,
            _ => rules.geometry().count_lines(position.marks(side)) as i32,
        };
        let (lead, empty): (i32, u32) = (
            lines(side) - lines(side.other()),
            rules.empty(&position).len(),
        );
        if lead != 0 && !rules.is_scoring() {
            return Some(f64::from(match ending {
                Ending::Unsigned => WIN,
                Ending::Hurried => lead.signum() * WIN * (1 + empty as i32),
                Ending::Countdown(from) => {
                    lead.signum() * WIN * (*from as i32 - (self.model.depth - depth) as i32)
                }
                Ending::FullBoardFirst if empty == 0 => 0,
                _ => lead.signum() * WIN,
            }));
        }
        (depth == 0 || empty == 0).then(|| match &self.formula {
            Some(formula) if empty > 0 => State::TicTacToe(Board { rules, position })
                .rate(formula, side)
                .to_f64(),
            _ => f64::from(lead * rules.k() as i32),
        })
    }
}

fn combine(pick: Pick, children: &[ModelValue]) -> ModelValue {
    let values = children.iter().map(|child| child.value);
    let leaves: f64 = children.iter().map(|child| child.leaves).sum();
    let value: f64 = match pick {
        Pick::Maximum => values.fold(f64::MIN, f64::max),
        Pick::Minimum => values.fold(f64::MAX, f64::min),
        Pick::Mean => values.sum::<f64>() / children.len() as f64,
        Pick::LeafMean => {
            children
                .iter()
                .map(|child| child.value * child.leaves)
                .sum::<f64>()
                / leaves
        }
        Pick::LeafSum => values.sum(),
    };
    ModelValue { value, leaves }
}
