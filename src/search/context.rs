//! All that a plain search needs besides its position, so that the algorithms themselves stay short.

use super::{
    Bound, CaptureRule, Captures, Cutoff, Evaluator, Event, Game, LeafBounds, Observer,
    SearchTable, Side, Window,
};
use crate::base::{Stop, Value};

/// A depth that reaches the end of any game.
pub const FULL_DEPTH: u32 = u32::MAX;

/// Puts a position's moves in the order to try them, given the depth that is left.
type Sorter<'a, G> =
    dyn FnMut(&<G as Game>::Position, u32, &mut [<G as Game>::Move]) -> Result<(), Stop> + 'a;

/// What stays the same throughout one search: the game, the side that it counts for, and how it rates, orders, cuts and is watched.
pub struct Search<'a, G: Game> {
    game: &'a G,
    max: Side,
    evaluator: &'a dyn Evaluator<G>,
    cutoff: Cutoff,
    sorter: Option<Box<Sorter<'a, G>>>,
    observer: Option<&'a mut dyn Observer<G>>,
    table: Option<&'a dyn SearchTable<G>>,
    /// Only a search with quiescence has them.
    captures: Option<Captures<G>>,
    /// Only a search that prunes at chance nodes has them.
    bounds: Option<LeafBounds>,
    /// The move that leads to the position about to be entered.
    via: Option<G::Move>,
    /// The moves from the root to the current position.
    path: Vec<G::Move>,
}

impl<'a, G: Game> Search<'a, G> {
    /// A search whose values are from the view of `max`. It tries moves in the game's order and cuts on equality.
    pub fn new(game: &'a G, max: Side, evaluator: &'a dyn Evaluator<G>) -> Self {
        Self {
            game,
            max,
            evaluator,
            cutoff: Cutoff::Equal,
            sorter: None,
            observer: None,
            table: None,
            captures: None,
            bounds: None,
            via: None,
            path: Vec::new(),
        }
    }

    /// Sets when alpha-beta cuts.
    pub fn cutoff(self, cutoff: Cutoff) -> Self {
        Self { cutoff, ..self }
    }

    /// Sets the order of moves. `sort` gets a position, the depth left, and the moves to rearrange.
    pub fn order(
        self,
        sort: impl FnMut(&G::Position, u32, &mut [G::Move]) -> Result<(), Stop> + 'a,
    ) -> Self {
        Self {
            sorter: Some(Box::new(sort)),
            ..self
        }
    }

    /// Sets the transposition table of minimax and alpha-beta.
    pub(crate) fn table(self, table: Option<&'a dyn SearchTable<G>>) -> Self {
        Self { table, ..self }
    }

    /// Makes alpha-beta go on through these captures where the depth ends.
    pub(crate) fn quiescence(self, captures: Option<Captures<G>>) -> Self {
        Self { captures, ..self }
    }

    /// Makes alpha-beta prune at chance nodes. Every leaf must lie within these bounds.
    pub(crate) fn bounds(self, bounds: Option<LeafBounds>) -> Self {
        Self { bounds, ..self }
    }

    /// Sets who is told of each event.
    pub fn observer<'b>(self, observer: &'b mut dyn Observer<G>) -> Search<'b, G>
    where
        'a: 'b,
    {
        // The observer is borrowed for no longer than this one search, so that it can be read afterwards.
        Search {
            game: self.game,
            max: self.max,
            evaluator: self.evaluator,
            cutoff: self.cutoff,
            sorter: self.sorter,
            observer: Some(observer),
            table: self.table,
            captures: self.captures,
            bounds: self.bounds,
            via: self.via,
            path: self.path,
        }
    }
}

