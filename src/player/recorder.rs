//! The observer that writes a plain search down. Below the part to be shown, the fast search answers.

use num_bigint::BigUint;

use super::extent::too_many_rows;
use super::plain::PlainRun;
use super::{Engine, MAX_ROWS, NodeValue, Origin, SearchAction, SearchStep};
use crate::base::{Pacer, Stop, Value};
use crate::game::Move;
use crate::games::{AnyGame, SharedTable, State};
use crate::search::{Algorithm, Bound, Budget, Event, Observer, Side, TreeSize, Window};

/// Says whether the moves of the node at the end of a path are to be shown.
pub(super) type IsOpen<'a> = &'a dyn Fn(&[Move]) -> bool;

/// What a search did at the nodes shown, and how much it did in all.
#[derive(Default)]
pub(super) struct SearchRecord {
    pub steps: Vec<SearchStep>,
    pub size: TreeSize,
    pub hits: u64,
}

struct Recorder<'a> {
    engine: &'a mut Engine,
    is_open: IsOpen<'a>,
    side: Side,
    table: Option<&'a SharedTable>,
    allowed: Budget,
    pacer: Pacer,
    /// The nodes from the root to the current one.
    entered: Vec<EnteredNode>,
    path: Vec<Move>,
    /// Rows that a tree of what was recorded would have.
    rows: usize,
    steps: Vec<SearchStep>,
    size: TreeSize,
    hits: u64,
}

/// A node that the search has entered and not yet left.
struct EnteredNode {
    name: String,
    state: State,
    first_window: Window,
    window: Window,
    /// The leaves counted before this node.
    leaves_before: BigUint,
    handed_back: Vec<(Move, Value)>,
    /// Its moves' averages. One pass gives them all, so the first child that asks keeps them here.
    averages: Option<Vec<(Move, Value)>>,
}

