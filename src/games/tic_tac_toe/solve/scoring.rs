//! Scoring games: alpha-beta with a null window, over the windows that are still to be filled.
//!
//! Points already scored change nothing that follows, so the search counts only the *gain*: the windows that
//! the side to move will yet fill, less those that the other side will.

use std::sync::Arc;

use super::hypergraph::{FILLED, Hypergraph};
use super::key::{self, BoardKey};
use super::potential::Account;
use super::survey::Survey;
use super::windows::Windows;
use crate::base::{Memo, Pacer, Stop, Watch};
use crate::games::tic_tac_toe::{CellSet, Position};

const TABLE_MEBIBYTES: usize = 256;

/// What has been proved of a position's gain.
#[derive(Clone, Copy)]
struct Bounds {
    at_least: i32,
    less_than: i32,
}

pub(super) struct Scoring {
    windows: Arc<Windows>,
    pacer: Pacer,
    table: Memo<BoardKey, Bounds>,
}

impl Scoring {
    pub(super) fn new(windows: Arc<Windows>, watch: &Watch) -> Self {
        Self {
            windows,
            pacer: watch.pacer(),
            table: Memo::new(TABLE_MEBIBYTES),
        }
    }

    /// The gain under perfect play, found by stepping from a guess as MTD(f) does.
    pub(super) fn gain(&mut self, position: &Position) -> Result<i32, Stop> {
        let [mover, opponent] = Hypergraph::both(&self.windows, position, position.turn());
        let guess =
            (mover.potential() as i32 - opponent.potential() as i32).div_euclid(FILLED as i32) + 1;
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
        let [mover, opponent] = Hypergraph::both(&self.windows, position, position.turn());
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
        if Account::new(mover, opponent).moving_first(live) >= target {
            return Ok(true);
        }
        // A move is futile if cautious play by the other side then keeps the gain below the target.
        let account = Account::new(opponent, mover);
        let hopeful: CellSet = live
            .iter()
            .filter(|&cell| -account.moving_after(cell) >= target)
            .collect();
        if hopeful.is_empty() {
            return Ok(false);
        }
        let (key, _) = key::board_key(&self.windows, [mover, opponent]);
        let known = self.table.get(&key).copied().unwrap_or(Bounds {
            at_least: i32::MIN,
            less_than: i32::MAX,
        });
        if target <= known.at_least || target >= known.less_than {
            return Ok(target <= known.at_least);
        }
        let reached = self.try_moves(mover, opponent, hopeful, target)?;
        let known = if reached {
            Bounds {
                at_least: target,
                ..known
            }
        } else {
            Bounds {
                less_than: target,
                ..known
            }
        };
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
        let survey = Survey::of(&[mover, opponent]);
        for cell in survey.ranked(moves & survey.undominated()) {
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
