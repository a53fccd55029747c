//! The observer that writes a plain search down. Below the part to be shown, the fast search answers.

use num_bigint::BigUint;

use super::extent::too_many_rows;
use super::{Engine, MAX_ROWS, NodeValue, SearchAction, SearchStep};
use crate::base::{Pacer, Stop, Value};
use crate::games::{AnyGame, Move, State};
use crate::search::{Algorithm, Bound, Event, Observer, Side, TreeSize, Window};

/// Says whether the moves of the node at the end of a path are to be shown.
pub(super) type IsOpen<'a> = &'a dyn Fn(&[Move]) -> bool;

struct Recorder<'a> {
    engine: &'a mut Engine,
    is_open: IsOpen<'a>,
    side: Side,
    pacer: Pacer,
    /// The nodes from the root to the current one.
    entered: Vec<EnteredNode>,
    path: Vec<Move>,
    /// Rows that a tree of what was recorded would have.
    rows: usize,
    steps: Vec<SearchStep>,
    size: TreeSize,
}

/// A node that the search has entered and not yet left.
struct EnteredNode {
    name: String,
    state: State,
    first_window: Window,
    window: Window,
    /// The leaves counted before this node.
    leaves_before: BigUint,
    /// Its moves' averages. One pass gives them all, so the first child that asks keeps them here.
    averages: Option<Vec<(Move, Value)>>,
}

impl Engine {
    /// Records the search from `root`, in full at the nodes that `is_open` picks.
    pub(crate) fn record(
        &mut self,
        root: &State,
        is_open: IsOpen<'_>,
    ) -> Result<(Vec<SearchStep>, TreeSize), Stop> {
        let side = root.viewpoint();
        let depth = self.player.plies(root);
        let runner = Self::new(self.player.clone(), &self.watch);
        let mut recorder = Recorder {
            pacer: self.watch.pacer(),
            engine: self,
            is_open,
            side,
            entered: Vec::new(),
            path: Vec::new(),
            rows: 0,
            steps: Vec::new(),
            size: TreeSize::default(),
        };
        runner.run_plain(root, side, depth, &mut recorder)?;
        Ok((recorder.steps, recorder.size))
    }
}

impl Recorder<'_> {
    fn enter(&mut self, via: Option<Move>, state: &State, window: &Window) {
        let name = match self.entered.last().zip(via) {
            Some((parent, choice)) => parent.state.name(choice),
            None => "root".to_owned(),
        };
        self.entered.push(EnteredNode {
            name,
            state: state.clone(),
            first_window: window.clone(),
            window: window.clone(),
            leaves_before: self.size.leaves.clone(),
            averages: None,
        });
        self.path.extend(via);
        self.rows += 1;
        self.write(SearchAction::Enter);
    }

    fn write(&mut self, action: SearchAction) {
        let Some(node) = self.entered.last() else {
            return;
        };
        // Such a node is entered and left in one step.
        if matches!(action, SearchAction::Leaf(_) | SearchAction::Skim(_)) {
            self.steps.pop();
        }
        self.steps.push(SearchStep {
            path: self.path.clone(),
            name: node.name.clone(),
            state: node.state.clone(),
            window: node.window.clone(),
            action,
        });
    }

    fn leave(&mut self, action: SearchAction) {
        self.write(action);
        self.entered.pop();
        self.path.pop();
    }

    /// What the current inner node is worth, now that all below it is counted.
    fn worth(&self, value: &Value) -> NodeValue {
        let player = &self.engine.player;
        match self.entered.last() {
            Some(node) if player.algorithm == Algorithm::Average => NodeValue::Mean {
                mean: value.clone(),
                sequences: &self.size.leaves - &node.leaves_before,
            },
            Some(node) => {
                NodeValue::Value(value.clone(), node.first_window.bound(value, player.cutoff))
            }
            None => NodeValue::Value(value.clone(), Bound::Exact),
        }
    }

    /// The value of the current node and the size of its subtree, without recording it.
    fn search_unseen(
        &mut self,
        state: &State,
        depth: u32,
        window: &Window,
    ) -> Result<(Value, TreeSize), Stop> {
        let value = match self.engine.player.algorithm {
            Algorithm::AlphaBeta => {
                return self
                    .engine
                    .fast_search(state, self.side)
                    .alphabeta(state, depth, window);
            }
            Algorithm::Average => self.current_average(depth)?,
            _ => self
                .engine
                .fast_search(state, self.side)
                .minimax(state, depth)?,
        };
        Ok((value, self.engine.tree_size(state, depth)?))
    }

    /// The root is always shown, so the current node has a parent.
    fn current_average(&mut self, depth: u32) -> Result<Value, Stop> {
        let [.., parent, _] = &mut self.entered[..] else {
            return Ok(Value::default());
        };
        if parent.averages.is_none() {
            parent.averages = Some(self.engine.averages(&parent.state, self.side, depth + 1)?);
        }
        let mut averages = parent.averages.iter().flatten();
        let own = averages.find(|(choice, _)| Some(choice) == self.path.last());
        Ok(own.map(|(_, mean)| mean.clone()).unwrap_or_default())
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
            } => self.enter(via, position, window),
            Event::Leaf(value) => {
                self.size += &TreeSize::new(1_u8, 1_u8);
                self.leave(SearchAction::Leaf(value.clone()));
            }
            Event::Known(value) => self.leave(SearchAction::Skim(self.worth(value))),
            Event::Narrow(window) => {
                if let Some(node) = self.entered.last_mut() {
                    node.window = window.clone();
                }
                self.write(SearchAction::Narrow);
            }
            Event::Cut(skipped) => {
                self.rows += skipped.len();
                self.write(SearchAction::Cut(skipped.to_vec()));
            }
            Event::Leave(value) => {
                self.size.nodes += 1_u8;
                self.leave(SearchAction::Return(self.worth(value)));
            }
        }
        if self.rows > MAX_ROWS {
            return Err(too_many_rows(MAX_ROWS));
        }
        Ok(())
    }

    fn shortcut(
        &mut self,
        state: &State,
        depth: u32,
        window: &Window,
    ) -> Result<Option<Value>, Stop> {
        if (self.is_open)(&self.path) {
            return Ok(None);
        }
        let (value, size) = self.search_unseen(state, depth, window)?;
        self.size += &size;
        Ok(Some(value))
    }
}
