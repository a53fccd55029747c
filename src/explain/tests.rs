//! How much is shown, tables, deepening and chance never change what a search finds.

use proptest::prelude::*;
use proptest::sample::select;

use super::{Explorer, Extent, Node, NodeValue, Sorting, Tree, search_tree};
use crate::base::property_tests::seeded;
use crate::base::{Random, Watch};
use crate::game::Move;
use crate::games::samples::states;
use crate::games::{State, read_game};
use crate::player::{Engine, Player, Ties};
use crate::search::{Algorithm, Budget, Cutoff, Deepening, Depth, Frontier, Order, TableMode};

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
        let tree = game.state().randomised(None, &mut random);
        tree.after_random_moves(&mut random, |played, _| played == plies)
    })
}

fn tree(player: &Player, state: &State, levels: u32) -> Tree {
    let mut engine = Engine::new(player.clone(), &Watch::default());
    search_tree(&mut engine, state, 0, &Extent::levels(levels)).unwrap()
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

/// Each node's path and worth, down to `levels`.
fn worths(node: &Node, path: &[Move], levels: u32) -> Vec<(Vec<Move>, NodeValue)> {
    let mut all = vec![(path.to_vec(), node.value.clone())];
    for (choice, child) in node.children.iter().filter(|_| levels > 0) {
        all.extend(worths(child, &[path, &[*choice]].concat(), levels - 1));
    }
    all
}

proptest! {
    #![proptest_config(seeded(300))]

    /// A whole tree comes from the plain search alone, and a shallow one mostly from the fast twins.
    #[test]
    fn the_top_of_a_tree_is_the_same_however_much_is_shown(
        state in states(6),
        player in players(WITH_DEPTH),
        levels in 1..3_u32,
        (_, frontier) in select(Frontier::WORDS),
    ) {
        let player = Player { frontier, ..player };
        // A chess tree of this depth may be too large to show whole.
        prop_assume!(state.moves().len().pow(player.plies(&state)) <= 5_000);
        let top = tree(&player, &state, levels);
        let whole = tree(&player, &state, u32::MAX);
        assert_eq!(worths(&top.root, &[], levels), worths(&whole.root, &[], levels));
        assert_eq!((&top.size, top.root.best), (&whole.size, whole.root.best));

        // The textbook's move is the first one tried that gives the root its value.
        let handed_back = whole.steps.iter().filter(|step| step.path.len() == 1).map(|step| step.path[0]);
        let mut tried = handed_back.filter(|&choice| whole.root.child(choice).unwrap().value.number() == whole.root.value.number());
        assert_eq!(tried.next().filter(|_| !state.is_chance()), whole.root.best);
    }
}

fn at_depth(plies: u32) -> Player {
    Player {
        depth: Depth::Plies(plies),
        ..Player::default()
    }
}

fn game(name: &str) -> State {
    read_game(name).unwrap().state().clone()
}

fn explorer_of(state: &State, player: Player) -> Explorer {
    Explorer::new(state, player, 1, &Watch::default()).unwrap()
}

fn shown_lines(explorer: &Explorer, sorting: Sorting) -> Vec<String> {
    let root = &explorer.tree().root.state;
    let rows = explorer.rows(sorting).into_iter();
    rows.map(|row| root.line_names(&row.path).join(" "))
        .collect()
}

fn explorers_players() -> impl Strategy<Value = Player> {
    let player = prop_oneof![
        6 => players(&[Algorithm::AlphaBeta]),
        3 => players(WITH_DEPTH),
        1 => players(&[Algorithm::Mcts]),
    ];
    (player, 0..6).prop_map(|(mut player, extra)| {
        player.playouts = 30;
        match extra {
            0 => player.deepening = Deepening::On,
            1 => player.table = TableMode::On,
            _ => {}
        }
        player
    })
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn an_explorer_shows_the_numbers_of_the_whole_tree(
        state in states(9),
        player in explorers_players(),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 0..4),
    ) {
        let mut engine = Engine::new(player.clone(), &Watch::default());
        // A tree may lack an estimate that this depth needs.
        let Ok(whole) = search_tree(&mut engine, &state, 1, &Extent::levels(u32::MAX)) else {
            return Ok(());
        };
        let mut explorer = explorer_of(&state, player);
        for pick in picks {
            let path = pick.get(&explorer.rows(Sorting::Tried)).path.clone();
            explorer.open(&path).unwrap();
        }
        for row in explorer.rows(Sorting::ByValue) {
            match whole.root.descend(&row.path) {
                Some(node) => {
                    prop_assert_eq!(&row.node.value, &node.value);
                    prop_assert_eq!(&row.node.window, &node.window);
                }
                None => prop_assert_eq!(row.node.value.number(), None),
            }
        }
        explorer.count_nodes().unwrap();
        prop_assert_eq!(explorer.nodes().cloned(), whole.nodes());
    }

    #[test]
    fn a_value_that_is_exact_after_all_is_the_minimax_value(state in states(6), depth in 2..=4_u32) {
        let player = at_depth(depth);
        let whole = |player: Player| {
            search_tree(&mut Engine::new(player, &Watch::default()), &state, 1, &Extent::levels(3))
        };
        let (Ok(exact), Ok(pruned)) = (whole(player.using(Algorithm::Minimax)), whole(player)) else {
            return Ok(());
        };
        for step in &pruned.steps {
            let shown = pruned.root.descend(&step.path).unwrap().shown_value();
            if !shown.is_bound() {
                prop_assert_eq!(&shown, &exact.root.descend(&step.path).unwrap().value);
            }
        }
    }
}

