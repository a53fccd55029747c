//! The move stack behind undo and redo.

use super::State;
use crate::base::Value;
use crate::game::{LineError, Move, MoveError};

/// A position that stands so often on the line played is a draw, in a game that has that rule.
const TIMES_TO_DRAW: usize = 3;

/// Where nobody is there to end it, a game of unknown length is given up after so many plies.
pub(crate) const LONGEST_GAME: usize = 1000;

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

    /// The game in which these legal moves are played.
    pub(crate) fn after(start: &State, moves: &[Move]) -> Self {
        let mut stack = Self::new(start.clone());
        for &choice in moves {
            stack.push(choice);
        }
        stack
    }

    pub(crate) fn start(&self) -> &State {
        &self.start
    }

    pub(crate) fn now(&self) -> &State {
        self.played.last().map_or(&self.start, |(_, state)| state)
    }

    /// What the game is worth to X once it is over. Unlike the position, this knows of repetition.
    pub(crate) fn outcome(&self) -> Option<Value> {
        let draw = || self.is_drawn_by_repetition().then(Value::default);
        self.now().outcome().or_else(draw)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Whether a match goes on with it. One that it gives up is a draw, since endless play is worth 0.
    pub(crate) fn is_worth_playing_on(&self) -> bool {
        let seems_endless = self.now().has_unknown_length() && self.plies() >= LONGEST_GAME;
        !self.is_over() && !seems_endless
    }

    /// Fails with how the game ended, if it has.
    pub(crate) fn check_unfinished(&self) -> Result<(), MoveError> {
        self.now().check_unfinished()?;
        if self.is_drawn_by_repetition() {
            let ending = "The game is over: the same position for the third time is a draw.";
            return Err(MoveError::Over(ending.into()));
        }
        Ok(())
    }

    /// Fails if a line of legal moves from here goes on past a draw by repetition.
    pub(crate) fn check_line(&self, line: &[Move]) -> Result<(), LineError> {
        let mut game = self.clone();
        for (&choice, number) in line.iter().zip(1..) {
            let unfinished = game.check_unfinished();
            unfinished.map_err(|cause| LineError { number, cause })?;
            game.push(choice);
        }
        Ok(())
    }

    pub(crate) fn is_drawn_by_repetition(&self) -> bool {
        self.times_stood(self.now()) >= TIMES_TO_DRAW
    }

    /// Whether a move would end the game as a draw by repetition.
    pub(crate) fn would_draw(&self, choice: Move) -> bool {
        self.times_stood(&self.now().after(choice)) + 1 >= TIMES_TO_DRAW
    }

    /// How often a position has stood on the line played. It is 0 in a game that does not count.
    pub(crate) fn times_stood(&self, state: &State) -> usize {
        let Some(key) = state.repetition_key() else {
            return 0;
        };
        let is_same = |other: &&State| other.repetition_key().as_ref() == Some(&key);
        self.states().filter(is_same).count()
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
        let moves = self.played.iter().map(|(choice, _)| *choice);
        self.states().zip(moves)
    }

    fn states(&self) -> impl Iterator<Item = &State> {
        std::iter::once(&self.start).chain(self.played.iter().map(|(_, state)| state))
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
