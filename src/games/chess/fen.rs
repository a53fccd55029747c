//! Positions in FEN: `rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1`.

use cozy_chess::{
    Board, BoardBuilder, Color, File, Piece, Rank, Square, get_king_moves, get_pawn_attacks,
};

use super::position::{Chess, QUIET_PLIES_TO_DRAW, colour};
use crate::base::syntax::{is_blank, unquoted};
use crate::base::words::{counted, excerpt};
use crate::game::BoardError::{self, Unreachable, Unreadable};
use crate::search::Side;

const EXAMPLE: &str = "`4k3/8/8/8/8/8/4P3/4K2R w K - 0 1`";

pub(super) fn write_fen(position: &Chess) -> String {
    let fen = position.board.to_string();
    let mut fields: Vec<&str> = fen.split(' ').collect();
    if position.en_passant().is_none() {
        fields[3] = "-";
    }
    fields.join(" ")
}

/// As after any game's position, an X or an O may follow.
pub(super) fn read_fen(text: &str) -> Result<Chess, BoardError> {
    let text = unquoted(text.trim_matches(is_blank)).replace(['–', '—'], "-");
    let mut fields: Vec<&str> = text.split(is_blank).collect();
    fields.retain(|field| !field.is_empty());
    let stated_turn = fields.last().and_then(|last| Side::named(last));
    fields.truncate(fields.len() - usize::from(stated_turn.is_some()));
    let ([pieces, turn, rights, en_passant], counts) = match fields.split_first_chunk() {
        Some((&four, counts)) if matches!(counts.len(), 0 | 2) => (four, counts),
        _ => {
            return Err(Unreadable(format!(
                "A position of chess is a FEN of four fields or six, as in {EXAMPLE}: the pieces, \
                 the side to move, castling, en passant, and then two counts."
            )));
        }
    };
    let mut builder = BoardBuilder::empty();
    place_pieces(&mut builder, pieces)?;
    builder.side_to_move = (turn.to_lowercase().parse())
        .map_err(|_| unexpected("w or b for the side to move", turn))?;
    if let Some(side) = stated_turn.filter(|&side| colour(side) != builder.side_to_move) {
        return Err(Unreadable(format!(
            "The FEN's `{turn}` and the {side} after it name different sides. Leave out the {side}."
        )));
    }
    if let [plies, moves] = counts {
        let count = |field: &str| field.parse().map_err(|_| unexpected("a count", field));
        let (plies, moves): (u16, u16) = (count(plies)?, count(moves)?);
        builder.halfmove_clock = plies.min(QUIET_PLIES_TO_DRAW.into()) as u8;
        // Many programs write 0.
        builder.fullmove_number = moves.max(1);
    }
    let board = checked(&builder)?;
    add_castling(&mut builder, &board, rights)?;
    add_en_passant(&mut builder, &board, en_passant)?;
    let board = builder.build().map_err(|_| {
        Unreachable(format!(
            "No game leads to this position, since the last move cannot have been a pawn's over \
             {en_passant}. Write - for the en passant square."
        ))
    })?;
    Ok(Chess::new(board))
}

fn unexpected(expected: &str, field: &str) -> BoardError {
    let field = excerpt(field);
    Unreadable(format!("Expected {expected} in the FEN, not `{field}`."))
}

fn place_pieces(builder: &mut BoardBuilder, pieces: &str) -> Result<(), BoardError> {
    let ranks: Vec<&str> = pieces.split('/').collect();
    if ranks.len() != Rank::NUM {
        return Err(unexpected("8 ranks with / between them", pieces));
    }
    for (rank, written) in Rank::ALL.into_iter().rev().zip(ranks) {
        let mut squares = Vec::new();
        for sign in written.chars() {
            match (sign.to_digit(10), sign.to_ascii_lowercase().try_into()) {
                (Some(empty), _) => squares.extend((0..empty).map(|_| None)),
                (_, Ok(piece)) if sign.is_uppercase() => squares.push(Some((piece, Color::White))),
                (_, Ok(piece)) => squares.push(Some((piece, Color::Black))),
                _ => return Err(unexpected("a digit or one of KQRBNP", &sign.to_string())),
            }
        }
        if squares.len() != File::NUM {
            let found = counted(squares.len(), "square");
            return Err(Unreadable(format!(
                "Rank {rank} of the FEN has {found}, and needs 8."
            )));
        }
        for (file, content) in File::ALL.into_iter().zip(squares) {
            *builder.square_mut(Square::new(file, rank)) = content;
        }
    }
    Ok(())
}

