//! A player at work: its search in one game, with the tables that it keeps between moves.

use std::sync::Arc;

use super::{Player, Role};
use crate::base::words::grouped;
use crate::base::{Stop, Value, Watch, greatest};
use crate::fast::{FastSearch, SearchConfig, Solver, Wins};
use crate::game::Move;
use crate::games::{AnyGame, State};
use crate::search::{
    self, Algorithm, BySide, Frontier, Limit, Mcts, MctsTree, Order, Pass, Rewards, Search, Side,
    TreeSize,
};
use crate::strength::MAX_RESULT;

/// A sequence in the queue takes about 200 bytes.
const MAX_QUEUE_LENGTH: u32 = 2_000_000;

/// A player for the positions of one game. Its tables are made when first needed.
pub(crate) struct Engine {
    pub(super) player: Player,
    pub(super) watch: Watch,
    fast_searches: BySide<Option<Box<dyn FastSearch<State>>>>,
    solver: Option<Box<dyn Solver<State>>>,
    last_playouts: Option<PlayoutRun>,
    /// The last position from which a search to the end was found to finish.
    pub(super) known_to_end: Option<State>,
    /// The last position that was deepened from, and its passes.
    pub(super) last_passes: Option<(State, Vec<Pass<Move>>)>,
}

/// A run of `mcts`, which both the move and the tree are read from.
struct PlayoutRun {
    root: State,
    seed: u64,
    tree: Arc<MctsTree<Move>>,
}

impl Engine {
    pub(crate) fn new(player: Player, watch: &Watch) -> Self {
        Self {
            player,
            watch: watch.clone(),
            fast_searches: BySide::default(),
            solver: None,
            last_playouts: None,
            known_to_end: None,
            last_passes: None,
        }
    }

    /// The player that hurries to win and stalls when it loses.
    pub(crate) fn perfect(watch: &Watch) -> Self {
        Self::new(Player::default().using(Algorithm::Perfect), watch)
    }

    pub(crate) fn player(&self) -> &Player {
        &self.player
    }

    pub(crate) fn watch(&self) -> &Watch {
        &self.watch
    }

    /// A fast search with empty tables, whose values count for `side`.
    pub(super) fn new_fast_search(&self, game: &State, side: Side) -> Box<dyn FastSearch<State>> {
        let Self { player, watch, .. } = self;
        let config = SearchConfig {
            side,
            order: player.order,
            cutoff: player.cutoff,
            wins: Wins::Alike,
            quiescence: player.quiescence_in(game),
        };
        let bounds = player
            .leaf_bounds()
            .filter(|_| game.is_written_tree() || game.has_chance());
        let limits = [&player.window.alpha, &player.window.beta];
        if bounds.is_none() && limits.into_iter().all(fits_machine_numbers) {
            return game.fast_search(config, &player.strength, watch);
        }
        game.exact_search(config, &player.strength, bounds, watch)
    }

    /// Its values count for `side`.
    pub(crate) fn fast_search(&mut self, game: &State, side: Side) -> &mut dyn FastSearch<State> {
        let kept = self.fast_searches[side].take();
        let search = kept.unwrap_or_else(|| self.new_fast_search(game, side));
        self.fast_searches[side].insert(search).as_mut()
    }

    pub(crate) fn solver(&mut self, game: &State) -> &mut dyn Solver<State> {
        self.solver
            .get_or_insert_with(|| game.solver(&self.watch))
            .as_mut()
    }

