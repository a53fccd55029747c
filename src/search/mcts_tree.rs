//! How the tree of a Monte Carlo search is stored.
//!
//! All the nodes lie in one `Vec`, and each links to its newest child and to its next older sibling. A `Vec` of
//! children for each node would take more than twice the memory.

use std::num::NonZeroU32;

use super::Side;
use crate::base::{Value, greatest};

/// The tree that the playouts have grown.
pub(crate) struct MctsTree<M> {
    nodes: Vec<Statistics<M>>,
}

/// A node's place in the tree. It counts from 1, so that an `Option` of it takes no more room.
#[derive(Clone, Copy)]
pub(super) struct NodeId(NonZeroU32);

/// What is kept for one node.
struct Statistics<M> {
    /// The move that leads here. The root has none.
    via: Option<M>,
    visits: u32,
    /// The sum over the visits.
    reward_for_x: f64,
    parent: Option<NodeId>,
    newest_child: Option<NodeId>,
    older_sibling: Option<NodeId>,
}

/// A node of the tree, to read.
pub(crate) struct MctsNode<'a, M> {
    tree: &'a MctsTree<M>,
    node: NodeId,
}

impl NodeId {
    pub(super) const ROOT: Self = Self(NonZeroU32::MIN);

    fn at(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

impl<M> Statistics<M> {
    const UNVISITED: Self = Self {
        via: None,
        visits: 0,
        reward_for_x: 0.0,
        parent: None,
        newest_child: None,
        older_sibling: None,
    };
}

impl<M: Copy + Eq> MctsTree<M> {
    /// A bare root, with room for so many more nodes.
    pub(super) fn with_room_for(more: u32) -> Self {
        let mut nodes = Vec::with_capacity(1 + more as usize);
        nodes.push(Statistics::UNVISITED);
        Self { nodes }
    }

    pub(crate) fn root(&self) -> MctsNode<'_, M> {
        MctsNode {
            tree: self,
            node: NodeId::ROOT,
        }
    }

    pub(super) fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].parent
    }

    /// The moves tried so far and the nodes that they lead to, newest first.
    pub(super) fn children(&self, node: NodeId) -> impl Iterator<Item = (M, NodeId)> {
        let newest = self.nodes[node.index()].newest_child;
        std::iter::successors(newest, |child| self.nodes[child.index()].older_sibling)
            .filter_map(|child| Some((self.nodes[child.index()].via?, child)))
    }

    pub(super) fn child(&self, node: NodeId, choice: M) -> Option<NodeId> {
        let (_, child) = self.children(node).find(|(via, _)| *via == choice)?;
        Some(child)
    }

    pub(super) fn visits(&self, node: NodeId) -> u32 {
        self.nodes[node.index()].visits
    }

    /// The sum of the rewards of `side` over the node's visits.
    pub(super) fn reward(&self, node: NodeId, side: Side) -> f64 {
        let statistics = &self.nodes[node.index()];
        match side {
            Side::X => statistics.reward_for_x,
            Side::O => f64::from(statistics.visits) - statistics.reward_for_x,
        }
    }

    pub(super) fn add_child(&mut self, parent: NodeId, choice: M) -> NodeId {
        let child = NodeId::at(self.nodes.len());
        let older_sibling = self.nodes[parent.index()].newest_child.replace(child);
        self.nodes.push(Statistics {
            via: Some(choice),
            parent: Some(parent),
            older_sibling,
            ..Statistics::UNVISITED
        });
        child
    }

    pub(super) fn add_visit(&mut self, node: NodeId, reward_for_x: f64) {
        let statistics = &mut self.nodes[node.index()];
        statistics.visits += 1;
        statistics.reward_for_x += reward_for_x;
    }
}

impl<M: Copy + Eq> MctsNode<'_, M> {
    pub(crate) fn visits(&self) -> u32 {
        self.tree.visits(self.node)
    }

    /// How many of its moves have been tried.
    pub(crate) fn child_count(&self) -> usize {
        self.tree.children(self.node).count()
    }

    /// The mean reward of `side`, from 0 to 1.
    pub(crate) fn mean(&self, side: Side) -> Value {
        Value::from_f64(self.reward(side)) / Value::whole(self.visits())
    }

    /// The sum of the rewards of `side`.
    pub(crate) fn reward(&self, side: Side) -> f64 {
        self.tree.reward(self.node, side)
    }

    /// Those of `moves` that the playouts have tried most often.
    pub(crate) fn most_visited(&self, moves: Vec<M>) -> Vec<M> {
        let mut visits = Vec::new();
        for choice in moves {
            if let Some(child) = self.child(choice) {
                visits.push((choice, child.visits()));
            }
        }
        greatest(&visits, Ord::cmp)
    }

    /// The node after `choice`, if a playout has tried it.
    pub(crate) fn child(&self, choice: M) -> Option<Self> {
        let tree = self.tree;
        let node = tree.child(self.node, choice)?;
        Some(Self { tree, node })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_node_takes_32_bytes() {
        assert_eq!(size_of::<Statistics<u32>>(), 32);
    }
}
