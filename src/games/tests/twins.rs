//! In every game, each fast search equals its plain twin.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;

use crate::base::property_tests::seeded;
use crate::base::syntax::parse_all;
use crate::base::{Random, Value, Watch, greatest};
use crate::fast::{FastSearch, SearchConfig, TableConfig};
use crate::game::Move;
use crate::games::samples::states;
use crate::games::{AnyGame, State, game_examples, parse_strength, read_game};
use crate::search::{
    Bound, CaptureRule, Captures, Cutoff, Frontier, LeafBounds, Limit, NodeCount, Order, Search,
    Side, TreeSize, Window, alphabeta, average, average_by_frontier, expectimax, minimax,
};
use crate::strength::{Formula, Strength};

/// A position, with a depth at which the plain searches are quick, and a strength.
#[derive(Clone, Debug)]
struct SearchCase {
    state: State,
    depth: u32,
    strength: Strength,
}

fn cases(max_nodes: u32) -> impl Strategy<Value = SearchCase> {
    (states(9), 1..10_u32, 0..5_usize).prop_map(move |(state, depth, kind)| {
        let strength = parse_all(&strength_text(&state, kind), parse_strength).unwrap();
        let mut sizes = state.fast_search(
            SearchConfig::textbook(Side::X),
            &strength,
            &Watch::default(),
        );
        let is_quick =
            |depth: &u32| sizes.tree_size(&state, *depth).unwrap().nodes <= max_nodes.into();
        let depth = (1..=depth).take_while(is_quick).last().unwrap_or(1);
        SearchCase {
            state,
            depth,
            strength,
        }
    })
}

/// The named formulas, a lopsided sum of all the game's terms, one that divides by a term, and lopsided weights of cells.
fn strength_text(game: &State, kind: usize) -> String {
    let terms: Vec<&str> = game
        .info()
        .terms
        .iter()
        .map(|term| term.name.as_str())
        .collect();
    match (kind, &terms[..]) {
        (1, _) => "improved".into(),
        (2, [_, ..]) => {
            let parts: Vec<String> = terms
                .iter()
                .map(|term| format!("my.{term} - their.{term}/3"))
                .collect();
            parts.join(" + ")
        }
        (3, [only]) => format!("my.{only}/(1 + their.{only})"),
        (3, [first, second, .., last]) => {
            format!("60*my.{second}/(1 + their.{first}) + {last}*{first}")
        }
        (4, _) if game.info().cells.is_some() => {
            let weights =
                (0..game.info().cells.unwrap_or(0)).map(|cell| (cell * cell % 7).to_string());
            format!("cells({})", Vec::from_iter(weights).join(" "))
        }
        _ => "basic".into(),
    }
}

impl SearchCase {
    fn formula(&self) -> Formula {
        self.state.formula(&self.strength)
    }

    fn fast(&self, config: SearchConfig) -> Box<dyn FastSearch<State>> {
        self.state
            .fast_search(config, &self.strength, &Watch::default())
    }
}

