//! What is to be drawn.

use crate::command::{InnerValues, Thinning};
use crate::explain::Tree;

/// The most nodes that the tree of a [`Picture`] may have.
pub(crate) const MAX_NODES: usize = 20_000;

pub(crate) struct Picture<'a> {
    pub tree: &'a Tree,
    /// Anyone's text: it may hold any characters.
    pub title: Option<&'a str>,
    pub note: Option<&'a str>,
    pub inner: InnerValues,
    pub thinning: Thinning,
    /// Whether each node shows its alpha and beta.
    pub windows: bool,
}

impl<'a> Picture<'a> {
    /// The whole tree with its answers, and no title.
    pub(crate) fn of(tree: &'a Tree) -> Self {
        Self {
            tree,
            title: None,
            note: None,
            inner: InnerValues::Shown,
            thinning: Thinning::default(),
            windows: false,
        }
    }

    pub(crate) fn is_worksheet(&self) -> bool {
        self.inner == InnerValues::Blank
    }

    pub(crate) fn has_boards(&self) -> bool {
        !self.tree.root.state.is_written_tree()
    }
}
