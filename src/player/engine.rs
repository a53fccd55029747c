//! A player at work: its search for a state, with the tables that it keeps between moves.

use std::sync::Arc;

use super::{Algorithm, Player};
use crate::base::words::grouped;
use crate::base::{Random, Stop, Value, Watch, greatest};
use crate::games::tic_tac_toe::fast::{FastSearch, SearchConfig, TreeSizeCounter, Wins};
use crate::games::tic_tac_toe::solve::Solver;
use crate::games::tic_tac_toe::{Board, CellSet, Rules};
use crate::games::{AnyGame, ByStrength, Move, State};
use crate::search::{
    self, BySide, FULL_DEPTH, Frontier, MonteCarlo, NodeCount, Order, Search, Side, TreeSize,
    Window,
};

/// A sequence in the queue takes about 200 bytes.
const LONGEST_QUEUE: u32 = 2_000_000;

/// A player for the states of one game. Its tables are made when first needed.
pub(crate) struct Engine {
    pub(super) player: Player,
    pub(super) watch: Watch,
    fast_searches: BySide<Option<Box<dyn FastSearch>>>,
    solver: Option<Solver>,
    size_counter: Option<TreeSizeCounter>,
    /// The last run of `mcts`, which both the move and the tree are read from.
    sampled: Option<(State, u64, Arc<MonteCarlo<Move>>)>,
}

impl Engine {
    pub(crate) fn new(player: Player, watch: &Watch) -> Self {
        Self {
            player,
            watch: watch.clone(),
            fast_searches: BySide::default(),
            solver: None,
            size_counter: None,
            sampled: None,
        }
    }

    pub(crate) fn player(&self) -> &Player {
        &self.player
    }

    pub(crate) fn fast_search(&mut self, rules: Rules, side: Side) -> &mut dyn FastSearch {
        let Self {
            player,
            watch,
            fast_searches,
            ..
        } = self;
        let config = SearchConfig {
            rules,
            side,
            order: player.order,
            cutoff: player.cutoff,
            wins: Wins::Alike,
        };
        fast_searches[side]
            .get_or_insert_with(|| config.fast_search(&player.strength, watch))
            .as_mut()
    }

    pub(crate) fn solver(&mut self, rules: Rules) -> &mut Solver {
        self.solver
            .get_or_insert_with(|| Solver::new(rules, &self.watch))
    }

    /// The moves that the search values highest, in reading order. They are true ties, never bounds.
    pub(crate) fn tied(&mut self, state: &State, seed: u64) -> Result<Vec<Move>, Stop> {
        let depth = self.player.plies(state);
        let cells = match (self.player.algorithm, state) {
            (Algorithm::Random, _) => return Ok(state.moves()),
            (Algorithm::Mcts, _) => {
                let sampled = self.sample(state, seed)?;
                let visits =
                    |choice: Move| sampled.root().child(choice).map(|child| child.visits());
                let visited: Vec<_> = state
                    .moves()
                    .into_iter()
                    .map(|choice| (choice, visits(choice)))
                    .collect();
                return Ok(greatest(&visited, Ord::cmp));
            }
            (Algorithm::Average, State::Board(board))
                if self.player.frontier == Frontier::Recursion =>
            {
                self.fast_search(board.rules, state.turn())
                    .best_by_average(&board.position, depth)?
            }
            (Algorithm::Average, _) => {
                let averages = self.averages(state, state.viewpoint(), depth)?;
                return Ok(best_for_mover(state, averages));
            }
            (_, State::Tree(_)) => return Ok(best_for_mover(state, self.exact_values(state)?)),
            (Algorithm::Perfect, State::Board(board)) => self.keeping_the_value(board)?,
            (_, State::Board(board)) => self
                .fast_search(board.rules, state.turn())
                .best_by_minimax(&board.position, depth)?,
        };
        Ok(cells.iter().map(Move::from).collect())
    }

    fn keeping_the_value(&mut self, board: &Board) -> Result<CellSet, Stop> {
        let mut cells = CellSet::EMPTY;
        for cell in board.legal().iter() {
            if self.keeps_the_value(board, cell.into())? {
                cells = cells.with(cell);
            }
        }
        Ok(cells)
    }

