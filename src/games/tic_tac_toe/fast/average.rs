//! Averaging over sets of cells in place of sequences of moves.
//!
//! While no game can end early, a leaf depends only on which cells each side got, and every pair of sets is
//! reached by as many sequences. So the mean over the pairs is the mean over the sequences: 2 million pairs
//! stand for the 174 billion sequences of 11 plies on a 4x4 board.

use num_bigint::BigUint;

use super::size_counter::may_end_early;
use super::{Rate, Score, Total};
use crate::base::{Memo, Pacer, Stop, Value, Watch, greatest};
use crate::games::tic_tac_toe::{Cell, CellSet, Position, Rules};

/// From this depth the totals of a position's moves cost enough to be worth keeping.
const KEPT_FROM_DEPTH: u32 = 6;

/// In reading order.
type ByMove<T> = Vec<(Cell, T)>;

pub(super) struct FastAverage<R: Rate> {
    rules: Rules,
    rate: R,
    pacer: Pacer,
    totals: Memo<(Position, u32), ByMove<R::Total>>,
    reply_totals: Memo<(Position, u32), R::Total>,
    sums: Memo<(Position, u32), Value>,
}

impl<R: Rate> FastAverage<R> {
    pub(super) fn new(rules: Rules, rate: R, watch: &Watch) -> Self {
        Self {
            rules,
            rate,
            pacer: watch.pacer(),
            totals: Memo::new(1),
            reply_totals: Memo::new(2),
            sums: Memo::new(96),
        }
    }

    pub(super) fn averages(
        &mut self,
        position: &Position,
        depth: u32,
    ) -> Result<ByMove<Value>, Stop> {
        let empty = self.rules.empty(position).len();
        let depth = depth.min(empty);
        let divisor = sequences(empty - 1, depth - 1) * self.rate.unit();
        Ok(self
            .sums_by_move(position, depth)?
            .into_iter()
            .map(|(cell, sum)| (cell, sum / divisor.clone()))
            .collect())
    }

    /// Every move has as many sequences, so the greatest sum is the greatest average.
    pub(super) fn best(&mut self, position: &Position, depth: u32) -> Result<CellSet, Stop> {
        let depth = depth.min(self.rules.empty(position).len());
        if may_end_early(&self.rules, position, depth) {
            return Ok(greatest(&self.sums_by_move(position, depth)?, Value::cmp));
        }
        Ok(greatest(
            &self.totals_by_move(position, depth)?,
            R::Total::compare,
        ))
    }

    fn sums_by_move(&mut self, position: &Position, depth: u32) -> Result<ByMove<Value>, Stop> {
        if may_end_early(&self.rules, position, depth) {
            let moves = self.rules.empty(position).iter();
            return moves
                .map(|cell| Ok((cell, self.sum(&position.after(cell), depth - 1)?)))
                .collect();
        }
        let (mine, theirs) = (depth.div_ceil(2), depth / 2);
        let orders = sequences(mine - 1, mine - 1) * sequences(theirs, theirs);
        let totals = self.totals_by_move(position, depth)?;
        Ok(totals
            .into_iter()
            .map(|(cell, total)| (cell, total.exact() * orders.clone()))
            .collect())
    }

    /// The sum of the scores over all sequences of `depth` cells. A game that ends early counts once for each
    /// way that it could have gone on, which weights it by its chance under random play.
    fn sum(&mut self, position: &Position, depth: u32) -> Result<Value, Stop> {
        self.pacer.step()?;
        let empty = self.rules.empty(position);
        if depth == 0 || self.rules.is_won(position) {
            return Ok(self.rate.rate(position).exact() * sequences(empty.len(), depth));
        }
        if depth == 1 {
            let mut total = R::Total::default();
            empty
                .iter()
                .for_each(|cell| total.add(self.rate.rate(&position.after(cell))));
            return Ok(total.exact());
        }
        let key = (
            self.rules.geometry().symmetries().canonical(position),
            depth,
        );
        if let Some(sum) = self.sums.get(&key) {
            return Ok(sum.clone());
        }
        let sum: Value = self
            .sums_by_move(position, depth)?
            .into_iter()
            .map(|(_, sum)| sum)
            .sum();
        self.sums.insert(key, sum.clone());
        Ok(sum)
    }

    /// For each move, the total over the pairs of sets in which the side to move gets that cell.
    fn totals_by_move(
        &mut self,
        position: &Position,
        depth: u32,
    ) -> Result<ByMove<R::Total>, Stop> {
        if let Some(totals) = self.totals.get(&(*position, depth)) {
            return Ok(totals.clone());
        }
        let empty = self.rules.empty(position);
        let mut totals: Vec<(Cell, R::Total)> = empty
            .iter()
            .map(|cell| (cell, R::Total::default()))
            .collect();
        for_each_subset(CellSet::EMPTY, empty, depth.div_ceil(2), &mut |mine| {
            let total = self.total_over_replies(position, mine, depth)?;
            totals
                .iter_mut()
                .filter(|(cell, _)| mine.contains(*cell))
                .for_each(|(_, sum)| sum.merge(&total));
            Ok(())
        })?;
        if depth >= KEPT_FROM_DEPTH {
            self.totals.insert((*position, depth), totals.clone());
        }
        Ok(totals)
    }

    /// The total over every set that the other side can get, when the side to move gets `mine`.
    fn total_over_replies(
        &mut self,
        position: &Position,
        mine: CellSet,
        depth: u32,
    ) -> Result<R::Total, Stop> {
        let (pool, symmetries) = (
            self.rules.empty(position) - mine,
            self.rules.geometry().symmetries(),
        );
        // On an open board most sets are images of one already seen. A short walk is quicker than a look-up.
        let is_long = depth >= KEPT_FROM_DEPTH && pool.len() >= depth / 2 + 2;
        let key = is_long.then(|| {
            (
                symmetries.canonical(&position.after_plies(mine, CellSet::EMPTY, 0)),
                depth,
            )
        });
        if let Some(total) = key.and_then(|key| self.reply_totals.get(&key)) {
            return Ok(total.clone());
        }
        let (mut total, rate, pacer) = (R::Total::default(), &self.rate, &mut self.pacer);
        for_each_subset(CellSet::EMPTY, pool, depth / 2, &mut |theirs| {
            total.add(rate.rate(&position.after_plies(mine, theirs, depth)));
            pacer.step()
        })?;
        if let Some(key) = key {
            self.reply_totals.insert(key, total.clone());
        }
        Ok(total)
    }
}

/// The number of ways to play `plies` moves on `empty` cells.
fn sequences(empty: u32, plies: u32) -> Value {
    Value::whole((0..plies).map(|ply| empty - ply).product::<BigUint>())
}

/// Visits `chosen` together with each set of `more` cells out of `pool`.
fn for_each_subset(
    chosen: CellSet,
    mut pool: CellSet,
    more: u32,
    visit: &mut impl FnMut(CellSet) -> Result<(), Stop>,
) -> Result<(), Stop> {
    if more == 0 {
        return visit(chosen);
    }
    for cell in pool.iter().take((pool.len() + 1 - more) as usize) {
        pool = pool.without(cell);
        match more {
            1 => visit(chosen.with(cell))?,
            // Most calls would be for the last cell, so it gets a loop of its own.
            2 => pool
                .iter()
                .try_for_each(|last| visit(chosen.with(cell).with(last)))?,
            _ => for_each_subset(chosen.with(cell), pool, more - 1, visit)?,
        }
    }
    Ok(())
}
