//! The result under perfect play.

use rustc_hash::FxHashSet;

use crate::base::{Stop, Value, Watch};
use crate::game::Move;
use crate::games::State;
use crate::player::Engine;
use crate::search::Side;

/// Values are from the state's viewpoint.
#[derive(Clone, Debug)]
pub(crate) struct Solution {
    pub state: State,
    pub value: Value,
    pub best: Option<Move>,
    /// To the end, where that came with the value.
    pub plies: Option<u32>,
    /// Every move that can be proved, in reading order, if that was asked for.
    pub moves: Vec<Solved>,
    /// A best line of play, if every move was asked for or the proof gave one.
    pub line: Vec<Move>,
}

#[derive(Clone, Debug)]
pub(crate) struct Solved {
    pub choice: Move,
    pub value: Value,
    /// To the end, this move included. Only a game for a win has a distance.
    pub plies: Option<u32>,
}

/// The value and one move that keeps it, whichever is quickest to prove.
pub(crate) fn solve(state: &State, engine: &mut Engine) -> Result<Solution, Stop> {
    if let Some(found) = engine.solver(state).solve_with_distance(state)? {
        return Ok(Solution {
            state: state.clone(),
            value: state.viewpoint().view(found.for_x),
            best: Some(found.best),
            plies: Some(found.plies),
            moves: Vec::new(),
            line: found.line,
        });
    }
    let value = engine.exact_value(state, state.viewpoint())?;
    let best = match engine.solver(state).quick_best_move(state)? {
        _ if state.is_chance() => None,
        None => best_move(state, engine)?,
        found => found,
    };
    Ok(Solution {
        state: state.clone(),
        value,
        best,
        plies: None,
        moves: Vec::new(),
        line: Vec::new(),
    })
}

pub(crate) fn solve_all(state: &State, watch: &Watch) -> Result<Solution, Stop> {
    let mut engine = Engine::perfect(watch);
    if engine.solver(state).gives_up() {
        let solution = solve(state, &mut engine)?;
        let moves = solve_moves(state, &mut engine, watch)?;
        return Ok(Solution { moves, ..solution });
    }
    let moves = solve_moves(state, &mut engine, watch)?;
    let line = best_line(state, &mut engine)?;
    Ok(Solution {
        state: state.clone(),
        value: engine.exact_value(state, state.viewpoint())?,
        best: line.first().copied(),
        plies: state
            .win_value()
            .filter(|_| state.after_all(&line).is_over())
            .map(|_| line.len() as u32),
        moves,
        line,
    })
}

fn solve_moves(state: &State, engine: &mut Engine, watch: &Watch) -> Result<Vec<Solved>, Stop> {
    let mut moves = Vec::new();
    watch.expect_parts(state.moves().len() as u64);
    for choice in state.moves() {
        let next = state.after(choice);
        let solver = engine.solver(state);
        if !solver.gives_up() || solver.try_value(&next)?.is_some() {
            moves.push(Solved {
                choice,
                value: engine.exact_value(&next, state.viewpoint())?,
                plies: plies_to_the_end(&next, engine)?.map(|plies| plies + 1),
            });
        }
        watch.finish_parts(1);
    }
    Ok(moves)
}

/// How long a game for a win lasts when the winner hurries and the loser stalls.
fn plies_to_the_end(state: &State, engine: &mut Engine) -> Result<Option<u32>, Stop> {
    if state.win_value().is_none() {
        return Ok(None);
    }
    let solver = engine.solver(state);
    let for_x = solver.value(state)?;
    match Side::ahead(&for_x) {
        Some(winner) if state.is_win_or_loss(&for_x) => {
            solver.plies_to_win(state, winner).map(Some)
        }
        None if state.info().draws_fill_the_board => Ok(Some(state.plies_left())),
        _ => Ok(None),
    }
}

/// Both sides' moves to the end, to a chance node or once round a circle, as [`Engine::perfect`] makes them.
pub(crate) fn best_line(state: &State, engine: &mut Engine) -> Result<Vec<Move>, Stop> {
    let mut state = state.clone();
    let mut line = Vec::new();
    let mut seen = FxHashSet::default();
    while seen.insert(state.clone())
        && let Some(choice) = best_move(&state, engine)?
    {
        line.push(choice);
        state = state.after(choice);
    }
    Ok(line)
}

/// The first of the best moves in reading order, on an empty board too. Chance has none.
pub(crate) fn best_move(state: &State, engine: &mut Engine) -> Result<Option<Move>, Stop> {
    if state.is_chance() {
        Ok(None)
    } else if engine.draws_lots(state) {
        Ok(engine.candidates(state, 0)?.first().copied())
    } else {
        engine.choose(state, 0)
    }
}

/// How a mistake is punished.
#[derive(Clone, Debug)]
pub(crate) struct Refutation {
    /// Best play after the mistake. It is empty if the mistake ended the game.
    pub line: Vec<Move>,
    /// How many of the replies take the full advantage, and how many there are.
    pub sharpest: usize,
    pub replies: usize,
}
