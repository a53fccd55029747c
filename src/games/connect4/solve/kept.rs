//! The one table that every solver shares, and that lasts from one command to the next.
//!
//! Its entries are true whoever proved them, so it changes how soon an answer comes and nothing else.

use std::sync::{Arc, Mutex, PoisonError};

use super::table::ProofTable;
use crate::games::connect4::grid::Grid;

static KEPT: Mutex<Option<Arc<ProofTable>>> = Mutex::new(None);

/// The table for this size of board. One for another size is forgotten.
pub(super) fn table(grid: Grid) -> Arc<ProofTable> {
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    kept.take_if(|table| table.grid != grid);
    Arc::clone(kept.get_or_insert_with(|| Arc::new(ProofTable::new(grid))))
}

/// A larger table to go on with. Another solver may have made it already.
pub(super) fn larger_than(full: &ProofTable) -> Arc<ProofTable> {
    let newest = table(full.grid);
    if newest.slots() > full.slots() {
        return newest;
    }
    let grown = Arc::new(full.grown());
    *KEPT.lock().unwrap_or_else(PoisonError::into_inner) = Some(Arc::clone(&grown));
    grown
}
