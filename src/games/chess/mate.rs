//! The search for a forced mate.
//!
//! The attacker needs one move that mates in time, and the defender one reply that does not lose in
//! time. So there are no values to compare, and each side stops at the first move that will do.

use arrayvec::ArrayVec;
use cozy_chess::{
    BitBoard, Board, Move, Piece, PieceMoves, Rank, get_between_rays, get_bishop_rays,
    get_rook_rays,
};

use super::position::{Chess, QUIET_PLIES_TO_DRAW, has_too_little_material};
use super::terms::attacks;
use crate::base::{Memo, Pacer, Stop, Watch};

/// No longer mate is looked for.
pub(super) const MAX_MOVES: u32 = 60;

/// Whether the attacker can force mate within some number of moves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mate {
    /// Nor in any number.
    Never,
    NotInTime,
    Forced,
}

/// Why a search has no answer.
pub(super) enum Halt {
    OutOfReach,
    Stopped(Stop),
}

/// What is known of the moves that the side to move needs to mate.
#[derive(Clone, Copy)]
struct Needed {
    more_than: u32,
    at_most: u32,
}

pub(super) struct MateSearch {
    known: Memo<Chess, Needed>,
    /// For each number of moves left, the last reply that held. It often holds against the next try too.
    killers: [Option<Move>; MAX_MOVES as usize + 1],
    /// The search gives up when it has made so many more moves.
    pub allowance: u64,
    pacer: Pacer,
}

impl MateSearch {
    pub(super) fn new(watch: &Watch) -> Self {
        Self {
            known: Memo::new(256),
            killers: [None; _],
            allowance: 0,
            pacer: watch.pacer(),
        }
    }

    /// Whether the side to move can force mate within so many moves.
    pub(super) fn attack(&mut self, board: &Board, moves: u32) -> Result<Mate, Halt> {
        let is_bare = board.colors(board.side_to_move()).len() == 1;
        if is_bare || is_drawn(board) {
            return Ok(Mate::Never);
        }
        match moves {
            0 => return Ok(Mate::NotInTime),
            1 => return self.attack_at_once(board),
            _ => {}
        }
        let key = key(board, moves);
        let mut needed = self.known.get(&key).copied().unwrap_or(Needed {
            more_than: 0,
            at_most: u32::MAX,
        });
        match needed {
            Needed { at_most, .. } if at_most <= moves => return Ok(Mate::Forced),
            Needed { more_than, .. } if more_than == u32::MAX => return Ok(Mate::Never),
            Needed { more_than, .. } if more_than >= moves => return Ok(Mate::NotInTime),
            _ => {}
        }
        let mut best = Mate::Never;
        for child in self.fewest_replies_first(board)? {
            best = best.max(self.defend(&child, moves - 1)?);
            if best == Mate::Forced {
                break;
            }
        }
        match best {
            Mate::Forced => needed.at_most = moves,
            Mate::NotInTime => needed.more_than = moves,
            Mate::Never => needed.more_than = u32::MAX,
        }
        self.known.insert(key, needed);
        Ok(best)
    }

    /// Whether the side to move is mated, or will be within so many of the other side's moves.
    pub(super) fn defend(&mut self, board: &Board, moves: u32) -> Result<Mate, Halt> {
        if is_checkmate(board) {
            return Ok(Mate::Forced);
        }
        if is_drawn(board) {
            return Ok(Mate::Never);
        }
        let killer = self.killers[moves as usize].filter(|&reply| board.is_legal(reply));
        if let Some(reply) = killer {
            let child = self.play(board, reply)?;
            let mate = self.attack(&child, moves)?;
            if mate != Mate::Forced {
                return Ok(mate);
            }
        }
        let replies = forcing_first(board);
        for &reply in replies.iter().filter(|&&reply| Some(reply) != killer) {
            let child = self.play(board, reply)?;
            let mate = self.attack(&child, moves)?;
            if mate != Mate::Forced {
                self.killers[moves as usize] = Some(reply);
                return Ok(mate);
            }
        }
        let is_stalemate = replies.is_empty();
        Ok(if is_stalemate {
            Mate::Never
        } else {
            Mate::Forced
        })
    }

