//! The fast twins of the plain searches, for tic-tac-toe. Each gives exactly the plain one's numbers.

mod alphabeta;
mod average;
mod general;
mod linear;
mod minimax;
mod searches;
mod size_counter;

pub(super) use searches::fast_search;

use super::{Position, Rules};
use crate::games::Wins;
use crate::games::backend::Rater;
use crate::search::{Cutoff, Order, Side};
use crate::strength::{Score, Total};

trait Rate: Rater<Position> {}

impl<R: Rater<Position>> Rate for R {}

#[derive(Clone, Copy)]
struct SearchConfig {
    rules: Rules,
    side: Side,
    order: Order,
    cutoff: Cutoff,
    wins: Wins,
}
