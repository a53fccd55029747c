//! The orders in which a search can try its moves.

use crate::base::words::worded;

worded! {
    pub(crate) enum Order {
        Reading = "reading",
        Reverse = "reverse",
        /// The cells in most lines first, then reading order.
        Centre = "centre",
        /// By true value for the side that moves: the most pruning that there can be.
        Best = "best",
        /// The other way round: the least.
        Worst = "worst",
    }
}