    pub(super) fn keeps_the_value(&mut self, board: &Board, choice: Move) -> Result<bool, Stop> {
        let solver = self.solver(board.rules);
        let value = solver.value(&board.position)?;
        Ok(!solver.reaches(&board.position.after(choice.cell()), 1 - value)?)
    }

    /// A state's value for `side` under perfect play.
    pub(crate) fn exact_value(&mut self, state: &State, side: Side) -> Result<Value, Stop> {
        match state {
            State::Board(board) => {
                let for_mover = self.solver(board.rules).value(&board.position)?;
                Ok(if side == state.turn() {
                    for_mover
                } else {
                    -for_mover
                }
                .into())
            }
            State::Tree(_) => {
                // A wide tree is many small searches, none of which would look at the watch.
                self.watch.tick(0)?;
                let (evaluator, mut pacer) =
                    (ByStrength(&self.player.strength), self.watch.pacer());
                let mut search = Search::new(&AnyGame, side, &evaluator).observer(&mut pacer);
                search::alphabeta(&mut search, state, FULL_DEPTH, Window::INFINITE)
            }
        }
    }

    /// Each move's value under perfect play, from the state's viewpoint.
    pub(crate) fn exact_values(&mut self, state: &State) -> Result<Vec<(Move, Value)>, Stop> {
        let value_of = |choice: Move| {
            Ok((
                choice,
                self.exact_value(&state.after(choice), state.viewpoint())?,
            ))
        };
        state.moves().into_iter().map(value_of).collect()
    }

    /// What the search makes of one move, without its node count. `random` makes nothing of it.
    pub(crate) fn value_of(
        &mut self,
        state: &State,
        choice: Move,
        seed: u64,
    ) -> Result<Option<Value>, Stop> {
        let (side, next) = (state.viewpoint(), state.after(choice));
        Ok(match (self.player.algorithm, &next) {
            (Algorithm::Random, _) => None,
            (Algorithm::Mcts, _) => self
                .sample(state, seed)?
                .root()
                .child(choice)
                .map(|child| child.mean(side)),
            (Algorithm::Average, _) => self
                .averages(state, side, self.player.plies(state))?
                .into_iter()
                .find(|(other, _)| *other == choice)
                .map(|(_, mean)| mean),
            (Algorithm::Perfect, _) | (_, State::Tree(_)) => Some(self.exact_value(&next, side)?),
            (_, State::Board(board)) => {
                let depth = self.player.plies(state) - 1;
                Some(
                    self.fast_search(board.rules, side)
                        .minimax(&board.position, depth)?,
                )
            }
        })
    }

    /// Each move's average for `side`, in reading order.
    pub(crate) fn averages(
        &mut self,
        state: &State,
        side: Side,
        depth: u32,
    ) -> Result<Vec<(Move, Value)>, Stop> {
        if let (State::Board(board), Frontier::Recursion) = (state, self.player.frontier) {
            let averages = self
                .fast_search(board.rules, side)
                .averages(&board.position, depth)?;
            return Ok(averages
                .into_iter()
                .map(|(cell, average)| (cell.into(), average))
                .collect());
        }
        self.check_queue(state, depth)?;
        let (evaluator, mut pacer) = (ByStrength(&self.player.strength), self.watch.pacer());
        let mut search = Search::new(&AnyGame, side, &evaluator);
        if self.player.frontier != Frontier::Recursion {
            return search::average_by_frontier(
                &mut search,
                state,
                depth,
                self.player.frontier,
                |_| pacer.step(),
            );
        }
        let average_of = |choice: Move| {
            Ok((
                choice,
                search::average(&mut search, &state.after(choice), depth - 1)?,
            ))
        };
        state.moves().into_iter().map(average_of).collect()
    }

