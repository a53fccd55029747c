//! Random trees and positions to practise on.

use crate::base::{Random, Value};
use crate::games::tic_tac_toe::{Board, Rules};
use crate::games::tree::{Homework, Subtree, TreeState};
use crate::search::{Cutoff, FULL_DEPTH, NodeCount, Search, Side, Window, alphabeta};

/// A tree with something to prune under either cutoff, if its shape allows that. A small one has no two leaves alike.
pub(crate) fn random_tree(branching: &[usize], root: Side, random: &mut Random) -> TreeState {
    let leaves: usize = branching.iter().product();
    let mut draw = || {
        let mut values: Vec<i32> = (1..=99).cycle().take(leaves.max(20)).collect();
        random.shuffle(&mut values);
        TreeState {
            subtree: Subtree::uniform(branching, &mut || values.pop().unwrap_or(0).into()),
            turn: root,
        }
    };
    let can_prune = branching.iter().filter(|&&branches| branches > 1).count() > 1;
    let mut tree = draw();
    for _ in 0..100 {
        if !can_prune || leaves_seen(&tree) < leaves as u64 {
            break;
        }
        tree = draw();
    }
    tree
}

fn leaves_seen(tree: &TreeState) -> u64 {
    let (unused, mut count) = (
        |_: &TreeState, _: Side| Value::default(),
        NodeCount::default(),
    );
    let search = Search::new(&Homework, Side::X, &unused).cutoff(Cutoff::Strict);
    // A count never stops a search.
    let _ = alphabeta(
        &mut search.observer(&mut count),
        tree,
        FULL_DEPTH,
        Window::INFINITE,
    );
    count.leaves
}

/// An unfinished position with about `empty` cells left.
pub(crate) fn random_board(rules: Rules, empty: u32, random: &mut Random) -> Board {
    let mut board = Board::empty(rules, Side::X);
    while board.legal().len() > empty {
        let Some(cell) = random.pick(&board.quiet_moves()) else {
            break;
        };
        board = board.after(cell);
    }
    board
}
