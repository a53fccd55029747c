//! The result under perfect play.

use crate::base::{Stop, Value, Watch};
use crate::games::{Move, State};
use crate::player::{Algorithm, Engine, Player};

/// Values are from the state's viewpoint.
#[derive(Clone, Debug)]
pub(crate) struct Solution {
    pub state: State,
    pub value: Value,
    pub best: Option<Move>,
    /// Every move, in reading order, if that was asked for.
    pub moves: Vec<Solved>,
    /// A best line of play, if every move was asked for.
    pub line: Vec<Move>,
}

#[derive(Clone, Debug)]
pub(crate) struct Solved {
    pub choice: Move,
    pub value: Value,
    /// To the end, this move included. Only first-to-a-line games have a distance.
    pub plies: Option<u32>,
}

/// The player that hurries to win and stalls when it loses.
pub(crate) fn perfect(watch: &Watch) -> Engine {
    Engine::new(
        Player {
            algorithm: Algorithm::Perfect,
            ..Player::default_for(None)
        },
        watch,
    )
}

/// The value and one move that keeps it, whichever is quickest to prove.
pub(crate) fn solve(state: &State, engine: &mut Engine) -> Result<Solution, Stop> {
    let (value, best) = match state {
        State::Board(board) => {
            let (value, best) = engine.solver(board.rules).solve(&board.position)?;
            (value.into(), best.map(Move::from))
        }
        State::Tree(_) => (
            engine.exact_value(state, state.viewpoint())?,
            engine.choose(state, 0)?,
        ),
    };
    Ok(Solution {
        state: state.clone(),
        value,
        best,
        moves: Vec::new(),
        line: Vec::new(),
    })
}

pub(crate) fn solve_all(state: &State, watch: &Watch) -> Result<Solution, Stop> {
    let (mut engine, mut moves) = (perfect(watch), Vec::new());
    watch.expect_parts(state.moves().len() as u64);
    for choice in state.moves() {
        let next = state.after(choice);
        let value = engine.exact_value(&next, state.viewpoint())?;
        let racing = next.board().filter(|_| next.is_race());
        let plies = racing
            .map(|board| engine.solver(board.rules).plies(&board.position))
            .transpose()?;
        moves.push(Solved {
            choice,
            value,
            plies: plies.map(|plies| plies + 1),
        });
        watch.finish_parts(1);
    }
    let line = best_line(state, &mut engine)?;
    let value = engine.exact_value(state, state.viewpoint())?;
    Ok(Solution {
        state: state.clone(),
        value,
        best: line.first().copied(),
        moves,
        line,
    })
}

/// Both sides' moves to the end, as the [`perfect`] player makes them.
pub(crate) fn best_line(state: &State, engine: &mut Engine) -> Result<Vec<Move>, Stop> {
    let (mut state, mut line) = (state.clone(), Vec::new());
    while let Some(choice) = best_move(&state, engine)? {
        line.push(choice);
        state = state.after(choice);
    }
    Ok(line)
}

/// The first of the best moves in reading order, on an empty board too.
pub(crate) fn best_move(state: &State, engine: &mut Engine) -> Result<Option<Move>, Stop> {
    if engine.draws_lots(state) {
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

pub(crate) fn refute(after_mistake: &State, engine: &mut Engine) -> Result<Refutation, Stop> {
    let replies = after_mistake.moves().len();
    let sharpest = if replies == 0 {
        0
    } else {
        engine.tied(after_mistake, 0)?.len()
    };
    Ok(Refutation {
        line: best_line(after_mistake, engine)?,
        sharpest,
        replies,
    })
}