    /// Refuses a queue that would not fit. At its longest it holds about every complete sequence.
    pub(crate) fn check_queue(&mut self, state: &State, depth: u32) -> Result<(), Stop> {
        if self.player.frontier != Frontier::Queue {
            return Ok(());
        }
        for plies in 1..=depth {
            let sequences = self.full_size(state, plies)?.leaves;
            if sequences > LONGEST_QUEUE.into() {
                // Where games end early the count for the whole depth may itself take long.
                let quick =
                    plies == depth || state.board().is_some_and(|board| board.rules.is_scoring());
                let size = if quick {
                    grouped(self.full_size(state, depth)?.leaves)
                } else {
                    format!("over {}", grouped(sequences))
                };
                return Err(Stop::TooLarge(format!(
                    "The queue would hold {size} sequences at once, and memory allows {}. \
                     Lower the depth to {}, or `set frontier stack`.",
                    grouped(LONGEST_QUEUE),
                    plies - 1
                )));
            }
        }
        Ok(())
    }

    /// The size of the tree with nothing pruned.
    pub(crate) fn full_size(&mut self, state: &State, depth: u32) -> Result<TreeSize, Stop> {
        if let State::Board(Board { rules, position }) = state {
            return self
                .size_counter
                .get_or_insert_with(|| TreeSizeCounter::new(*rules, &self.watch))
                .size(position, depth);
        }
        let (evaluator, mut count) = (ByStrength(&self.player.strength), NodeCount::default());
        search::minimax(
            &mut Search::new(&AnyGame, Side::X, &evaluator).observer(&mut count),
            state,
            depth,
        )?;
        Ok(TreeSize::new(count.nodes, count.leaves))
    }

    /// Puts a state's moves, given in reading order, into the order that a search for `side` tries them.
    pub(crate) fn sort(
        &mut self,
        state: &State,
        side: Side,
        depth: u32,
        moves: &mut [Move],
    ) -> Result<(), Stop> {
        let sorted: Vec<Move> = match (state, self.player.order) {
            (_, Order::Reading) | (State::Tree(_), Order::Centre) => return Ok(()),
            (_, Order::Reverse) => moves.iter().rev().copied().collect(),
            (State::Board(board), _) => self
                .fast_search(board.rules, side)
                .ordered(&board.position, depth)?
                .into_iter()
                .map(Move::from)
                .collect(),
            (State::Tree(_), order) => {
                let favoured = if order == Order::Best {
                    state.turn()
                } else {
                    state.turn().other()
                };
                let mut values = self.exact_values(state)?;
                values.sort_by_cached_key(|(_, for_max)| -favoured.view(for_max.clone()));
                values.into_iter().map(|(choice, _)| choice).collect()
            }
        };
        moves.copy_from_slice(&sorted);
        Ok(())
    }

    pub(super) fn sample(
        &mut self,
        state: &State,
        seed: u64,
    ) -> Result<Arc<MonteCarlo<Move>>, Stop> {
        if let Some((_, _, sampled)) = self
            .sampled
            .as_ref()
            .filter(|last| (&last.0, last.1) == (state, seed))
        {
            return Ok(Arc::clone(sampled));
        }
        self.sampled = None;
        let (mut random, mut pacer) = (chance(state, seed), self.watch.pacer());
        let sampled = Arc::new(MonteCarlo::grow(
            &AnyGame,
            state,
            self.player.playouts,
            &mut random,
            &mut pacer,
        )?);
        self.sampled = Some((state.clone(), seed, Arc::clone(&sampled)));
        Ok(sampled)
    }
}

/// The chance that belongs to a seed and a state, so that `hint` predicts `go` and an undo changes nothing.
pub(super) fn chance(state: &State, seed: u64) -> Random {
    match state {
        State::Board(board) => {
            Random::new(&[seed, board.position.mover().0, board.position.opponent().0])
        }
        State::Tree(tree_state) => Random::new(&[
            seed,
            tree_state.subtree.leaves() as u64,
            tree_state.subtree.height() as u64,
        ]),
    }
}

/// The moves that are best for the side to move, given values from the state's viewpoint.
pub(super) fn best_for_mover(state: &State, values: Vec<(Move, Value)>) -> Vec<Move> {
    let for_mover = |value: Value| {
        if state.turn() == state.viewpoint() {
            value
        } else {
            -value
        }
    };
    greatest(
        &values
            .into_iter()
            .map(|(choice, value)| (choice, for_mover(value)))
            .collect::<Vec<_>>(),
        Ord::cmp,
    )
}
