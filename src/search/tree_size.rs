//! How large a tree is.

use std::ops::AddAssign;

use num_bigint::BigUint;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TreeSize {
    /// The root included.
    pub nodes: BigUint,
    pub leaves: BigUint,
}

impl TreeSize {
    /// What its two numbers own on the heap.
    pub(crate) const HEAP_BYTES: usize = 64;

    pub(crate) fn new(nodes: impl Into<BigUint>, leaves: impl Into<BigUint>) -> Self {
        Self {
            nodes: nodes.into(),
            leaves: leaves.into(),
        }
    }
}

impl AddAssign<&Self> for TreeSize {
    fn add_assign(&mut self, other: &Self) {
        self.nodes += &other.nodes;
        self.leaves += &other.leaves;
    }
}
