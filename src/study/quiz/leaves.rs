//! The leaves that a question is about, and the ways to name them.

use std::collections::BTreeSet;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::Value;
use crate::explain::SearchStep;
use crate::games::State;
use crate::games::WrittenTree;
use crate::search::Side;
use crate::strength::{Formula, Strength};

/// More values than this do not fit under a board.
pub(super) const MAX_LEAVES_GIVEN: usize = 100;

/// What alpha-beta does with a leaf.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Evaluated,
    Pruned,
}

/// A node of a homework tree where a search ends.
#[derive(Clone, Debug)]
pub(crate) struct Leaf {
    pub name: String,
    pub value: Value,
}

/// The leaves of a homework tree that meet one fate.
#[derive(Clone, Debug)]
pub(crate) struct LeafChoice {
    pub fate: Fate,
    /// Every leaf, from left to right.
    all: Vec<Leaf>,
    /// The places in `all` of those that meet the fate.
    chosen: BTreeSet<usize>,
    /// For each node's path, and its name in lower case, the places of the leaves below it.
    below: FxHashMap<String, Range<usize>>,
}

impl LeafChoice {
    /// `steps` are those of alpha-beta from `root` to `depth`.
    pub(super) fn new(fate: Fate, root: &State, depth: u32, steps: &[SearchStep]) -> Self {
        let mut choice = Self {
            fate,
            all: Vec::new(),
            chosen: BTreeSet::new(),
            below: FxHashMap::default(),
        };
        choice.add(root, depth, &root.formula(&Strength::Basic));
        let evaluated: FxHashSet<String> = steps
            .iter()
            .filter(|step| step.leaf_value().is_some())
            .filter_map(|step| step.state.node_name())
            .collect();
        for (place, leaf) in choice.all.iter().enumerate() {
            if evaluated.contains(&leaf.name) == (fate == Fate::Evaluated) {
                choice.chosen.insert(place);
            }
        }
        choice
    }

    fn add(&mut self, node: &State, depth: u32, formula: &Formula) {
        let first = self.all.len();
        if depth == 0 || node.is_over() {
            self.all.push(Leaf {
                name: node.node_name().unwrap_or_default(),
                value: node.rate(formula, Side::X),
            });
        } else {
            for choice in node.moves() {
                self.add(&node.after(choice), depth - 1, formula);
            }
        }
        let path = node.written_tree().map(WrittenTree::node_path);
        for word in [path, node.given_name()].into_iter().flatten() {
            self.below
                .insert(word.to_lowercase(), first..self.all.len());
        }
    }

    pub(crate) fn leaves(&self) -> impl Iterator<Item = &Leaf> {
        self.chosen.iter().map(|&place| &self.all[place])
    }

    pub(super) fn is_every_leaf(&self) -> bool {
        self.chosen.len() == self.all.len()
    }

    /// Whether these nodes hold just the right leaves. `None` if a word names no node.
    pub(super) fn is_named_by(&self, words: &[&str]) -> Option<bool> {
        let mut named = BTreeSet::new();
        for word in BTreeSet::from_iter(words) {
            named.extend(self.below.get(*word)?.clone());
        }
        Some(named == self.chosen)
    }

    /// Whether these are the right leaves' values, in any order.
    pub(super) fn has_values(&self, mut given: Vec<Value>) -> bool {
        let mut right: Vec<Value> = self.leaves().map(|leaf| leaf.value.clone()).collect();
        right.sort();
        given.sort();
        given == right
    }
}
