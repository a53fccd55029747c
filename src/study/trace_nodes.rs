//! The nodes of a trace by name, as exam questions ask for them.

use super::trace::{Steps, Trace};
use crate::player::SearchAction;

impl Trace {
    /// The leaves, in the order looked at.
    pub(crate) fn evaluated(&self) -> Vec<String> {
        let is_a_leaf = |&index: &usize| match &self.steps {
            Steps::Recursive(steps) => steps[index].leaf_value().is_some(),
            Steps::Looped(iterations) => iterations[index].rated.is_some(),
            Steps::Playouts(_) => false,
        };
        let name = |index: usize| self.state.name_of_node_at(self.steps.path(index));
        (0..self.steps.len()).filter(is_a_leaf).map(name).collect()
    }

    /// The top node of each branch that is cut, in the order cut.
    pub(crate) fn pruned(&self) -> Vec<String> {
        let Steps::Recursive(steps) = &self.steps else {
            return Vec::new();
        };
        let mut names = Vec::new();
        for step in steps {
            let SearchAction::Cut(skipped) = &step.action else {
                continue;
            };
            for &choice in skipped {
                let path = [&step.path[..], &[choice]].concat();
                names.push(self.state.name_of_node_at(&path));
            }
        }
        names
    }
}
