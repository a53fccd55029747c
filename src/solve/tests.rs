//! The solver against published and brute-force answers, and each technique against plain minimax.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rustc_hash::FxHashMap;

use super::hypergraph::Hypergraph;
use super::limit::Limit;
use super::maker_breaker::{MakerBreaker, Winner};
use super::pairing::{self, PartialPairing};
use super::potential::{self, Account};
use super::survey::Survey;
use super::windows::Windows;
use super::zone::EVERYWHERE;
use super::{Solver, key, threats};
use crate::base::{Random, Stop, Watch};
use crate::game::{Cell, CellSet, Position, Rules, Side, WIN};

/// Plain memoised minimax, which knows nothing but the rules.
struct Minimax {
    rules: Rules,
    known: FxHashMap<Position, (i32, u32)>,
}

impl Minimax {
    fn new(rules: Rules) -> Self {
        Self { rules, known: FxHashMap::default() }
    }

    /// The value and the plies to the end.
    fn solve(&mut self, position: &Position) -> (i32, u32) {
        if let Some(&known) = self.known.get(position) {
            return known;
        }
        let answer =
            self.rules.result(position, position.turn()).map(|result| (result, 0)).unwrap_or_else(|| {
                let children =
                    self.rules.legal(position).iter().map(|cell| self.solve(&position.after(cell)));
                let moves = children.map(|(value, plies)| (-value, plies + 1));
                moves.max_by_key(|&(value, plies)| (value, -value.signum() * plies as i32)).unwrap()
            });
        self.known.insert(*position, answer);
        answer
    }

    fn value(&mut self, position: &Position) -> i32 {
        self.solve(position).0
    }

    fn value_of(&mut self, position: &Position, cell: Cell) -> i32 {
        -self.value(&position.after(cell))
    }
}

/// Plain Maker-Breaker: whether Maker, to move, fills an edge when it already holds `given`,
/// and Breaker already holds `denied`.
fn maker_wins(graph: &Hypergraph, given: CellSet, denied: CellSet) -> bool {
    type Known = FxHashMap<[CellSet; 2], bool>;
    fn search(graph: &Hypergraph, [maker, breaker]: [CellSet; 2], known: &mut Known) -> bool {
        let open =
            || graph.edges.iter().filter(|edge| !edge.lacks.meets(breaker)).map(|edge| edge.lacks - maker);
        if open().any(|lacks| lacks.len() <= 1) {
            return true;
        }
        if let Some(&wins) = known.get(&[maker, breaker]) {
            return wins;
        }
        let cells = open().fold(CellSet::EMPTY, |cells, lacks| cells | lacks);
        let wins = cells.iter().any(|cell| {
            cells
                .without(cell)
                .iter()
                .all(|reply| search(graph, [maker.with(cell), breaker.with(reply)], known))
        });
        known.insert([maker, breaker], wins);
        wins
    }
    search(graph, [given, denied], &mut Known::default())
}

fn game(name: &str) -> Rules {
    let digit = |index: usize| usize::from(name.as_bytes()[index] - b'0');
    match name {
        "classic" => Rules::classic(),
        "scoring" => Rules::scoring(),
        _ if name.ends_with(" scoring") => game(&name[..6]).with_scoring(),
        _ => Rules::new(digit(0), digit(2), digit(5)).unwrap(),
    }
}

fn solver(rules: Rules) -> Solver {
    Solver::new(rules, &Watch::default())
}

fn every_board() -> impl Iterator<Item = Rules> {
    (0..512).filter_map(|index| Rules::new(index / 64 + 1, index / 8 % 8 + 1, index % 8 + 1).ok())
}

