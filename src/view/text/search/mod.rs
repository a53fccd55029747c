//! What a search does and finds.

pub(crate) mod explorer;
pub(crate) mod explorer_table;
pub(crate) mod hint;
pub(crate) mod nodes;
pub(crate) mod notes;
mod playouts;
mod rows;
pub(crate) mod settings;
pub(crate) mod strength;
mod ties;
pub(crate) mod trace;
pub(crate) mod tree;
pub(crate) mod why_not;
