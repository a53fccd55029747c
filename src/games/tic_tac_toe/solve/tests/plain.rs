//! Slow searches that are plainly right, and random positions to try them on.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rustc_hash::FxHashMap;

use crate::base::{Random, Watch};
use crate::games::tic_tac_toe::solve::BoardSolver;
use crate::games::tic_tac_toe::solve::hypergraph::Hypergraph;
use crate::games::tic_tac_toe::{Cell, CellSet, Position, Rules};
use crate::search::Side;

/// Plain memoised minimax, which knows nothing but the rules.
pub(super) struct Minimax {
    pub rules: Rules,
    pub known: FxHashMap<Position, (i32, u32)>,
}

impl Minimax {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            rules,
            known: FxHashMap::default(),
        }
    }

    /// The value and the plies to the end.
    pub(super) fn solve(&mut self, position: &Position) -> (i32, u32) {
        if let Some(&known) = self.known.get(position) {
            return known;
        }
        if let Some(result) = self.rules.result(position, position.turn()) {
            self.known.insert(*position, (result, 0));
            return (result, 0);
        }
        let mut answers = Vec::new();
        for cell in self.rules.legal(position).iter() {
            let (value, plies) = self.solve(&position.after(cell));
            answers.push((-value, plies + 1));
        }
        // The winner hurries and the loser stalls.
        let preference = |&(value, plies): &(i32, u32)| (value, -value.signum() * plies as i32);
        let answer = answers.into_iter().max_by_key(preference).unwrap();
        self.known.insert(*position, answer);
        answer
    }

    pub(super) fn value(&mut self, position: &Position) -> i32 {
        self.solve(position).0
    }

    pub(super) fn value_of(&mut self, position: &Position, cell: Cell) -> i32 {
        -self.value(&position.after(cell))
    }
}

/// Plain Maker-Breaker: whether Maker, to move, fills an edge when it already holds `given`,
/// and Breaker already holds `denied`.
pub(super) fn maker_wins(graph: &Hypergraph, given: CellSet, denied: CellSet) -> bool {
    type Known = FxHashMap<[CellSet; 2], bool>;
    fn search(graph: &Hypergraph, [maker, breaker]: [CellSet; 2], known: &mut Known) -> bool {
        let open = || {
            graph
                .edges
                .iter()
                .filter(|edge| !edge.lacks.meets(breaker))
                .map(|edge| edge.lacks - maker)
        };
        if open().any(|lacks| lacks.len() <= 1) {
            return true;
        }
        if let Some(&wins) = known.get(&[maker, breaker]) {
            return wins;
        }
        let cells: CellSet = open().flat_map(CellSet::iter).collect();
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

pub(super) fn game(name: &str) -> Rules {
    let digit = |index: usize| usize::from(name.as_bytes()[index] - b'0');
    match name {
        "classic" => Rules::classic(),
        "scoring" => Rules::scoring(),
        _ if name.ends_with(" scoring") => game(&name[..6]).with_scoring(),
        _ => Rules::new(digit(0), digit(2), digit(5)).unwrap(),
    }
}

pub(super) fn solver(rules: Rules) -> BoardSolver {
    BoardSolver::new(rules, &Watch::default())
}

pub(super) fn every_board() -> impl Iterator<Item = Rules> {
    (0..512).filter_map(|index| Rules::new(index / 64 + 1, index / 8 % 8 + 1, index % 8 + 1).ok())
}

/// Random play until `empty` cells are left. It avoids wins and threats where it can, so that the game is still open.
pub(super) fn random_position(rules: Rules, first: Side, empty: u32, seed: u64) -> Position {
    let mut random = Random::new(&[seed]);
    let mut position = rules.start(first);
    while rules.legal(&position).len() > empty {
        let legal: Vec<Cell> = rules.legal(&position).iter().collect();
        let is_quiet = |&cell: &Cell| {
            let next = position.after(cell);
            rules.is_scoring()
                || Side::BOTH
                    .iter()
                    .all(|&side| rules.threats(&next, side).is_empty())
        };
        let quiet: Vec<Cell> = legal.iter().copied().filter(is_quiet).collect();
        let safe: Vec<Cell> = legal
            .iter()
            .copied()
            .filter(|&cell| !rules.is_won(&position.after(cell)))
            .collect();
        position = position.after(
            [quiet, safe, legal]
                .iter()
                .find_map(|cells| random.pick(cells))
                .unwrap(),
        );
    }
    position
}

/// Positions of any board, either side starting, with up to `empty` cells left.
pub(super) fn positions(scoring: bool, empty: u32) -> impl Strategy<Value = (Rules, Position)> {
    // Most of the boards give dull endings, so half of the cases come from those that do not.
    let lively = [
        "3x4 k3", "4x3 k3", "4x4 k3", "3x6 k3", "4x4 k4", "5x4 k4", "5x5 k4", "4x6 k4", "6x6 k5",
    ];
    let boards = prop_oneof![
        prop::sample::select(every_board().collect::<Vec<Rules>>()),
        prop::sample::select(lively.map(game).to_vec())
    ];
    let left = prop_oneof![1 => 0..=empty, 3 => Just(empty)];
    (
        boards,
        prop::sample::select(Side::BOTH.to_vec()),
        left,
        any::<u64>(),
    )
        .prop_map(move |(rules, first, left, seed)| {
            let rules = if scoring { rules.with_scoring() } else { rules };
            (rules, random_position(rules, first, left, seed))
        })
}

pub(super) fn any_positions(empty: u32) -> impl Strategy<Value = (Rules, Position)> {
    prop_oneof![positions(false, empty), positions(true, empty)]
}

pub(super) fn open_positions(empty: u32) -> impl Strategy<Value = (Rules, Position)> {
    positions(false, empty).prop_filter("the game is over", |(rules, position)| {
        !rules.is_over(position)
    })
}

/// The same cases on every run. `PROPTEST_CASES` asks for more of them.
pub(super) fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