/// Random play until `empty` cells are left. It shuns wins and threats where it can, so that the game is still open.
fn random_position(rules: Rules, first: Side, empty: u32, seed: u64) -> Position {
    let (mut random, mut position) = (Random::new(&[seed]), rules.start(first));
    while rules.legal(&position).len() > empty {
        let legal: Vec<Cell> = rules.legal(&position).iter().collect();
        let is_quiet = |&cell: &Cell| {
            let next = position.after(cell);
            rules.is_scoring() || Side::BOTH.iter().all(|&side| rules.threats(&next, side).is_empty())
        };
        let quiet: Vec<Cell> = legal.iter().copied().filter(is_quiet).collect();
        let safe: Vec<Cell> =
            legal.iter().copied().filter(|&cell| !rules.is_won(&position.after(cell))).collect();
        position = position.after([quiet, safe, legal].iter().find_map(|cells| random.pick(cells)).unwrap());
    }
    position
}

/// Positions of any board, either side starting, with up to `empty` cells left.
fn positions(scoring: bool, empty: u32) -> impl Strategy<Value = (Rules, Position)> {
    // Most of the boards give dull endings, so half of the cases come from those that do not.
    let lively = ["3x4 k3", "4x3 k3", "4x4 k3", "3x6 k3", "4x4 k4", "5x4 k4", "5x5 k4", "4x6 k4", "6x6 k5"];
    let boards = prop_oneof![
        prop::sample::select(every_board().collect::<Vec<Rules>>()),
        prop::sample::select(lively.map(game).to_vec())
    ];
    let left = prop_oneof![1 => 0..=empty, 3 => Just(empty)];
    (boards, prop::sample::select(Side::BOTH.to_vec()), left, any::<u64>()).prop_map(
        move |(rules, first, left, seed)| {
            let rules = if scoring { rules.with_scoring() } else { rules };
            (rules, random_position(rules, first, left, seed))
        },
    )
}

fn any_positions(empty: u32) -> impl Strategy<Value = (Rules, Position)> {
    prop_oneof![positions(false, empty), positions(true, empty)]
}

fn open_positions(empty: u32) -> impl Strategy<Value = (Rules, Position)> {
    positions(false, empty).prop_filter("the game is over", |(rules, position)| !rules.is_over(position))
}

fn graphs(rules: Rules, position: &Position) -> [Hypergraph; 2] {
    Hypergraph::both(&Windows::new(rules), position, position.turn())
}

