//! Perfect play on the board games.

use crate::base::{Memo, Pacer, Stop, Watch};
use crate::game::{Cell, Position, Rules, Side};

/// Solves positions of one game, and remembers what it has proved. Every value is for the side to move:
/// the final margin in a scoring game, and otherwise `WIN`, 0 or `-WIN`.
pub(crate) struct Solver {
    rules: Rules,
    pacer: Pacer,
    values: Memo<Position, i32>,
}

impl Solver {
    /// Cheap: tables grow with the work.
    pub(crate) fn new(rules: Rules, watch: &Watch) -> Self {
        Self { rules, pacer: watch.pacer(), values: Memo::new(256) }
    }

    /// The value under perfect play. The game may be over.
    pub(crate) fn value(&mut self, position: &Position) -> Result<i32, Stop> {
        self.pacer.step()?;
        if let Some(result) = self.rules.result(position, position.turn()) {
            return Ok(result);
        }
        let key = self.rules.geometry().symmetries().canonical(position);
        if let Some(&value) = self.values.get(&key) {
            return Ok(value);
        }
        let mut best = i32::MIN;
        for cell in self.rules.legal(position).iter() {
            best = best.max(-self.value(&position.after(cell))?);
        }
        self.values.insert(key, best);
        Ok(best)
    }

    /// Whether the value is at least `target`, which is often much quicker to prove than the value.
    pub(crate) fn reaches(&mut self, position: &Position, target: i32) -> Result<bool, Stop> {
        Ok(self.value(position)? >= target)
    }

    /// The value and one move that keeps it, whichever is quickest to prove. No move once the game is over.
    pub(crate) fn solve(&mut self, position: &Position) -> Result<(i32, Option<Cell>), Stop> {
        let value = self.value(position)?;
        for cell in self.rules.legal(position).iter() {
            if !self.reaches(&position.after(cell), 1 - value)? {
                return Ok((value, Some(cell)));
            }
        }
        Ok((value, None))
    }

    /// In a first-to-a-line game, whether `side` has won or can force a win within `plies` more plies.
    /// The work is bounded by `plies`, so it is safe to ask on a board that is too large to solve.
    pub(crate) fn wins_within(&mut self, position: &Position, side: Side, plies: u32) -> Result<bool, Stop> {
        self.pacer.step()?;
        if let Some(result) = self.rules.result(position, side) {
            return Ok(result > 0);
        }
        let attacking = side == position.turn();
        for cell in self.rules.legal(position).iter().filter(|_| plies > 0) {
            if self.wins_within(&position.after(cell), side, plies - 1)? == attacking {
                return Ok(attacking);
            }
        }
        Ok(plies > 0 && !attacking)
    }

    /// The plies to the end when the winner hurries and the loser stalls. A draw and a scoring game fill the board.
    pub(crate) fn plies(&mut self, position: &Position) -> Result<u32, Stop> {
        let (value, all) = (self.value(position)?, self.rules.legal(position).len());
        if value != 0 && !self.rules.is_scoring() {
            let winner = if value > 0 { position.turn() } else { position.turn().other() };
            for plies in 0..all {
                if self.wins_within(position, winner, plies)? {
                    return Ok(plies);
                }
            }
        }
        Ok(all)
    }
}
