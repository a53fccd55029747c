//! All that text, pictures and the clickable board know of a position.

use std::borrow::Cow;
use std::ops::Range;

use serde::Serialize;

use super::Move;
use crate::base::words::counted;
use crate::search::Side;

/// A grid of squares. A square is known by its place in reading order, counted from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Diagram {
    /// One for each row, from the top. A label may be empty.
    pub row_labels: Vec<String>,
    /// One for each column, from the left.
    pub column_labels: Vec<String>,
    /// One for each column, where the bottom row has labels of its own. Otherwise there are none.
    pub foot_labels: Vec<String>,
    /// Whether players know the squares in use by numbers, which run from 1 in reading order.
    pub is_numbered: bool,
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
    /// Light and dark squares, with a light one at the top left.
    Chequered,
    /// Wood with two rows of pits. A store reaches over the unused square above or below it.
    Pits,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Square {
    /// No piece ever stands here.
    Unused,
    Empty,
    Taken(Piece),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub owner: Option<Side>,
    pub shape: PieceShape,
    /// What stands for it in text: `X`, `XX`, `12`. It may be anyone's, with any characters.
    pub label: Cow<'static, str>,
    /// What a screen reader says: `X, a king`.
    pub words: Cow<'static, str>,
}

/// How pictures draw a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PieceShape {
    Cross,
    Nought,
    Stone,
    Disc(DiscColour),
    CrownedDisc(DiscColour),
    /// A chess piece, by its filled sign such as `♞`, in a colour.
    Figurine(DiscColour, char),
    /// Its label, in its owner's colour.
    Writing,
}

/// The colour that a game's players know a side's discs by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum DiscColour {
    Red,
    Yellow,
    Black,
    White,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NotePlace {
    OnSquare,
    /// In the square's column, above the board and its labels.
    Above,
    Below,
}

impl Diagram {
    /// A grid with letters for its columns and numbers for its rows, and no moves yet.
    pub(crate) fn lettered(columns: usize, pieces: impl Iterator<Item = Option<Piece>>) -> Self {
        let squares: Vec<Square> = pieces.map(Square::from).collect();
        let rows = squares.len() / columns;
        Self {
            row_labels: (1..=rows).map(|number| number.to_string()).collect(),
            column_labels: ('a'..).take(columns).map(String::from).collect(),
            squares,
            ..Self::default()
        }
    }

    /// Some lines of text, with a square for each sign.
    pub(crate) fn of_text(text: &str) -> Self {
        const MAX_COLUMNS: usize = 60;
        const MAX_ROWS: usize = 40;
        let lines = Vec::from_iter(
            text.lines()
                .map(|line| Vec::from_iter(line.chars().chain([' ']))),
        );
        let rows = Vec::from_iter(
            lines
                .iter()
                .flat_map(|line| line.chunks(MAX_COLUMNS))
                .take(MAX_ROWS),
        );
        let columns = rows.iter().map(|row| row.len()).max().unwrap_or(1);
        let mut squares = Vec::new();
        for row in &rows {
            squares.extend(
                row.iter()
                    .map(|&sign| Square::Taken(Piece::writing(None, sign.into()))),
            );
            squares.extend(vec![Square::Unused; columns - row.len()]);
        }
        Self {
            row_labels: vec![String::new(); rows.len()],
            column_labels: vec![String::new(); columns],
            squares,
            surface: Surface::Bare,
            ..Self::default()
        }
    }

    /// A board that is sown anticlockwise, with X's row at the bottom and no moves yet.
    /// Each side gives the seeds in its pits, in the order of sowing, and then those in its store.
    pub(crate) fn of_pits(seeds_of_x: &[u8], seeds_of_o: &[u8]) -> Self {
        let pits = seeds_of_x.len() - 1;
        let mut foot_labels = vec![String::new()];
        foot_labels.extend((1..=pits).map(|number| number.to_string()));
        foot_labels.push(String::new());
        let mut diagram = Self {
            row_labels: vec![Side::O.to_string(), Side::X.to_string()],
            column_labels: foot_labels.iter().rev().cloned().collect(),
            foot_labels,
            squares: vec![Square::Unused; 2 * (pits + 2)],
            surface: Surface::Pits,
            ..Self::default()
        };
        for (side, seeds) in [(Side::X, seeds_of_x), (Side::O, seeds_of_o)] {
            for (pit, &count) in seeds.iter().enumerate() {
                let square = diagram.square_of_pit(side, pit);
                diagram.squares[square] = Square::Taken(Piece::seeds(side, count));
            }
        }
        diagram
    }

    /// A side's pits are counted from 0, in the order of sowing.
    pub(crate) fn square_of_pit(&self, side: Side, pit: usize) -> usize {
        match side {
            Side::X => self.columns() + 1 + pit,
            Side::O => self.columns() - 2 - pit,
        }
    }