/// The board, or why no game has it. The crate says only that it is invalid.
fn checked(builder: &BoardBuilder) -> Result<Board, BoardError> {
    let refuse = |cause: &str| Err(Unreachable(format!("No game leads to this: {cause}")));
    for side in Color::ALL {
        let own = builder.board.iter().flatten().filter(|man| man.1 == side);
        let count = |piece: Piece| own.clone().filter(|man| man.0 == piece).count();
        if count(Piece::King) != 1 {
            return refuse(&format!("{side:?} needs exactly one king."));
        }
        if count(Piece::Pawn) > 8 || own.count() > 16 {
            return refuse(&format!("{side:?} has over 8 pawns, or over 16 pieces."));
        }
    }
    let is_pawn = |square| matches!(builder.square(square), Some((Piece::Pawn, _)));
    let mut ends = (Rank::First.bitboard() | Rank::Eighth.bitboard()).into_iter();
    if let Some(square) = ends.find(|&square| is_pawn(square)) {
        return refuse(&format!("a pawn cannot stand on {square}."));
    }
    let waiting = !builder.side_to_move;
    let Ok(board) = builder.build() else {
        return refuse(&format!("{waiting:?} is in check, and is not to move."));
    };
    if get_king_moves(board.king(waiting)).has(board.king(!waiting)) {
        return refuse("the kings stand side by side.");
    }
    Ok(board)
}

fn add_castling(builder: &mut BoardBuilder, board: &Board, field: &str) -> Result<(), BoardError> {
    for sign in field.chars().filter(|&sign| sign != '-') {
        let side = if sign.is_uppercase() {
            Color::White
        } else {
            Color::Black
        };
        let rights = builder.castle_rights_mut(side);
        let (right, file) = match sign.to_ascii_lowercase() {
            'k' => (&mut rights.short, File::H),
            'q' => (&mut rights.long, File::A),
            'a'..='h' => {
                return Err(Unreadable(format!(
                    "Castling by a file, as in `{sign}`, is Chess960's. plywise plays only standard chess."
                )));
            }
            _ => return Err(unexpected("some of KQkq, or -, for castling", field)),
        };
        let home = Rank::First.relative_to(side);
        let (king, rook) = (Square::new(File::E, home), Square::new(file, home));
        if board.king(side) != king || !board.colored_pieces(side, Piece::Rook).has(rook) {
            return Err(Unreachable(format!(
                "Castling by `{sign}` needs the king on {king} and a rook on {rook}, so leave it out. \
                 plywise does not play Chess960."
            )));
        }
        *right = Some(file);
    }
    Ok(())
}

/// Many programs write the square after any double step. It counts only where the capture is legal.
fn add_en_passant(
    builder: &mut BoardBuilder,
    board: &Board,
    field: &str,
) -> Result<(), BoardError> {
    if field == "-" {
        return Ok(());
    }
    let mover = board.side_to_move();
    let rank = Rank::Sixth.relative_to(mover);
    let target = field.to_lowercase().parse::<Square>().ok();
    let Some(target) = target.filter(|target| target.rank() == rank) else {
        let expected = format!("- or a square of rank {rank} for en passant");
        return Err(unexpected(&expected, field));
    };
    let is_legal = |from: Square| {
        let mut after = BoardBuilder::from_board(board);
        *after.square_mut(target) = after.square_mut(from).take();
        *after.square_mut(Square::new(target.file(), from.rank())) = None;
        after.side_to_move = !mover;
        after.build().is_ok()
    };
    let pawns = get_pawn_attacks(target, !mover) & board.colored_pieces(mover, Piece::Pawn);
    if pawns.into_iter().any(is_legal) {
        builder.en_passant = Some(target);
    }
    Ok(())
}