fn assert_agrees(solver: &mut Solver, minimax: &mut Minimax, position: &Position) {
    let (rules, (value, plies)) = (minimax.rules, minimax.solve(position));
    let at = format!("{rules} {} {}", rules.notation(position), position.turn());
    if !rules.is_scoring() {
        for (side, within) in
            Side::BOTH.into_iter().flat_map(|side| (0..12).map(move |within| (side, within)))
        {
            let wins = value == if side == position.turn() { WIN } else { -WIN } && plies <= within;
            assert_eq!(solver.wins_within(position, side, within), Ok(wins), "{at}: {side} in {within}");
        }
    }
    for target in [value + 1, value, value - 1, 0, 1, i32::MIN, i32::MAX] {
        assert_eq!(solver.reaches(position, target), Ok(value >= target), "{at}: {target}");
    }
    assert_eq!((solver.value(position), solver.plies(position)), (Ok(value), Ok(plies)), "{at}");
    let (solved, best) = solver.solve(position).unwrap();
    assert_eq!((solved, best.is_none()), (value, rules.is_over(position)), "{at}");
    assert!(best.is_none_or(|cell| rules.legal(position).contains(cell)), "{at}");
    assert!(best.is_none_or(|cell| minimax.value_of(position, cell) == value), "{at}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_method_agrees_with_minimax((rules, position) in any_positions(9)) {
        let (mut solver, mut minimax) = (solver(rules), Minimax::new(rules));
        prop_assert_eq!(solver.value(&position), Ok(minimax.value(&position)));
        for cell in rules.legal(&position).iter() {
            assert_agrees(&mut solver, &mut minimax, &position.after(cell));
        }
        assert_agrees(&mut solver, &mut minimax, &position);
    }

    #[test]
    fn an_undominated_move_keeps_the_value((rules, position) in any_positions(8)) {
        let (mut minimax, [mover, waiter]) = (Minimax::new(rules), graphs(rules, &position));
        let moves = Survey::of(&[&mover, &waiter]).undominated() & rules.legal(&position);
        let best = moves.iter().map(|cell| minimax.value_of(&position, cell)).max();
        prop_assert!(best.is_none_or(|best| best == minimax.value(&position)));
    }

    #[test]
    fn accounts_bound_the_gain((rules, position) in positions(true, 8)) {
        let (mut minimax, [mover, waiter]) = (Minimax::new(rules), graphs(rules, &position));
        let margin = |gain: i32| solver(rules).lead(&position) + gain * rules.k() as i32;
        let least = Account::new(&mover, &waiter).moving_first(rules.empty(&position));
        prop_assert!(margin(least) <= minimax.value(&position));
        for cell in rules.empty(&position).iter() {
            let most = -Account::new(&waiter, &mover).moving_after(cell);
            prop_assert!(minimax.value_of(&position, cell) <= margin(most));
        }
    }

    #[test]
    fn a_run_of_threats_wins_in_time((rules, position) in open_positions(9), moves in 2..6_u8) {
        let (mut minimax, [mover, waiter]) = (Minimax::new(rules), graphs(rules, &position));
        let found = threats::sequence(&mover, &waiter, EVERYWHERE, moves, &mut Watch::default().pacer());
        if let Some(cell) = found.unwrap().filter(|_| mover.threats().is_empty()) {
            let (value, plies) = minimax.solve(&position.after(cell));
            prop_assert!(value == -WIN && plies < 2 * u32::from(moves) - 1);
        }
    }

    #[test]
    fn a_win_with_little_effort_is_a_win((rules, position) in open_positions(9), effort in 0..5_u8) {
        let (mut solver, value) = (solver(rules), Minimax::new(rules).value(&position));
        for (side, win) in [(position.turn(), WIN), (position.turn().other(), -WIN)] {
            prop_assert!(solver.first_line.wins(&position, side, Limit::Effort(effort)) == Ok(false) || value == win);
        }
        prop_assert_eq!(solver.value(&position), Ok(value));
    }

    #[test]
    fn potentials_and_pairings_never_flatter_breaker((rules, position) in open_positions(12)) {
        let wins = |graph: &Hypergraph| maker_wins(graph, CellSet::EMPTY, CellSet::EMPTY);
        let [mut graph, _] = graphs(rules, &position);
        let truth = wins(&graph);
        prop_assert!(!(truth && potential::is_harmless(&graph, &graph.weights())));
        let partial = PartialPairing::new(&graph);
        prop_assert!(!truth || (!partial.is_proof && wins(&partial.rest)));
        pairing::simplify(&mut graph);
        prop_assert_eq!(wins(&graph), truth);
    }

    #[test]
    fn maker_breaker_proofs_need_only_their_zones((rules, position) in open_positions(12)) {
        let mut search = MakerBreaker::new(Arc::new(Windows::new(rules)), &Watch::default());
        for graph in graphs(rules, &position) {
            match search.maker_turn(graph.clone()).unwrap() {
                Winner::Maker(zone) => prop_assert!(maker_wins(&graph, CellSet::EMPTY, graph.cells() - zone)),
                Winner::Breaker(zone) => prop_assert!(!maker_wins(&graph, graph.cells() - zone, CellSet::EMPTY)),
            }
        }
    }

    #[test]
    fn a_defence_needs_only_its_zone((rules, position) in open_positions(10)) {
        let [mover, waiter] = graphs(rules, &position);
        if let Ok(super::limit::Outcome::Held(zone)) = solver(rules).first_line.attack(mover, waiter, Limit::None) {
            let marks = position.mover() | (rules.empty(&position) - zone);
            prop_assert!(!rules.geometry().has_line(marks));
            prop_assert!(Minimax::new(rules).value(&Position::of(position.turn(), marks, position.waiter())) <= 0);
        }
    }

    #[test]
    fn images_share_a_key_and_stored_cells_turn_with_it((rules, position) in any_positions(20), turn in 0..8_usize) {
        let windows = Windows::new(rules);
        let image = |cells: CellSet| windows.symmetries.images(cells)[turn];
        let turned = Position::of(position.turn(), image(position.mover()), image(position.waiter()));
        let ([one, other], [one_turned, other_turned]) = (graphs(rules, &position), graphs(rules, &turned));
        prop_assert_eq!(key::graph_key(&windows, &one).0, key::graph_key(&windows, &one_turned).0);
        let (key, frame) = key::board_key(&windows, [&one, &other]);
        let (turned_key, turned_frame) = key::board_key(&windows, [&one_turned, &other_turned]);
        prop_assert_eq!(key, turned_key);
        prop_assert_eq!(turned_frame.load(&windows, frame.store(&windows, one.cells())), one_turned.cells());
    }
}

