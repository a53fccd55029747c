//! A position of chess: its moves in reading order, and how the game ends.

use std::hash::{Hash, Hasher};

use cozy_chess::{BitBoard, Board, Color, File, Piece, Rank, Square, get_pawn_attacks};

use crate::game::Move;
use crate::search::Side;

pub(super) const WIN: i32 = 1000;
/// So many plies with no capture and no pawn moved are a draw.
pub(super) const QUIET_PLIES_TO_DRAW: u8 = 100;
/// Nothing, and then the pieces in the order of their letters.
const PROMOTIONS: [Option<Piece>; 5] = [
    None,
    Some(Piece::Bishop),
    Some(Piece::Knight),
    Some(Piece::Queen),
    Some(Piece::Rook),
];

#[derive(Clone, Debug)]
pub(crate) struct Chess {
    pub(super) board: Board,
    /// How many pieces of each kind each colour has. Counting them at every leaf took a third of a search.
    pub(super) material: [[u8; Piece::NUM]; Color::NUM],
    /// Whether a record makes one more move here, though the game is drawn.
    pub(super) is_played_on: bool,
}

/// A move as UCI has it. To castle, the king goes two squares.
#[derive(Clone, Copy)]
pub(super) struct ChessMove {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<Piece>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Checkmate,
    Stalemate,
    TooLittleMaterial,
    TooQuiet,
}

impl Chess {
    pub(super) fn new(board: Board) -> Self {
        let of =
            |colour: Color| Piece::ALL.map(|piece| board.colored_pieces(colour, piece).len() as u8);
        Self {
            material: Color::ALL.map(of),
            board,
            is_played_on: false,
        }
    }

    #[inline]
    pub(super) fn ending(&self) -> Option<Ending> {
        // It stops at the first piece that can move.
        let has_a_move = self.board.generate_moves(|_| true);
        match has_a_move {
            true => self.draw_by_rule(),
            false if self.is_check() => Some(Ending::Checkmate),
            false => Some(Ending::Stalemate),
        }
    }

    /// A draw that does not depend on the moves.
    #[inline]
    fn draw_by_rule(&self) -> Option<Ending> {
        if self.is_played_on {
            None
        } else if has_too_little_material(&self.board) {
            Some(Ending::TooLittleMaterial)
        } else if self.board.halfmove_clock() >= QUIET_PLIES_TO_DRAW {
            Some(Ending::TooQuiet)
        } else {
            None
        }
    }

    #[inline]
    pub(super) fn is_check(&self) -> bool {
        !self.board.checkers().is_empty()
    }

    /// The legal moves from some squares to others. Each piece's are found only when they are
    /// asked for, since alpha-beta often needs no more than the first few.
    #[inline]
    pub(super) fn moves_between(
        &self,
        starts: BitBoard,
        ends: BitBoard,
    ) -> impl Iterator<Item = Move> {
        let own = match self.draw_by_rule() {
            Some(_) => BitBoard::EMPTY,
            None => self.board.colors(self.board.side_to_move()),
        };
        let last_rank = Rank::Eighth.relative_to(self.board.side_to_move());
        places(starts & own).flat_map(move |from| {
            let is_pawn = self.board.pieces(Piece::Pawn).has(square_at(from));
            places(self.targets(square_at(from)) & ends).flat_map(move |to| {
                let promotes = is_pawn && square_at(to).rank() == last_rank;
                let promotions = if promotes { 1..5 } else { 0..1 };
                promotions.map(move |promotion| Move(from << 9 | to << 3 | promotion))
            })
        })
    }

    /// Where the piece on a square may go.
    #[inline]
    fn targets(&self, from: Square) -> BitBoard {
        let mut targets = BitBoard::EMPTY;
        self.board.generate_moves_for(from.bitboard(), |moves| {
            targets |= moves.to;
            false
        });
        // The crate castles by moving the king onto its rook.
        for rook in targets & self.board.colors(self.board.side_to_move()) {
            let file = if rook > from { File::G } else { File::C };
            targets ^= rook.bitboard() | Square::new(file, rook.rank()).bitboard();
        }
        targets
    }

    /// A legal move as the crate has it.
    #[inline]
    pub(super) fn board_move(&self, choice: Move) -> cozy_chess::Move {
        let ChessMove {
            from,
            to,
            promotion,
        } = choice.into();
        let to = match self.castles_with(choice) {
            Some(rook) => Square::new(rook, to.rank()),
            None => to,
        };
        cozy_chess::Move {
            from,
            to,
            promotion,
        }
    }

