//! The minimax value, without its node count: negamax with pruning, good moves first, and a table shared by symmetric positions.

use std::cmp::Reverse;

use crate::base::{Memo, Pacer, Stop, Watch};
use crate::fast::MachineRater;
use crate::games::tic_tac_toe::{Cell, CellSet, Position, Rules};
use crate::search::Side;
use crate::strength::Score;

pub(super) struct FastMinimax<R: MachineRater<Position>> {
    rules: Rules,
    side: Side,
    rater: R,
    pacer: Pacer,
    /// By position and depth.
    bounds: Memo<(Position, u32), ValueRange<R::Score>>,
}

/// What a position can be worth to its side to move.
#[derive(Clone, Copy)]
struct ValueRange<S> {
    least: S,
    most: S,
}

impl<S: Score> ValueRange<S> {
    fn unknown() -> Self {
        Self {
            least: -S::INFINITY,
            most: S::INFINITY,
        }
    }
}

impl<R: MachineRater<Position>> FastMinimax<R> {
    pub(super) fn new(rules: Rules, side: Side, rater: R, watch: &Watch) -> Self {
        Self {
            rules,
            side,
            rater,
            pacer: watch.pacer(),
            bounds: Memo::new(96),
        }
    }

    /// For the side that the search counts for.
    pub(super) fn value(&mut self, position: &Position, depth: u32) -> Result<R::Score, Stop> {
        let value = self.for_mover(position, depth)?;
        Ok(if position.turn() == self.side {
            value
        } else {
            -value
        })
    }

    pub(super) fn for_mover(&mut self, position: &Position, depth: u32) -> Result<R::Score, Stop> {
        self.negamax(position, depth, -R::Score::INFINITY, R::Score::INFINITY)
    }

    /// The moves whose value is best for the side to move.
    pub(super) fn best(&mut self, position: &Position, depth: u32) -> Result<CellSet, Stop> {
        // At depth 1, ordering the moves would be the whole search done twice.
        let moves = if depth > 1 {
            self.likely_first(position)
        } else {
            self.rules.empty(position).iter().collect()
        };
        let mut best = -R::Score::INFINITY;
        let mut alpha = -R::Score::INFINITY;
        let mut cells = CellSet::EMPTY;
        for cell in moves {
            let child = position.after(cell);
            let value = -self.negamax(&child, depth - 1, -R::Score::INFINITY, -alpha)?;
            if value > best {
                best = value;
                cells = cell.into();
                // With alpha below the best so far, a value equal to it is exact: a true tie, not a bound.
                alpha = best.below();
            } else if value == best {
                cells = cells.with(cell);
            }
        }
        Ok(cells)
    }

    /// The value for the side to move if it lies between `alpha` and `beta`, and otherwise a bound on it.
    pub(super) fn negamax(
        &mut self,
        position: &Position,
        depth: u32,
        alpha: R::Score,
        beta: R::Score,
    ) -> Result<R::Score, Stop> {
        self.pacer.step()?;
        let moves = if depth == 0 {
            CellSet::EMPTY
        } else {
            self.rules.legal(position)
        };
        if moves.is_empty() {
            return Ok(self.rated_for(position.turn(), position));
        }
        let depth = depth.min(moves.len());
        let geometry = self.rules.geometry();
        // So near the leaves, a look-up or a sort would cost more than it saves.
        if depth <= 2 {
            return self.best_of(geometry.by_centrality(moves), position, depth, alpha, beta);
        }
        let key = (geometry.symmetries().canonical(position), depth);
        let mut range = self
            .bounds
            .get(&key)
            .copied()
            .unwrap_or_else(ValueRange::unknown);
        if range.least >= beta || range.least == range.most {
            return Ok(range.least);
        }
        if range.most <= alpha {
            return Ok(range.most);
        }
        let alpha = alpha.max(range.least);
        let beta = beta.min(range.most);
        let moves = self.likely_first(position);
        let value = self.best_of(moves.into_iter(), position, depth, alpha, beta)?;
        if value > alpha {
            range.least = value;
        }
        if value < beta {
            range.most = value;
        }
        self.bounds.insert(key, range);
        Ok(value)
    }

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
            let child = position.after(cell);
            let value = -self.negamax(&child, depth - 1, -beta, -alpha.max(best))?;
            best = best.max(value);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// The moves by their strength one ply on, and among equals the central ones first.
    fn likely_first(&self, position: &Position) -> Vec<Cell> {
        let cells = self
            .rules
            .geometry()
            .by_centrality(self.rules.empty(position));
        let mut rated: Vec<_> = cells
            .map(|cell| (self.rated_for(position.turn(), &position.after(cell)), cell))
            .collect();
        rated.sort_by_key(|&(score, _)| Reverse(score));
        rated.into_iter().map(|(_, cell)| cell).collect()
    }

    fn rated_for(&self, side: Side, position: &Position) -> R::Score {
        let score = self.rater.rate(position);
        if side == self.side { score } else { -score }
    }
}
