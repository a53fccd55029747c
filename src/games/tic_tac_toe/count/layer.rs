//! The positions that lie a given number of plies ahead, each visited once.

use crate::base::{Pacer, Stop, Watch};
use crate::games::tic_tac_toe::subsets::for_each_extension;
use crate::games::tic_tac_toe::{Board, Cell, CellSet, Position, Rules, Symmetries};
use crate::search::{BySide, Side};

/// An arrival is a position together with one move that can have been the last.
#[derive(Default)]
pub(super) struct Layer {
    pub positions: u64,
    pub up_to_symmetry: u64,
    pub arrivals: u64,
    /// The arrivals that end the game, by its result.
    pub wins: BySide<u64>,
    pub draws: u64,
}

/// One side's marks, as more are added to those it had at the root.
#[derive(Clone, Copy)]
struct Marks {
    cells: CellSet,
    /// The cells that all its winning lines share, if it has any. The last move must be one of them.
    winning: Option<CellSet>,
}

impl Marks {
    fn without_a_win(cells: CellSet) -> Self {
        Self {
            cells,
            winning: None,
        }
    }
}

impl Layer {
    /// Tries every set of marks for the side to move, and with each every set for the side that has just moved.
    pub(super) fn after(board: &Board, plies: u32, watch: &Watch) -> Result<Self, Stop> {
        let rules = board.rules;
        let root = &board.position;
        let mut layer = Self::default();
        if plies == 0 {
            layer.add_position(rules.result(root, Side::X), 1);
            layer.up_to_symmetry = 1;
            return Ok(layer);
        }
        let turn = if plies.is_multiple_of(2) {
            root.turn()
        } else {
            root.turn().other()
        };
        let empty = rules.empty(root);
        let old_mover = Marks::without_a_win(root.marks(turn));
        let old_opponent = Marks::without_a_win(root.marks(turn.other()));

        // A line would have ended the game before the mover's turn came round, so none of its cells may win.
        let mut movers = Filler::new(rules, CellSet::EMPTY, watch);
        let mut opponents = Filler::new(rules, empty, watch);
        movers.fill(old_mover, empty, plies / 2, |mover| {
            let images = ReachableImages::new(board, turn, mover.cells);
            let pool = empty - mover.cells;
            opponents.fill(old_opponent, pool, plies.div_ceil(2), |opponent| {
                let position = Position::of(turn, mover.cells, opponent.cells);
                let is_over = opponent.winning.is_some() || pool.is_within(opponent.cells);
                let result = if is_over {
                    rules.result(&position, Side::X)
                } else {
                    None
                };
                let last_moves = opponent.winning.unwrap_or(opponent.cells) & empty;
                layer.add_position(result, last_moves.len().into());
                layer.up_to_symmetry += u64::from(!images.include_a_lesser(opponent));
                Ok(())
            })
        })?;
        Ok(layer)
    }

    fn add_position(&mut self, result_for_x: Option<i32>, last_moves: u64) {
        self.positions += 1;
        self.arrivals += last_moves;
        match result_for_x {
            None => {}
            Some(0) => self.draws += last_moves,
            Some(1..) => self.wins[Side::X] += last_moves,
            Some(..0) => self.wins[Side::O] += last_moves,
        }
    }
}

/// Adds marks to one side in every way that a game allows.
struct Filler {
    rules: Rules,
    /// The cells on which this side may have made a winning last move.
    may_win: CellSet,
    pacer: Pacer,
}

impl Filler {
    fn new(rules: Rules, may_win: CellSet, watch: &Watch) -> Self {
        Self {
            rules,
            may_win,
            pacer: watch.pacer(),
        }
    }

    /// Visits `marks` together with each set of `more` cells out of `pool`.
    fn fill(
        &mut self,
        marks: Marks,
        pool: CellSet,
        more: u32,
        mut visit: impl FnMut(Marks) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let mut add = |marks: Marks, cell: Cell| self.add(marks, cell);
        for_each_extension(marks, pool, more, &mut add, &mut visit)
    }

    /// The marks with one more, or `None` if no game has them.
    #[inline]
    fn add(&mut self, mut marks: Marks, cell: Cell) -> Result<Option<Marks>, Stop> {
        self.pacer.step()?;
        marks.cells = marks.cells.with(cell);
        if !self.rules.is_scoring() {
            for &line in &self.rules.geometry().lines_through[cell.index()] {
                if line.is_within(marks.cells) {
                    marks.winning = Some(marks.winning.unwrap_or(line) & line);
                }
            }
        }
        // Lines that no one move finishes are past the end of the game, and more marks cannot mend that.
        let is_possible = marks.winning.is_none_or(|cells| cells.meets(self.may_win));
        Ok(is_possible.then_some(marks))
    }
}

/// The turns and flips of the positions in which the side to move has one set of marks.
/// Of a position's images that play can reach from the root, only the least is counted.
struct ReachableImages {
    symmetries: &'static Symmetries,
    empty_at_root: CellSet,
    opponent_at_root: CellSet,
    mover: CellSet,
    mover_images: [CellSet; 8],
    /// The symmetries that the mover's marks alone do not rule out as giving a lesser image.
    candidates: Vec<usize>,
}

impl ReachableImages {
    fn new(root: &Board, turn: Side, mover: CellSet) -> Self {
        let symmetries = root.rules.geometry().symmetries();
        let mover_images = symmetries.images(mover);
        let candidates = (1..symmetries.count())
            .filter(|&symmetry| mover_images[symmetry] <= mover)
            .filter(|&symmetry| root.position.marks(turn).is_within(mover_images[symmetry]))
            .collect();
        Self {
            symmetries,
            empty_at_root: root.rules.empty(&root.position),
            opponent_at_root: root.position.marks(turn.other()),
            mover,
            mover_images,
            candidates,
        }
    }

    /// Whether play can reach a lesser image of the position in which the other side has these marks.
    fn include_a_lesser(&self, opponent: Marks) -> bool {
        let opponent_images = self.symmetries.images(opponent.cells);
        self.candidates.iter().any(|&symmetry| {
            let image = (self.mover_images[symmetry], opponent_images[symmetry]);
            // A winning move must have come after the root.
            let can_be_last = |winning: CellSet| {
                self.symmetries.images(winning)[symmetry].meets(self.empty_at_root)
            };
            image < (self.mover, opponent.cells)
                && self.opponent_at_root.is_within(opponent_images[symmetry])
                && opponent.winning.is_none_or(can_be_last)
        })
    }
}