/// The order of moves by its definition, from the plain minimax alone.
fn sort_plainly(
    state: &State,
    depth: u32,
    moves: &mut [Move],
    config: SearchConfig,
    formula: &Formula,
) {
    let for_mover = |choice: &Move| {
        let mut search = Search::new(&AnyGame::RULES, config.side, formula);
        let value = minimax(&mut search, &state.after(*choice), depth - 1).unwrap();
        if state.turn() == config.side {
            value
        } else {
            -value
        }
    };
    match config.order {
        Order::Reading => {}
        Order::Reverse => moves.reverse(),
        Order::Centre => moves.sort_by_key(|&choice| std::cmp::Reverse(state.centrality(choice))),
        Order::Best | Order::Worst if state.is_chance() => {}
        Order::Best => moves.sort_by_cached_key(|choice| -for_mover(choice)),
        Order::Worst => moves.sort_by_cached_key(for_mover),
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn averages_agree(case in cases(5_000)) {
        let SearchCase { state, depth, .. } = case.clone();
        let formula = case.formula();
        let mut search = Search::new(&AnyGame::RULES, state.turn(), &formula);
        let with_mean = |choice| (choice, average(&mut search, &state.after(choice), depth - 1).unwrap());
        let plain: Vec<_> = state.moves().into_iter().map(with_mean).collect();

        let mut fast = case.fast(SearchConfig::textbook(state.turn()));
        assert_eq!(fast.averages(&state, depth).unwrap(), plain);
        let best: Vec<Move> = greatest(&plain, Value::cmp);
        if !state.is_chance() {
            assert_eq!(fast.best_by_average(&state, depth).unwrap(), best);
        }
        for frontier in [Frontier::Queue, Frontier::Stack] {
            assert_eq!(average_by_frontier(&mut search, &state, depth, frontier, |_| Ok(())).unwrap(), plain);
        }
    }

    #[test]
    fn expectimax_agrees(case in cases(5_000), side in select(Side::BOTH.to_vec())) {
        let SearchCase { state, depth, .. } = case.clone();
        let formula = case.formula();
        let plain = expectimax(&mut Search::new(&AnyGame::RULES, side, &formula), &state, depth).unwrap();

        let mut fast = case.fast(SearchConfig::textbook(side));
        assert_eq!(fast.expectimax(&state, depth).unwrap(), plain);
    }

    #[test]
    fn minimax_agrees(case in cases(15_000)) {
        let SearchCase { state, depth, .. } = case.clone();
        let formula = case.formula();
        let mut count = NodeCount::default();
        let mut search = Search::new(&AnyGame::RULES, state.turn(), &formula).observer(&mut count);
        let with_value = |choice| (choice, minimax(&mut search, &state.after(choice), depth - 1).unwrap());
        let plain: Vec<_> = state.moves().into_iter().map(with_value).collect();
        drop(search);

        let mut fast = case.fast(SearchConfig::textbook(state.turn()));
        let best: Vec<Move> = greatest(&plain, Value::cmp);
        assert_eq!(fast.best_by_minimax(&state, depth).unwrap(), best);
        for (choice, value) in plain {
            assert_eq!(fast.minimax(&state.after(choice), depth - 1).unwrap(), value);
        }
        assert_eq!(fast.tree_size(&state, depth).unwrap(), TreeSize::new(count.nodes + 1, count.leaves));
    }

    #[test]
    fn alphabeta_agrees(
        case in cases(20_000),
        side in select(Side::BOTH.to_vec()),
        (_, order) in select(Order::WORDS),
        (_, cutoff) in select(Cutoff::WORDS),
    ) {
        let SearchCase { state, depth, .. } = case.clone();
        let formula = case.formula();
        let config = SearchConfig { order, cutoff, ..SearchConfig::textbook(side) };
        let sort = |state: &State, depth, moves: &mut [Move]| {
            sort_plainly(state, depth, moves, config, &formula);
            Ok(())
        };
        let mut count = NodeCount::default();
        let search = Search::new(&AnyGame::RULES, side, &formula).cutoff(cutoff).order(sort);
        let plain = alphabeta(&mut search.observer(&mut count), &state, depth, Window::INFINITE).unwrap();

        let mut fast = case.fast(config);
        assert_eq!(fast.minimax(&state, depth).unwrap(), plain);
        let answer = fast.alphabeta(&state, depth, &Window::INFINITE).unwrap();
        assert_eq!(answer, (plain, TreeSize::new(count.nodes, count.leaves)));
    }

    #[test]
    fn the_solver_agrees(state in states(7)) {
        prop_assume!(state.plies_left() <= 7);
        let no_guess = state.formula(&Strength::flat());
        let plain = |depth| minimax(&mut Search::new(&AnyGame::RULES, Side::X, &no_guess), &state, depth).unwrap();
        let value = plain(state.plies_left());

        let mut solver = state.solver(&Watch::default());
        assert_eq!(solver.value(&state).unwrap(), value);
        for side in Side::BOTH {
            let own = side.view(value.clone());
            assert!(solver.reaches(&state, side, &own).unwrap());
            assert!(!solver.reaches(&state, side, &(own + 1.into())).unwrap());
        }
        if let Some(best) = solver.quick_best_move(&state).unwrap() {
            assert_eq!(solver.value(&state.after(best)).unwrap(), value);
        }
        if let Some(winner) = Side::ahead(&value).filter(|_| state.is_win_or_loss(&value)) {
            let soonest = (1..).find(|&depth| plain(depth) == value).unwrap();
            assert_eq!(solver.plies_to_win(&state, winner).unwrap(), soonest);
            assert!(solver.wins_within(&state, winner, soonest).unwrap());
            assert!(!solver.wins_within(&state, winner, soonest - 1).unwrap());
        }
    }
}

/// A position some way into a game with captures.
fn positions_with_captures() -> impl Strategy<Value = State> {
    let games = game_examples().filter_map(|(name, _)| read_game(name).ok()?.exact().ok());
    let games: Vec<State> = games
        .filter(|game| game.info().captures.is_some())
        .collect();
    (select(games), 0..14_u32, any::<u64>()).prop_map(|(start, length, seed)| {
        start.after_random_moves(&mut Random::new(&[seed]), |plies, _| plies == length)
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn quiescence_agrees(
        state in positions_with_captures(),
        depth in 0..3_u32,
        rule in select(vec![CaptureRule::Optional, CaptureRule::Compulsory]),
        side in select(Side::BOTH.to_vec()),
        order in select(vec![Order::Reading, Order::Reverse]),
        (_, cutoff) in select(Cutoff::WORDS),
    ) {
        let case = SearchCase { state: state.clone(), depth, strength: Strength::Improved };
        let formula = case.formula();
        // Where a side need not capture, making it do so would take the search too far.
        let rule = if state.info().captures == Some(CaptureRule::Optional) { CaptureRule::Optional } else { rule };
        let config = SearchConfig { order, cutoff, quiescence: Some(rule), ..SearchConfig::textbook(side) };
        let sort = |state: &State, depth, moves: &mut [Move]| {
            sort_plainly(state, depth, moves, config, &formula);
            Ok(())
        };
        let captures = state.captures().map(|captures| Captures { rule, ..captures });
        let mut count = NodeCount::default();
        let search = Search::new(&AnyGame::RULES, side, &formula).cutoff(cutoff).order(sort).quiescence(captures);
        let plain = alphabeta(&mut search.observer(&mut count), &state, depth, Window::INFINITE).unwrap();
        let size = TreeSize::new(count.nodes, count.leaves);

        let mut fast = case.fast(config);
        assert_eq!(fast.minimax(&state, depth).unwrap(), plain);
        assert_eq!(fast.alphabeta(&state, depth, &Window::INFINITE).unwrap(), (plain.clone(), size.clone()));
        // No position comes twice in two plies, so the table saves nothing.
        let mut table = fast.with_table(TableConfig { prunes: true, uses_symmetry: false });
        assert_eq!(table.search(&state, depth, &Window::INFINITE, &[]).unwrap(), (plain, size, 0));
    }

    #[test]
    fn star1_agrees(
        shape in select(vec!["3x3x2 chance 2", "2x3x2x2 chance 1 3", "2x2x3x2 chance 2 3"]),
        seed: u64,
        alpha in -10..20_i32,
        width in 1..30_i32,
        order in select(vec![Order::Reading, Order::Reverse, Order::Best]),
        (_, cutoff) in select(Cutoff::WORDS),
    ) {
        let bounds = LeafBounds { low: (-5).into(), high: 12.into() };
        let pattern = read_game(&format!("tree random {shape}")).unwrap();
        let state = pattern.state().randomised(Some(&bounds), &mut Random::new(&[seed]));
        let depth = state.plies_left();
        let window = Window { alpha: Limit::At(alpha.into()), beta: Limit::At((alpha + width).into()) };
        let formula = state.formula(&Strength::Basic);
        let config = SearchConfig { order, cutoff, ..SearchConfig::textbook(Side::X) };
        let sort = |state: &State, depth, moves: &mut [Move]| {
            sort_plainly(state, depth, moves, config, &formula);
            Ok(())
        };
        let mut count = NodeCount::default();
        let search = Search::new(&AnyGame::RULES, Side::X, &formula).cutoff(cutoff).order(sort).bounds(Some(bounds.clone()));
        let plain = alphabeta(&mut search.observer(&mut count), &state, depth, window.clone()).unwrap();

        let mut fast = state.exact_search(config, &Strength::Basic, Some(bounds), &Watch::default());
        let truth = fast.minimax(&state, depth).unwrap();
        let is_true = match window.bound(&plain, cutoff) {
            Bound::Exact => truth == plain,
            Bound::Upper => truth <= plain,
            Bound::Lower => truth >= plain,
        };
        assert!(is_true);
        let answer = fast.alphabeta(&state, depth, &window).unwrap();
        assert_eq!(answer, (plain, TreeSize::new(count.nodes, count.leaves)));
    }
}

/// A forced win needs no position twice, so a search as deep as there are positions finds every one.
#[test]
fn endless_play_is_worth_what_a_deep_search_gives_it() {
    let watch = Watch::default();
    let start = read_game("circles").unwrap().exact().unwrap();
    let positions = start
        .positions_by_ply(1000, &watch)
        .unwrap()
        .unwrap()
        .concat();
    let mut search = start.fast_search(SearchConfig::textbook(Side::X), &Strength::flat(), &watch);
    let mut solver = start.solver(&watch);
    let mut values = BTreeSet::new();
    for state in positions.iter().filter(|state| !state.is_over()) {
        let value = search.minimax(state, positions.len() as u32).unwrap();
        assert_eq!(solver.value(state).unwrap(), value, "{state:?}");
        values.insert(value);
    }
    assert_eq!(values.len(), 3);
}
