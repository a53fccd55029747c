//! Iterative deepening for a player: its passes, and the depth and the order of moves that they lead to.

use super::plain::PlainRun;
use super::tree_from_steps::tree_from_steps;
use super::{Engine, Role};
use crate::base::{Pacer, Stop};
use crate::game::Move;
use crate::games::{AnyGame, State};
use crate::search::{Budget, Depth, Event, Observer, Pass, TreeSize, deepen, try_first};

/// What a player's search visits, in all its passes together.
pub(crate) struct Work {
    pub size: TreeSize,
    pub hits: u64,
    pub passes: usize,
    /// That of the last pass.
    pub depth: u32,
}

impl Engine {
    /// The player's search must be one that looks ahead.
    pub(crate) fn work(&mut self, state: &State) -> Result<Work, Stop> {
        let mut passes = self.passes(state)?;
        if passes.is_empty() {
            let run = PlainRun::new(state, self.player.plies(state), None);
            passes.extend(self.pass(&run, Budget::None)?);
        }
        let mut work = Work {
            size: TreeSize::default(),
            hits: 0,
            passes: passes.len(),
            depth: 0,
        };
        for pass in &passes {
            work.size += &pass.size;
            work.hits += pass.hits;
            work.depth = pass.depth;
        }
        Ok(work)
    }

    /// The passes that finish. There are none unless the player deepens.
    pub(crate) fn passes(&mut self, state: &State) -> Result<Vec<Pass<Move>>, Stop> {
        self.check_that_it_ends(state)?;
        if !self.player.deepens(state) {
            return Ok(Vec::new());
        }
        if let Some((root, passes)) = &self.last_passes
            && root == state
        {
            return Ok(passes.clone());
        }
        let passes = deepen(
            self.player.plies(state),
            self.player.budget,
            |depth, first, allowed| self.pass(&PlainRun::new(state, depth, first), allowed),
        )?;
        self.last_passes = Some((state.clone(), passes.clone()));
        Ok(passes)
    }

    /// The plies that the player's move comes from. Only a budget makes them fewer than the set depth.
    pub(crate) fn depth(&mut self, state: &State) -> Result<u32, Stop> {
        self.check_that_it_ends(state)?;
        if self.player.budget != Budget::None
            && let Some(last) = self.passes(state)?.last()
        {
            return Ok(last.depth);
        }
        Ok(self.player.plies(state))
    }

    /// Refuses to search to the end of a game that need have none.
    fn check_that_it_ends(&self, state: &State) -> Result<(), Stop> {
        let player = &self.player;
        let has_a_budget = player.deepens(state) && player.budget != Budget::None;
        let goes_to_the_end = player.algorithm.looks_ahead() && player.depth == Depth::Full;
        if goes_to_the_end && !has_a_budget && state.may_go_in_circles() {
            return Err(Stop::TooLarge(
                "Play can go in circles here, so a search to the end would never finish. \
                 Give it a depth, as with `set depth 6`."
                    .into(),
            ));
        }
        Ok(())
    }

    /// The run whose tree is shown: under deepening, the last pass.
    pub(super) fn last_run<'a>(&mut self, state: &'a State) -> Result<PlainRun<'a>, Stop> {
        Ok(match &self.passes(state)?[..] {
            [] => PlainRun::new(state, self.player.plies(state), None),
            [only] => PlainRun::new(state, only.depth, None),
            [.., before, last] => PlainRun::new(state, last.depth, before.best),
        })
    }

    /// The root's moves in the order that the last pass tries them.
    ///
    /// It needs each pass's best move but not its count, and that is much quicker to find.
    pub(super) fn in_order_tried(&mut self, state: &State) -> Result<Vec<Move>, Stop> {
        let last_depth = self.depth(state)?;
        let picks = Role::of_root(state, self.player.algorithm).picks();
        let mut best = None;
        if self.player.deepens(state) && picks {
            for depth in 1..last_depth {
                let tied = self.tied_at(state, depth)?;
                let moves = self.root_order(state, depth, best)?;
                best = moves.into_iter().find(|choice| tied.contains(choice));
            }
        }
        self.root_order(state, last_depth, best)
    }

    fn root_order(
        &mut self,
        state: &State,
        depth: u32,
        first: Option<Move>,
    ) -> Result<Vec<Move>, Stop> {
        let mut moves = state.moves();
        self.sort(state, state.viewpoint(), depth, &mut moves)?;
        try_first(&mut moves, first);
        Ok(moves)
    }

    /// `None` if it would visit more nodes than `allowed`.
    fn pass(&mut self, run: &PlainRun<'_>, allowed: Budget) -> Result<Option<Pass<Move>>, Stop> {
        let Some(record) = self.record_within(run, &|path| path.is_empty(), allowed)? else {
            return Ok(None);
        };
        let root = tree_from_steps(&record.steps, self.player.algorithm, run.side);
        Ok(Some(Pass {
            depth: run.depth,
            value: root.value.number().cloned().unwrap_or_default(),
            best: root.best,
            size: record.size,
            hits: record.hits,
            met_only_finished_games: self.meets_only_finished_games(run)?,
        }))
    }

    /// Runs the plain search until it rates an unfinished position, which is nearly always at its first leaf.
    fn meets_only_finished_games(&self, run: &PlainRun<'_>) -> Result<bool, Stop> {
        if run.depth >= run.root.plies_left() {
            return Ok(true);
        }
        let mut finder = UnfinishedLeafFinder {
            is_at_unfinished: false,
            has_found: false,
            pacer: self.watch.pacer(),
        };
        let ending = self.run_plain(run, self.new_table(run).as_ref(), &mut finder);
        if finder.has_found {
            return Ok(false);
        }
        ending.map(|_| true)
    }
}

/// An observer that stops a search at the first leaf where the game is not over.
struct UnfinishedLeafFinder {
    is_at_unfinished: bool,
    has_found: bool,
    pacer: Pacer,
}

impl Observer<AnyGame> for UnfinishedLeafFinder {
    fn see(&mut self, event: Event<'_, AnyGame>) -> Result<(), Stop> {
        match event {
            Event::Enter { position, .. } => self.is_at_unfinished = !position.is_over(),
            Event::Leaf(_) if self.is_at_unfinished => {
                self.has_found = true;
                return Err(Stop::Interrupted);
            }
            _ => {}
        }
        self.pacer.step()
    }
}
