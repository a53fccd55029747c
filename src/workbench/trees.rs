//! The search trees of `show tree`, `why` and `export`.

use super::{Context, Failure, Workbench};
use crate::games::{Move, MoveText, State};
use crate::player::{Engine, Extent, MAX_ROWS, Player, Tree};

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
        let levels = if self.state().has_board() {
            levels
        } else {
            levels.or(EVERY_LEVEL)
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
        tree(
            self.state(),
            self.player(),
            self.settings.seed(),
            extent,
            context,
        )
    }

    /// The tree behind the computer's last move.
    pub(super) fn why(&self, context: &Context<'_>) -> Result<Tree, Failure> {
        if self.has_opponent() && self.state().has_board() {
            return Err(Failure::new(
                "The program does not say why it moves. `review` holds each move against the best one.",
            ));
        }
        let history = self.stack().history().zip(&self.game.move_notes);
        let by_computer = history
            .filter_map(|((state, played), note)| Some((state, played, note.chosen_by.clone()?)));
        let Some((state, played, (player, seed))) = by_computer.last() else {
            return Err(Failure::new(
                "The computer has not moved in this game. `show tree` shows what it would do now.",
            ));
        };
        let extent = Extent {
            from: Vec::new(),
            levels: None,
            max_rows: MAX_ROWS,
        };
        let tree = tree(state, player, seed, extent, context)?;
        if tree.root.best != Some(played) {
            return Err(Failure::new(format_args!(
                "The file says that the computer chose {}, but its settings lead to another move. `undo`, then `show tree`.",
                state.name(played)
            )));
        }
        Ok(tree)
    }

    /// The moves that some texts name, one after the other from here.
    fn path(&self, move_texts: &[MoveText], context: &Context<'_>) -> Result<Vec<Move>, Failure> {
        let mut state = self.unfinished()?.clone();
        let mut path = Vec::new();
        for move_text in state.single_moves(move_texts) {
            let read = state.read_move(&move_text, self.numbering(context));
            let choice = read.map_err(|error| Failure::new(format_args!("In `from`: {error}")))?;
            state = state.after(choice);
            path.push(choice);
        }
        Ok(path)
    }
}

fn tree(
    state: &State,
    player: Player,
    seed: u64,
    mut extent: Extent,
    context: &Context<'_>,
) -> Result<Tree, Failure> {
    let levels = extent.levels.unwrap_or(1);
    let leaves = state.after_all(&extent.from).given_leaves().len();
    if (1..=SMALL_TREE).contains(&leaves) {
        extent.levels = extent.levels.or(EVERY_LEVEL);
    }
    let tree = Engine::new(player, context.watch).tree(state, seed, &extent)?;
    Ok(Tree { levels, ..tree })
}
