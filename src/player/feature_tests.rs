//! Tables, deepening and chance never change what a search finds.

use proptest::prelude::*;
use proptest::sample::select;

use super::{Engine, Extent, Player, Ties, Tree};
use crate::base::property_tests::seeded;
use crate::base::{Random, Watch};
use crate::games::samples::states;
use crate::games::{State, read_game};
use crate::search::{Algorithm, Budget, Cutoff, Deepening, Depth, Order, TableMode};

fn players(algorithms: &'static [Algorithm]) -> impl Strategy<Value = Player> {
    let parts = (
        select(algorithms),
        1..5_u32,
        select(Order::WORDS),
        select(Cutoff::WORDS),
    );
    parts.prop_map(|(algorithm, depth, (_, order), (_, cutoff))| Player {
        algorithm,
        depth: Depth::Plies(depth),
        order,
        cutoff,
        ties: Ties::First,
        ..Player::default()
    })
}

const WITH_TABLES: &[Algorithm] = &[Algorithm::Minimax, Algorithm::AlphaBeta];
const WITH_DEPTH: &[Algorithm] = &[
    Algorithm::Average,
    Algorithm::Expectimax,
    Algorithm::Minimax,
    Algorithm::AlphaBeta,
];

/// Random trees with chance levels, from the root or from a node below it.
fn trees_with_chance() -> impl Strategy<Value = State> {
    let shapes = select(&["2x2x2x2", "3x2x3x2", "2x3x2x2x2"][..]);
    (shapes, any::<u64>(), 0..3_u32).prop_map(|(shape, seed, plies)| {
        let game = read_game(&format!("tree random {shape} chance")).unwrap();
        let mut random = Random::new(&[seed]);
        let tree = game.state().randomised(&mut random);
        tree.after_random_moves(&mut random, |played, _| played == plies)
    })
}

fn tree(player: &Player, state: &State, levels: u32) -> Tree {
    let mut engine = Engine::new(player.clone(), &Watch::default());
    engine.tree(state, 0, &Extent::levels(levels)).unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_table_changes_neither_the_value_nor_the_move(
        state in states(7),
        player in players(WITH_TABLES),
        table in select(vec![TableMode::On, TableMode::Symmetry]),
    ) {
        let without = tree(&player, &state, 1);
        let with = tree(&Player { table, ..player }, &state, 1);
        assert_eq!(with.root.value, without.root.value);
        assert_eq!(with.root.best, without.root.best);
        assert!(with.nodes() <= without.nodes());
    }

    /// A whole tree comes from the plain search, and a shallow one mostly from the fast one.
    #[test]
    fn a_table_hits_as_often_however_much_is_shown(
        state in states(7),
        player in players(WITH_TABLES),
        table in select(vec![TableMode::On, TableMode::Symmetry]),
    ) {
        let player = Player { table, ..player };
        let top = tree(&player, &state, 1);
        let whole = tree(&player, &state, u32::MAX);
        assert_eq!(top.size, whole.size);
        assert_eq!(top.hits, whole.hits);

        for step in &whole.steps {
            let Some(origin) = &whole.root.descend(&step.path).unwrap().hit else { continue };
            let first = whole.root.descend(&origin.path).unwrap();
            assert_eq!(first.state.canonical(), step.state.canonical());
            assert_eq!(origin.path.len(), step.path.len());
            assert!(first.hit.is_none());
        }
    }

    #[test]
    fn deepening_never_changes_the_value(
        state in states(7),
        player in players(WITH_DEPTH),
        (_, table) in select(TableMode::WORDS),
    ) {
        let at_once = tree(&player, &state, 1);
        let deepened = tree(&Player { deepening: Deepening::On, table, ..player }, &state, 1);
        assert_eq!(deepened.root.value.number(), at_once.root.value.number());
        // The move is chosen without counting the passes, and must be the last one's all the same.
        if let Some(last) = deepened.passes.last() {
            assert_eq!(last.best, deepened.root.best);
            assert_eq!(Some(&last.value), deepened.root.value.number());
        }
    }

    #[test]
    fn a_budget_keeps_the_passes_that_fit(
        state in states(7),
        player in players(WITH_DEPTH),
        nodes in 1..300_u64,
    ) {
        let player = Player { deepening: Deepening::On, ..player };
        let all = tree(&player, &state, 1).passes;
        let within = tree(&Player { budget: Budget::Nodes(nodes), ..player }, &state, 1);

        let mut spent = 0;
        let mut expected = Vec::new();
        for pass in &all {
            spent += u64::try_from(&pass.size.nodes).unwrap();
            if spent <= nodes || pass.depth == 1 {
                expected.push(pass.best);
            }
        }
        let found: Vec<_> = within.passes.iter().map(|pass| pass.best).collect();
        assert_eq!(found, expected);
        if let Some(&best) = expected.last() {
            assert_eq!(within.root.best, best);
        }
    }

    #[test]
    fn alphabeta_equals_minimax_on_trees_with_chance(
        state in trees_with_chance(),
        player in players(&[Algorithm::AlphaBeta]),
    ) {
        let pruned = tree(&player, &state, u32::MAX);
        let whole = tree(&player.using(Algorithm::Minimax), &state, u32::MAX);
        assert_eq!(pruned.root.value, whole.root.value);
        assert_eq!(pruned.root.best, whole.root.best);
        assert_eq!(pruned.root.best.is_none(), state.is_chance());
        assert_eq!(pruned.size, tree(&player, &state, 1).size);
    }
}
