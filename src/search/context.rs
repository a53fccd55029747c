//! All that a plain search needs besides its position, so that the algorithms themselves stay short.

use super::{Cutoff, Evaluator, Event, Game, Observer, Side, Window};
use crate::base::{Stop, Value};

/// A depth that reaches the end of any game.
pub const FULL_DEPTH: u32 = u32::MAX;

/// Puts a position's moves in the order to try them, given the depth that is left.
type Sorter<'a, G> =
    dyn FnMut(&<G as Game>::Position, u32, &mut [<G as Game>::Move]) -> Result<(), Stop> + 'a;

/// The setting of one search: the game, the side that it counts for, and how it rates, orders, cuts and is watched.
pub struct Search<'a, G: Game> {
    game: &'a G,
    max: Side,
    evaluator: &'a dyn Evaluator<G>,
    pub(super) cutoff: Cutoff,
    sorter: Option<Box<Sorter<'a, G>>>,
    observer: Option<&'a mut dyn Observer<G>>,
    /// The move that leads to the position about to be entered.
    via: Option<G::Move>,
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
            via: None,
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

    /// Sets who is told of each event.
    pub fn observer<'b>(self, observer: &'b mut dyn Observer<G>) -> Search<'b, G>
    where
        'a: 'b,
    {
        // The observer is borrowed for no longer than this one search, so that it can be read afterwards.
        let Self {
            game,
            max,
            evaluator,
            cutoff,
            sorter,
            via,
            ..
        } = self;
        Search {
            game,
            max,
            evaluator,
            cutoff,
            sorter,
            observer: Some(observer),
            via,
        }
    }

    /// Visits a position. Gives its value if there is no need to look at its moves.
    pub(super) fn enter(
        &mut self,
        position: &G::Position,
        depth: u32,
        window: &Window,
    ) -> Result<Option<Value>, Stop> {
        let via = self.via.take();
        self.tell(Event::Enter {
            via,
            position,
            window,
        })?;
        if let Some(value) = self.leaf(position, depth) {
            self.tell(Event::Leaf(&value))?;
            return Ok(Some(value));
        }
        let known = self.observer.as_mut().map_or(Ok(None), |observer| {
            observer.shortcut(position, depth, window)
        })?;
        if let Some(value) = &known {
            self.tell(Event::Known(value))?;
        }
        Ok(known)
    }

    /// The result if the game is over, or the strength if the depth is spent.
    pub(super) fn leaf(&self, position: &G::Position, depth: u32) -> Option<Value> {
        let rated = || {
            let stops = depth == 0 || self.game.moves(position).next().is_none();
            stops.then(|| self.evaluator.rate(position, self.max))
        };
        self.game
            .outcome(position)
            .map(|for_x| self.max.view(for_x))
            .or_else(rated)
    }

    pub(super) fn is_max(&self, position: &G::Position) -> bool {
        self.game.to_move(position) == self.max
    }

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

    pub(super) fn play(&mut self, position: &G::Position, choice: G::Move) -> G::Position {
        self.via = Some(choice);
        self.game.play(position, choice)
    }

    /// Hands back an inner node's value. It has one, since a position with no moves is a leaf.
    pub(super) fn leave(&mut self, value: Option<Value>) -> Result<Value, Stop> {
        let value = value.unwrap_or_default();
        self.tell(Event::Leave(&value))?;
        Ok(value)
    }

    pub(super) fn tell(&mut self, event: Event<'_, G>) -> Result<(), Stop> {
        self.observer
            .as_mut()
            .map_or(Ok(()), |observer| observer.see(event))
    }
}