#[test]
fn bounds_found_without_the_walk_are_those_of_deep_searches() {
    for (seed, depth) in (0..8).zip([6, 7, 9, 10].into_iter().cycle()) {
        let state =
            game("scoring").after_random_moves(&mut Random::new(&[seed]), |plies, _| plies == 6);
        let player = at_depth(depth);
        let counted = tree(&player, &state, 2);
        let mut explorer = explorer_of(&state, player);
        for choice in state.moves() {
            explorer.open(&[choice]).unwrap();
        }
        for row in explorer.rows(Sorting::Tried) {
            assert_eq!(
                row.node.value,
                counted.root.descend(&row.path).unwrap().value
            );
        }
    }
}

#[test]
fn rows_follow_the_order_tried_or_the_values() {
    let tree = game("tree [A[3,12],B[14,5],C[2,4]]");
    let mut explorer = explorer_of(&tree, Player::default());
    for choice in tree.moves() {
        explorer.close(&[choice]);
    }
    assert_eq!(shown_lines(&explorer, Sorting::Tried), ["", "A", "B", "C"]);
    explorer.open(&[Move(1)]).unwrap();
    assert_eq!(
        shown_lines(&explorer, Sorting::ByValue),
        ["", "B", "B 2", "B 1", "A", "C"]
    );
    let reversed = Player {
        order: Order::Reverse,
        ..Player::default()
    };
    explorer.set_player(reversed).unwrap();
    assert_eq!(
        shown_lines(&explorer, Sorting::Tried),
        ["", "C", "B", "B 2", "B 1", "A"]
    );
}

#[test]
fn the_best_line_ends_at_the_leaf_that_gives_the_root_its_value() {
    let state = game("scoring");
    let player = at_depth(5);
    let mut explorer = explorer_of(&state, player.clone());
    let line = explorer.open_best_line(&[]).unwrap();
    assert_eq!(line.len(), 5);
    let rated = state
        .after_all(&line)
        .rate(&state.formula(&player.strength), state.turn());
    assert_eq!(explorer.tree().root.value.number(), Some(&rated));
}

#[test]
fn a_search_that_is_refused_leaves_the_tree_as_it_was() {
    let tree = game("tree [A=1[3,12],B[14,5]]");
    let mut explorer = explorer_of(&tree, Player::default());
    let shallow = at_depth(1);
    assert!(explorer.set_player(shallow).is_err());
    explorer.close(&[Move(0)]);
    explorer.open(&[Move(0)]).unwrap();
    assert_eq!(explorer.tree().root.value.number(), Some(&5.into()));
    assert_eq!(explorer.rows(Sorting::Tried).len(), 7);
}
