//! What lets an explorer run the same search again and again, with more nodes open each time.

use rustc_hash::FxHashMap;

use crate::base::Value;
use crate::games::State;
use crate::search::{TreeSize, Window};

/// When there are this many, all are forgotten.
const MAX_NODES: usize = 100_000;

/// A position, the depth left and the window.
type NodeKey = (State, u32, Window);

/// The value and the size of each closed node so far.
#[derive(Default)]
pub(super) struct ClosedNodes(FxHashMap<NodeKey, (Value, TreeSize)>);

impl ClosedNodes {
    pub(super) fn get(&self, key: &NodeKey) -> Option<(Value, TreeSize)> {
        self.0.get(key).cloned()
    }

    pub(super) fn insert(&mut self, key: NodeKey, found: (Value, TreeSize)) {
        if self.0.len() >= MAX_NODES {
            self.0.clear();
        }
        self.0.insert(key, found);
    }
}
