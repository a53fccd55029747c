//! Iterative deepening for a player: its passes, and the depth and the order of moves that they lead to.

use super::{Engine, PlainRun, Role, RunCounter};
use crate::base::Stop;
use crate::fast::check_for_circles;
use crate::game::Move;
use crate::games::State;
use crate::search::{
    Algorithm, Bound, Budget, Depth, Event, FULL_DEPTH, Pass, TreeSize, deepen, try_first,
};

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
            passes.extend(self.pass(state, self.player.plies(state), None, Budget::None)?);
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
            |depth, first, allowed| self.pass(state, depth, first, allowed),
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

    /// The last pass, if the value lies outside a window that was set.
    /// The search then knows only bounds, and takes the first move with the best one.
    pub(super) fn pass_outside_window(
        &mut self,
        state: &State,
    ) -> Result<Option<Pass<Move>>, Stop> {
        if !self.player.has_window() {
            return Ok(None);
        }
        let depth = self.depth(state)?;
        let value = self
            .fast_search(state, state.viewpoint())
            .minimax(state, depth)?;
        if self.player.bound_at_root(state, &value) == Bound::Exact {
            return Ok(None);
        }
        match self.passes(state)?.pop() {
            None => self.pass(state, depth, None, Budget::None),
            last => Ok(last),
        }
    }

    /// Refuses to search to the end of a game that need have none, or to leaves that are no numbers.
    fn check_that_it_ends(&mut self, state: &State) -> Result<(), Stop> {
        state.check_numbers()?;
        let player = &self.player;
        let has_a_budget = player.deepens(state) && player.budget != Budget::None;
        let goes_to_the_end = player.algorithm.looks_ahead() && player.depth == Depth::Full;
        let prunes = player.algorithm == Algorithm::AlphaBeta;
        if player.algorithm.looks_ahead() && !prunes && !has_a_budget {
            state.prepare_for_all_within(player.plies(state));
        }
        if !goes_to_the_end || has_a_budget || self.known_to_end.as_ref() == Some(state) {
            return Ok(());
        }
        if state.may_go_in_circles() {
            return Err(Stop::Endless);
        }
        if state.has_unknown_length() && prunes {
            let search = self.fast_search(state, state.viewpoint());
            search.minimax(state, FULL_DEPTH)?;
        } else if state.has_unknown_length() {
            check_for_circles(state, &self.watch)?;
        }
        self.known_to_end = Some(state.clone());
        Ok(())
    }

    /// The run whose tree is shown: under deepening, the last pass.
    pub(crate) fn last_run<'a>(&mut self, state: &'a State) -> Result<PlainRun<'a>, Stop> {
        let (depth, first) = match &self.passes(state)?[..] {
            [] => (self.player.plies(state), None),
            [only] => (only.depth, None),
            [.., before, last] => (last.depth, before.best),
        };
        Ok(PlainRun::new(self, state, depth, first))
    }

    /// The root's moves in the order that the last pass tries them.
    ///
    /// It needs each pass's best move but not its count, and that is much quicker to find.
    pub(crate) fn in_order_tried(&mut self, state: &State) -> Result<Vec<Move>, Stop> {
        let last_depth = self.depth(state)?;
        let picks = Role::of_root(state, self.player.algorithm).picks();
        let mut best = None;
        if self.player.has_window() {
            best = self.last_run(state)?.first;
        } else if self.player.deepens(state) && picks {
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
    fn pass(
        &mut self,
        state: &State,
        depth: u32,
        first: Option<Move>,
        allowed: Budget,
    ) -> Result<Option<Pass<Move>>, Stop> {
        let run = PlainRun::new(self, state, depth, first);
        let mut counter = RunCounter::new(self, &run, allowed);
        let ending = run.run(&mut counter);
        let RunCounter {
            root_values,
            size,
            hits,
            ..
        } = counter;
        if !allowed.allows(&size.nodes) {
            return Ok(None);
        }
        // Of equal values, `min_by` takes the first.
        let moves = root_values.into_iter();
        let best = match Role::of_root(state, self.player.algorithm) {
            Role::Max => moves.min_by(|(_, one), (_, other)| other.cmp(one)),
            Role::Min => moves.min_by(|(_, one), (_, other)| one.cmp(other)),
            Role::Mean | Role::Chance => None,
        };
        let (best, value) = best.unzip();
        Ok(Some(Pass {
            depth,
            value: value.unwrap_or(ending?),
            best,
            size,
            hits,
            met_only_finished_games: depth >= state.plies_left()
                || !rates_an_unfinished_game(&PlainRun::new(self, state, depth, first))?,
        }))
    }
}

/// That is nearly always so at the first leaf, where this stops.
fn rates_an_unfinished_game(run: &PlainRun<'_>) -> Result<bool, Stop> {
    let mut is_unfinished = false;
    run.finds(|event| {
        if let Event::Enter { position, .. } = event {
            is_unfinished = !position.is_over();
        }
        is_unfinished && matches!(event, Event::Leaf(_) | Event::StandPat(_))
    })
}
