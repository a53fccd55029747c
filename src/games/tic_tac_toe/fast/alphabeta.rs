//! The textbook's alpha-beta with a memo. What it does below a node depends only on the position, the depth and
//! the window, so a subtree that is met again adds the same count without being walked again.

use super::minimax::FastMinimax;
use super::{Rate, Score, SearchConfig, Wins};
use crate::base::{Memo, Pacer, Stop, Watch};
use crate::games::tic_tac_toe::{Cell, CellSet, Position, WIN};
use crate::search::{Order, TreeSize};

/// Smaller subtrees are quicker to walk than to look up.
const KEPT_FROM_DEPTH: u32 = 4;

/// A smaller subtree than this is mostly met again soon or never, and costs less to walk again than a trip to
/// main memory. So those have a memo of their own, which fits the processor's cache.
const KEPT_LONG_FROM_DEPTH: u32 = 6;

/// Each subtree's value, inner nodes and leaves.
type Subtrees<S> = Memo<Key<S>, (S, [u32; 2])>;

pub(super) struct FastAlphaBeta<R: Rate> {
    config: SearchConfig,
    rate: R,
    /// Knows the true values, which the `best` and `worst` orders need.
    pub minimax: FastMinimax<R>,
    pacer: Pacer,
    /// Running counts of inner nodes and of leaves. A subtree's are the difference between before and after.
    /// They grow by less than 2^32 at a step, so no run lasts long enough to overflow them.
    inner: u128,
    leaves: u128,
    small: Subtrees<R::Score>,
    large: Subtrees<R::Score>,
}

#[derive(PartialEq, Eq, Hash)]
struct Key<S> {
    mover: CellSet,
    opponent: CellSet,
    alpha: S,
    beta: S,
    /// The depth, doubled, plus one on MAX's turn.
    depth_and_turn: u32,
}

impl<R: Rate> FastAlphaBeta<R> {
    pub(super) fn new(
        config: SearchConfig,
        rate: R,
        minimax: FastMinimax<R>,
        watch: &Watch,
    ) -> Self {
        Self {
            config,
            rate,
            minimax,
            pacer: watch.pacer(),
            inner: 0,
            leaves: 0,
            small: Memo::new(3),
            large: Memo::new(192),
        }
    }

    pub(super) fn run(
        &mut self,
        position: &Position,
        depth: u32,
        alpha: R::Score,
        beta: R::Score,
    ) -> Result<(R::Score, TreeSize), Stop> {
        (self.inner, self.leaves) = (0, 0);
        let depth = depth.min(self.config.rules.empty(position).len());
        let value = if position.turn() == self.config.side {
            self.negamax(position, depth, alpha, beta)?
        } else {
            -self.negamax(position, depth, -beta, -alpha)?
        };
        Ok((value, TreeSize::new(self.inner + self.leaves, self.leaves)))
    }

    pub(super) fn ordered(&mut self, position: &Position, depth: u32) -> Result<Vec<Cell>, Stop> {
        let moves = self.config.rules.legal(position);
        let mut cells: Vec<Cell> = moves.iter().collect();
        match self.config.order {
            Order::Reading => {}
            Order::Reverse => cells.reverse(),
            Order::Centre => cells = self.config.rules.geometry().by_centrality(moves).collect(),
            order @ (Order::Best | Order::Worst) => {
                let mut valued = Vec::new();
                for cell in cells {
                    let for_opponent = self.minimax.for_mover(&position.after(cell), depth - 1)?;
                    valued.push((
                        if order == Order::Best {
                            for_opponent
                        } else {
                            -for_opponent
                        },
                        cell,
                    ));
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
        if depth == 0 || self.config.rules.is_won(position) {
            self.leaves += 1;
            return Ok(self.leaf(position));
        }
        match depth {
            1 if self.config.order == Order::Reading => Ok(self.last_ply(position, beta)),
            ..KEPT_FROM_DEPTH => self.expand(position, depth, alpha, beta),
            _ => self.recall(position, depth, alpha, beta),
        }
    }

    #[inline(always)]
    fn leaf(&self, position: &Position) -> R::Score {
        if self.config.wins == Wins::SoonerIsBetter && self.config.rules.is_won(position) {
            return -self.hurried_win(position);
        }
        let score = self.rate.rate(position);
        if position.turn() == self.config.side {
            score
        } else {
            -score
        }
    }

    #[cold]
    fn hurried_win(&self, position: &Position) -> R::Score {
        self.rate
            .to_score(&(WIN + self.config.rules.empty(position).len() as i32).into())
    }

    /// Most nodes are here, so this loop has nothing in it but the leaves.
    #[inline(always)]
    fn last_ply(&mut self, position: &Position, beta: R::Score) -> R::Score {
        let (mut best, mut leaves) = (-R::Score::INFINITY, 0_u32);
        for cell in self.config.rules.empty(position).iter() {
            (best, leaves) = (best.max(-self.leaf(&position.after(cell))), leaves + 1);
            if self.config.cutoff.cuts(&best, &beta) {
                break;
            }
        }
        self.inner += 1;
        self.leaves += u128::from(leaves);
        best
    }

    #[inline(never)]
    fn recall(
        &mut self,
        position: &Position,
        depth: u32,
        alpha: R::Score,
        beta: R::Score,
    ) -> Result<R::Score, Stop> {
        let depth_and_turn = depth * 2 + u32::from(position.turn() == self.config.side);
        let key = Key {
            mover: position.mover(),
            opponent: position.opponent(),
            alpha,
            beta,
            depth_and_turn,
        };
        if let Some(&(value, [inner, leaves])) = self.memo(depth).get(&key) {
            self.inner += u128::from(inner);
            self.leaves += u128::from(leaves);
            return Ok(value);
        }
        let (inner, leaves) = (self.inner, self.leaves);
        let value = self.expand(position, depth, alpha, beta)?;
        if let (Ok(inner), Ok(leaves)) = (
            (self.inner - inner).try_into(),
            (self.leaves - leaves).try_into(),
        ) {
            self.memo(depth).insert(key, (value, [inner, leaves]));
        }
        Ok(value)
    }

    fn memo(&mut self, depth: u32) -> &mut Subtrees<R::Score> {
        if depth < KEPT_LONG_FROM_DEPTH {
            &mut self.small
        } else {
            &mut self.large
        }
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
        self.inner += 1;
        if self.config.order == Order::Reading {
            return self.best_of(
                self.config.rules.empty(position).iter(),
                position,
                depth,
                alpha,
                beta,
            );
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
        alpha: R::Score,
        beta: R::Score,
    ) -> Result<R::Score, Stop> {
        let mut best = -R::Score::INFINITY;
        for cell in moves {
            best = best.max(-self.negamax(
                &position.after(cell),
                depth - 1,
                -beta,
                -alpha.max(best),
            )?);
            if self.config.cutoff.cuts(&best, &beta) {
                break;
            }
        }
        Ok(best)
    }
}
