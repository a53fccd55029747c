//! A search's tree, as far down as it is shown.

use super::{NodeValue, Player, SearchStep};
use crate::base::Value;
use crate::games::{Move, State};
use crate::search::TreeSize;

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub state: State,
    pub worth: NodeValue,
    /// The child that the side to move here would take. Below the root, averaging takes none.
    pub best: Option<Move>,
    /// In reading order. Empty at a leaf, and below the levels shown.
    pub children: Vec<(Move, Node)>,
}

impl Node {
    pub(crate) fn bare(state: State, worth: NodeValue) -> Self {
        Self {
            state,
            worth,
            best: None,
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
    pub size: Option<TreeSize>,
    /// What the search did at the nodes shown. Empty where there is no `size`.
    pub steps: Vec<SearchStep>,
}

impl Tree {
    /// The node that `from` leads to.
    pub(crate) fn shown(&self) -> &Node {
        self.root.descend(&self.from).unwrap_or(&self.root)
    }
}
