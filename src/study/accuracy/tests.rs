use std::collections::{HashMap, HashSet};

use super::*;
use crate::base::{Random, Value, Watch};
use crate::game::Move;
use crate::games::{State, read_game};
use crate::player::{Engine, Player, Ties};
use crate::search::{Algorithm, Depth, Order, Side};
use crate::study::solved_table::SolvedTableCache;

const SEED: u64 = 5;

/// The plain twin: asks the player and the solver about each position, with no table and no symmetry.
fn asked_one_by_one(start: &State, engine: &mut Engine) -> Vec<(u32, Tally)> {
    let mut solver = start.solver(&Watch::default());
    let mut seen = HashSet::new();
    let mut layer = vec![start.clone()];
    let mut by_move = Vec::new();
    for number in 1..=start.plies_left() {
        let mut next = Vec::new();
        let mut tally = Tally::default();
        for state in layer {
            if state.moves().len() > 1 {
                let choice = engine.choose(&state, SEED).unwrap().unwrap();
                let after = state.after(choice);
                let mut for_x = |state: &State| match state.outcome() {
                    Some(result) => result,
                    None => solver.value(state).unwrap(),
                };
                tally.note(for_x(&after) == for_x(&state));
            }
            let children = state.moves().into_iter().map(|choice| state.after(choice));
            next.extend(children.filter(|child| seen.insert(child.clone())));
        }
        if tally.positions > 0 {
            by_move.push((number, tally));
        }
        layer = next;
    }
    by_move
}

/// The moves that can be played, when the player has `side`.
fn possible(state: &State, side: Side, engine: &mut Engine) -> Vec<Move> {
    match state.turn() == side {
        false => state.moves(),
        true if engine.draws_lots(state) => engine.candidates(state, SEED).unwrap(),
        true => engine.choose(state, SEED).unwrap().into_iter().collect(),
    }
}

fn plain_worst(
    state: State,
    side: Side,
    engine: &mut Engine,
    known: &mut HashMap<State, Value>,
) -> Value {
    if let Some(for_x) = state.outcome() {
        return side.view(for_x);
    }
    if let Some(worst) = known.get(&state) {
        return worst.clone();
    }
    let moves = possible(&state, side, engine).into_iter();
    let worst = moves
        .map(|choice| plain_worst(state.after(choice), side, engine, known))
        .min()
        .unwrap();
    known.insert(state, worst.clone());
    worst
}

#[test]
fn judging_all_positions_at_once_agrees_with_asking_about_each() {
    let mut random = Random::new(&[SEED]);
    let games = [
        "1x2 k2",
        "1x5 k2",
        "2x3 k2",
        "4x2 k3",
        "3x3 k2",
        "3x3 k3",
        "1x5 k2 scoring",
        "2x3 k2 scoring",
        "4x2 k3 scoring",
        "3x3 k3 scoring",
        "nim 1 2 3",
        "nim 2 4 max 2 misere",
    ];
    for name in games.into_iter().cycle().take(96) {
        let first = random.pick(&Side::BOTH).unwrap();
        let start = read_game(name).unwrap().state().start(first);
        let player = Player {
            algorithm: random.pick(Algorithm::WORDS).unwrap().1,
            ties: random.pick(Ties::WORDS).unwrap().1,
            order: random.pick(Order::WORDS).unwrap().1,
            depth: Depth::Plies(1 + random.below(3) as u32),
            playouts: 12,
            ..Player::default_for(&start)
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
            "{name}: {player:?}"
        );

        let Coverage::Exhaustive(worst) = found.coverage else {
            panic!("{name} is small")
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
            let plain = plain_worst(start.clone(), side, &mut engine, &mut HashMap::new());
            assert_eq!(forced.result, plain, "{name}: {player:?}");
            for (state, choice) in start.walk(&forced.line) {
                assert!(possible(&state, side, &mut engine).contains(&choice));
            }
            let result = start.after_all(&forced.line).outcome().unwrap();
            assert_eq!(side.view(result), forced.result);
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
