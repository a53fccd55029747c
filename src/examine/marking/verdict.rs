//! One answer, held against one question.

use super::TestCase;
use crate::games::MoveText;
use crate::games::tic_tac_toe::Cell;

/// The line that a program wrote back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub text: String,
    /// `None` if the line is no move in any accepted form.
    pub move_text: Option<MoveText>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Right,
    /// Right, but a win in one was passed over for a slower win.
    MissedWin,
    /// Legal, but it gives up value.
    Blunder,
    /// Unreadable, off the board or taken.
    Illegal,
}

impl Grade {
    pub(crate) fn is_wrong(self) -> bool {
        matches!(self, Self::Blunder | Self::Illegal)
    }
}

/// A question, and the cell that its answer was taken to mean.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attempt<'a> {
    pub question: &'a TestCase,
    pub answer: &'a Answer,
    /// It is on the board, but it may be taken.
    pub cell: Option<Cell>,
    pub verdict: Grade,
}

impl<'a> Attempt<'a> {
    pub(super) fn new(question: &'a TestCase, answer: &'a Answer, cell: Option<Cell>) -> Self {
        let wins = question.wins();
        let verdict = match cell.filter(|&cell| question.board.legal().contains(cell)) {
            None => Grade::Illegal,
            Some(cell) if !question.right.contains(cell) => Grade::Blunder,
            Some(cell) if question.is_proved && !wins.is_empty() && !wins.contains(cell) => {
                Grade::MissedWin
            }
            Some(_) => Grade::Right,
        };
        Self {
            question,
            answer,
            cell,
            verdict,
        }
    }

    pub(super) fn is_wrong(&self) -> bool {
        self.verdict.is_wrong()
    }
}
