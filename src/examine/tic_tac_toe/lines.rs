//! Lines that a program may overlook, and how it may settle a board on which both sides have one.

use crate::games::State;
use crate::games::tic_tac_toe::{Board, CellSet, Rules};
use crate::search::{BySide, Side};

pub(super) fn board_of(state: &State) -> &Board {
    match state.tic_tac_toe() {
        Some(board) => board,
        _ => unreachable!("these suspects are asked only about tic-tac-toe"),
    }
}

/// Lines that a program does not see.
#[derive(Clone)]
pub(super) struct Unseen {
    /// `the rows`
    pub words: String,
    pub lines: Vec<CellSet>,
}

#[derive(Clone, Copy, PartialEq)]
enum LineDirection {
    Across,
    Down,
    Falling,
    Rising,
}

/// Each line alone, and then the lines of each direction.
pub(super) fn unseen_lines(rules: Rules) -> Vec<Unseen> {
    let all = &rules.geometry().lines;
    let mut unseen = Vec::new();
    for &line in all {
        let names: Vec<String> = line.iter().map(|cell| rules.name(cell)).collect();
        unseen.push(Unseen {
            words: format!("the line {}", names.join(" ")),
            lines: vec![line],
        });
    }
    let has_two_diagonals = rules.rows() == rules.k() && rules.cols() == rules.k();
    let diagonals = if has_two_diagonals {
        "either diagonal"
    } else {
        "the diagonals"
    };
    for (words, directions) in [
        ("the rows", &[LineDirection::Across][..]),
        ("the columns", &[LineDirection::Down]),
        (
            "the diagonals that run down to the right",
            &[LineDirection::Falling],
        ),
        (
            "the diagonals that run down to the left",
            &[LineDirection::Rising],
        ),
        (diagonals, &[LineDirection::Falling, LineDirection::Rising]),
    ] {
        let mut lines = all.clone();
        lines.retain(|&line| directions.contains(&direction(line, rules)));
        unseen.push(Unseen {
            words: words.into(),
            lines,
        });
    }
    unseen
}

fn direction(line: CellSet, rules: Rules) -> LineDirection {
    let places: Vec<(usize, usize)> = line.iter().map(|cell| rules.place(cell)).collect();
    let (first_row, first_col) = places[0];
    let (next_row, next_col) = places[1];
    if first_row == next_row {
        LineDirection::Across
    } else if first_col == next_col {
        LineDirection::Down
    } else if first_col < next_col {
        LineDirection::Falling
    } else {
        LineDirection::Rising
    }
}

/// Who a program takes for the winner when both sides have a line, as cannot happen in a real game.
#[derive(Clone, Copy)]
pub(super) enum Precedence {
    Itself,
    Opponent,
    Always(Side),
    /// Whoever has the first line of the list: rows, columns, diagonals.
    FirstLine,
    LastLine,
}

impl Precedence {
    pub(super) const ALL: [Self; 6] = [
        Self::Itself,
        Self::Opponent,
        Self::Always(Side::X),
        Self::Always(Side::O),
        Self::FirstLine,
        Self::LastLine,
    ];

    pub(super) fn winner(self, rules: Rules, marks: BySide<CellSet>, me: Side) -> Option<Side> {
        let geometry = rules.geometry();
        let owner = |line: &CellSet| {
            Side::BOTH
                .into_iter()
                .find(|&side| line.is_within(marks[side]))
        };
        let tested_first = match self {
            Self::Itself => me,
            Self::Opponent => me.other(),
            Self::Always(side) => side,
            Self::FirstLine => return geometry.lines.iter().find_map(owner),
            Self::LastLine => return geometry.lines.iter().rev().find_map(owner),
        };
        [tested_first, tested_first.other()]
            .into_iter()
            .find(|&side| geometry.has_line(marks[side]))
    }
}
