//! Moves as players write them: `Nf3` in SAN, and `g1f3` in UCI.

use cozy_chess::{BitBoard, File, Piece, Rank, Square};

use super::position::{Chess, ChessMove};
use crate::base::words::listed;
use crate::game::{GameRules, Move, MoveError, Notation};

/// White's six signs and then Black's, each in the order of [`Piece::ALL`].
pub(super) const FIGURINES: [[char; 6]; 2] = [
    ['♙', '♘', '♗', '♖', '♕', '♔'],
    ['♟', '♞', '♝', '♜', '♛', '♚'],
];

/// What a written move says.
#[derive(Clone, Copy)]
pub(super) enum WrittenMove {
    /// With the rook on this file.
    Castles(File),
    Goes {
        /// UCI names none.
        piece: Option<Piece>,
        /// The squares that it may come from.
        from: BitBoard,
        to: Square,
        promotion: Option<Piece>,
    },
}

pub(super) fn piece_name(piece: Piece) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][piece as usize]
}

/// The ways to read a word, the likeliest first. There are two where a `b` may be a bishop or a file.
pub(super) fn meanings(word: &str) -> Vec<WrittenMove> {
    let letters = bare_letters(word);
    match letters.replace('0', "o").as_str() {
        "oo" => return vec![WrittenMove::Castles(File::H)],
        "ooo" => return vec![WrittenMove::Castles(File::A)],
        _ => {}
    }
    let mut signs = letters.chars();
    let piece = signs.next().and_then(|first| Piece::try_from(first).ok());
    let with_piece = piece.and_then(|piece| goes(Some(piece), signs.as_str()));
    let mut meanings = [with_piece, goes(None, &letters)];
    // A pawn's capture has its `x`, so `bc4` is a bishop's move.
    if word.starts_with('b') && (word.contains('x') || letters.len() > 3) {
        meanings.reverse();
    }
    meanings.into_iter().flatten().collect()
}

/// The word in lower case, without the signs that only comment on a move.
fn bare_letters(word: &str) -> String {
    let letter = |sign: char| {
        let place = FIGURINES.as_flattened().iter().position(|&own| own == sign);
        place.map_or(sign, |place| Piece::index(place % 6).into())
    };
    let word = word.to_ascii_lowercase();
    let word = word.trim_end_matches(['+', '#', '!', '?', '.']);
    let signs = word.trim_end_matches("e.p").chars().map(letter);
    signs.filter(|&sign| !"x×:-–=".contains(sign)).collect()
}

/// Reads what follows a piece's letter: any file and rank of the start, the target, and any promotion.
fn goes(piece: Option<Piece>, letters: &str) -> Option<WrittenMove> {
    let mut signs = letters.chars().rev().peekable();
    let promotion = match signs.next_if(|sign| "nbrq".contains(*sign)) {
        Some(letter) => Some(Piece::try_from(letter).ok()?),
        None => None,
    };
    let to_rank = Rank::try_from(signs.next()?).ok()?;
    let to = Square::new(File::try_from(signs.next()?).ok()?, to_rank);
    let rank = signs.next_if_map(|sign| Rank::try_from(sign).or(Err(sign)));
    let file = signs.next_if_map(|sign| File::try_from(sign).or(Err(sign)));
    if signs.next().is_some() {
        return None;
    }
    let (piece, file) = match (piece, file, rank) {
        (Some(_), ..) | (None, Some(_), Some(_)) => (piece, file),
        (None, _, None) => (Some(Piece::Pawn), file.or(Some(to.file()))),
        (None, None, Some(_)) => return None,
    };
    let on_file = file.map_or(BitBoard::FULL, File::bitboard);
    let on_rank = rank.map_or(BitBoard::FULL, Rank::bitboard);
    Some(WrittenMove::Goes {
        piece,
        from: on_file & on_rank,
        to,
        promotion,
    })
}

impl Chess {
    /// The one legal move that a word names.
    pub(super) fn move_named(&self, word: &str) -> Result<Move, MoveError> {
        let meanings = meanings(word);
        let mut each = meanings.iter().map(|&meaning| self.moves_like(meaning));
        // In a word that is all capitals, a `B` says nothing.
        let found: Vec<Move> = if word.contains(char::is_lowercase) {
            each.find(|moves| !moves.is_empty()).unwrap_or_default()
        } else {
            each.flatten().collect()
        };
        let message = match found[..] {
            // It is the usual sign of a game that was copied wrongly.
            [choice] if word.contains(['x', 'X', '×']) && !self.is_capture(choice) => {
                format!(
                    "{word} captures nothing. Without a capture, write {}.",
                    self.name(choice)
                )
            }
            [choice] => return Ok(choice),
            [] => format!("{word} is no move here. {}", self.advice(meanings.first())),
            _ => format!("{word} could be {}. Say which.", self.list(found)),
        };
        Err(MoveError::Illegal(message))
    }

    fn moves_like(&self, written: WrittenMove) -> Vec<Move> {
        let fits = |&choice: &Move| match written {
            WrittenMove::Castles(rook) => self.castles_with(choice) == Some(rook),
            WrittenMove::Goes {
                piece,
                to,
                promotion,
                ..
            } => {
                let legal = ChessMove::from(choice);
                legal.to == to
                    && (promotion.is_none() || promotion == legal.promotion)
                    && (piece.is_none() || self.castles_with(choice).is_none())
            }
        };
        self.moves_between(self.movers(written), BitBoard::FULL)
            .filter(fits)
            .collect()
    }

    /// The squares of the pieces that a written move may mean.
    fn movers(&self, written: WrittenMove) -> BitBoard {
        match written {
            WrittenMove::Castles(_) => self.board.pieces(Piece::King),
            WrittenMove::Goes { piece, from, .. } => {
                piece.map_or(from, |piece| from & self.board.pieces(piece))
            }
        }
    }

    /// What to play in place of an illegal move.
    fn advice(&self, written: Option<&WrittenMove>) -> String {
        let all = self.moves();
        if self.is_check() {
            return format!("The king is in check: play {}.", self.list(all));
        }
        if let Some(WrittenMove::Castles(_)) = written {
            return "The king and the rook must not have moved, the squares between them must be \
                    empty, and the king must not cross or land on an attacked square."
                .into();
        }
        let movers = written.map_or(BitBoard::EMPTY, |&written| self.movers(written));
        match Vec::from_iter(self.moves_between(movers, BitBoard::FULL)) {
            alike if alike.is_empty() => format!("Play {}.", self.list(all)),
            alike => format!("Try {}.", self.list(alike)),
        }
    }

    fn list(&self, moves: impl IntoIterator<Item = Move>) -> String {
        listed(moves.into_iter().map(|choice| self.name(choice)), "or")
    }
}
