//! Runs a [`Model`].
//!
//! A program may try moves in any order and break ties in any way, so this never says which move is
//! played. It admits a set of them.

use rustc_hash::FxHashSet;

use super::Cause;
use super::model::{DrawValue, Model, Pick, RootChoice, WinValue};
use super::suspect::{Admitted, Imitation, Suspect};
use crate::base::{Memo, Pacer, Stop};
use crate::game::Move;
use crate::games::State;
use crate::search::Side;

/// A position whose search could be larger is passed over. To the end of a game, that is 9 plies.
const MAX_SEARCH_SIZE: u64 = 12_000;

/// The programs modelled use floats, so values this close may be ties to them. No mark depends on it.
const NOISE: f64 = 1e-9;

pub(crate) fn suspect(cause: Cause, model: Model) -> Suspect {
    let search = FaultySearch { model, known: None };
    Suspect {
        cause,
        imitation: Box::new(search),
    }
}

/// A suspect for the model, and one for its twin that prefers a sooner win.
pub(crate) fn each_form(cause: &Cause, model: Model) -> Vec<Suspect> {
    let models = model.and_preferring_sooner_wins().into_iter();
    models.map(|model| suspect(cause.clone(), model)).collect()
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct ModelNode {
    state: State,
    /// The side at the root.
    me: Side,
    depth_left: u32,
}

/// A node's value for the side at the root, and how many leaves went into it.
#[derive(Clone, Copy)]
struct ModelValue {
    value: f64,
    leaves: f64,
}

struct FaultySearch {
    model: Model,
    /// Made when first needed, since hundreds of suspects wait their turn.
    known: Option<Memo<ModelNode, ModelValue>>,
}

impl Imitation for FaultySearch {
    fn admits(&mut self, state: &State, pacer: &mut Pacer) -> Result<Option<Admitted>, Stop> {
        let model = &self.model;
        if model.sizes.estimate(state, model.depth) > MAX_SEARCH_SIZE {
            return Ok(None);
        }
        // Depth past the end is cut off so that all roots share their nodes, unless a value depends on it.
        let depth = match model.win_value {
            WinValue::Countdown(_) => model.depth,
            _ => model.depth.min(state.plies_left()),
        };
        let root = model.root;
        let sign = if root == RootChoice::Minimum {
            -1.0
        } else {
            1.0
        };
        let mut children: Vec<(Move, ModelNode, f64)> = Vec::new();
        for choice in state.moves() {
            let child = ModelNode {
                state: self.model.rulebook.after_root_move(state, choice),
                me: state.turn(),
                depth_left: depth - 1,
            };
            let value = self.value(&child, pacer)?.value;
            children.push((choice, child, sign * self.rounded(value)));
        }
        let best = children
            .iter()
            .map(|(_, _, value)| *value)
            .fold(f64::MIN, f64::max);

        if let RootChoice::AboveZero {
            takes_zero,
            has_default,
        } = root
        {
            let needed = if takes_zero { -NOISE } else { NOISE };
            if best < needed {
                let admitted = if has_default {
                    Admitted::ItsDefault
                } else {
                    Admitted::AnyOf(state.moves())
                };
                return Ok(Some(admitted));
            }
        }
        let mut admitted = Vec::new();
        for (choice, child, value) in children {
            let may_look_tied = root == RootChoice::MaximumOrBound;
            if value >= best - NOISE
                || (may_look_tied
                    && self.can_return(&child, best, &mut FxHashSet::default(), pacer)?)
            {
                admitted.push(choice);
            }
        }
        Ok(Some(Admitted::AnyOf(admitted)))
    }
}

impl FaultySearch {
    fn value(&mut self, node: &ModelNode, pacer: &mut Pacer) -> Result<ModelValue, Stop> {
        if let Some(value) = self.leaf_value(node) {
            return Ok(ModelValue { value, leaves: 1.0 });
        }
        if let Some(&known) = self.known().get(node) {
            return Ok(known);
        }
        pacer.step()?;
        let mut children = Vec::new();
        for child in self.children(node) {
            children.push(self.value(&child, pacer)?);
        }
        let pick = if node.state.turn() == node.me {
            self.model.own
        } else {
            self.model.other
        };
        let mut combined = combine(pick, &children);
        if self
            .model
            .rounding
            .is_some_and(|rounding| rounding.is_at_every_level)
        {
            combined.value = self.rounded(combined.value);
        }
        self.known().insert(node.clone(), combined);
        Ok(combined)
    }

    fn known(&mut self) -> &mut Memo<ModelNode, ModelValue> {
        self.known.get_or_insert_with(|| Memo::new(64))
    }

    fn rounded(&self, value: f64) -> f64 {
        match self.model.rounding {
            Some(_) if (value - value.round()).abs() < NOISE => value.round(),
            Some(rounding) => (rounding.round)(value),
            None => value,
        }
    }

    /// Whether, in some order of moves, fail-soft alpha-beta hands back exactly `alpha` from a node.
    ///
    /// A node that is worth less does so if one of its children can: on the opponent's turn that child,
    /// tried first, causes a cut, and on one's own turn it is the maximum.
    fn can_return(
        &mut self,
        node: &ModelNode,
        alpha: f64,
        tried: &mut FxHashSet<ModelNode>,
        pacer: &mut Pacer,
    ) -> Result<bool, Stop> {
        let value = self.value(node, pacer)?.value;
        if value >= alpha - NOISE {
            return Ok(value <= alpha + NOISE);
        }
        if self.leaf_value(node).is_some() || !tried.insert(node.clone()) {
            return Ok(false);
        }
        for child in self.children(node) {
            if self.can_return(&child, alpha, tried, pacer)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn children(&self, node: &ModelNode) -> Vec<ModelNode> {
        let child = |choice: Move| ModelNode {
            state: node.state.after(choice),
            me: node.me,
            depth_left: node.depth_left - 1,
        };
        self.model
            .rulebook
            .moves(&node.state)
            .into_iter()
            .map(child)
            .collect()
    }

    /// The value of a node at which the search stops.
    fn leaf_value(&self, node: &ModelNode) -> Option<f64> {
        let model = &self.model;
        let is_last_ply = node.depth_left == 0;
        let Some(result) = model.rulebook.result(&node.state, node.me, is_last_ply) else {
            return is_last_ply.then(|| (model.rating)(&node.state, node.me));
        };
        if model.rates_endings {
            return Some((model.rating)(&node.state, node.me));
        }
        let Some(win) = model.win else {
            return Some(result);
        };
        let result = match model.draw_value {
            _ if result != 0.0 => result,
            DrawValue::Zero => 0.0,
            DrawValue::Win => win,
            DrawValue::WinFor(side) if side == node.me => win,
            DrawValue::Loss | DrawValue::WinFor(_) => -win,
        };
        Some(match model.win_value {
            WinValue::Alike => result,
            WinValue::Unsigned => result.abs(),
            WinValue::SoonerIsBetter => result * f64::from(1 + node.depth_left),
            WinValue::Countdown(from) => {
                result * (f64::from(from) - f64::from(model.depth - node.depth_left))
            }
        })
    }
}

fn combine(pick: Pick, children: &[ModelValue]) -> ModelValue {
    let values = children.iter().map(|child| child.value);
    let leaves: f64 = children.iter().map(|child| child.leaves).sum();
    let value = match pick {
        Pick::Maximum => values.fold(f64::MIN, f64::max),
        Pick::Minimum => values.fold(f64::MAX, f64::min),
        Pick::MaximumFromZero => values.fold(0.0, f64::max),
        Pick::MinimumFromZero => values.fold(0.0, f64::min),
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