/// What the algorithms ask of the game.
impl<G: Game> Search<'_, G> {
    pub(super) fn is_over(&self, position: &G::Position) -> bool {
        self.game.outcome(position).is_some() || self.game.moves(position).next().is_none()
    }

    pub(super) fn is_max(&self, position: &G::Position) -> bool {
        self.game.to_move(position) == self.max
    }

    pub(super) fn is_chance(&self, position: &G::Position) -> bool {
        self.game.probabilities(position).is_some()
    }

    /// What a position is worth to MAX without looking ahead: the game's result, or else the evaluator's estimate.
    pub(super) fn evaluate(&self, position: &G::Position) -> Value {
        match self.game.outcome(position) {
            Some(for_x) => self.max.view(for_x),
            None => self.evaluator.rate(position, self.max),
        }
    }

    /// The legal moves, in the order to try them.
    pub(super) fn moves(
        &mut self,
        position: &G::Position,
        depth: u32,
    ) -> Result<Vec<G::Move>, Stop> {
        let mut moves: Vec<G::Move> = self.game.moves(position).collect();
        if let Some(sort) = &mut self.sorter {
            sort(position, depth, &mut moves)?;
        }
        Ok(moves)
    }

    /// The same with how likely each is: as the game says at a chance node, and otherwise all alike.
    pub(super) fn moves_with_probabilities(
        &mut self,
        position: &G::Position,
        depth: u32,
    ) -> Result<Vec<(G::Move, Value)>, Stop> {
        let moves = self.moves(position, depth)?;
        let Some(probabilities) = self.game.probabilities(position) else {
            let each = Value::ratio(1, moves.len());
            return Ok(moves
                .into_iter()
                .map(|choice| (choice, each.clone()))
                .collect());
        };
        let mut pairs: Vec<_> = self.game.moves(position).zip(probabilities).collect();
        pairs.sort_by_cached_key(|(choice, _)| moves.iter().position(|other| other == choice));
        Ok(pairs)
    }

    pub(super) fn has_quiescence(&self) -> bool {
        self.captures.is_some()
    }

    /// The moves that quiescence tries, in the order to try them.
    pub(super) fn captures(&mut self, position: &G::Position) -> Result<Vec<G::Move>, Stop> {
        let Some(Captures { is_capture, .. }) = self.captures else {
            return Ok(Vec::new());
        };
        let is_capture = |choice: G::Move| is_capture(position, choice);
        if self.is_over(position) || !self.game.moves(position).any(is_capture) {
            return Ok(Vec::new());
        }
        let mut moves = self.moves(position, 1)?;
        moves.retain(|&choice| is_capture(choice));
        Ok(moves)
    }

    pub(super) fn may_stand_pat(&self) -> bool {
        let rule = self.captures.as_ref().map(|captures| captures.rule);
        rule == Some(CaptureRule::Optional)
    }

    pub(super) fn leaf_bounds(&self) -> Option<LeafBounds> {
        self.bounds.clone()
    }

    pub(super) fn cutoff_rule(&self) -> Cutoff {
        self.cutoff
    }

    pub(super) fn play(&mut self, position: &G::Position, choice: G::Move) -> G::Position {
        self.via = Some(choice);
        self.game.play(position, choice)
    }

    /// Whether alpha >= beta, or alpha > beta under [`Cutoff::Strict`].
    pub(super) fn is_closed(&self, window: &Window) -> bool {
        self.cutoff.cuts(&window.alpha, &window.beta)
    }
}

/// What the algorithms tell the observer. Each of these fails if the observer stops the search.
impl<G: Game> Search<'_, G> {
    pub(super) fn tell(&mut self, event: Event<'_, G>) -> Result<(), Stop> {
        match &mut self.observer {
            Some(observer) => observer.see(event),
            None => Ok(()),
        }
    }

    /// Tells of the last event at the current position, and goes back to its parent.
    fn close(&mut self, event: Event<'_, G>) -> Result<(), Stop> {
        self.path.pop();
        self.tell(event)
    }

    /// Tells of a visit to a position.
    pub(super) fn enter(&mut self, position: &G::Position, window: &Window) -> Result<(), Stop> {
        let via = self.via.take();
        self.path.extend(via);
        self.tell(Event::Enter {
            via,
            position,
            window,
        })
    }

    /// Evaluates a leaf, and tells of its value.
    pub(super) fn leaf(&mut self, position: &G::Position) -> Result<Value, Stop> {
        let value = self.evaluate(position);
        self.close(Event::Leaf(&value))?;
        Ok(value)
    }

    /// The position's value, if the table has it or the observer knows it.
    /// The second is how a tree shows its top levels and skips the rest.
    pub(super) fn shortcut(
        &mut self,
        position: &G::Position,
        depth: u32,
        window: &Window,
    ) -> Result<Option<Value>, Stop> {
        if let Some(table) = self.table
            && let Some(entry) = table.look_up(position, depth, window)
        {
            self.close(Event::Hit {
                value: &entry.value,
                is_exact: entry.bound == Bound::Exact,
                origin: &entry.origin,
            })?;
            return Ok(Some(entry.value));
        }
        let Some(observer) = &mut self.observer else {
            return Ok(None);
        };
        let known = observer.shortcut(position, depth, window)?;
        if let Some(value) = &known {
            self.close(Event::Known(value))?;
        }
        Ok(known)
    }

    /// Puts the value that was found with this window in the table, if there is one.
    pub(super) fn store(
        &self,
        position: &G::Position,
        depth: u32,
        window: &Window,
        value: &Value,
    ) -> Result<(), Stop> {
        match self.table {
            Some(table) => table.store(position, depth, window, value, &self.path),
            None => Ok(()),
        }
    }

    /// Tells of the moves that are skipped, if there are any.
    pub(super) fn cut(&mut self, skipped: &[G::Move]) -> Result<(), Stop> {
        if skipped.is_empty() {
            return Ok(());
        }
        self.tell(Event::Cut(skipped))
    }

    /// Tells of an inner node's value, and hands it back.
    pub(super) fn leave(&mut self, value: Value) -> Result<Value, Stop> {
        self.close(Event::Leave(&value))?;
        Ok(value)
    }
}
