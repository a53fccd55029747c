//! Programs that find a move and then write it down in another way than was agreed.

use super::causes::{Cause, NUMBERING, ROW_COLUMN};
use crate::examine::marking::{Attempt, Grade, TestPlan};
use crate::game::{Diagram, Move, MoveText, Numbering};
use crate::games::State;

const NUMBERINGS: [Numbering; 3] = [Numbering::FromZero, Numbering::FromOne, Numbering::Numpad];

/// One or two illegal answers could turn legal under another reading by luck.
const FEWEST_MISREAD: usize = 3;

/// A way to take the answers.
#[derive(Clone, Copy)]
struct Reading<'a> {
    numbering: Numbering,
    /// No numbering changes what a name means, but a program that counts from 0 may write `a0`.
    has_row_0: bool,
    /// The board, if its rows and columns are swapped.
    swapped: Option<&'a Diagram>,
}

/// What the program meant, and how that departs from what it wrote: the answers as they stand, unless
/// another reading makes its illegal moves legal.
pub(super) fn as_meant<'a>(
    attempts: &[Attempt<'a>],
    plan: &TestPlan,
) -> (Vec<Attempt<'a>>, Vec<Cause>) {
    if count_illegal(attempts) >= FEWEST_MISREAD {
        let has_cells = plan.start.is_played_on_cells();
        let cells = plan.start.diagram().filter(|_| has_cells);
        for reading in readings(plan.numbering, cells.as_ref()) {
            let meant = reading.applied_to(attempts);
            if count_illegal(&meant) == 0 {
                return (meant, reading.causes(plan.numbering));
            }
        }
    }
    (attempts.to_vec(), Vec::new())
}

/// The simplest come first. `cells` is the board, if a move is one of its cells.
fn readings(agreed: Numbering, cells: Option<&Diagram>) -> Vec<Reading<'_>> {
    let mut readings = Vec::from(NUMBERINGS.map(|numbering| Reading {
        numbering,
        has_row_0: false,
        swapped: None,
    }));
    if cells.is_none() {
        return readings;
    }
    let others = NUMBERINGS.into_iter().filter(|&used| used != agreed);
    for numbering in [agreed].into_iter().chain(others) {
        readings.extend([None, cells].map(|swapped| Reading {
            numbering,
            has_row_0: numbering == Numbering::FromZero && numbering != agreed,
            swapped,
        }));
    }
    readings
}

impl Reading<'_> {
    fn causes(self, agreed: Numbering) -> Vec<Cause> {
        let mut causes = Vec::new();
        if self.numbering != agreed {
            let cause = NUMBERING.with("used", in_words(self.numbering));
            let cause = cause.with("agreed", in_words(agreed));
            causes.push(cause.with("option", self.numbering));
        }
        causes.extend(self.swapped.map(|_| ROW_COLUMN));
        causes
    }

    fn choice(self, state: &State, text: Option<&MoveText>) -> Option<Move> {
        let mut text = text?.clone();
        if let MoveText::Name(_, row) = &mut text {
            *row = row.saturating_add(self.has_row_0.into());
        }
        if let Some(board) = self.swapped {
            let (column, row) = text.place(board.columns(), board.rows(), self.numbering)?;
            let base = self.numbering.base();
            text = MoveText::RowColumn(row + base, column + base);
        }
        state.read_move(&text, self.numbering).ok()
    }

    fn applied_to<'a>(self, attempts: &[Attempt<'a>]) -> Vec<Attempt<'a>> {
        let reread = |attempt: &Attempt<'a>| {
            let choice = self.choice(&attempt.question.state, attempt.answer.move_text.as_ref());
            Attempt {
                choice,
                grade: Grade::of(attempt.question, choice),
                ..*attempt
            }
        };
        attempts.iter().map(reread).collect()
    }
}

/// Lost positions are left out, since a program may have no move to write there.
fn count_illegal(attempts: &[Attempt<'_>]) -> usize {
    let is_illegal =
        |attempt: &&Attempt<'_>| attempt.grade == Grade::Illegal && !attempt.question.lost;
    attempts.iter().filter(is_illegal).count()
}

fn in_words(numbering: Numbering) -> &'static str {
    match numbering {
        Numbering::FromZero => "from 0",
        Numbering::FromOne => "from 1",
        Numbering::Numpad => "like a numeric keypad",
    }
}
