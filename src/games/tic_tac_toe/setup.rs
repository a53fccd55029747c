//! Reading a written board, and checking that a game can reach it.

use super::{Cell, CellSet, Position, Rules};
use crate::base::words::counted;
use crate::game::BoardError;
use crate::game::pasted_board::{GridSize, Legend};
use crate::search::{BySide, Side};

/// Why a written board is no position of the game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A character is neither a mark nor an empty cell.
    #[error("`{0}` is not a mark. Write X, O, and . for an empty cell.")]
    Character(char),
    /// The board has another shape than the game's.
    #[error("That board has {found}, but {game} has {rows} rows of {cols}. Write every cell, with . for an empty one, or choose another game.", rows = game.rows(), cols = game.cols())]
    Shape {
        /// What was written.
        found: String,
        /// The game that it should fit.
        game: Rules,
    },
    /// No game leads to the board. The text says why.
    #[error("No game reaches that board: {0}.")]
    Unreachable(String),
}

impl Rules {
    /// Reads a board such as `XO./.X./...`. When both sides have as many marks, `first` is to move.
    pub fn setup(&self, board: &str, first: Side) -> Result<Position, SetupError> {
        self.reachable_position(&self.read_marks(board)?, None, first)
    }

    /// Reads a board as a program prints it, which the side to move may follow.
    pub(super) fn read_pasted(&self, text: &str, first: Side) -> Result<Position, BoardError> {
        let legend = Legend {
            game: &self.to_string(),
            size: GridSize {
                rows: self.rows(),
                cols: self.cols(),
            },
            pieces: &Side::BOTH,
            alphabets: &["X O", "1 2", "1 -1", "❌ ⭕", "× ○"],
            noun: "mark",
            advice: "Write X, O, and . for an empty cell.",
        };
        legend.read(text, |cells, turn| {
            self.reachable_position(cells, turn, first)
                .map_err(|error| error.to_string())
        })
    }

    /// The board row by row from the top, as [`setup`](Rules::setup) reads it.
    pub fn notation(&self, position: &Position) -> String {
        let mut text = String::new();
        for cell in self.cells().iter() {
            if cell.index() > 0 && cell.index() % self.cols() == 0 {
                text.push('/');
            }
            text.push(match position.mark(cell) {
                Some(Side::X) => 'X',
                Some(Side::O) => 'O',
                None => '.',
            });
        }
        text
    }

    fn read_marks(&self, board: &str) -> Result<Vec<Option<Side>>, SetupError> {
        let read = |character: char| match character {
            'X' | 'x' => Ok(Some(Side::X)),
            'O' | 'o' => Ok(Some(Side::O)),
            '.' | '-' | '_' => Ok(None),
            _ => Err(SetupError::Character(character)),
        };
        let rows: Vec<&str> = board.split('/').filter(|row| !row.is_empty()).collect();
        let cells = rows
            .iter()
            .flat_map(|row| row.chars())
            .map(read)
            .collect::<Result<Vec<_>, _>>()?;
        let wrong_shape = |found: String| Err(SetupError::Shape { found, game: *self });
        if cells.len() != self.rows() * self.cols() {
            return wrong_shape(counted(cells.len(), "cell"));
        }
        if let Some(row) = rows.iter().find(|row| row.len() % self.cols() != 0) {
            return wrong_shape(format!("a row of {}", row.len()));
        }
        Ok(cells)
    }

    /// The position with these cells, if a game can reach it.
    fn reachable_position(
        &self,
        cells: &[Option<Side>],
        turn: Option<Side>,
        first: Side,
    ) -> Result<Position, SetupError> {
        let marks: BySide<CellSet> = BySide::from_fn(|side| {
            let is_own = |cell: &Cell| cells[cell.index()] == Some(side);
            self.cells().iter().filter(is_own).collect()
        });
        let has_fewer = |&side: &Side| marks[side].len() < marks[side.other()].len();
        let turn = turn.or(Side::BOTH.into_iter().find(has_fewer));
        let turn = turn.unwrap_or(first);
        let last = turn.other();
        let geometry = self.geometry();
        let refuse = |reason: String| Err(SetupError::Unreachable(reason));
        let xs = marks[Side::X].len();
        let os = marks[Side::O].len();
        if xs.abs_diff(os) > 1 {
            return refuse(format!(
                "X has {xs} marks and O has {os}, but the sides take turns"
            ));
        }
        if marks[turn].len() > marks[last].len() {
            return refuse(format!(
                "{turn} has more marks than {last}, so it is {last}'s turn"
            ));
        }
        if !self.is_scoring() {
            let mover_won = geometry.has_line(marks[turn]);
            let opponent_won = geometry.has_line(marks[last]);
            if mover_won && opponent_won {
                return refuse("both sides have a line, but the first line ends the game".into());
            }
            if mover_won {
                let remedy = if xs == os {
                    format!(". If {last} began, add `{last}` after the board")
                } else {
                    String::new()
                };
                return refuse(format!(
                    "{last} has moved after {turn}'s line ended the game{remedy}"
                ));
            }
            let is_in_every_line = |cell| !geometry.has_line(marks[last].without(cell));
            if opponent_won && !marks[last].iter().any(is_in_every_line) {
                return refuse(format!(
                    "no one move made all of {last}'s lines, but the first line ends the game"
                ));
            }
        }
        Ok(Position::of(turn, marks[turn], marks[last]))
    }
}
