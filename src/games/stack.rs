//! The move stack behind undo and redo.

use super::{Move, State};

/// A game from its start: the moves played, and those taken back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MoveStack {
    start: State,
    /// Each move with the state after it.
    played: Vec<(Move, State)>,
    /// The next move to redo is on top.
    undone: Vec<Move>,
}

impl MoveStack {
    pub(crate) fn new(start: State) -> Self {
        Self {
            start,
            played: Vec::new(),
            undone: Vec::new(),
        }
    }

    pub(crate) fn start(&self) -> &State {
        &self.start
    }

    pub(crate) fn now(&self) -> &State {
        self.played.last().map_or(&self.start, |(_, state)| state)
    }

    /// How many moves are played.
    pub(crate) fn plies(&self) -> usize {
        self.played.len()
    }

    pub(crate) fn played(&self) -> Vec<Move> {
        self.played.iter().map(|(choice, _)| *choice).collect()
    }

    /// The moves taken back, in the order that `redo` plays them.
    pub(crate) fn undone(&self) -> Vec<Move> {
        self.undone.iter().rev().copied().collect()
    }

    /// Each move played, with the state before it.
    pub(crate) fn history(&self) -> impl Iterator<Item = (&State, Move)> {
        let before = std::iter::once(&self.start).chain(self.played.iter().map(|(_, state)| state));
        before.zip(self.played.iter().map(|(choice, _)| *choice))
    }

    /// Plays a legal move, which ends the chance to redo.
    pub(crate) fn play(&mut self, choice: Move) {
        self.undone.clear();
        self.push(choice);
    }

    /// Sets the moves that `redo` plays, in that order.
    pub(crate) fn set_undone(&mut self, moves: &[Move]) {
        self.undone = moves.iter().rev().copied().collect();
    }

    pub(crate) fn undo(&mut self) -> Option<Move> {
        let (choice, _) = self.played.pop()?;
        self.undone.push(choice);
        Some(choice)
    }

    pub(crate) fn redo(&mut self) -> Option<Move> {
        let choice = self.undone.pop()?;
        self.push(choice);
        Some(choice)
    }

    fn push(&mut self, choice: Move) {
        self.played.push((choice, self.now().after(choice)));
    }
}
