//! What a search did, kept so that it can be shown: its steps, its tree, and the account of a node.

mod account;
mod closed_nodes;
mod explorer;
mod extent;
mod from_steps;
mod many_players;
mod recorder;
mod step;
#[cfg(test)]
mod tests;
mod tree;
mod unfold;

pub(crate) use account::{NodeReason, Outside, Working};
pub(crate) use explorer::{Explorer, ExplorerRow, Fold, Sorting};
pub(crate) use extent::{Extent, MAX_ROWS, TreeError, check_size, too_many_rows};
pub(crate) use many_players::max_n_steps;
pub(crate) use step::{Horizon, NodeValue, Origin, SearchAction, SearchStep};
pub(crate) use tree::{Node, Tree};
pub(crate) use unfold::{every_step, opened_tree, search_tree, whole_if_small};
