//! One question, and an answer held against it.

use crate::base::Value;
use crate::examine::program::Answer;
use crate::game::{Move, Numbering};
use crate::games::State;
use crate::search::Side;

/// One unfinished position, and what is known of its moves.
#[derive(Clone, Debug)]
pub(crate) struct TestCase {
    pub state: State,
    pub right: Vec<Move>,
    /// The fewest plies that show a search with no evaluation which moves to choose from.
    /// It is 0 where every move is right, and `None` unless the standard is perfect play or `any`.
    pub look_ahead: Option<u32>,
    /// The moves that win at once, if the standard proves its wins. Any other right move is then a slower win.
    pub wins: Vec<Move>,
    /// Whether the standard sees that every move loses.
    pub lost: bool,
    /// Each move's solved value for the side to move. Empty unless the standard is perfect play.
    pub values: Vec<(Move, Value)>,
    /// Whether the standard's whole search from here is quick. Otherwise only the solver settled it.
    pub is_small: bool,
    /// In a sampled game, the position in which the same side last had a choice, if that is quick too.
    pub turn_before: Option<State>,
}

impl TestCase {
    pub(crate) fn side(&self) -> Side {
        self.state.turn()
    }

    pub(crate) fn value(&self, choice: Move) -> Option<&Value> {
        let (_, value) = self.values.iter().find(|(other, _)| *other == choice)?;
        Some(value)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Right,
    /// Right, but a win in one was passed over for a slower win.
    MissedWin,
    /// Legal, but it gives up value.
    Blunder,
    /// Unreadable, or against the rules.
    Illegal,
}

impl Grade {
    /// `choice` is a legal move, or `None`.
    pub(crate) fn of(question: &TestCase, choice: Option<Move>) -> Self {
        match choice {
            None => Self::Illegal,
            Some(choice) if !question.right.contains(&choice) => Self::Blunder,
            Some(choice) if !question.wins.is_empty() && !question.wins.contains(&choice) => {
                Self::MissedWin
            }
            Some(_) => Self::Right,
        }
    }

    pub(crate) fn is_wrong(self) -> bool {
        matches!(self, Self::Blunder | Self::Illegal)
    }
}

/// A question, and the move that its answer was taken to mean.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Attempt<'a> {
    pub question: &'a TestCase,
    pub answer: &'a Answer,
    /// `None` unless it is legal.
    pub choice: Option<Move>,
    pub grade: Grade,
}

impl<'a> Attempt<'a> {
    pub(crate) fn new(question: &'a TestCase, answer: &'a Answer, numbering: Numbering) -> Self {
        let choice = answer.choice(&question.state, numbering).ok();
        Self {
            question,
            answer,
            choice,
            grade: Grade::of(question, choice),
        }
    }

    pub(crate) fn is_wrong(&self) -> bool {
        self.grade.is_wrong()
    }
}
