//! Several threads give exactly the numbers of one.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::base::property_tests::seeded;
use crate::base::syntax::parse_all;
use crate::games::tic_tac_toe::fast::linear::Linear;
use crate::games::tic_tac_toe::samples::boards;
use crate::games::{State, parse_strength};
use crate::search::{Cutoff, Side};

/// Alpha and beta, with alpha the less.
fn windows() -> impl Strategy<Value = (i32, i32)> {
    let limits = vec![-i32::MAX, -100, -3, -1, 0, 1, 2, 3, 100, i32::MAX];
    prop::sample::subsequence(limits, 2).prop_map(|pair| (pair[0], pair[1]))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_planned_walk_equals_a_walk_on_one_thread(
        board in boards(11),
        depth in 1..10_u32,
        (alpha, beta) in windows(),
        planned_plies in 1..4_u32,
        side in select(Side::BOTH.to_vec()),
        (_, order) in select(Order::WORDS),
        (_, cutoff) in select(Cutoff::WORDS),
    ) {
        let rules = board.rules;
        let config = SearchConfig { order, cutoff, ..SearchConfig::textbook(side) };
        let basic = parse_all("basic", parse_strength).unwrap();
        let rater = Linear::new(&State::from(board).formula(&basic), rules, side).unwrap();
        let problem = Subproblem::new(&board.position, depth.min(board.legal().len()), alpha, beta);

        let alone = Walker::new(rules, config, rater.clone(), &Watch::default()).walk(problem).unwrap();
        let first = Walker::new(rules, config, rater, &Watch::default());
        let mut walkers = [first.helper(), first.helper(), first];
        // The second time, the answer comes from what the first left in the tables.
        for _ in 0..2 {
            let together = parallel::walk(&mut walkers, problem, planned_plies).unwrap();
            assert_eq!(together.value, alone.value);
            assert_eq!(together.inner_nodes, alone.inner_nodes);
            assert_eq!(together.leaves, alone.leaves);
        }
    }
}
