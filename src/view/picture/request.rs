//! What is to be drawn.

use crate::command::{Inner, Thinning};
use crate::player::Tree;

/// The most nodes that the tree of a [`Picture`] may have.
pub(crate) const MAX_NODES: usize = 20_000;

pub(crate) struct Picture<'a> {
    pub tree: &'a Tree,
    /// Anyone's text: it may hold any characters.
    pub title: Option<&'a str>,
    pub note: Option<&'a str>,
    pub inner: Inner,
    pub thinning: Thinning,
}

impl Picture<'_> {
    pub(super) fn is_worksheet(&self) -> bool {
        self.inner == Inner::Blank
    }

    pub(super) fn has_boards(&self) -> bool {
        self.tree.root.state.has_board()
    }
}
