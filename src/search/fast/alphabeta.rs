//! The textbook's alpha-beta with a memo. What it does below a node depends only on the position, the depth and
//! the window, so a subtree that is met again adds the same count without being walked again.

use super::minimax::FastMinimax;
use super::{Brief, Size, Wins};
use crate::base::{Memo, Pacer, Stop, Watch};
use crate::game::{Cell, CellSet, Position, WIN};
use crate::search::Order;
use crate::strength::{Rate, Score};

/// Smaller subtrees are quicker to walk than to look up.
const KEPT_FROM_DEPTH: u32 = 4;

pub(super) struct FastAlphaBeta<R: Rate> {
    brief: Brief,
    rate: R,
    /// Knows the true values, which the `best` and `worst` orders need.
    pub minimax: FastMinimax<R>,
    pacer: Pacer,
    /// Running counts. A subtree's are the difference between before and after.
    nodes: u128,
    leaves: u128,
    subtrees: Memo<Key<R::Score>, (R::Score, [u64; 2])>,
}

#[derive(PartialEq, Eq, Hash)]
struct Key<S> {
    marks: [CellSet; 2],
    window: [S; 2],
    /// The depth, doubled, plus one on MAX's turn.
    depth_and_turn: u32,
}

impl<R: Rate> FastAlphaBeta<R> {
    pub(super) fn new(brief: Brief, rate: R, minimax: FastMinimax<R>, watch: &Watch) -> Self {
        Self { brief, rate, minimax, pacer: watch.pacer(), nodes: 0, leaves: 0, subtrees: Memo::new(256) }
    }

    pub(super) fn run(
        &mut self,
        position: &Position,
        depth: u32,
        alpha: R::Score,
        beta: R::Score,
    ) -> Result<(R::Score, Size), Stop> {
        (self.nodes, self.leaves) = (0, 0);
        let depth = depth.min(self.brief.rules.empty(position).len());
        let value = if position.turn() == self.brief.side {
            self.negamax(position, depth, alpha, beta)?
        } else {
            -self.negamax(position, depth, -beta, -alpha)?
        };
        // The counts grow by less than 2^64 at a step, so no run lasts long enough to overflow them.
        Ok((value, Size::new(self.nodes, self.leaves)))
    }

    pub(super) fn ordered(&mut self, position: &Position, depth: u32) -> Result<Vec<Cell>, Stop> {
        let moves = self.brief.rules.legal(position);
        let mut cells: Vec<Cell> = moves.iter().collect();
        match self.brief.order {
            Order::Reading => {}
            Order::Reverse => cells.reverse(),
            Order::Centre => {
                cells = self
                    .brief
                    .rules
                    .geometry()
                    .central_first
                    .iter()
                    .copied()
                    .filter(|&cell| moves.contains(cell))
                    .collect();
            }
            order @ (Order::Best | Order::Worst) => {
                let mut valued = Vec::new();
                for cell in cells {
                    let for_opponent = self.minimax.for_mover(&position.after(cell), depth - 1)?;
                    valued.push((if order == Order::Best { for_opponent } else { -for_opponent }, cell));
                }
                valued.sort();
                cells = valued.into_iter().map(|(_, cell)| cell).collect();
            }
        }
        Ok(cells)
    }

    /// Values here are for the side to move. `depth` is no more than the number of empty cells.
    #[inline(always)]
    fn negamax(
        &mut self,
        position: &Position,
        depth: u32,
        alpha: R::Score,
        beta: R::Score,
    ) -> Result<R::Score, Stop> {
        self.nodes += 1;
        if depth == 0 || self.brief.rules.is_won(position) {
            self.leaves += 1;
            if self.brief.wins == Wins::SoonerIsBetter && self.brief.rules.is_won(position) {
                return Ok(-self.hurried_win(position));
            }
            let score = self.rate.rate(position);
            return Ok(if position.turn() == self.brief.side { score } else { -score });
        }
        if depth < KEPT_FROM_DEPTH {
            self.expand(position, depth, alpha, beta)
        } else {
            self.recall(position, depth, alpha, beta)
        }
    }

    #[cold]
    fn hurried_win(&self, position: &Position) -> R::Score {
        self.rate.to_score(&(WIN + self.brief.rules.empty(position).len() as i32).into())
    }

    #[inline(never)]
    fn recall(
        &mut self,
        position: &Position,
        depth: u32,
        alpha: R::Score,
        beta: R::Score,
    ) -> Result<R::Score, Stop> {
        self.pacer.step()?;
        let depth_and_turn = depth * 2 + u32::from(position.turn() == self.brief.side);
        let key = Key { marks: [position.mover(), position.waiter()], window: [alpha, beta], depth_and_turn };
        if let Some(&(value, [nodes, leaves])) = self.subtrees.get(&key) {
            self.nodes += u128::from(nodes);
            self.leaves += u128::from(leaves);
            return Ok(value);
        }
        let (nodes, leaves) = (self.nodes, self.leaves);
        let value = self.expand(position, depth, alpha, beta)?;
        if let (Ok(nodes), Ok(leaves)) = ((self.nodes - nodes).try_into(), (self.leaves - leaves).try_into())
        {
            self.subtrees.insert(key, (value, [nodes, leaves]));
        }
        Ok(value)
    }

    #[inline(never)]
    fn expand(
        &mut self,
        position: &Position,
        depth: u32,
        alpha: R::Score,
        beta: R::Score,
    ) -> Result<R::Score, Stop> {
        self.pacer.step()?;
        if self.brief.order == Order::Reading {
            return self.best_of(self.brief.rules.empty(position).iter(), position, depth, alpha, beta);
        }
        let moves = self.ordered(position, depth)?;
        self.best_of(moves.into_iter(), position, depth, alpha, beta)
    }

    #[inline(always)]
    fn best_of(
        &mut self,
        moves: impl Iterator<Item = Cell>,
        position: &Position,
        depth: u32,
        mut alpha: R::Score,
        beta: R::Score,
    ) -> Result<R::Score, Stop> {
        let mut best = -R::Score::INFINITY;
        for cell in moves {
            best = best.max(-self.negamax(&position.after(cell), depth - 1, -beta, -alpha)?);
            alpha = alpha.max(best);
            if self.brief.cutoff.cuts(&alpha, &beta) {
                break;
            }
        }
        Ok(best)
    }
}