impl Engine {
    /// `None` if the run would visit more nodes than `allowed`.
    pub(super) fn record_within(
        &mut self,
        run: &PlainRun<'_>,
        is_open: IsOpen<'_>,
        allowed: Budget,
    ) -> Result<Option<SearchRecord>, Stop> {
        let runner = Self::new(self.player.clone(), &self.watch);
        let table = self.new_table(run);
        let mut recorder = Recorder {
            pacer: self.watch.pacer(),
            engine: self,
            is_open,
            side: run.side,
            table: table.as_ref(),
            allowed,
            entered: Vec::new(),
            path: Vec::new(),
            rows: 0,
            steps: Vec::new(),
            size: TreeSize::default(),
            hits: 0,
        };
        let ending = runner.run_plain(run, table.as_ref(), &mut recorder);
        if !allowed.allows(&recorder.size.nodes) {
            return Ok(None);
        }
        ending?;
        Ok(Some(SearchRecord {
            steps: recorder.steps,
            size: recorder.size,
            hits: recorder.hits,
        }))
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
            handed_back: Vec::new(),
            averages: None,
        });
        self.path.extend(via);
        self.rows += 1;
        self.write(SearchAction::Enter);
    }

    fn write(&mut self, action: SearchAction) {
        let Some(node) = self.entered.last_mut() else {
            return;
        };
        let handed_back = match action {
            SearchAction::Return(_) => std::mem::take(&mut node.handed_back),
            _ => Vec::new(),
        };
        // Such a node is entered and left in one step.
        if matches!(
            action,
            SearchAction::Leaf(_) | SearchAction::Known(_) | SearchAction::Hit(..)
        ) {
            self.steps.pop();
        }
        self.steps.push(SearchStep {
            path: self.path.clone(),
            name: node.name.clone(),
            state: node.state.clone(),
            window: node.window.clone(),
            action,
            handed_back,
            is_exact_after_all: false,
        });
    }

    fn leave(&mut self, value: &Value, action: SearchAction) {
        self.write(action);
        self.entered.pop();
        if let Some((parent, choice)) = self.entered.last_mut().zip(self.path.pop()) {
            parent.handed_back.push((choice, value.clone()));
        }
    }

    /// What the current inner node is worth, now that all below it is counted.
    fn node_value(&self, value: &Value) -> NodeValue {
        let player = &self.engine.player;
        match self.entered.last() {
            Some(node) if player.algorithm == Algorithm::Average => NodeValue::Mean {
                mean: value.clone(),
                sequences: &self.size.leaves - &node.leaves_before,
            },
            Some(node) if !node.state.is_chance() => {
                NodeValue::Value(value.clone(), node.first_window.bound(value, player.cutoff))
            }
            // A chance node is exact, whatever its window.
            _ => NodeValue::Value(value.clone(), Bound::Exact),
        }
    }

    fn hit(&mut self, value: &Value, is_exact: bool, origin: &[Move]) {
        let [root, .., current] = &self.entered[..] else {
            return;
        };
        let origin = Origin {
            path: origin.to_vec(),
            names: root.state.line_names(origin),
            is_mirrored: root.state.after_all(origin) != current.state,
        };
        let node_value = if is_exact {
            NodeValue::Value(value.clone(), Bound::Exact)
        } else {
            self.node_value(value)
        };
        self.size.nodes += 1_u8;
        self.hits += 1;
        self.leave(value, SearchAction::Hit(node_value, origin));
    }

    /// An explorer's engine searches below a closed node only once, and counts only if it must.
    fn recall_or_search(
        &mut self,
        state: &State,
        depth: u32,
        window: &Window,
    ) -> Result<(Value, TreeSize), Stop> {
        // With a table, what happens below a node depends on all that came before.
        let (Some(closed_nodes), None) = (&self.engine.closed_nodes, self.table) else {
            return self.search_unseen(state, depth, window);
        };
        let key = (state.clone(), depth, window.clone());
        if let Some(known) = closed_nodes.get(&key) {
            return Ok(known);
        }
        let found = match self
            .engine
            .value_without_count(state, self.side, depth, window)?
        {
            Some(value) => (value, TreeSize::default()),
            None => self.search_unseen(state, depth, window)?,
        };
        if let Some(closed_nodes) = &mut self.engine.closed_nodes {
            closed_nodes.insert(key, found.clone());
        }
        Ok(found)
    }

    /// The value of the current node and the size of its subtree, without recording it.
    fn search_unseen(
        &mut self,
        state: &State,
        depth: u32,
        window: &Window,
    ) -> Result<(Value, TreeSize), Stop> {
        if let Some(table) = self.table {
            let (value, size, hits) = table.search(state, depth, window, &self.path)?;
            self.hits += hits;
            return Ok((value, size));
        }
        let value = match self.engine.player.algorithm {
            Algorithm::AlphaBeta => {
                return self
                    .engine
                    .fast_search(state, self.side)
                    .alphabeta(state, depth, window);
            }
            Algorithm::Average => self.current_average(depth)?,
            Algorithm::Expectimax => self
                .engine
                .fast_search(state, self.side)
                .expectimax(state, depth)?,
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
                self.leave(value, SearchAction::Leaf(value.clone()));
            }
            Event::Known(value) => self.leave(value, SearchAction::Known(self.node_value(value))),
            Event::Hit {
                value,
                is_exact,
                origin,
            } => self.hit(value, is_exact, origin),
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
                self.pacer.step_for(value)?;
                self.size.nodes += 1_u8;
                self.leave(value, SearchAction::Return(self.node_value(value)));
            }
        }
        if self.rows > MAX_ROWS {
            return Err(too_many_rows(MAX_ROWS));
        }
        if !self.allowed.allows(&self.size.nodes) {
            return Err(Stop::Interrupted);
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
        let (value, size) = self.recall_or_search(state, depth, window)?;
        self.size += &size;
        Ok(Some(value))
    }
}
