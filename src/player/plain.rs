//! Running a player's plain search on any game, and counting what it visits.

use super::{Engine, Player};
use crate::base::{Pacer, Stop, Value, Watch};
use crate::fast::TableConfig;
use crate::game::Move;
use crate::games::{AnyGame, SharedTable, State};
use crate::search::{
    self, Algorithm, Budget, Event, Observer, Search, SearchTable, Side, TableMode, TreeSize,
    Window, try_first,
};

/// One run of a plain search. Its table starts empty, so it serves once.
pub(crate) struct PlainRun<'a> {
    pub root: &'a State,
    /// The side that the values count for.
    pub side: Side,
    pub depth: u32,
    /// The root's move to try before the others.
    pub(super) first: Option<Move>,
    player: Player,
    watch: Watch,
    table: Option<SharedTable>,
}

impl<'a> PlainRun<'a> {
    pub(crate) fn new(engine: &Engine, root: &'a State, depth: u32, first: Option<Move>) -> Self {
        let Engine { player, watch, .. } = engine;
        let side = root.viewpoint();
        let new_table = || {
            let search = engine.new_fast_search(root, side);
            let table_config = TableConfig {
                prunes: player.algorithm == Algorithm::AlphaBeta,
                uses_symmetry: player.table == TableMode::Symmetry
                    && player.strength.is_symmetric(),
            };
            SharedTable::new(search.with_table(table_config))
        };
        Self {
            root,
            side,
            depth,
            first,
            player: player.clone(),
            watch: watch.clone(),
            table: player.uses_table(root).then(new_table),
        }
    }

    /// Runs the search, and tells `observer` each event.
    pub(crate) fn run(&self, observer: &mut dyn Observer<AnyGame>) -> Result<Value, Stop> {
        let Self { root, depth, .. } = *self;
        root.check_estimates(depth)?;
        if let Some(bounds) = self.player.bounds_in(root) {
            root.check_bounds(&bounds, depth, &self.player.strength, &self.watch)?;
        }
        let captures = self.player.quiescence_in(root).and(root.captures());
        let formula = root.formula(&self.player.strength);
        let mut sorter = Engine::new(self.player.clone(), &self.watch);
        let sort = |state: &State, depth_left: u32, moves: &mut [Move]| {
            sorter.sort(state, self.side, depth_left, moves)?;
            if depth_left == depth {
                try_first(moves, self.first);
            }
            Ok(())
        };
        let table = self.table.as_ref();
        let mut search = Search::new(&AnyGame::RULES, self.side, &formula)
            .cutoff(self.player.cutoff)
            .order(sort)
            .quiescence(captures)
            .bounds(self.player.bounds_in(root))
            .table(table.map(|table| table as &dyn SearchTable<AnyGame>))
            .observer(observer);
        match self.player.algorithm {
            Algorithm::Average => search::average(&mut search, root, depth),
            Algorithm::Expectimax => search::expectimax(&mut search, root, depth),
            Algorithm::AlphaBeta => {
                search::alphabeta(&mut search, root, depth, self.player.window.clone())
            }
            _ => search::minimax(&mut search, root, depth),
        }
    }

    /// Whether the search comes to an event that `is_wanted`. It stops at the first.
    pub(crate) fn finds(
        &self,
        is_wanted: impl FnMut(Event<'_, AnyGame>) -> bool,
    ) -> Result<bool, Stop> {
        let mut finder = EventFinder {
            is_wanted,
            has_found: false,
            pacer: self.watch.pacer(),
        };
        match self.run(&mut finder) {
            Err(stop) if !finder.has_found => Err(stop),
            _ => Ok(finder.has_found),
        }
    }
}

struct EventFinder<F> {
    is_wanted: F,
    has_found: bool,
    pacer: Pacer,
}

impl<F: FnMut(Event<'_, AnyGame>) -> bool> Observer<AnyGame> for EventFinder<F> {
    fn see(&mut self, event: Event<'_, AnyGame>) -> Result<(), Stop> {
        self.has_found = (self.is_wanted)(event);
        if self.has_found {
            return Err(Stop::Interrupted);
        }
        self.pacer.step()
    }
}

/// Counts what a run visits. As an observer, it lets the fast search answer for each of the root's moves.
pub(crate) struct RunCounter<'a> {
    pub engine: &'a mut Engine,
    pub run: &'a PlainRun<'a>,
    /// The run is stopped once it has visited more nodes than this.
    allowed: Budget,
    pacer: Pacer,
    /// The moves from the root to the current node, and the nodes on the way.
    pub path: Vec<Move>,
    entered: Vec<CountedNode>,
    /// What each of the root's moves handed back, in the order tried.
    pub root_values: Vec<(Move, Value)>,
    pub size: TreeSize,
    pub hits: u64,
}

