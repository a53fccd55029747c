//! The player's move in every position of a small game, and the worst that can be forced on it.

use rustc_hash::FxHashMap;

use super::result::{Tallies, as_both_sides, keeps_the_best};
use super::{Coverage, Forced, Tally, Worst};
use crate::base::{Stop, Value, Watch};
use crate::game::Move;
use crate::games::State;
use crate::player::{Engine, Player};
use crate::search::{Algorithm, Side};

const MAX_POSITIONS: usize = 200_000;
/// `mcts` plays out every position afresh.
const MAX_POSITIONS_FOR_MCTS: usize = 6_000;

/// `None` if the game has too many positions.
pub(super) fn judge(
    start: &State,
    player: &Player,
    seed: u64,
    watch: &Watch,
) -> Result<Option<(Tallies, Coverage)>, Stop> {
    let is_mcts = player.algorithm == Algorithm::Mcts;
    let limit = if is_mcts {
        MAX_POSITIONS_FOR_MCTS
    } else {
        MAX_POSITIONS
    };
    let Some(by_ply) = start.positions_by_ply(limit, watch)? else {
        return Ok(None);
    };
    watch.expect_parts(2 * by_ply.len() as u64);
    let (tallies, worst) = as_both_sides(player, start, |side| {
        let mut engine = Engine::new(player.clone(), watch);
        let mut tallies = vec![Tally::default(); by_ply.len()];
        for (tally, states) in tallies.iter_mut().zip(&by_ply).rev() {
            for state in states
                .iter()
                .filter(|state| state.turn() == side && state.moves().len() > 1)
            {
                watch.tick(1)?;
                tally.note(keeps_the_best(&mut engine, state, seed)?);
            }
            watch.finish_parts(1);
        }
        let perfect = engine.exact_value(start, side)?;
        let mut forced = |luck: Luck| {
            Opponent {
                engine: &mut engine,
                side,
                seed,
                luck,
                endings: FxHashMap::default(),
                watch,
            }
            .worst_game(start)
        };
        let any_luck = forced(Luck::Any)?;
        let this_seed = is_mcts.then(|| forced(Luck::OfThisSeed)).transpose()?;
        Ok((
            tallies,
            Worst {
                perfect,
                any_luck,
                this_seed,
            },
        ))
    })?;
    Ok(Some((tallies, Coverage::Exhaustive(Box::new(worst)))))
}

/// How the player's lots may fall.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Luck {
    Any,
    OfThisSeed,
}

/// A game's result for the player, and the plies to its end. The lesser is the worse, or else the sooner.
type GameResult = (Value, u32);

/// Tries every move, with chance on its side: minimax with a minimum at every level.
struct Opponent<'a> {
    engine: &'a mut Engine,
    /// The player's side.
    side: Side,
    seed: u64,
    luck: Luck,
    /// For each unfinished position, the move that ends worst for the player.
    endings: FxHashMap<State, (GameResult, Move)>,
    watch: &'a Watch,
}

impl Opponent<'_> {
    fn worst_game(&mut self, start: &State) -> Result<Forced, Stop> {
        let (result, _) = self.worst_result(start)?;
        let mut line = Vec::new();
        let mut state = start.clone();
        while let Some(&(_, choice)) = self.endings.get(&state) {
            line.push(choice);
            state = state.after(choice);
        }
        Ok(Forced { result, line })
    }

    fn worst_result(&mut self, state: &State) -> Result<GameResult, Stop> {
        if let Some(for_x) = state.outcome() {
            return Ok((self.side.view(for_x), 0));
        }
        if let Some((result, _)) = self.endings.get(state) {
            return Ok(result.clone());
        }
        self.watch.tick(1)?;
        let mut endings = Vec::new();
        for choice in self.possible_moves(state)? {
            let (result, plies) = self.worst_result(&state.after(choice))?;
            endings.push(((result, plies + 1), choice));
        }
        let worst = endings
            .into_iter()
            .min()
            .expect("an unfinished game has a move");
        self.endings.insert(state.clone(), worst.clone());
        Ok(worst.0)
    }

    fn possible_moves(&mut self, state: &State) -> Result<Vec<Move>, Stop> {
        let is_lucky = self.luck == Luck::Any;
        // Unlucky playouts may favour any move.
        if state.turn() != self.side
            || is_lucky && self.engine.player().algorithm == Algorithm::Mcts
        {
            return Ok(state.moves());
        }
        if is_lucky && self.engine.draws_lots(state) {
            return self.engine.candidates(state, self.seed);
        }
        Ok(Vec::from_iter(self.engine.choose(state, self.seed)?))
    }
}
