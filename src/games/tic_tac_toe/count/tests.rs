use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::base::property_tests::seeded;
use crate::games::tic_tac_toe::samples::boards;
use crate::games::tic_tac_toe::{Position, Rules};

/// The plain twin: walks every game and remembers every position.
fn walked(root: &Board) -> GameSize {
    fn walk(board: &Board, count: &mut GameSize, seen: &mut HashSet<Position>) {
        seen.insert(board.position);
        count.nodes += 1_u8;
        match board.rules.result(&board.position, Side::X) {
            None => {
                for cell in board.legal().iter() {
                    walk(&board.after(cell), count, seen);
                }
            }
            Some(0) => count.draws += 1_u8,
            Some(result) => count.wins[if result > 0 { Side::X } else { Side::O }] += 1_u8,
        }
    }
    let mut count = GameSize::default();
    let mut seen = HashSet::new();
    walk(root, &mut count, &mut seen);
    let symmetries = root.rules.geometry().symmetries();
    let classes: HashSet<Position> = seen
        .iter()
        .map(|position| symmetries.canonical(position))
        .collect();
    GameSize {
        positions: seen.len() as u64,
        up_to_symmetry: classes.len() as u64,
        ..count
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn counting_positions_agrees_with_walking_games(board in boards(7)) {
        let next = board.after(board.legal().first().unwrap());
        for board in [board, next] {
            assert_eq!(count(&board, &Watch::default()), Ok(walked(&board)));
        }
    }
}

/// Early in a game, many images of a position can be reached too.
#[test]
fn every_classic_opening_is_counted_as_it_is_walked() {
    let start = Board::empty(Rules::classic(), Side::O);
    for first in start.legal().iter().map(|cell| start.after(cell)) {
        for board in first
            .legal()
            .iter()
            .map(|cell| first.after(cell))
            .chain([first])
        {
            assert_eq!(count(&board, &Watch::default()), Ok(walked(&board)));
        }
    }
}

#[test]
fn the_estimate_is_near_the_published_counts() {
    for (size, k, positions) in [(3, 3, 5_478.0), (4, 3, 6_036_001.0), (4, 4, 9_722_011.0)] {
        let start = Board::empty(Rules::new(size, size, k).unwrap(), Side::X);
        assert!((0.8..1.25).contains(&(estimate::positions(&start) / positions)));
    }
    assert_eq!(estimate::rough(10_165_779.0), "10,000,000");
}
