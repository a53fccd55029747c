//! Alpha-beta to the end of the game, with a null window.
//!
//! It asks only whether the mover's margin reaches a target, which prunes the most. The answer is
//! a bound: a lower one if it is at least the target, and otherwise an upper one.

use super::ordering::{likely_first, ordering_work};
use super::parity::{FEW_EMPTY, finish, odd_quarters};
use super::stability::ceiling_below;
use crate::base::{Memo, Pacer, Stop, Watch};
use crate::games::othello::cells::{BoardWidth, only};
use crate::games::othello::discs::OthelloDiscs;

const TABLE_MEBIBYTES: usize = 256;
const MAX_MARGIN: i32 = 64;
/// From this many empty cells on, the children are looked up before any is searched.
const LOOK_UP_CHILDREN_FROM: u32 = 9;
/// Each further empty cell takes two or three times as long, and this many take days.
const MAX_EMPTY: u32 = 36;

pub(super) struct MarginSearch {
    width: BoardWidth,
    table: MarginTable,
    pacer: Pacer,
}

impl MarginSearch {
    pub(super) fn new(width: BoardWidth, watch: &Watch) -> Self {
        Self {
            width,
            table: MarginTable::new(),
            pacer: watch.pacer(),
        }
    }

    /// The mover's margin under perfect play. Each question moves one of its bounds, until they meet.
    pub(super) fn margin(&mut self, discs: OthelloDiscs) -> Result<i32, Stop> {
        let mut least = -MAX_MARGIN;
        let mut most = MAX_MARGIN;
        let mut guess = 0;
        while least < most {
            let target = guess.max(least + 1);
            guess = self.bound(discs, target)?;
            if guess >= target {
                least = guess;
            } else {
                most = guess;
            }
        }
        Ok(least)
    }

    pub(super) fn bound(&mut self, discs: OthelloDiscs, target: i32) -> Result<i32, Stop> {
        let empty = self.empty(discs);
        let is_over = discs.legal(empty) | discs.passed().legal(empty) == 0;
        if empty.count_ones() > MAX_EMPTY && !is_over {
            return Err(Stop::TooLarge(format!(
                "With {} empty cells this would take far too long: the solver needs seconds for 24, \
                 and takes on at most {MAX_EMPTY}. For an estimate, type `compare`.",
                empty.count_ones()
            )));
        }
        self.search(discs, discs.legal(empty), target)
    }

    fn empty(&self, discs: OthelloDiscs) -> u64 {
        self.width.cells() & !discs.all()
    }

    fn search(&mut self, discs: OthelloDiscs, legal: u64, target: i32) -> Result<i32, Stop> {
        self.pacer.step()?;
        let empty = self.empty(discs);
        if legal == 0 {
            return match discs.passed().legal(empty) {
                0 => Ok(discs.margin(empty)),
                replies => Ok(-self.search(discs.passed(), replies, 1 - target)?),
            };
        }
        if let Some(ceiling) = ceiling_below(discs, self.width, target) {
            return Ok(ceiling);
        }
        if empty.count_ones() <= FEW_EMPTY {
            return Ok(finish(discs, empty, odd_quarters(empty), target));
        }
        let mut bounds = self.table.get(discs);
        if bounds.least() < target && target <= bounds.most() {
            self.pacer.steps(ordering_work(empty))?;
            bounds = self.try_moves(discs, legal, bounds, target)?;
            self.table.set(discs, bounds);
        }
        if bounds.least() >= target {
            Ok(bounds.least())
        } else {
            Ok(bounds.most())
        }
    }

    /// Narrows the bounds until they say whether the target is reached.
    fn try_moves(
        &mut self,
        discs: OthelloDiscs,
        mut untried: u64,
        bounds: MarginBounds,
        target: i32,
    ) -> Result<MarginBounds, Stop> {
        let mut best = -MAX_MARGIN;
        // The move that reached a lower target may well reach this one.
        if let Some(cell) = bounds.best {
            best = -self.bound(discs.after(cell, discs.flips(cell)), 1 - target)?;
            if best >= target {
                return Ok(bounds.with_least(best, cell));
            }
            untried ^= only(cell);
        }
        let moves = likely_first(discs, untried, self.width);
        if self.empty(discs).count_ones() >= LOOK_UP_CHILDREN_FROM {
            for sorted in &moves {
                let least = -self.table.get(sorted.next).most();
                if least >= target {
                    return Ok(bounds.with_least(least, sorted.cell));
                }
            }
        }
        for sorted in moves {
            best = best.max(-self.search(sorted.next, sorted.replies, 1 - target)?);
            if best >= target {
                return Ok(bounds.with_least(best, sorted.cell));
            }
        }
        Ok(bounds.with_most(best))
    }
}

/// What has been proved about the positions met so far.
///
/// The keys are whole positions and the bounds are true, so the table changes only how soon an
/// answer comes. A margin does not depend on which side is the mover, or on how the position arose.
struct MarginTable(Memo<OthelloDiscs, MarginBounds>);

/// What is proved about the mover's margin.
#[derive(Clone, Copy)]
struct MarginBounds {
    least: i8,
    most: i8,
    /// The move that reached `least`.
    best: Option<u8>,
}

impl MarginTable {
    fn new() -> Self {
        Self(Memo::new(TABLE_MEBIBYTES))
    }

    #[inline]
    fn get(&self, discs: OthelloDiscs) -> MarginBounds {
        let nothing_proved = MarginBounds {
            least: -MAX_MARGIN as i8,
            most: MAX_MARGIN as i8,
            best: None,
        };
        self.0.get(&discs).copied().unwrap_or(nothing_proved)
    }

    #[inline]
    fn set(&mut self, discs: OthelloDiscs, bounds: MarginBounds) {
        self.0.insert(discs, bounds);
    }
}

impl MarginBounds {
    fn least(self) -> i32 {
        self.least.into()
    }

    fn most(self) -> i32 {
        self.most.into()
    }

    fn with_least(self, least: i32, cell: u8) -> Self {
        Self {
            least: least as i8,
            best: Some(cell),
            ..self
        }
    }

    fn with_most(self, most: i32) -> Self {
        Self {
            most: most as i8,
            ..self
        }
    }
}
