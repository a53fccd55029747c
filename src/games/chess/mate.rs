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

/// Fifteen queens and a king would have fewer.
type Moves = ArrayVec<Move, 432>;

/// Whether the attacker can force mate within some number of moves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mate {
    /// Nor in any number.
    Never,
    NotInTime,
    Forced,
}

/// Why a search has no answer.
pub(super) enum Unproved {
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
    /// The last reply that held. It often holds against the attacker's next try too.
    killer: Option<Move>,
    /// The search gives up when it has made so many more moves.
    pub allowance: u64,
    pacer: Pacer,
}

impl MateSearch {
    pub(super) fn new(watch: &Watch) -> Self {
        Self {
            known: Memo::new(256),
            killer: None,
            allowance: 0,
            pacer: watch.pacer(),
        }
    }

    /// Whether the side to move can force mate within so many moves.
    pub(super) fn attack(&mut self, board: &Board, moves: u32) -> Result<Mate, Unproved> {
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
        for choice in self.moves(board, moves == 2)? {
            let child = self.play(board, choice)?;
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
    pub(super) fn defend(&mut self, board: &Board, moves: u32) -> Result<Mate, Unproved> {
        if is_checkmate(board) {
            return Ok(Mate::Forced);
        }
        if is_drawn(board) {
            return Ok(Mate::Never);
        }
        let is_late = moves <= 1;
        if let Some(killer) = self
            .killer
            .filter(|&reply| is_late && board.is_legal(reply))
        {
            let child = self.play(board, killer)?;
            match self.attack(&child, moves)? {
                Mate::Forced => {}
                escape => return Ok(escape),
            }
        }
        let replies = self.moves(board, is_late)?;
        for &reply in &replies {
            let child = self.play(board, reply)?;
            let mate = self.attack(&child, moves)?;
            if mate != Mate::Forced {
                self.killer = Some(reply);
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

    fn attack_at_once(&mut self, board: &Board) -> Result<Mate, Unproved> {
        let may_check = possible_checks(board);
        let mut tries = 0;
        let mates = board.generate_moves(|mut moves| {
            moves.to &= may_check(moves);
            moves.into_iter().any(|choice| {
                tries += 1;
                is_checkmate(&after(board, choice))
            })
        });
        self.spend(tries)?;
        Ok(if mates { Mate::Forced } else { Mate::NotInTime })
    }

    /// The moves to try. Sorting them makes each one.
    fn moves(&mut self, board: &Board, is_late: bool) -> Result<Moves, Unproved> {
        let moves = likely_first(board, is_late);
        self.spend(if is_late { 0 } else { moves.len() as u32 })?;
        Ok(moves)
    }

    #[inline]
    fn play(&mut self, board: &Board, choice: Move) -> Result<Board, Unproved> {
        self.spend(1)?;
        Ok(after(board, choice))
    }

    #[inline]
    fn spend(&mut self, moves: u32) -> Result<(), Unproved> {
        let left = self.allowance.checked_sub(moves.into());
        self.allowance = left.ok_or(Unproved::OutOfReach)?;
        self.pacer.steps(moves).map_err(Unproved::Stopped)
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

#[inline]
fn after(board: &Board, choice: Move) -> Board {
    let mut child = board.clone();
    child.play_unchecked(choice);
    child
}

/// A move that leaves few replies is likeliest to do, and quickest to prove. Just before the
/// end, counting them would take longer than the search, so there the checks come first.
pub(super) fn likely_first(board: &Board, is_late: bool) -> Moves {
    let may_check = possible_checks(board);
    let mut all = Moves::new();
    let mut others = Moves::new();
    board.generate_moves(|moves| {
        let to = moves.to & may_check(moves);
        all.extend(PieceMoves { to, ..moves });
        let to = moves.to - to;
        others.extend(PieceMoves { to, ..moves });
        false
    });
    all.extend(others);
    if !is_late {
        all.sort_by_cached_key(|&choice| freedom(&after(board, choice)));
    }
    all
}

/// The legal moves, with each of the king's counted four times.
fn freedom(board: &Board) -> usize {
    let mut count = 0;
    board.generate_moves(|moves| {
        count += moves.len() * if moves.piece == Piece::King { 4 } else { 1 };
        false
    });
    count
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
