//! The observer that writes a plain search down.

use num_bigint::BigUint;

use super::closed_nodes::ClosedNodes;
use super::{Horizon, MAX_ROWS, NodeValue, Origin, SearchAction, SearchStep, too_many_rows};
use crate::base::{Stop, Value};
use crate::game::Move;
use crate::games::{AnyGame, State};
use crate::player::{Engine, PlainRun, RunCounter};
use crate::search::{Algorithm, Bound, Budget, Event, Observer, TreeSize, Window};

/// Says whether the moves of the node at the end of a path are to be shown.
pub(super) type IsOpen<'a> = &'a dyn Fn(&[Move]) -> bool;

/// What a search did at the nodes shown, and how much it did in all.
pub(super) struct SearchRecord {
    pub steps: Vec<SearchStep>,
    pub size: TreeSize,
    pub hits: u64,
}

/// Writes a run down. Below the nodes that are open, the fast search answers.
pub(super) fn record(
    engine: &mut Engine,
    run: &PlainRun<'_>,
    is_open: IsOpen<'_>,
    closed_nodes: Option<&mut ClosedNodes>,
) -> Result<SearchRecord, Stop> {
    let mut recorder = Recorder {
        counter: RunCounter::new(engine, run, Budget::None),
        is_open,
        closed_nodes,
        entered: Vec::new(),
        rows: 0,
        steps: Vec::new(),
    };
    run.run(&mut recorder)?;
    Ok(SearchRecord {
        steps: recorder.steps,
        size: recorder.counter.size,
        hits: recorder.counter.hits,
    })
}

struct Recorder<'a> {
    counter: RunCounter<'a>,
    is_open: IsOpen<'a>,
    closed_nodes: Option<&'a mut ClosedNodes>,
    /// The nodes from the root to the current one.
    entered: Vec<EnteredNode>,
    /// Rows that a tree of what was recorded would have.
    rows: usize,
    steps: Vec<SearchStep>,
}

/// A node that the search has entered and not yet left.
struct EnteredNode {
    /// Its next step, but for the action.
    step: SearchStep,
    first_window: Window,
    /// The leaves counted before this node.
    leaves_before: BigUint,
    handed_back: Vec<(Move, Value)>,
}

impl Recorder<'_> {
    fn enter(&mut self, via: Option<Move>, state: &State, window: &Window) {
        let name = match self.entered.last().zip(via) {
            Some((parent, choice)) => parent.step.state.name(choice),
            None => "root".to_owned(),
        };
        let player = self.counter.engine.player();
        let horizon = match player.quiescence_in(state) {
            Some(_) => Horizon::of(self.counter.path.len(), self.counter.run.depth),
            None => Horizon::Before,
        };
        let step = SearchStep {
            path: self.counter.path.clone(),
            name,
            state: state.clone(),
            window: window.clone(),
            action: SearchAction::Enter,
            horizon,
            bounds: player.leaf_bounds().filter(|_| state.is_chance()),
            handed_back: Vec::new(),
            is_exact_after_all: false,
        };
        self.steps.push(step.clone());
        self.entered.push(EnteredNode {
            step,
            first_window: window.clone(),
            leaves_before: self.counter.size.leaves.clone(),
            handed_back: Vec::new(),
        });
        self.rows += 1;
    }

    fn write(&mut self, action: SearchAction) {
        if let Some(node) = self.entered.last() {
            let mut step = node.step.clone();
            if matches!(action, SearchAction::Cut(_)) {
                step.handed_back.clone_from(&node.handed_back);
            }
            self.steps.push(SearchStep { action, ..step });
        }
    }

    fn leave(&mut self, value: &Value, action: SearchAction) {
        let Some(EnteredNode {
            step, handed_back, ..
        }) = self.entered.pop()
        else {
            return;
        };
        if let Some((parent, &choice)) = self.entered.last_mut().zip(step.path.last()) {
            parent.handed_back.push((choice, value.clone()));
        }
        // Any other node is entered and left in one step.
        if !matches!(action, SearchAction::Return(_)) {
            self.steps.pop();
        }
        self.steps.push(SearchStep {
            action,
            handed_back,
            ..step
        });
    }

    /// What the current inner node is worth, now that all below it is counted.
    fn node_value(&self, value: &Value) -> NodeValue {
        let player = self.counter.engine.player();
        match self.entered.last() {
            Some(node) if player.algorithm == Algorithm::Average => NodeValue::Mean {
                mean: value.clone(),
                sequences: &self.counter.size.leaves - &node.leaves_before,
            },
            Some(node) => {
                let bound = player.bound(&node.step.state, &node.first_window, value);
                NodeValue::Value(value.clone(), bound)
            }
            None => NodeValue::Value(value.clone(), Bound::Exact),
        }
    }

    fn hit(&mut self, value: &Value, is_exact: bool, origin: &[Move]) {
        let root = self.counter.run.root;
        let stored = root.after_all(origin);
        let origin = Origin {
            path: origin.to_vec(),
            names: root.line_names(origin),
            is_mirrored: self
                .entered
                .last()
                .is_some_and(|node| node.step.state != stored),
        };
        let node_value = if is_exact {
            NodeValue::Value(value.clone(), Bound::Exact)
        } else {
            self.node_value(value)
        };
        self.leave(value, SearchAction::Hit(node_value, origin));
    }
}

impl Observer<AnyGame> for Recorder<'_> {
    fn see(&mut self, event: Event<'_, AnyGame>) -> Result<(), Stop> {
        self.counter.count(&event)?;
        match event {
            Event::Enter {
                via,
                position,
                window,
            } => self.enter(via, position, window),
            Event::Leaf(value) => self.leave(value, SearchAction::Leaf(value.clone())),
            Event::Known(value) => self.leave(value, SearchAction::Known(self.node_value(value))),
            Event::Hit {
                value,
                is_exact,
                origin,
            } => self.hit(value, is_exact, origin),
            Event::StandPat(strength) => self.write(SearchAction::StandPat(strength.clone())),
            Event::Narrow(window) => {
                if let Some(node) = self.entered.last_mut() {
                    node.step.window = window.clone();
                }
                self.write(SearchAction::Narrow);
            }
            Event::Cut(skipped) => {
                self.rows += skipped.len();
                self.write(SearchAction::Cut(skipped.to_vec()));
            }
            Event::Leave(value) => self.leave(value, SearchAction::Return(self.node_value(value))),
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
        if (self.is_open)(&self.counter.path) {
            return Ok(None);
        }
        let Some(closed_nodes) = &mut self.closed_nodes else {
            return self.counter.shortcut(state, depth, window);
        };
        closed_nodes
            .value(&mut self.counter, state, depth, window)
            .map(Some)
    }
}
