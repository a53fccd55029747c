//! The time and the memory that reading one file may take.

use std::cell::Cell;

use super::ScriptError;
use crate::base::Watch;
use crate::base::words::grouped;
use crate::games::State;

/// With the answers of a class's own game in it.
pub(crate) const MAX_FILE_BYTES: usize = 16 << 20;
/// Without them.
pub(super) const MAX_SCRIPT_BYTES: usize = 4 << 20;
/// The key of those answers. They have a fixed form, and take little memory however many they are.
pub(super) const RULEBOOKS: &str = r#""rulebooks""#;
pub(super) const MAX_STEPS: usize = 100_000;
pub(super) const MAX_VALUES: usize = 300_000;
/// A few words can name a tree of thousands of nodes, so a file's size does not bound this.
const MAX_TREE_NODES: usize = 1_000_000;

pub(super) fn check_steps(steps: usize) -> Result<(), ScriptError> {
    if steps <= MAX_STEPS {
        return Ok(());
    }
    Err(ScriptError::new(format_args!(
        "There are too many steps: the limit is {}. Split the file.",
        grouped(MAX_STEPS)
    )))
}

pub(super) struct Allowance<'a> {
    watch: &'a Watch,
    /// In all the homework trees that have been read.
    tree_nodes: Cell<usize>,
}

impl<'a> Allowance<'a> {
    pub(super) fn new(watch: &'a Watch) -> Self {
        Self {
            watch,
            tree_nodes: Cell::new(0),
        }
    }

    /// Fails if the reading must stop.
    pub(super) fn check(&self) -> Result<(), ScriptError> {
        self.watch.tick(0)?;
        if self.tree_nodes.get() <= MAX_TREE_NODES {
            return Ok(());
        }
        Err(ScriptError::new(format_args!(
            "The file's homework trees have too many nodes: the limit is {} in all. Split it.",
            grouped(MAX_TREE_NODES)
        )))
    }

    /// Counts a game that the file names. One with a board takes next to no room.
    pub(super) fn count(&self, game: &State) {
        if !game.is_written_tree() {
            return;
        }
        let mut waiting = vec![game.clone()];
        while let Some(node) = waiting.pop() {
            self.tree_nodes.set(self.tree_nodes.get() + 1);
            waiting.extend(node.moves().into_iter().map(|choice| node.after(choice)));
        }
    }
}
