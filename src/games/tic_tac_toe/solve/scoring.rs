//! Scoring games: alpha-beta with a null window, over the lines that are still to be filled.
//!
//! Points already scored change nothing that follows, so the search counts only the *gain*: the lines that
//! the side to move will yet fill, less those that the other side will.

use std::sync::Arc;

use super::hypergraph::{FILLED, Hypergraph};
use super::key::{self, BoardKey};
use super::line_table::LineTable;
use super::potential::CautiousBalance;
use super::ranking::CellRanking;
use crate::base::{Memo, Pacer, Stop, Watch};
use crate::games::tic_tac_toe::{CellSet, Position};

const TABLE_MEBIBYTES: usize = 256;

/// What has been proved of a position's gain.
#[derive(Clone, Copy)]
struct GainBounds {
    at_least: i32,
    less_than: i32,
}

impl GainBounds {
    const UNKNOWN: Self = Self {
        at_least: i32::MIN,
        less_than: i32::MAX,
    };
}

pub(super) struct ScoringSolver {
    lines: Arc<LineTable>,
    pacer: Pacer,
    table: Memo<BoardKey, GainBounds>,
}

impl ScoringSolver {
    pub(super) fn new(lines: Arc<LineTable>, watch: &Watch) -> Self {
        Self {
            lines,
            pacer: watch.pacer(),
            table: Memo::new(TABLE_MEBIBYTES),
        }
    }

    /// The gain under perfect play, found by stepping from a guess as MTD(f) does.
    pub(super) fn gain(&mut self, position: &Position) -> Result<i32, Stop> {
        let [mover, opponent] = Hypergraph::both(&self.lines, position, position.turn());
        let advantage = mover.potential() as i32 - opponent.potential() as i32;
        let guess = advantage.div_euclid(FILLED as i32) + 1;
        let mut gain = guess;
        while !self.search(&mover, &opponent, gain)? {
            gain -= 1;
        }
        while gain >= guess && self.search(&mover, &opponent, gain + 1)? {
            gain += 1;
        }
        Ok(gain)
    }

    /// Whether the gain is at least `target`.
    pub(super) fn gains(&mut self, position: &Position, target: i32) -> Result<bool, Stop> {
        let [mover, opponent] = Hypergraph::both(&self.lines, position, position.turn());
        self.search(&mover, &opponent, target)
    }

    fn search(
        &mut self,
        mover: &Hypergraph,
        opponent: &Hypergraph,
        target: i32,
    ) -> Result<bool, Stop> {
        self.pacer.step()?;
        let live = mover.cells() | opponent.cells();
        if CautiousBalance::new(mover, opponent).moving_first(live) >= target {
            return Ok(true);
        }
        // A move is futile if cautious play by the other side then keeps the gain below the target.
        let balance = CautiousBalance::new(opponent, mover);
        let hopeful: CellSet = live
            .iter()
            .filter(|&cell| -balance.moving_after(cell) >= target)
            .collect();
        if hopeful.is_empty() {
            return Ok(false);
        }
        let (key, _) = key::board_key(&self.lines, [mover, opponent]);
        let mut known = self.table.get(&key).copied().unwrap_or(GainBounds::UNKNOWN);
        if target <= known.at_least {
            return Ok(true);
        }
        if target >= known.less_than {
            return Ok(false);
        }
        let reached = self.try_moves(mover, opponent, hopeful, target)?;
        if reached {
            known.at_least = target;
        } else {
            known.less_than = target;
        }
        self.table.insert(key, known);
        Ok(reached)
    }

    fn try_moves(
        &mut self,
        mover: &Hypergraph,
        opponent: &Hypergraph,
        moves: CellSet,
        target: i32,
    ) -> Result<bool, Stop> {
        let ranking = CellRanking::of(&[mover, opponent]);
        for cell in ranking.ranked(moves & ranking.undominated()) {
            let mut moved = mover.clone().claimed(cell);
            moved.retain(|edge| !edge.lacks.is_empty());
            let filled = (mover.edges.len() - moved.edges.len()) as i32;
            // The move reaches the target unless the other side then gains more than `filled - target`.
            if !self.search(&opponent.clone().blocked(cell), &moved, filled - target + 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
