//! From settings to a move: which search runs, how ties are broken, and the tree that explains the choice.

mod closed_nodes;
mod engine;
mod explorer;
mod explorer_rows;
#[cfg(test)]
mod explorer_tests;
mod exploring;
mod extent;
mod fail_soft;
#[cfg(test)]
mod feature_tests;
mod node_value;
mod passes;
mod plain;
mod playouts;
mod recorder;
mod role;
mod search_record;
mod settings;
mod step;
#[cfg(test)]
mod tests;
mod ties;
mod tree;
mod tree_from_steps;
mod unfold;

pub(crate) use engine::Engine;
pub(crate) use explorer::Explorer;
pub(crate) use explorer_rows::{ExplorerRow, Fold, Sorting};
pub(crate) use extent::{Extent, MAX_ROWS, TreeError, too_many_rows};
pub(crate) use node_value::NodeValue;
pub(crate) use role::Role;
pub(crate) use settings::{Player, Ties};
pub(crate) use step::{Origin, SearchAction, SearchStep};
pub(crate) use tree::{Node, Tree};