struct CountedNode {
    state: State,
    /// Its moves' averages. One pass gives them all, so the first child that asks keeps them here.
    averages: Vec<(Move, Value)>,
}

impl<'a> RunCounter<'a> {
    pub(crate) fn new(engine: &'a mut Engine, run: &'a PlainRun<'a>, allowed: Budget) -> Self {
        Self {
            engine,
            run,
            allowed,
            pacer: run.watch.pacer(),
            path: Vec::new(),
            entered: Vec::new(),
            root_values: Vec::new(),
            size: TreeSize::default(),
            hits: 0,
        }
    }

    pub(crate) fn count(&mut self, event: &Event<'_, AnyGame>) -> Result<(), Stop> {
        self.pacer.step()?;
        let (value, nodes, leaves) = match *event {
            Event::Enter { via, position, .. } => {
                self.path.extend(via);
                self.entered.push(CountedNode {
                    state: position.clone(),
                    averages: Vec::new(),
                });
                return Ok(());
            }
            Event::StandPat(_) | Event::Narrow(_) | Event::Cut(_) => return Ok(()),
            Event::Leaf(value) => (value, 1_u8, 1_u8),
            // The shortcut has counted it.
            Event::Known(value) => (value, 0, 0),
            Event::Hit { value, .. } => {
                self.hits += 1;
                (value, 1, 0)
            }
            Event::Leave(value) => {
                self.pacer.step_for(value)?;
                (value, 1, 0)
            }
        };
        self.size += &TreeSize::new(nodes, leaves);
        if let [choice] = self.path[..] {
            self.root_values.push((choice, value.clone()));
        }
        self.path.pop();
        self.entered.pop();
        if !self.allowed.allows(&self.size.nodes) {
            return Err(Stop::Interrupted);
        }
        Ok(())
    }

    /// The value of the current node and the size of its subtree, by the fast search.
    pub(crate) fn search_unseen(
        &mut self,
        state: &State,
        depth: u32,
        window: &Window,
    ) -> Result<(Value, TreeSize), Stop> {
        if let Some(table) = &self.run.table {
            let (value, size, hits) = table.search(state, depth, window, &self.path)?;
            self.hits += hits;
            return Ok((value, size));
        }
        let search = self.engine.fast_search(state, self.run.side);
        let value = match self.run.player.algorithm {
            Algorithm::AlphaBeta => return search.alphabeta(state, depth, window),
            Algorithm::Average => self.current_average(depth)?,
            Algorithm::Expectimax => search.expectimax(state, depth)?,
            _ => search.minimax(state, depth)?,
        };
        Ok((value, self.engine.tree_size(state, depth)?))
    }

    /// The root is never left to the fast search, so the current node has a parent.
    fn current_average(&mut self, depth: u32) -> Result<Value, Stop> {
        let [.., parent, _] = &mut self.entered[..] else {
            return Ok(Value::default());
        };
        if parent.averages.is_empty() {
            parent.averages = self
                .engine
                .averages(&parent.state, self.run.side, depth + 1)?;
        }
        let mut averages = parent.averages.iter();
        let own = averages.find(|(choice, _)| Some(choice) == self.path.last());
        Ok(own.map(|(_, mean)| mean.clone()).unwrap_or_default())
    }
}

impl Observer<AnyGame> for RunCounter<'_> {
    fn see(&mut self, event: Event<'_, AnyGame>) -> Result<(), Stop> {
        self.count(&event)
    }

    fn shortcut(
        &mut self,
        state: &State,
        depth: u32,
        window: &Window,
    ) -> Result<Option<Value>, Stop> {
        if self.path.is_empty() {
            return Ok(None);
        }
        let (value, size) = self.search_unseen(state, depth, window)?;
        self.size += &size;
        Ok(Some(value))
    }
}
