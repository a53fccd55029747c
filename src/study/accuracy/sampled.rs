//! The player's move in a sample of positions, for games that are too large to go through.
//!
//! Every move number gets as many. Drawn from all positions alike, nearly none would be from the opening.

use super::{Coverage, Tallies, Tally, as_both_sides};
use crate::base::{Random, Stop, Watch};
use crate::games::State;
use crate::games::tic_tac_toe::{Board, Cell, Rules};
use crate::player::{Engine, Player};

pub(crate) const SAMPLES_PER_MOVE: u64 = 100;

pub(super) fn judge(
    start: &Board,
    player: &Player,
    seed: u64,
    watch: &Watch,
) -> Result<(Tallies, Coverage), Stop> {
    let cells = start.legal().len();
    let max_empty = solver_reach(start.rules).min(cells);
    watch.expect_parts(u64::from(max_empty - 1) * SAMPLES_PER_MOVE);
    let (tallies, _) = as_both_sides(|side| {
        let mut engine = Engine::new(player.clone(), watch);
        let mut tallies = vec![Tally::default(); cells as usize];
        let has_the_turn = |marks: &u32| marks.is_multiple_of(2) == (side == start.position.turn());
        for marks in (cells - max_empty..cells - 1).rev().filter(has_the_turn) {
            for sample in 0..SAMPLES_PER_MOVE {
                watch.tick(1)?;
                let mut random = Random::new(&[seed, marks.into(), sample]);
                if let Some(board) = random_position(start, marks, &mut random) {
                    tallies[marks as usize].note(keeps_the_best(
                        &mut engine,
                        &board,
                        random.word(),
                    )?);
                }
                watch.finish_parts(1);
            }
        }
        Ok((tallies, ()))
    })?;
    Ok((tallies, Coverage::Sampled { max_empty }))
}

/// The most empty cells with which positions are solved by the hundred in a second or two.
/// It is a rule and not a time limit, so that a seed gives the same sample on every machine.
fn solver_reach(rules: Rules) -> u32 {
    match (rules.is_scoring(), rules.k()) {
        // Short lines keep the most points in play, but bring a first line soonest.
        (true, ..=2) => 16,
        (true, _) if rules.cells().len() <= 20 => 20,
        (true, _) => 18,
        (false, ..=3) => 64,
        (false, _) => 25,
    }
}

/// Plays at random, but never a move that ends the game. `None` if there comes a turn with no other move.
fn random_position(start: &Board, marks: u32, random: &mut Random) -> Option<Board> {
    (0..marks).try_fold(*start, |board, _| {
        let Board { rules, position } = board;
        let mut moves = rules.empty(&position);
        if !rules.is_scoring() {
            moves = moves - rules.threats(&position, position.turn());
        }
        random
            .pick(&moves.iter().collect::<Vec<Cell>>())
            .map(|cell| board.after(cell))
    })
}

fn keeps_the_best(engine: &mut Engine, board: &Board, seed: u64) -> Result<bool, Stop> {
    let Some(choice) = engine.choose(&State::Board(*board), seed)? else {
        return Ok(true);
    };
    let state = State::Board(*board);
    let value = engine.exact_value(&state, state.turn())?;
    engine.keeps_the_value(&state, choice, &value)
}
