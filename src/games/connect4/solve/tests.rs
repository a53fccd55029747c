//! The solver against plain minimax, which knows none of its ideas.

use proptest::prelude::*;
use rustc_hash::FxHashMap;

use super::follow_up;
use super::node::SolverNode;
use super::root::RootSearch;
use super::score::{self, WinScore};
use super::table::{Key, ProofTable};
use crate::base::property_tests::seeded;
use crate::base::{Random, Watch};
use crate::fast::Solver;
use crate::game::{GameRules, Notation};
use crate::games::connect4::grid::{Cells, Grid, each};
use crate::games::connect4::position::ConnectFour;
use crate::search::{BySide, Side};

/// Negamax over every move, each position once.
#[derive(Default)]
struct PlainSolver(FxHashMap<ConnectFour, WinScore>);

impl PlainSolver {
    fn score(&mut self, game: &ConnectFour) -> WinScore {
        if game.is_won {
            return -score::of_win(game.empty().count_ones() as i32 + 1);
        }
        if let Some(&known) = self.0.get(game) {
            return known;
        }
        let scores = game.moves().map(|column| -self.score(&game.after(column)));
        let score = scores.max().unwrap_or(0);
        self.0.insert(*game, score);
        score
    }

    /// Walks a best line to its end.
    fn plies(&mut self, game: &ConnectFour) -> u32 {
        let children = game.moves().map(|column| game.after(column));
        let best = children.min_by_key(|child| self.score(child));
        best.map_or(0, |child| 1 + self.plies(&child))
    }
}

/// Random play that avoids four in a row, and where it can a loss at once, until few cells are empty.
fn late_position(grid: Grid, empty: u32, random: &mut Random) -> ConnectFour {
    let start = ConnectFour::new(grid, BySide::default(), Side::X);
    let mut game = start;
    while game.plies_left() > empty {
        let node = SolverNode::of(&game);
        let cells = if node.safe_moves == 0 {
            game.playable()
        } else {
            node.safe_moves
        };
        let cells: Vec<Cells> = each(cells & !node.mover_threats).collect();
        game = random
            .pick(&cells)
            .map_or(start, |cell| game.with_disc(cell));
    }
    game
}

fn late_positions(max_empty: u32) -> impl Strategy<Value = ConnectFour> {
    let parts = (4..=8_usize, 4..=8_usize, 1..=max_empty, any::<u64>());
    parts.prop_map(|(rows, columns, empty, seed)| {
        late_position(Grid::new(rows, columns), empty, &mut Random::new(&[seed]))
    })
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn values_distances_and_moves_are_those_of_plain_minimax(game in late_positions(13)) {
        let mut plain = PlainSolver::default();
        let mut solver = RootSearch::new(game.grid, &Watch::default());
        let expected = plain.score(&game);
        let plies = plain.plies(&game);

        let (score, best) = solver.score_and_move(&game).unwrap();
        prop_assert_eq!(score, expected);
        prop_assert_eq!(-plain.score(&game.after(best.into())), expected);
        prop_assert_eq!(score::plies_to_the_end(score, game.plies_left()), plies);
        prop_assert_eq!(solver.sign(&game), Ok(expected.signum()));
        for side in Side::BOTH {
            let wins = side.view(game.turn.view(expected)) > 0;
            for limit in 0..15 {
                prop_assert_eq!(solver.wins_within(&game, side, limit), Ok(wins && plies <= limit));
            }
        }
    }
}

#[test]
fn following_up_never_promises_too_much() {
    let mut random = Random::new(&[1]);
    // By whether the number of empty cells is odd.
    let mut losses_proved = [0, 0];
    for (rows, columns) in [(4, 4), (5, 4), (4, 7), (5, 6), (6, 7), (7, 5), (8, 5)] {
        let mut plain = PlainSolver::default();
        for empty in [12, 13, 12, 13] {
            plain.score(&late_position(Grid::new(rows, columns), empty, &mut random));
        }
        for (game, &score) in &plain.0 {
            let node = SolverNode::of(game);
            for target in -3..=1 {
                if let Some(bound) = follow_up::bound_below(target, &node, game.grid) {
                    assert!(score <= bound && bound < target, "{}", game.notation());
                    losses_proved[node.empty_count as usize % 2] += u32::from(bound < 0);
                }
            }
        }
    }
    assert!(losses_proved.iter().all(|&count| count > 100));
}

/// On 8 rows, a full column and a shorter one can have the same byte.
#[test]
fn only_mirror_images_share_a_key() {
    let grid = Grid::new(8, 4);
    let mut plain = PlainSolver::default();
    let mut random = Random::new(&[2]);
    for _ in 0..4 {
        plain.score(&late_position(grid, 13, &mut random));
    }
    let mut by_key = FxHashMap::default();
    for game in plain.0.keys() {
        let key = Key::of(&SolverNode::of(game), grid);
        assert_eq!(Key::of(&SolverNode::of(&game.mirrored()), grid), key);
        let bucket = key.hash >> (64 - Key::min_index_bits(grid));
        let first = by_key.entry((bucket, key.tag)).or_insert(game.canonical());
        assert_eq!(*first, game.canonical());
    }
}

#[test]
fn a_table_keeps_both_bounds_when_it_grows() {
    let grid = Grid::new(6, 7);
    let mut random = Random::new(&[3]);
    let mut random_key = || Key::of(&SolverNode::of(&late_position(grid, 25, &mut random)), grid);
    let keys: Vec<Key> = (0..20).map(|_| random_key()).collect();
    let table = ProofTable::new(grid);
    for &key in &keys {
        table.store(key, -1, -1, 10);
        table.store(key, 3, 2, 1000);
    }
    let table = table.grown();
    for key in keys {
        let answers = [-2, -1, 0, 2, 3].map(|target| table.fetch(key).answer(key, target));
        assert_eq!(answers, [Some(-1), Some(-1), None, None, Some(2)]);
    }
}

#[test]
fn the_answer_is_the_same_on_any_number_of_threads() {
    let grid = Grid::new(6, 7);
    let mut random = Random::new(&[4]);
    let games: Vec<ConnectFour> = (0..8)
        .map(|_| late_position(grid, 27, &mut random))
        .collect();
    let answers_on = |threads: usize| {
        // This makes the solver forget the last run's table.
        super::table::kept_table(Grid::new(4, 4));
        let mut solver = RootSearch::new(grid, &Watch::default());
        let solve = |game: &ConnectFour| solver.solve_with_distance(game).unwrap();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.unwrap()
            .install(|| Vec::from_iter(games.iter().map(solve)))
    };
    assert_eq!(answers_on(4), answers_on(1));
}
