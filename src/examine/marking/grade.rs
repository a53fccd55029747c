//! One answer, held against one question.

use super::TestCase;
use crate::examine::program::Answer;
use crate::game::{Move, Numbering};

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
