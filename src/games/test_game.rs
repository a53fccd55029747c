//! A game for the tests alone, in which the sides do not simply take turns.
//!
//! They fill a board of 2 rows and 4 columns, and each mark scores 1. Column a is X's alone, and
//! column d is O's. A mark in column b earns another turn. A side with no cell to mark must pass.

use super::move_text::side;
use super::{
    Backend, BoardError, Diagram, GameState, Goal, Move, MoveError, MoveText, NewGame, Numbering,
    Piece,
};
use crate::base::Value;
use crate::base::syntax::{Parsed, keyword, parse_all};
use crate::search::{Algorithm, Depth, Side};

const COLUMNS: usize = 4;
const CELLS: usize = 8;
const EXTRA_TURN_COLUMN: usize = 1;
const PASS: Move = Move(CELLS as u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TestGame {
    cells: [Option<Side>; CELLS],
    turn: Side,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TestTerm {
    Score,
    Mobility,
    Turn,
}

impl Backend for TestGame {}

impl GameState for TestGame {
    type Move = Move;
    type Term = TestTerm;

    const EXAMPLES: &[(&str, &str)] = &[("uneven", "A game with passes and extra turns.")];
    const TERMS: &[(&str, TestTerm, &str)] = &[
        ("score", TestTerm::Score, "marks"),
        ("mobility", TestTerm::Mobility, "cells that it may mark"),
        ("turn", TestTerm::Turn, "1 for the side to move, else 0"),
    ];
    const BASIC: &str = "score";
    const IMPROVED: &str = "score + mobility/2";

    fn read_game(input: &str) -> Parsed<'_, NewGame<Self>> {
        let (rest, ()) = keyword("uneven")(input)?;
        Ok((rest, NewGame::Exact(Self::empty(Side::X))))
    }

    fn game_name(&self) -> String {
        "uneven".into()
    }

    fn rules_in_words(&self) -> String {
        "Each mark scores 1, and one in column b earns another turn.".into()
    }

    fn goal(&self) -> Goal {
        Goal::Margin { step: 2 }
    }

    fn usual_search(&self) -> (Algorithm, Depth) {
        (Algorithm::AlphaBeta, Depth::Plies(3))
    }

    fn start(&self, first: Side) -> Self {
        Self::empty(first)
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        let mut moves = self.marks_open_to(self.turn);
        if moves.is_empty() && self.outcome().is_none() {
            moves.push(PASS);
        }
        moves.into_iter()
    }

    fn after(&self, choice: Move) -> Self {
        let cell = choice.0 as usize;
        let mut next = *self;
        if choice != PASS {
            next.cells[cell] = Some(self.turn);
        }
        if choice == PASS || cell % COLUMNS != EXTRA_TURN_COLUMN {
            next.turn = self.turn.other();
        }
        next
    }

    fn outcome(&self) -> Option<Value> {
        let is_full = !self.cells.contains(&None);
        is_full.then(|| (self.score(Side::X) - self.score(Side::O)).into())
    }

    /// Only a side's own two cells can be left when the other has to pass.
    fn plies_left(&self) -> u32 {
        let empty = self.cells.iter().filter(|cell| cell.is_none()).count() as u32;
        let passes_now = self.moves().any(|choice| choice == PASS);
        empty + empty.saturating_sub(1).min(2) + u32::from(passes_now)
    }

    fn move_name(&self, choice: Move) -> String {
        if choice == PASS {
            return "0".into();
        }
        let cell = choice.0 as usize;
        let letter = char::from(b'a' + (cell % COLUMNS) as u8);
        format!("{letter}{}", cell / COLUMNS + 1)
    }

    fn read_move(&self, text: &MoveText, _: Numbering) -> Result<Move, MoveError> {
        self.moves()
            .find(|&choice| self.move_name(choice) == text.to_string())
            .ok_or_else(|| MoveError::Illegal(format!("{} cannot play {text}.", self.turn)))
    }

    fn notation(&self) -> String {
        let sign = |cell: &Option<Side>| cell.map_or(".".into(), |side| side.to_string());
        let row = |cells: &[Option<Side>]| cells.iter().map(sign).collect::<String>();
        Vec::from_iter(self.cells.chunks(COLUMNS).map(row)).join("/")
    }

    fn setup(&self, text: &str, first: Side) -> Result<Self, BoardError> {
        let (board, turn) = text.split_once(' ').unwrap_or((text, ""));
        let owner = |sign: char| Side::named(&sign.to_string());
        let cells: Vec<Option<Side>> = board.replace('/', "").chars().map(owner).collect();
        let Ok(cells) = cells.try_into() else {
            return Err(BoardError::Unreadable("Write 2 rows of 4.".into()));
        };
        let turn = parse_all(turn, side).unwrap_or(first);
        Ok(Self { cells, turn })
    }

    fn count_term(&self, term: TestTerm, side: Side) -> i32 {
        match term {
            TestTerm::Score => self.score(side),
            TestTerm::Mobility => self.marks_open_to(side).len() as i32,
            TestTerm::Turn => i32::from(side == self.turn),
        }
    }

    fn diagram(&self) -> Option<Diagram> {
        let pieces = self.cells.iter().map(|cell| cell.map(Piece::mark));
        let mut diagram = Diagram::lettered(COLUMNS, pieces);
        for choice in self.moves() {
            let squares = (choice != PASS).then_some(choice.0 as usize);
            diagram.add_move(choice, squares);
        }
        Some(diagram)
    }

    fn score(&self, side: Side) -> i32 {
        let marks = self.cells.iter().filter(|&&cell| cell == Some(side));
        marks.count() as i32
    }
}

impl TestGame {
    fn empty(turn: Side) -> Self {
        Self {
            cells: [None; CELLS],
            turn,
        }
    }

    fn marks_open_to(&self, side: Side) -> Vec<Move> {
        let forbidden_column = match side {
            Side::X => COLUMNS - 1,
            Side::O => 0,
        };
        (0..CELLS)
            .filter(|&cell| self.cells[cell].is_none() && cell % COLUMNS != forbidden_column)
            .map(|cell| Move(cell as u32))
            .collect()
    }
}
