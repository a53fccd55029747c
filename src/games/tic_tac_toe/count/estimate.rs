//! About how many positions lie ahead, so that a hopeless count is refused at once.
//!
//! This is Knuth's estimate of a tree's size: follow one random path, and suppose that every node branches as
//! the one on the path does. In a scoring game they all do, and it is exact.

use crate::base::Random;
use crate::base::words::grouped;
use crate::games::tic_tac_toe::{Board, Cell};

const PATHS: u32 = 400;

pub(super) fn positions(board: &Board) -> f64 {
    // A fixed stream, so that a position is always counted or always refused.
    let mut random = Random::new(&[]);
    let mut sum = 0.0;
    for _ in 0..PATHS {
        sum += along_one_path(*board, &mut random);
    }
    sum / f64::from(PATHS)
}

/// A position is met once for each move that could have come last, so each meeting counts for only a part of it.
fn along_one_path(root: Board, random: &mut Random) -> f64 {
    let mut board = root;
    let mut total = 1.0;
    // The estimate for the positions at this ply that are not won.
    let mut unfinished = 1.0;
    for ply in 1..=root.legal().len() {
        let (wins, others): (Vec<Cell>, Vec<Cell>) = board
            .legal()
            .iter()
            .partition(|&cell| board.rules.is_won(&board.position.after(cell)));
        for cell in wins {
            // The last move lies in all the winning lines.
            let mut last_moves = root.legal();
            for line in board.after(cell).lines(board.position.turn()) {
                last_moves = last_moves & line;
            }
            total += unfinished / f64::from(last_moves.len());
        }
        unfinished *= others.len() as f64 / f64::from(ply.div_ceil(2));
        total += unfinished;
        let Some(cell) = random.pick(&others) else {
            break;
        };
        board = board.after(cell);
    }
    total
}

/// An estimate to two digits, which is all that it is good for: `160,000,000,000`.
pub(super) fn rough(estimate: f64) -> String {
    let whole = estimate as u128;
    let unit = 10_u128.pow(whole.max(10).ilog10() - 1);
    grouped((whole + unit / 2) / unit * unit)
}
