//! Fewest replies first.
//!
//! A move that leaves the opponent few replies is often the best, and it is also the quickest to
//! prove, since every reply must be answered. This is only an order, so it changes no value.

use super::parity::odd_quarters;
use crate::games::othello::cells::{BoardWidth, each, only, with_neighbours};
use crate::games::othello::discs::OthelloDiscs;

/// With more empty cells than this, a poor first move costs so much that a short search chooses it.
const LOOK_AHEAD_ABOVE: u32 = 9;
const EMPTY_CELLS_PER_PLY: u32 = 3;
const MAX_LOOK_AHEAD: u32 = 6;
const INFINITY: i32 = i32::MAX;

/// A move, and the position after it.
pub(super) struct SortedMove {
    pub cell: u8,
    pub next: OthelloDiscs,
    /// Where the opponent can then play.
    pub replies: u64,
    /// The lowest is tried first.
    cost: i32,
}

/// The moves in `legal`, in the order to try them.
pub(super) fn likely_first(discs: OthelloDiscs, legal: u64, width: BoardWidth) -> Vec<SortedMove> {
    let empty = width.cells() & !discs.all();
    let odd = odd_quarters(empty);
    let depth = look_ahead_depth(empty);
    let rate = |cell: u8| {
        let next = discs.after(cell, discs.flips(cell));
        let replies = next.legal(empty ^ only(cell));
        let mut cost = freedom(next, replies, width) - i32::from(odd & only(cell) != 0);
        if depth > 0 {
            cost += look_ahead(next, width, depth, -INFINITY, INFINITY);
        }
        SortedMove {
            cell,
            next,
            replies,
            cost,
        }
    };
    let mut moves = Vec::with_capacity(legal.count_ones() as usize);
    moves.extend(each(legal).map(rate));
    moves.sort_unstable_by_key(|sorted| sorted.cost);
    moves
}

/// About how many positions [`likely_first`] looks at, so that Ctrl-C is checked for as often as it should be.
pub(super) fn ordering_work(empty: u64) -> u32 {
    4_u32.pow(look_ahead_depth(empty))
}

fn look_ahead_depth(empty: u64) -> u32 {
    let depth = empty.count_ones().saturating_sub(LOOK_AHEAD_ABOVE) / EMPTY_CELLS_PER_PLY;
    depth.min(MAX_LOOK_AHEAD)
}

/// How much choice the mover has: its moves, corners twice over, and the cells where it may get one.
#[inline]
fn freedom(discs: OthelloDiscs, legal: u64, width: BoardWidth) -> i32 {
    let moves = legal.count_ones() + (legal & width.corners()).count_ones();
    let later = with_neighbours(discs.opponent) & width.cells() & !discs.all();
    (4 * moves + later.count_ones()) as i32
}

/// A guess of how well the mover stands, whatever the opponent has.
#[inline]
fn prospects(discs: OthelloDiscs, legal: u64, width: BoardWidth) -> i32 {
    let corners = discs.mover & width.corners();
    let beside_corners = discs.mover & with_neighbours(width.corners() & !discs.all());
    freedom(discs, legal, width) + 12 * corners.count_ones() as i32
        - 4 * beside_corners.count_ones() as i32
}

/// Alpha-beta over the difference in prospects, for the mover.
fn look_ahead(
    discs: OthelloDiscs,
    width: BoardWidth,
    depth: u32,
    mut alpha: i32,
    beta: i32,
) -> i32 {
    let empty = width.cells() & !discs.all();
    let legal = discs.legal(empty);
    if depth == 0 || legal == 0 {
        let other = discs.passed();
        return prospects(discs, legal, width) - prospects(other, other.legal(empty), width);
    }
    for cell in each(legal) {
        let next = discs.after(cell, discs.flips(cell));
        alpha = alpha.max(-look_ahead(next, width, depth - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}
