//! Choosing among moves of equal value.

use super::{Engine, Player, Role, Ties};
use crate::base::{Random, Stop, Value};
use crate::fast::SearchConfig;
use crate::game::Move;
use crate::games::{MoveStack, State};
use crate::search::{Algorithm, Side};
use crate::strength::Strength;

impl Engine {
    /// The move that this player makes, or `None` once the game is over.
    pub(crate) fn choose(&mut self, state: &State, seed: u64) -> Result<Option<Move>, Stop> {
        if state.is_over() {
            return Ok(None);
        }
        if let Some(probabilities) = state.probabilities() {
            let mut random = state.random_stream(!seed);
            return Ok(random.pick_weighted(&state.moves(), &probabilities));
        }
        if self.player.uses_max_n(state) {
            return Ok(state.move_by_utilities());
        }
        let ranking = self.ranking(state, seed)?;
        if self.player.algorithm == Algorithm::Perfect
            && !self.hurries_to_a_payoff(state)
            && self.winner_to_hurry(state)?.is_none()
        {
            // Proving a move can be slow, so stop at the first that will do.
            let value = self.exact_value(state, state.turn())?;
            for choice in ranking {
                if self.keeps_the_value(state, choice, &value)? {
                    return Ok(Some(choice));
                }
            }
            return Ok(None);
        }
        let candidates = self.candidates(state, seed)?;
        Ok(ranking
            .into_iter()
            .find(|choice| candidates.contains(choice)))
    }

    /// The same in a game with a history, which the searches do not see. Among equal moves, a side
    /// that is ahead keeps away from positions that have stood, and any other takes a draw by repetition.
    pub(crate) fn choose_in(&mut self, game: &MoveStack, seed: u64) -> Result<Option<Move>, Stop> {
        let state = game.now();
        if state.is_chance() && !state.is_written_tree() {
            return self.choose(state, seed_of_roll(game, seed));
        }
        let has_come_round =
            state.has_unknown_length() && game.history().any(|(earlier, _)| earlier == state);
        // The same lots as before would send the game round the same circle for ever.
        let seed = if has_come_round {
            seed_of_roll(game, seed)
        } else {
            seed
        };
        // Whatever the tie rule, a side that is winning must get on.
        if has_come_round && self.player.algorithm.assumes_best_play() {
            let soonest = self.soonest_to_pay(state, seed)?;
            let mut ranking = self.ranking(state, seed)?.into_iter();
            return Ok(ranking.find(|choice| soonest.contains(choice)));
        }
        let Some(usual) = self.choose(state, seed)? else {
            return Ok(None);
        };
        if self.player.algorithm == Algorithm::Random || state.repetition_key().is_none() {
            return Ok(Some(usual));
        }
        let times_stood = |choice: &Move| game.times_stood(&state.after(*choice));
        if state.moves().iter().all(|choice| times_stood(choice) == 0) {
            return Ok(Some(usual));
        }
        let candidates = self.candidates(state, seed)?;
        let mut equals = self.ranking(state, seed)?;
        equals.retain(|choice| candidates.contains(choice));
        if self.is_ahead_after(state, usual, seed)? {
            return Ok(equals.into_iter().min_by_key(times_stood));
        }
        let draw = equals.into_iter().find(|&choice| game.would_draw(choice));
        Ok(draw.or(Some(usual)))
    }

    fn is_ahead_after(&mut self, state: &State, choice: Move, seed: u64) -> Result<bool, Stop> {
        let value = match self.player.algorithm {
            // A mean reward is not on the scale of values.
            Algorithm::Mcts => {
                Some(state.rate(&state.formula(&self.player.strength), state.turn()))
            }
            _ => self.value_of(state, choice, seed)?,
        };
        Ok(value > Some(Value::default()))
    }

    /// The move that the search holds best. Where the root takes a mean there is none, and `choose` draws one.
    pub(crate) fn best(&mut self, state: &State, seed: u64) -> Result<Option<Move>, Stop> {
        if !Role::of_root(state, self.player.algorithm).picks() {
            return Ok(None);
        }
        self.choose(state, seed)
    }

    /// The same in a game with a history, where repetition may decide among equal moves.
    pub(crate) fn best_in(&mut self, game: &MoveStack, seed: u64) -> Result<Option<Move>, Stop> {
        let state = game.now();
        match self.best(state, seed)? {
            Some(_) if state.repetition_key().is_some() => self.choose_in(game, seed),
            best => Ok(best),
        }
    }

    /// The moves that the player is left to choose from, once `quickest` has weighed their distances.
    pub(crate) fn candidates(&mut self, state: &State, seed: u64) -> Result<Vec<Move>, Stop> {
        match self.winner_to_hurry(state)? {
            Some(winner) => self.best_by_distance(state, winner),
            None if self.hurries_to_a_payoff(state) => self.soonest_to_pay(state, seed),
            None => self.tied(state, seed),
        }
    }

    /// Whether the choice among the candidates is left to chance.
    pub(crate) fn draws_lots(&self, state: &State) -> bool {
        let algorithm = self.player.algorithm;
        if algorithm == Algorithm::Random || !Role::of_root(state, algorithm).picks() {
            return true;
        }
        match self.player.ties {
            Ties::Random => true,
            Ties::Quickest => state.is_opening(),
            Ties::First => false,
        }
    }

