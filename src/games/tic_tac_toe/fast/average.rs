//! Averaging over sets of cells in place of sequences of moves.
//!
//! While no game can end early, a leaf depends only on which cells each side got, and every pair of sets is
//! reached by as many sequences. So the mean over the pairs is the mean over the sequences: 2 million pairs
//! stand for the 174 billion sequences of 11 plies on a 4x4 board.

use num_bigint::BigUint;

use super::size_counter::may_end_early;
use crate::base::{Memo, Pacer, Stop, Value, Watch, greatest};
use crate::fast::MachineRater;
use crate::games::tic_tac_toe::subsets::for_each_subset;
use crate::games::tic_tac_toe::{Cell, CellSet, Position, Rules};
use crate::strength::{Score, Total};

/// From this depth the totals of a position's moves cost enough to be worth keeping.
const KEPT_FROM_DEPTH: u32 = 6;

/// In reading order.
type ByMove<T> = Vec<(Cell, T)>;

pub(super) struct FastAverage<R: MachineRater<Position>> {
    rules: Rules,
    rater: R,
    pacer: Pacer,
    totals: Memo<(Position, u32), ByMove<R::Total>>,
    reply_totals: Memo<(Position, u32), R::Total>,
    sums: Memo<(Position, u32), Value>,
}

impl<R: MachineRater<Position>> FastAverage<R> {
    pub(super) fn new(rules: Rules, rater: R, watch: &Watch) -> Self {
        Self {
            rules,
            rater,
            pacer: watch.pacer(),
            totals: Memo::new(1),
            reply_totals: Memo::new(32),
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
        let divisor = sequences(empty - 1, depth - 1) * self.rater.unit();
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
        Ok(greatest(&self.exact_totals(position, depth)?, Value::cmp))
    }

    fn exact_totals(&mut self, position: &Position, depth: u32) -> Result<ByMove<Value>, Stop> {
        let totals = self.totals_by_move(position, depth)?;
        let mut values = Vec::with_capacity(totals.len());
        for (cell, total) in totals {
            values.push((cell, total.exact(&mut self.pacer)?));
        }
        Ok(values)
    }

    /// For each move, the sum of the scores over the sequences that begin with it.
    fn sums_by_move(&mut self, position: &Position, depth: u32) -> Result<ByMove<Value>, Stop> {
        if may_end_early(&self.rules, position, depth) {
            let moves = self.rules.empty(position).iter();
            return moves
                .map(|cell| Ok((cell, self.sum(&position.after(cell), depth - 1)?)))
                .collect();
        }
        // Once the first move is made, each side can take the rest of its set in any order.
        let my_moves = depth.div_ceil(2) - 1;
        let their_moves = depth / 2;
        let orders = sequences(my_moves, my_moves) * sequences(their_moves, their_moves);
        let totals = self.exact_totals(position, depth)?;
        Ok(totals
            .into_iter()
            .map(|(cell, total)| (cell, total * orders.clone()))
            .collect())
    }

    /// The sum of the scores over all sequences of `depth` cells. A game that ends early counts once for each
    /// way that it could have gone on, which weights it by its chance under random play.
    fn sum(&mut self, position: &Position, depth: u32) -> Result<Value, Stop> {
        self.pacer.step()?;
        let empty = self.rules.empty(position);
        if depth == 0 || self.rules.is_won(position) {
            return Ok(self.rater.rate(position).exact() * sequences(empty.len(), depth));
        }
        if depth == 1 {
            let mut total = R::Total::default();
            for cell in empty.iter() {
                total.add(self.rater.rate(&position.after(cell)));
            }
            self.pacer.steps(empty.len())?;
            return total.exact(&mut self.pacer);
        }
        let symmetries = self.rules.geometry().symmetries();
        let key = (symmetries.canonical(position), depth);
        if let Some(sum) = self.sums.get(&key) {
            return Ok(sum.clone());
        }
        let mut sum = Value::default();
        for (_, part) in self.sums_by_move(position, depth)? {
            sum = sum + part;
            self.pacer.step_for(&sum)?;
        }
        self.sums.insert_owning(key, sum.clone(), sum.heap_bytes());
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
        for_each_subset(empty, depth.div_ceil(2), |mine| {
            let total = self.total_over_replies(position, mine, depth)?;
            for (cell, sum) in &mut totals {
                if mine.contains(*cell) {
                    sum.merge(&total);
                    sum.check_size()?;
                }
            }
            // Merging takes time in step with a total's size, even if the total was looked up.
            self.pacer.steps((total.heap_bytes() / 128) as u32)
        })?;
        if depth >= KEPT_FROM_DEPTH {
            let owned: usize = totals.iter().map(|(_, total)| total.heap_bytes()).sum();
            let heap_bytes = size_of_val(&totals[..]) + owned;
            self.totals
                .insert_owning((*position, depth), totals.clone(), heap_bytes);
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
        let pool = self.rules.empty(position) - mine;
        let symmetries = self.rules.geometry().symmetries();
        // On an open board most sets are images of one already seen. A short walk is quicker than a look-up.
        let is_long = depth >= KEPT_FROM_DEPTH && pool.len() >= depth / 2 + 2;
        let with_mine = position.after_plies(mine, CellSet::EMPTY, 0);
        let key = is_long.then(|| (symmetries.canonical(&with_mine), depth));
        if let Some(total) = key.and_then(|key| self.reply_totals.get(&key)) {
            return Ok(total.clone());
        }
        let mut total = R::Total::default();
        for_each_subset(pool, depth / 2, |theirs| {
            total.add(self.rater.rate(&position.after_plies(mine, theirs, depth)));
            total.check_size()?;
            self.pacer.step()
        })?;
        if let Some(key) = key {
            self.reply_totals
                .insert_owning(key, total.clone(), total.heap_bytes());
        }
        Ok(total)
    }
}

/// The number of ways to play `plies` moves on `empty` cells.
fn sequences(empty: u32, plies: u32) -> Value {
    Value::whole((0..plies).map(|ply| empty - ply).product::<BigUint>())
}
