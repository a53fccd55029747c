//! A search's tree, as far down as it is shown.

use num_bigint::BigUint;

use super::{NodeValue, Origin, Player, Role, SearchStep};
use crate::base::Value;
use crate::games::{Move, State};
use crate::search::{self, Pass, TreeSize};

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub state: State,
    pub worth: NodeValue,
    /// The child that the side to move here would take. A node that takes a mean has none.
    pub best: Option<Move>,
    /// Where the value is from, if the table gave it.
    pub hit: Option<Origin>,
    /// In reading order. Empty at a leaf, and below the levels shown.
    pub children: Vec<(Move, Node)>,
}

impl Node {
    pub(crate) fn bare(state: State, worth: NodeValue) -> Self {
        Self {
            state,
            worth,
            best: None,
            hit: None,
            children: Vec::new(),
        }
    }

    pub(crate) fn child(&self, choice: Move) -> Option<&Self> {
        self.children
            .iter()
            .find(|(via, _)| *via == choice)
            .map(|(_, child)| child)
    }

    /// The node at the end of some moves, if it is in the tree.
    pub(crate) fn descend(&self, path: &[Move]) -> Option<&Self> {
        path.iter()
            .try_fold(self, |node, &choice| node.child(choice))
    }

    /// The values of the leaves in pruned branches, from left to right, if the game gives them.
    pub(crate) fn pruned_leaves(&self) -> Vec<Value> {
        if self.worth == NodeValue::Pruned {
            return self.state.given_leaves();
        }
        self.children
            .iter()
            .flat_map(|(_, child)| child.pruned_leaves())
            .collect()
    }

    /// This node and all below it.
    pub(crate) fn count(&self) -> usize {
        1 + self
            .children
            .iter()
            .map(|(_, child)| child.count())
            .sum::<usize>()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    pub player: Player,
    /// Its `best` is the move that the player makes.
    pub root: Node,
    /// The moves to the node whose children are shown.
    pub from: Vec<Move>,
    /// How many levels below that node were asked for. The best move's replies may go one further.
    pub levels: u32,
    /// The root's moves of the best value, in the order tried, so the first is the textbook's choice.
    pub tied: Vec<Move>,
    /// What the textbook algorithm visits. `random`, `perfect` and `mcts` have no such count.
    /// Under deepening it is the last pass's, as are the root, the hits and the steps.
    pub size: Option<TreeSize>,
    /// The nodes that the table settled, if there is a table.
    pub hits: Option<u64>,
    /// The plies that the search looked ahead.
    pub depth: u32,
    /// Empty unless the player deepens.
    pub passes: Vec<Pass<Move>>,
    /// What the search did at the nodes shown. Empty where there is no `size`.
    pub steps: Vec<SearchStep>,
}

impl Tree {
    /// The node that `from` leads to.
    pub(crate) fn shown(&self) -> &Node {
        self.root.descend(&self.from).unwrap_or(&self.root)
    }

    /// The nodes of all the passes together.
    pub(crate) fn nodes(&self) -> Option<BigUint> {
        if self.passes.is_empty() {
            return self.size.as_ref().map(|size| size.nodes.clone());
        }
        Some(self.passes.iter().map(|pass| &pass.size.nodes).sum())
    }

    /// The hits of all the passes together.
    pub(crate) fn all_hits(&self) -> Option<u64> {
        let hits = self.hits?;
        if self.passes.is_empty() {
            return Some(hits);
        }
        Some(self.passes.iter().map(|pass| pass.hits).sum())
    }

    /// How one of this tree's nodes gets its value from its children.
    pub(crate) fn role(&self, node: &Node) -> Role {
        if std::ptr::eq(node, &self.root) {
            return Role::of_root(&node.state, self.player.algorithm);
        }
        Role::of(
            &node.state,
            self.player.algorithm,
            self.root.state.viewpoint(),
        )
    }

    /// Under `mcts`, what the next playout would compare `child` by, for the side that moves at `parent`.
    /// An untried move has none, and neither has a move of chance.
    pub(crate) fn ucb(&self, parent: &Node, child: &Node) -> Option<f64> {
        let NodeValue::Sampled {
            visits: parent_visits,
            ..
        } = parent.worth
        else {
            return None;
        };
        let NodeValue::Sampled { mean, visits } = &child.worth else {
            return None;
        };
        let for_mover = match self.role(parent) {
            Role::Max => mean.to_f64(),
            Role::Min => 1.0 - mean.to_f64(),
            Role::Mean | Role::Chance => return None,
        };
        let exploration = self.player.exploration.to_f64();
        Some(search::ucb(for_mover, exploration, parent_visits, *visits))
    }
}
