//! All that text, pictures and the clickable board know of a position.

use super::Move;
use crate::search::Side;

/// A grid of squares. A square is known by its place in reading order, counted from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Diagram {
    /// One for each row, from the top. A label may be empty.
    pub row_labels: Vec<String>,
    /// One for each column, from the left.
    pub column_labels: Vec<String>,
    pub squares: Vec<Square>,
    pub surface: Surface,
    /// The lines that a side has filled, each from one end to the other.
    pub lines: Vec<(Side, Vec<usize>)>,
    /// For each legal move, the squares to click, in order. The last is where it lands.
    pub clicks: Vec<(Move, Vec<usize>)>,
    /// Where the last move put its piece, if that is known and the piece is still there.
    pub last: Option<usize>,
}

/// What the pieces stand on. Pictures draw it as the game's players know it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Surface {
    /// Lines on paper.
    #[default]
    Ruled,
    /// No board at all: the pieces lie in rows.
    Bare,
    /// An upright frame with a round hole for each square, which discs are dropped into.
    Rack,
    /// Green cloth with lines on it.
    Felt,
    /// Light and dark squares. The light ones are [`Square::Unused`].
    Chequered,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Square {
    /// No piece ever stands here.
    Unused,
    Empty,
    Taken(Piece),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    /// A cross or a nought.
    Mark(Side),
    /// It belongs to neither side.
    Stone,
    Disc(Side, DiscColour),
    /// A disc that has been crowned.
    King(Side, DiscColour),
}

/// The colour that a game's players know a side's discs by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DiscColour {
    Red,
    Yellow,
    Black,
    White,
}

impl Diagram {
    /// A grid with letters for its columns and numbers for its rows, and no moves yet.
    pub(crate) fn lettered(columns: usize, squares: Vec<Square>) -> Self {
        let rows = squares.len() / columns;
        Self {
            row_labels: (1..=rows).map(|number| number.to_string()).collect(),
            column_labels: ('a'..).take(columns).map(String::from).collect(),
            squares,
            surface: Surface::Ruled,
            lines: Vec::new(),
            clicks: Vec::new(),
            last: None,
        }
    }

    pub(crate) fn rows(&self) -> usize {
        self.row_labels.len()
    }

    pub(crate) fn columns(&self) -> usize {
        self.column_labels.len()
    }

    /// The row and the column of a square, counted from 0.
    pub(crate) fn place(&self, square: usize) -> (usize, usize) {
        (square / self.columns(), square % self.columns())
    }

    pub(crate) fn piece(&self, square: usize) -> Option<Piece> {
        match self.squares[square] {
            Square::Taken(piece) => Some(piece),
            Square::Unused | Square::Empty => None,
        }
    }

    /// Whether one of the sides has a piece on this square.
    pub(crate) fn is_held(&self, square: usize) -> bool {
        self.piece(square).and_then(Piece::owner).is_some()
    }

    /// The number that players know a square by, on a board whose squares have numbers.
    pub(crate) fn square_number(&self, square: usize) -> Option<usize> {
        let is_numbered =
            self.surface == Surface::Chequered && self.squares[square] != Square::Unused;
        is_numbered.then_some(square / 2 + 1)
    }

    pub(crate) fn is_in_a_line(&self, square: usize) -> bool {
        self.lines.iter().any(|(_, line)| line.contains(&square))
    }

    /// The squares to click for a legal move. A pass has none.
    pub(crate) fn squares_of(&self, choice: Move) -> &[usize] {
        let found = self.clicks.iter().find(|(other, _)| *other == choice);
        found.map_or(&[], |(_, squares)| squares)
    }

    /// The square that a legal move lands on.
    pub(crate) fn landing(&self, choice: Move) -> Option<usize> {
        self.squares_of(choice).last().copied()
    }

    /// Whether every move is one click, so that its value can be written on its square.
    pub(crate) fn has_a_square_for_each_move(&self) -> bool {
        self.clicks.iter().all(|(_, squares)| squares.len() == 1)
    }

    /// The move that one click on this square makes.
    pub(crate) fn move_at(&self, square: usize) -> Option<Move> {
        let (choice, _) = self
            .clicks
            .iter()
            .find(|(_, squares)| *squares == [square])?;
        Some(*choice)
    }
}

impl Piece {
    pub(crate) fn owner(self) -> Option<Side> {
        match self {
            Self::Mark(side) | Self::Disc(side, _) | Self::King(side, _) => Some(side),
            Self::Stone => None,
        }
    }
}
