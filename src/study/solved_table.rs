//! Every position of a small game, solved: plain negamax with no pruning, each position once up to symmetry.

use rustc_hash::FxHashMap;

use crate::base::{Pacer, Stop, Watch};
use crate::games::tic_tac_toe::{Board, CellSet, Position};

/// Sixteen cells give up to 1.3 million entries. Each further cell would triple that.
const MAX_CELLS: u32 = 16;

/// The last game solved, kept between commands.
#[derive(Default)]
pub(crate) struct SolvedTableCache(Option<SolvedTable>);

impl SolvedTableCache {
    /// The table of the game that begins at `start`, or `None` if the board is too large for one.
    pub(crate) fn of(
        &mut self,
        start: &Board,
        watch: &Watch,
    ) -> Result<Option<&SolvedTable>, Stop> {
        if start.rules.cells().len() > MAX_CELLS {
            return Ok(None);
        }
        if self
            .0
            .as_ref()
            .is_none_or(|solved_table| solved_table.start != *start)
        {
            let mut solved_table = SolvedTable {
                start: *start,
                entries: Vec::new(),
                places: FxHashMap::default(),
            };
            solved_table.solve(&start.position, &mut watch.pacer())?;
            self.0 = Some(solved_table);
        }
        Ok(self.0.as_ref())
    }
}

pub(crate) struct SolvedTable {
    pub start: Board,
    /// The positions with a choice of moves. Each comes after all that can follow it.
    pub entries: Vec<SolvedPosition>,
    /// By key: the place in `entries`, and the value for the side to move.
    places: FxHashMap<u32, (u32, i32)>,
}

/// A position that stands for all its turns and flips.
pub(crate) struct SolvedPosition {
    pub position: Position,
    /// The moves that keep the best result.
    pub best: CellSet,
}

impl SolvedTable {
    /// Where in `entries` the position or one of its images is, and its value for the side to move.
    pub(crate) fn find(&self, position: &Position) -> Option<(usize, i32)> {
        let canonical = self.start.rules.geometry().symmetries().canonical(position);
        self.places
            .get(&key(&canonical))
            .map(|&(place, value)| (place as usize, value))
    }

    fn solve(&mut self, position: &Position, pacer: &mut Pacer) -> Result<i32, Stop> {
        pacer.step()?;
        if let Some((_, value)) = self.find(position) {
            return Ok(value);
        }
        let rules = self.start.rules;
        if let Some(result) = rules.result(position, position.turn()) {
            return Ok(result);
        }
        let position = rules.geometry().symmetries().canonical(position);
        let moves = rules.empty(&position);
        let mut value = i32::MIN;
        let mut best = CellSet::EMPTY;
        for cell in moves.iter() {
            let after = -self.solve(&position.after(cell), pacer)?;
            if after > value {
                value = after;
                best = cell.into();
            } else if after == value {
                best = best.with(cell);
            }
        }
        if moves.len() > 1 {
            self.places
                .insert(key(&position), (self.entries.len() as u32, value));
            self.entries.push(SolvedPosition { position, best });
        }
        Ok(value)
    }
}

/// Both sides' marks in one small number. Within one game they also say whose turn it is.
pub(super) fn key(position: &Position) -> u32 {
    (position.mover().0 << MAX_CELLS | position.opponent().0) as u32
}
