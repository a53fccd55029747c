//! The search trees of `show tree`, `explore` and `export`.

use super::{Context, Failure, Workbench};
use crate::base::Watch;
use crate::game::{Move, MoveText};
use crate::games::State;
use crate::player::{Engine, Explorer, Extent, MAX_ROWS, Tree, TreeError};

/// A homework tree with at most this many leaves is shown whole.
const SMALL_TREE: usize = 64;
const EVERY_LEVEL: Option<u32> = Some(u32::MAX);

impl Workbench {
    pub(super) fn tree_to_show(
        &self,
        levels: Option<u32>,
        from: &[MoveText],
        context: &Context<'_>,
    ) -> Result<Tree, Failure> {
        self.current_tree(levels, from, MAX_ROWS, context)
    }

    /// The tree for a picture: by default a board's first level, or all of a homework tree.
    pub(crate) fn tree_to_draw(
        &self,
        levels: Option<u32>,
        from: &[MoveText],
        max_rows: usize,
        context: &Context<'_>,
    ) -> Result<Tree, Failure> {
        let levels = if self.state().is_written_tree() {
            levels.or(EVERY_LEVEL)
        } else {
            levels
        };
        self.current_tree(levels, from, max_rows, context)
    }

    fn current_tree(
        &self,
        levels: Option<u32>,
        from: &[MoveText],
        max_rows: usize,
        context: &Context<'_>,
    ) -> Result<Tree, Failure> {
        let extent = Extent {
            from: self.path(from, context)?,
            levels,
            max_rows,
        };
        let mut engine = Engine::new(self.player(), context.watch);
        tree(self.state(), &mut engine, self.settings.seed(), extent)
    }

    /// The current position's tree, to be opened node by node.
    pub(crate) fn explorer(&self, watch: &Watch) -> Result<Explorer, TreeError> {
        Explorer::new(self.state(), self.player(), self.settings.seed(), watch)
    }

    /// The moves that some texts name, one after the other from here. A node's name stands for the way to it.
    fn path(&self, move_texts: &[MoveText], context: &Context<'_>) -> Result<Vec<Move>, Failure> {
        let mut state = self.unfinished()?.clone();
        let mut path = Vec::new();
        for move_text in state.single_moves(move_texts) {
            let line = match state.read_move(&move_text, self.numbering(context)) {
                Ok(choice) => vec![choice],
                Err(error) => state
                    .written_tree()
                    .and_then(|tree| tree.line_to_node_named(&move_text.to_string()))
                    .ok_or_else(|| Failure::new(format_args!("In `from`: {error}")))?,
            };
            state = state.after_all(&line);
            path.extend(line);
        }
        Ok(path)
    }
}

pub(super) fn tree(
    state: &State,
    engine: &mut Engine,
    seed: u64,
    mut extent: Extent,
) -> Result<Tree, Failure> {
    let levels = extent.levels.unwrap_or(1);
    let leaves = state.after_all(&extent.from).written_leaves().len();
    if (1..=SMALL_TREE).contains(&leaves) {
        extent.levels = extent.levels.or(EVERY_LEVEL);
    }
    let tree = engine.tree(state, seed, &extent)?;
    Ok(Tree { levels, ..tree })
}
