use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::base::property_tests::seeded;
use crate::base::{Random, Watch};
use crate::game::Move;
use crate::games::samples::states;
use crate::games::{State, read_game};
use crate::search::{Algorithm, Cutoff, Deepening, Depth, Order, TableMode};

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

fn players() -> impl Strategy<Value = Player> {
    let algorithm = prop_oneof![
        2 => Just(Algorithm::AlphaBeta),
        1 => select(vec![Algorithm::Average, Algorithm::Expectimax, Algorithm::Minimax, Algorithm::Mcts]),
    ];
    let order = select(vec![Order::Reading, Order::Reverse, Order::Best]);
    let cutoff = select(vec![Cutoff::Equal, Cutoff::Equal, Cutoff::Strict]);
    (algorithm, 1..=4_u32, order, cutoff, 0..6).prop_map(
        |(algorithm, depth, order, cutoff, extra)| Player {
            algorithm,
            depth: Depth::Plies(depth),
            order,
            cutoff,
            playouts: 30,
            deepening: if extra == 0 {
                Deepening::On
            } else {
                Deepening::Off
            },
            table: if extra == 1 {
                TableMode::On
            } else {
                TableMode::Off
            },
            ..Player::default()
        },
    )
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn an_explorer_shows_the_numbers_of_the_whole_tree(
        state in states(9),
        player in players(),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 0..4),
    ) {
        let mut engine = Engine::new(player.clone(), &Watch::default());
        // A tree may lack an estimate that this depth needs.
        let Ok(whole) = engine.tree(&state, 1, &Extent::levels(u32::MAX)) else {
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
        let player = Player { depth: Depth::Plies(depth), ..Player::default() };
        let whole = |player: Player| {
            Engine::new(player, &Watch::default()).tree(&state, 1, &Extent::levels(3))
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
        let player = Player {
            depth: Depth::Plies(depth),
            ..Player::default()
        };
        let mut engine = Engine::new(player.clone(), &Watch::default());
        let counted = engine.tree(&state, 1, &Extent::levels(2)).unwrap();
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
    let player = Player {
        depth: Depth::Plies(5),
        ..Player::default()
    };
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
    let shallow = Player {
        depth: Depth::Plies(1),
        ..Player::default()
    };
    assert!(explorer.set_player(shallow).is_err());
    explorer.close(&[Move(0)]);
    explorer.open(&[Move(0)]).unwrap();
    assert_eq!(explorer.tree().root.value.number(), Some(&5.into()));
    assert_eq!(explorer.rows(Sorting::Tried).len(), 7);
}
