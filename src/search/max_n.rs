//! Max-n: minimax for any number of players, each of whom wants only its own utility to be great.
//!
//! Nothing can be pruned, since one player's gain need not be another's loss.

use crate::base::Value;

/// A position of a game in which each ending has a utility for each player.
pub(crate) trait ManyPlayerNode: Sized {
    /// The player to move, counted from 0.
    fn player(&self) -> usize;

    fn children(&self) -> Vec<Self>;

    /// `None` while play goes on.
    fn leaf_utilities(&self) -> Option<Vec<Value>>;
}

/// What the node is worth to each player, and the place of the child that is taken.
pub(crate) fn max_n(node: &impl ManyPlayerNode) -> (Vec<Value>, Option<usize>) {
    if let Some(utilities) = node.leaf_utilities() {
        return (utilities, None);
    }
    let player = node.player();
    let mut best = Vec::new();
    let mut taken = None;
    for (place, child) in node.children().iter().enumerate() {
        let (utilities, _) = max_n(child);
        if taken.is_none() || utilities[player] > best[player] {
            best = utilities;
            taken = Some(place);
        }
    }
    (best, taken)
}
