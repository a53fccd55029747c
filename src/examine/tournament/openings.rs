//! The seeded first moves of a tournament's games.

use crate::base::{Random, Stop, Watch};
use crate::game::Move;
use crate::games::State;
use crate::player::Engine;

/// How often an opening is drawn again because it repeats an earlier one. A small game has few.
const MAX_DRAWS: u32 = 20;

/// `count` openings of up to `plies` plies, all different if chance finds so many.
pub(super) fn openings(
    start: &State,
    count: u32,
    plies: u32,
    seed: u64,
    watch: &Watch,
) -> Result<Vec<Vec<Move>>, Stop> {
    let mut random = Random::new(&[seed]);
    let mut engine = Engine::perfect(watch);
    let mut openings = Vec::new();
    let mut reached: Vec<State> = Vec::new();
    for _ in 0..count {
        let mut opening = Vec::new();
        for _ in 0..MAX_DRAWS {
            watch.tick(0)?;
            opening = draw_opening(start, plies, &mut engine, &mut random)?;
            let position = start.after_all(&opening).canonical();
            if !reached.contains(&position) {
                reached.push(position);
                break;
            }
        }
        openings.push(opening);
    }
    Ok(openings)
}

/// Random moves that do not end the game. Where the solver reaches, each keeps the start's value.
fn draw_opening(
    start: &State,
    plies: u32,
    engine: &mut Engine,
    random: &mut Random,
) -> Result<Vec<Move>, Stop> {
    let mut opening = Vec::new();
    let mut state = start.clone();
    for _ in 0..plies {
        let mut moves = if start.is_within_solvers_reach() {
            engine.tied(&state, 0)?
        } else {
            state.moves()
        };
        moves.retain(|&choice| !state.after(choice).is_over());
        let Some(choice) = random.pick(&moves) else {
            break;
        };
        opening.push(choice);
        state = state.after(choice);
    }
    Ok(opening)
}