    /// All the moves, in the order that the tie rule prefers them.
    pub(crate) fn ranking(&mut self, state: &State, seed: u64) -> Result<Vec<Move>, Stop> {
        let mut moves = state.moves();
        if self.draws_lots(state) {
            // The seed is inverted so that these lots are not those of the playouts.
            state.random_stream(!seed).shuffle(&mut moves);
        } else if self.player.ties == Ties::First {
            moves = self.in_order_tried(state)?;
        }
        Ok(moves)
    }

    /// The side that the search sees a forced win for, if distance is to decide between moves.
    fn winner_to_hurry(&mut self, state: &State) -> Result<Option<Side>, Stop> {
        if self.player.ties != Ties::Quickest || self.pass_outside_window(state)?.is_some() {
            return Ok(None);
        }
        let Some(win) = state.win_value() else {
            return Ok(None);
        };
        let mover = state.turn();
        let for_mover = match self.player.algorithm {
            Algorithm::Perfect => self.exact_value(state, mover)?,
            Algorithm::Minimax | Algorithm::AlphaBeta => {
                let depth = self.depth(state)?;
                self.fast_search(state, mover).minimax(state, depth)?
            }
            Algorithm::Random | Algorithm::Average | Algorithm::Expectimax | Algorithm::Mcts => {
                return Ok(None);
            }
        };
        if for_mover.abs() != win {
            return Ok(None);
        }
        Ok(Side::ahead(&mover.view(for_mover)))
    }

    /// The class's own game has no one value for a win, so there `quickest` hurries to any value but 0.
    fn hurries_to_a_payoff(&self, state: &State) -> bool {
        let Player {
            ties, algorithm, ..
        } = self.player;
        ties == Ties::Quickest && algorithm.assumes_best_play() && state.has_unknown_length()
    }

    /// The tied moves after which the game ends with their value soonest, or latest if that is a loss.
    fn soonest_to_pay(&mut self, state: &State, seed: u64) -> Result<Vec<Move>, Stop> {
        let mut undecided = self.tied(state, seed)?;
        if undecided.len() < 2 || state.is_chance() {
            return Ok(undecided);
        }
        let value = self
            .value_of(state, undecided[0], seed)?
            .unwrap_or_default();
        let Some(winner) = Side::ahead(&state.turn().view(value.clone())) else {
            return Ok(undecided);
        };
        // It rates every unfinished game 0, so it sees only what is sure.
        let config = SearchConfig::textbook(winner);
        let mut search = state.fast_search(config, &Strength::flat(), &self.watch);
        let mut pays_within = |choice: Move, plies: u32| -> Result<bool, Stop> {
            Ok(search.minimax(&state.after(choice), plies)? >= value.abs())
        };
        let depth = self.depth(state)?;
        let is_an_estimate = depth < state.plies_left() && !pays_within(undecided[0], depth - 1)?;
        for plies in (0..depth).take_while(|_| !is_an_estimate) {
            let mut decided = Vec::new();
            for &choice in &undecided {
                decided.extend(pays_within(choice, plies)?.then_some(choice));
            }
            undecided.retain(|choice| !decided.contains(choice));
            if undecided.is_empty() || winner == state.turn() && !decided.is_empty() {
                return Ok(decided);
            }
        }
        Ok(undecided)
    }

    /// The move that `quickest` plays where a search has found a win for one side. `for_x` is that value.
    pub(crate) fn quickest_move(
        &mut self,
        state: &State,
        for_x: &Value,
    ) -> Result<Option<Move>, Stop> {
        let hurries =
            self.player.ties == Ties::Quickest && self.player.algorithm.assumes_best_play();
        match Side::ahead(for_x) {
            Some(winner) if hurries && state.is_win_or_loss(for_x) => {
                Ok(self.best_by_distance(state, winner)?.first().copied())
            }
            _ => Ok(None),
        }
    }

    /// The moves that win soonest, or that lose latest, when `winner` can force a win.
    fn best_by_distance(&mut self, state: &State, winner: Side) -> Result<Vec<Move>, Stop> {
        let solver = self.solver(state);
        let mut undecided = state.moves();
        for plies in 0..state.plies_left() {
            let mut decided = Vec::new();
            let mut lasting = Vec::new();
            for choice in undecided {
                if solver.wins_within(&state.after(choice), winner, plies)? {
                    decided.push(choice);
                } else {
                    lasting.push(choice);
                }
            }
            let are_soonest_wins = winner == state.turn() && !decided.is_empty();
            let are_latest_losses = lasting.is_empty();
            if are_soonest_wins || are_latest_losses {
                return Ok(decided);
            }
            undecided = lasting;
        }
        Ok(undecided)
    }
}

/// A roll depends on the way to its position too, so that a position which comes again need not roll the same.
fn seed_of_roll(game: &MoveStack, seed: u64) -> u64 {
    let mut parts = vec![seed];
    parts.extend(game.played().iter().map(|choice| u64::from(choice.0)));
    Random::new(&parts).word()
}