    /// The player's search, ready to grow a tree from this position.
    pub(crate) fn mcts(&self, state: &State, seed: u64) -> Mcts<'static, AnyGame> {
        Mcts {
            game: &AnyGame::RULES,
            exploration: self.player.exploration.to_f64(),
            rewards: Rewards::for_results(&state.written_leaves()),
            random: state.random_stream(seed),
            pacer: self.watch.pacer(),
        }
    }

    /// The tree that `mcts` grows from a position.
    pub(crate) fn playouts(
        &mut self,
        state: &State,
        seed: u64,
    ) -> Result<Arc<MctsTree<Move>>, Stop> {
        state.check_numbers()?;
        if let Some(last) = &self.last_playouts
            && last.root == *state
            && last.seed == seed
        {
            return Ok(Arc::clone(&last.tree));
        }
        // The old tree goes first, since two large ones might not fit.
        self.last_playouts = None;
        let mut search = self.mcts(state, seed);
        let tree = Arc::new(search.grow(state, self.player.playouts, |_, _| Ok(()))?);
        self.last_playouts = Some(PlayoutRun {
            root: state.clone(),
            seed,
            tree: Arc::clone(&tree),
        });
        Ok(tree)
    }

    /// The moves that the search values highest, in reading order. They are true ties, never bounds.
    pub(crate) fn tied(&mut self, state: &State, seed: u64) -> Result<Vec<Move>, Stop> {
        if !Role::of_root(state, self.player.algorithm).picks() {
            return Ok(state.moves());
        }
        match self.player.algorithm {
            Algorithm::Random => Ok(state.moves()),
            Algorithm::Mcts => {
                let tree = self.playouts(state, seed)?;
                Ok(tree.root().most_visited(state.moves()))
            }
            Algorithm::Average
            | Algorithm::Expectimax
            | Algorithm::Minimax
            | Algorithm::AlphaBeta => {
                if let Some(pass) = self.pass_outside_window(state)? {
                    return Ok(Vec::from_iter(pass.best));
                }
                let depth = self.depth(state)?;
                self.tied_at(state, depth)
            }
            Algorithm::Perfect => {
                let value = self.exact_value(state, state.turn())?;
                let mut tied = Vec::new();
                for choice in state.moves() {
                    if self.keeps_the_value(state, choice, &value)? {
                        tied.push(choice);
                    }
                }
                Ok(tied)
            }
        }
    }

    /// The same at a given depth, for a search that looks ahead.
    pub(super) fn tied_at(&mut self, state: &State, depth: u32) -> Result<Vec<Move>, Stop> {
        let mover = state.turn();
        match self.player.algorithm {
            Algorithm::Average if self.player.frontier == Frontier::Recursion => {
                self.fast_search(state, mover).best_by_average(state, depth)
            }
            Algorithm::Average => Ok(greatest(&self.averages(state, mover, depth)?, Value::cmp)),
            Algorithm::Expectimax => {
                let search = self.fast_search(state, mover);
                let mut values = Vec::new();
                for choice in state.moves() {
                    values.push((choice, search.expectimax(&state.after(choice), depth - 1)?));
                }
                Ok(greatest(&values, Value::cmp))
            }
            _ => self.fast_search(state, mover).best_by_minimax(state, depth),
        }
    }

    /// Whether a move keeps `value`, which is what perfect play gets the side to move.
    pub(crate) fn keeps_the_value(
        &mut self,
        state: &State,
        choice: Move,
        value: &Value,
    ) -> Result<bool, Stop> {
        self.solver(state)
            .reaches(&state.after(choice), state.turn(), value)
    }

    /// A position's value for `side` under perfect play.
    pub(crate) fn exact_value(&mut self, state: &State, side: Side) -> Result<Value, Stop> {
        Ok(side.view(self.solver(state).value(state)?))
    }

    /// What the search makes of one move, from the position's viewpoint. `random` makes nothing of it.
    pub(crate) fn value_of(
        &mut self,
        state: &State,
        choice: Move,
        seed: u64,
    ) -> Result<Option<Value>, Stop> {
        let side = state.viewpoint();
        let depth = self.depth(state)?;
        Ok(match self.player.algorithm {
            Algorithm::Random => None,
            Algorithm::Mcts => {
                let tree = self.playouts(state, seed)?;
                tree.root().child(choice).map(|child| child.mean(side))
            }
            Algorithm::Average => {
                let mut averages = self.averages(state, side, depth)?.into_iter();
                averages
                    .find(|(other, _)| *other == choice)
                    .map(|(_, mean)| mean)
            }
            Algorithm::Expectimax => Some(
                self.fast_search(state, side)
                    .expectimax(&state.after(choice), depth - 1)?,
            ),
            Algorithm::Minimax | Algorithm::AlphaBeta => Some(
                self.fast_search(state, side)
                    .minimax(&state.after(choice), depth - 1)?,
            ),
            Algorithm::Perfect => Some(self.exact_value(&state.after(choice), side)?),
        })
    }

    /// What the search makes of the position: its best move's value, or the mean where it picks none.
    pub(crate) fn value(&mut self, state: &State, seed: u64) -> Result<Option<Value>, Stop> {
        if let Some(pass) = self.pass_outside_window(state)? {
            return Ok(Some(pass.value));
        }
        if let Some(best) = self.best(state, seed)? {
            return self.value_of(state, best, seed);
        }
        if self.player.algorithm == Algorithm::Mcts {
            let tree = self.playouts(state, seed)?;
            return Ok(Some(tree.root().mean(state.viewpoint())));
        }
        let moves = state.moves();
        let alike = vec![Value::ratio(1, moves.len()); moves.len()];
        let probabilities = state.probabilities().unwrap_or(alike);
        let mut mean = Value::default();
        for (choice, probability) in moves.into_iter().zip(probabilities) {
            let Some(value) = self.value_of(state, choice, seed)? else {
                return Ok(None);
            };
            mean = mean + probability * value;
        }
        Ok(Some(mean))
    }

    /// Each move's average for `side`, in reading order.
    pub(crate) fn averages(
        &mut self,
        state: &State,
        side: Side,
        depth: u32,
    ) -> Result<Vec<(Move, Value)>, Stop> {
        if self.player.frontier == Frontier::Recursion {
            return self.fast_search(state, side).averages(state, depth);
        }
        self.check_queue(state, depth)?;
        state.check_estimates(depth)?;
        let formula = state.formula(&self.player.strength);
        let mut search = Search::new(&AnyGame::RULES, side, &formula);
        let mut pacer = self.watch.pacer();
        search::average_by_frontier(&mut search, state, depth, self.player.frontier, |turn| {
            turn.pace(&mut pacer)
        })
    }

    /// Refuses a queue that would not fit. At its longest it holds about every complete sequence.
    pub(crate) fn check_queue(&mut self, state: &State, depth: u32) -> Result<(), Stop> {
        if self.player.frontier != Frontier::Queue {
            return Ok(());
        }
        for plies in 1..=depth {
            let sequences = self.tree_size(state, plies)?.leaves;
            if sequences <= MAX_QUEUE_LENGTH.into() {
                continue;
            }
            // In other trees the count for the whole depth may itself take long.
            let length = if plies == depth || state.info().is_uniform {
                grouped(self.tree_size(state, depth)?.leaves)
            } else {
                format!("over {}", grouped(sequences))
            };
            return Err(Stop::TooLarge(format!(
                "The queue would hold {length} sequences at once, and memory allows {}. \
                 Lower the depth to {}, or `set frontier stack`.",
                grouped(MAX_QUEUE_LENGTH),
                plies - 1
            )));
        }
        Ok(())
    }

    /// The size of the tree with nothing pruned.
    pub(crate) fn tree_size(&mut self, state: &State, depth: u32) -> Result<TreeSize, Stop> {
        self.fast_search(state, Side::X).tree_size(state, depth)
    }

    /// Puts a position's moves, given in reading order, into the order that a search for `side` tries them.
    pub(crate) fn sort(
        &mut self,
        state: &State,
        side: Side,
        depth: u32,
        moves: &mut [Move],
    ) -> Result<(), Stop> {
        if self.player.order != Order::Reading {
            moves.copy_from_slice(&self.fast_search(state, side).ordered(state, depth)?);
        }
        Ok(())
    }
}

/// Whether every fast search has a score that stands exactly for this alpha or beta.
fn fits_machine_numbers(limit: &Limit) -> bool {
    match limit {
        Limit::At(value) => value.is_whole() && value.abs() <= MAX_RESULT.into(),
        Limit::MinusInfinity | Limit::PlusInfinity => true,
    }
}
