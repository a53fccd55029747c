//! Each fast search equals its plain twin.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::base::greatest;
use crate::games::tic_tac_toe::Board;
use crate::games::tic_tac_toe::samples::{boards, seeded};
use crate::search::{
    Frontier, NodeCount, Search, alphabeta, average, average_by_frontier, minimax,
};

fn strengths() -> impl Strategy<Value = Strength> {
    let texts = vec![
        "basic",
        "improved",
        "my.open - 2*their.open + turn/3",
        "my.open/their.open + forks*centre",
    ];
    select(texts).prop_map(|text| Strength::read(text).unwrap())
}

fn config(board: &Board) -> SearchConfig {
    SearchConfig {
        rules: board.rules,
        side: board.position.turn(),
        order: Order::Reading,
        cutoff: Cutoff::Equal,
        wins: Wins::Alike,
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn averages_agree(board in boards(7), depth in 1..9_u32, strength in strengths()) {
        let Board { rules, position } = board;
        let rate = |position: &Position, side| strength.rate(&Board { rules, position: *position }, side);
        let mut search = Search::new(&rules, position.turn(), &rate);
        let value_of = |cell| (cell, average(&mut search, &position.after(cell), depth - 1).unwrap());
        let plain: Vec<_> = board.legal().iter().map(value_of).collect();

        let mut fast = config(&board).fast_search(&strength, &Watch::default());
        assert_eq!(fast.averages(&position, depth).unwrap(), plain);
        assert_eq!(fast.best_by_average(&position, depth).unwrap(), greatest(&plain, Value::cmp));
        for frontier in [Frontier::Queue, Frontier::Stack] {
            assert_eq!(average_by_frontier(&mut search, &position, depth, frontier, |_| Ok(())).unwrap(), plain);
        }
    }

    #[test]
    fn minimax_agrees(board in boards(7), depth in 1..9_u32, strength in strengths()) {
        let Board { rules, position } = board;
        let rate = |position: &Position, side| strength.rate(&Board { rules, position: *position }, side);
        let mut count = NodeCount::default();
        let mut search = Search::new(&rules, position.turn(), &rate).observer(&mut count);
        let value_of = |cell| (cell, minimax(&mut search, &position.after(cell), depth - 1).unwrap());
        let plain: Vec<_> = board.legal().iter().map(value_of).collect();
        drop(search);

        let mut fast = config(&board).fast_search(&strength, &Watch::default());
        assert_eq!(fast.best_by_minimax(&position, depth).unwrap(), greatest(&plain, Value::cmp));
        for (cell, value) in plain {
            assert_eq!(fast.minimax(&position.after(cell), depth - 1).unwrap(), value);
        }
        let size = TreeSizeCounter::new(rules, &Watch::default()).size(&position, depth).unwrap();
        assert_eq!(size, TreeSize::new(count.nodes + 1, count.leaves));
    }

    #[test]
    fn alphabeta_agrees(
        board in boards(9),
        depth in 1..10_u32,
        strength in strengths(),
        (_, order) in select(Order::WORDS),
        (_, cutoff) in select(Cutoff::WORDS),
    ) {
        let Board { rules, position } = board;
        let config = SearchConfig { order, cutoff, ..config(&board) };
        let [mut fast, mut sorter] = [(); 2].map(|()| config.fast_search(&strength, &Watch::default()));
        let rate = |position: &Position, side| strength.rate(&Board { rules, position: *position }, side);
        let sort = |position: &Position, depth, moves: &mut [Cell]| {
            sorter.ordered(position, depth).map(|ordered| moves.copy_from_slice(&ordered))
        };
        let mut count = NodeCount::default();
        let search = || Search::new(&rules, position.turn(), &rate).cutoff(cutoff);
        let plain = alphabeta(&mut search().order(sort).observer(&mut count), &position, depth, Window::INFINITE).unwrap();

        assert_eq!(fast.minimax(&position, depth).unwrap(), plain);
        let answer = fast.alphabeta(&position, depth, &Window::INFINITE).unwrap();
        assert_eq!(answer, (plain, TreeSize::new(count.nodes, count.leaves)));
    }
}
