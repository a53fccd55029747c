//! What a position seems to be worth, where the solver does not reach.

use super::solution::Refutation;
use crate::base::{Stop, Value, Watch, greatest};
use crate::game::Move;
use crate::games::State;
use crate::player::{Engine, Player};
use crate::search::{Quiescence, Side};
use crate::strength::Strength;

/// Minimax with the `improved` strength, which goes on through captures where the depth ends.
pub(super) struct Estimator(Engine);

impl Estimator {
    pub(super) fn new(watch: &Watch) -> Self {
        let player = Player {
            strength: Strength::Improved,
            quiescence: Quiescence::On,
            ..Player::default()
        };
        Self(Engine::new(player, watch))
    }

    pub(super) fn value(&mut self, state: &State, side: Side, depth: u32) -> Result<Value, Stop> {
        self.0.fast_search(state, side).minimax(state, depth)
    }

    /// What a move is worth to the side that makes it. The depth counts the move.
    pub(super) fn value_of(
        &mut self,
        state: &State,
        choice: Move,
        depth: u32,
    ) -> Result<Value, Stop> {
        self.value(&state.after(choice), state.turn(), depth - 1)
    }

    /// The moves from the best to the worst, with equals in reading order.
    pub(super) fn ranking(&mut self, state: &State, depth: u32) -> Result<Vec<Move>, Stop> {
        let mut values = self.values(state, depth)?;
        values.sort_by_key(|(_, value)| -value.clone());
        Ok(values.into_iter().map(|(choice, _)| choice).collect())
    }

    /// What the position is worth to the side to move, what `played` leaves of that, and the best move if
    /// it is so clearly better that the estimate can be trusted.
    pub(super) fn weigh(
        &mut self,
        state: &State,
        played: Move,
        depth: u32,
    ) -> Result<(Value, Value, Option<Move>), Stop> {
        let before = self.value(state, state.turn(), depth)?;
        let after = self.value_of(state, played, depth)?;
        let mut better = None;
        if is_clearly_worse(state, &after, &before) {
            better = self.ranking(state, depth)?.first().copied();
        }
        if let Some((advice, deeper)) = better.zip(state.info().depth_to_blame)
            && deeper > depth
        {
            let best = self.value_of(state, advice, deeper)?;
            let holds = is_clearly_worse(state, &self.value_of(state, played, deeper)?, &best);
            better = better.filter(|_| holds);
        }
        Ok((before, after, better))
    }

    /// The line that the search expects after a mistake.
    pub(super) fn refute(&mut self, after_mistake: &State, depth: u32) -> Result<Refutation, Stop> {
        let mut refutation = Refutation {
            line: Vec::new(),
            sharpest: 0,
            replies: after_mistake.moves().len(),
        };
        let mut state = after_mistake.clone();
        for depth_left in (1..=depth).rev() {
            let best: Vec<Move> = greatest(&self.values(&state, depth_left)?, Value::cmp);
            let Some(&choice) = best.first() else {
                break;
            };
            if refutation.line.is_empty() {
                refutation.sharpest = best.len();
            }
            refutation.line.push(choice);
            state = state.after(choice);
        }
        Ok(refutation)
    }

    /// Each move with its value, in reading order.
    fn values(&mut self, state: &State, depth: u32) -> Result<Vec<(Move, Value)>, Stop> {
        let mut values = Vec::new();
        for choice in state.moves() {
            values.push((choice, self.value_of(state, choice, depth)?));
        }
        Ok(values)
    }
}

fn is_clearly_worse(state: &State, played: &Value, best: &Value) -> bool {
    let Some(margin) = state.estimate_margin() else {
        return false;
    };
    if played >= best || state.is_chance() {
        false
    } else if state.is_win_or_loss(played) {
        // A side that is clearly behind may well lose whatever it plays.
        *best > -margin
    } else if state.is_win_or_loss(best) {
        // And one that stays clearly ahead may well still win.
        *played < margin
    } else {
        best.clone() - played.clone() >= margin
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;
    use crate::games::read_game;
    use crate::search::Depth;

    /// The first positions within the solver's reach, in a game of shallow searches and some random moves.
    fn solvable_positions(start: &State, seed: u64, count: usize) -> Vec<State> {
        let player = Player {
            depth: Depth::Plies(2),
            ..Player::default_for(start)
        };
        let mut engine = Engine::new(player, &Watch::default());
        let mut random = Random::new(&[seed]);
        let next = |state: &State| {
            let choice = match random.below(4) {
                0 => random.pick(&state.moves()),
                _ => engine.choose(state, seed).unwrap(),
            };
            Some(state.after(choice?))
        };
        let game = std::iter::successors(Some(start.clone()), next);
        game.filter(State::is_within_solvers_reach)
            .take(count)
            .collect()
    }

    /// Prints the manual's figure. Each legal move of each position is taken as the one played.
    fn assert_advice_is_seldom_worse(game: &str, games: u64, per_game: usize) {
        let start = read_game(game).unwrap().state().clone();
        let depth = start.info().estimates.depth;
        let mut estimator = Estimator::new(&Watch::default());
        let mut solver = Engine::perfect(&Watch::default());
        let mut advised = 0;
        let mut worse = 0;
        for state in (0..games).flat_map(|seed| solvable_positions(&start, seed, per_game)) {
            let mut truth = |choice: Move| {
                solver
                    .exact_value(&state.after(choice), state.turn())
                    .unwrap()
            };
            for played in state.moves() {
                if let (_, _, Some(better)) = estimator.weigh(&state, played, depth).unwrap() {
                    advised += 1;
                    worse += u32::from(truth(better) < truth(played));
                }
            }
        }
        println!("{game}: the advice was worse in {worse} of {advised}");
        assert!(advised >= 100 && 100 * worse < advised, "{game}");
    }

    #[test]
    #[ignore = "solves hundreds of positions"]
    fn advice_holds_in_connect_four() {
        assert_advice_is_seldom_worse("connect4 6x8", 600, 1);
    }

    #[test]
    #[ignore = "solves hundreds of positions"]
    fn advice_holds_in_othello() {
        assert_advice_is_seldom_worse("othello", 250, 1);
    }

    #[test]
    #[ignore = "solves hundreds of positions"]
    fn advice_holds_in_checkers() {
        assert_advice_is_seldom_worse("checkers", 400, 8);
    }

    #[test]
    #[ignore = "solves hundreds of positions"]
    fn advice_holds_in_kalah() {
        assert_advice_is_seldom_worse("kalah", 300, 1);
    }
}
