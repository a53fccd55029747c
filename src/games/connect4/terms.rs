//! The things that a formula can count.

use super::grid::{Cells, each};
use super::lines::{Axis, DIRECTIONS};
use super::naming::cell_name;
use super::position::ConnectFour;
use crate::search::Side;

const OPEN_WITH: &str = "open lines that hold exactly N of this side's discs";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum DiscTerm {
    Open,
    OpenWith(u8),
    Threats,
    Parity,
    Centre,
    Turn,
}

impl DiscTerm {
    /// Each name, and what it counts.
    pub(super) const ALL: &[(&str, Self, &str)] = &[
        (
            "open",
            Self::Open,
            "lines of four cells with none of the other side's discs",
        ),
        ("open(0)", Self::OpenWith(0), OPEN_WITH),
        ("open(1)", Self::OpenWith(1), OPEN_WITH),
        ("open(2)", Self::OpenWith(2), OPEN_WITH),
        ("open(3)", Self::OpenWith(3), OPEN_WITH),
        ("open(4)", Self::OpenWith(4), OPEN_WITH),
        (
            "threats",
            Self::Threats,
            "empty cells that would make four, playable yet or not",
        ),
        (
            "parity",
            Self::Parity,
            "waiting threats on its own rows: on 6x7, odd for the side that began",
        ),
        ("centre", Self::Centre, "discs in the middle column or two"),
        ("turn", Self::Turn, "1 for the side to move, else 0"),
    ];

    #[inline]
    pub(super) fn count(self, game: &ConnectFour, side: Side) -> i32 {
        let count = match self {
            Self::Open | Self::OpenWith(_) => {
                let mut count = 0;
                for direction in DIRECTIONS {
                    count += self.lines(game, side, direction).count_ones();
                }
                count
            }
            Self::Threats | Self::Parity | Self::Centre => self.cells(game, side).count_ones(),
            Self::Turn => u32::from(side == game.turn),
        };
        count as i32
    }

    /// The names of the cells or lines that it counts.
    pub(super) fn places(self, game: &ConnectFour, side: Side) -> Vec<String> {
        let mut places: Vec<String> = each(self.cells(game, side)).map(cell_name).collect();
        for direction in DIRECTIONS {
            for first in each(self.lines(game, side, direction)) {
                let last = 1 << direction.cells_of(first).ilog2();
                places.push(format!("{}-{}", cell_name(first), cell_name(last)));
            }
        }
        places
    }

    /// The lines that a term of lines counts. Other terms have none.
    #[inline(always)]
    fn lines(self, game: &ConnectFour, side: Side, direction: Axis) -> Cells {
        let open = direction.lines_within(game.grid.cells & !game.discs[side.other()]);
        match self {
            Self::Open => open,
            Self::OpenWith(count) => direction.holding(open, game.discs[side], count),
            Self::Threats | Self::Parity | Self::Centre | Self::Turn => 0,
        }
    }

    /// The cells that a term of cells counts. Other terms have none.
    fn cells(self, game: &ConnectFour, side: Side) -> Cells {
        match self {
            Self::Threats => game.threats(side),
            Self::Parity => game.threats(side) & own_rows(game, side) & !game.playable(),
            Self::Centre => game.discs[side] & game.grid.centre(),
            Self::Open | Self::OpenWith(_) | Self::Turn => 0,
        }
    }
}

fn own_rows(game: &ConnectFour, side: Side) -> Cells {
    let rows = game.grid.rows_of_mover(game.empty().count_ones());
    if side == game.turn { rows } else { !rows }
}
