use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::base::Watch;
use crate::base::property_tests::seeded;
use crate::games::samples::states;
use crate::games::{State, read_game};
use crate::search::{Algorithm, Cutoff, Depth, Frontier, Order, Side};

/// Tries every move of the person against every move that the computer's tie rule leaves open.
fn never_loses(
    state: &State,
    computer: Side,
    engine: &mut Engine,
    seen: &mut HashSet<String>,
) -> bool {
    if let Some(for_x) = state.outcome() {
        return Side::ahead(&for_x) != Some(computer.other());
    }
    if !seen.insert(state.notation_with_turn()) {
        return true;
    }
    let moves = if state.turn() == computer {
        engine.candidates(state, 0).unwrap()
    } else {
        state.moves()
    };
    moves
        .into_iter()
        .all(|choice| never_loses(&state.after(choice), computer, engine, seen))
}

#[test]
fn the_computer_never_loses_classic_at_full_depth() {
    let classic = read_game("classic").unwrap().exact().unwrap();
    for algorithm in [Algorithm::Minimax, Algorithm::AlphaBeta, Algorithm::Perfect] {
        for &(_, ties) in Ties::WORDS {
            let mut engine = Engine::new(
                Player {
                    algorithm,
                    ties,
                    ..Player::default()
                },
                &Watch::default(),
            );
            for first in Side::BOTH {
                for computer in Side::BOTH {
                    assert!(never_loses(
                        &classic.start(first),
                        computer,
                        &mut engine,
                        &mut HashSet::new()
                    ));
                }
            }
        }
    }
}

/// Each node's path and worth, down to `levels`.
fn worths(node: &Node, levels: u32) -> Vec<(Vec<String>, NodeValue)> {
    let below = node
        .children
        .iter()
        .filter(|_| levels > 0)
        .flat_map(|(choice, child)| {
            worths(child, levels - 1)
                .into_iter()
                .map(|(path, node_value)| {
                    ([vec![node.state.name(*choice)], path].concat(), node_value)
                })
        });
    std::iter::once((Vec::new(), node.value.clone()))
        .chain(below)
        .collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    /// A whole tree comes from the plain search alone, and a shallow one mostly from the fast twins.
    #[test]
    fn the_top_of_a_tree_is_the_same_however_much_is_shown(
        state in states(6),
        algorithm in select(vec![Algorithm::Average, Algorithm::Expectimax, Algorithm::Minimax, Algorithm::AlphaBeta]),
        depth in 1..5_u32,
        levels in 1..3_u32,
        (_, order) in select(Order::WORDS),
        (_, cutoff) in select(Cutoff::WORDS),
        (_, frontier) in select(Frontier::WORDS),
    ) {
        let player = Player { algorithm, depth: Depth::Plies(depth), order, cutoff, frontier, ties: Ties::First, ..Player::default() };
        let tree = |levels| Engine::new(player.clone(), &Watch::default()).tree(&state, 0, &Extent::levels(levels)).unwrap();
        let top = tree(levels);
        let whole = tree(u32::MAX);
        assert_eq!(worths(&top.root, levels), worths(&whole.root, levels));
        assert_eq!((&top.size, top.root.best), (&whole.size, whole.root.best));

        // The textbook's move is the first one tried that gives the root its value.
        let handed_back = whole.steps.iter().filter(|step| step.path.len() == 1).map(|step| step.path[0]);
        let mut tried = handed_back.filter(|&choice| whole.root.child(choice).unwrap().value.number() == whole.root.value.number());
        assert_eq!(tried.next(), whole.root.best);
    }
}