    /// Adds a legal move, with the squares to click for it.
    pub(crate) fn add_move(
        &mut self,
        choice: impl Into<Move>,
        squares: impl IntoIterator<Item = usize>,
    ) {
        self.clicks.push((choice.into(), Vec::from_iter(squares)));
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

    /// The rows that a square covers in a drawing. Only a store has more than one.
    pub(crate) fn rows_of(&self, square: usize) -> Range<usize> {
        let (row, column) = self.place(square);
        let mut in_column = self.squares[column..].iter().step_by(self.columns());
        if self.surface == Surface::Pits && in_column.any(|other| *other == Square::Unused) {
            0..self.rows()
        } else {
            row..row + 1
        }
    }

    /// As on a chessboard: no two neighbours are both dark.
    pub(crate) fn is_dark(&self, square: usize) -> bool {
        let (row, column) = self.place(square);
        (row + column) % 2 == 1
    }

    pub(crate) fn piece(&self, square: usize) -> Option<&Piece> {
        match &self.squares[square] {
            Square::Taken(piece) => Some(piece),
            Square::Unused | Square::Empty => None,
        }
    }

    pub(crate) fn pieces(&self) -> impl Iterator<Item = &Piece> {
        (0..self.squares.len()).filter_map(|square| self.piece(square))
    }

    /// The side that has a piece on this square.
    pub(crate) fn holder(&self, square: usize) -> Option<Side> {
        self.piece(square)?.owner
    }

    /// Where a move's value, or any other note on a square, can be written without hiding a side's piece.
    pub(crate) fn room_for_note(&self, square: usize) -> Option<NotePlace> {
        match (self.surface, self.place(square)) {
            (Surface::Pits, (0, _)) => Some(NotePlace::Above),
            (Surface::Pits, _) => Some(NotePlace::Below),
            _ => self.holder(square).is_none().then_some(NotePlace::OnSquare),
        }
    }

    /// The number that players know a square by, on a board whose squares have numbers.
    pub(crate) fn square_number(&self, square: usize) -> Option<usize> {
        let is_used = |square: &&Square| **square != Square::Unused;
        let has_one = self.is_numbered && self.squares[square] != Square::Unused;
        has_one.then(|| self.squares[..=square].iter().filter(is_used).count())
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

    /// Whether every move is one click, on a square that has room for the move's value.
    pub(crate) fn has_a_square_for_each_move(&self) -> bool {
        self.clicks.iter().all(|(_, squares)| match squares[..] {
            [square] => self.room_for_note(square).is_some(),
            _ => false,
        })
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

impl From<Option<Piece>> for Square {
    fn from(piece: Option<Piece>) -> Self {
        piece.map_or(Self::Empty, Self::Taken)
    }
}

impl Piece {
    /// It belongs to neither side.
    pub(crate) const STONE: Self = Self {
        owner: None,
        shape: PieceShape::Stone,
        label: Cow::Borrowed("●"),
        words: Cow::Borrowed("a stone"),
    };

    /// A cross or a nought.
    pub(crate) fn mark(side: Side) -> Self {
        let (shape, letter) = match side {
            Side::X => (PieceShape::Cross, "X"),
            Side::O => (PieceShape::Nought, "O"),
        };
        Self {
            owner: Some(side),
            shape,
            label: letter.into(),
            words: letter.into(),
        }
    }

    pub(crate) fn disc(side: Side, colour: DiscColour) -> Self {
        Self {
            shape: PieceShape::Disc(colour),
            ..Self::mark(side)
        }
    }

    pub(crate) fn king(side: Side, colour: DiscColour) -> Self {
        Self {
            owner: Some(side),
            shape: PieceShape::CrownedDisc(colour),
            label: format!("{side}{side}").into(),
            words: format!("{side}, a king").into(),
        }
    }

    pub(crate) fn writing(owner: Option<Side>, label: String) -> Self {
        Self {
            owner,
            shape: PieceShape::Writing,
            words: label.clone().into(),
            label: label.into(),
        }
    }

    /// All that lies in one of a side's pits.
    fn seeds(side: Side, count: u8) -> Self {
        Self {
            owner: Some(side),
            shape: PieceShape::Writing,
            label: count.to_string().into(),
            words: counted(count, "seed").into(),
        }
    }

    /// What a terminal shows: the label, or a figurine, which is hollow if it is white.
    pub(crate) fn in_text(&self) -> String {
        match self.shape {
            PieceShape::Figurine(DiscColour::White, filled) => {
                let mut pairs = "♚♛♜♝♞♟".chars().zip("♔♕♖♗♘♙".chars());
                let pair = pairs.find(|&(sign, _)| sign == filled);
                pair.map_or(filled, |(_, hollow)| hollow).into()
            }
            PieceShape::Figurine(_, filled) => filled.into(),
            _ => self.label.to_string(),
        }
    }

    pub(crate) fn colour(&self) -> Option<DiscColour> {
        match self.shape {
            PieceShape::Disc(colour)
            | PieceShape::CrownedDisc(colour)
            | PieceShape::Figurine(colour, _) => Some(colour),
            PieceShape::Cross | PieceShape::Nought | PieceShape::Stone | PieceShape::Writing => {
                None
            }
        }
    }
}