    /// The rook's file, if a legal move castles.
    #[inline]
    pub(super) fn castles_with(&self, choice: Move) -> Option<File> {
        let ChessMove { from, to, .. } = choice.into();
        match (from.file(), to.file()) {
            _ if !self.board.pieces(Piece::King).has(from) => None,
            (File::E, File::G) => Some(File::H),
            (File::E, File::C) => Some(File::A),
            _ => None,
        }
    }

    /// The piece that a legal move captures.
    #[inline]
    pub(super) fn victim(&self, choice: Move) -> Option<Piece> {
        let ChessMove { from, to, .. } = choice.into();
        let is_pawn_capture = self.board.pieces(Piece::Pawn).has(from) && from.file() != to.file();
        let en_passant = is_pawn_capture.then_some(Piece::Pawn);
        self.board.piece_on(to).or(en_passant)
    }

    /// Where a pawn may capture en passant. The crate keeps the square even where none may.
    pub(super) fn en_passant(&self) -> Option<Square> {
        let mover = self.board.side_to_move();
        let target = Square::new(self.board.en_passant()?, Rank::Sixth.relative_to(mover));
        let pawns = get_pawn_attacks(target, !mover) & self.board.pieces(Piece::Pawn);
        let is_legal = (self.board).generate_moves_for(pawns, |moves| moves.to.has(target));
        is_legal.then_some(target)
    }

    /// The same position with its counts of plies and moves at their start.
    pub(super) fn without_counts(&self) -> Self {
        let mut board = self.board.clone();
        board.set_halfmove_clock(0);
        board.set_fullmove_number(1);
        Self::new(board)
    }
}

/// Whether no mate can come about: there is one knight, or only bishops on squares of one colour.
#[inline]
pub(super) fn has_too_little_material(board: &Board) -> bool {
    let men = board.occupied() - board.pieces(Piece::King);
    let bishops = board.pieces(Piece::Bishop);
    men == bishops & BitBoard::DARK_SQUARES
        || men == bishops & BitBoard::LIGHT_SQUARES
        || men == board.pieces(Piece::Knight) && men.len() == 1
}

#[inline]
pub(super) fn colour(side: Side) -> Color {
    match side {
        Side::X => Color::White,
        Side::O => Color::Black,
    }
}

#[inline]
pub(super) fn side(colour: Color) -> Side {
    match colour {
        Color::White => Side::X,
        Color::Black => Side::O,
    }
}

/// The places of some squares, in the order of their names: a1 is 0, a2 is 1, and h8 is 63.
#[inline]
fn places(squares: BitBoard) -> impl Iterator<Item = u32> {
    // The crate's bits run along the ranks. Three swaps of ever smaller blocks flip them about a1-h8.
    let mut bits = squares.0;
    for (distance, blocks) in [
        (28, 0x0f0f_0f0f_0000_0000),
        (14, 0x3333_0000_3333_0000),
        (7, 0x5500_5500_5500_5500),
    ] {
        let differing = blocks & (bits ^ bits << distance);
        bits ^= differing | differing >> distance;
    }
    BitBoard(bits).into_iter().map(|place| place as u32)
}

#[inline]
fn square_at(place: u32) -> Square {
    Square::index((place % 8 * 8 + place / 8 % 8) as usize)
}

/// A move's number is made of its two places and its promotion, so the numbers rise as the UCI texts do.
impl From<Move> for ChessMove {
    #[inline]
    fn from(Move(number): Move) -> Self {
        Self {
            from: square_at(number >> 9),
            to: square_at(number >> 3),
            promotion: PROMOTIONS[number as usize % 8],
        }
    }
}

/// An en passant square that no pawn can use makes no difference.
impl PartialEq for Chess {
    fn eq(&self, other: &Self) -> bool {
        let (one, two) = (&self.board, &other.board);
        let has_same_pieces = |piece| one.pieces(piece) == two.pieces(piece);
        let has_same_men = |side| one.colors(side) == two.colors(side);
        let has_same_rights = |side| one.castle_rights(side) == two.castle_rights(side);
        Piece::ALL.into_iter().all(has_same_pieces)
            && Color::ALL.into_iter().all(has_same_men)
            && Color::ALL.into_iter().all(has_same_rights)
            && one.side_to_move() == two.side_to_move()
            && one.halfmove_clock() == two.halfmove_clock()
            && one.fullmove_number() == two.fullmove_number()
            && self.en_passant() == other.en_passant()
            && self.is_played_on == other.is_played_on
    }
}

impl Eq for Chess {}

impl Hash for Chess {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.board.hash_without_ep(), self.board.halfmove_clock()).hash(hasher);
    }
}
