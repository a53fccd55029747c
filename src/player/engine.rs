//! A player at work: its search in one game, with the tables that it keeps between moves.

use std::sync::Arc;

use super::Player;
use crate::base::words::grouped;
use crate::base::{Stop, Value, Watch, greatest};
use crate::games::{AnyGame, FastSearch, Move, SearchConfig, Solver, State, Wins};
use crate::search::{
    self, Algorithm, BySide, Frontier, MonteCarlo, Observer, Order, Search, Side, TreeSize, Window,
};

/// A sequence in the queue takes about 200 bytes.
const MAX_QUEUE_LENGTH: u32 = 2_000_000;

/// A player for the positions of one game. Its tables are made when first needed.
pub(crate) struct Engine {
    pub(super) player: Player,
    pub(super) watch: Watch,
    fast_searches: BySide<Option<Box<dyn FastSearch<State>>>>,
    solver: Option<Box<dyn Solver<State>>>,
    last_playouts: Option<Playouts>,
}

/// A run of `mcts`, which both the move and the tree are read from.
struct Playouts {
    root: State,
    seed: u64,
    tree: Arc<MonteCarlo<Move>>,
}

impl Engine {
    pub(crate) fn new(player: Player, watch: &Watch) -> Self {
        Self {
            player,
            watch: watch.clone(),
            fast_searches: BySide::default(),
            solver: None,
            last_playouts: None,
        }
    }

    /// The player that hurries to win and stalls when it loses.
    pub(crate) fn perfect(watch: &Watch) -> Self {
        Self::new(Player::default().using(Algorithm::Perfect), watch)
    }

    pub(crate) fn player(&self) -> &Player {
        &self.player
    }

    /// Its values count for `side`.
    pub(crate) fn fast_search(&mut self, game: &State, side: Side) -> &mut dyn FastSearch<State> {
        let config = SearchConfig {
            side,
            order: self.player.order,
            cutoff: self.player.cutoff,
            wins: Wins::Alike,
        };
        let make = || game.fast_search(config, &self.player.strength, &self.watch);
        self.fast_searches[side].get_or_insert_with(make).as_mut()
    }

    pub(crate) fn solver(&mut self, game: &State) -> &mut dyn Solver<State> {
        self.solver
            .get_or_insert_with(|| game.solver(&self.watch))
            .as_mut()
    }

    /// The moves that the search values highest, in reading order. They are true ties, never bounds.
    pub(crate) fn tied(&mut self, state: &State, seed: u64) -> Result<Vec<Move>, Stop> {
        let depth = self.player.plies(state);
        let mover = state.turn();
        match self.player.algorithm {
            Algorithm::Random => Ok(state.moves()),
            Algorithm::Mcts => {
                let tree = self.playouts(state, seed)?;
                Ok(tree.root().most_visited(state.moves()))
            }
            Algorithm::Average if self.player.frontier == Frontier::Recursion => {
                self.fast_search(state, mover).best_by_average(state, depth)
            }
            Algorithm::Average => Ok(greatest(&self.averages(state, mover, depth)?, Value::cmp)),
            Algorithm::Minimax | Algorithm::AlphaBeta => {
                self.fast_search(state, mover).best_by_minimax(state, depth)
            }
            Algorithm::Perfect => {
                let value = self.exact_value(state, mover)?;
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
        let depth = self.player.plies(state);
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
            Algorithm::Minimax | Algorithm::AlphaBeta => Some(
                self.fast_search(state, side)
                    .minimax(&state.after(choice), depth - 1)?,
            ),
            Algorithm::Perfect => Some(self.exact_value(&state.after(choice), side)?),
        })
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
        let mut search = Search::new(&AnyGame, side, &formula);
        let mut pacer = self.watch.pacer();
        search::average_by_frontier(&mut search, state, depth, self.player.frontier, |_| {
            pacer.step()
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
            let length = if plies == depth || state.is_uniform() {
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

    /// Runs the player's plain search from `root` to `depth` for `side`, and tells `observer` each event.
    pub(crate) fn run_plain(
        &self,
        root: &State,
        side: Side,
        depth: u32,
        observer: &mut dyn Observer<AnyGame>,
    ) -> Result<Value, Stop> {
        root.check_estimates(depth)?;
        let formula = root.formula(&self.player.strength);
        let mut sorter = Self::new(self.player.clone(), &self.watch);
        let mut search = Search::new(&AnyGame, side, &formula)
            .cutoff(self.player.cutoff)
            .order(|state, depth, moves| sorter.sort(state, side, depth, moves))
            .observer(observer);
        match self.player.algorithm {
            Algorithm::Average => search::average(&mut search, root, depth),
            Algorithm::AlphaBeta => search::alphabeta(&mut search, root, depth, Window::INFINITE),
            _ => search::minimax(&mut search, root, depth),
        }
    }

    /// The tree that `mcts` grows from a position.
    pub(super) fn playouts(
        &mut self,
        state: &State,
        seed: u64,
    ) -> Result<Arc<MonteCarlo<Move>>, Stop> {
        if let Some(last) = &self.last_playouts
            && last.root == *state
            && last.seed == seed
        {
            return Ok(Arc::clone(&last.tree));
        }
        // The old tree goes first, since two large ones might not fit.
        self.last_playouts = None;
        let mut random = state.chance(seed);
        let mut pacer = self.watch.pacer();
        let tree = MonteCarlo::grow(
            &AnyGame,
            state,
            self.player.playouts,
            &mut random,
            &mut pacer,
        )?;
        let tree = Arc::new(tree);
        self.last_playouts = Some(Playouts {
            root: state.clone(),
            seed,
            tree: Arc::clone(&tree),
        });
        Ok(tree)
    }
}