#[test]
fn one_solver_is_right_on_every_position_of_the_small_games() {
    for name in
        ["classic", "3x3 k3 scoring", "3x3 k2 scoring", "2x4 k3", "1x2 k2", "8x1 k3", "2x2 k2 scoring"]
    {
        let rules = game(name);
        let (mut solver, mut minimax) = (solver(rules), Minimax::new(rules));
        minimax.solve(&rules.start(Side::O));
        for position in minimax.known.keys().copied().collect::<Vec<Position>>() {
            assert_agrees(&mut solver, &mut minimax, &position);
        }
    }
}

#[test]
#[ignore = "minimax takes a minute over these positions"]
fn one_solver_is_right_deep_in_the_larger_games() {
    for name in
        ["4x4 k3", "4x4 k4", "3x6 k3", "5x5 k4", "4x6 k4", "6x5 k4", "6x6 k5", "scoring", "5x4 k3 scoring"]
    {
        let (rules, mut solver) = (game(name), solver(game(name)));
        for seed in 0..12 {
            let mut minimax = Minimax::new(rules);
            minimax.solve(&random_position(rules, Side::BOTH[seed as usize % 2], 13, seed));
            let early = minimax.known.keys().filter(|position| rules.empty(position).len() >= 10);
            for position in early.copied().collect::<Vec<Position>>() {
                assert_agrees(&mut solver, &mut minimax, &position);
            }
        }
    }
}

#[test]
fn the_reference_positions_have_their_values_and_distances() {
    for line in include_str!("../../tests/data/positions.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let rules = game(case["game"].as_str().unwrap());
        let position = rules.setup(case["board"].as_str().unwrap(), Side::X).unwrap();
        let mut solver = solver(rules);
        for cell in rules.legal(&position).iter().filter(|_| case["perfect"].is_object()) {
            let (name, child) = (rules.name(cell), position.after(cell));
            let at = format!("{rules} {} {name}", case["board"]);
            assert_eq!(
                Some(i64::from(-solver.value(&child).unwrap())),
                case["perfect"][&name].as_i64(),
                "{at}"
            );
            if case["plies"].is_object() {
                assert_eq!(
                    Some(u64::from(solver.plies(&child).unwrap() + 1)),
                    case["plies"][&name].as_u64(),
                    "{at}"
                );
            }
        }
    }
}

#[test]
fn the_empty_boards_have_their_published_values() {
    let wins = ["4x4 k3", "6x5 k4", "5x6 k4", "6x6 k4", "7x5 k4", "7x6 k4", "7x7 k4", "8x5 k4", "8x8 k4"];
    let draws = ["classic", "scoring", "4x4 k4", "5x4 k4", "6x4 k4", "5x5 k4", "5x5 k5", "6x6 k5", "7x7 k5"];
    for (names, value) in [(wins, WIN), (draws, 0)] {
        for rules in names.map(game) {
            assert_eq!(solver(rules).value(&rules.start(Side::X)), Ok(value), "{rules}");
        }
    }
}

/// The moves that are best by value, and by distance too if the game is not drawn.
fn best_moves(rules: Rules, board: &str, turn: Side) -> String {
    let (position, mut solver) = (rules.setup_for(board, turn).unwrap(), solver(rules));
    let mut rank = |cell: Cell| {
        let value = -solver.value(&position.after(cell)).unwrap();
        (value, -value.signum() * solver.plies(&position.after(cell)).unwrap() as i32)
    };
    let best = rules.legal(&position).iter().map(&mut rank).max();
    let cells = rules.legal(&position).iter().filter(|&cell| Some(rank(cell)) == best);
    cells.map(|cell| rules.name(cell)).collect::<Vec<String>>().join(" ")
}

