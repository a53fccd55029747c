//! The size of a full tree, without walking it: what minimax and averaging visit.

use crate::base::{Memo, Pacer, Stop, Watch};
use crate::games::tic_tac_toe::{CellSet, Position, Rules};
use crate::search::TreeSize;

pub(crate) struct TreeSizeCounter {
    rules: Rules,
    pacer: Pacer,
    sizes: Memo<(Position, u32), TreeSize>,
}

impl TreeSizeCounter {
    pub(crate) fn new(rules: Rules, watch: &Watch) -> Self {
        Self {
            rules,
            pacer: watch.pacer(),
            sizes: Memo::new(96),
        }
    }

    pub(crate) fn size(&mut self, position: &Position, depth: u32) -> Result<TreeSize, Stop> {
        self.pacer.step()?;
        let moves = self.rules.legal(position);
        let depth = depth.min(moves.len());
        if !may_end_early(&self.rules, position, depth) {
            return Ok(size_with_no_early_end(moves.len(), depth));
        }
        // A move that wins is a leaf, and every other has all the remaining cells as replies.
        if depth == 2 {
            let wins = self.rules.threats(position, position.turn()).len();
            let replies = (moves.len() - wins) * (moves.len() - 1);
            return Ok(TreeSize::new(1 + moves.len() + replies, wins + replies));
        }
        let symmetries = self.rules.geometry().symmetries();
        let key = (symmetries.canonical(position), depth);
        if let Some(size) = self.sizes.get(&key) {
            return Ok(size.clone());
        }
        let mut size = TreeSize::new(1_u8, 0_u8);
        for cell in moves.iter() {
            size += &self.size(&position.after(cell), depth - 1)?;
        }
        self.sizes
            .insert_owning(key, size.clone(), TreeSize::HEAP_BYTES);
        Ok(size)
    }
}

/// The tree in which no game ends early: `moves` children, each with one fewer, and so on.
fn size_with_no_early_end(moves: u32, depth: u32) -> TreeSize {
    let mut size = TreeSize::new(1_u8, 1_u8);
    for ply in 0..depth {
        size.leaves *= moves - ply;
        size.nodes += &size.leaves;
    }
    size
}

/// Whether some sequence of `depth` plies is cut short by a line before its last ply.
pub(super) fn may_end_early(rules: &Rules, position: &Position, depth: u32) -> bool {
    if rules.is_scoring() || depth < 2 {
        return false;
    }
    let can_fill = |marks: CellSet, blockers: CellSet, moves: u32| {
        rules
            .geometry()
            .lines
            .iter()
            .any(|&line| !line.meets(blockers) && (line - marks).len() <= moves)
    };
    can_fill(position.mover(), position.opponent(), depth / 2)
        || can_fill(position.opponent(), position.mover(), (depth - 1) / 2)
}
