use std::collections::{BTreeSet, HashMap};

use super::*;
use crate::base::Random;
use crate::games::tic_tac_toe::solve::Solver;
use crate::games::tic_tac_toe::{Position, Rules};
use crate::games::{Move, State};
use crate::player::{Depth, Engine, Ties};
use crate::search::Order;

const SEED: u64 = 5;

/// The plain twin: asks the player and the solver about each position, with no atlas and no symmetry.
fn asked_one_by_one(start: &Board, engine: &mut Engine) -> Vec<(u32, Tally)> {
    let mut solver = Solver::new(start.rules, &Watch::default());
    let (mut layer, mut by_move) = (BTreeSet::from([start.position]), Vec::new());
    for number in 1..start.legal().len() {
        let (mut next, mut tally) = (BTreeSet::new(), Tally::default());
        for position in layer {
            let board = Board { position, ..*start };
            if let Some(choice) = engine.choose(&State::Board(board), SEED).unwrap() {
                let after = -solver.value(&position.after(choice.cell())).unwrap();
                tally.note(after == solver.value(&position).unwrap());
            }
            next.extend(board.legal().iter().map(|cell| position.after(cell)));
        }
        by_move.extend((tally.positions > 0).then_some((number, tally)));
        layer = next;
    }
    by_move
}

/// The moves that can be played on a board, when the player has `side`.
fn possible(board: Board, side: Side, engine: &mut Engine) -> Vec<Move> {
    let state = State::Board(board);
    match state.turn() == side {
        false => state.moves(),
        true if engine.draws_lots(&state) => engine.candidates(&state, SEED).unwrap(),
        true => engine.choose(&state, SEED).unwrap().into_iter().collect(),
    }
}

fn plain_worst(
    board: Board,
    side: Side,
    engine: &mut Engine,
    known: &mut HashMap<Position, i32>,
) -> i32 {
    if let Some(result) = board
        .rules
        .result(&board.position, side)
        .or(known.get(&board.position).copied())
    {
        return result;
    }
    let moves = possible(board, side, engine).into_iter();
    let worst = moves
        .map(|choice| plain_worst(board.after(choice.cell()), side, engine, known))
        .min()
        .unwrap();
    known.insert(board.position, worst);
    worst
}

#[test]
fn the_atlas_agrees_with_asking_about_every_position() {
    let mut random = Random::new(&[SEED]);
    let games = [
        (1, 2, 2),
        (1, 5, 2),
        (2, 3, 2),
        (4, 2, 3),
        (3, 3, 2),
        (3, 3, 3),
    ];
    for (rows, cols, k) in games.into_iter().cycle().take(90) {
        let rules = Rules::new(rows, cols, k).unwrap();
        let rules = random.pick(&[rules, rules.with_scoring()]).unwrap();
        let start = Board::empty(rules, random.pick(&Side::BOTH).unwrap());
        let player = Player {
            algorithm: random.pick(Algorithm::WORDS).unwrap().1,
            ties: random.pick(Ties::WORDS).unwrap().1,
            order: random.pick(Order::WORDS).unwrap().1,
            depth: Depth::Plies(1 + random.below(3) as u32),
            playouts: 12,
            ..Player::default_for(Some(rules))
        };
        let watch = Watch::default();
        let found = accuracy(
            &start,
            &player,
            SEED,
            &mut SolvedTableCache::default(),
            &watch,
        )
        .unwrap();
        let mut engine = Engine::new(player.clone(), &watch);
        assert_eq!(
            found.by_move,
            asked_one_by_one(&start, &mut engine),
            "{rules}: {player:?}"
        );

        let Coverage::Exhaustive(worst) = found.coverage else {
            panic!("{rules} is small")
        };
        for side in Side::BOTH {
            let Worst {
                any_luck,
                this_seed,
                perfect,
            } = &worst[side];
            let forced = this_seed.as_ref().unwrap_or(any_luck);
            assert!(any_luck.result <= forced.result && forced.result <= *perfect);
            if player.algorithm == Algorithm::Mcts && player.ties != Ties::First {
                continue;
            }
            assert_eq!(
                forced.result,
                plain_worst(start, side, &mut engine, &mut HashMap::new())
            );
            let end = forced.line.iter().fold(start, |board, &cell| {
                assert!(possible(board, side, &mut engine).contains(&cell.into()));
                board.after(cell)
            });
            assert_eq!(rules.result(&end.position, side), Some(forced.result));
        }
    }
}

#[test]
fn wilsons_interval_stays_within_0_and_1() {
    for (kept, positions, expected) in [(81, 263, [2553.0, 3662.0]), (0, 20, [0.0, 1611.0])] {
        assert_eq!(
            Tally { positions, kept }
                .interval()
                .map(|share| (share * 1e4).round()),
            expected
        );
    }
}
