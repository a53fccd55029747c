//! A game of lines as a program holds it: each side's marks, and a list of lines. All of it is read
//! from the game's diagrams, so it serves tic-tac-toe, Connect Four and any game like them.

use std::cmp::Ordering;

use self::LineDirection::{Across, Down, Falling, Rising};
use crate::game::{Diagram, Move};
use crate::games::State;
use crate::search::{BySide, Side};

/// A bit for each square of the diagram.
pub(super) type Squares = u64;
pub(super) type HeldSquares = BySide<Squares>;

/// In the order that programs list their lines.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum LineDirection {
    Across,
    Down,
    Falling,
    Rising,
}

const DIRECTIONS: [(&str, &[LineDirection]); 5] = [
    ("the rows", &[Across]),
    ("the columns", &[Down]),
    ("the diagonals that run down to the right", &[Falling]),
    ("the diagonals that run down to the left", &[Rising]),
    ("the diagonals", &[Falling, Rising]),
];

pub(super) struct LineBoard {
    pub lines: Vec<Squares>,
    /// Each move, with the squares that it fills in turn: one cell, or a column from the bottom up.
    slots: Vec<(Move, Vec<usize>)>,
    start: State,
    empty: Diagram,
}

impl LineBoard {
    /// `None` unless it is a game of lines.
    pub(super) fn of(start: &State) -> Option<Self> {
        let empty = start.diagram()?;
        let mut all_for_x = HeldSquares::default();
        all_for_x[Side::X] = squares(0..empty.squares.len().min(64));
        let filled = start.with_marks(all_for_x, Side::O)?.diagram()?;
        let lines = filled.lines.into_iter().map(|(_, line)| squares(line));
        let mut lines: Vec<Squares> = lines.collect();
        lines.sort_by_key(|&line| direction(line, &empty));
        let slot = |choice: Move| (choice, squares_filled_by(choice, start));
        Some(Self {
            lines,
            slots: start.moves().into_iter().map(slot).collect(),
            start: start.clone(),
            empty,
        })
    }

    /// The moves that have room, even if the game is over.
    pub(super) fn moves(&self, marks: HeldSquares) -> impl Iterator<Item = Move> {
        let has_room = move |slot: &[usize]| slot.iter().any(|&square| is_free(square, marks));
        let open = self.slots.iter().filter(move |(_, slot)| has_room(slot));
        open.map(|(choice, _)| *choice)
    }

    /// A move that has no room writes over the last mark there.
    pub(super) fn after(&self, mut marks: HeldSquares, side: Side, choice: Move) -> HeldSquares {
        let (_, slot) = &self.slots[self.number(choice)];
        let free = slot.iter().find(|&&square| is_free(square, marks));
        let square = squares(free.or(slot.last()).copied());
        marks[side] |= square;
        marks[side.other()] &= !square;
        marks
    }

    /// A move's place in reading order on the empty board, from 0.
    pub(super) fn number(&self, choice: Move) -> usize {
        let number = self.slots.iter().position(|(other, _)| *other == choice);
        number.expect("the empty board has every move")
    }

    pub(super) fn line_length(&self) -> u32 {
        self.lines.first().map_or(0, |line| line.count_ones())
    }

    /// The lines that a program may overlook, with words for them: each alone where cells have names,
    /// and then those of each direction.
    pub(super) fn easily_missed(&self) -> Vec<(String, Vec<Squares>)> {
        let mut missed = Vec::new();
        let has_named_cells = self.start.is_played_on_cells();
        for &line in self.lines.iter().filter(|_| has_named_cells) {
            let moves: Vec<Move> = each(line).map(|square| self.slots[square].0).collect();
            let names = self.start.names(&moves).join(" ");
            missed.push((format!("the line {names}"), vec![line]));
        }
        for (words, directions) in DIRECTIONS {
            let mut lines = self.lines.clone();
            lines.retain(|&line| directions.contains(&direction(line, &self.empty)));
            missed.push((words.into(), lines));
        }
        missed
    }
}

pub(super) fn marks_of(state: &State) -> HeldSquares {
    let diagram = state.diagram().unwrap_or_default();
    let owner = |square: usize| diagram.piece(square)?.owner;
    let all = 0..diagram.squares.len();
    HeldSquares::from_fn(|side| squares(all.clone().filter(|&square| owner(square) == Some(side))))
}

fn squares(indexes: impl IntoIterator<Item = usize>) -> Squares {
    indexes.into_iter().map(|index| 1 << index).sum()
}

fn each(set: Squares) -> impl Iterator<Item = usize> {
    (0..64).filter(move |index| set >> index & 1 == 1)
}

fn is_free(square: usize, marks: HeldSquares) -> bool {
    (marks[Side::X] | marks[Side::O]) >> square & 1 == 0
}

/// Where a move lands when it is made again and again.
fn squares_filled_by(choice: Move, start: &State) -> Vec<usize> {
    let mut filled = Vec::new();
    let mut state = start.clone();
    while let Some(square) = state.diagram().and_then(|diagram| diagram.landing(choice)) {
        filled.push(square);
        state = state.after(choice);
    }
    filled
}

fn direction(line: Squares, diagram: &Diagram) -> LineDirection {
    let (first_row, first_column) = diagram.place(line.trailing_zeros() as usize);
    let (last_row, last_column) = diagram.place(line.ilog2() as usize);
    match first_column.cmp(&last_column) {
        _ if first_row == last_row => Across,
        Ordering::Equal => Down,
        Ordering::Less => Falling,
        Ordering::Greater => Rising,
    }
}
