//! The size of the tree that minimax and averaging visit, with each position worked out once.

use crate::base::{Memo, Pacer, Stop, Watch};
use crate::games::GameState;
use crate::search::TreeSize;

pub(super) struct GeneralTreeSize<G: GameState> {
    pacer: Pacer,
    sizes: Memo<(G, u32), TreeSize>,
}

impl<G: GameState> GeneralTreeSize<G> {
    pub(super) fn new(watch: &Watch) -> Self {
        Self {
            pacer: watch.pacer(),
            sizes: Memo::new(96),
        }
    }

    pub(super) fn size(&mut self, state: &G, depth: u32) -> Result<TreeSize, Stop> {
        if depth == 0 || state.outcome().is_some() {
            return Ok(TreeSize::new(1_u8, 1_u8));
        }
        self.pacer.step()?;
        let depth = depth.min(state.plies_left());
        if depth == 1 {
            let moves = state.moves().count();
            return Ok(TreeSize::new(1 + moves, moves));
        }
        let key = (state.table_key(), depth);
        if let Some(size) = self.sizes.get(&key) {
            return Ok(size.clone());
        }
        let mut size = TreeSize::new(1_u8, 0_u8);
        for choice in state.moves() {
            size += &self.size(&state.after(choice), depth - 1)?;
        }
        self.sizes
            .insert_owning(key, size.clone(), TreeSize::HEAP_BYTES);
        Ok(size)
    }
}