#[test]
fn the_scoring_game_is_drawn_but_most_replies_to_b2_lose_by_six() {
    let (rules, mut solver) = (Rules::scoring(), solver(Rules::scoring()));
    assert!(rules.cells().iter().all(|cell| solver.value(&rules.start(Side::X).after(cell)) == Ok(0)));
    let position = rules.setup("..../.X../..../....", Side::X).unwrap();
    for cell in rules.legal(&position).iter() {
        let holds = ["c2", "b3", "c3"].contains(&rules.name(cell).as_str());
        assert_eq!(solver.value(&position.after(cell)), Ok(if holds { 0 } else { 6 }));
    }
}

#[test]
fn the_classic_traps_are_avoided() {
    for (board, turn, best) in [
        ("XXO/OX./O..", Side::X, "b3 c3"),
        ("..O/.X./.X.", Side::O, "b1"),
        ("O../.../X.X", Side::O, "b3"),
        ("XOO/XOX/.XO", Side::X, "a3"),
        ("O../.O./..X", Side::X, "c1 a3"),
    ] {
        assert_eq!(best_moves(Rules::classic(), board, turn), best, "{board}");
    }
    let (rules, mut solver) = (Rules::classic(), solver(Rules::classic()));
    assert_eq!(solver.value(&rules.setup(".../.../O.X", Side::X).unwrap()), Ok(WIN));
    assert_eq!(solver.value(&rules.setup(".../.X./O.X", Side::X).unwrap()), Ok(0));
}

#[test]
fn a_board_too_large_to_solve_still_answers_near_questions() {
    let (rules, mut solver) = (game("8x8 k5"), solver(game("8x8 k5")));
    assert_eq!(solver.wins_within(&rules.start(Side::X), Side::X, 9), Ok(false));
    let three =
        rules.setup("O......O/......../......../..XXX.../......../......../......../O.......", Side::X);
    assert_eq!(
        [2, 3].map(|plies| solver.wins_within(&three.clone().unwrap(), Side::X, plies)),
        [Ok(false), Ok(true)]
    );
    assert_eq!(solver.plies(&three.unwrap()), Ok(3));
}

/// A watch that calls the work off at its `ticks`th look, until the flag is lowered again.
fn impatient(ticks: u32) -> (Watch, Arc<AtomicBool>) {
    let (flag, count) = (Arc::<AtomicBool>::default(), AtomicU32::new(1));
    let raised = Arc::clone(&flag);
    let listener = move |_| raised.store(count.fetch_add(1, Relaxed) % ticks == 0, Relaxed);
    (Watch::new(Arc::clone(&flag), None, Box::new(listener)), flag)
}

#[test]
fn every_game_is_solved_or_stops_when_told() {
    for rules in every_board().flat_map(|rules| [rules, rules.with_scoring()]) {
        let answer = Solver::new(rules, &impatient(1).0).value(&rules.start(Side::O));
        // The first player could steal any winning strategy of the second.
        assert!(matches!(answer, Ok(0..) | Err(Stop::Interrupted)), "{rules}");
    }
}

#[test]
fn a_stopped_solver_goes_on_to_the_right_answer() {
    for rules in ["5x5 k4", "5x4 k3 scoring"].map(game) {
        let ((watch, flag), start) = (impatient(2), rules.start(Side::X));
        let (mut stopped, mut stops) = (Solver::new(rules, &watch), 0);
        while stopped.value(&start).is_err() {
            flag.store(false, Relaxed);
            stops += 1;
        }
        assert!(stops > 1, "{rules}");
        for cell in rules.cells().iter().take(8) {
            let answer = std::iter::repeat_with(|| {
                flag.store(false, Relaxed);
                stopped.value(&start.after(cell))
            });
            assert_eq!(answer.flatten().next(), solver(rules).value(&start.after(cell)).ok(), "{rules}");
        }
    }
}
