//! What a formula can count in chess.

use cozy_chess::{
    BitBoard, Board, Color, Piece, Rank, Square, get_bishop_moves, get_king_moves,
    get_knight_moves, get_pawn_attacks, get_pawn_quiets, get_rook_moves,
};

use super::position::{Chess, colour};
use crate::game::Terms;
use crate::search::Side;

/// d4, e4, d5 and e5.
const CENTRE: BitBoard = BitBoard(0x1818 << 24);

#[derive(Clone, Copy)]
pub(super) enum ChessTerm {
    Pieces(Piece),
    Mobility,
    Centre,
    Advance,
    Turn,
}

pub(super) const TERMS: &[(&str, ChessTerm, &str)] = &[
    ("pawns", ChessTerm::Pieces(Piece::Pawn), "its pawns"),
    ("knights", ChessTerm::Pieces(Piece::Knight), "its knights"),
    ("bishops", ChessTerm::Pieces(Piece::Bishop), "its bishops"),
    ("rooks", ChessTerm::Pieces(Piece::Rook), "its rooks"),
    ("queens", ChessTerm::Pieces(Piece::Queen), "its queens"),
    (
        "mobility",
        ChessTerm::Mobility,
        "the squares that each of its pieces could go to, check aside",
    ),
    (
        "centre",
        ChessTerm::Centre,
        "its pieces on d4, e4, d5 and e5",
    ),
    (
        "advance",
        ChessTerm::Advance,
        "the ranks that its pawns have come",
    ),
    ("turn", ChessTerm::Turn, "1 for the side to move, else 0"),
];

impl Terms for Chess {
    #[inline(always)]
    fn count(&self, term: usize, side: Side) -> i32 {
        let (board, colour) = (&self.board, colour(side));
        let (_, term, _) = TERMS[term];
        let count = match term {
            ChessTerm::Pieces(piece) => self.material[colour as usize][piece as usize].into(),
            ChessTerm::Centre => term.squares(board, colour).len(),
            ChessTerm::Mobility => mobility(board, colour),
            ChessTerm::Advance => advance(board, colour),
            ChessTerm::Turn => u32::from(colour == board.side_to_move()),
        };
        count as i32
    }

    fn places(&self, term: usize, side: Side) -> Vec<String> {
        let (_, term, _) = TERMS[term];
        let squares = term.squares(&self.board, colour(side)).into_iter();
        squares.map(|square| square.to_string()).collect()
    }
}

impl ChessTerm {
    /// The pieces that it counts, if it counts pieces.
    #[inline]
    fn squares(self, board: &Board, colour: Color) -> BitBoard {
        match self {
            Self::Pieces(piece) => board.colored_pieces(colour, piece),
            Self::Centre => board.colors(colour) & CENTRE,
            Self::Mobility | Self::Advance | Self::Turn => BitBoard::EMPTY,
        }
    }
}

#[inline(never)]
fn mobility(board: &Board, colour: Color) -> u32 {
    let occupied = board.occupied();
    let mut count = 0;
    for piece in Piece::ALL {
        for from in board.colored_pieces(colour, piece) {
            let attacked = attacks(piece, colour, from, occupied) - board.colors(colour);
            let targets = match piece {
                Piece::Pawn => attacked & occupied | get_pawn_quiets(from, colour, occupied),
                _ => attacked,
            };
            count += targets.len();
        }
    }
    count
}

#[inline(never)]
fn advance(board: &Board, colour: Color) -> u32 {
    let pawns = board.colored_pieces(colour, Piece::Pawn).into_iter();
    let come = |pawn: Square| pawn.rank().relative_to(colour) as u32 - Rank::Second as u32;
    pawns.map(come).sum()
}

/// The squares that a piece attacks.
#[inline]
pub(super) fn attacks(piece: Piece, colour: Color, from: Square, occupied: BitBoard) -> BitBoard {
    match piece {
        Piece::Pawn => get_pawn_attacks(from, colour),
        Piece::Knight => get_knight_moves(from),
        Piece::Bishop => get_bishop_moves(from, occupied),
        Piece::Rook => get_rook_moves(from, occupied),
        Piece::Queen => get_bishop_moves(from, occupied) | get_rook_moves(from, occupied),
        Piece::King => get_king_moves(from),
    }
}
