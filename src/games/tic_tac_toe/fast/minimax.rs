//! Minimax values by any means: negamax with pruning, good moves first, and a table shared by symmetric positions.

use std::cmp::Reverse;

use super::{Rate, Score, SearchConfig};
use crate::base::{Memo, Pacer, Stop, Watch};
use crate::games::tic_tac_toe::{Cell, CellSet, Position, Rules};
use crate::search::Side;

pub(super) struct FastMinimax<R: Rate> {
    rules: Rules,
    side: Side,
    rate: R,
    pacer: Pacer,
    /// The least and the most that a position can be worth to its side to move, at a depth.
    bounds: Memo<(Position, u32), [R::Score; 2]>,
}

impl<R: Rate> FastMinimax<R> {
    pub(super) fn new(
        SearchConfig { rules, side, .. }: SearchConfig,
        rate: R,
        watch: &Watch,
    ) -> Self {
        Self {
            rules,
            side,
            rate,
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

    pub(super) fn best(&mut self, position: &Position, depth: u32) -> Result<CellSet, Stop> {
        let (mut best, mut cells) = (None, CellSet::EMPTY);
        // At depth 1, ordering the moves would be the whole search done twice.
        let moves = if depth > 1 {
            self.likely_first(position)
        } else {
            self.rules.empty(position).iter().collect()
        };
        for cell in moves {
            // With alpha below the best so far, a value equal to it is exact: a true tie, not a bound.
            let alpha = best.map_or(-R::Score::INFINITY, Score::below);
            let value = Some(-self.negamax(
                &position.after(cell),
                depth - 1,
                -R::Score::INFINITY,
                -alpha,
            )?);
            if value > best {
                (best, cells) = (value, cell.into());
            } else if value == best {
                cells = cells.with(cell);
            }
        }
        Ok(cells)
    }

    fn negamax(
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
        if depth <= 2 {
            return self.best_of(
                self.rules.geometry().by_centrality(moves),
                position,
                depth,
                alpha,
                beta,
            );
        }
        let key = (
            self.rules.geometry().symmetries().canonical(position),
            depth,
        );
        let [least, most] = self
            .bounds
            .get(&key)
            .copied()
            .unwrap_or([-R::Score::INFINITY, R::Score::INFINITY]);
        if least >= beta || least == most {
            return Ok(least);
        }
        if most <= alpha {
            return Ok(most);
        }
        let (alpha, beta) = (alpha.max(least), beta.min(most));
        let value = self.best_of(
            self.likely_first(position).into_iter(),
            position,
            depth,
            alpha,
            beta,
        )?;
        self.bounds.insert(
            key,
            [
                if value > alpha { value } else { least },
                if value < beta { value } else { most },
            ],
        );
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
            best = best.max(-self.negamax(
                &position.after(cell),
                depth - 1,
                -beta,
                -alpha.max(best),
            )?);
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
        let score = self.rate.rate(position);
        if side == self.side { score } else { -score }
    }
}