    fn attack_at_once(&mut self, board: &Board) -> Result<Mate, Halt> {
        let may_check = possible_checks(board);
        let mut tries = 0;
        let mates = board.generate_moves(|mut moves| {
            moves.to &= may_check(moves);
            moves.into_iter().any(|choice| {
                tries += 1;
                let mut child = board.clone();
                child.play_unchecked(choice);
                is_checkmate(&child)
            })
        });
        self.spend(tries)?;
        Ok(if mates { Mate::Forced } else { Mate::NotInTime })
    }

    /// The positions after each move. The fewer the replies, the likelier a mate and the smaller its proof.
    fn fewest_replies_first(&mut self, board: &Board) -> Result<Vec<Board>, Halt> {
        let mut children = Vec::new();
        for choice in legal_moves(board) {
            children.push(self.play(board, choice)?);
        }
        children.sort_by_cached_key(|child| legal_moves(child).len());
        Ok(children)
    }

    #[inline]
    fn play(&mut self, board: &Board, choice: Move) -> Result<Board, Halt> {
        self.spend(1)?;
        let mut child = board.clone();
        child.play_unchecked(choice);
        Ok(child)
    }

    #[inline]
    fn spend(&mut self, moves: u32) -> Result<(), Halt> {
        let left = self.allowance.checked_sub(moves.into());
        self.allowance = left.ok_or(Halt::OutOfReach)?;
        self.pacer.steps(moves).map_err(Halt::Stopped)
    }
}

/// The count of quiet plies matters only where it could run out first.
fn key(board: &Board, moves: u32) -> Chess {
    let position = Chess::new(board.clone());
    if u32::from(board.halfmove_clock()) + 2 * moves < QUIET_PLIES_TO_DRAW.into() {
        position.without_counts()
    } else {
        position
    }
}

#[inline]
fn is_checkmate(board: &Board) -> bool {
    !board.checkers().is_empty() && !board.generate_moves(|_| true)
}

#[inline]
fn is_drawn(board: &Board) -> bool {
    board.halfmove_clock() >= QUIET_PLIES_TO_DRAW || has_too_little_material(board)
}

/// Sixteen queens would have fewer.
fn legal_moves(board: &Board) -> ArrayVec<Move, 432> {
    let mut all = ArrayVec::new();
    board.generate_moves(|moves| {
        all.extend(moves);
        false
    });
    all
}

/// Checks, and then captures of the greatest pieces, leave the attacker the least to try.
fn forcing_first(board: &Board) -> ArrayVec<Move, 432> {
    let may_check = possible_checks(board);
    let mut replies = legal_moves(board);
    replies.sort_by_cached_key(|reply| {
        let piece = board.piece_on(reply.from).unwrap();
        let moves = PieceMoves {
            piece,
            from: reply.from,
            to: reply.to.bitboard(),
        };
        std::cmp::Reverse((may_check(moves).has(reply.to), board.piece_on(reply.to)))
    });
    replies
}

/// For a piece of the side to move, the squares where it might give check. Nowhere else can it.
#[inline]
fn possible_checks(board: &Board) -> impl Fn(PieceMoves) -> BitBoard {
    let mover = board.side_to_move();
    let king = board.king(!mover);
    let queens = board.pieces(Piece::Queen);
    let diagonal = get_bishop_rays(king) & (board.pieces(Piece::Bishop) | queens);
    let straight = get_rook_rays(king) & (board.pieces(Piece::Rook) | queens);
    // A piece that stands alone between one of those and the king uncovers a check.
    let mut screens = BitBoard::EMPTY;
    for slider in (diagonal | straight) & board.colors(mover) {
        let between = get_between_rays(slider, king) & board.occupied();
        if between.len() == 1 {
            screens |= between;
        }
    }
    move |PieceMoves { piece, from, .. }| match piece {
        _ if screens.has(from) => BitBoard::FULL,
        Piece::Pawn if board.en_passant().is_some() => BitBoard::FULL,
        Piece::Pawn if from.rank() == Rank::Seventh.relative_to(mover) => BitBoard::FULL,
        // Castling is a move onto the king's own rook.
        Piece::King => board.colors(mover),
        _ => attacks(piece, !mover, king, board.occupied()),
    }
}
