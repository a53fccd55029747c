//! The positions that lie a given number of plies ahead, each visited once.

use crate::base::{Pacer, Stop, Watch};
use crate::games::tic_tac_toe::{Board, CellSet, Position, Rules};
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

impl Layer {
    /// Tries every set of marks for the side to move, and with each every set for the side that has just moved.
    pub(super) fn after(
        Board {
            rules,
            position: root,
        }: &Board,
        plies: u32,
        watch: &Watch,
    ) -> Result<Self, Stop> {
        let mut layer = Self::default();
        if plies == 0 {
            layer.note(rules.result(root, Side::X), 1);
            return Ok(Self {
                up_to_symmetry: 1,
                ..layer
            });
        }
        let turn = if plies.is_multiple_of(2) {
            root.turn()
        } else {
            root.turn().other()
        };
        let (old_mover, old_opponent) = (root.marks(turn), root.marks(turn.other()));
        let (empty, symmetries) = (rules.empty(root), rules.geometry().symmetries());

        // A line would have ended the game before the mover's turn came round, so none of its cells may win.
        let mut movers = Filler {
            rules: *rules,
            may_win: CellSet::EMPTY,
            pacer: watch.pacer(),
        };
        let mut opponents = Filler {
            rules: *rules,
            may_win: empty,
            pacer: watch.pacer(),
        };
        movers.fill(
            Marks {
                cells: old_mover,
                winning: None,
            },
            empty,
            plies / 2,
            &mut |mover| {
                // Of the images that play can reach, the least stands for them all. These symmetries may give a lesser.
                let mover_images = symmetries.images(mover.cells);
                let rivals: Vec<usize> = (1..symmetries.count())
                    .filter(|&symmetry| mover_images[symmetry] <= mover.cells)
                    .filter(|&symmetry| old_mover.is_within(mover_images[symmetry]))
                    .collect();
                let is_least = |opponent: Marks| {
                    let opponent_images = symmetries.images(opponent.cells);
                    !rivals.iter().any(|&symmetry| {
                        (mover_images[symmetry], opponent_images[symmetry])
                            < (mover.cells, opponent.cells)
                            && old_opponent.is_within(opponent_images[symmetry])
                            && opponent
                                .winning
                                .is_none_or(|cells| symmetries.images(cells)[symmetry].meets(empty))
                    })
                };
                let (start, pool) = (
                    Marks {
                        cells: old_opponent,
                        winning: None,
                    },
                    empty - mover.cells,
                );
                opponents.fill(start, pool, plies.div_ceil(2), &mut |opponent| {
                    let is_over = opponent.winning.is_some() || pool.is_within(opponent.cells);
                    let position = Position::of(turn, mover.cells, opponent.cells);
                    let result = if is_over {
                        rules.result(&position, Side::X)
                    } else {
                        None
                    };
                    layer.note(
                        result,
                        (opponent.winning.unwrap_or(opponent.cells) & empty)
                            .len()
                            .into(),
                    );
                    layer.up_to_symmetry += u64::from(is_least(opponent));
                    Ok(())
                })
            },
        )?;
        Ok(layer)
    }

    fn note(&mut self, result_for_x: Option<i32>, last_moves: u64) {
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
    /// Visits `marks` together with each set of `more` cells out of `pool`.
    fn fill(
        &mut self,
        marks: Marks,
        mut pool: CellSet,
        more: u32,
        visit: &mut impl FnMut(Marks) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        if more == 0 {
            return visit(marks);
        }
        for cell in pool
            .iter()
            .take((pool.len() + 1).saturating_sub(more) as usize)
        {
            self.pacer.step()?;
            pool = pool.without(cell);
            let mut next = Marks {
                cells: marks.cells.with(cell),
                ..marks
            };
            if !self.rules.is_scoring() {
                let windows = self.rules.geometry().crossing[cell.index()].iter();
                for &line in windows.filter(|window| window.is_within(next.cells)) {
                    next.winning = Some(next.winning.unwrap_or(line) & line);
                }
            }
            // Lines that no one move finishes are past the end of the game, and more marks cannot mend that.
            if next.winning.is_none_or(|cells| cells.meets(self.may_win)) {
                self.fill(next, pool, more - 1, visit)?;
            }
        }
        Ok(())
    }
}
