//! The observer that writes a plain search down. Below the part to be shown, it lets the fast twins answer.

use num_bigint::BigUint;

use super::extent::too_many_rows;
use super::{Algorithm, Engine, MAX_ROWS, NodeValue, SearchAction, SearchStep};
use crate::base::{Pacer, Stop, Value};
use crate::games::{AnyGame, ByStrength, Move, State};
use crate::search::{self, Bound, Event, Observer, Search, Side, TreeSize, Window};

/// Says whether the moves of the node at the end of a path are to be shown.
pub(super) type Opens<'a> = &'a dyn Fn(&[Move]) -> bool;

pub(super) struct Recorder<'a> {
    engine: &'a mut Engine,
    opens: Opens<'a>,
    side: Side,
    pacer: Pacer,
    /// The nodes from the root to the one in hand.
    open: Vec<OpenNode>,
    path: Vec<Move>,
    /// Rows that a tree of what was recorded would have.
    rows: usize,
    steps: Vec<SearchStep>,
    size: TreeSize,
}

struct OpenNode {
    state: State,
    first_window: Window,
    window: Window,
    /// The leaves counted before this node.
    leaves_before: BigUint,
    /// Its moves' averages. One pass gives them all, so the first child that asks keeps them here.
    averages: Option<Vec<(Move, Value)>>,
}

impl Engine {
    /// Runs the player's plain search from `root` to `depth`, for `side`, under the eye of `observer`.
    pub(crate) fn run_plain(
        &self,
        root: &State,
        side: Side,
        depth: u32,
        observer: &mut dyn Observer<AnyGame>,
    ) -> Result<Value, Stop> {
        let evaluator = ByStrength(&self.player.strength);
        let mut sorter = Self::new(self.player.clone(), &self.watch);
        let mut search = Search::new(&AnyGame, side, &evaluator)
            .cutoff(self.player.cutoff)
            .order(|state, depth, moves| sorter.sort(state, side, depth, moves))
            .observer(observer);
        match self.player.algorithm {
            Algorithm::Average => search::average(&mut search, root, depth),
            Algorithm::AlphaBeta => search::alphabeta(&mut search, root, depth, Window::INFINITE),
            _ => search::minimax(&mut search, root, depth),
        }
    }

    /// Records the search from `root`, in full at the nodes that `opens` picks.
    pub(crate) fn record(
        &mut self,
        root: &State,
        opens: Opens<'_>,
    ) -> Result<(Vec<SearchStep>, TreeSize), Stop> {
        let (side, depth, pacer) = (
            root.viewpoint(),
            self.player.plies(root),
            self.watch.pacer(),
        );
        let runner = Self::new(self.player.clone(), &self.watch);
        let (open, path, steps, size) = Default::default();
        let mut recorder = Recorder {
            engine: self,
            opens,
            side,
            pacer,
            open,
            path,
            rows: 0,
            steps,
            size,
        };
        runner.run_plain(root, side, depth, &mut recorder)?;
        Ok((recorder.steps, recorder.size))
    }
}

impl Recorder<'_> {
    fn write(&mut self, action: SearchAction) {
        let Some(frame) = self.open.last() else {
            return;
        };
        // A leaf or a skimmed node is entered and left in one step.
        if matches!(action, SearchAction::Leaf(_) | SearchAction::Skim(_)) {
            self.steps.pop();
        }
        self.steps.push(SearchStep {
            path: self.path.clone(),
            state: frame.state.clone(),
            window: frame.window.clone(),
            action,
        });
    }

    fn close(&mut self, action: SearchAction) {
        self.write(action);
        self.open.pop();
        self.path.pop();
    }

    /// What an inner node is worth, now that all below it is counted.
    fn worth(&self, value: &Value) -> NodeValue {
        match (self.engine.player.algorithm, self.open.last()) {
            (Algorithm::Average, Some(frame)) => NodeValue::Mean {
                mean: value.clone(),
                sequences: &self.size.leaves - &frame.leaves_before,
            },
            (_, Some(frame)) => NodeValue::Value(
                value.clone(),
                frame.first_window.bound(value, self.engine.player.cutoff),
            ),
            (_, None) => NodeValue::Value(value.clone(), Bound::Exact),
        }
    }

    /// The value of the node in hand and the size of its subtree, without recording it.
    fn skim(
        &mut self,
        state: &State,
        depth: u32,
        window: &Window,
    ) -> Result<(Value, TreeSize), Stop> {
        let (engine, side) = (&mut *self.engine, self.side);
        let value = match (
            engine.player.algorithm,
            state,
            &mut self.open[..],
            self.path.last(),
        ) {
            (Algorithm::Average, _, [.., parent, _], Some(via)) => {
                let averages = match &mut parent.averages {
                    Some(averages) => averages,
                    unknown => unknown.insert(engine.averages(&parent.state, side, depth + 1)?),
                };
                averages
                    .iter()
                    .find(|(choice, _)| choice == via)
                    .map(|(_, mean)| mean.clone())
                    .unwrap_or_default()
            }
            (Algorithm::AlphaBeta, State::Board(board), ..) => {
                return engine.fast_search(board.rules, side).alphabeta(
                    &board.position,
                    depth,
                    window,
                );
            }
            (_, State::Board(board), ..) => engine
                .fast_search(board.rules, side)
                .minimax(&board.position, depth)?,
            (_, State::Tree(_), ..) => engine.exact_value(state, side)?,
        };
        Ok((value, engine.full_size(state, depth)?))
    }
}

impl Observer<AnyGame> for Recorder<'_> {
    fn see(&mut self, event: Event<'_, AnyGame>) -> Result<(), Stop> {
        self.pacer.step()?;
        match event {
            Event::Enter {
                via,
                position,
                window,
            } => {
                let (first_window, window, leaves_before) =
                    (window.clone(), window.clone(), self.size.leaves.clone());
                self.open.push(OpenNode {
                    state: position.clone(),
                    first_window,
                    window,
                    leaves_before,
                    averages: None,
                });
                self.path.extend(via);
                self.rows += 1;
                self.write(SearchAction::Enter);
            }
            Event::Leaf(value) => {
                self.size += &TreeSize::new(1_u8, 1_u8);
                self.close(SearchAction::Leaf(value.clone()));
            }
            Event::Known(value) => self.close(SearchAction::Skim(self.worth(value))),
            Event::Narrow(window) => {
                if let Some(frame) = self.open.last_mut() {
                    frame.window = window.clone();
                }
                self.write(SearchAction::Narrow);
            }
            Event::Cut(skipped) => {
                self.rows += skipped.len();
                self.write(SearchAction::Cut(skipped.to_vec()));
            }
            Event::Leave(value) => {
                self.size.nodes += 1_u8;
                self.close(SearchAction::Return(self.worth(value)));
            }
        }
        if self.rows > MAX_ROWS {
            Err(too_many_rows(MAX_ROWS))
        } else {
            Ok(())
        }
    }

    fn shortcut(
        &mut self,
        state: &State,
        depth: u32,
        window: &Window,
    ) -> Result<Option<Value>, Stop> {
        // Alpha-beta on a homework tree has no fast twin, and needs none.
        let plain_only =
            state.board().is_none() && self.engine.player.algorithm == Algorithm::AlphaBeta;
        if plain_only || (self.opens)(&self.path) {
            return Ok(None);
        }
        let (value, size) = self.skim(state, depth, window)?;
        self.size += &size;
        Ok(Some(value))
    }
}
