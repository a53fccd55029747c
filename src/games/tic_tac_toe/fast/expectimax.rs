//! Expectimax with sums in place of means, and each position worked out once with its turns and flips.
//!
//! All the positions at one ply have as many moves. So each mean can wait for one division at the root, and no
//! fraction is made on the way.

use crate::base::{Memo, Pacer, Stop, Value, Watch};
use crate::fast::MachineRater;
use crate::games::tic_tac_toe::{Position, Rules};
use crate::search::Side;
use crate::strength::{Score, Total};

pub(super) struct FastExpectimax<R: MachineRater<Position>> {
    rules: Rules,
    side: Side,
    rater: R,
    pacer: Pacer,
    sums: Memo<(Position, u32), Value>,
}

impl<R: MachineRater<Position>> FastExpectimax<R> {
    pub(super) fn new(rules: Rules, side: Side, rater: R, watch: &Watch) -> Self {
        Self {
            rules,
            side,
            rater,
            pacer: watch.pacer(),
            sums: Memo::new(192),
        }
    }

    pub(super) fn value(&mut self, position: &Position, depth: u32) -> Result<Value, Stop> {
        let depth = depth.min(self.rules.empty(position).len());
        let divisor = self.divisor(position, depth) * self.rater.unit();
        Ok(self.sum(position, depth)? / divisor)
    }

    /// The product of the numbers of moves at the opponent's turns within `depth` plies.
    fn divisor(&self, position: &Position, depth: u32) -> Value {
        let empty = self.rules.empty(position).len();
        let first_turn = u32::from(position.turn() == self.side);
        let mut product = Value::from(1);
        for ply in (first_turn..depth).step_by(2) {
            product = product * Value::whole(empty - ply);
        }
        product
    }

    /// The position's score times its [`divisor`](Self::divisor).
    fn sum(&mut self, position: &Position, depth: u32) -> Result<Value, Stop> {
        self.pacer.step()?;
        if depth == 0 || self.rules.is_won(position) {
            return Ok(self.rater.rate(position).exact() * self.divisor(position, depth));
        }
        if depth == 1 {
            return self.over_leaves(position);
        }
        let symmetries = self.rules.geometry().symmetries();
        let key = (symmetries.canonical(position), depth);
        if let Some(sum) = self.sums.get(&key) {
            return Ok(sum.clone());
        }
        let sum = if position.turn() == self.side {
            self.greatest_child(position, depth)?
        } else {
            self.sum_of_children(position, depth)?
        };
        self.sums.insert_owning(key, sum.clone(), sum.heap_bytes());
        Ok(sum)
    }

    fn greatest_child(&mut self, position: &Position, depth: u32) -> Result<Value, Stop> {
        let mut best = None;
        for cell in self.rules.empty(position).iter() {
            best = best.max(Some(self.sum(&position.after(cell), depth - 1)?));
        }
        Ok(best.unwrap_or_default())
    }

    fn sum_of_children(&mut self, position: &Position, depth: u32) -> Result<Value, Stop> {
        let mut sum = Value::default();
        for cell in self.rules.empty(position).iter() {
            sum = sum + self.sum(&position.after(cell), depth - 1)?;
            self.pacer.step_for(&sum)?;
        }
        Ok(sum)
    }

    /// Most nodes are here, so the work is done in machine numbers.
    fn over_leaves(&mut self, position: &Position) -> Result<Value, Stop> {
        let empty = self.rules.empty(position);
        self.pacer.steps(empty.len())?;
        let scores = empty
            .iter()
            .map(|cell| self.rater.rate(&position.after(cell)));
        if position.turn() == self.side {
            return Ok(scores.max().map(Score::exact).unwrap_or_default());
        }
        let mut total = R::Total::default();
        for score in scores {
            total.add(score);
        }
        total.exact(&mut self.pacer)
    }
}
